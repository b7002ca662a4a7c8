"""The values that a player can correct: when the table and the bot disagree, the table wins."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import chain
from typing import Any, get_args

from msgspec.structs import replace

from games.core.errors import require
from games.core.tracked import ListOf, Numbers, OneOf, Tracked
from games.marco_polo import ranges
from games.marco_polo.board import BEIJING, TOWNS
from games.marco_polo.characters import KUBILAI, Character
from games.marco_polo.contracts import OFFER_SIZE, REGULAR, TILES, contract_coded
from games.marco_polo.events import MarcoPoloTable
from games.marco_polo.player import MAX_COMPLETED, place_posts
from games.marco_polo.scoring import MAX_COUNT
from games.marco_polo.state import BLACK_DICE, DICE, NEUTRAL_KHAN, ROUNDS, Side, Space, State
from games.marco_polo.travel import settle_beijing, settle_towns

Write = Callable[[MarcoPoloTable, Any], None]

_SIDES, _TOWNS = OneOf(get_args(Side)), OneOf(TOWNS)
_BLACK, _COMPLETED = Numbers(0, BLACK_DICE), Numbers(0, MAX_COMPLETED)
_SPACES, _KHAN = ListOf(OneOf(get_args(Space)), 7), ranges.KHAN
_scoring = partial(Tracked, scores=True)
_revealing = partial(Tracked, reveals=True, scores=True)


def _field(name: str) -> Write:
    return lambda table, value: table.set(**{name: value})


def _size(name: str) -> Write:
    """Cuts a pile short, or adds contracts that aren't known."""
    return lambda table, n: table.set(**{name: (getattr(table.state, name) + (None,) * n)[:n]})


def _vp(table: MarcoPoloTable, vp: int) -> None:
    table.set(corrected_vp=table.state.corrected_vp + vp - table.state.vp)


def _dice(table: MarcoPoloTable, dice: int) -> None:
    # With dice again it is back in the round, and passes anew if it has none.
    table.set(dice=dice, passed=tuple(side for side in table.state.passed if side != "automa"))


def _black(table: MarcoPoloTable, black: int) -> None:
    state = table.state
    table.set(black=black, black_supply=max(0, state.black_supply + state.black - black))
    _dice(table, state.dice)


def _spaces(table: MarcoPoloTable, spaces: tuple[Space, ...]) -> None:
    table.set(visited=spaces, black_visits=())


def _pile(table: MarcoPoloTable, codes: tuple[str, ...]) -> None:
    table.set(pile=tuple(None if code == "?" else contract_coded(code, TILES) for code in codes))


def _supply(table: MarcoPoloTable, supply: int) -> None:
    held = f"The automa holds {table.state.black} of the {BLACK_DICE} black dice."
    require(supply + table.state.black <= BLACK_DICE, f"{held} Correct that first.")
    table.set(black_supply=supply)


def _khan(table: MarcoPoloTable, dice: tuple[int, ...]) -> None:
    told = [die for die in dice if die]
    require(told == sorted(told), "Each of the Khan's dice is at least as high as the last.")
    table.set(khan=(*NEUTRAL_KHAN, *dice))


def _offer(table: MarcoPoloTable, size: int) -> None:
    table.set(offer=(None,) * size)


def _outposts(table: MarcoPoloTable, tiles: tuple[str, ...]) -> None:
    table.set(outposts=tuple(tuple(each.split()) for each in tiles))


def _town(name: str, other: str, table: MarcoPoloTable, town: str) -> None:
    """If the other tile lay there, the two change places."""
    if getattr(table.state, other) == town:
        table.set(**{other: getattr(table.state, name)})
    table.set(**{name: town})


def _first(table: MarcoPoloTable, side: Side) -> None:
    require(table.state.beijing_vp(side), f"The {side} has no post in Beijing. Correct that first.")
    table.set(first_in_beijing=side)


def _round(table: MarcoPoloTable, number: int) -> None:
    require(table.state.phase == "play", "The round can be corrected only during play.")
    table.set(round=number)


