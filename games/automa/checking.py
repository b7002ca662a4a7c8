"""Every mistake that can be found in a definition without playing it."""

import re
from collections.abc import Iterator, Sized
from itertools import islice

import msgspec

from games.automa import limits
from games.automa.counters import fitted
from games.automa.definition import MOMENTS, Definition, Flaw, Path
from games.automa.formula import RESERVED, Formula
from games.automa.program import FACTS, PILES, RESULTS, Program, level_called, program_of
from games.automa.steps import Step
from games.automa.values import Mistake, did_you_mean, key_of, quoted, same

_NEEDS_ROUNDS = 'Add a line such as rounds = 6, or rounds = "any".'
_CARDS_NUMBER = ("card", "card.number", "it.number")


def flaws_in(definition: Definition) -> list[Flaw]:
    """The first of them, since finding each one's cure takes time."""
    found = islice(_flaws(definition), limits.FLAWS)
    return list({flaw.problem: flaw for flaw in found}.values())


def _flaws(definition: Definition) -> Iterator[Flaw]:
    # Sizes come first, since reading an oversized definition would cost too much.
    if oversized := [*_sizes((), msgspec.to_builtins(definition)), *_counts(definition)]:
        yield from oversized
        return
    program = program_of(definition)
    yield from program.flaws
    for check in (_names, _settings, _counters, _cards):
        yield from check(program)
    for path, step in program.steps:
        yield from (Flaw(path, mistake, step.line) for mistake in _step(program, step))
    # A line that couldn't be read may be the one that sets a name, so names wait for those.
    called = {id(step.values[0]) for _, step in program.steps if step.verb == "do"}
    for path, line, formula in () if program.flaws else program.uses:
        if id(formula) not in called or formula.kind != "name":
            yield from (Flaw(path, mistake, line) for mistake in _formula(program, formula))


def _over(path: Path, what: str, most: int, unit: str) -> Flaw:
    cure = "Move some steps under [steps]." if path[-1:] and path[-1] in MOMENTS else "Cut it down."
    return Flaw(path, Mistake(f"{what} is over the limit of {most:,} {unit}".strip() + ".", cure))


def _sizes(path: Path, value: object) -> Iterator[Flaw]:
    if isinstance(value, str) and len(value) > limits.TEXT:
        yield _over(path, "This text", limits.TEXT, "characters")
    elif isinstance(value, int) and abs(value) > limits.NUMBER:
        yield _over(path, "This number", limits.NUMBER, "")
    elif isinstance(value, dict | tuple | list) and len(value) > limits.CARDS:
        yield _over(path, "This list", limits.CARDS, "items")
    elif isinstance(value, dict | tuple | list):
        for key, each in value.items() if isinstance(value, dict) else enumerate(value):
            most = limits.LINE if path == ("when",) else limits.NAME
            if isinstance(key, str) and len(key) > most:
                yield _over((*path, key), "This name", most, "characters")
            yield from _sizes((*path, key), each)


def _counts(definition: Definition) -> Iterator[Flaw]:
    encoded = msgspec.json.encode(definition)
    if len(encoded) > limits.DEFINITION:
        yield _over((), "The definition with its cards", limits.DEFINITION, "bytes")
    elif encoded.count(b"\\n") > limits.LINES:
        yield _over((), "The definition", limits.LINES, "lines of steps")
    elif encoded.count(b"{") > limits.BRACES:
        yield _over((), "The definition", limits.BRACES, "pairs of braces")
    for key in ("options", "fields", "piles", "rows", "counters", "buttons", "when"):
        entries: Sized = getattr(definition, key)
        if len(entries) > limits.ENTRIES:
            yield _over((key,), "This list", limits.ENTRIES, "entries")
    for key in ("name", "opponent", "about", "source", "leaves_out"):
        most = 2 * limits.NAME if key in ("name", "opponent") else limits.LINE
        if len(getattr(definition, key)) > most:
            yield _over((key,), "This text", most, "characters")


