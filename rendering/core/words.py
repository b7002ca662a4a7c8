"""Small pieces of English and Markdown."""

import re
from collections.abc import Iterable
from typing import Literal

from babel import Locale
from babel.lists import format_list

LOCALE = Locale("en", "GB")
_ORDINALS = {"one": "st", "two": "nd", "few": "rd"}
_MARKDOWN = re.compile(r"[\\*_~`|\[\]<>#]|^-|://")


def escape(text: str) -> str:
    """Make somebody's text show as typed, on one line: no formatting, link or mention."""
    plain = _MARKDOWN.sub(r"\\\g<0>", " ".join(text.split()))
    return plain.replace("@", "@\u200b")


def counted(count: int, one: str, many: str | None = None) -> str:
    """A number with its noun: "1 card", "2 cards"."""
    return f"{count} {one if LOCALE.plural_form(count) == 'one' else many or one + 's'}"


def listed(items: Iterable[str], last: Literal["and", "or"] = "and") -> str:
    """Items in a sentence: "a, b and c"."""
    return format_list(list(items), "or" if last == "or" else "standard", LOCALE)


def ordinal(number: int) -> str:
    """A place in an order: "1st", "12th"."""
    return f"{number}{_ORDINALS.get(LOCALE.ordinal_form(number), 'th')}"


def capital(text: str) -> str:
    """With its first letter in upper case, and the rest as they were."""
    return text[:1].upper() + text[1:]


def clipped(text: str, limit: int) -> str:
    """Cut to a length, with an ellipsis if anything was lost."""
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
