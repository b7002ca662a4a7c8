"""Both sides' Prestige, kept as a ledger so that every point has a source."""

from collections import Counter

from games.core.errors import require, require_range
from games.core.game import Value
from games.tianxia.box import MAX_PRESTIGE, Number
from games.tianxia.li_mu import printed
from games.tianxia.li_mu.events import Ended, Scored, Source
from games.tianxia.li_mu.state import LI_MU, YOU, Ask, Entry, LiMuState, SoloTable

BARGE_POINTS = 3
RAID_LOSS = 3


class Tally(Value, frozen=True):
    start: int | None
    items: tuple[tuple[str, int], ...]  # by source, and "jade" in final scoring

    @property
    def gained(self) -> int:
        return sum(points for _, points in self.items)

    @property
    def total(self) -> int | None:
        return None if self.start is None else self.start + self.gained


def tally(state: LiMuState, side: int) -> Tally:
    items: Counter[str] = Counter()
    for entry in state.ledger:
        if entry.side == side:
            items[entry.source] += entry.points
    scoring = state.phase == "scoring" or (state.ending and not state.ending.at_zero)
    if side == LI_MU and scoring and any(state.figurines):
        items["jade"] = printed.jade_points(state).value or 0
    return Tally(printed.start(state, side).value, tuple(items.items()))


def score(table: SoloTable, side: int, source: Source, points: int) -> None:
    if points:
        table.set(ledger=(*table.state.ledger, Entry(side, source, points)))
        table.emit(Scored(side, source, points, tally(table.state, side).total))


def report(table: SoloTable, side: int, change: int) -> None:
    require(side in (YOU, LI_MU), "Prestige is yours or Li Mu's.")
    require(0 < abs(change) <= MAX_PRESTIGE, f"Prestige changes by 1 to {MAX_PRESTIGE} points.")
    if side == LI_MU:
        require(change > 0, "Li Mu never loses Prestige. If my count is wrong, correct it.")
    final = side == YOU and table.state.phase == "scoring"
    score(table, side, "final" if final else "play", change)


def total(state: LiMuState, side: int) -> int:
    start = printed.need(printed.start(state, side), printed.start(state, 1 - side).value)
    return start + tally(state, side).gained


def set_total(table: SoloTable, side: int, value: int) -> None:
    score(table, side, "corrections", value - total(table.state, side))


def check_alive(state: LiMuState) -> None:
    """The start is above 0, so it can't matter until the player has lost more than they gained."""
    if tally(state, YOU).gained < 0 and total(state, YOU) <= 0:
        raise Ask(Number("zero", "Your Prestige", 0, MAX_PRESTIGE), 0)


def confirm_zero(table: SoloTable, value: int) -> None:
    set_total(table, YOU, value)
    if value == 0:
        _end(table, Ended(False, True, 0, tally(table.state, LI_MU).total))


def final_totals(state: LiMuState) -> tuple[int, int]:
    totals = total(state, YOU), total(state, LI_MU)
    printed.need(printed.jade_points(state))
    return totals


def finish(table: SoloTable, reached: int | None) -> None:
    require(table.state.phase == "scoring", "Final scoring comes after round 4.")
    if reached is not None:
        require_range("Your final Prestige", reached, 1, MAX_PRESTIGE)
        score(table, YOU, "final", reached - total(table.state, YOU))
    yours, his = final_totals(table.state)
    _end(table, Ended(yours > his, False, yours, his))


def _end(table: SoloTable, ending: Ended) -> None:
    table.set(phase="over", ending=ending, agenda=(), battle=None)
    table.emit(ending)
