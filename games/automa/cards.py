"""A definition's cards, one by one, from its counts, ranges, copies and free fields."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import islice

from games.automa import limits
from games.automa.definition import CardEntry, Definition
from games.automa.values import Datum, Mistake, key_of, quoted, read_cell, span

# These fields tell the bot how to treat a card, and are never listed on it.
OWN_FIELDS = ("name", "number", "text", "steps", "pile", "copies", "picture", "back_picture")
_VERBATIM = ("name", "text", "steps", "pile", "picture", "back_picture")
_TOO_MANY = f"A definition has at most {limits.CARDS} cards."


@dataclass(frozen=True, slots=True)
class Card:
    """One physical card."""

    entry: int  # the place in `Definition.cards` that it comes from
    original: int  # the first of its copies, which stands for them all
    fields: Mapping[str, Datum]
    listed: tuple[str, ...]  # its free fields that its name doesn't already tell

    def own(self, key: str) -> str:
        """One of `OWN_FIELDS` as text. Empty if the card doesn't have it."""
        return str(self.fields.get(key, ""))


def entries_of(definition: Definition) -> Sequence[CardEntry]:
    """`cards` as a list of tables, whichever way it was written."""
    cards = definition.cards
    if isinstance(cards, tuple):
        return [{"text": each} if isinstance(each, str) else each for each in cards]
    if isinstance(cards, int):
        return [{"number": f"1-{cards}"}] if cards else []
    if count := re.fullmatch(r"(?i)\s*([0-9]{1,6})( cards?)?\s*", cards):
        return entries_of(Definition(cards=int(count[1])))
    if re.fullmatch(r"[0-9]([0-9 ,–-]|to)*", cards.strip()):
        return [{"number": _numbers(part.strip())} for part in cards.split(",") if part.strip()]
    texts = cards.splitlines() if "\n" in cards.strip() else cards.split(",")
    return [{"text": text.strip()} for text in texts if text.strip()]


def _numbers(text: str) -> str:
    if not span(text) and not text.isdigit():
        what = f"{quoted(text)} isn't a card's number, or a range of them."
        raise Mistake(what, 'Write it like this: "1-6, 9"')
    return text


def spelt_out(entries: Sequence[CardEntry]) -> Iterator[tuple[int, CardEntry]]:
    """Each different card with its entry's place: it has one number, and keys as formulas do."""
    count = 0
    for place, written in enumerate(entries):
        entry = {key_of(key): value for key, value in written.items() if value != ""}
        given = entry.get("number", count + 1)
        numbers = given if isinstance(given, tuple) else span(str(given)) or (given,)
        for number in numbers:
            count += 1
            yield place, entry | {"number": number}


def _fields(entry: CardEntry) -> dict[str, Datum]:
    fields: dict[str, Datum] = {}
    for key, value in entry.items():
        if isinstance(value, tuple) and key in _VERBATIM:
            fields[key] = "\n".join(map(str, value))
        elif isinstance(value, tuple):
            fields[key] = tuple(map(read_cell, value))
        else:
            fields[key] = str(value) if key in _VERBATIM else read_cell(value)
    # Columns "action 1", "action 2" are also the list `action`, with a gap for an empty cell.
    columns: dict[str, dict[int, Datum]] = {}
    for key, datum in fields.items():
        if (found := re.search(r"_([1-9][0-9]?)$", key)) and not isinstance(datum, tuple):
            columns.setdefault(key[: found.start()], {})[int(found[1])] = datum
    for stem, cells in columns.items():
        if stem not in OWN_FIELDS:
            fields.setdefault(stem, tuple(cells.get(n + 1) for n in range(max(cells))))
    return fields


def _copies(fields: Mapping[str, Datum]) -> int:
    copies = fields.get("copies", 1)
    if not isinstance(copies, int) or not 0 <= copies <= limits.CARDS:
        raise Mistake(f"{quoted(copies)} isn't a number of copies.", "Write a number, such as 2.")
    return copies


def cards_of(definition: Definition) -> tuple[Card, ...]:
    """Every card, or a Mistake."""
    if isinstance(definition.cards, int) and not 0 <= definition.cards <= limits.CARDS:
        raise Mistake(_TOO_MANY, "Give the number of cards in its deck.")
    cards: list[Card] = []
    size = 0
    for place, entry in islice(spelt_out(entries_of(definition)), limits.CARDS + 1):
        fields = _fields(entry)
        name = str(fields.get("name", "Card {number}"))[: limits.LINE]
        told = {key_of(key) for key in re.findall(r"\{([^{}]*)\}", name)} & fields.keys()
        for key in told:
            name = name.replace(f"{{{key}}}", str(fields[key])[: limits.NAME])
        fields["name"] = " ".join(name.split())[: 2 * limits.NAME] or "Card"
        listed = tuple(key for key in entry if key not in OWN_FIELDS and key not in told)
        cards += [Card(place, len(cards), fields, listed)] * _copies(fields)
        size += len(fields) + sum(len(each) for each in fields.values() if isinstance(each, tuple))
        if len(cards) > limits.CARDS or size > limits.DEFINITION // 10:
            raise Mistake(_TOO_MANY, "Leave some cards out, or some of their fields.")
    return tuple(cards)