def _posts(table: MarcoPoloTable, places: tuple[str, ...]) -> None:
    table.set(player_posts=())
    place_posts(table, places)


def _character(table: MarcoPoloTable, character: Character) -> None:
    state = table.state
    table.set(options=replace(state.options, character=character))
    if state.phase == "setup" and KUBILAI in (character, state.options.character):
        _posts(table, (BEIJING,) if character == KUBILAI else ())


def _automas(state: State) -> Iterator[Tracked]:
    path, done = state.route.path, len(state.completed)
    steps = ranges.Steps(0, len(path) - 1, path)
    pile = tuple(contract.code if contract else "?" for contract in state.pile)
    yield _scoring("automa-vp", "The automa's VP", Numbers(0, MAX_COUNT), state.vp, _vp)
    yield _revealing("automa-dice", "Its own dice", Numbers(0, DICE), state.dice, _dice)
    yield _revealing("automa-black-dice", "Its black dice", _BLACK, state.black, _black)
    yield _scoring("automa-spaces", "Spaces it has used", _SPACES, state.visited, _spaces)
    yield _scoring("automa-figure", "Its figure", steps, state.position, _field("position"))
    yield _scoring("automa-pile", "Its pile, top first", ranges.PILE, pile, _pile)
    yield _scoring(
        "automa-completed", "Contracts it completed", _COMPLETED, done, _size("completed")
    )


def _shared(state: State) -> Iterator[Tracked]:
    tiles, special = tuple(map(" ".join, state.outposts)), len(state.special)
    on_offer, in_box = Numbers(0, OFFER_SIZE), Numbers(0, len(REGULAR))
    yield Tracked("black-supply", "Black dice in the supply", _BLACK, state.black_supply, _supply)
    yield Tracked("khan", "Khan's dice, after the neutral two", _KHAN, state.khan[2:], _khan)
    yield _scoring("offer", "Contracts on offer", on_offer, len(state.offer), _offer)
    yield _revealing("special-pile", "Special pile", in_box, special, _size("special"))
    yield _scoring("outpost-tile", "Outpost tiles known", ranges.OUTPOSTS, tiles, _outposts)
    write = partial(_town, "vp_town", "copy_town")
    yield _scoring("vp-town", "Town with the 3 VP tile", _TOWNS, state.vp_town, write)
    if state.rules.copy_tile_pays:
        write = partial(_town, "copy_town", "vp_town")
        yield _scoring("copy-town", "Town with the copy tile", _TOWNS, state.copy_town, write)
    yield _scoring("first-in-beijing", "First in Beijing", _SIDES, state.first_in_beijing, _first)
    yield _revealing("round", "Round", Numbers(1, ROUNDS), state.round, _round)
    yield Tracked("next-starter", "Starts the next round", _SIDES, state.starter, _field("starter"))


def _players(state: State) -> Iterator[Tracked]:
    done, write = state.player_completed, _field("player_completed")
    yield Tracked("your-posts", "Your posts", ranges.POSTS, state.player_posts, _posts)
    yield Tracked("your-completed", "Contracts you completed", _COMPLETED, done, write)
    # A dealt character is part of the luck, and Matteo sees the special pile's order.
    kind = _revealing if state.layout and state.rules.deals_board else Tracked
    characters, character = OneOf(get_args(Character)), state.options.character
    yield kind("your-character", "Your character", characters, character, _character)


def _contracts(state: State) -> object:
    return state.round, state.offer, state.pile, state.completed


def effects(table: MarcoPoloTable, before: State) -> None:
    """What follows from any correction."""
    if _contracts(before) != _contracts(table.state):
        # The earlier reports no longer describe the table, so nothing more is deduced from them.
        table.set(takings={}, entered={})
    settle_beijing(table)
    settle_towns(table)


def tracked(state: State) -> Iterator[Tracked]:
    """A ranked game can correct the plain `Tracked` ones, which only the player's reports set."""
    return chain(_automas(state), _shared(state), _players(state))
