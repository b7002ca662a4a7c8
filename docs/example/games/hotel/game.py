"""Seven rounds of four turns. The automa draws a card for each of its two."""

from collections.abc import Iterator, Sequence
from typing import Annotated, Literal, get_args

from msgspec import Meta, convert

from games.core.contest import Contest
from games.core.deck import Deck
from games.core.errors import require
from games.core.game import Game, Problem, Result, Tagged, Value
from games.core.table import Table
from games.core.tracked import Corrected, Fix, Numbers, Tracked, correct
from games.core.typed import Offer, Phrase

Level = Literal["easy", "medium", "hard"]
TURNS = 28


class Card(Value, frozen=True):
    name: str
    steps: tuple[str, ...]  # "medium: " or "hard: " begins one that lower levels leave out


class Pack(Value, frozen=True):
    name: str
    cards: tuple[Card, ...]
    house: bool = False


class Options(Value, frozen=True):
    level: Annotated[Level, Meta(description="Default: easy")] = "easy"


class Done(Tagged, frozen=True):
    """The player took a turn."""


class Finish(Tagged, frozen=True):
    yours: Annotated[int, Meta(ge=0, le=999)]
    automas: Annotated[int, Meta(ge=0, le=999)]


class Instruction(Tagged, frozen=True):
    text: str


class View(Value, frozen=True):
    turn: int
    final: Finish | None


class State(View, frozen=True):
    level: Level
    pack: Pack
    deck: Deck


def _play_on(table: Table[State, Instruction]) -> None:
    """Until it is the player's turn."""
    levels = get_args(Level)
    while (state := table.state).turn < TURNS:
        before, place = divmod(state.turn, 4)
        if place == 0 and before in (3, 5):
            table.emit(Instruction(f"Score the emperor, and move both markers back {before}."))
        if (place in (0, 3)) == bool(before % 2):
            return
        number, deck = state.deck.draw()
        card, shown = state.pack.cards[number], ("", *levels[: levels.index(state.level) + 1])
        marked = (step.rpartition(": ") for step in card.steps)
        steps = ", ".join(step for level, _, step in marked if level in shown)
        table.emit(Instruction(f"The automa plays card {card.name}: {steps}."))
        table.set(deck=deck, turn=state.turn + 1)
    table.emit(Instruction("Score the emperor, move both markers back 7, and do final scoring."))


class Hotel(Game[Options, Pack, State, Done | Finish | Fix, Instruction | Corrected, View]):
    id, title, command, opponent = "hotel", "Grand Austria Hotel", "hotel start", "the automa"
    options_type, pack_type, state_type, move_type = Options, Pack, State, Done | Finish | Fix
    levels, contest = get_args(Level), Contest()

    def setup(self, options: Options, pack: Pack, seed: int) -> tuple[State, tuple]:
        deck = Deck.of(range(len(pack.cards)), seed, "deck")
        table = Table(State(0, None, options.level, pack, deck))
        _play_on(table)
        return table.done()

    def apply(self, state: State, move: Done | Finish | Fix, seat: int = 0) -> tuple[State, tuple]:
        table = Table(state)
        if isinstance(move, Fix):
            correct(table, self.tracked, move)
            return table.done()
        require(isinstance(move, Finish) == (state.turn == TURNS), "Scoring follows round 7.")
        table.emit(Instruction("You counted up." if state.turn == TURNS else "You took a turn."))
        if isinstance(move, Finish):
            table.set(final=move)
        else:
            table.set(turn=state.turn + 1)
            _play_on(table)
        return table.done()

    def view(self, state: State, viewer: int | None) -> View:
        return View(state.turn, state.final)

    def result(self, state: State) -> Result | None:
        end = state.final
        return end and Result((end.yours,), end.automas, (0,) * (end.yours > end.automas))

    def check_pack(self, pack: Pack) -> list[Problem]:
        return [Problem("cards", "A game needs 14 cards.")] * (len(pack.cards) < 14)

    def tracked(self, state: State) -> Iterator[Tracked]:
        def write(table: Table, number: int) -> None:
            table.set(level=self.levels[number - 1])

        now = self.levels.index(state.level) + 1
        yield Tracked("level", "The level", Numbers(1, 3, self.levels), now, write, scores=True)

    def offers(self, view: View, names: Sequence[str]) -> list[Offer | Phrase]:
        first = Offer("done", Done()) if view.turn < TURNS else Offer("score 0 0", Finish(0, 0))
        return [first, Phrase("score # #", Finish)]

    def at_level(self, level: str) -> Options:
        return convert({"level": level}, Options)


GAME = Hotel()
