"""What 0.1.0 knew of turns and requests is kept, and what it had decided isn't news."""

import gzip
import sqlite3
from contextlib import closing

from bot.store import requests, scheduling, schema
from tests.fixtures.keep import DATABASE, FIXTURES

ANN, BOB, CYD = 201, 202, 203
NOW = 1767229600  # just after the release's last move


def test_an_upgrade_asks_what_is_open_and_repeats_nothing(tmp_path):
    path = tmp_path / "old.db"
    path.write_bytes(gzip.decompress((FIXTURES / "0.1.0" / DATABASE).read_bytes()))
    with closing(sqlite3.connect(path, isolation_level=None)) as db:
        # Games 11 to 14 are Ann's and Bob's. 11 and 13 are finished, and 12's notice is held.
        db.execute("INSERT INTO consents VALUES (14, 3, 'pause:14:3:', ?, ?)", (BOB, NOW))
        db.execute("INSERT INTO handovers VALUES (14, 0, ?, 0)", (CYD,))
        schema.upgrade(db)
        (request,) = requests.of_match(db, 14)
        assert (request.kind, request.asker, request.agreed) == ("pause", BOB, {BOB})
        timed = db.execute("SELECT key FROM timers WHERE kind = 'notices' ORDER BY 1").fetchall()
        assert timed == [("10",), ("12",), ("14",), ("3",)]
        untold = [
            (match_id, notice.user_id, notice.kind)
            for match_id in (11, 12, 13, 14)
            for notice in scheduling.follow(db, match_id, None, NOW).notices.values()
            if notice.told_at is None
        ]
    assert untold == [(12, ANN, "turn"), (14, ANN, "request")]
