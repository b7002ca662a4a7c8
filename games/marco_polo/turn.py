"""The automa's turn: a card, its action or compensation, then its additional action."""

from games.core.chance import roll
from games.core.deck import DISCARDS
from games.marco_polo import events as ev
from games.marco_polo import travel
from games.marco_polo.dice import gain_black_die, place_dice, skip_for, space_of
from games.marco_polo.events import MarcoPoloTable
from games.marco_polo.pack import Action, Card, amount
from games.marco_polo.pile import complete_contract, take_contracts
from games.marco_polo.state import ROUNDS, Public, Task

LESS_LUCK_VP = {"easy": 1, "normal": 2, "hard": 3}


def choose(state: Public, card: Card) -> tuple[tuple[ev.Skip, ...], Action | None]:
    """The card's impossible actions, and the one that it takes. None is compensation."""
    skipped: list[ev.Skip] = []
    for action in (card.first, card.second):
        skip = skip_for(state, action)
        if skip is None:
            return tuple(skipped), action
        skipped.append(skip)
    return tuple(skipped), None


def _draw(table: MarcoPoloTable) -> int:
    state, deck = table.state, table.state.deck
    if not deck.pile():
        table.emit(ev.Reshuffled("deck-empty"))
        table.set(refills=state.refills + 1)
        stream = f"deck, round {ROUNDS if state.round == ROUNDS else 1}, refill {state.refills + 1}"
        deck = deck.shuffle(state.seed, stream, DISCARDS)
    drawn, deck = deck.draw()
    table.set(deck=deck, turns=state.turns + 1)
    return drawn


def _compensate(table: MarcoPoloTable) -> None:
    state, die = table.state, None
    vp = LESS_LUCK_VP.get(state.options.compensation)
    if vp is None:
        die = roll(state.seed, f"die, round {state.round}", state.turns)
        vp = (die + 1) // 2
    black = state.dice == 0
    table.emit(ev.Compensated(die, black, vp))
    table.set(dice=state.dice - (not black), black=state.black - black)
    table.set(compensation_vp=state.compensation_vp + vp)


def begin_turn(table: MarcoPoloTable) -> None:
    """Pass, or draw a card and place its dice. The rest of the turn goes on the agenda."""
    if table.state.dice + table.state.black == 0:
        table.emit(ev.AutomaPassed())
        table.set(passed=(*table.state.passed, "automa"), to_move="player")
        return
    drawn, state = _draw(table), table.state
    card = state.pack.cards[drawn]
    skipped, action = choose(state, card)
    number = card.number or drawn + 1
    table.emit(ev.CardDrawn(state.round, state.turns, number, card, skipped, action))
    agenda = (Task(card.additional), Task("end")) if card.additional else (Task("end"),)
    table.set(agenda=agenda)
    if action is None:
        _compensate(table)
        return
    place_dice(table, space_of(action))
    if space_of(action) == "contracts":
        take_contracts(table, amount(action))
    elif space_of(action) == "travel":
        table.set(starter="automa", agenda=(Task("step"),) * state.level.steps(action) + agenda)


def perform(table: MarcoPoloTable, task: Task) -> list[Task]:
    """Do one task of the agenda, and return any that it leads to."""
    match task.kind:
        case "step":
            return travel.step(table)
        case "outpost":
            return travel.take_outpost(table, task.place)
        case "town":
            travel.town_bonus(table, task.place)
        case "black-die":
            gain_black_die(table, "card")
        case "complete-contract":
            complete_contract(table)
        case "end":
            table.emit(ev.TurnEnded(ev.holdings(table.state)))
            table.set(to_move="player")
    return []
