"""Writes `docs/rules/` from the entries: `python -m bot.lookup.docs docs/rules`."""

import re
import sys
from pathlib import Path

from bot.lookup.entries import RulesEntry, Source, entries, written_rules


def page(game: str) -> str:
    """One game's entries, as Markdown."""
    book = written_rules()[game]
    used = {source for entry in book.entries for source in entry.sources}
    blocks = [
        f"<!-- Made from data/rules/{game}.toml by `python -m bot.lookup.docs docs/rules`. -->",
        f"# {book.title}: rules",
        f"{book.about} `/rules` gives the same answers in Discord.",
        "| Mark | Meaning |\n|---|---|\n"
        + "\n".join(f"| {s.label} | {s.meaning.capitalize()} |" for s in Source if s in used),
    ]
    for entry in book.entries:
        related = ", ".join(_link(entries()[topic]) for topic in entry.related)
        blocks += [
            f"{'##' if entry.topic == entry.section else '###'} {entry.title}",
            "\n".join(f"- {line}" for line in entry.lines(bold="**")),
            f"Topic `{entry.topic}`." + (f" See also: {related}." if related else ""),
        ]
    return "\n\n".join(blocks) + "\n"


def _link(entry: RulesEntry) -> str:
    anchor = re.sub(r"[^\w -]", "", entry.title.lower()).replace(" ", "-")
    return f"[{entry.title}](#{anchor})"


if __name__ == "__main__":
    for name in written_rules():
        Path(sys.argv[1], f"{name}.md").write_text(page(name), encoding="utf-8", newline="\n")
