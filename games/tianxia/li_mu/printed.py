"""The numbers printed on Li Mu's components, which come from a pack or from the player."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import partial

from games.core.table import Ask
from games.core.tracked import YES_OR_NO, Numbers, Tracked
from games.tianxia.cards import LEVELS, Level
from games.tianxia.li_mu import pack as packs
from games.tianxia.li_mu.pack import BLUE, MAX_PRINTED, MAX_TRACK, PLACES, LiMuPack, Place
from games.tianxia.li_mu.state import CARD_TURNS, LI_MU, YOU, LiMuState, Question
from games.tianxia.position import ROUNDS, defence, learn

_POINTS = Numbers(0, MAX_PRINTED)
_PICKS = Numbers(1, 3, ("the first open card", "the second open card", "the top of the deck"))


@dataclass(frozen=True)
class BoxNumber(Tracked):
    """A tracked value that is a whole number, and that the bot asks for when it is needed."""

    range: Numbers
    value: int | None

    def need(self, likely: int | None = None) -> int:
        """The number, or else a question that suggests `likely`."""
        if self.value is None:
            low, high = self.range.low, self.range.high
            likely = likely if likely in range(low, high + 1) else None
            raise Ask(Question(self.key, self.label, low, high, likely))
        return self.value


def from_pack(pack: LiMuPack) -> dict[str, int]:
    """The numbers that a pack holds, by key."""
    tracks = packs.blue_first(pack)
    numbers = {"start.you": pack.your_prestige, "start.li-mu": pack.his_prestige}
    numbers |= {f"top.{index + 1}": track.top for index, track in enumerate(tracks)}
    numbers |= {f"blue.{step}": points for step, points in enumerate(tracks[BLUE].points, 1)}
    numbers |= {f"die.{face}": PLACES.index(place) + 1 for face, place in enumerate(pack.die, 1)}
    numbers |= {f"figurines.{'1' * n}": points for n, points in enumerate(pack.jade_points, 1)}
    return {key: value for key, value in numbers.items() if value is not None}


def _number(
    state: LiMuState, key: str, label: str, within: Numbers, default: int | None = None
) -> BoxNumber:
    """What was remembered under another pack may not fit this game. Then it is asked again."""
    value = state.known.get(key)
    fits = value is not None and within.low <= value <= within.high
    return BoxNumber(key, label, within, value if fits else default, partial(learn, key))


def start(state: LiMuState, side: int) -> BoxNumber:
    if side == YOU:
        return _number(state, "start.you", "Your starting Prestige", Numbers(1, MAX_PRINTED))
    return _number(state, "start.li-mu", "Li Mu's starting Prestige", _POINTS)


def track_names(state: LiMuState) -> tuple[str, ...]:
    """Blue first. They go by the pack's names, or else the player's colours, or else letters."""
    colours = dict(enumerate(packs.COLOURS, 1))
    chosen = [colours.get(state.known.get(f"colour.{track}", 0)) for track in (2, 3, 4)]
    if state.pack.tracks or None in chosen:
        return packs.track_names(state.pack)
    return ("Blue", *map(str, chosen))


def track_called(state: LiMuState, name: str) -> int | None:
    """The track that a card's step means. Its letter still does once it has a colour."""
    for names in (track_names(state), packs.UNNAMED_TRACKS):
        if name.casefold() in (known := [" ".join(each.casefold().split()) for each in names]):
            return known.index(name.casefold())
    return None


def top(state: LiMuState, track: int) -> BoxNumber:
    label = f"Steps to the top of Palace track {track_names(state)[track]}"
    steps = Numbers(max(1, state.tracks[track]), MAX_TRACK)
    return _number(state, f"top.{track + 1}", label, steps)


def blue_points(state: LiMuState, step: int) -> BoxNumber:
    return _number(state, f"blue.{step}", f"Points on step {step} of the blue track", _POINTS)


def jade_points(state: LiMuState, collection: tuple[int, ...]) -> BoxNumber:
    """How figurines score is unknown, so each shape of collection has its own number."""
    held = [str(count) for count in sorted(filter(None, collection), reverse=True)]
    label = f"Points for his figurines, by kind: {' + '.join(held)}"
    return _number(state, f"figurines.{''.join(held)}", label, _POINTS, None if held else 0)


def deck_share(state: LiMuState, level: Level, round: int) -> BoxNumber:
    """How many cards of a level his deck has, where the pack has no difficulty table."""
    label = f"{level.title()} cards in his {state.difficulty.title()} deck in round {round}"
    held = sum(card.level == level for card in state.pack.cards)
    key = f"deck.{state.difficulty}.{round}.{level}"
    return _number(state, key, label, Numbers(0, held), None if held else 0)


def die_face(state: LiMuState, face: int) -> BoxNumber:
    """The house mapping gives two faces to each place, in order."""
    label = f"What a {face} on his die picks"
    return _number(state, f"die.{face}", label, _PICKS, (face + 1) // 2)


def die_faces(state: LiMuState) -> tuple[Place, ...]:
    return tuple(PLACES[die_face(state, face).need() - 1] for face in range(1, 7))


def house_die(state: LiMuState) -> bool:
    entered = any(f"die.{face}" in state.known for face in range(1, 7))
    return not entered or (state.house and die_faces(state) == state.pack.die)


def steers_luck(key: str, pack: LiMuPack) -> bool:
    """With the bot's deck, the die's faces and the way that cards slide decide which is drawn."""
    return key == "real-die" or bool(pack.cards and key.split(".")[0] in ("die", "slide"))


def all_numbers(state: LiMuState) -> Iterator[Tracked]:
    """Those that matter now, and those that are remembered for later in this game."""
    yield from (start(state, side) for side in (YOU, LI_MU) if not state.light)
    yield from (die_face(state, face) for face in range(1, 7))
    yield _number(state, "real-die", "You roll the real die", YES_OR_NO, 0)
    yield _number(state, "slide", "The second open card slides into a gap", YES_OR_NO, 0)
    yield from defence(state)
    for round in range(state.round, ROUNDS + 1):
        if state.pack.cards and not packs.mix_for(state.pack, state.difficulty, round):
            yield from (deck_share(state, level, round) for level in LEVELS)
    if state.light:
        return
    yield from (top(state, track) for track in range(packs.TRACKS))
    shapes = (key[10:] for key in state.answers if re.fullmatch(r"figurines\.[1-9]{1,6}", key))
    held = (state.figurines, *(tuple(map(int, shape)) for shape in shapes))
    yield from {n.key: n for n in (jade_points(state, each) for each in held if any(each))}.values()
    steps = top(state, BLUE).value
    for step in range(1, (steps or MAX_TRACK) + 1):
        if steps or step <= state.tracks[BLUE] + 1 or f"blue.{step}" in state.known:
            yield blue_points(state, step)


def deck_tag(pack: LiMuPack) -> str:
    """Ends the key of a remembered deck. An unfinished pack limits the answers, so a pack with
    other numbers of cards asks again."""
    return "@" + "+".join(str(sum(card.level == each for card in pack.cards)) for each in LEVELS)


def without_short_decks(numbers: Mapping[str, int]) -> dict[str, int]:
    """A deck with too few cards for his four turns can't be the booklet's."""

    def size(key: str) -> int:
        return sum(numbers.get(f"{key.rpartition('.')[0]}.{level}", 0) for level in LEVELS)

    return {key: n for key, n in numbers.items() if "deck." not in key or size(key) >= CARD_TURNS}
