"""A request's answers, each with the notices that follow from it."""

from sqlite3 import Connection

from bot.store import notices, requests, scheduling
from bot.store.matches import Match
from bot.store.requests import Request


def count_in(
    db: Connection, match: Match, proposal: str, user_id: int, now: float
) -> tuple[Request, list[int]]:
    """The request, and who must still agree to it."""
    request = requests.agree(db, match.id, proposal, user_id, now)
    return request, list(scheduling.follow(db, match.id, user_id, now).missing(request, now))


def carry(db: Connection, match: Match, proposal: str, user_id: int, now: float) -> Request | None:
    """End a request as agreed, if it is open. After an undo, every turn is a new one."""
    if request := requests.find_open(db, match.id, proposal):
        requests.end(db, request, "agreed")
        if request.kind == "undo-to":
            notices.restart_turns(db, match.id)
        scheduling.follow(db, match.id, user_id, now)
    return request


def refuse(db: Connection, match: Match, request: Request, user_id: int, now: float) -> None:
    requests.end(db, request, "refused", match.seats_of(user_id)[0])
    scheduling.follow(db, match.id, user_id, now)
