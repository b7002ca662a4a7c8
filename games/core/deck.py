"""Cards in named piles. A card is its place in the pack, and is in one pile at a time."""

from collections.abc import Iterable

from games.core.chance import shuffled
from games.core.game import Value

DRAW, DISCARDS = "draw", "discards"


class Deck(Value, frozen=True):
    """Every method returns a new deck, with the same cards. A pile's top card is first."""

    piles: dict[str, tuple[int, ...]] = {}  # noqa: RUF012 - msgspec copies it

    @classmethod
    def of(cls, cards: Iterable[int], seed: int, stream: str) -> "Deck":
        """A shuffled draw pile."""
        return cls({DRAW: shuffled(sorted(cards), seed, stream)})

    def pile(self, name: str = DRAW) -> tuple[int, ...]:
        """The cards in a pile. One that was never used is empty."""
        return self.piles.get(name, ())

    def move(self, cards: Iterable[int], to: str, *, top: bool = False) -> "Deck":
        """Take cards from wherever they are, and put them under a pile or on top of it."""
        moved = tuple(cards)
        piles = {
            name: tuple(c for c in pile if c not in moved) for name, pile in self.piles.items()
        }
        assert sum(map(len, self.piles.values())) - sum(map(len, piles.values())) == len(moved)
        piles[to] = moved + piles.get(to, ()) if top else piles.get(to, ()) + moved
        return Deck(piles)

    def draw(self, to: str = DISCARDS, source: str = DRAW) -> tuple[int, "Deck"]:
        """The top card of a pile that isn't empty, and the deck with it under another."""
        card = self.pile(source)[0]
        return card, self.move([card], to)

    def shuffle(self, seed: int, stream: str, *others: str, into: str = DRAW) -> "Deck":
        """Shuffle a pile, with other piles added to it.

        The result depends only on which cards are shuffled, so two players with one seed meet
        the same order however they came to it.
        """
        cards = sorted(card for name in {into, *others} for card in self.pile(name))
        return self.move(shuffled(cards, seed, stream), into)
