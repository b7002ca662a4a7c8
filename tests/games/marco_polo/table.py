"""Positions for testing one rule at a time."""

from msgspec.structs import replace

from games.core.deck import DISCARDS, DRAW, Deck
from games.core.tracked import find
from games.marco_polo import moves
from games.marco_polo.contracts import codes_in
from games.marco_polo.game import GAME
from games.marco_polo.pack import Card, Pack, Route
from games.marco_polo.state import Options

# Steps: 2 Moscow, 3 Anxi, 4 Karakorum, 7 Beijing, 8 Xian, 10 Karachi, 11 Ormuz, 13 Alexandria,
# 15 Adana.
NORTH = (
    "oasis Moscow Anxi Karakorum oasis oasis Beijing Xian oasis Karachi Ormuz oasis Alexandria "
    "oasis Adana"
)
# Steps: 1 Alexandria, 3 Adana, 4 Kochi, 5 Sumatra, 7 Beijing.
SOUTH = (
    "Alexandria oasis Adana Kochi Sumatra oasis Beijing Xian oasis Karachi Ormuz oasis oasis "
    "Samarcanda"
)


def pack_of(*cards, route=NORTH):
    return Pack(
        "Test", tuple(Card(*card.split()) for card in cards), (Route("Test", tuple(route.split())),)
    )


def deck(draw, discards=()):
    return Deck({DRAW: tuple(draw), DISCARDS: tuple(discards)})


def table(*cards, route=NORTH, options=None, seed=1, **fields):
    """The player's turn in round 1, with the cards ("first second [additional]") in deck order."""
    pack = pack_of(*(cards or ["camels pepper"]), route=route)
    state, _ = GAME.setup(options or Options(), pack, seed)
    opening = {"phase": "play", "to_move": "player", "deck": deck(range(len(pack.cards)))}
    unknown = {} if state.layout else {"pile": (None,)}  # so that the seed doesn't matter
    return replace(state, **opening | unknown | fields)


def play(state, *reports):
    """By default the player takes a plain action, and the automa answers."""
    events = []
    for move in reports or [moves.Other()]:
        state, new = GAME.apply(state, move)
        events += new
    return state, events


def offer(text):
    return moves.EnterOffer(codes_in(text))


def fixed(state, what, text):
    """After a correction, as it is typed."""
    move = find(GAME.tracked(state), what).read(text)
    GAME.check(state, move)
    return play(state, move)


def of(kind, events):
    return [event for event in events if isinstance(event, kind)]


def asked(state):
    return GAME.view(state, 0).question
