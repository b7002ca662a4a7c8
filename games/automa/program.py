"""A definition made ready to run: its cards dealt out, and its steps and formulas read."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import replace
from functools import cached_property, lru_cache

from msgspec import json

from games.automa import limits
from games.automa.cards import OWN_FIELDS, Card, cards_of
from games.automa.definition import (
    ANY_NUMBER,
    MOMENTS,
    UNTIL_IT_PASSES,
    Counter,
    Definition,
    ExtraButton,
    Flaw,
    Path,
    Scoring,
)
from games.automa.formula import Formula, Template, read_formula, read_template
from games.automa.state import Question
from games.automa.steps import Step, answers_in, read_question, read_steps
from games.automa.values import Datum, Mistake, items, key_of, label_of, read_cell, span
from games.core.typed import letters_of

DECK, DRAWN, DISCARDS, BOX = PILES = ("deck", "drawn", "discards", "box")
# Names that the bot keeps up to date, and names that verbs set.
FACTS = ("level", "round", "turn", "turn_in_round", "reshuffles", "points", "passed", "cards", "it")
RESULTS = ("card", "answer", "roll", "excess")


def levels_of(definition: Definition) -> tuple[str, ...]:
    """The levels' names, from the easiest."""
    levels = definition.levels
    if isinstance(levels, str):
        numbers = span(levels)
        levels = tuple(numbers[: limits.LEVELS + 1] if numbers else levels.split(","))
    return tuple(str(level).strip() for level in levels)


def level_called(definition: Definition, text: str | int | None) -> str | None:
    """The level that somebody means, or the default for None. "" where there are no levels."""
    levels = levels_of(definition)
    if text is None and (text := definition.default_level) is None:
        return levels[0] if levels else ""
    spellings = (letters_of(str(text)), letters_of(str(text)).removeprefix("level"))
    return next((level for level in levels or ("",) if letters_of(level) in spellings), None)


def _datum(value: object) -> Datum:
    if isinstance(value, dict):
        return {key: _datum(each) for key, each in value.items()}
    if isinstance(value, tuple):
        return tuple(map(_datum, value))
    assert isinstance(value, int | str)
    return read_cell(value)


def _fixed_question(text: str) -> Question:
    """One whose answers are written out, so that an answer stays good from game to game."""
    question, _, answers = (part.strip() for part in text.rpartition("?"))
    listed = answers_in(question, answers)
    words = tuple(filter(None, (word.strip(' "“”()')[:80] for word in listed)))
    numbers = span(answers)
    ends = [numbers[0], numbers[-1]] if numbers else [*map(read_cell, answers.split(" to "))]
    if question and not answers:
        return Question(f"{question[: limits.LINE]}?", ("yes", "no"))
    if question and 1 < len(words) <= limits.ENTRIES:
        return Question(f"{question[: limits.LINE]}?", words)
    match ends:
        case [int(low), int(high)] if question and low < high:
            return Question(f"{question[: limits.LINE]}?", low=int(low), high=int(high))
    raise Mistake(
        "This needs a question, and after its question mark the answers.",
        "Write “Is it red?”, “How many? 0 to 9” or “Which colour? red, blue”.",
    )


