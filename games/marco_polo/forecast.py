"""What the automa's next card may do, from public facts: the pack, and the cards seen so far."""

from collections import Counter

from games.core.deck import DISCARDS
from games.core.game import Value
from games.marco_polo.board import PLACES
from games.marco_polo.dice import space_of
from games.marco_polo.pack import Card
from games.marco_polo.state import Public, Space, State
from games.marco_polo.travel import possible_tiles
from games.marco_polo.turn import choose


class Forecast(Value, frozen=True):
    """Counts out of `cards`, if the table stays as it is. The likeliest come first."""

    cards: int
    spaces: tuple[tuple[Space | None, int], ...]  # None: compensation
    places: tuple[tuple[str, int], ...]  # where it would place a new post


def _reach(state: Public, steps: int) -> list[str]:
    """A step tile that the bot hasn't been told of may take it one further."""
    new: list[str] = []
    for space in state.route.path[state.position + 1 :]:
        if not steps:
            break
        steps -= 1
        if space in PLACES and space not in (*state.posts, *new):
            new.append(space)
            steps += possible_tiles(state, space) == ("step",)
    return new


def unseen_cards(state: State) -> tuple[Card, ...]:
    """In the pack's order, and never read from the deck, so that no tie can hint at the next."""
    cards, seen = state.pack.cards, state.deck.pile(DISCARDS)
    return tuple([card for n, card in enumerate(cards) if n not in seen]) or cards


def forecast(state: Public, unseen: tuple[Card, ...]) -> Forecast | None:
    """None if it is turned off, or the automa won't draw next."""
    if not unseen or state.phase != "play" or state.agenda or state.dice + state.black == 0:
        return None
    spaces: Counter[Space | None] = Counter()
    places: Counter[str] = Counter()
    for action, count in Counter(choose(state, card)[1] for card in unseen).items():
        spaces[space_of(action) if action else None] += count
        if action and space_of(action) == "travel":
            places.update(dict.fromkeys(_reach(state, state.level.steps(action)), count))
    return Forecast(len(unseen), tuple(spaces.most_common()), tuple(places.most_common()))
