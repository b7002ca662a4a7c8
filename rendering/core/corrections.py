"""The screens and words for any game's tracked values."""

from collections.abc import Sequence

from games.core.tracked import Corrected, Fix, Numbers, OneOf, Tracked, find
from rendering.core.screen import Button, Field, Form, Menu, Open, Option, Row, Screen
from rendering.core.words import escape

CORRECT = Button("Correct…", Open("fix"))
_MOST_BUTTONS = 10


def status_table(values: Sequence[Tracked]) -> str:
    """Each value that is known, a line each."""
    known = (each for each in values if each.value is not None)
    return "\n".join(f"- {escape(each.label)}: **{escape(each.shown)}**" for each in known)


def corrected(event: Corrected) -> str:
    """A correction, or one of its effects, as a sentence."""
    change = f"{escape(event.label)}, from {escape(event.before)} to {escape(event.after)}."
    return f"That also changes: {change}" if event.effect else f"Corrected: {change}"


def panel(values: Sequence[Tracked], key: str) -> Screen | Form:
    """The list of values, or with a key, the buttons or the form that correct that one."""
    if not key:
        options = [Option(v.label, Open(f"fix.{v.key}"), f"Now: {v.shown}") for v in values]
        return Screen(["**The table wins.** What should change?", Menu("Correct…", options)])
    value = find(values, key)
    choices = value.range.suggestions(value.value)
    if isinstance(value.range, Numbers | OneOf) and len(choices) <= _MOST_BUTTONS:
        buttons = [Button(choice, value.read(choice)) for choice in choices]
        return Screen([f"**{escape(value.label)}**\nNow: {escape(value.shown)}", Row(buttons)])
    number = isinstance(value.range, Numbers)
    label = "The right number, or a change such as +2" if number else "What your table shows"
    hint = f"{value.label}. Now: {value.shown}"
    field = Field("value", label, "" if number else value.shown, hint, most=12 if number else 200)
    return Form("Correct a value", Fix, [field], given=(value.key,))
