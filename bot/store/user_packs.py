"""People's own packs: who has them, who may use them, and what awaits confirmation."""

from collections.abc import Iterable
from sqlite3 import Connection
from typing import NamedTuple

from bot.store import packs


class PackInfo(NamedTuple):
    """A pack without its contents."""

    id: int
    user_id: int
    game: str
    name: str
    revision: int
    shared: bool  # with the server that it was looked up from
    can_undo: bool


def usable(db: Connection, user_id: int, guild_id: int | None = None) -> list[PackInfo]:
    """A person's own packs, newest first, and then those that others share with the server."""
    rows = db.execute(
        """WITH shared AS (SELECT pack_id FROM pack_shares WHERE guild_id = :guild)
        SELECT id, user_id, game, name, revision, id IN shared, previous NOT NULL FROM packs
        WHERE user_id = :user OR id IN shared ORDER BY user_id != :user, id DESC""",
        {"user": user_id, "guild": guild_id},
    )
    return [PackInfo(*row) for row in rows]


def contents(db: Connection, pack_id: int) -> bytes:
    """A pack's JSON."""
    return bytes(db.execute("SELECT contents FROM packs WHERE id = ?", (pack_id,)).fetchone()[0])


def previous(db: Connection, pack_id: int) -> bytes | None:
    """A pack's JSON before its last change, if it has had one."""
    (body,) = db.execute("SELECT previous FROM packs WHERE id = ?", (pack_id,)).fetchone()
    return bytes(body) if body else None


def save(
    db: Connection, pack_id: int | None, user_id: int, game: str, name: str, body: bytes
) -> int:
    """Store a pack's next revision, or with no id a new pack. Returns its id."""
    saved, before = db.execute(
        """INSERT INTO packs VALUES (?, ?, ?, ?, 1, ?, NULL) ON CONFLICT (id) DO UPDATE
        SET name = excluded.name, contents = excluded.contents, previous = contents,
        revision = revision + 1 RETURNING id, previous""",
        (pack_id, user_id, game, name, body),
    ).fetchone()
    packs.use_faces(db, "pack_id", saved, body + (before or b""))
    return int(saved)


def delete(db: Connection, pack_id: int) -> None:
    """Delete a pack. Games keep their own copies."""
    db.execute("DELETE FROM packs WHERE id = ?", (pack_id,))


def share(db: Connection, pack_id: int, guild_id: int, shared: bool) -> None:
    """Share a pack with a server, or stop."""
    db.execute("DELETE FROM pack_shares WHERE guild_id = ? AND pack_id = ?", (guild_id, pack_id))
    if shared:
        db.execute("INSERT INTO pack_shares VALUES (?, ?)", (guild_id, pack_id))


def add_faces(db: Connection, user_id: int, images: Iterable[bytes]) -> None:
    """Add faces. A pack or a draft must name each, in the same transaction."""
    for image in images:
        face = packs.add_face(db, image)
        db.execute("INSERT OR IGNORE INTO face_uploads VALUES (?, ?)", (user_id, face))


def storage(db: Connection, user_id: int) -> int:
    """The bytes of all the faces that a person has added."""
    query = "SELECT total(length(image)) FROM face_uploads JOIN faces ON hash = face"
    return int(db.execute(f"{query} WHERE user_id = ?", (user_id,)).fetchone()[0])


def add_draft(db: Connection, user_id: int, body: bytes, at: float) -> int:
    """Store a draft, and return its id."""
    query = "INSERT INTO pack_drafts VALUES (NULL, ?, ?, ?) RETURNING id"
    (draft_id,) = db.execute(query, (user_id, at, body)).fetchone()
    packs.use_faces(db, "draft_id", draft_id, body)
    return int(draft_id)


def draft(db: Connection, draft_id: int, user_id: int) -> bytes | None:
    """A person's draft, if it is still there."""
    query = "SELECT body FROM pack_drafts WHERE id = ? AND user_id = ?"
    row = db.execute(query, (draft_id, user_id)).fetchone()
    return row[0] if row else None


def drop_draft(db: Connection, draft_id: int, user_id: int) -> None:
    """Delete a person's draft."""
    db.execute("DELETE FROM pack_drafts WHERE id = ? AND user_id = ?", (draft_id, user_id))


def prune_drafts(db: Connection, user_id: int, keep: int, before: float) -> None:
    """Drop all but a person's newest drafts, and anybody's old ones."""
    db.execute(
        """DELETE FROM pack_drafts WHERE created_at < ? OR id IN
        (SELECT id FROM pack_drafts WHERE user_id = ? ORDER BY id DESC LIMIT -1 OFFSET ?)""",
        (before, user_id, keep),
    )
