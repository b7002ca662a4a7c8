"""Whom a match waits for, who is absent, and so who must be told what. It changes nothing."""

from collections.abc import Iterator
from dataclasses import dataclass
from math import inf
from sqlite3 import Connection

from bot.store import notices, preferences, requests
from bot.store.notices import TURN, Notice
from bot.store.preferences import Person
from bot.store.requests import Request
from bot.when.durations import DAY
from bot.when.quiet import first_waking

# Time for the answer to a command to carry the notice, and for a slip to be undone.
GRACE = 30
# Somebody whose turn is overdue is still asked, and has this long to answer.
LAST_CALL = DAY
# What these come to concerns every player, and nothing else about the match shows it.
_FOR_ALL = ("undo-to", "resume", "move-to")


@dataclass(frozen=True)
class Standing:
    """A match as it concerns its people."""

    match_id: int
    halt: str | None  # the topic that says why it isn't being played
    is_open: bool
    absent_after: int
    seats: dict[int, int]  # a seat of each person, even of one who deleted their data
    awaited: set[int]
    vacant: dict[int, bool]  # whose seats are on offer, and whether they are gone
    unseated: dict[int, int]  # a seat that each has lost
    solo: bool  # nobody else ever played in it
    settings: dict[int, Person]
    requests: list[Request]
    notices: dict[tuple[int, str], Notice]

    @property
    def players(self) -> list[int]:
        """Those with a seat who can be told things."""
        return [person for person in self.seats if person in self.settings]

    def _heard(self, person: int, topic: str) -> float:
        """When the time to answer began: once they were told, and back from any absence."""
        notice = self.notices.get((person, topic))
        if notice is None or notice.told_at is None:
            return inf
        return max(notice.told_at, self.settings[person].away_until or 0)

    def overdue_at(self, person: int) -> float:
        """When their turn will have waited the server's limit."""
        return self._heard(person, TURN) + self.absent_after

    def missing(self, request: Request, now: float) -> dict[int, float]:
        """Who has yet to agree, and when they will count as absent."""
        silent = [person for person in self.players if person not in request.agreed]
        if request.unanimous:
            return dict.fromkeys(silent, inf)

        def absent_at(person: int) -> float:
            asked = self._heard(person, f"request:{request.id}")
            missed_turn = max(self.overdue_at(person), asked + min(LAST_CALL, self.absent_after))
            # Nobody loses their seat for silence alone, so asking again gains nothing.
            silence = inf if person == request.subject else asked + self.absent_after
            return min(missed_turn, silence)

        return {p: absent_at(p) for p in silent if p not in self.vacant and absent_at(p) > now}

    def _about_request(self, request: Request, now: float) -> Iterator[tuple[int, str]]:
        asker = [request.asker] * (request.asker in self.players)
        if request.outcome is None:
            silent = (person for person in self.players if person not in request.agreed)
            yield from ((person, f"request:{request.id}") for person in silent)
            if not self.missing(request, now):
                yield from ((person, f"ready:{request.id}") for person in asker)
        elif request.outcome != "agreed" or request.kind not in ("pause", "abandon"):
            for_all = request.outcome == "agreed" and request.kind in _FOR_ALL
            yield from ((p, f"answer:{request.id}") for p in (self.players if for_all else asker))

    def _about_person(self, person: int, now: float) -> Iterator[tuple[int, str]]:
        seat, others = self.seats[person], [each for each in self.players if each != person]
        if person in self.vacant:
            gone = ":gone" * self.vacant[person]
            yield from ((each, f"vacant:{seat}{gone}") for each in self.players)
        elif person not in self.settings:  # a moderator has opened the seat
            yield from ((each, f"empty:{seat}") for each in others)
        else:
            if (until := self.settings[person].away_until or 0) > now:
                yield from ((each, f"away:{seat}:{int(until)}") for each in others)
            if person in self.awaited and self.overdue_at(person) <= now:
                yield from ((each, f"overdue:{seat}") for each in others)

    def _misled(self, person: int) -> bool:
        """Whether the last that they heard is that a moderator had closed the match."""
        closed, reopened = (self.notices.get((person, each)) for each in ("closed", "reopened"))
        return bool(closed and closed.told_at) or bool(reopened and not reopened.told_at)

    def topics(self, now: float) -> Iterator[tuple[int, str]]:
        """The rule: each thing that somebody must act on or know, as the match stands."""
        yield from ((person, TURN) for person in self.players if person in self.awaited)
        yield from ((person, "unseated") for person in self.unseated)
        if self.halt:
            yield from ((person, self.halt) for person in self.players)
        else:
            yield from ((person, "reopened") for person in self.players if self._misled(person))
        for request in self.requests:
            yield from self._about_request(request, now)
        for person in self.seats if self.is_open else ():
            yield from self._about_person(person, now)

    def deadlines(self, now: float) -> list[float]:
        """When time alone could add a topic."""
        waits = (self.missing(each, now).values() for each in self.requests if not each.outcome)
        overdue = (self.overdue_at(person) for person in self.awaited if len(self.players) > 1)
        return [at for at in (*overdue, *(max(w, default=0) for w in waits)) if now < at < inf]

    def waking(self, person: int, moment: float) -> float:
        """The first time from `moment` on at which they are neither away nor in quiet hours."""
        settings = self.settings[person]
        return first_waking(settings, max(moment, settings.away_until or 0))

    def due(self, notice: Notice, now: float) -> float:
        """When its person is next to hear of it, as news or as a reminder."""
        if notice.told_at is None:
            return self.waking(notice.user_id, max(notice.since + GRACE, now))
        if notice.topic != TURN or notice.reminded:
            return inf
        settings = self.settings[notice.user_id]
        if not (settings.remind_after and (len(self.seats) > 1 or settings.solo_reminders)):
            return inf
        due = notice.snoozed_until or notice.told_at + settings.remind_after
        return self.waking(notice.user_id, max(due, now))


def of_match(db: Connection, match_id: int) -> Standing:
    def rows(columns: str, table: str) -> list[tuple[int, ...]]:
        return db.execute(f"SELECT {columns} FROM {table} WHERE match_id = ?", key).fetchall()

    key = (match_id,)
    query = "SELECT status, paused, result, closed_for, guild_id FROM matches WHERE id = ?"
    status, paused, result, closed_for, guild_id = db.execute(query, key).fetchone()
    held = [row for row in rows("user_id, seat, waiting", "seats") if row[0] is not None]
    seats = {person: seat for person, seat, _ in reversed(held)}
    left = rows("user_id, seat", "handovers")
    unseated = {person: seat for person, seat in left if person > 0 and person not in seats}
    # A corrected result is news again.
    halts = {"finished": f"finished:{(result or b'').decode()}", "abandoned": "abandoned"}
    halt = "closed" if closed_for else halts.get(status, "paused" if paused else None)
    return Standing(
        match_id,
        halt,
        status == "open",
        preferences.of_server(db, guild_id).absent_after,
        dict(sorted(seats.items(), key=lambda item: item[1])),
        {person for person, _, waiting in held if waiting and not halt},
        {person: bool(gone) for person, gone in rows("user_id, gone", "vacancies")},
        unseated,
        len(seats) == 1 and not left,
        {each: preferences.of_person(db, each) for each in (*seats, *unseated) if each > 0},
        requests.of_match(db, match_id),
        notices.of_match(db, match_id),
    )
