"""The values that a player can correct, and the answers about cards that outlast a game."""

from collections.abc import Iterator, Mapping
from functools import partial
from typing import Any

from games.automa import limits
from games.automa.counters import fitted, triggers
from games.automa.definition import Counter
from games.automa.program import Program, program_of
from games.automa.state import AutomaState, Phase, Question
from games.automa.table import AutomaTable
from games.automa.values import read_cell
from games.core.tracked import YES_OR_NO, ListOf, Numbers, OneOf, Range, Tracked, TrackedValue
from games.core.typed import letters_of

CORRECTIONS = "Corrections"


def _choice(choices: tuple[str, ...]) -> Numbers:
    """A choice goes by its place, since its words might not fit in a button's id."""
    return Numbers(0, len(choices) - 1, choices)


def _counter(counter: Counter, value: Any) -> tuple[Range, TrackedValue]:
    """A counter's range, and its value as that range has it."""
    numbers, choices = Numbers(counter.min, counter.max), counter.choices
    if isinstance(counter.start, bool):
        return YES_OR_NO, int(value)
    if isinstance(counter.start, tuple):
        return ListOf(OneOf(choices) if choices else numbers, limits.ENTRIES), value
    return (_choice(choices), choices.index(value)) if choices else (numbers, value)


def _queue_triggers(table: AutomaTable) -> None:
    """Test what a corrected value may set off, once any open question has been dealt with."""
    agenda = table.state.agenda
    steps = next((n for n, task in enumerate(agenda) if isinstance(task, Phase)), len(agenda))
    table.set(agenda=(*agenda[:steps], *triggers(table), *(agenda[steps:] or (Phase("tidy"),))))


def _write_counter(key: str, table: AutomaTable, value: TrackedValue) -> None:
    counter = table.program.counters[key]
    meant = counter.choices[value] if counter.choices and isinstance(value, int) else value
    table.set(values=table.state.values | {key: fitted(counter, meant)})
    _queue_triggers(table)


def _write_points(table: AutomaTable, points: int) -> None:
    score = {label: n for label, n in table.state.score.items() if label != CORRECTIONS}
    difference = points - sum(score.values())
    table.set(score=score | ({CORRECTIONS: difference} if difference else {}))
    _queue_triggers(table)


def _write_fact(key: str, question: Question, table: AutomaTable, value: int) -> None:
    table.set(known=table.state.known | {key: question.shown(value)})


def counters_of(state: AutomaState) -> Iterator[Tracked]:
    """The automa's points and its counters. One that no formula reads changes nothing else."""
    program = program_of(state.pack)
    scores = program.scoring == "points"
    if scores or state.score:
        points, read = state.points, "points" in program.read_names
        numbers = Numbers(-limits.NUMBER, limits.NUMBER)
        yield Tracked("points", "Points", numbers, points, _write_points, read, scores=True)
    for key, counter in program.counters.items():
        label, write = program.counter_label(key), partial(_write_counter, key)
        read = key in program.read_names
        yield Tracked(key, label, *_counter(counter, state.values[key]), write, read, scores=read)


def tracked(state: AutomaState) -> Iterator[Tracked]:
    """The counters, the round, and what the player has said about the cards."""
    yield from counters_of(state)
    program = program_of(state.pack)
    if state.round and state.stage == "play":
        rounds = Numbers(1, state.rounds or limits.NUMBER)
        yield Tracked(
            "round", "Round", rounds, state.round, lambda t, n: t.set(round=n), True, True
        )
        passed = int(state.passed)
        label = "Its turns are over for this round"
        yield Tracked(
            "passed", label, YES_OR_NO, passed, lambda t, n: t.set(passed=bool(n)), True, True
        )
    for key in sorted(state.known, key=_split):
        card, field = _split(key)
        question, text = program.questions[field], state.known[key]
        choices, write = question.choices, partial(_write_fact, key, question)
        answers = _choice(choices) if choices else Numbers(question.low, question.high)
        label = f"{program.cards[card].own('name')}: {field.replace('_', ' ')}"
        value = choices.index(text) if choices else int(text)
        yield Tracked(f"fact-{key}", label, answers, value, write, reveals=True, scores=True)


def _is_answer(question: Question, text: object) -> bool:
    if question.choices or not isinstance(text, str):
        return text in question.choices
    return type(number := read_cell(text)) is int and number in question.answers


def _split(key: str) -> tuple[int, str]:
    card, _, field = key.partition("-")
    return int(card), field


def _remembered_key(program: Program, card: int, field: str) -> str:
    """The key among a person's facts, which every game of the same automa looks up."""
    number, name = (program.cards[card].own(key) for key in ("number", "name"))
    return f"automa/{letters_of(program.definition.name)}/{number}/{name}/{field}"


def _askable(program: Program) -> set[tuple[int, str]]:
    cards, fields = program.cards, program.questions
    return {(card.original, f) for card in cards for f in fields if f not in card.fields}


def usable(program: Program, known: Mapping[str, object]) -> dict[str, str]:
    """Those answers that fit the definition, which may have changed since they were given."""
    keys = ((f"{card}-{field}", field) for card, field in sorted(_askable(program)))
    fitting = [key for key, field in keys if _is_answer(program.questions[field], known.get(key))]
    return {key: str(known[key]) for key in fitting[: limits.FACTS]}


def remembered(state: AutomaState) -> dict[str, str]:
    """The answers about cards, to keep for later games."""
    program = program_of(state.pack)
    return {_remembered_key(program, *_split(key)): text for key, text in state.known.items()}


def recalled(program: Program, facts: Mapping[str, object]) -> dict[str, str]:
    """A person's earlier answers about these cards."""
    kept = {f"{c}-{f}": facts.get(_remembered_key(program, c, f)) for c, f in _askable(program)}
    return usable(program, kept)
