"""Both sides' Prestige, kept by source."""

from games.core.errors import IllegalMove, require, require_range
from games.core.game import Value
from games.core.table import Ask
from games.tianxia.li_mu import printed
from games.tianxia.li_mu.events import Ended, Scored, Source
from games.tianxia.li_mu.state import LI_MU, YOU, LiMuState, Question, SoloTable
from games.tianxia.position import MAX_PRESTIGE

BARGE_POINTS = 3
RAID_LOSS = 3


class Tally(Value, frozen=True):
    start: int | None
    items: tuple[tuple[str, int], ...]  # by source, then "jade" in final scoring, or "floor" at 0

    @property
    def gained(self) -> int:
        return sum(points for _, points in self.items)

    @property
    def total(self) -> int | None:
        return None if self.start is None else self.start + self.gained


def tally(state: LiMuState, side: int) -> Tally:
    items: list[tuple[str, int]] = list(state.points[side].items())
    scoring = state.phase == "scoring" or (state.ending and not state.ending.at_zero)
    if side == LI_MU and scoring and any(state.figurines):
        items.append(("jade", printed.jade_points(state, state.figurines).value or 0))
    counted = Tally(None if state.light else printed.start(state, side).value, tuple(items))
    if side == YOU and state.ending and (below := min(0, counted.total or 0)):
        return Tally(counted.start, (*items, ("floor", -below)))
    return counted


def score(table: SoloTable, side: int, source: Source, points: int) -> None:
    if points:
        sides = [dict(each) for each in table.state.points]
        sides[side][source] = sides[side].get(source, 0) + points
        table.set(points=tuple(sides))
        table.emit(Scored(side, source, points, tally(table.state, side).total))


def report(table: SoloTable, side: int, change: int) -> None:
    require(side in (YOU, LI_MU), "Prestige is yours or Li Mu's.")
    require(0 < abs(change) <= MAX_PRESTIGE, f"Prestige changes by 1 to {MAX_PRESTIGE} points.")
    if side == LI_MU:
        require(change > 0, "Li Mu never loses Prestige. If the count is wrong, correct it.")
    final = side == YOU and table.state.phase == "scoring"
    score(table, side, "final" if final else "play", change)


def total(state: LiMuState, side: int) -> int:
    start = printed.start(state, side).need(printed.start(state, 1 - side).value)
    return start + tally(state, side).gained


def set_total(table: SoloTable, side: int, value: int) -> None:
    score(table, side, "corrections", value - total(table.state, side))
    table.set(stated=table.state.stated | {side})


def check_alive(state: LiMuState) -> None:
    """The start is above 0, so it can't matter until the player has lost more than they gained."""
    if not state.light and tally(state, YOU).gained < 0 and total(state, YOU) <= 0:
        raise Ask(Question("zero", "Your Prestige", 0, MAX_PRESTIGE, 0))


def confirm_zero(table: SoloTable, value: int) -> None:
    """The answer to "Are you at 0?". Agreeing corrects nothing, however far the count fell."""
    if value:
        set_total(table, YOU, value)
    else:
        _end(table, Ended(False, True, 0, tally(table.state, LI_MU).total))


def final_totals(state: LiMuState) -> tuple[int, int]:
    totals = total(state, YOU), total(state, LI_MU)
    printed.jade_points(state, state.figurines).need()
    return totals


def finish(table: SoloTable, reached: int | None, his: int | None) -> None:
    """End the game, or correct the result of one that has ended."""
    ending = table.state.ending
    require(not (ending and ending.at_zero), "This game ended at 0 Prestige. Undo that to play on.")
    if table.state.light and reached == 0:
        _end(table, Ended(False, True, 0, None))
        return
    require(ending or table.state.phase == "scoring", "Final scoring comes after round 4.")
    if table.state.light:
        yours = ending.yours if ending and reached is None else reached
        his = ending.his if ending and his is None else his
        if yours is None or his is None:
            raise IllegalMove("Give both totals: yours and Li Mu's.")
        require_range("Your final Prestige", yours, 1, MAX_PRESTIGE)
        require_range("Li Mu's final Prestige", his, 0, MAX_PRESTIGE)
    else:
        if his is not None:
            require_range("Li Mu's final Prestige", his, 0, MAX_PRESTIGE)
            set_total(table, LI_MU, his)
        if reached is not None:
            require_range("Your final Prestige", reached, 1, MAX_PRESTIGE)
            score(table, YOU, "final", reached - total(table.state, YOU))
        yours, his = final_totals(table.state)
    _end(table, Ended(yours > his, False, yours, his))


def _end(table: SoloTable, ending: Ended) -> None:
    table.set(phase="over", ending=ending, agenda=(), battle=None)
    table.emit(ending)
