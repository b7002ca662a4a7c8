"""The words that a challenge's text and pictures share."""

from rendering.challenges.boards import Bill, Board, Season
from rendering.core.words import counted, ordinal

UNDO = {
    "counted": "allowed, and counted on the leaderboard",
    "last-move": "your last move only, and counted on the leaderboard",
    "none": "not allowed",
}
_QUARTERS = ("January to March", "April to June", "July to September", "October to December")


def title(bill: Bill) -> str:
    return f"Challenge {bill.id} · {bill.game}"


def progress(bill: Bill, board: Board) -> str:
    when = f"{'Closed' if bill.closed else 'Closes'} <t:{int(bill.closes_at)}:R>"
    rest = f", {board.unfinished} {'unfinished' if bill.closed else 'still playing'}"
    return f"{when} · {counted(len(board.ranked), 'result')}{rest * bool(board.unfinished)}"


def margin(points: int | None) -> str:
    if points is None:
        return "out"
    return f"{points:+}".replace("-", "−") if points else "0"


def place(number: int | None, shared: bool) -> str:
    return "struck" if number is None else "=" * shared + ordinal(number)


def provenance(verified: bool) -> str:
    return "Scores verified by the bot" if verified else "Scores reported by the players"


def season_name(key: str) -> str:
    year, _, quarter = key.partition("-Q")
    return f"{_QUARTERS[int(quarter) - 1]} {year}"


def season_title(season: Season) -> str:
    return f"Season: {season_name(season.key)}"
