"""A move being worked out: what names stand for, how values read, and the work that is left."""

from collections.abc import Mapping

from msgspec.structs import replace

from games.automa import limits
from games.automa.evaluator import Evaluator
from games.automa.events import Decided, Event, Moved
from games.automa.formula import Formula, Template
from games.automa.program import Program, program_of
from games.automa.state import AutomaState, Question
from games.automa.steps import Step
from games.automa.values import CardRef, Datum, Item, Mistake, item, items, number, read_cell
from games.core.table import Ask, Table

YES_OR_NO = (True, False)


class Overrun(Mistake):
    """The move, or the whole game, has done all the work that it may."""


def written(program: Program, value: Datum) -> str:
    """A value as a player reads it. Nothing reads as no text at all."""
    if isinstance(value, tuple):
        parts = (written(program, each)[: 2 * limits.NAME] for each in value)
        return ", ".join(filter(None, parts))
    if isinstance(value, CardRef):
        return program.cards[value.index].own("name")
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, Mapping):
        raise Mistake("A whole table can't be shown.", "Pick a row of it: prices[level].")
    return "" if value is None else str(value)


class AutomaTable(Table[AutomaState, Event], Evaluator):
    """The state so far, with the definition's formulas worked out against it."""

    def __init__(self, state: AutomaState) -> None:
        self.program = program_of(state.pack)
        Table.__init__(self, state)
        Evaluator.__init__(self, self.program.levels, self.program.tables)
        self.reply: int | None = None  # the answer that the agenda's first step is waiting for
        self.work = 0
        self.halted = False  # the work ran out, so no more steps are done in this move

    def emit(self, event: Event) -> None:
        """A long loop's tests and moves are more than Why? can use, so only the first are kept."""
        if len(self.events) < limits.EVENTS // 2 or not isinstance(event, Decided | Moved):
            super().emit(event)

    def spend(self, work: int) -> None:
        self.work += work
        if self.work > limits.MOVE_WORK or len(self.events) > limits.EVENTS:
            raise Overrun(
                "These steps go on for too long.",
                "Look for a repeat that never ends, or steps that do themselves again.",
            )
        if self.state.work + self.work > limits.GAME_WORK:
            raise Overrun("This game has done all the steps that one game may.", "End the game.")

    def named(self, name: str, it: CardRef | None) -> Datum:
        state, program = self.state, self.program
        match name:
            case "it":
                return it
            case "level":
                return read_cell(state.level)
            case "points" | "round" | "turn" | "turn_in_round" | "reshuffles" | "passed":
                return getattr(state, name)  # type: ignore[no-any-return]
        if name == "cards" or name in program.piles:
            pile = range(len(program.cards)) if name == "cards" else state.deck.pile(name)
            self.spend(len(pile) // 4)
            return tuple(map(CardRef, pile))
        if name in program.names:
            return program.tables.get(name, state.values.get(name))
        if it is not None and name in program.field_names:
            return self.field(it, name)
        return program.words.get(name)

    def field(self, card: CardRef, name: str) -> Datum:
        """A field that the card lacks is asked for, if the definition has a question for it."""
        printed = self.program.cards[card.index]
        if name in printed.fields or name not in self.program.questions:
            return printed.fields.get(name)
        if (key := f"{printed.original}-{name}") in self.state.known:
            return read_cell(self.state.known[key])
        if len(self.state.known) >= limits.FACTS:
            raise Mistake("Too much has been asked about the cards.", "Give them their fields.")
        asked = self.program.questions[name]
        raise Ask(replace(asked, text=f"{printed.own('name')}: {asked.text}", fact=key))

    def text(self, template: Template) -> str:
        """A text with its formulas filled in."""
        self.spend(len(template))
        parts = (
            p if isinstance(p, str) else written(self.program, self.value(p)) for p in template
        )
        return " ".join("".join(part[: limits.LINE] for part in parts).split())[: limits.LINE]

    def question(self, step: Step) -> tuple[Question, tuple[Item, ...]]:
        """What an `ask` asks, and the value of each of its choices."""
        text = self.text(step.text)
        if step.values and step.values[0].kind == "to":
            low, high = (number(self.value(part)) for part in step.values[0].parts)
            return Question(text, low=low, high=high), ()
        values = tuple(map(item, items(self.value(step.values[0])))) if step.values else YES_OR_NO
        if len(values) > limits.ENTRIES:
            raise Mistake(f"A question has at most {limits.ENTRIES} choices.", "Ask two questions.")
        choices = tuple(written(self.program, value)[:80] or "none" for value in values)
        return Question(text, choices, high=-1), values

    def holds(self, formula: Formula) -> bool:
        """For what the view offers. A condition that can't be worked out counts as true."""
        try:
            return bool(self.value(formula))
        except (Ask, Mistake):
            return True
