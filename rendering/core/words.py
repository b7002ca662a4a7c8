"""Small pieces of English and Markdown."""

import re
from collections.abc import Iterable

_MARKDOWN = re.compile(r"[\\*_~`|\[\]<>#]|^-|://")


def escape(text: str) -> str:
    """Make somebody's text show as typed, on one line: no formatting, link or mention."""
    plain = _MARKDOWN.sub(r"\\\g<0>", " ".join(text.split()))
    return plain.replace("@", "@\u200b")


def counted(count: int, one: str, many: str | None = None) -> str:
    return f"{count} {one if count == 1 else many or one + 's'}"


def listed(items: Iterable[str], last: str = "and") -> str:
    words = list(items)
    return f"{', '.join(words[:-1])} {last} {words[-1]}" if len(words) > 1 else "".join(words)


def ordinal(number: int) -> str:
    teen = number % 100 in (11, 12, 13)
    return f"{number}{'th' if teen else {1: 'st', 2: 'nd', 3: 'rd'}.get(number % 10, 'th')}"


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def clipped(text: str, limit: int) -> str:
    return text if len(text) <= limit else text[: limit - 1] + "…"


def small(text: str) -> str:
    return "\n".join(f"-# {line}" for line in text.splitlines())


def plain(markdown: str) -> str:
    """Our Markdown as it reads, for a label, which Discord doesn't format."""
    return re.sub(r"\\(.)|\*\*|^-# ", lambda found: found[1] or "", markdown)


def stamp(moment: float, style: str = "R") -> str:
    """A time that each reader sees in their own zone. R is "3 days ago", and f is in full."""
    return f"<t:{int(moment)}:{style}>"
