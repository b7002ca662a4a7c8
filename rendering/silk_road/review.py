"""The expert trader's advice: a hint, and the review of a finished game."""

from collections.abc import Sequence

from games.silk_road.moves import Move
from games.silk_road.review import Difference
from games.silk_road.state import View
from games.silk_road.wording import move_words
from rendering.core.screen import Block, Button, Row
from rendering.core.words import escape, small
from rendering.silk_road import status, words
from rendering.silk_road.wealth_picture import WealthScene


def hint(view: View, move: Move, names: words.Names) -> list[Block]:
    choice = move_words(view.board, move, names)
    return [
        f"{status.you_have(view)}\n💡 The expert trader would choose **“{escape(choice)}”**.",
        small("It knows only what you could know."),
        Row([Button(choice, move, "primary")]),
    ]


def _difference(difference: Difference, names: words.Names) -> str:
    board = difference.board
    played, preferred = (
        escape(move_words(board, move, names)) for move in (difference.played, difference.preferred)
    )
    city = escape(board.pack.cities[board.city].name)
    gain = f"{difference.points:.1f} points better"
    return f"- In **{city}**: “{played}”. Expert prefers **“{preferred}”**, about {gain}."


def review(
    names: words.Names,
    wealth: tuple[tuple[int, ...], ...],
    seat: int,
    differences: Sequence[Difference],
) -> list[Block]:
    over_time = (
        f"{escape(name)}: {', '.join(map(str, points))}"
        for name, points in zip(names, wealth, strict=True)
    )
    lines = [_difference(each, names) for each in differences]
    return [
        WealthScene(tuple(names), wealth),
        small("\n".join(over_time)),
        f"**Where the expert trader differs most from {escape(names[seat])}**\n"
        + ("\n".join(lines) or "Nowhere by as much as a point."),
        small("These are its estimates, from only what that player could see at the time."),
    ]
