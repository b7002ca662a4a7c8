"""Turn order, and the two-player bot's row of three cards."""

from games.core.deck import Deck
from games.core.errors import require
from games.tianxia.cards import Card, card_at
from games.tianxia.duo import state as st
from games.tianxia.duo.state import BOT, FACE_UP, PEOPLE, ROW, DuoState, DuoTable
from games.tianxia.position import ROUNDS
from games.tianxia.turns import AttackBegan, Passed, RoundEnded, ScoringBegan, TurnEnded


def begin_round(table: DuoTable, round: int, first: int) -> None:
    state = table.state
    row = Deck.of(range(len(state.pack.cards)), state.seed, f"row, round {round}").pile()[:ROW]
    table.set(round=round, phase="preparation", first=first, turn=first, passed=())
    table.set(row=row, turned=frozenset(), played=0, fought={})
    table.emit(st.RowDealt(round, first, showing(table.state)[FACE_UP]))


def showing(state: DuoState) -> tuple[Card | None, ...]:
    """The row as the table shows it. This is the only way that a card leaves the state."""
    return tuple(
        card_at(state.pack.cards, state.row[place])
        if state.row and (place == FACE_UP or (place < state.played and place in state.turned))
        else None
        for place in range(ROW)
    )


def swap(table: DuoTable) -> None:
    require(table.state.phase == "preparation", "You can change places only between rounds.")
    first = 1 - table.state.first
    table.set(first=first, turn=first)
    table.emit(st.Swapped(first))


def take_turn(table: DuoTable, seat: int, passing: bool) -> None:
    state = table.state
    require(state.phase in ("preparation", "action"), "Everybody has passed.")
    require(seat not in state.passed, "You have passed, so you have no more turns this round.")
    require(seat == state.turn, "It is the other player's turn.")
    table.set(phase="action", passed=(*state.passed, seat) if passing else state.passed)
    table.emit(Passed(seat) if passing else TurnEnded(seat))
    move_on(table, seat)


def move_on(table: DuoTable, side: int) -> None:
    """Go round from a side, playing the opponent's turns, to a person who hasn't passed."""
    order = (table.state.first, 1 - table.state.first, BOT)
    while len(table.state.passed) < len(PEOPLE) or table.state.played < ROW:
        side = order[(order.index(side) + 1) % len(order)]
        if side == BOT:
            _bot_turn(table)
        elif side not in table.state.passed:
            table.set(turn=side)
            return
    table.set(phase="attack")
    table.emit(AttackBegan(table.state.round))


def _bot_turn(table: DuoTable) -> None:
    if (place := table.state.played) < ROW:
        table.set(played=place + 1, turned=table.state.turned | {place})
        table.emit(st.BotTurn(place + 1, showing(table.state)[place]))
        if place + 1 == ROW:
            table.emit(Passed(BOT))


def end_round(table: DuoTable) -> None:
    state = table.state
    require(state.phase != "scoring", "All four rounds have been played.")
    require(state.phase == "attack", "The round ends once you have both passed.")
    table.emit(RoundEnded(state.round))
    if state.round < ROUNDS:
        begin_round(table, state.round + 1, first=state.passed[0])
    else:
        table.set(phase="scoring")
        table.emit(ScoringBegan())
