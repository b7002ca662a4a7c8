"""Keeps a match's notices and its timer in step with its standing, in each change's transaction."""

from collections.abc import Iterable
from dataclasses import replace
from math import inf
from sqlite3 import Connection

from bot.store import notices, preferences, requests, standing, timers
from bot.store.notices import TURN, Notice
from bot.store.preferences import Person
from bot.store.standing import Standing
from bot.store.timers import Timer

TIMER = "notices"  # its key is the match's id
# Not a notice, but the mark of somebody who is looking on while computers answer their move.
WATCHING = "watching"
WATCHES_FOR = 120  # seconds
# The answer to a person's own move or command shows them every kind but these.
_UNSHOWN = ("request", "overdue", "away", "empty")


def _wanted(now: Standing, present: int | None, at: float) -> list[tuple[int, str]]:
    """A game that somebody plays alone has no news for them, unless somebody else stops it."""

    def matters_alone(person: int, topic: str) -> bool:
        known = (person, topic) in now.notices
        if topic == TURN:
            return now.settings[person].solo_reminders and (known or person == present)
        return topic in (now.halt, "reopened") and (known or person != present)

    return [each for each in now.topics(at) if not now.solo or matters_alone(*each)]


def follow(db: Connection, match_id: int, present: int | None, at: float) -> Standing:
    """Call it after any change. `present` made the change, and is looking at the answer."""
    before = standing.of_match(db, match_id)
    # Whoever acts isn't absent, even if it isn't the move that is waited for.
    if (turn := before.notices.get((present or 0, TURN))) and turn.told_at is not None:
        turn = before.notices[turn.user_id, TURN] = replace(turn, told_at=at)
        notices.save(db, turn)
    wanted = _wanted(before, present, at)
    for person, topic in before.notices.keys() - wanted:
        if topic != WATCHING:
            notices.drop(db, match_id, person, topic)
    for person, topic in set(wanted) - before.notices.keys():
        notice = Notice(match_id, person, topic, at)
        seen = person == present and notice.kind not in _UNSHOWN
        notices.save(db, replace(notice, told_at=at) if seen else notice)
    after = replace(before, notices=notices.of_match(db, match_id))
    untold = {each.topic for each in after.notices.values() if each.told_at is None}
    for request in after.requests:
        if request.outcome and f"answer:{request.id}" not in untold:
            requests.forget(db, request)
    times = [after.due(each, at) for each in after.notices.values()]
    due = min([*times, *after.deadlines(at)], default=inf)
    if due == inf:
        timers.cancel(db, TIMER, str(match_id))
    elif due > at or not timers.is_retrying(db, TIMER, str(match_id)):
        timers.schedule(db, TIMER, str(match_id), due)
    return after


def watcher(db: Connection, match_id: int, at: float) -> int | None:
    """Who set the computers going, if that was so lately that they are still looking."""
    query = "SELECT user_id FROM notices WHERE match_id = ? AND topic = ? AND since > ?"
    row = db.execute(query, (match_id, WATCHING, at - WATCHES_FOR)).fetchone()
    return row[0] if row else None


def set_watcher(db: Connection, match_id: int, user_id: int | None, at: float) -> None:
    db.execute("DELETE FROM notices WHERE match_id = ? AND topic = ?", (match_id, WATCHING))
    if user_id is not None:
        notices.save(db, Notice(match_id, user_id, WATCHING, at, at))


def told(db: Connection, given: Iterable[Notice], at: float) -> None:
    """Notices of one match have gone out. One that had been told before was a reminder."""
    for notice in given:
        again = notice.told_at is not None
        notices.save(db, replace(notice, reminded=True) if again else replace(notice, told_at=at))
    follow(db, notice.match_id, None, at)


def rung(db: Connection, alarm: Timer, at: float) -> None:
    """All that was due has gone out, so the timer is set for whatever is next."""
    timers.done(db, alarm)
    follow(db, int(alarm.key), None, at)


def snooze(db: Connection, turn: Notice, until: float, at: float) -> None:
    notices.save(db, replace(turn, snoozed_until=until, reminded=False))
    follow(db, turn.match_id, None, at)


def _follow_each(db: Connection, query: str, whose: int, at: float) -> None:
    for (match_id,) in db.execute(query, (whose,)).fetchall():
        follow(db, match_id, None, at)


def change_settings(db: Connection, user_id: int, at: float, /, **changes: object) -> Person:
    """Change a person's settings, and with them what is told in their games, and when."""
    person = preferences.change_person(db, user_id, **changes)
    query = """SELECT match_id FROM notices
        WHERE user_id = ?1 AND (told_at IS NULL OR topic = 'turn' OR topic LIKE 'request:%')
        UNION SELECT id FROM matches JOIN seats ON id = match_id
        WHERE user_id = ?1 AND status = 'open'
            AND EXISTS (SELECT 1 FROM seats WHERE match_id = id AND user_id != ?1)"""
    _follow_each(db, query, user_id, at)
    return person


def follow_server(db: Connection, guild_id: int, at: float) -> None:
    """After a change to how long its games wait for the absent."""
    query = """SELECT DISTINCT id FROM notices JOIN matches ON id = match_id
        WHERE guild_id = ? AND (topic = 'turn' OR topic LIKE 'request:%')"""
    _follow_each(db, query, guild_id, at)
