"""The numbers printed on Li Mu's components, which come from a pack or from the player."""

import re
from collections.abc import Iterator

from msgspec.structs import replace

from games.core.errors import require
from games.tianxia.box import MAX_TRACK, Learned, Number, defence, yes_or_no
from games.tianxia.cards import LEVELS, Level
from games.tianxia.li_mu.pack import (
    BLUE,
    MAX_PRINTED,
    PLACES,
    TRACKS,
    LiMuPack,
    Place,
    blue_first,
    mix_for,
    track_names,
)
from games.tianxia.li_mu.state import LI_MU, YOU, Ask, LiMuState, SoloTable

HOUSE_DIE: tuple[Place, ...] = ("first", "first", "second", "second", "deck", "deck")
_SETTINGS = ("real-die", "slide", "tower", "wall")
_PLACE_NAMES = ("the first open card", "the second open card", "the top of the deck")


def from_pack(pack: LiMuPack) -> dict[str, int]:
    tracks = blue_first(pack)
    numbers = {"start.you": pack.your_prestige, "start.li-mu": pack.his_prestige}
    numbers |= {f"top.{index + 1}": track.top for index, track in enumerate(tracks)}
    numbers |= {f"blue.{step}": points for step, points in enumerate(tracks[BLUE].points, 1)}
    numbers |= {f"die.{face}": PLACES.index(place) + 1 for face, place in enumerate(pack.die, 1)}
    numbers |= {f"figurines.{'1' * n}": points for n, points in enumerate(pack.jade_points, 1)}
    return {key: value for key, value in numbers.items() if value is not None}


def _number(state: LiMuState, key: str, label: str, low: int, high: int) -> Number:
    """What was remembered under another pack may not fit this game. Then it is asked again."""
    value = state.known.get(key)
    return Number(key, label, low, high, value if value in range(low, high + 1) else None)


def start(state: LiMuState, side: int) -> Number:
    if side == YOU:
        return _number(state, "start.you", "Your starting Prestige", 1, MAX_PRINTED)
    return _number(state, "start.li-mu", "Li Mu's starting Prestige", 0, MAX_PRINTED)


def top(state: LiMuState, track: int) -> Number:
    label = f"Steps to the top of Palace track {track_names(state.pack)[track]}"
    return _number(state, f"top.{track + 1}", label, max(1, state.tracks[track]), MAX_TRACK)


def blue_points(state: LiMuState, step: int) -> Number:
    label = f"Points printed on step {step} of the blue track"
    return _number(state, f"blue.{step}", label, 0, MAX_PRINTED)


def jade_points(state: LiMuState) -> Number:
    """We don't know how figurines score, so each shape of collection has its own number."""
    held = sorted(filter(None, state.figurines), reverse=True)
    count = f"{sum(held)} figurine{'s' * (sum(held) != 1)}"
    label = f"Points for his {count} of {len(held)} kind{'s' * (len(held) != 1)}"
    number = _number(state, f"figurines.{''.join(map(str, held))}", label, 0, MAX_PRINTED)
    return number if held else replace(number, value=0)


def deck_share(state: LiMuState, level: Level, round: int) -> Number:
    label = f"{level.title()} cards in his {state.difficulty.title()} deck in round {round}"
    held = sum(card.level == level for card in state.pack.cards)
    number = _number(state, f"deck.{state.difficulty}.{round}.{level}", label, 0, held)
    if mix := mix_for(state.pack, state.difficulty, round):
        return replace(number, value=getattr(mix, level))
    return number if held else replace(number, value=0)


def die_face(state: LiMuState, face: int) -> Number:
    number = _number(state, f"die.{face}", f"What a {face} on his die picks", 1, len(PLACES))
    house = PLACES.index(HOUSE_DIE[face - 1]) + 1
    return replace(number, value=number.value or house, names=_PLACE_NAMES)


def die_faces(state: LiMuState) -> tuple[Place, ...]:
    return tuple(PLACES[need(die_face(state, face)) - 1] for face in range(1, 7))


def map_die(table: SoloTable, typed: tuple[str, str, str]) -> None:
    picks = [
        (face, place)
        for place, text in enumerate(typed, 1)
        for low, high in re.findall(r"([0-9])(?:\s*(?:-|–|to)\s*([0-9]))?", text)
        for face in range(int(low), int(high or low) + 1)
    ]
    faces = sorted(face for face, _ in picks)
    require(faces == [1, 2, 3, 4, 5, 6], "Give each face from 1 to 6 to exactly one place.")
    for face, place in sorted(picks):
        learn(table, die_face(table.state, face), place)


def house_die(state: LiMuState) -> bool:
    entered = any(f"die.{face}" in state.known for face in range(1, 7))
    return not entered or (state.pack.house and die_faces(state) == state.pack.die)


def slides(state: LiMuState) -> bool:
    return bool(state.known.get("slide"))


def real_die(state: LiMuState) -> bool:
    return bool(state.known.get("real-die"))


def need(number: Number, likely: int | None = None) -> int:
    if number.value is None:
        raise Ask(number, likely if likely in range(number.low, number.high + 1) else None)
    return number.value


def learn(table: SoloTable, number: Number, value: int) -> None:
    number.check(value)
    table.set(known=table.state.known | {number.key: value})
    # A number given for a made-up pack says nothing about the player's box.
    remember = not table.state.pack.house or number.key in _SETTINGS
    table.emit(Learned(replace(number, value=value), remember))


def all_numbers(state: LiMuState) -> Iterator[Number]:
    yield from (start(state, side) for side in (YOU, LI_MU))
    yield from (die_face(state, face) for face in range(1, 7))
    yield yes_or_no("real-die", "You roll the real die", real_die(state))
    yield yes_or_no("slide", "The second open card slides into a gap", slides(state))
    yield from defence(state.known)
    yield from (top(state, track) for track in range(TRACKS))
    if any(state.figurines):
        yield jade_points(state)
    if state.pack.cards and not mix_for(state.pack, state.difficulty, state.round):
        yield from (deck_share(state, level, state.round) for level in LEVELS)
    steps = top(state, BLUE).value or state.tracks[BLUE] + 1
    yield from (blue_points(state, step) for step in range(1, steps + 1))
