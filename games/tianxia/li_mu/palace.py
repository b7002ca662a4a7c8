"""His markers on the Palace tracks, and his Jade."""

from games.core.errors import require, require_range
from games.core.table import with_item
from games.tianxia.cards import PalaceSteps, TakeJade
from games.tianxia.li_mu import prestige, printed
from games.tianxia.li_mu.events import JadeTaken, ReadOut, StepLost, Stepped, StepReason
from games.tianxia.li_mu.pack import (
    BLUE,
    JADE_KINDS,
    MAX_TRACK,
    TRACKS,
    figurine_names,
)
from games.tianxia.li_mu.state import LI_MU, Advance, LiMuState, SoloTable, Task

ANY_TRACK = tuple(range(TRACKS))


def reported_steps(state: LiMuState, steps: int, choice: tuple[int, ...]) -> tuple[Task, ...]:
    """The tasks for steps that the player reported, if they fit."""
    require_range("The number of steps", steps, 1, MAX_TRACK)
    tracks = _chosen(choice, TRACKS, "Palace tracks") or ANY_TRACK
    if state.light:
        return advances(state, steps, tracks)
    room = sum((printed.top(state, t).value or MAX_TRACK) - state.tracks[t] for t in tracks)
    where = (
        f"track {printed.track_names(state)[tracks[0]]} has" if len(tracks) == 1 else "those have"
    )
    require(
        steps <= room,
        f"That would take him past the top: {where} room for {room} more. "
        "He takes only the steps that fit.",
    )
    return advances(state, steps, tracks)


def advances(state: LiMuState, steps: int, tracks: tuple[int, ...]) -> tuple[Task, ...]:
    """The tasks for some steps. In Light the bot doesn't know where his markers are."""
    if state.light:
        names = printed.track_names(state)
        return (ReadOut(PalaceSteps(steps, tuple(names[track] for track in tracks))),)
    return (Advance(tracks),) * steps


def step(table: SoloTable, choice: tuple[int, ...]) -> None:
    """One step on the lowest track. Blue is first in `state.tracks`, so it wins a tie."""
    state, names = table.state, printed.track_names(table.state)
    order = sorted(choice, key=lambda track: (state.tracks[track], track))
    track = next((track for track in order if not _at_top(state, track)), None)
    if track is None:
        table.emit(StepLost(tuple(names[track] for track in choice)))
        return
    reached = state.tracks[track] + 1
    points = printed.blue_points(state, reached).need() if track == BLUE else 0
    place = order.index(track)
    skipped = tuple(names[full] for full in order[:place])
    table.set(tracks=with_item(state.tracks, track, reached))
    tied = any(state.tracks[other] == state.tracks[track] for other in order[place + 1 :])
    reason: StepReason = "named" if len(choice) == 1 else "lowest"
    if tied:
        reason = "blue first" if track == BLUE else "board order"
    table.emit(Stepped(names[track], reached, reason, skipped))
    prestige.score(table, LI_MU, "palace", points)


def count_blue(table: SoloTable) -> None:
    """After a correction, give him the points of each step up to his blue marker."""
    state = table.state
    due = sum(printed.blue_points(state, n + 1).need() for n in range(state.tracks[BLUE]))
    prestige.score(table, LI_MU, "palace", due - state.points[LI_MU].get("palace", 0))


def _at_top(state: LiMuState, track: int) -> bool:
    if state.tracks[track] == 0:  # every track has a first step, so don't ask yet
        return False
    likely = next(filter(None, (printed.top(state, other).value for other in ANY_TRACK)), None)
    return state.tracks[track] >= printed.top(state, track).need(likely)


def take_jade(table: SoloTable, kinds: tuple[int, ...]) -> None:
    offer, held = _chosen(kinds, JADE_KINDS, "Figurines"), table.state.figurines
    if table.state.light:
        table.emit(ReadOut(TakeJade()))
        return
    if not offer:
        table.emit(JadeTaken(None, lacked=False))
        return
    kind = min(offer, key=lambda kind: held[kind])
    table.set(figurines=with_item(held, kind, held[kind] + 1))
    table.emit(JadeTaken(figurine_names(table.state.pack)[kind], lacked=not held[kind]))


def _chosen(numbers: tuple[int, ...], count: int, what: str) -> tuple[int, ...]:
    require(all(1 <= n <= count for n in numbers), f"{what} are numbered from 1 to {count}.")
    return tuple(sorted({number - 1 for number in numbers}))
