"""When a request has the agreement that it needs. Silence holds one up, but not for ever."""

from dataclasses import dataclass
from math import inf
from sqlite3 import Connection

from bot.store import consents, preferences, seating, turns
from bot.store.matches import Match, is_former


@dataclass(frozen=True)
class Tally:
    missing: dict[int, float]  # who has yet to agree, and when they will count as absent

    @property
    def lapses(self) -> float | None:
        last = max(self.missing.values(), default=inf)
        return None if last == inf else last


@dataclass(frozen=True)
class Terms:
    proposal: str
    unanimous: bool = False  # nobody counts as absent
    subject: int | None = None  # stands to lose their seat, so only a missed turn is absence


def count_in(db: Connection, match: Match, terms: Terms, user_id: int, now: float) -> Tally:
    """Somebody is absent once their turn, or this request, has waited the server's limit."""
    agreed = consents.give(db, match, terms.proposal, user_id, now)
    silent = [each for each in match.people if each not in agreed and not is_former(each)]
    if terms.unanimous:
        return Tally(dict.fromkeys(silent, inf))
    limit = preferences.of_server(db, match.place.guild_id).absent_after
    waiting, leaving = turns.of_match(db, match.id), seating.leaving(db, match.id)

    def absent_from(person: int) -> float:
        asked = inf if person == terms.subject else min(agreed.values())
        return min(asked, waiting[person].since if person in waiting else inf) + limit

    missing = {p: absent_from(p) for p in silent if p not in leaving and absent_from(p) > now}
    # Two can settle it without the subject, but one alone can't unseat somebody who is present.
    if terms.subject in missing and len({*agreed, *missing}) > 2:
        del missing[terms.subject]
    return Tally(missing)
