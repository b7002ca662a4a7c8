"""A pack was laid over whichever pack was the default. Each now names the one that it had."""

import json
from sqlite3 import Connection

from msgspec.json import encode

_BASES = {"li-mu": "table", "tianxia-duo": "table"}  # the other games' was "house"


def migrate(db: Connection) -> None:
    """Pin the base of every pack and draft, and give a draft's pictures a level by name."""
    for pack_id, game, body in db.execute("SELECT id, game, contents FROM packs").fetchall():
        pack = json.loads(body) | {"base": _BASES.get(game, "house")}
        db.execute("UPDATE packs SET contents = ? WHERE id = ?", (encode(pack), pack_id))
    for draft_id, body in db.execute("SELECT id, body FROM pack_drafts").fetchall():
        if (draft := json.loads(body)).get("type") == "Pending":
            draft["base"] = _BASES.get(draft["game"], "house")
            for face in draft["faces"]:
                face["level"] = "advanced" if face.pop("advanced") else None
            db.execute("UPDATE pack_drafts SET body = ? WHERE id = ?", (encode(draft), draft_id))
