"""What a game can give `/rules` to say, beyond its entries and tracked values."""

from typing import NamedTuple


class Fact(NamedTuple):
    """A sentence about the game as it stands, and the words that a question about it would use.

    A game offers these from an `answers.py` beside its presenter, with a function
    `facts(view, names)`. The view is the asker's own, and the answer is private.
    """

    about: str
    text: str


class Procedure(NamedTuple):
    """How the opponent in one pack plays, where a game's rules are in its packs.

    Such a game has a `procedures.py` beside its presenter, with a function `procedure(pack)`.
    """

    title: str
    source: str  # a mark, such as "reported"
    note: str
    sections: list[tuple[str, str]]  # a title, and sentences
