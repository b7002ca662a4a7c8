"""Matches, their seats and their logs. A match is one playing of a game."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import astuple, dataclass, field, replace
from itertools import count
from sqlite3 import Connection
from typing import Literal

from msgspec import Struct, structs

from bot.store import notices, packs, requests, scheduling
from bot.store.attempts import AttemptStatus, status_of

Status = Literal["open", "finished", "abandoned"]


@dataclass(frozen=True)
class Seat:
    user_id: int | None
    name: str
    computer: str | None = None
    waiting: bool = False


def named_apart(seat: Seat, others: Iterable[Seat]) -> Seat:
    """Buttons name players, so no two may share a name."""
    taken = {other.name.casefold() for other in others}
    names = (f"{seat.name} {number}" if number > 1 else seat.name for number in count(1))
    return replace(seat, name=next(name for name in names if name.casefold() not in taken))


@dataclass(frozen=True)
class Place:
    guild_id: int | None
    channel_id: int
    private: bool = False
    parent_id: int | None = field(default=None, compare=False)  # if it is a thread


@dataclass(frozen=True)
class Deal:
    """What a match starts from, as it is stored."""

    game: str
    rules_version: int
    options: bytes
    pack: bytes
    seed: int


@dataclass(frozen=True)
class Progress:
    """New log entries, and where they leave the match."""

    entries: Sequence[bytes]
    public: int  # how many of them everybody sees
    snapshot: bytes
    result: bytes | None
    waiting: Sequence[int]
    difficulty: str = ""
    restored: int = 0  # the last so many are anybody's quiet moves, which an undo put back


class Match(Struct, frozen=True):  # every move copies it twice, which a dataclass does slowly
    place: Place
    seats: tuple[Seat, ...]
    attempt: AttemptStatus | None  # if it is an attempt at a challenge
    id: int
    game: str
    rules_version: int
    status: Status
    entries: int
    position: int
    announced: int
    message_id: int | None
    moved_at: float
    result: bytes | None
    snapshot: bytes
    paused: bool
    imported: bool
    options: bytes
    live_from: int | None  # the first log entry that the live message tells of
    conceded: int | None  # the seat that gave up
    finished_at: float | None
    closed_for: str | None  # the reason of the moderator who closed it
    quiet: bool  # all its people want it to be one message that is edited

    @property
    def people(self) -> tuple[int, ...]:
        return tuple(dict.fromkeys(s.user_id for s in self.seats if s.user_id is not None))

    @property
    def names(self) -> list[str]:
        """By seat."""
        return [seat.name for seat in self.seats]

    @property
    def sealed(self) -> bool:
        """It is in an open challenge: only its player may see it, and it stays where it is."""
        return self.attempt is not None and self.attempt.sealed

    @property
    def ranked(self) -> bool:
        """Its result will count in an open challenge."""
        return self.attempt is not None and self.attempt.ranked

    @property
    def owed(self) -> bool:
        return self.announced < self.entries

    @property
    def awaited(self) -> set[int]:
        """The people whose move it is."""
        live = self.status == "open" and not self.paused
        return {s.user_id for s in self.seats if live and s.waiting and s.user_id is not None}

    @property
    def computers_due(self) -> list[int]:
        """The computers' seats that play is waiting for."""
        live = self.status == "open" and not self.paused
        return [n for n, seat in enumerate(self.seats) if live and seat.waiting and seat.computer]

    def name_of(self, user_id: int) -> str:
        return next(seat.name for seat in self.seats if seat.user_id == user_id)

    def seats_of(self, user_id: int) -> list[int]:
        return [number for number, seat in enumerate(self.seats) if seat.user_id == user_id]


_NEXT_RECENCY = "(SELECT coalesce(max(recency), 0) + 1 FROM matches)"


def is_former(user_id: int) -> bool:
    """It stands in for somebody who deleted their data, and will never answer."""
    return user_id < 0


def load(db: Connection, match_id: int) -> Match | None:
    row = db.execute(
        """SELECT guild_id, channel_id, private, parent_id, id, game, rules_version, status,
            entries, position, announced, message_id, moved_at, result, snapshot, paused, imported,
            options, live_from, conceded, finished_at, closed_for,
            NOT EXISTS (SELECT 1 FROM seats LEFT JOIN person_settings USING (user_id)
                WHERE match_id = id AND user_id IS NOT NULL AND quiet IS NOT TRUE)
        FROM matches WHERE id = ?""",
        (match_id,),
    ).fetchone()
    if row is None:
        return None
    query = "SELECT user_id, name, computer, waiting FROM seats WHERE match_id = ? ORDER BY seat"
    seats = tuple(Seat(u, n, c, bool(w)) for u, n, c, w in db.execute(query, (match_id,)))
    guild_id, channel_id, private, parent_id, *rest = row
    return Match(
        Place(guild_id, channel_id, bool(private), parent_id), seats, status_of(db, match_id), *rest
    )