class Program:
    """All that could be read of a definition. `flaws` has what couldn't."""

    def __init__(self, definition: Definition) -> None:
        self.definition = definition
        self.flaws: list[Flaw] = []
        self.scripts: dict[str, tuple[Step, ...]] = {}  # by a key that the agenda stores
        self.paths: dict[str, Path] = {}  # where each script is written
        self.formulas: dict[Path, Formula] = {}  # those outside any step
        self.texts: dict[int, tuple[Template, ...]] = {}  # the lines of each entry's `text`
        self.questions: dict[str, Question] = {}  # by field, for a card that lacks it
        self.cards: tuple[Card, ...] = ()

        self.levels = tuple(map(read_cell, levels_of(definition)))
        self.rows = tuple(map(key_of, definition.rows))
        self.piles = (*PILES, *map(key_of, definition.piles), *self.rows)
        self.tables = {key_of(key): _datum(table) for key, table in definition.tables.items()}
        self.counters = {
            key_of(key): each if isinstance(each, Counter) else Counter(each)
            for key, each in definition.counters.items()
        }
        self.buttons = {
            label: each if isinstance(each, ExtraButton) else ExtraButton(each)
            for label, each in definition.buttons.items()
        }
        self._read_cards()
        self._read_questions()
        self._read_scripts()

    @contextmanager
    def noting(self, path: Path) -> Iterator[None]:
        """Keep a Mistake as a flaw, and go on."""
        try:
            yield
        except Mistake as mistake:
            self.flaws.append(Flaw(path, mistake))

    def _script(self, key: str, path: Path, text: str) -> None:
        steps, mistakes = read_steps(text)
        self.scripts[key], self.paths[key] = steps, path
        self.flaws += (Flaw(path, mistake, line) for line, mistake in mistakes)

    def _read_cards(self) -> None:
        with self.noting(("cards",)):
            self.cards = cards_of(self.definition)
        for entry, card in {card.entry: card for card in self.cards}.items():
            if steps := card.own("steps"):
                self._script(f"card {entry}", ("cards", entry, "steps"), steps)
            with self.noting(("cards", entry, "text")):
                lines = filter(None, map(str.strip, card.own("text").split("\n")))
                self.texts[entry] = tuple(map(read_template, lines))

    def _read_questions(self) -> None:
        for key, text in self.definition.fields.items():
            with self.noting(("fields", key)):
                if text.strip():
                    self.questions[key_of(key)] = _fixed_question(text)
        for key, text in self.definition.options.items():
            with self.noting(("options", key)):
                step = replace(read_question(text), name=key_of(key), manner="option")
                self.scripts[f"option {step.name}"] = (step,)
                self.paths[f"option {step.name}"] = ("options", key)

    def _read_scripts(self) -> None:
        definition = self.definition
        for moment in MOMENTS:
            self._script(moment, (moment,), getattr(definition, moment))
        for name, text in definition.steps.items():
            self._script(f"do {key_of(name)}", ("steps", name), text)
        for number, (label, button) in enumerate(self.buttons.items()):
            self._script(f"button {number}", ("buttons", label, "steps"), button.steps)
            with self.noting(path := ("buttons", label, "when")):
                if button.when:
                    self.formulas[path] = read_formula(button.when)
        for number, (condition, text) in enumerate(definition.when.items()):
            self._script(key := f"when {number}", ("when", condition), text)
            with self.noting(("when", condition)):
                test = Step("when", values=(read_formula(condition),), body=self.scripts[key])
                self.scripts[key] = (test,)
        for key, count in (("rounds", definition.rounds), ("turns", definition.turns)):
            with self.noting((key,)):
                if count not in (None, ANY_NUMBER, UNTIL_IT_PASSES):
                    self.formulas[key,] = read_formula(str(count))

    def step(self, script: str, place: tuple[int, ...]) -> Step | None:
        """The step at a place in a script. None past the end of its block."""
        block = self.scripts.get(script, ())
        for index in place[:-1]:
            block = block[index].body
        return block[place[-1]] if place[-1] < len(block) else None

    def counter_label(self, key: str) -> str:
        """What players call a counter."""
        return self.counters[key].label or label_of(key)

    @cached_property
    def steps(self) -> list[tuple[Path, Step]]:
        """Every step, with where its script is written."""
        scripts = self.scripts.items()
        return [(self.paths[k], each) for k, steps in scripts for s in steps for each in s.walk()]

    @cached_property
    def verbs(self) -> frozenset[str]:
        """The verbs that some step has."""
        return frozenset(step.verb for _, step in self.steps)

    @cached_property
    def endings(self) -> list[tuple[Path, Step]]:
        """The steps that end the game."""
        ends = ((path, step) for path, step in self.steps if step.verb == "end")
        return [(path, step) for path, step in ends if step.manner not in ("turn", "round")]

    @cached_property
    def uses(self) -> list[tuple[Path, int, Formula]]:
        """Every whole formula, with its path and its line."""
        found = [(path, 0, formula) for path, formula in self.formulas.items()]
        for path, step in self.steps:
            parts = (*step.values, *step.text)
            found += ((path, step.line, each) for each in parts if isinstance(each, Formula))
        for entry, lines in self.texts.items():
            formulas = (each for line in lines for each in line if isinstance(each, Formula))
            found += ((("cards", entry, "text"), 0, each) for each in formulas)
        return found

    @cached_property
    def variables(self) -> frozenset[str]:
        """The names that steps give values to, other than counters."""
        given = {step.name for _, step in self.steps if step.verb not in ("add", "take")}
        return frozenset((given | {*RESULTS}) - {"", *self.counters, *FACTS})

    @cached_property
    def names(self) -> frozenset[str]:
        """Every name that stands for a value."""
        return self.variables | {*FACTS, *self.piles, *self.counters, *self.tables}

    @cached_property
    def read_names(self) -> frozenset[str]:
        """The names that some formula reads."""
        return frozenset(f.name for *_, use in self.uses for f in use.walk() if f.kind == "name")

    @cached_property
    def field_names(self) -> frozenset[str]:
        """The fields that a card may have."""
        given = (key for card in self.cards for key in card.fields)
        return frozenset((*OWN_FIELDS, *given, *map(key_of, self.definition.fields)))

    @cached_property
    def headings(self) -> frozenset[str]:
        """The names of the tables' rows and of their columns, which read like fields."""
        tables = [each for each in self.tables.values() if isinstance(each, Mapping)]
        tables += [row for table in tables for row in table.values() if isinstance(row, Mapping)]
        return frozenset(key_of(heading) for table in tables for heading in table)

    @cached_property
    def said_fields(self) -> frozenset[str]:
        """The fields that a `say` tells when they apply, so that the card doesn't list them."""
        texts = (f for _, s in self.steps if s.verb in ("say", "answer") for f in s.text)
        formulas = (each for text in texts if isinstance(text, Formula) for each in text.walk())
        return frozenset(each.name for each in formulas if each.kind == "field")

    @cached_property
    def words(self) -> Mapping[str, str]:
        """Texts that a formula may write without quotes: levels, answers and cards' values."""
        found: list[Datum] = [*self.levels]
        found += (word for counter in self.counters.values() for word in counter.choices)
        found += (word for question in self.questions.values() for word in question.choices)
        for _, step in self.steps:
            if step.verb in ("ask", "set", "roll"):
                found += (each.value for value in step.values for each in value.walk())
        for card in self.cards:
            found += (each for value in card.fields.values() for each in items(value))
        for table in self.tables.values():
            found += (*table, *table.values()) if isinstance(table, Mapping) else items(table)
        short = {each for each in found if isinstance(each, str) and len(each) <= limits.NAME}
        return {key_of(text): text for text in sorted(short)}

    @cached_property
    def scoring(self) -> Scoring:
        """Whose scores the end of a game asks for."""
        return self.definition.result or ("points" if "score" in self.verbs else "both scores")

    def called(self, formula: Formula) -> str | None:
        """The script that `do NAME` means, if the formula is one's name."""
        keys = (f"do {formula.name}", formula.name) if formula.kind == "name" else ()
        return next((key for key in keys if key in self.scripts), None)


@lru_cache(maxsize=32)
def _program(encoded: bytes) -> Program:
    return Program(json.decode(encoded, type=Definition))


def program_of(definition: Definition) -> Program:
    """Cached by content, since every move decodes its definition afresh from the snapshot."""
    return _program(json.encode(definition))
