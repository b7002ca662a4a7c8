"""Screens as Discord's components, within its limits."""

import asyncio
import logging
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field, replace
from hashlib import blake2b
from io import BytesIO
from typing import Any, TypeVar

import discord
from cachetools import LRUCache
from discord import ui
from msgspec import msgpack

from cogs.core.ids import Address, custom_id, move_id, padded
from rendering.core.scene import Scene, render
from rendering.core.screen import Block, File, Menu, Photo, Pick, Row, Screen
from rendering.core.words import clipped, small

log = logging.getLogger(__name__)
T = TypeVar("T")

MAX_TEXT, MAX_COMPONENTS, MAX_FILES, MAX_OPTIONS = 4000, 40, 10, 25
# Without a blank line after it, strict Markdown reads the next line as part of the item.
_LAST_ITEM = re.compile(r"^(?:- |\d+\. ).*\n(?=-# |[^-\d#\s])", re.MULTILINE)
TOO_LONG = (
    "That is too long for the messages that Discord allows here, so the text is in this file."
)
NO_PICTURE = small("A picture is missing here. The text has all that you need.")

# Drawing mostly holds the GIL, so more threads would only slow the event loop.
_RENDER_THREADS = ThreadPoolExecutor(2, "render")
# An edit of the live message mostly shows the same pictures again. The size is in bytes.
DRAWN: LRUCache[tuple[type, bytes], bytes] = LRUCache(12 * 2**20, getsizeof=len)


@dataclass
class Part:
    """One component of a message, and what it counts for against Discord's limits."""

    item: ui.Item[Any]
    components: int = 1
    text: int = 0
    file: File | None = None


@dataclass
class Page:
    """One message."""

    accent: int | None
    parts: list[Part] = field(default_factory=list)
    mention: int | tuple[int, ...] | None = None

    def fits(self, part: Part) -> bool:
        parts = [*self.parts, part]
        return (
            sum(each.components for each in parts) < MAX_COMPONENTS  # the container is one
            and sum(each.text for each in parts) <= MAX_TEXT
            and sum(each.file is not None for each in parts) <= MAX_FILES
        )

    @property
    def upload(self) -> int:
        """The bytes of its attachments."""
        return sum(len(part.file.data) for part in self.parts if part.file)

    def as_new(self) -> dict[str, Any]:
        """The arguments that send it."""
        people = (self.mention,) if isinstance(self.mention, int) else self.mention or ()
        users = [discord.Object(each) for each in people] or False
        mentions = discord.AllowedMentions(
            everyone=False, roles=False, replied_user=False, users=users
        )
        files = [discord.File(BytesIO(p.file.data), p.file.name) for p in self.parts if p.file]
        items, view = [part.item for part in self.parts], ui.LayoutView(timeout=None)
        view.stop()  # the router hears every press by its id; a live view would be kept
        if not self.mention:
            view.add_item(ui.Container(*items, accent_colour=self.accent))
            return {"view": view, "files": files, "allowed_mentions": mentions}
        # A push notification shows a message's content, and a Components V2 message has none.
        content = "\n".join(item.content for item in items if isinstance(item, ui.TextDisplay))
        plain = ui.View(timeout=None)
        for row in items:
            for button in row.children if isinstance(row, ui.ActionRow) else ():
                plain.add_item(button)
        plain.stop()
        return {"content": content, "view": plain, "allowed_mentions": mentions}

    def as_edit(self) -> dict[str, Any]:
        """The arguments that put it in place of a message."""
        arguments = self.as_new()
        return {"attachments": arguments.pop("files", []), **arguments}


def _batches(items: Sequence[T], size: int) -> Iterator[Sequence[T]]:
    return (items[start : start + size] for start in range(0, len(items), size))


