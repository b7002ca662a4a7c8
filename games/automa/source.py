"""A definition's TOML: reading it with a cure for each mistake, and finding their lines."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property

import msgspec
from msgspec import Struct

from games.automa import limits
from games.automa.definition import MOMENTS, Counter, Definition, ExtraButton, Flaw, Path
from games.automa.values import Mistake, did_you_mean, key_of, quoted
from games.core import toml_text
from games.core.errors import BadPack

_STEPS = 'Write its steps between triple quotes ("""), one to a line.'
_SHAPES = {
    **dict.fromkeys(MOMENTS, _STEPS),
    "steps": f"Under [steps], give each a name. {_STEPS}",
    "when": 'Under [when], write a condition and its steps: "gold >= 8" = "say It builds."',
    "buttons": 'Under [buttons], write a label and its steps: "It gains gold" = "add 1 to gold"',
    "game": 'Write game = "automa", or remove the line.',
    "status": 'Write "rule", "reported" or "house".',
    "bgg": "Write the number in the game's address on BoardGameGeek, without quotes.",
    "levels": 'Write ["easy", "hard"], or "1-5".',
    "rounds": 'Write a number, or "any".',
    "turns": 'Write a number, a formula such as "9 - round", or "until it passes".',
    "result": 'Write "points", "both scores" or "your score".',
    "ties": 'Write "draw", "you" or "automa".',
    "cards": 'Write a number, or a list such as [{ name = "Build", cost = 2 }]. A field holds '
    "text, a whole number, true or false, or a list of those.",
    "piles": 'Write a list of names: ["reserve"]',
    "rows": 'Write a list of names: ["market"]',
    "counters": "Under [counters], write gold = 2, or gold = { start = 2, min = 0, max = 9 }",
    "tables": "Under [tables], write a list such as [1, 2, 4], or rows: { easy = 1, hard = 3 }",
    "fields": 'Under [fields], write its question: cost = "What does it cost? 0 to 9"',
    "options": 'Under [options], write its question: side = "Which side? day, night"',
}
_KEYWORDS = ("game", "status", "rounds", "turns", "result", "ties")  # in any letter case
_SECTIONS: dict[str, type[Struct]] = {"counters": Counter, "buttons": ExtraButton}
_KEY = r""" *(?:[\w-]+|"[^"]*"|'[^']*') *"""
_KEYS = rf"{_KEY}(?:\.{_KEY}){{0,3}}"


def _keys(text: str) -> Path:
    return tuple(key_of(each) for each in re.findall(_KEY, text))


