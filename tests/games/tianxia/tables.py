"""Positions for the Tianxia tests."""

from importlib.resources import files

import msgspec

from games.core.timeline import Timeline
from games.tianxia.cards import Card
from games.tianxia.duo.game import Duo
from games.tianxia.duo.state import DuoOptions, DuoPack
from games.tianxia.li_mu.game import LiMu
from games.tianxia.li_mu.pack import LiMuPack, Mix
from games.tianxia.li_mu.state import LiMuOptions


def load(name, kind):
    path = name.replace("-example", "/example") if "example" in name else f"{name}/table"
    return msgspec.toml.decode(
        (files("data") / "packs" / f"{path}.toml").read_bytes(),
        type=kind,
    )


SOLO_EXAMPLE = load("li-mu-example", LiMuPack)
DUO_EXAMPLE = load("tianxia-duo-example", DuoPack)
BOX = {"start.you": 10, "start.li-mu": 5, "blue.1": 0, "blue.2": 2, "blue.3": 0} | {
    f"top.{track}": 3 for track in range(1, 5)
}


def solo(*moves, pack=None, seed=1, known=BOX, difficulty="normal"):
    game = Timeline(LiMu(), LiMuOptions(difficulty, known), pack or LiMuPack(), seed)
    play(game, *moves)
    return game


def duo(pack=None, seed=1):
    return Timeline(Duo(), DuoOptions(), pack or DuoPack(), seed)


def play(game, *moves):
    """Each move is made by the seat that play waits for. Returns all their events."""
    return [e for move in moves for e in game.play(move, game.game.waiting(game.state)[0]).events]


def only(kind, events):
    return [event for event in events if isinstance(event, kind)]


def deck_of(count, *steps):
    cards = tuple(Card(f"Test {number}", steps=steps) for number in range(count))
    return LiMuPack("Test", cards=cards, decks=(Mix("normal", basic=count),))
