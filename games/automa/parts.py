"""An automa as a pack: its definition as it was written, and cards with any columns."""

import re
from collections.abc import Sequence
from contextlib import suppress

from games.automa import editing, limits
from games.automa.assembly import OwnAutoma
from games.automa.definition import CardEntry, Definition
from games.automa.program import levels_of, program_of
from games.automa.source import Source
from games.automa.values import Mistake, key_of
from games.core.cells import BadCell, number
from games.core.errors import BadPack
from games.core.game import Plain
from games.core.parts import NAME, PICTURE, Column, Item, Part, TextFormat, single

_GAME = re.compile(r"""(?im)^ *+game *+= *+["“']([^"”']{0,40})""")
# Keys and headings that no other game's pack has, and `cards` as a count or a list of texts.
_OWN_KEYS = re.compile(
    r"""(?im)^ *+(?:(?:turn|setup|levels|rounds) *+=|cards *+= *+(?:[0-9"“]|\[\s*+["“]))"""
)
_OWN_HEADINGS = re.compile(r"(?im)^ *+\[(?:counters|fields|steps|buttons|tables|options)\]")
_COPIES = ("quantity", "qty")


def _lines(text: str) -> str:
    count = text.strip().count("\n") + 1
    return "1 line" if count == 1 else f"{count} lines"


def _without_exponent(cell: str) -> str:
    """A spreadsheet's "1E+00" is 1. Other text, such as the map's space "1E2", stays as it is."""
    if re.fullmatch(r"-?[0-9][0-9.,]*[Ee]\+[0-9]+", cell):
        with suppress(BadCell):
            return str(number(cell))
    return cell


def _plain_number(cell: str) -> str:
    """The same, and a spreadsheet's "(1)" and "1-" are -1."""
    if negative := re.fullmatch(r"\(([0-9][0-9.,]*)\)|([0-9][0-9.,]*)-", cell):
        return f"-{negative[1] or negative[2]}"
    return _without_exponent(cell)


def _row(card: Item) -> CardEntry:
    """A card's item, with its "Cost: 2" lines as fields. A line with no value means yes."""
    pairs = (line.partition(":") for line in card.get("fields", ()))
    free = {
        key_of(key): _plain_number(value.strip()) if colon else "yes" for key, colon, value in pairs
    }
    row: CardEntry = {"copies" if key in _COPIES else key: value for key, value in free.items()}
    row |= {key: value for key, value in card.items() if key != "fields"}
    if "number" in card:  # never negative, so "(1)" stays a label
        row["number"] = _without_exponent(card["number"])
    return row


def _own(name: str, text: str, cards: Sequence[Item]) -> OwnAutoma:
    return OwnAutoma(name, text, [_row(card) for card in cards])


class AutomaFormat(TextFormat):
    """The bot's generic readers and forms handle the cards, and only this game reads the text."""

    option = "name"
    buttons = (("Play…", "automa-play"), ("Describe it…", "automa-edit"))

    def claims(self, text: str) -> bool:
        if stated := _GAME.search(text):
            return stated[1].casefold() == "automa"
        return bool(_OWN_KEYS.search(text.partition("[[")[0]) or _OWN_HEADINGS.search(text))

    def name_in(self, text: str) -> str:
        try:
            return str(Source(text).document().get("name", ""))
        except Mistake:
            return ""

    def named_text(self, text: str, name: str) -> str:
        if not self.claims(text):
            return editing.with_keys(text, {"name": name, "game": "automa"})
        return text if self.name_in(text) == name else editing.with_keys(text, {"name": name})

    def assemble(self, name: str, text: str, cards: Sequence[Item]) -> Definition:
        own = _own(name, text, cards)
        if own.definition is None:
            raise BadPack("\n".join(own.problems()))
        return own.definition

    def problems(self, text: str, cards: Sequence[Item]) -> list[str]:
        return _own("", text, cards).problems()

    def trial(self, text: str, cards: Sequence[Item]) -> tuple[list[str], list[str]]:
        return _own("", text, cards).trial()

    def summary(self, pack: object) -> Plain:
        assert isinstance(pack, Definition)
        cards = [dict(card.fields) for card in program_of(pack).cards]
        return {"levels": list(levels_of(pack)), "cards": cards}


FORMAT = AutomaFormat(
    Part(
        "cards",
        "card",
        "Card details",
        (
            NAME,
            Column("number", str, also=("no", "nr", "id", "card number"), label="No. {}", most=12),
            Column("text", str, "What the automa does", verbatim=True, most=1000),
            Column(
                "fields",
                str,
                "One to a line, such as: Cost: 2",
                split=str.splitlines,
                prose=True,
                most=1000,
            ),
            Column("steps", str, "Steps for “do card”", verbatim=True, shown=_lines, most=2000),
            PICTURE,
            Column("back_picture", str, also=("back image", "back photo"), in_forms=False),
        ),
        most=limits.CARDS,
        recognised="never",
        note="Each adds to the definition's card of its number or name, or else to the next.",
    ),
    single(
        "text",
        "Definition",
        Column("value", str, verbatim=True, shown=_lines, most=limits.TEXT),
        recognised="never",
    ),
)
