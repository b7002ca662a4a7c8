"""A game of a definition, played straight on the rules."""

from bot import catalogue
from games.automa import events as ev
from games.automa.assembly import OwnAutoma
from games.automa.game import GAME
from games.automa.moves import Answer, EndRound, Press, TakeTurn
from games.automa.program import program_of
from games.automa.state import AutomaOptions


def checked(text, rows=()):
    own = OwnAutoma("", text, rows)
    assert own.problems() == []
    return own.definition


def preset(name, rows=()):
    """`rows` stand in for an owner's cards. They are house data, made up for the test."""
    return checked(catalogue.pack_files("automa")[name].read_text("utf-8"), rows)


class Play:
    """`news` has the events of the latest turn or other move, with those of its answers."""

    def __init__(self, definition, level=None, seed=1, *, may_fail=False, **options):
        pack = checked(definition) if isinstance(definition, str) else definition
        self.may_fail = may_fail
        level = None if level is None else str(level)
        self.state, events = GAME.setup(AutomaOptions(level, **options), pack, seed)
        self.news = list(events)

    def move(self, move):
        self.state, events = GAME.apply(self.state, move)
        self.news = [*(self.news if isinstance(move, Answer) else ()), *events]
        assert self.may_fail or not self.of(ev.Failed)
        cards = sorted(card for pile in self.state.deck.piles.values() for card in pile)
        assert cards == list(range(len(program_of(self.state.pack).cards)))
        return self

    def turn(self, *answers):
        return self.move(TakeTurn()).answer(*answers)

    def end_round(self):
        return self.move(EndRound())

    def press(self, label, *answers):
        (place,) = (n for n, text in self.view.buttons if text.startswith(label))
        return self.move(Press(place)).answer(*answers)

    def answer(self, *answers):
        for answer in answers:
            choices = self.state.question.choices
            fitting = (n for n, choice in enumerate(choices) if choice.startswith(str(answer)))
            self.move(Answer(next(fitting) if choices else answer))
        return self

    def of(self, kind):
        return [event for event in self.news if isinstance(event, kind)]

    def pile(self, name="deck"):
        cards = program_of(self.state.pack).cards
        return [cards[card].fields for card in self.state.deck.pile(name)]

    def __getitem__(self, name):
        return self.state.values[name]

    @property
    def view(self):
        return GAME.view(self.state, 0)

    @property
    def shown(self):
        return [event.face.name for event in self.of(ev.Shown)]

    @property
    def said(self):
        return [event.text for event in self.of(ev.Said)]

    @property
    def points(self):
        return sum(self.state.score.values())