def existing(db: Connection, match_id: int) -> Match:
    match = load(db, match_id)
    assert match is not None
    return match


def create(
    db: Connection,
    deal: Deal,
    place: Place,
    seats: Sequence[Seat],
    progress: Progress,
    at: float,
    *,
    imported: bool = False,
) -> Match:
    pinned = (deal.game, deal.rules_version, deal.options, packs.pin(db, deal.pack), deal.seed)
    (match_id,) = db.execute(
        """INSERT INTO matches (game, rules_version, options, pack, seed, imported, guild_id,
            channel_id, private, parent_id, created_at, moved_at, status, entries, position,
            announced, recency, snapshot)
        VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, 'open', 0, 0, -1, 0, '') RETURNING id""",
        (*pinned, imported, *astuple(place), at, at),
    ).fetchone()
    db.executemany(
        "INSERT INTO seats VALUES (?, ?, ?, ?, ?, 0, 0)",
        ((match_id, n, seat.user_id, seat.name, seat.computer) for n, seat in enumerate(seats)),
    )
    match = append(db, existing(db, match_id), progress, None, at)
    if not (imported and progress.result):  # a finished game's copy isn't one that they played
        _note_playing(db, match_id, match.people)
    if imported or not match.entries:
        return match
    # A part-played game opens at its last move, instead of being told from the start.
    db.execute("UPDATE matches SET announced = entries - 1 WHERE id = ?", (match_id,))
    return existing(db, match_id)


def append(
    db: Connection, match: Match, progress: Progress, user_id: int | None, at: float
) -> Match:
    """The log's key refuses a second entry of one number, should two writers ever race."""
    numbered = enumerate(progress.entries, match.entries + 1)
    entries = match.entries + len(progress.entries)
    own = entries - progress.restored  # a person may download the entries that bear their id
    db.executemany(
        "INSERT INTO log VALUES (?, ?, ?, ?, ?)",
        ((match.id, n, user_id if n <= own else None, at, entry) for n, entry in numbered),
    )
    before, quiet = match, bool(progress.entries) and not progress.public
    ended = progress.result is not None
    match = structs.replace(
        before,
        entries=entries,
        position=before.position + progress.public,
        snapshot=progress.snapshot,
        result=progress.result,
        status="finished" if ended else "open",
        announced=entries if quiet and not before.owed else before.announced,
        moved_at=before.moved_at if quiet else at,
        finished_at=at if ended and before.finished_at is None else before.finished_at,
        seats=tuple(
            Seat(seat.user_id, seat.name, seat.computer, number in progress.waiting)
            for number, seat in enumerate(before.seats)
        ),
        attempt=before.attempt and status_of(db, before.id),
    )
    db.execute(
        f"""UPDATE matches SET entries = :entries, position = :position, snapshot = :snapshot,
            result = :result, announced = :announced, moved_at = :moved_at,
            finished_at = :finished_at, recency = iif(:unseen, recency, {_NEXT_RECENCY}),
            attempts = 0, retry_at = 0, difficulty = :difficulty
        WHERE id = :id""",
        {**structs.asdict(match), "unseen": quiet, "difficulty": progress.difficulty},
    )
    if match.status != before.status:  # setting it rewrites an index, even to the same value
        db.execute("UPDATE matches SET status = ? WHERE id = ?", (match.status, match.id))
    if match.seats != before.seats:
        db.executemany(
            "UPDATE seats SET waiting = ? WHERE match_id = ? AND seat = ?",
            ((seat.waiting, match.id, number) for number, seat in enumerate(match.seats)),
        )
    _note_playing(db, match.id, [user_id] if user_id else [])
    if _concerns_nobody_else(db, match, user_id):
        return match
    if progress.public:
        requests.overtake(db, match.id)
        query = "DELETE FROM vacancies WHERE match_id = ? AND user_id = ? AND NOT by_choice"
        db.execute(query, (match.id, user_id))  # they are back
    if not quiet or match.awaited != before.awaited:
        _follow_move(db, match, user_id, at)
    return match


