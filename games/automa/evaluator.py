"""Working a formula out. It reaches nothing but what a subclass gives it, and pays as it goes."""

import operator
from abc import ABC, abstractmethod
from collections.abc import Callable, Container, Mapping, Sequence

from games.automa import limits
from games.automa.formula import Formula
from games.automa.values import (
    CardRef,
    Datum,
    Mistake,
    did_you_mean,
    item,
    items,
    key_of,
    kind_of,
    number,
    same,
    span,
)

_ARITHMETIC: dict[str, Callable[[int, int], int]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": operator.floordiv,
    "%": operator.mod,
}
_ORDERS: dict[str, Callable[[int, int], bool]] = {
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
}


class Evaluator(ABC):
    """Gives formulas their values. `seen` has what the last ones read, to explain a decision."""

    def __init__(self, levels: Sequence[Datum] = (), tables: Container[str] = ()) -> None:
        self.levels, self.tables = levels, tables
        self.seen: dict[str, Datum] = {}

    @abstractmethod
    def named(self, name: str, it: CardRef | None) -> Datum:
        """What a name stands for. `it` is the card that a `where` is testing."""

    @abstractmethod
    def field(self, card: CardRef, name: str) -> Datum:
        """One of a card's fields."""

    @abstractmethod
    def spend(self, work: int) -> None:
        """Pay for some work, or raise if too much has been done."""

    def value(self, formula: Formula, it: CardRef | None = None) -> Datum:
        """The formula's value, or a Mistake."""
        self.spend(1)
        result = self._value(formula, it)
        if it is None and formula.kind in ("name", "field", "item", "count", "sum"):
            self.seen[formula.text] = result
        return result

    def _value(self, formula: Formula, it: CardRef | None) -> Datum:
        kind, parts = formula.kind, formula.parts
        match kind:
            case "value":
                return formula.value
            case "name":
                return self.named(formula.name, it)
            case "and" | "or":
                for part in parts:
                    if bool(result := self.value(part, it)) == (kind == "or"):
                        break
                return result
            case "if":
                return self.value(parts[1] if self.value(parts[0], it) else parts[2], it)
            case "where":
                cards = cards_in(self.value(parts[0], it))
                passing = {card for card in _in_order(cards) if self.value(parts[1], card)}
                return tuple(card for card in cards if card in passing)
            case "field":
                return self._field(self.value(parts[0], it), formula.name)
        values = [self.value(part, it) for part in parts]
        if kind == "item":
            return self._entry(parts[0], *values)
        if kind in ("=", "!=", "in", "not in"):
            values = self._alike(formula, *values)
        self.spend(sum(len(each) // 2 for each in values if isinstance(each, tuple)))
        if kind in _ORDERS:
            return _ORDERS[kind](*self._ranks(values))
        result = _operate(kind, values)
        self.spend(len(result) // 2 if isinstance(result, tuple) else 0)
        return result

    def _alike(self, test: Formula, left: Datum, right: Datum) -> list[Datum]:
        """A test's two sides as the same kind of thing, where it could otherwise never hold."""
        other = test.parts[1]
        if isinstance(left, CardRef):  # card = 7, or card in (Market, Harbour)
            kinds = {type(each) for each in items(right)}
            if kinds in ({int}, {str}):
                left = self.field(left, "number" if int in kinds else "name")
        if not isinstance(left, str):
            return [left, right]
        if test.kind in ("=", "!="):
            right = self._word(other, right, left)
        elif other.kind == "list" and len(other.parts) == len(items(right)):
            pairs = zip(other.parts, items(right), strict=True)
            right = tuple(self._word(part, value, left) for part, value in pairs)
        return [left, right]

    def _word(self, formula: Formula, value: Datum, text: str) -> Datum:
        """Beside a text, as in `card.colour = gold`, a counter's or a table's name is a word."""
        if formula.kind != "name" or isinstance(value, str | CardRef | None):
            return value
        self.seen.pop(formula.text, None)
        return text if key_of(text) == formula.name else formula.name

    def _entry(self, owner: Formula, rows: Datum, key: Datum) -> Datum:
        """A pile may be short of a card, but a list under [tables] must have what is asked for."""
        if owner.kind == "name" and owner.name in self.tables and isinstance(rows, tuple):
            place = self._ranks([key])[0] + isinstance(key, str)
            if not 1 <= place <= len(rows):
                what = f"The list {owner.name} counts from 1 to {len(rows)}"
                cure = "Make it longer, or write it as rows: { 0 = 1, 1 = 3, otherwise = 5 }"
                raise Mistake(f"{what}, and has nothing for {kind_of(key)}.", cure)
            key = place
        return self._item(rows, key)

    def _ranks(self, values: Sequence[Datum]) -> list[int]:
        """Named levels are in order, so that `level >= medium` means what it says."""
        if not all(isinstance(each, str) for each in values):
            return [number(each) for each in values]
        self.spend(len(self.levels))
        places = ([n for n, level in enumerate(self.levels) if same(level, v)] for v in values)
        return [found[0] if found else number(v) for found, v in zip(places, values, strict=True)]

    def _field(self, owner: Datum, name: str) -> Datum:
        if isinstance(owner, Mapping):
            return self._item(owner, name)
        cards = cards_in(owner)
        self.spend(2 * len(cards))
        found = {card: self.field(card, name) for card in _in_order(cards)}
        if isinstance(owner, tuple):
            return _joined([found[card] for card in cards])
        return found[cards[0]] if cards else None

    def _item(self, owner: Datum, key: Datum) -> Datum:
        if not isinstance(owner, Mapping):
            place, row = number(key), items(owner)
            return row[place - 1] if 1 <= place <= len(row) else None
        self.spend(3 * len(owner))
        for heading, value in owner.items():
            if _is_row_for(heading, item(key)):
                return value
        if "otherwise" in owner:
            return owner["otherwise"]
        cure = did_you_mean(str(key), owner, "Add that row to it, or a row called otherwise.")
        raise Mistake(f"The table has no row for {kind_of(key)}.", cure)


def cards_in(value: Datum) -> tuple[CardRef, ...]:
    """A value that must be a card or some cards."""
    cards = tuple(each for each in items(value) if isinstance(each, CardRef))
    if len(cards) < len(items(value)):
        cure = "Name a pile or a card, or pick some: deck where number = 7."
        raise Mistake(f"Cards are needed here, and this is {kind_of(value)}.", cure)
    return cards


def _in_order(cards: Sequence[CardRef]) -> list[CardRef]:
    """The player may be asked about each, and that mustn't give a pile's order away."""
    return sorted(cards, key=lambda card: card.index)


def _is_row_for(heading: str, key: Datum) -> bool:
    """Whether a table's row is for a key. A row can be for "3", "1-3", "7+" or a word."""
    if isinstance(key, bool) or key is None:
        return key_of(heading) == {True: "yes", False: "no", None: "none"}[key]
    if not isinstance(key, int):
        return isinstance(key, str) and key_of(heading) == key_of(key)
    least = span(heading.removesuffix("+") + f"-{limits.NUMBER}") if heading[-1:] == "+" else None
    return heading == str(key) or key in (least or span(heading) or ())


def _joined(values: Sequence[Datum]) -> tuple[Datum, ...]:
    """One list, of the values and the items of those that are lists."""
    joined: list[Datum] = []
    for value in values:
        joined += value if isinstance(value, tuple) else (value,)
        if len(joined) > limits.CARDS:
            raise Mistake(f"A list has grown past {limits.CARDS} items.", "Keep it shorter.")
    return tuple(joined)


def _operate(kind: str, values: Sequence[Datum]) -> Datum:
    match kind, values:
        case "not", [value]:
            return not value
        case "=" | "!=", [left, ()]:
            return (not items(left)) == (kind == "=")
        case "=" | "!=", [left, right]:
            return same(item(left), item(right)) == (kind == "=")
        case "in" | "not in", [left, right]:
            return any(same(item(left), each) for each in items(right)) == (kind == "in")
        case "to", [low, high]:
            return _joined([tuple(range(number(low), number(high) + 1)[: limits.CARDS + 1])])
        case "+", [tuple(), _] | [_, tuple()]:
            return _joined(values)
        case "/" | "%", [_, right] if not number(right):
            raise Mistake("This divides by 0.", "Test for that first, with if.")
        case _, [left, right] if kind in _ARITHMETIC:
            return number(_ARITHMETIC[kind](number(left), number(right)))
    return _of_list(kind, _joined(values))


def _of_list(kind: str, row: tuple[Datum, ...]) -> Datum:
    match kind:
        case "list":
            return row
        case "count":
            return sum(each is not None for each in row)
        case "first" | "last":
            return row[0 if kind == "first" else -1] if row else None
        case "min" | "max":
            return (min if kind == "min" else max)(map(number, row), default=0)
    total = number(sum(map(number, row)))
    return {"minus": -total, "abs": abs(total)}.get(kind, total)
