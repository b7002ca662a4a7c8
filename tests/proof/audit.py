"""Holds the database that a killed bot left against the journal of what people saw."""

import json
import shutil
import sqlite3
from collections import Counter, defaultdict
from contextlib import closing

from bot.matches import codec
from bot.store import matches
from games.core import notation
from games.core.timeline import Played
from tests.limits import Request
from tests.proof.journal import address_of, press_of, shown_by
from tests.proof.random_player import route


def replayed(db, match_id):
    """The match and its timeline, which must agree."""
    match = matches.load(db, match_id)
    timeline = codec.timeline_of(*matches.deal_and_log(db, match_id))
    assert len(timeline.log) == match.entries, f"game {match_id} has miscounted its log"
    if match.conceded is not None:  # its result comes from no move, and it awaits nobody
        return match, timeline
    assert timeline.result == codec.result_of(match), f"game {match_id} replays to another result"
    waiting = {number for number, seat in enumerate(match.seats) if seat.waiting}
    assert waiting == set(timeline.game.waiting(timeline.state)), f"game {match_id} awaits wrongly"
    return match, timeline


class Audit:
    def __init__(self, journal, database, check_request):
        self.journal, self.database, self._check_request = journal, database, check_request
        self.figures = Counter()
        self.games = {}  # each one's row, as it was after the last kill
        self.logs = defaultdict(list)
        self._presses = {}  # by time
        self._seen = Counter()  # the latest position of each game that anybody was shown
        self._made = set()  # the presses that made a move, each by the time of its first try
        self._lobbies = set()
        self._readable = False  # whether this run can read the channels' history

    def _read_journal(self):
        for line in self.journal.catch_up():
            assert line["kind"] != "error", line["text"]
            if line["kind"] == "press":
                self._presses[line["at"]] = line
                self.figures["presses"] += 1
                self.figures["presses made again"] += bool(line["first"])
                if ":begin:" in (target := press_of(line).target):
                    self._lobbies.add(target)
            elif line["kind"] == "start":
                self._readable = line["readable"]
            elif line["kind"] == "received":
                self._received(line)
            elif line["kind"] == "recovered":
                for match in self.games.values():
                    shown = self.journal.shown.get(match.id, -1)
                    assert shown >= match.position, f"game {match.id}: what was owed never arrived"

    def _received(self, line):
        request = Request(*line["request"])
        self._check_request(request)
        if address := address_of(line):
            self._seen[address[0]] = max(self._seen[address[0]], address[1])
        if not (address := shown_by(line)):
            return
        match_id, position = address
        if line["dropped"]:
            self.figures["repeats that a nonce stopped"] += 1
        elif line["edit"]:  # which can't arrive twice
            self.figures["announcements by an edit"] += position > self.journal.shown.get(
                match_id, -1
            )
        elif self.journal.shown.get(match_id) == position:
            assert not self._readable, f"game {match_id} was announced twice, needlessly"
            warned = "Sent late" in request.body or not self.games[match_id].message_id
            assert warned, f"game {match_id} was announced twice, with no warning"
            self.figures["announcements that arrived twice"] += 1

    def _check_new_entry(self, match, timeline, row):
        number, user_id, at, _ = row
        entry = timeline.log[number - 1]
        kind = "undos" if not isinstance(entry, Played) else "moves" if user_id else "trader moves"
        self.figures[f"{match.game}: {kind}"] += 1
        if user_id is None:
            return
        line = self._presses[at]
        press, first = press_of(line), line["first"] or at
        assert press.user == user_id, f"game {match.id}: entry {number} is from the wrong person"
        if route(press) == "undo-to" and isinstance(entry, Played):
            return  # a quiet move, made again after an undo
        assert first not in self._made, f"game {match.id}: {press.target} applied twice"
        self._made.add(first)
        if route(press) == "move":
            pressed = notation.parse(timeline.game, press.target.split(":", 3)[3])
            assert entry.move == pressed, f"game {match.id}: entry {number} isn't what was pressed"

    def _check_game(self, db, match_id):
        query = "SELECT number, user_id, at, entry FROM log WHERE match_id = ? ORDER BY number"
        log, before = db.execute(query, (match_id,)).fetchall(), self.logs[match_id]
        assert log[: len(before)] == before, f"game {match_id}'s log was rewritten"
        if log == before and matches.load(db, match_id) == self.games.get(match_id):
            return  # these same bytes have been replayed
        match, timeline = replayed(db, match_id)
        assert timeline.state == codec.snapshot_of(match), f"game {match_id} isn't its snapshot"
        for row in log[len(before) :]:
            self._check_new_entry(match, timeline, row)
        self.games[match_id], self.logs[match_id] = match, log

    def _left_behind(self):
        """A copy, so that it is the next bot that has to recover the write-ahead log."""
        copy = self.database.parent / "audited"
        shutil.rmtree(copy, ignore_errors=True)
        copy.mkdir()
        for file in self.database.parent.glob(f"{self.database.name}*"):
            shutil.copy(file, copy)
        return closing(sqlite3.connect(copy / self.database.name))

    def after_a_kill(self):
        self._read_journal()
        with self._left_behind() as db:
            assert db.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
            stored = dict(db.execute("SELECT id, position FROM matches"))
            for match_id, position in self._seen.items():
                assert stored.get(match_id, -1) >= position, f"game {match_id} lost a shown move"
            assert self.games.keys() <= stored.keys(), "a game has gone"
            for match_id in stored:
                self._check_game(db, match_id)
        games = list(self.games.values())
        begun = sum(match.game == "silk-road" for match in games)
        assert begun <= len(self._lobbies), "one lobby began two games"
        shown = {
            match.id: self.journal.shown.get(match.id, -1) == match.position for match in games
        }
        for match in games:
            assert match.owed or shown[match.id], f"game {match.id} forgot what it owes"
        owed = [shown[match.id] for match in games if match.owed]
        self.figures["kills that left a move saved and not shown"] += False in owed
        self.figures["kills that left a move shown and not noted"] += True in owed

    def report(self):
        games = Counter(f"{match.game}: {match.status} games" for match in self.games.values())
        return json.dumps(dict(sorted((self.figures + games).items())), indent=2)
