"""The rules entries in `data/rules/`: the one text behind `/rules`, the CLI and `docs/rules/`."""

from enum import StrEnum
from functools import cache

import msgspec

import data

FOLDER = data.FOLDER / "rules"


class Source(StrEnum):
    """Where a statement comes from."""

    RULE = "rule"
    REPORTED = "reported"
    RULING = "ruling"
    HOUSE = "house"
    BOX = "box"
    ADVICE = "advice"

    @property
    def label(self) -> str:
        return _MARKS[self][0]

    @property
    def meaning(self) -> str:
        return _MARKS[self][1]


_MARKS = {
    Source.RULE: ("Rule", "from the published rules"),
    Source.REPORTED: ("Reported", "from reviews and guides, not checked against the rulebook"),
    Source.RULING: ("Our ruling", "our decision, where the rules that we have are silent"),
    Source.HOUSE: ("House component", "designed by us, in place of one that we don't have"),
    Source.BOX: ("Only in your box", "we don't have this, and don't guess it"),
    Source.ADVICE: ("Advice", "a suggestion, not a rule"),
}


def game_of(topic: str) -> str:
    return topic.partition("/")[0]


class RulesEntry(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """One topic of one game."""

    topic: str
    title: str
    says: tuple[dict[Source, str], ...]
    related: tuple[str, ...]
    example: str = ""
    modes: tuple[str, ...] = ()  # catalogue ids, where one box holds several of our games

    def applies_to(self, played: str | None) -> bool:
        return played == self.game or played in self.modes

    @property
    def game(self) -> str:
        return game_of(self.topic)

    @property
    def section(self) -> str:
        """The topic itself, or the one that it is filed beneath."""
        parent = self.topic.rpartition("/")[0]
        return parent if parent in entries() else self.topic

    @property
    def statements(self) -> list[tuple[Source, str]]:
        return [statement for line in self.says for statement in line.items()]

    @property
    def sources(self) -> list[Source]:
        return list(dict.fromkeys(source for source, _ in self.statements))

    def lines(self, *, bold: str = "") -> list[str]:
        """Each statement after its mark, then the example. `bold` goes round the marks."""
        marked = [(source.label, text) for source, text in self.statements]
        if self.example:
            marked.append(("Example", self.example))
        return [f"{bold}{label}:{bold} {text}" for label, text in marked]


class GameRules(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    title: str
    short: str
    about: str
    entries: tuple[RulesEntry, ...] = msgspec.field(name="entry")


@cache
def game_rules() -> dict[str, GameRules]:
    """By game id, which is the file's name and the first part of its topics."""
    return {
        path.stem: msgspec.toml.decode(path.read_bytes(), type=GameRules)
        for path in sorted(FOLDER.glob("*.toml"))
    }


@cache
def entries() -> dict[str, RulesEntry]:
    return {entry.topic: entry for book in game_rules().values() for entry in book.entries}


def heading(entry: RulesEntry) -> str:
    return f"{game_rules()[entry.game].short} · {entry.title}"
