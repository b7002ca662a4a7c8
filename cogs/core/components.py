"""A message's components, as Discord's JSON.

discord.py's own items take longer to build than the move that they tell of, and the router needs
none of what they do.
"""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import Any

import discord
from discord import ComponentType

from bot.view import Component, View
from cogs.core.ids import Address, custom_id, move_id, padded
from rendering.core.screen import ASKING, Button, Menu, Pick, Row, Style
from rendering.core.words import clipped

ROW, BUTTON = ComponentType.action_row.value, ComponentType.button.value
LIST, TEXT = ComponentType.select.value, ComponentType.text_display.value
GALLERY, FILE = ComponentType.media_gallery.value, ComponentType.file.value
CONTAINER = ComponentType.container.value
MAX_BUTTONS, MAX_OPTIONS = 5, 25


def text(content: str) -> Component:
    """Markdown."""
    return {"type": TEXT, "content": content}


def picture(name: str, alt: str) -> Component:
    """An attachment, shown."""
    item = {"media": {"url": f"attachment://{name}"}, "description": alt}
    return {"type": GALLERY, "items": [item]}


def download(name: str) -> Component:
    """An attachment, offered."""
    return {"type": FILE, "file": {"url": f"attachment://{name}"}}


def container(components: list[Component], accent: int | None) -> Component:
    """The frame around a whole screen."""
    return {"type": CONTAINER, "components": components, "accent_color": accent}


def _option(label: str, value: str, note: str, chosen: bool = False) -> Component:
    option = {"label": clipped(label, 100), "value": value, "default": chosen}
    return option | {"description": clipped(note, 100)} if note else option


@lru_cache(maxsize=1024)  # most buttons are in message after message
def _looks(label: str, style: Style, emoji: str | None) -> Component:
    looks = {"type": BUTTON, "label": clipped(label, 80), "style": discord.ButtonStyle[style].value}
    return looks | {"emoji": {"name": emoji}} if emoji else looks


class Controls:
    """Makes the buttons and lists of one screen, each with an id of its own."""

    def __init__(self, address: Address | None) -> None:
        self._address = address
        self._repeats: dict[str, int] = {}

    def _unique(self, target: str) -> str:
        self._repeats[target] = self._repeats.get(target, -1) + 1
        return padded(target, self._repeats[target])

    def _button(self, button: Button) -> Component:
        target = self._unique(custom_id(button.action, self._address))
        return {**_looks(button.label, button.style, button.emoji), "custom_id": target}

    def _list(
        self, label: str, target: str, options: list[Component], fewest: int, most: int
    ) -> Component:
        return {
            "type": LIST,
            "custom_id": self._unique(target),
            "placeholder": clipped(label, 150),
            "options": options,
            "min_values": fewest,
            "max_values": min(most, len(options)),
            "required": fewest > 0,  # Discord refuses a required list that takes nothing
        }

    def _lines(self, block: Row | Menu | Pick) -> Iterator[list[Component]]:
        if isinstance(block, Row):
            for start in range(0, len(block.buttons), MAX_BUTTONS):
                yield [self._button(each) for each in block.buttons[start : start + MAX_BUTTONS]]
        elif isinstance(block, Menu):
            for start in range(0, len(block.options), MAX_OPTIONS):
                options = [
                    _option(
                        o.label, self._unique(custom_id(o.action, self._address)), o.description
                    )
                    for o in block.options[start : start + MAX_OPTIONS]
                ]
                label = block.placeholder + " (more)" * (start > 0)
                yield [self._list(label, "menu:", options, 1, 1)]
        elif block.choices:
            options = [
                _option(c.label, str(c.value), c.description, c.chosen) for c in block.choices
            ]
            target = move_id("pick", block.move, self._address)
            yield [self._list(block.placeholder, target, options, block.fewest, block.most)]

    def rows(self, block: Row | Menu | Pick) -> list[Component]:
        """As many as the block needs."""
        return [{"type": ROW, "components": line} for line in self._lines(block)]


def _galleries(components: Sequence[Any]) -> Iterator[discord.MediaGalleryComponent]:
    for each in components:
        if isinstance(each, discord.MediaGalleryComponent):
            yield each
        elif isinstance(each, discord.Container):
            yield from _galleries(each.children)


def pictures_in(message: discord.Message) -> dict[str, int]:
    """The ids of the attachments that it shows, by name. `message.attachments` leaves those out."""
    shown = (item.media for gallery in _galleries(message.components) for item in gallery.items)
    return {
        media.url.partition("?")[0].rpartition("/")[2]: media.attachment_id
        for media in shown
        if media.attachment_id
    }


def _retired(components: Sequence[Any]) -> Iterator[Component]:
    for each in components:
        if isinstance(each, discord.ActionRow):
            kept = [c.to_dict() for c in each.children if (c.custom_id or "").startswith("why:")]
            if kept:
                yield {"type": ROW, "components": kept}
        elif isinstance(each, discord.Container):
            accent = each.accent_colour
            yield container(list(_retired(each.children)), accent.value if accent else None)
        elif not (isinstance(each, discord.TextDisplay) and each.content.startswith(ASKING)):
            yield each.to_dict()


def without_controls(message: discord.Message) -> dict[str, Any]:
    """The edit that leaves a game's message with no question, and no control but Why?."""
    view = View(list(_retired(message.components)))
    return {"view": view, "allowed_mentions": discord.AllowedMentions.none()}
