"""Giving values to counters and other names."""

from games.automa import limits
from games.automa.definition import Counter
from games.automa.events import Changed
from games.automa.state import Run, Task
from games.automa.steps import Step
from games.automa.table import AutomaTable, written
from games.automa.values import Datum, Item, Mistake, Stored, item, items, kind_of, number, same


def triggers(table: AutomaTable) -> list[Task]:
    """Tests of the conditions under [when] that haven't come true yet."""
    scripts = (f"when {n}" for n in range(len(table.state.pack.when)))
    return [Run(script) for script in scripts if script not in table.state.fired]


def _within(counter: Counter, value: Datum) -> Item:
    if not counter.choices:
        return max(counter.min, min(number(value), counter.max))
    for choice in counter.choices:
        if same(choice, value):
            return choice
    cure = f"Use one of: {', '.join(counter.choices)}."
    raise Mistake(f"{kind_of(value)} isn't one of the counter's choices.", cure)


def fitted(counter: Counter, value: Datum) -> Stored:
    """The value as a counter holds it. A number stops at the counter's ends."""
    if isinstance(counter.start, bool):
        return bool(value)
    if isinstance(counter.start, tuple):
        return tuple(_within(counter, each) for each in items(value)[: limits.ENTRIES])
    return _within(counter, value)


def put(table: AutomaTable, name: str, value: Datum, reason: str = "") -> list[Task]:
    """Give a name a value, and return the tests of what that may set off."""
    program, values = table.program, table.state.values
    table.spend(len(values) // 10 + len(items(value)))
    if name == "passed":
        table.set(passed=bool(value))
    elif counter := program.counters.get(name):
        after = fitted(counter, value)
        excess = number(value) - after if type(after) is int else 0
        table.set(values=values | {name: after, "excess": abs(excess)})
        if after != values[name] and table.state.stage != "setup":
            was, now = (written(program, each) or "none" for each in (values[name], after))
            table.emit(Changed(program.counter_label(name), was, now, reason))
        return triggers(table)
    elif isinstance(value, tuple):
        table.set(values=values | {name: tuple(map(item, value))})
    else:
        table.set(values=values | {name: item(value)})
    return []


def change(table: AutomaTable, step: Step, value: Datum) -> list[Task]:
    """Do a `set`, an `add` or a `take`. A list gains or loses items, and a number its amount."""
    now = table.state.values.get(step.name)
    if step.verb != "set" and isinstance(now, tuple):
        table.spend(len(now) * len(items(value)) // 2)
        rest = tuple(each for each in now if not any(same(each, v) for v in items(value)))
        value = (*now, *items(value))[: limits.CARDS] if step.verb == "add" else rest
    elif step.verb != "set":
        value = number(number(now) + number(value) * (1 if step.verb == "add" else -1))
    return put(table, step.name, value, step.reason)
