"""What players ask of each other, who has agreed, and how it ended."""

from dataclasses import dataclass
from sqlite3 import Connection
from typing import Literal

Outcome = Literal["agreed", "refused", "overtaken"]


@dataclass(frozen=True)
class Request:
    agreed: frozenset[int]
    id: int
    match_id: int
    proposal: str  # the id of its Agree button: kind, match, position and particulars
    asker: int
    message_id: int | None
    outcome: Outcome | None
    refusing_seat: int | None

    @property
    def kind(self) -> str:
        return self.proposal.partition(":")[0]

    @property
    def particulars(self) -> list[str]:
        return self.proposal.split(":")[3:]

    @property
    def subject(self) -> int | None:
        """Who stands to lose their seat."""
        return int(self.particulars[0]) if self.kind == "replace" else None

    @property
    def unanimous(self) -> bool:
        """An undo can give secrets away, so nobody's absence counts as agreeing to one."""
        return self.kind == "undo-to"


def of_match(db: Connection, match_id: int) -> list[Request]:
    """Those that are open, and those whose end somebody has yet to hear of."""
    rows = db.execute("SELECT * FROM requests WHERE match_id = ? ORDER BY id", (match_id,))
    query = "SELECT user_id FROM consents WHERE request_id = ?"
    return [
        Request(frozenset(each for (each,) in db.execute(query, row[:1])), *row)
        for row in rows.fetchall()
    ]


def find_open(db: Connection, match_id: int, proposal: str) -> Request | None:
    found = (r for r in of_match(db, match_id) if r.proposal == proposal and not r.outcome)
    return next(found, None)


def agree(db: Connection, match_id: int, proposal: str, user_id: int, at: float) -> Request:
    """The first to agree is the one who asks."""
    if not find_open(db, match_id, proposal):
        query = "INSERT INTO requests (match_id, proposal, user_id) VALUES (?, ?, ?)"
        db.execute(query, (match_id, proposal, user_id))
    db.execute(
        """INSERT OR IGNORE INTO consents SELECT id, ?, ? FROM requests
        WHERE match_id = ? AND proposal = ? AND outcome IS NULL""",
        (user_id, at, match_id, proposal),
    )
    request = find_open(db, match_id, proposal)
    assert request is not None
    return request


def posted(db: Connection, request: Request, message_id: int) -> None:
    db.execute("UPDATE requests SET message_id = ? WHERE id = ?", (message_id, request.id))


def end(db: Connection, request: Request, outcome: Outcome, seat: int | None = None) -> None:
    query = "UPDATE requests SET outcome = ?, refusing_seat = ? WHERE id = ?"
    db.execute(query, (outcome, seat, request.id))


def overtake(db: Connection, match_id: int) -> None:
    """End every open request, since the match is no longer as it was when they were made."""
    query = "UPDATE requests SET outcome = 'overtaken' WHERE match_id = ? AND outcome IS NULL"
    db.execute(query, (match_id,))


def forget(db: Connection, request: Request) -> None:
    db.execute("DELETE FROM requests WHERE id = ?", (request.id,))