def _names(program: Program) -> Iterator[Flaw]:
    taken = dict.fromkeys((*RESERVED, *FACTS, *RESULTS, *PILES), "the bot")
    for section in ("piles", "rows", "counters", "tables", "options"):
        for name in getattr(program.definition, section):
            key, path = key_of(name), (section, name)
            if not re.fullmatch(rf"[^\W\d]\w{{0,{limits.NAME - 1}}}", key):
                yield Flaw(path, Mistake(f"{quoted(name)} isn't a name.", "Start with a letter."))
            elif key in taken:
                cure = "Remove it: the bot keeps that one." if key in (*PILES, "points") else ""
                what = f"The name {key} is already used by {taken[key]}."
                yield Flaw(path, Mistake(what, cure or "Choose another name."))
            taken[key] = section


def _settings(program: Program) -> Iterator[Flaw]:
    definition, levels = program.definition, [str(level) for level in program.levels]
    for key in ("name", "opponent"):
        if not getattr(definition, key).strip():
            yield Flaw((key,), Mistake("It is empty.", "Fill it in, or remove the line."))
    plain = all(
        type(each) in (int, str) and len(str(each)) <= limits.NAME for each in program.levels
    )
    if len(levels) > limits.LEVELS or len(set(map(key_of, levels))) < len(levels) or not plain:
        what = f"There can be up to {limits.LEVELS} levels, each with a short name of its own."
        yield Flaw(("levels",), Mistake(what, 'Write ["easy", "hard"], or "1-5".'))
    elif level_called(definition, None) is None:
        cure = did_you_mean(str(definition.default_level), levels, "Use one of levels.")
        yield Flaw(("default_level",), Mistake("There is no such level.", cure))
    if definition.rounds is None:
        for key in ("turns", "round_start", "round_end"):
            if getattr(definition, key):
                yield Flaw((key,), Mistake("This game has no rounds.", _NEEDS_ROUNDS))
    for key in ("rounds", "turns"):
        if isinstance(count := getattr(definition, key), int) and count < 1:
            yield Flaw((key,), Mistake("It must be 1 or more.", "Or remove the line."))
    for label in definition.buttons:
        if not label.strip():
            yield Flaw(("buttons", label), Mistake("A button needs words.", "Give it a label."))


def _counters(program: Program) -> Iterator[Flaw]:
    for name, counter in zip(program.definition.counters, program.counters.values(), strict=False):
        try:
            fits = fitted(counter, counter.first) == counter.first
        except Mistake:
            fits = False
        short = all(0 < len(text.strip()) <= limits.NAME for text in counter.choices)
        if (
            not fits
            or counter.min > counter.max
            or (counter.choices and type(counter.start) is bool)
        ):
            cure = f"It runs from {counter.min} to {counter.max}. Give it a min, a max or choices."
            yield Flaw(
                ("counters", name), Mistake("Its start isn't a value that it can have.", cure)
            )
        elif not short or len(counter.choices) > limits.ENTRIES or len(counter.label) > limits.NAME:
            what = f"Its label and its choices, up to {limits.ENTRIES}, must be short."
            yield Flaw(("counters", name), Mistake(what, f"Use 1 to {limits.NAME} characters."))


def _pile(program: Program, name: str) -> Iterator[Mistake]:
    if name not in program.piles:
        cure = did_you_mean(name, program.piles, f'Add it at the top: piles = ["{name}"]')
        yield Mistake(f"There is no pile called {quoted(name)}.", cure)


def _cards(program: Program) -> Iterator[Flaw]:
    if "draw" in program.verbs and not program.cards and not program.flaws:
        cure = "Add a line such as cards = 16, or import their photographs or a spreadsheet."
        yield Flaw(("cards",), Mistake("It draws cards, but has none.", cure))
    for entry, card in {card.entry: card for card in program.cards}.items():
        for mistake in _pile(program, key_of(card.own("pile")) or PILES[0]):
            yield Flaw(("cards", entry, "pile"), mistake)
        for key in ("picture", "back_picture"):
            if not re.fullmatch("([0-9a-f]{64})?", card.own(key)):
                cure = "Import the photographs by themselves, or name them in a spreadsheet."
                yield Flaw(("cards", entry, key), Mistake("The bot has no such picture.", cure))


