"""Screens as messages, within Discord's limits."""

import logging
import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from io import BytesIO
from typing import Any

import discord
from cachetools import LRUCache
from isal.isal_zlib import crc32

from bot import drawing
from bot.view import Component, View
from cogs.core import components
from cogs.core.components import ROW, TEXT, Controls
from cogs.core.ids import Address
from rendering.core.scene import Scene
from rendering.core.screen import Block, File, Photo, Screen
from rendering.core.words import small

log = logging.getLogger(__name__)

MAX_TEXT, MAX_COMPONENTS, MAX_FILES = 4000, 40, 10
# Without a blank line after it, strict Markdown reads the next line as part of the item.
_LAST_ITEM = re.compile(r"^(?:- |\d+\. ).*\n(?=-# |[^-\d#\s])", re.MULTILINE)
TOO_LONG = (
    "That is too long for the messages that Discord allows here, so the text is in this file."
)
NO_PICTURE = small("A picture is missing here. The text has all that you need.")


class _Drawing(Photo):
    """A scene's picture, whose name holds a checksum of its bytes."""


@dataclass(frozen=True)
class _Kept:
    """An attachment that stays on an edited message. discord.py's own need more than we know."""

    id: int
    filename: str

    def to_dict(self) -> dict[str, str]:
        return {"id": str(self.id), "filename": self.filename}


@dataclass
class Page:
    """One message, and how much of each of Discord's limits it has used."""

    accent: int | None
    mention: int | tuple[int, ...] | None = None
    parts: list[Component] = field(default_factory=list)
    files: list[File] = field(default_factory=list)
    kept: list[_Kept] = field(default_factory=list)
    _components: int = 1  # the container
    _text: int = 0

    def add(self, part: Component, file: File | None) -> bool:
        """False if it doesn't fit."""
        count = self._components + 1 + len(part.get("components", ()))
        text = self._text + len(part.get("content", "").encode("utf-16-le")) // 2
        if count > MAX_COMPONENTS or text > MAX_TEXT or (file and len(self.files) == MAX_FILES):
            return False
        self._components, self._text = count, text
        self.parts.append(part)
        self.files += [file] if file else []
        return True

    @property
    def upload(self) -> int:
        """The bytes of its attachments."""
        return sum(len(file.data) for file in self.files)

    def as_new(self) -> dict[str, Any]:
        """The arguments that send it."""
        people = (self.mention,) if isinstance(self.mention, int) else self.mention or ()
        users = [discord.Object(each) for each in people] or False
        mentions = discord.AllowedMentions(
            everyone=False, roles=False, replied_user=False, users=users
        )
        if not self.mention:
            view = View([components.container(self.parts, self.accent)])
            files = [discord.File(BytesIO(file.data), file.name) for file in self.files]
            return {"view": view, "files": files, "allowed_mentions": mentions}
        # A push notification shows a message's content, and a Components V2 message has none.
        content = "\n".join(part["content"] for part in self.parts if part["type"] == TEXT)
        view = View([part for part in self.parts if part["type"] == ROW])
        return {"content": content, "view": view, "allowed_mentions": mentions}

    def as_edit(self) -> dict[str, Any]:
        """The arguments that put it in place of a message."""
        arguments = self.as_new()
        return {"attachments": [*self.kept, *arguments.pop("files", [])], **arguments}

    def over(self, message: discord.Message) -> "Page":
        """The page as an edit of a message, which keeps the pictures that both have."""
        there = components.pictures_in(message)
        same = [f.name for f in self.files if isinstance(f, _Drawing) and f.name in there]
        files = [file for file in self.files if file.name not in same]
        return replace(self, files=files, kept=[_Kept(there[name], name) for name in same])


def _texts(text: str) -> Iterator[Component]:
    if "\n" in text:
        text = _LAST_ITEM.sub(lambda item: item[0] + "\n", text)
    limit = MAX_TEXT // 2  # Discord may count an emoji as two
    while text.strip():
        cut = len(text) if len(text) <= limit else text.rfind("\n", 1, limit) + 1 or limit
        yield components.text(text[:cut])
        text = text[cut:]


async def _drawn(scene: Scene, number: int) -> Photo | str:
    try:
        png = await drawing.png(scene)
        return _Drawing(f"{scene.name}-{number}-{crc32(png):08x}.png", png, scene.alt)
    except Exception:
        log.exception("Drawing a %s failed", type(scene).__name__)
        return NO_PICTURE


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


async def _laid_out(screen: Screen, address: Address | None) -> list[Page]:
    controls, result = Controls(address), [Page(screen.accent, screen.mention)]
    for number, each in enumerate(screen.blocks):
        block = await _drawn(each, number) if isinstance(each, Scene) else each
        if isinstance(block, str):
            parts = list(_texts(block))
        elif isinstance(block, Photo):
            parts = [components.picture(block.name, block.alt)]
        elif isinstance(block, File):
            parts = [components.download(block.name)]
        else:
            parts = controls.rows(block)
        for part in parts:
            while not result[-1].add(part, block if isinstance(block, File) else None):
                result.append(Page(screen.accent))
    return result


_PREPARED = LRUCache[Address | None, tuple[Screen, list[Page]]](256)


async def prepare(screen: Screen, address: Address) -> None:
    """Do the work of `pages` ahead, for this very screen."""
    _PREPARED[address] = screen, await _laid_out(screen, address)


async def pages(
    screen: Screen, address: Address | None = None, most: int | None = None
) -> list[Page]:
    """A screen as one or more messages, with its pictures drawn."""
    prepared, result = _PREPARED.pop(address, (None, []))
    if prepared is not screen:
        result = await _laid_out(screen, address)
    return await pages(_condensed(screen), address) if most and len(result) > most else result
