"""Challenges that are being designed or edited. Each host has one draft at a time."""

from dataclasses import dataclass, replace
from sqlite3 import Connection

from msgspec import json

from bot.store import challenge_photos
from bot.store.challenges import Challenge
from games.core.errors import Refusal


@dataclass(frozen=True)
class ChallengeDraft:
    """Terms that have an id are an edit of that challenge."""

    terms: Challenge
    pack: str | None = None  # the option as typed; without it, the terms' pack or the default
    closes: str = ""  # as typed, so that "3 days" counts from the posting


def _body(draft: ChallengeDraft) -> str:
    """Without the seed, since a host can download their draft and may also be an entrant."""
    return json.encode(replace(draft, terms=replace(draft.terms, seed=0, salt=""))).decode()


def begin(db: Connection, user_id: int, draft: ChallengeDraft) -> int:
    """It takes the place of the host's earlier draft."""
    query = "INSERT OR REPLACE INTO challenge_drafts (user_id, body) VALUES (?, ?)"
    draft_id = db.execute(query, (user_id, _body(draft))).lastrowid or 0
    challenge_photos.drop_unused(db)
    return draft_id


def load(db: Connection, draft_id: int, user_id: int) -> ChallengeDraft:
    """Refuses one that was posted, discarded or replaced."""
    query = "SELECT body FROM challenge_drafts WHERE id = ? AND user_id = ?"
    if (row := db.execute(query, (draft_id, user_id)).fetchone()) is None:
        raise Refusal("That draft was posted, discarded or replaced by a newer one.")
    return json.decode(row[0], type=ChallengeDraft)


def save(db: Connection, draft_id: int, draft: ChallengeDraft) -> None:
    """Keep a change to a draft."""
    query = "UPDATE challenge_drafts SET body = ? WHERE id = ?"
    db.execute(query, (_body(draft), draft_id))


def end(db: Connection, draft_id: int, user_id: int) -> None:
    """It has been posted or discarded. A second try is refused."""
    load(db, draft_id, user_id)
    db.execute("DELETE FROM challenge_drafts WHERE id = ?", (draft_id,))
    challenge_photos.drop_unused(db)
