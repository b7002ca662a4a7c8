"""Turn order, and the two-player bot's row of three cards."""

from games.core.deck import Deck
from games.core.errors import require
from games.tianxia.cards import Card, card_at
from games.tianxia.duo import state as st
from games.tianxia.duo.state import BOT, FACE_UP, PEOPLE, ROW, DuoState, DuoTable
from games.tianxia.turns import AttackBegan, Passed, Starts, end_turn


def _cards(state: DuoState) -> tuple[Card, ...]:
    """Cards with nothing entered go by their numbers."""
    return (Card(),) * st.CARDS if state.by_number else state.pack.cards


def begin_round(table: DuoTable, first: int) -> None:
    state, round = table.state, table.state.round
    row = Deck.of(range(len(_cards(state))), state.seed, f"row, round {round}").pile()[:ROW]
    table.set(first=first, turn=first, row=row, turned=frozenset())
    table.emit(st.RowDealt(round, first, showing(table.state)[FACE_UP]))


def showing(state: DuoState) -> tuple[Card | None, ...]:
    """The row as the table shows it. This is the only way that a card leaves the state."""
    return tuple(
        card_at(_cards(state), state.row[place])
        if state.row and (place == FACE_UP or (place < state.played and place in state.turned))
        else None
        for place in range(ROW)
    )


def swap(table: DuoTable) -> None:
    require(table.state.phase == "preparation", "You can change places only between rounds.")
    first = 1 - table.state.first
    table.set(first=first, turn=first)
    table.emit(Starts(first))


def take_turn(table: DuoTable, seat: int, turn: st.NotedTurn) -> None:
    state = table.state
    require(state.phase in ("preparation", "action"), "Everybody has passed.")
    end_turn(table, seat, turn.passing)
    require(seat == state.turn, "It is the other player's turn.")
    require(len(turn.remark) <= st.MAX_REMARK, f"A note has at most {st.MAX_REMARK} characters.")
    if turn.picture:
        table.set(photos=(*state.photos, (seat, state.round, turn.picture)))
    if turn.remark or turn.picture:
        table.emit(st.Noted(seat, turn.remark, turn.picture))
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
