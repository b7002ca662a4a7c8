"""The values that the solo player can correct, and what follows from each."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from games.core.errors import require
from games.core.table import with_item
from games.core.tracked import YES_OR_NO, Numbers, Tracked
from games.tianxia.li_mu import prestige, printed
from games.tianxia.li_mu.pack import BLUE, DIFFICULTIES, MAX_TRACK, figurine_names
from games.tianxia.li_mu.state import (
    CARD_TURNS,
    LI_MU,
    YOU,
    CountBlue,
    Deal,
    LiMuState,
    SetPrestige,
    SoloTable,
)
from games.tianxia.position import MAX_PRESTIGE, ROUNDS, learn

_LEVELS = Numbers(1, len(DIFFICULTIES), tuple(map(str.title, DIFFICULTIES)))
_scoring = partial(Tracked, scores=True)
# His die and deck go by the round and the card's number, so these choose what comes next.
_revealing = partial(Tracked, reveals=True)


def tracked(state: LiMuState) -> Iterator[Tracked]:
    """The position, and then the numbers from the player's box."""
    yield from () if state.light else _his_side(state)
    yield _revealing("round", "The round", Numbers(1, ROUNDS), state.round, _set_round)
    label = "Cards that he has played this round"
    yield _revealing("played", label, Numbers(0, CARD_TURNS), state.played, _set_played)
    for side, key, who in ((YOU, "you", "You have"), (LI_MU, "li-mu", "Li Mu has")):
        passed, write = int(side in state.passed), partial(_set_passed, side)
        yield _revealing(f"passed.{key}", f"{who} passed", YES_OR_NO, passed, write)
    level = DIFFICULTIES.index(state.difficulty) + 1
    yield _revealing("difficulty", "The difficulty", _LEVELS, level, _set_difficulty)
    yield from _box_numbers(state)


def _his_side(state: LiMuState) -> Iterator[Tracked]:
    """With both scores: all that Light leaves to the table."""
    for side, key, whose in ((YOU, "you", "Your"), (LI_MU, "li-mu", "Li Mu's")):
        total, write = prestige.tally(state, side).total, partial(_set_prestige, side)
        label, points = f"{whose} Prestige", Numbers(0, MAX_PRESTIGE)
        yield Tracked(f"prestige.{key}", label, points, total, write, scores=side == LI_MU)
    for track, name in enumerate(printed.track_names(state)):
        label, write = f"His step on Palace track {name}", partial(_set_track, track)
        steps = Numbers(0, printed.top(state, track).value or MAX_TRACK)
        yield _scoring(f"track.{track + 1}", label, steps, state.tracks[track], write)
    for kind, name in enumerate(figurine_names(state.pack)):
        label, write = f"His Jade figurines: {name}", partial(_set_jade, kind)
        yield _scoring(f"jade.{kind + 1}", label, Numbers(0, 9), state.figurines[kind], write)


def _box_numbers(state: LiMuState) -> Iterator[Tracked]:
    """Giving one for the first time is no edge, and nor is correcting one before play begins."""
    in_pack = printed.from_pack(state.pack)
    for number in printed.all_numbers(state):
        key, kind = number.key, number.key.partition(".")[0]
        given = number.value is not None
        settled = key in in_pack or (state.begun and given and key in state.known)
        reveals = printed.steers_luck(key, state.pack) or (kind == "deck" and given)
        scores = settled and kind not in ("die", "slide") and key != "start.you"
        yield replace(number, write=partial(_set_number, key), reveals=reveals, scores=scores)


def _set_number(key: str, table: SoloTable, value: int) -> None:
    before = table.state
    learn(key, table, value)
    for side in before.stated if not before.old_rules and "start" in key else ():
        if (stated := prestige.tally(before, side).total) is not None:
            prestige.set_total(table, side, stated)
    if key.startswith("blue."):
        _count_blue(table)
    if key.startswith(f"deck.{before.difficulty}.{before.round}."):
        _deal_again(table)


def _set_prestige(side: int, table: SoloTable, value: int) -> None:
    agenda = table.state.agenda
    if not table.state.old_rules:  # an earlier total may still wait for an answer
        agenda = tuple(t for t in agenda if not (isinstance(t, SetPrestige) and t.side == side))
    table.set(agenda=(SetPrestige(side, value), *agenda))


def _set_track(track: int, table: SoloTable, step: int) -> None:
    table.set(tracks=with_item(table.state.tracks, track, step))
    if track == BLUE:
        _count_blue(table)


def _count_blue(table: SoloTable) -> None:
    if not table.state.old_rules and CountBlue() not in table.state.agenda:
        table.set(agenda=(CountBlue(), *table.state.agenda))


def _set_jade(kind: int, table: SoloTable, held: int) -> None:
    table.set(figurines=with_item(table.state.figurines, kind, held))


def _set_difficulty(table: SoloTable, level: int) -> None:
    table.set(difficulty=DIFFICULTIES[level - 1])
    _deal_again(table)


def _deal_again(table: SoloTable) -> None:
    if table.state.phase == "preparation" and table.state.pack.cards and not table.state.agenda:
        table.set(agenda=(Deal(),))


def _set_round(table: SoloTable, round: int) -> None:
    _set_turn(table, round=round)
    _deal_again(table)


def _set_played(table: SoloTable, played: int) -> None:
    decides = CARD_TURNS in (played, table.state.played)
    _set_turn(table, LI_MU, played == CARD_TURNS if decides else None, played=played)


def _set_passed(side: int, table: SoloTable, passed: int) -> None:
    require(
        passed or side == YOU or table.state.played < CARD_TURNS,
        "He passes after four cards. Correct how many he has played instead.",
    )
    _set_turn(table, side, bool(passed))


def _set_turn(table: SoloTable, side: int = YOU, passed: bool | None = None, **more: int) -> None:
    """Change whether a side has passed, or other fields, and put the phase right."""
    before = table.state
    require(not before.agenda, "Answer the open question first, then correct the turn.")
    table.set(**more)
    if passed is not None and passed != (side in before.passed):
        others = tuple(other for other in before.passed if other != side)
        table.set(passed=(*others, side) if passed else others, phase="action")
    elif before.phase == "preparation" and table.state.played:
        table.set(phase="action")
    elif before.phase == "scoring" and table.state.round < ROUNDS:
        table.set(phase="attack")