def _concerns_nobody_else(db: Connection, match: Match, user_id: int | None) -> bool:
    """Whether a move is sure to leave no notice or request to follow, as in most solo games."""
    query = """SELECT 1 FROM person_settings WHERE user_id = ?2 AND solo_reminders
        UNION ALL SELECT 1 FROM notices WHERE match_id = ?1
        UNION ALL SELECT 1 FROM requests WHERE match_id = ?1
        UNION ALL SELECT 1 FROM vacancies WHERE match_id = ?1
        UNION ALL SELECT 1 FROM handovers WHERE match_id = ?1"""
    alone = user_id is not None and all(seat.user_id == user_id for seat in match.seats)
    return alone and db.execute(query, (match.id, user_id)).fetchone() is None


def _note_playing(db: Connection, match_id: int, people: Iterable[int]) -> None:
    db.executemany(
        """UPDATE seats SET recency = (SELECT max(recency) + 1 FROM seats WHERE user_id = :user)
        WHERE match_id = :match AND user_id = :user AND recency <= (
            SELECT coalesce(max(recency), 0) FROM seats WHERE user_id = :user AND match_id != :match
        )""",
        ({"match": match_id, "user": person} for person in people),
    )


def _follow(db: Connection, match: Match, present: int | None, at: float) -> None:
    watches = match.computers_due and present in match.people
    scheduling.set_watcher(db, match.id, present if watches else None, at)
    scheduling.follow(db, match.id, present, at)


def _follow_move(db: Connection, match: Match, user_id: int | None, at: float) -> None:
    """A computer's move, or the setup, has no `user_id`."""
    if user_id is None and len(match.people) == 1 and not _has_changed_hands(db, match.id):
        user_id = match.people[0]
    if user_id is None:
        scheduling.follow(db, match.id, scheduling.watcher(db, match.id, at), at)
        if not match.computers_due:
            scheduling.set_watcher(db, match.id, None, at)
    else:
        notices.restart_turns(db, match.id, user_id)
        _follow(db, match, user_id, at)


def _has_changed_hands(db: Connection, match_id: int) -> bool:
    query = "SELECT 1 FROM handovers WHERE match_id = ?"
    return db.execute(query, (match_id,)).fetchone() is not None


def last_act(
    db: Connection, match_id: int, user_id: int, skip: Collection[int] = ()
) -> tuple[int, float]:
    """The number and time of a person's latest log entry not in `skip`, or else of the setup."""
    rows = db.execute(
        """SELECT number, at FROM log WHERE match_id = :match AND user_id = :user
        UNION ALL SELECT 0, created_at FROM matches WHERE id = :match ORDER BY 1 DESC""",
        {"match": match_id, "user": user_id},
    ).fetchall()
    return next((number, at) for number, at in rows if number not in skip)


def deal_and_log(db: Connection, match_id: int) -> tuple[Deal, list[bytes]]:
    deal = db.execute(
        """SELECT game, rules_version, options, body, seed
        FROM matches JOIN pinned_packs ON hash = pack WHERE id = ?""",
        (match_id,),
    ).fetchone()
    log = db.execute("SELECT entry FROM log WHERE match_id = ? ORDER BY number", (match_id,))
    return Deal(*deal), [entry for (entry,) in log]


def rearranged(db: Connection, match_id: int, present: int | None, at: float) -> Match:
    """What follows from a change that isn't a move. `present` made it, and needs no notice."""
    match = existing(db, match_id)
    requests.overtake(db, match_id)
    _follow(db, match, present, at)
    return match


def set_status(
    db: Connection, match_id: int, status: Status, paused: bool, present: int | None, at: float
) -> Match:
    db.execute("UPDATE matches SET status = ?, paused = ? WHERE id = ?", (status, paused, match_id))
    return rearranged(db, match_id, present, at)


def concede(db: Connection, match: Match, seat: int, result: bytes, at: float) -> Match:
    """End a match with a result that its log doesn't reach."""
    db.execute(
        """UPDATE matches SET conceded = ?, result = ?, finished_at = ?, position = position + 1,
            announced = entries
        WHERE id = ?""",
        (seat, result, at, match.id),
    )
    return set_status(db, match.id, "finished", False, match.seats[seat].user_id, at)


def relocate(db: Connection, match_id: int, place: Place) -> Match:
    db.execute(
        """UPDATE matches SET guild_id = ?, channel_id = ?, private = ?, parent_id = ?,
            message_id = NULL, attempts = 0, retry_at = 0
        WHERE id = ?""",
        (place.guild_id, place.channel_id, place.private, place.parent_id, match_id),
    )
    return existing(db, match_id)


def open_count(db: Connection, user_id: int) -> int:
    query = """SELECT count(DISTINCT id) FROM seats JOIN matches ON id = match_id
        WHERE user_id = ? AND status = 'open'"""
    return int(db.execute(query, (user_id,)).fetchone()[0])
