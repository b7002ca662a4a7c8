"""The fewest taps that make a move, from the screens that its player has."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from heapq import heappop, heappush
from itertools import count

import msgspec

from games.core.errors import Refusal
from games.core.game import Tagged
from rendering.core.screen import Button, Form, Menu, Open, Option, Pick, Row, Screen

_MOST_TAPS = 10

Control = Button | Option | Pick | Form


@dataclass(frozen=True)
class Way:
    """The controls that are used, in order. None at all means a slash command.

    A button is one tap, and so is sending a form. A list takes one to open and one for each choice.
    """

    controls: tuple[Control, ...] = ()
    taps: int = 0
    typed_fields: int = 0

    def then(self, control: Control, taps: int, typed_fields: int = 0) -> "Way":
        """This way, one control further."""
        return Way((*self.controls, control), self.taps + taps, self.typed_fields + typed_fields)


COMMAND = Way((), 2, 1)  # pick the command, type the move, and send it


def _rest_are_defaults(move: Tagged, but: Sequence[str]) -> bool:
    """Whether the move's other fields are as they would be if nothing were given for them."""
    others = (field for field in msgspec.structs.fields(move) if field.name not in but)
    return all(getattr(move, field.name) == field.default for field in others)


def _by_form(way: Way, form: Form, move: Tagged) -> Way | None:
    values = msgspec.structs.astuple(move)
    if form.target is not type(move) or values[: len(form.given)] != tuple(form.given):
        return None
    if not _rest_are_defaults(
        move, [*move.__struct_fields__[: len(form.given)], *(f.name for f in form.fields)]
    ):
        return None
    defaults = {field.name: field.default for field in msgspec.structs.fields(move)}
    typed = sum(
        str(getattr(move, field.name)) != field.default
        and (field.required or getattr(move, field.name) != defaults[field.name])
        for field in form.fields
    )
    return way.then(form, 1, typed)


def _onward(way: Way, screen: Screen, move: Tagged) -> Iterator[tuple[Way, object]]:
    """Each control's action, with the way to it."""
    for block in screen.blocks:
        if isinstance(block, Row):
            yield from ((way.then(button, 1), button.action) for button in block.buttons)
        elif isinstance(block, Menu):
            yield from ((way.then(option, 2), option.action) for option in block.options)
        elif isinstance(block, Pick) and block.move is type(move):
            values, offered = msgspec.structs.astuple(move)[0], {c.value for c in block.choices}
            fits = block.fewest <= len(values) <= block.most and offered.issuperset(values)
            if fits and _rest_are_defaults(move, move.__struct_fields__[:1]):
                yield way.then(block, 1 + len(values)), move


def shortest(move: Tagged, screens: Sequence[Screen], panel: Callable[[str], Screen | Form]) -> Way:
    """Searches the screens, and the panels that open from them, for the least work."""
    order, opened = count(), set[str]()
    queue: list[tuple[int, int, Way, object]] = [(0, next(order), Way(), s) for s in screens]
    while queue:
        *_, way, found = heappop(queue)
        if found == move:
            return way
        if isinstance(found, Open) and found.panel not in opened and way.taps < _MOST_TAPS:
            opened.add(found.panel)
            with suppress(Refusal):
                found = panel(found.panel)
        onward = list(_onward(way, found, move)) if isinstance(found, Screen) else []
        if isinstance(found, Form) and (filled := _by_form(way, found, move)):
            onward = [(filled, move)]
        for further, action in onward:
            if action == move or isinstance(action, Open):
                # Typing a field is as much work as several taps.
                heappush(
                    queue, (further.taps + 3 * further.typed_fields, next(order), further, action)
                )
    return COMMAND
