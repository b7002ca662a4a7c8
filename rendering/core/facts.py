"""What `/rules` can say about a game in progress, beyond the values that it tracks.

A game offers these from an `answers.py` beside its presenter, with a function
`facts(view, names)`. The view is the asker's own, and the answer is private.
"""

from typing import NamedTuple


class Fact(NamedTuple):
    """A sentence about the game as it stands, and the words that a question about it would use."""

    about: str
    text: str
