"""The rules entries in `data/rules/`: the one text behind `/rules`, the CLI and `docs/rules/`."""

from collections.abc import Iterable
from enum import StrEnum
from functools import cache

import msgspec

import data
from bot.lookup.procedures import procedures
from rendering.core.facts import Procedure

FOLDER = data.FOLDER / "rules"


class Source(StrEnum):
    """Where a statement comes from."""

    RULE = "rule"
    REPORTED = "reported"
    RULING = "ruling"
    HOUSE = "house"
    BOX = "box"
    ADVICE = "advice"
    GUIDE = "guide"

    @property
    def label(self) -> str:
        """The mark that players see."""
        return _MARKS[self][0]

    @property
    def meaning(self) -> str:
        """What the mark means."""
        return _MARKS[self][1]


_MARKS = {
    Source.RULE: ("Rule", "from the published rules"),
    Source.REPORTED: ("Reported", "from reviews and guides, not checked against the rulebook"),
    Source.RULING: ("Our ruling", "our decision, where the rules that we have are silent"),
    Source.HOUSE: ("House component", "designed by us, and no part of the published game"),
    Source.BOX: ("Only in your box", "we don't have this, and don't guess it"),
    Source.ADVICE: ("Advice", "a suggestion, not a rule"),
    Source.GUIDE: ("In the bot", "how to do it here, not a rule"),
}


class Side(StrEnum):
    """Whose rule an entry gives, or a question asks about."""

    PLAYER = "player"
    OPPONENT = "opponent"


class Statement(msgspec.Struct, frozen=True):
    """One line of an entry. `words` are others that players use for it, and are never shown."""

    source: Source
    text: str
    words: str = ""

    def marked(self, bold: str = "") -> str:
        """The text after its mark. `bold` goes round the mark."""
        return f"{bold}{self.source.label}:{bold} {self.text}"


def game_of(topic: str) -> str:
    """The id of the rules that a topic belongs to."""
    return topic if topic in procedures() else topic.partition("/")[0]


class RulesEntry(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """One topic of one game. docs/lookup.md describes the fields."""

    topic: str
    title: str
    says: tuple[dict[str, str], ...]
    keys: str = ""
    side: Side | None = None
    counterpart: str = ""
    rare: bool = False
    related: tuple[str, ...] = ()
    example: str = ""
    modes: tuple[str, ...] = ()

    def applies_to(self, played: str | None) -> bool:
        """Whether it is a rule of the game with this catalogue id."""
        return played == self.game or played in self.modes

    @property
    def game(self) -> str:
        """The id of the rules that it belongs to."""
        return game_of(self.topic)

    @property
    def section(self) -> str:
        """The topic itself, or the one that it is filed beneath."""
        parent = self.topic.rpartition("/")[0]
        return parent if parent in entries() else self.topic

    @property
    def statements(self) -> list[Statement]:
        """Its lines, in order."""
        return [
            Statement(Source(mark), text, line.get("words", ""))
            for line in self.says
            for mark, text in line.items()
            if mark != "words"
        ]

    @property
    def sources(self) -> list[Source]:
        """The marks that it uses."""
        return sources_of(self.statements)

    def lines(self, *, bold: str = "") -> list[str]:
        """Each statement after its mark, then the example. `bold` goes round the marks."""
        example = [f"{bold}Example:{bold} {self.example}"] if self.example else []
        return [statement.marked(bold) for statement in self.statements] + example


def sources_of(statements: Iterable[Statement]) -> list[Source]:
    """The marks that some statements use, each once."""
    return list(dict.fromkeys(statement.source for statement in statements))


class GameRules(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """One game's entries."""

    title: str
    short: str
    about: str
    entries: tuple[RulesEntry, ...] = msgspec.field(name="entry")
    names: str = ""
    hints: str = ""
    opponent: str = "the opponent"


def _rules_of(topic: str, procedure: Procedure) -> GameRules:
    steps = (
        {procedure.source: f"**{title}.** {text}", "words": title}
        for title, text in procedure.sections
    )
    says = (*steps, {Source.GUIDE.value: procedure.note})
    entry = RulesEntry(topic, "Procedure", says, side=Side.OPPONENT)
    return GameRules(procedure.title, procedure.title, procedure.note, (entry,))


@cache
def game_rules() -> dict[str, GameRules]:
    """By id: those that are written, and one for each procedure, whose id is its topic."""
    return written_rules() | {id: _rules_of(id, each) for id, each in procedures().items()}


@cache
def written_rules() -> dict[str, GameRules]:
    """By id, which is the file's name and the first part of its topics."""
    return {
        path.stem: msgspec.toml.decode(path.read_bytes(), type=GameRules)
        for path in sorted(FOLDER.glob("*.toml"))
    }


@cache
def entries() -> dict[str, RulesEntry]:
    """Every entry, by topic."""
    return {entry.topic: entry for rules in game_rules().values() for entry in rules.entries}


@cache
def rules_for(played: str | None) -> str | None:
    """The id of the rules that cover the game with this catalogue id."""
    return next((entry.game for entry in entries().values() if entry.applies_to(played)), None)


def heading(entry: RulesEntry) -> str:
    """The entry's title, after its game's."""
    return f"{game_rules()[entry.game].short} · {entry.title}"
