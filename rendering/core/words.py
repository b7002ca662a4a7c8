"""Small pieces of English and Markdown."""

import re
from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import Literal
from unicodedata import bidirectional

from babel import Locale
from babel.lists import format_list

LOCALE = Locale("en", "GB")
_ORDINALS = {"one": "st", "two": "nd", "few": "rd"}
_MARKDOWN = re.compile(r"[\\*_~`|\[\]<>#]|^-|://")
_DIRECTION_CONTROLS = re.compile("[\u061c\u200e\u200f\u202a-\u202e\u2066-\u2069]")
# Discord links an invitation such as discord.gg/abc without its "https://".
_MENTION_OR_ADDRESS = re.compile(r"@|\bwww\.|(?<=\w)\.(?=[a-z]{2}[\w.:-]{0,253}[/\\])", re.I)


def undirected(text: str) -> str:
    """Without the invisible characters that turn text around. It never becomes blank."""
    kept = text if text.isascii() else _DIRECTION_CONTROLS.sub("", text)
    return kept if kept.strip() or kept == text else "?"


def unlinked(text: str) -> str:
    """Somebody's text for a code block, where Markdown does nothing. Elsewhere, use `escape`."""
    return _MENTION_OR_ADDRESS.sub("\\g<0>\u200b", undirected(text))


def _isolated(text: str) -> str:
    """Hebrew or Arabic would otherwise take the numbers after it into its own direction."""
    at = [n for n, letter in enumerate(text) if bidirectional(letter) in ("R", "AL")]
    if not at:
        return text
    end = at[-1] + 1
    while end < len(text) and bidirectional(text[end]) == "NSM":  # the last letter's vowel marks
        end += 1
    return f"{text[: at[0]]}\u2068{text[at[0] : end]}\u2069{text[end:]}"


@lru_cache(maxsize=1024)  # the same few names are in every message
def escape(text: str) -> str:
    """Make somebody's text show as typed, on one line: no formatting, link, mention or reversal."""
    safe = _MARKDOWN.sub(r"\\\g<0>", " ".join(unlinked(text).split()))
    return safe if safe.isascii() else _isolated(safe)


@lru_cache(maxsize=1024)  # Babel takes longer over a word than the rules do over a move
def counted(count: int, one: str, many: str | None = None) -> str:
    """A number with its noun: "1 card", "2 cards"."""
    return f"{count} {one if LOCALE.plural_form(count) == 'one' else many or one + 's'}"


def listed(items: Iterable[str], last: Literal["and", "or"] = "and") -> str:
    """Items in a sentence: "a, b and c"."""
    every = list(items)
    style: Literal["or", "standard"] = "or" if last == "or" else "standard"
    return every[0] if len(every) == 1 else format_list(every, style, LOCALE)


def first_few(names: Sequence[str], most: int) -> list[str]:
    """The first names, and then a count of the rest: "3 more"."""
    rest = len(names) - most
    return [*names[:most], f"{rest} more"] if rest > 0 else list(names)


def numbered(steps: Iterable[str]) -> str:
    """The steps that aren't empty, as a Markdown list."""
    return "\n".join(f"{n}. {step}" for n, step in enumerate(filter(None, steps), 1))


@lru_cache(maxsize=128)
def ordinal(number: int) -> str:
    """A place in an order: "1st", "12th"."""
    return f"{number}{_ORDINALS.get(LOCALE.ordinal_form(number), 'th')}"


def capital(text: str) -> str:
    """With its first letter in upper case, and the rest as they were."""
    return text[:1].upper() + text[1:]


def clipped(text: str, limit: int) -> str:
    """Cut to a length, with an ellipsis if anything was lost, and `undirected`.

    Every label, suggestion and thread name comes through here, and none of them is escaped.
    """
    text = undirected(text)
    return text if len(text) <= limit else text[: limit - 1] + "…"


def small(text: str) -> str:
    """In Discord's small print."""
    return "\n".join(f"-# {line}" for line in text.splitlines())


def plain(markdown: str) -> str:
    """Our Markdown as it reads, for a label, which Discord doesn't format."""
    return re.sub(r"\\(.)|\*\*|^-# ", lambda found: found[1] or "", markdown)


def stamp(moment: float, style: str = "R") -> str:
    """A time that each reader sees in their own zone. R is "3 days ago", and f is in full."""
    return f"<t:{int(moment)}:{style}>"
