"""When the table and the bot disagree, the table wins."""

from collections.abc import Iterator

from games.core.errors import require
from games.core.table import with_item
from games.tianxia.box import (
    MAX_PRESTIGE,
    MAX_TRACK,
    ROUNDS,
    Corrected,
    Fix,
    Number,
    find,
    yes_or_no,
)
from games.tianxia.li_mu import prestige, printed
from games.tianxia.li_mu.pack import DIFFICULTIES, figurine_names, track_names
from games.tianxia.li_mu.state import (
    CARD_TURNS,
    LI_MU,
    YOU,
    Deal,
    LiMuState,
    SetPrestige,
    SoloTable,
)

MAX_OF_A_KIND = 9
_SIDES = {"you": YOU, "li-mu": LI_MU}


def tracked(state: LiMuState) -> Iterator[Number]:
    for (key, side), whose in zip(_SIDES.items(), ("Your", "Li Mu's"), strict=True):
        total = prestige.tally(state, side).total
        yield Number(f"prestige.{key}", f"{whose} Prestige", 0, MAX_PRESTIGE, total)
    for track, name in enumerate(track_names(state.pack)):
        top = printed.top(state, track).value or MAX_TRACK
        label = f"His step on Palace track {name}"
        yield Number(f"track.{track + 1}", label, 0, top, state.tracks[track])
    yield Number("round", "The round", 1, ROUNDS, state.round)
    yield Number("played", "Cards that he has played this round", 0, CARD_TURNS, state.played)
    yield yes_or_no("passed.you", "You have passed", YOU in state.passed)
    yield yes_or_no("passed.li-mu", "Li Mu has passed", LI_MU in state.passed)
    for kind, name in enumerate(figurine_names(state.pack)):
        label = f"His Jade figurines: {name}"
        yield Number(f"jade.{kind + 1}", label, 0, MAX_OF_A_KIND, state.figurines[kind])
    level = DIFFICULTIES.index(state.difficulty) + 1
    yield Number("difficulty", "The difficulty", 1, 4, level, tuple(map(str.title, DIFFICULTIES)))


def fix(table: SoloTable, move: Fix) -> None:
    _set_value(table, move)
    state = table.state
    shapes_deck = move.what.split(".")[0] in ("difficulty", "round", "deck")
    if shapes_deck and state.phase == "preparation" and state.pack.cards and not state.agenda:
        table.set(agenda=(Deal(),))


def _set_value(table: SoloTable, move: Fix) -> None:
    state, value = table.state, move.value
    if move.what not in (number.key for number in tracked(state)):
        printed.learn(table, find(printed.all_numbers(state), move.what), value)
        return
    number = find(tracked(state), move.what)
    number.check(value)
    table.emit(Corrected(number, value))
    match move.what.split("."):
        case ["prestige", side]:
            table.set(agenda=(SetPrestige(_SIDES[side], value), *state.agenda))
        case ["track", track]:
            table.set(tracks=with_item(state.tracks, int(track) - 1, value))
        case ["jade", kind]:
            table.set(figurines=with_item(state.figurines, int(kind) - 1, value))
        case ["difficulty"]:
            table.set(difficulty=DIFFICULTIES[value - 1])
        case _:
            require(not state.agenda, "Answer the open question first, then correct the turn.")
            _fix_turn(table, move.what, value)


def _fix_turn(table: SoloTable, what: str, value: int) -> None:
    state = table.state
    if what == "round":
        table.set(round=value)
    elif what == "played":
        table.set(played=value)
        if CARD_TURNS in (value, state.played):
            _set_passed(table, LI_MU, value == CARD_TURNS)
    else:
        side = _SIDES[what.removeprefix("passed.")]
        require(
            value or side == YOU or state.played < CARD_TURNS,
            "He passes after four cards. Correct how many he has played instead.",
        )
        _set_passed(table, side, bool(value))
    now = table.state
    if now.passed != state.passed or (state.phase == "preparation" and now.played):
        table.set(phase="action")
    elif state.phase == "scoring" and now.round < ROUNDS:
        table.set(phase="attack")


def _set_passed(table: SoloTable, side: int, passed: bool) -> None:
    others = tuple(other for other in table.state.passed if other != side)
    if passed != (side in table.state.passed):
        table.set(passed=(*others, side) if passed else others)
