"""The words that a challenge's text and pictures share."""

from rendering.challenges.views import ChallengeView, Leaderboard
from rendering.core.words import counted, ordinal, stamp

UNDO = {
    "unrevealed": "allowed until a card or a roll is revealed",
    "counted": "allowed, and counted on the leaderboard",
    "last-move": "your last move only, and counted on the leaderboard",
    "none": "not allowed",
}
_QUARTERS = ("January to March", "April to June", "July to September", "October to December")


def progress(view: ChallengeView, board: Leaderboard) -> str:
    """When it closes, and how many have played."""
    when = f"{'Closed' if view.closed else 'Closes'} {stamp(view.closes_at)}"
    rest = f", {board.unfinished} {'unfinished' if view.closed else 'still playing'}"
    return f"{when} · {counted(len(board.ranked), 'result')}{rest * bool(board.unfinished)}"


def place(number: int, shared: bool) -> str:
    """Such as "=2nd"."""
    return "=" * shared + ordinal(number)


def provenance(verified: bool) -> str:
    """Whose word the scores rest on."""
    return "Scores verified by the bot" if verified else "Scores reported by the players"


def season_name(key: str) -> str:
    """Such as "October to December 2026", from "2026-Q4"."""
    return f"{_QUARTERS[int(key[-1]) - 1]} {key[:4]}"


def season_label(key: str) -> str:
    """Such as "Q4 2026", for a picture."""
    return f"{key[-2:]} {key[:4]}"