def _text(text: str) -> Iterator[Part]:
    text = _LAST_ITEM.sub(r"\g<0>\n", text)
    limit = MAX_TEXT // 2  # Discord may count an emoji as two
    while text.strip():
        cut = len(text) if len(text) <= limit else text.rfind("\n", 1, limit) + 1 or limit
        yield Part(ui.TextDisplay(text[:cut]), text=len(text[:cut].encode("utf-16-le")) // 2)
        text = text[cut:]


class _Builder:
    def __init__(self, address: Address | None) -> None:
        self._address = address
        self._used: Counter[str] = Counter()

    def _unique(self, text: str) -> str:
        self._used[text] += 1
        return padded(text, self._used[text] - 1)

    def _select(self, label: str, target: str, options: list[Any], low: int, high: int) -> Part:
        select: ui.Select[Any] = ui.Select(
            custom_id=self._unique(target),
            placeholder=clipped(label, 150),
            options=options,
            min_values=low,
            max_values=min(high, len(options)),
            required=low > 0,  # Discord refuses a required list that takes nothing
        )
        return Part(ui.ActionRow(select), 2)

    def parts(self, block: Row | Menu | Pick) -> Iterator[Part]:
        if isinstance(block, Row):
            for batch in _batches(block.buttons, 5):
                buttons: list[ui.Button[Any]] = [
                    ui.Button(
                        label=clipped(button.label, 80),
                        custom_id=self._unique(custom_id(button.action, self._address)),
                        style=discord.ButtonStyle[button.style],
                        emoji=button.emoji,
                    )
                    for button in batch
                ]
                yield Part(ui.ActionRow(*buttons), 1 + len(buttons))
        elif isinstance(block, Menu):
            for number, some in enumerate(_batches(block.options, MAX_OPTIONS)):
                options = [
                    _option(
                        o.label, self._unique(custom_id(o.action, self._address)), o.description
                    )
                    for o in some
                ]
                yield self._select(
                    block.placeholder + " (more)" * (number > 0), "menu:", options, 1, 1
                )
        elif block.choices:
            options = [
                _option(c.label, str(c.value), c.description, c.chosen) for c in block.choices
            ]
            target = move_id("pick", block.move, self._address)
            yield self._select(block.placeholder, target, options, block.fewest, block.most)


def _option(label: str, value: str, note: str, chosen: bool = False) -> discord.SelectOption:
    return discord.SelectOption(
        label=clipped(label, 100),
        value=value,
        description=clipped(note, 100) or None,
        default=chosen,
    )


async def _png(scene: Scene) -> bytes:
    key = type(scene), blake2b(msgpack.encode(scene)).digest()
    if (png := DRAWN.get(key)) is None:
        png = await asyncio.get_running_loop().run_in_executor(_RENDER_THREADS, render, scene)
        DRAWN[key] = png
    return png


async def _picture(scene: Scene, number: int) -> Iterator[Part]:
    try:
        file = File(f"{scene.name}-{number}.png", await _png(scene))
        item = discord.MediaGalleryItem(f"attachment://{file.name}", description=scene.alt)
    except Exception:
        log.exception("Drawing a %s failed", type(scene).__name__)
        return _text(NO_PICTURE)
    return iter([Part(ui.MediaGallery(item), file=file)])


def without_pictures(screen: Screen) -> Screen:
    """The screen with a note in place of its pictures."""
    blocks: list[Block] = [block for block in screen.blocks if not isinstance(block, Scene)]
    return (
        screen
        if len(blocks) == len(screen.blocks)
        else replace(screen, blocks=[NO_PICTURE, *blocks])
    )


def _condensed(screen: Screen) -> Screen:
    """With its text in a file, and no pictures, for when Discord allows only a few messages."""
    text = "\n\n".join(block for block in screen.blocks if isinstance(block, str))
    kept = [block for block in screen.blocks if not isinstance(block, str | Scene)]
    return replace(screen, blocks=[TOO_LONG, File("message.txt", text.encode()), *kept])


async def pages(
    screen: Screen, address: Address | None = None, most: int | None = None
) -> list[Page]:
    """A screen as one or more messages, with its pictures drawn."""
    builder, result = _Builder(address), [Page(screen.accent, mention=screen.mention)]
    for number, block in enumerate(screen.blocks):
        if isinstance(block, str):
            parts = _text(block)
        elif isinstance(block, Scene):
            parts = await _picture(block, number)
        elif isinstance(block, Photo):
            item = discord.MediaGalleryItem(f"attachment://{block.name}", description=block.alt)
            parts = iter([Part(ui.MediaGallery(item), file=block)])
        elif isinstance(block, File):
            parts = iter([Part(ui.File(f"attachment://{block.name}"), file=block)])
        else:
            parts = builder.parts(block)
        for part in parts:
            if not result[-1].fits(part):
                result.append(Page(screen.accent))
            result[-1].parts.append(part)
    return await pages(_condensed(screen), address) if most and len(result) > most else result
