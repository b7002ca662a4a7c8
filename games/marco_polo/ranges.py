"""How the tracked values that are particular to this game are typed."""

from typing import get_args

from games.core.errors import require
from games.core.tracked import ListOf, Numbers, OneOf, TrackedValue
from games.core.typed import letters_of
from games.marco_polo import board
from games.marco_polo.contracts import TILES, codes_in, stock
from games.marco_polo.questions import OutpostTile
from games.marco_polo.state import UNTOLD_DIE


class Steps(Numbers):
    """A place on the route, typed by its name or its number. `names` are the route's spaces."""

    def read(self, label: str, text: str, now: int | None) -> int:
        name, _, number = text.partition(" (step ")
        space = None if number else board.space_named(name)
        require(space is None or space in self.names, f"{text} isn't on the automa's route.")
        if space:
            return self.names.index(space)
        return Numbers(self.low, self.high).read(label, number.rstrip(")") or text, now)

    def show(self, value: int) -> str:
        return f"{board.spoken(self.names[value])} (step {value})"


class Pile(ListOf):
    """Contracts, typed as an offer is or in words, with ? for one that isn't known."""

    def read(self, label: str, text: str, now: object) -> TrackedValue:
        return () if letters_of(text) == "none" else codes_in(text.lower().replace("unknown", "?"))

    def show(self, value: tuple[int | str, ...]) -> str:
        return super().show(tuple(_LABELS.get(code, "unknown") for code in value))

    def suggestions(self, now: tuple[int | str, ...]) -> list[str]:
        return ListOf(self.item, self.most).suggestions(now)  # in codes, which fit in 100 letters


class KhanDice(ListOf):
    """Dice, with "unknown" for one whose value the bot wasn't told."""

    def show(self, value: tuple[int | str, ...]) -> str:
        return super().show(tuple(die or "unknown" for die in value))


class Posts(ListOf):
    """The whole list, or one change: "remove Xian", "add Xian" or just "Xian"."""

    def read(self, label: str, text: str, now: tuple[str, ...]) -> TrackedValue:
        verb, _, rest = text.lower().partition(" ")
        if letters_of(text) == "none":
            return ()
        places = board.places_in(rest if verb in ("add", "remove") else text)
        if verb == "remove":
            require({*places} <= {*now}, f"You have no post in {', '.join(places)}.")
            return tuple(post for post in now if post not in places)
        return now + places if verb == "add" or len(places) == 1 else places

    def suggestions(self, now: tuple[int | str, ...]) -> list[str]:
        return [f"{'remove' if place in now else 'add'} {place}" for place in board.PLACES]


class Outposts(ListOf):
    """The tiles that the bot knows. Each one typed, as "Lan-Zhou step", is laid over them."""

    def read(self, label: str, text: str, now: tuple[str, ...]) -> TrackedValue:
        known = dict(each.split() for each in now)
        for typed in text.lower().replace("black die", "black-die").split(","):
            name, _, tile = typed.strip().rpartition(" ")
            city = board.place_named(name or typed, board.BIG_CITIES)
            # Each useful tile exists once.
            known = {c: "other" if t == tile else t for c, t in known.items() if c != city}
            known[city] = tile
        return tuple(map(" ".join, known.items()))

    def suggestions(self, now: tuple[int | str, ...]) -> list[str]:
        return list(self.item.suggestions(None))


_TILES = (f"{city} {tile}" for city in board.BIG_CITIES for tile in get_args(OutpostTile))
_LABELS: dict[int | str, str] = {each.code: each.label for each in stock(TILES)}
PILE = Pile(OneOf(("?", *map(str, _LABELS))), len(TILES))
KHAN = KhanDice(Numbers(UNTOLD_DIE, 6, ("unknown",)), 2)
POSTS = Posts(OneOf(board.PLACES), len(board.PLACES))
OUTPOSTS = Outposts(OneOf(tuple(_TILES)), len(board.BIG_CITIES))
