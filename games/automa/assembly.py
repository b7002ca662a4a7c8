"""An owner's definition, with their spreadsheet or photographs laid over its cards."""

from collections.abc import Mapping, Sequence
from itertools import chain, islice

from msgspec.structs import replace

from games.automa import limits
from games.automa.cards import cards_of, entries_of, spelt_out
from games.automa.checking import flaws_in
from games.automa.definition import CardEntry, Definition, Flaw
from games.automa.source import Source
from games.automa.trial import trial_of
from games.automa.values import Mistake, did_you_mean, key_of, quoted, read_cell, same


def _agree(card: CardEntry, row: CardEntry) -> bool:
    """Whether a row has a card's number, and whatever else tells apart cards with that number."""
    shared = (key for key in row.keys() & card.keys() if key not in ("name", "text", "steps"))
    return all(same(read_cell(str(card[key])), read_cell(str(row[key]))) for key in shared)


def _described(cards: Sequence[CardEntry], free: Mapping[int, str], row: CardEntry) -> int | None:
    """The place of the card that a row is about. `free` has the names of those with no row yet."""
    name = key_of(str(row.get("name", "")))
    named = (place for place in free if name and free[place] == name)
    if "number" in row:
        numbered = (place for place in free if _agree(cards[place], row))
        return next(chain(numbered, named), None)
    return next(chain(named, (p for p in free if not name or "name" not in cards[p])), None)


def laid_over(definition: Definition, given: Sequence[CardEntry]) -> tuple[CardEntry, ...]:
    """The definition's cards with their rows. A picture by itself goes to the next without one."""
    shows_backs = "back of" in "".join((definition.turn, *definition.steps.values())).lower()
    keyed = [{key_of(key): value for key, value in row.items()} for row in given]
    pictures = [row for row in keyed if row.keys() == {"picture"}]
    rows = [row for row in keyed if row.keys() != {"picture"}]
    if not definition.cards and len(pictures) > len(rows):
        definition = Definition(cards=len(pictures))
    if not definition.cards or definition.cards == len(cards_of(Definition(cards=tuple(rows)))):
        definition, rows = Definition(cards=tuple(rows)), []
    cards = _with_rows(definition, rows)
    lacking = [card for card in cards if "picture" not in card]
    if len(pictures) == 2 * len(lacking) and shows_backs:  # the fronts, and then the backs
        for card, picture in zip(lacking, pictures[len(lacking) :], strict=True):
            card["back_picture"] = picture["picture"]
    elif len(pictures) > len(lacking):
        what = f"There are {len(pictures)} photographs for {len(lacking)} cards."
        raise Mistake(
            what, "Remove those that aren't its cards, or change cards in the definition."
        )
    for card, picture in zip(lacking, pictures, strict=False):
        card |= picture
    return tuple(cards)


def _with_rows(definition: Definition, rows: Sequence[CardEntry]) -> list[CardEntry]:
    """Each row describes the card of its name or its number, or else the next one in order."""
    cards = [card for _, card in islice(spelt_out(entries_of(definition)), limits.CARDS + 1)]
    once = tuple(card | {"copies": 1} for card in cards)
    names = [card.own("name") for card in cards_of(Definition(cards=once))]
    free = {place: key_of(name) for place, name in enumerate(names)}
    for number, row in enumerate(rows, 1):
        name = str(row.get("name", ""))
        place = _described(cards, free, row)
        if place is None:
            other = f"Remove it, or add it to the {len(cards)} under cards in the definition."
            what = f"Card {number}{f', {quoted(name)},' * bool(name)} isn't in the definition."
            raise Mistake(what, did_you_mean(name, (names[place] for place in free), other))
        cards[place] |= row
        del free[place]
    return cards


class OwnAutoma:
    """A definition as a pack holds it. `definition` is None if the text can't be read as one."""

    def __init__(self, name: str, text: str, rows: Sequence[CardEntry] = ()) -> None:
        self._source, self._has_rows = Source(text), bool(rows)
        self.definition, self._flaws = self._source.read()
        if self.definition is not None:
            self.definition = replace(self.definition, name=name or self.definition.name)
            try:
                if rows:
                    cards = laid_over(self.definition, rows)
                    self.definition = replace(self.definition, cards=cards)
            except Mistake as mistake:
                self._flaws = [Flaw((), mistake)]
            self._flaws = self._flaws or flaws_in(self.definition)

    def _sentences(self, flaws: Sequence[Flaw]) -> list[str]:
        in_order = sorted(flaws, key=lambda flaw: self._source.line_of(flaw) or 0)
        return list(dict.fromkeys(map(self._sentence, in_order)))

    def _sentence(self, flaw: Flaw) -> str:
        match flaw.path:
            case ("cards", int(place), *column) if self._has_rows:
                where = [
                    f"Card {place + 1}",
                    *map(str, column),
                    *[f"line {flaw.line}"] * bool(flaw.line),
                ]
                return f"{', '.join(where)}: {flaw.mistake.what} {flaw.mistake.cure}"
        return self._source.sentence(flaw)

    def problems(self) -> list[str]:
        """Why it can't be played, each with its line, its cause and its cure."""
        return self._sentences(self._flaws)

    def trial(self) -> tuple[list[str], list[str]]:
        """The problems that trial games meet, and notes on them. It can take seconds."""
        if self._flaws or self.definition is None:
            return self.problems(), []
        trial = trial_of(self.definition)
        return self._sentences([*trial.flaws.values()]), self._sentences(trial.doubts)
