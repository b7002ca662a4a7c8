"""What an owner can enter from Li Mu's components. Every part is optional."""

from collections.abc import Iterator
from typing import Literal, get_args

from games.core.game import Problem, Value
from games.tianxia.cards import LEVELS, PalaceSteps, card_problems, readable_steps
from games.tianxia.position import ROUNDS, CardPack

Difficulty = Literal["easy", "normal", "hard", "emperor"]
Place = Literal["first", "second", "deck"]
DIFFICULTIES: tuple[Difficulty, ...] = get_args(Difficulty)
PLACES: tuple[Place, ...] = get_args(Place)

TRACKS = 4
BLUE = 0
JADE_KINDS = 6
MAX_TRACK = 25
MAX_CARDS = 48
MAX_PRINTED = 99
MAX_LABEL = 20
MAX_ATTACK_TEXT = 200

# The other three colours are unknown, so they are lettered in the board's order.
UNNAMED_TRACKS = ("Blue", "A", "B", "C")
# What the player can call them instead. A colour is remembered by its place here, from 1.
COLOURS = ("Red", "Green", "Yellow", "Purple", "Orange", "Brown", "Grey", "Black", "White", "Pink")


class Mix(Value, frozen=True):
    """A row of the solo booklet's difficulty table."""

    difficulty: Difficulty
    basic: int = 0
    advanced: int = 0
    round: int | None = None  # None for every round that has no row of its own
    attack: str = ""  # the attack deck, in words


class Track(Value, frozen=True):
    name: str
    top: int | None = None  # steps from the start to the top
    points: tuple[int, ...] = ()  # printed on each step, from the first


class LiMuPack(CardPack, frozen=True):
    decks: tuple[Mix, ...] = ()
    die: tuple[Place, ...] = ()  # what faces 1 to 6 pick
    tracks: tuple[Track, ...] = ()  # in the board's order
    figurines: tuple[str, ...] = ()
    jade_points: tuple[int, ...] = ()  # for 1 to 6 different figurines
    your_prestige: int | None = None  # at the start
    his_prestige: int | None = None


def blue_first(pack: LiMuPack) -> list[Track]:
    """The tracks in the order that he prefers them: blue, then the board's order."""
    tracks = pack.tracks or [Track(name) for name in UNNAMED_TRACKS]
    return sorted(tracks, key=lambda track: _plain(track.name) != "blue")


def track_names(pack: LiMuPack) -> tuple[str, ...]:
    return tuple(track.name.strip() for track in blue_first(pack))


def figurine_names(pack: LiMuPack) -> tuple[str, ...]:
    return pack.figurines or tuple(f"Kind {kind + 1}" for kind in range(JADE_KINDS))


def mix_for(pack: LiMuPack, difficulty: Difficulty, round: int) -> Mix | None:
    rows = {mix.round: mix for mix in pack.decks if mix.difficulty == difficulty}
    return rows.get(round) or rows.get(None)


def problems(pack: LiMuPack) -> Iterator[Problem]:
    yield from card_problems(pack.cards)
    if len(pack.cards) > MAX_CARDS:
        yield Problem("cards", f"There are {len(pack.cards)} cards; the most is {MAX_CARDS}.")
    for where, effect in readable_steps(pack.cards):
        for name in effect.tracks if isinstance(effect, PalaceSteps) else ():
            if _plain(name) not in map(_plain, track_names(pack)):
                known = ", ".join(track_names(pack))
                hint = f'The tracks are {known}. Start with "do:" to have the step read out.'
                yield Problem(where, f'No Palace track is called "{name}".', hint)
    yield from _deck_problems(pack)
    yield from _track_problems(pack.tracks)
    yield from _name_problems("figurines[{}]", pack.figurines)
    for key, size in (("die", 6), ("figurines", JADE_KINDS), ("jade_points", JADE_KINDS)):
        if (given := len(getattr(pack, key))) not in (0, size):
            yield Problem(key, f"There are {given} entries.", f"Give all {size}, or none.")
    for place, points in enumerate(pack.jade_points, 1):
        yield from _outside(f"jade_points[{place}]", points, 0, MAX_PRINTED)
    yield from _outside("your_prestige", pack.your_prestige, 1, MAX_PRINTED)
    yield from _outside("his_prestige", pack.his_prestige, 0, MAX_PRINTED)


def _deck_problems(pack: LiMuPack) -> Iterator[Problem]:
    seen = set()
    for row, mix in enumerate(pack.decks, 1):
        where = f"decks[{row}]"
        yield from _outside(f"{where}.round", mix.round, 1, ROUNDS)
        if (mix.difficulty, mix.round) in seen:
            yield Problem(where, "An earlier row has this difficulty and round.", "Remove one.")
        seen.add((mix.difficulty, mix.round))
        if mix.basic == mix.advanced == 0:
            yield Problem(where, "This deck has no cards.", "Give its basic and advanced cards.")
        if len(mix.attack) > MAX_ATTACK_TEXT:
            yield Problem(f"{where}.attack", f"The text is over {MAX_ATTACK_TEXT} characters.")
        for level in LEVELS:
            held = sum(card.level == level for card in pack.cards) if pack.cards else MAX_CARDS
            hint = f"A deck can't have more {level} cards than the pack."
            yield from _outside(f"{where}.{level}", getattr(mix, level), 0, held, hint)


def _track_problems(tracks: tuple[Track, ...]) -> Iterator[Problem]:
    if len(tracks) not in (0, TRACKS):
        yield Problem("tracks", f"There are {len(tracks)} tracks.", f"Give all {TRACKS}, or none.")
    if tracks and not any(_plain(track.name) == "blue" for track in tracks):
        yield Problem("tracks", "No track is blue.", 'Name the one that he scores "Blue".')
    yield from _name_problems("tracks[{}].name", tuple(track.name for track in tracks))
    for row, track in enumerate(tracks, 1):
        yield from _outside(f"tracks[{row}].top", track.top, 1, MAX_TRACK)
        if len(track.points) > (track.top or MAX_TRACK):
            yield Problem(f"tracks[{row}].points", "There are more points than steps.")
        for step, points in enumerate(track.points, 1):
            yield from _outside(f"tracks[{row}].points[{step}]", points, 0, MAX_PRINTED)


def _name_problems(where: str, names: tuple[str, ...]) -> Iterator[Problem]:
    for index, name in enumerate(names):
        if not 1 <= len(name.strip()) <= MAX_LABEL:
            yield Problem(where.format(index + 1), f"A name has 1 to {MAX_LABEL} characters.")
        elif _plain(name) in map(_plain, names[:index]):
            yield Problem(where.format(index + 1), f'"{name}" is there twice.', "Rename one.")


def _outside(
    where: str, value: int | None, low: int, high: int, hint: str = ""
) -> Iterator[Problem]:
    if value is not None and not low <= value <= high:
        yield Problem(where, f"It must be from {low} to {high}, not {value}.", hint)


def _plain(name: str) -> str:
    return " ".join(name.casefold().split())
