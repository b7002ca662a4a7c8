"""Between the game's moves and a playout's steps."""

from games.silk_road import moves as m
from games.silk_road.goods import GOODS, INDEX, spell, unspell
from games.silk_road.state import Board
from games.silk_road.traders.playout import BITS, cubes_in, whole_swap
from games.silk_road.traders.position import BUY, GOOD_COUNT, NONE, SELL, TRADE
from games.silk_road.traders.steps import Step, exchange, plain


def step_of(board: Board, move: m.Move) -> Step:
    match move:
        case m.Bid(number) | m.Travel(number) | m.Take(number) | m.Steal(number) | m.Name(number):
            return plain(number)
        case m.Pass() | m.SellLead() | m.KeepLead():
            return plain(int(move == m.KeepLead()))
        case m.Summon(good):
            return plain(INDEX[good])
        case m.Swap(give, get):
            return whole_swap(_handful(give), _handful(get))
        case m.Buy(good, count) | m.Sell(good, count):
            assert board.tile
            kind = BUY if isinstance(move, m.Buy) else SELL
            return exchange(kind, count, INDEX[good], NONE, NONE, int(good != board.tile.good))
        case m.Trade(good, count, first, second):
            assert board.tile
            crook = (good, first, second) != (board.tile.good, *board.tile.gives)
            return exchange(TRADE, count, INDEX[good], INDEX[first], INDEX[second], int(crook))
    return plain(NONE)


def _handful(letters: str) -> int:
    return sum(count << BITS * good for good, count in enumerate(unspell(letters)))


def move_of(board: Board, step: Step) -> m.Move:
    number = step.number
    match board.phase:
        case "bid":
            return m.Bid(number) if number else m.Pass()
        case "settle":
            return m.KeepLead() if number else m.SellLead()
        case "travel":
            return m.Travel(number)
        case "take":
            return m.Take(board.market.index(board.market[number]))
        case "name" | "appoint":
            return m.Barter() if number == NONE else m.Name(number)
    assert board.tile
    return m.Discard() if number == NONE else _use_of(board.tile.kind, step)


def _use_of(kind: str, step: Step) -> m.Move:
    match kind:
        case "thief":
            return m.Steal(step.number)
        case "vizier":
            return m.Summon(GOODS[step.number])
        case "buy":
            return m.Buy(GOODS[step.first], step.number)
        case "sell":
            return m.Sell(GOODS[step.gave], step.number)
        case "trade":
            return m.Trade(GOODS[step.gave], step.number, GOODS[step.first], GOODS[step.second])
    return swap_of(step)


def swap_of(step: Step) -> m.Swap:
    gave, got = (tuple(cubes_in(x, g) for g in range(GOOD_COUNT)) for x in (step.gave, step.first))
    return m.Swap(spell(gave), spell(got))
