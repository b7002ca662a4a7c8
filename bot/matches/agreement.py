"""When a request has the agreement that it needs. Silence holds one up, but not for ever."""

from dataclasses import dataclass, replace
from sqlite3 import Connection

from bot.store import consents, preferences, seating, turns
from bot.store.matches import Match


@dataclass(frozen=True)
class Tally:
    agreed: frozenset[int]
    missing: tuple[int, ...] = ()
    lapses: float | None = None  # when all of the missing will count as absent

    def without(self, person: int) -> "Tally":
        """As it is shown when that person's answer is needed only if nobody else's is."""
        return replace(self, missing=tuple(p for p in self.missing if p != person) or self.missing)


def count_in(
    db: Connection, match: Match, proposal: str, user_id: int, now: float, *, unanimous: bool
) -> Tally:
    """Somebody is absent once their turn, or this request, has waited the server's limit."""
    agreed = consents.give(db, match, proposal, user_id, now)
    silent = [person for person in match.people if person not in agreed]
    if unanimous:
        return Tally(frozenset(agreed), tuple(silent))
    limit = preferences.of_server(db, match.place.guild_id).absent_after
    asked, leaving = min(agreed.values()), seating.leaving(db, match.id)
    since = {person: turn.since for person, turn in turns.of_match(db, match.id).items()}
    ends = {each: min(asked, since.get(each, asked)) + limit for each in silent}
    waits = {each: end for each, end in ends.items() if end > now and each not in leaving}
    return Tally(frozenset(agreed), tuple(waits), max(waits.values(), default=None))
