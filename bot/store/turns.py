"""Who each match is waiting on, since when, and what they have been told."""

from collections.abc import Collection
from dataclasses import dataclass
from sqlite3 import Connection

from bot.store import preferences, timers
from bot.store.preferences import Person

TIMER = "turn"
# Time for the announcement itself to carry the notice, and for a slip to be undone.
GRACE = 30


@dataclass(frozen=True)
class Turn:
    match_id: int
    user_id: int
    since: float
    told_at: float | None = None
    snoozed_until: float | None = None
    reminded: bool = False

    @property
    def key(self) -> str:
        return f"{self.match_id}:{self.user_id}"

    def is_news(self, person: Person) -> bool:
        return self.told_at is None and person.notices != "off"

    def due(self, person: Person) -> float | None:
        """When the person is next to hear of it, quiet hours aside."""
        if self.is_news(person):
            return self.since + GRACE
        if self.reminded or person.remind_after is None:
            return None
        return self.snoozed_until or (self.told_at or self.since) + person.remind_after


def of_match(db: Connection, match_id: int) -> dict[int, Turn]:
    rows = db.execute("SELECT * FROM turns WHERE match_id = ?", (match_id,))
    return {row[1]: Turn(*row) for row in rows}


def save(db: Connection, turn: Turn) -> None:
    db.execute("INSERT OR REPLACE INTO turns VALUES (?, ?, ?, ?, ?, ?)", (*vars(turn).values(),))
    due = turn.due(preferences.of_person(db, turn.user_id))
    if due is None:
        timers.cancel(db, TIMER, turn.key)
    else:
        timers.schedule(db, TIMER, turn.key, due)


def _end(db: Connection, turn: Turn) -> None:
    query = "DELETE FROM turns WHERE match_id = ? AND user_id = ?"
    db.execute(query, (turn.match_id, turn.user_id))
    timers.cancel(db, TIMER, turn.key)


def follow(
    db: Connection,
    match_id: int,
    awaited: Collection[int],
    present: int | None,
    at: float,
    *,
    lone: bool,
) -> None:
    """Keep up with a change. `present` made it, and is looking at the answer."""
    if lone:
        awaited = [each for each in awaited if preferences.of_person(db, each).solo_reminders]
    before = of_match(db, match_id)
    for user_id in before.keys() - awaited:
        _end(db, before[user_id])
    for user_id in awaited:
        if lone or user_id == present:
            save(db, Turn(match_id, user_id, at, told_at=at))
        elif user_id not in before:
            save(db, Turn(match_id, user_id, at))


def change_settings(db: Connection, user_id: int, /, **changes: object) -> Person:
    """Change a person's settings, and with them the timers of the turns that are waiting."""
    person = preferences.change_person(db, user_id, **changes)
    rows = db.execute(
        """SELECT *, (SELECT count(DISTINCT user_id) FROM seats WHERE match_id = turns.match_id)
        FROM turns WHERE user_id = ?""",
        (user_id,),
    )
    for *row, people in rows.fetchall():
        (save if people > 1 or person.solo_reminders else _end)(db, Turn(*row))
    return person
