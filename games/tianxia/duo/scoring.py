"""The final score, which one person gives and the other confirms."""

from games.core.errors import IllegalMove, require, require_range
from games.tianxia.duo import state as st
from games.tianxia.duo.state import PEOPLE, DuoTable
from games.tianxia.position import MAX_PRESTIGE


def score(table: DuoTable, seat: int, move: st.Scoring) -> None:
    """Give, confirm or drop a score. An earlier result stands until a new one is confirmed."""
    proposed = table.state.proposed
    if proposed and proposed.side != seat and move == proposed.score:
        move = st.Verdict(confirmed=True)
    if isinstance(move, st.Verdict):
        if proposed is None:
            raise IllegalMove("No score is waiting to be confirmed.")
        require(seat != proposed.side or not move.confirmed, "Your partner confirms your score.")
        table.set(proposed=None)
        table.emit(st.Judged(seat, move.confirmed))
        if move.confirmed:
            _finish(table, proposed.score)
    elif table.state.partnered:
        _finish(DuoTable(table.state), move)  # on a copy, to refuse now what can't be confirmed
        table.set(proposed=st.Proposed(seat, move))
        table.emit(st.Proposed(seat, move))
    else:
        _finish(table, move)


def _finish(table: DuoTable, move: st.Totals | st.Winner) -> None:
    """New totals correct the result of a game that has ended."""
    require(table.state.phase in ("scoring", "over"), "Final scoring comes after round 4.")
    if isinstance(move, st.Winner):
        require(move.seat is None or move.seat in PEOPLE, "The winner is one of the two people.")
        ending = st.Ended(move.seat)
    else:
        totals = (move.first, move.second)
        for total in totals:
            require_range("A final Prestige", total, 0, MAX_PRESTIGE)
        table.set(totals=totals, phase="scoring", ending=None)
        table.emit(move)
        if move.first == move.second:  # the rulebook's tie-break is unknown, so the players say
            return
        ending = st.Ended(totals.index(max(totals)))
    table.set(phase="over", ending=ending)
    table.emit(ending)