@dataclass(frozen=True)
class Source:
    """The text of a definition, as its author wrote it."""

    text: str

    @cached_property
    def lines(self) -> list[str]:
        """Its lines, however they end."""
        return re.split(r"\r\n|\r|\n", self.text.removeprefix("\ufeff").rstrip("\x1a"))

    def document(self) -> dict[str, object]:
        """The TOML's keys and values, or a Mistake that names the line."""
        if len(self.text) > limits.SOURCE:
            what = f"A definition has at most {limits.SOURCE:,} characters."
            raise Mistake(what, "Put its cards in a spreadsheet.")
        try:
            return toml_text.load("\n".join(self.lines))
        except toml_text.NotToml as refusal:
            raise self._not_toml(refusal.error) from refusal
        except BadPack as refusal:
            raise Mistake(str(refusal)) from refusal

    def _not_toml(self, error: str) -> Mistake:
        cause, _, place = error.partition(" (at ")
        found = re.match(r"line (\d+)", place)
        line = int(found[1]) if found else len(self.lines)
        cure = 'Write key = value, with "straight quotes" round text.'
        triples = [n for n, text in enumerate(self.lines, 1) for _ in range(text.count('"""'))]
        if len(triples) % 2:
            # The quotes that should open the next text have closed the one that lacked its own.
            pairs = zip(triples[::2], [*triples[1::2], None], strict=False)
            line = next(a for a, b in pairs if not b or (a < b and '= """' in self.lines[b - 1]))
            cause, cure = "Triple quotes are opened and never closed", 'End its steps with """.'
        elif "verwrite" in cause or "twice" in cause:
            cause, cure = "This key is given twice", "Keep one."
        return Mistake(f"Line {line}: This isn't valid TOML. {cause}.", cure)

    def read(self) -> tuple[Definition | None, list[Flaw]]:
        """The definition, if its keys and their kinds of value are right. It isn't checked yet."""
        try:
            document = self.document()
        except Mistake as mistake:
            return None, [Flaw((), mistake)]
        keyed = {key_of(key): value for key, value in document.items()}
        keyed |= {k: v.lower() for k in _KEYWORDS if isinstance(v := keyed.get(k), str)}
        flaws = [flaw for key, value in keyed.items() for flaw in _shape(key, value)]
        if len(keyed) < len(document):
            flaws.append(Flaw((), Mistake("A key is given twice, in two spellings.", "Keep one.")))
        return (None, flaws) if flaws else (msgspec.convert(keyed, Definition), [])

    @cached_property
    def _starts(self) -> dict[Path, int]:
        """The line of each heading and key, and of each card that starts a line of its own."""
        starts: dict[Path, int] = {}
        table: Path = ()
        last: Path = ()
        within, cards = False, 0
        for number, line in enumerate(self.lines, 1):
            text = line.strip()[: 2 * limits.LINE].translate(toml_text.STRAIGHT)
            if within:
                pass
            elif heading := re.match(rf"(\[\[?)({_KEYS})\]\]? *(#|$)", text):
                table = _keys(heading[2]) + (cards,) * (heading[1] == "[[")
                cards += heading[1] == "[["
                starts.setdefault(last := table, number)
            elif key := re.match(rf"({_KEYS})=", text):
                starts.setdefault(last := (*table, *_keys(key[1])), number)
            elif last == ("cards",) and text[:1] in ("{", '"'):
                starts["cards", cards], cards = number, cards + 1
            if within or not text.startswith("#"):
                within ^= (
                    line.translate(toml_text.STRAIGHT).count('"""') + line.count("'''")
                ) % 2 == 1
        return starts

    def _trimmed(self, end: int) -> int:
        """Back past the blank lines and comments before a line, which belong to that line."""
        while (
            end
            and self.lines[end - 1].strip()[:1] in ("", "#")
            and '"""' not in self.lines[end - 1]
        ):
            end -= 1
        return end

    def _is_heading(self, line: int) -> bool:
        return self.lines[line - 1].lstrip().startswith("[")

    @property
    def end_of_keys(self) -> int:
        """How many lines the top-level keys take, above the first heading."""
        headings = (line - 1 for line in self._starts.values() if self._is_heading(line))
        return self._trimmed(min(headings, default=len(self.lines)))

    def extent(self, key: str) -> slice | None:
        """Which of `lines` hold a top-level key with its value, or a heading with its lines."""
        if (start := self._starts.get((key,))) is None:
            return None
        later = (n - 1 for path, n in self._starts.items() if n > start and path[0] != key)
        return slice(start - 1, self._trimmed(min(later, default=len(self.lines))))

    def line_of(self, flaw: Flaw) -> int | None:
        """The line of the file that a flaw is on, or else that of the nearest key above it."""
        path = tuple(key if isinstance(key, int) else key_of(key) for key in flaw.path)
        above = (self._starts.get(path[:size]) for size in range(len(path), 0, -1))
        if (start := next(filter(None, above), None)) is None:
            return None
        text = self.lines[start - 1].translate(toml_text.STRAIGHT)
        if not flaw.line or (text.count('"""') + text.count("'''")) != 1:
            return start
        return start + flaw.line - (not text.rstrip().endswith(('"""', "'''")))

    def quoting(self, sentence: str) -> str:
        """A sentence with the words of its line, for a form, which doesn't number its lines."""
        found = re.match(r"Line ([0-9]+)(?=:)", sentence)
        if not found or int(found[1]) > len(self.lines):
            return sentence
        return (
            f"{found[0]}, {quoted(self.lines[int(found[1]) - 1].strip())}{sentence[found.end() :]}"
        )

    def sentence(self, flaw: Flaw) -> str:
        """A flaw for its author: the line, the cause and the cure."""
        line = self.line_of(flaw)
        place = f"Line {line}: " if line else f"{flaw.where.capitalize()}: " * bool(flaw.path)
        return f"{place}{flaw.mistake.what} {flaw.mistake.cure}".strip()


def _fits(key: str, value: object) -> bool:
    try:
        msgspec.convert({key: value}, Definition)
    except msgspec.ValidationError:
        return False
    return True


def _unknown(path: Path, known: tuple[str, ...], cure: str) -> Flaw:
    key = str(path[-1])
    return Flaw(path, Mistake(f"{quoted(key)} isn't a key here.", did_you_mean(key, known, cure)))


def _shape(key: str, value: object) -> Iterator[Flaw]:
    if key not in Definition.__struct_fields__:
        yield _unknown(
            (key,), Definition.__struct_fields__, "To name steps, put them under [steps]."
        )
        return
    wrong = Mistake(f"This isn't what {key} takes.", _SHAPES.get(key, 'Write text in "quotes".'))
    if isinstance(value, Mapping) and _fits(key, {}):
        for name, each in value.items():
            yield from _entry(key, name, each, wrong)
    elif isinstance(value, list) and key == "cards":
        yield from (Flaw((key, n), wrong) for n, each in enumerate(value) if not _fits(key, [each]))
        if any(isinstance(each, Mapping) and "turn" in each for each in value[-1:]):
            yield Flaw((key, len(value) - 1, "turn"), _misplaced("turn", "[[cards]]"))
    elif not _fits(key, value):
        yield Flaw((key,), wrong)


def _misplaced(key: str, heading: str) -> Mistake:
    what = f"{key} is below the heading {heading}, so it counts as part of that."
    return Mistake(what, "Move it above the first heading in square brackets.")


def _entry(section: str, name: str, value: object, wrong: Mistake) -> Iterator[Flaw]:
    known = _SECTIONS[section].__struct_fields__ if section in _SECTIONS else None
    unknown = [key for key in value if key not in known] if known and type(value) is dict else []
    if name in (*MOMENTS, "rounds", "levels", "cards", "piles", "rows"):
        yield Flaw((section, name), _misplaced(name, f"[{section}]"))
    elif known and unknown:
        yield _unknown((section, name, unknown[0]), known, f"The keys are: {', '.join(known)}.")
    elif not _fits(section, {name: value}):
        yield Flaw((section, name), wrong)