def _step(program: Program, step: Step) -> Iterator[Mistake]:
    for pile in step.piles:
        yield from _pile(program, pile)
    name, counters = step.name, program.counters
    if name in (*RESERVED, *FACTS, *program.piles, *program.tables) and name != "passed":
        cures = {"points": "Use score.", "round": "Use end round."}
        cure = "Use move." if name in program.piles else cures.get(name, "Choose another name.")
        yield Mistake(f"A step can't change {name}.", cure)
    elif step.verb in ("add", "take") and name not in program.names and not program.flaws:
        cure = did_you_mean(name, counters, f"Add it under [counters]: {name} = 0")
        if name in ("score", "vp"):
            cure = "To give it points, write it like this: score 2"
        yield Mistake(f"There is no counter called {quoted(name)}.", cure)
    elif step.verb == "set" and name not in (*counters, *program.read_names, *RESULTS, "passed"):
        cure = did_you_mean(name, counters, f"To show it, add it under [counters]: {name} = 0")
        yield from [Mistake(f"Nothing ever reads {quoted(name)}.", cure)] * (not program.flaws)
    target = step.values[0] if step.verb == "do" and step.values[0].kind == "name" else None
    if target and not program.called(target) and target.name not in program.names:
        cure = did_you_mean(target.name, program.definition.steps, "Add them under [steps].")
        yield Mistake(f"There are no steps called {quoted(target.text)}.", cure)
    if program.definition.rounds is None and (step.verb == "pass" or step.manner == "round"):
        yield Mistake("This game has no rounds.", _NEEDS_ROUNDS)


def _formula(program: Program, formula: Formula, test: Formula | None = None) -> Iterator[Mistake]:
    """`test` is the condition of the `where` that the formula is in."""
    name, fields = formula.name, program.field_names
    if formula.kind == "name" and name not in program.names:
        if name not in program.words and not (test and name in fields):
            cure = did_you_mean(
                name, {*program.names, *program.words, *(fields if test else ())}, ""
            )
            cure = f"Write card.{name} for the card's field." if name in fields else cure
            other = "Set it first, add it under [counters], or put quotes round it if it is text."
            yield Mistake(f"Nothing is called {quoted(formula.text)}.", cure or other)
    elif formula.kind == "name" and test and name in fields:
        if not any(each.kind == "field" and each.name == name for each in test.walk()):
            what = f"{quoted(name)} is a field of the cards, and also something else."
            yield Mistake(what, f"Write it.{name} for the card's own.")
    elif formula.kind == "name" and name == "round" and program.definition.rounds is None:
        yield Mistake("This game has no rounds.", _NEEDS_ROUNDS)
    elif formula.kind == "field" and name not in fields and name not in program.headings:
        cure = did_you_mean(name, fields, "Give it to the cards, or add it under [fields].")
        yield Mistake(f"No card has a field called {quoted(name)}.", cure)
    elif formula.kind == "or" and formula.parts[0].kind == "=":
        word = formula.parts[1]
        if word.kind == "value" or (
            word.kind == "name" and word.name not in (*program.names, *fields)
        ):
            left, right = (part.text for part in formula.parts[0].parts)
            cure = f"Write {left} in ({right}, {word.text})."
            yield Mistake(
                f"The part after or doesn't compare {quoted(word.text)} with anything.", cure
            )
    elif formula.kind in ("=", "!=", "in", "not in") and formula.parts[0].text.lower() == "level":
        yield from () if test and "level" in fields else _levels(program, formula.parts[1])
    elif formula.kind in ("=", "in") and formula.parts[0].text.lower() in _CARDS_NUMBER:
        yield from _card_numbers(program, formula.parts[1])
    for place, part in enumerate(formula.parts):
        yield from _formula(program, part, part if (formula.kind, place) == ("where", 1) else test)


def _card_numbers(program: Program, compared: Formula) -> Iterator[Mistake]:
    numbers = {card.fields["number"] for card in program.cards}
    for each in compared.parts if compared.kind == "list" else (compared,):
        if numbers and type(each.value) is int and each.value not in numbers:
            cure = "Correct it, or give the cards their numbers under cards."
            yield Mistake(f"No card has the number {each.value}.", cure)


def _levels(program: Program, compared: Formula) -> Iterator[Mistake]:
    for each in compared.parts if compared.kind == "list" else (compared,):
        if each.kind == "value" and not any(same(each.value, n) for n in program.levels):
            cure = did_you_mean(each.text, map(str, program.levels), "Add it to levels.")
            yield Mistake(f"There is no level {quoted(each.value)}.", cure)
