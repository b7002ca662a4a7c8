"""What somebody entered in a pack, and each game's declaration of what can be entered."""

from functools import cache

from msgspec import Struct
from msgspec.structs import replace

from bot import catalogue
from games.core.errors import BadPack
from games.core.parts import PICTURE_KEYS, Item, PackFormat


@cache
def formats() -> dict[str, PackFormat]:
    """The FORMAT in each game's parts.py, by game. A game without one has only built-in packs."""
    modules = {game: catalogue.module("games", game, "parts") for game in catalogue.games()}
    return {game: module.FORMAT for game, module in modules.items() if module}


def pack_game(name: str) -> str:
    """The id of a game that takes packs, from its id or title."""
    game = catalogue.game(name)
    if game.id not in formats():
        raise BadPack(f"{game.title} has only its built-in packs.")
    return game.id


class Contents(Struct, frozen=True):
    """The parts that were entered. The others come from `base`, a built-in pack."""

    game: str
    name: str
    parts: dict[str, list[Item]]
    base: str

    @classmethod
    def empty(cls, game: str, name: str) -> "Contents":
        """A new pack, over the game's default."""
        return cls(game, name, {}, catalogue.game(game).default_pack)

    def with_part(self, key: str, items: list[Item]) -> "Contents":
        """A copy with one part replaced, or without it if there are no items."""
        parts = self.parts | {key: self.format[key].normalise(items)}
        return replace(self, parts={key: each for key, each in parts.items() if each})

    @property
    def format(self) -> PackFormat:
        """Its game's parts."""
        return formats()[self.game]

    @property
    def cards(self) -> list[Item]:
        """The part that may have pictures."""
        return self.parts.get("cards", [])

    @property
    def text(self) -> str:
        """The text of a `TextFormat`'s pack, or "" if none was entered."""
        return str(self.parts["text"][0]["value"]) if "text" in self.parts else ""

    def with_text(self, text: str) -> "Contents":
        """A copy with another text."""
        return self.with_part("text", [{"value": text}] if text.strip() else [])

    @property
    def pictures(self) -> list[str]:
        """The hashes of its cards' pictures."""
        return [card[key] for key in PICTURE_KEYS for card in self.cards if key in card]
