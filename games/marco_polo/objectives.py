"""Objective cards, which score for both sides in the same way."""

import re
from collections.abc import Collection, Sequence
from itertools import combinations

from games.core.chance import shuffled
from games.core.errors import IllegalMove, require
from games.core.game import Value
from games.marco_polo.board import places_in

PLACES_BONUS = (0, 1, 3, 6, 10)


def title_of(name: str) -> str:
    """An objective as players read it, from its name as moves store it."""
    return name.replace("/", "–")


class Objective(Value, frozen=True):
    city: str
    town: str
    vp: int

    @property
    def name(self) -> str:
        return f"{self.city}/{self.town}"

    @property
    def title(self) -> str:
        return title_of(self.name)

    def met_by(self, posts: Collection[str]) -> bool:
        return self.city in posts and self.town in posts


OBJECTIVES = (
    Objective("Moscow", "Xian", 4),
    Objective("Moscow", "Ormuz", 5),
    Objective("Moscow", "Kashgar", 7),
    Objective("Karakorum", "Xian", 4),
    Objective("Karakorum", "Kochi", 5),
    Objective("Karakorum", "Adana", 7),
    Objective("Lan-Zhou", "Kochi", 4),
    Objective("Lan-Zhou", "Adana", 5),
    Objective("Lan-Zhou", "Ormuz", 6),
    Objective("Samarcanda", "Xian", 4),
    Objective("Samarcanda", "Adana", 5),
    Objective("Samarcanda", "Kochi", 7),
    Objective("Alexandria", "Anxi", 4),
    Objective("Alexandria", "Kashgar", 5),
    Objective("Sumatra", "Ormuz", 6),
    Objective("Sumatra", "Anxi", 8),
    Objective("Karachi", "Kashgar", 5),
    Objective("Karachi", "Anxi", 7),
)


def read(text: str) -> str:
    """The name of the card that somebody typed, in either order and with or without its VP."""
    places = {*places_in(re.sub(r"(?i)\d|\bvp\b", " ", text))}
    for card in OBJECTIVES:
        if places == {card.city, card.town}:
            return card.name
    raise IllegalMove(f"No objective card is “{text}”. Name one like Moscow–Xian.")


def named(names: Sequence[str], count: int) -> tuple[Objective, ...]:
    cards = {card.name: card for card in OBJECTIVES}
    found = tuple(dict.fromkeys(cards[name] for name in names if name in cards))
    require(len(found) == len(names) == count, f"Name {count} different objective cards.")
    return found


def places_reached(pair: Sequence[Objective], posts: Collection[str]) -> int:
    return len({place for card in pair for place in (card.city, card.town) if place in posts})


def pair_score(pair: Sequence[Objective], posts: Collection[str]) -> int:
    cards = sum(card.vp for card in pair if card.met_by(posts))
    return cards + PLACES_BONUS[places_reached(pair, posts)]


def best_pair(cards: Sequence[Objective], posts: Collection[str]) -> tuple[Objective, ...]:
    return max(combinations(cards, 2), key=lambda pair: pair_score(pair, posts))


def draw_for_automa(seed: int, held: Collection[Objective]) -> tuple[Objective, ...]:
    return tuple(card for card in shuffled(OBJECTIVES, seed, "objectives") if card not in held)[:4]
