"""Opening and closing, each as one transaction with the timers that finish its work."""

import secrets
from sqlite3 import Connection

from msgspec import json

from bot import catalogue
from bot.challenges import calendar
from bot.challenges.commitment import new_salt
from bot.store import challenges, timers
from bot.store.challenges import Challenge, Draw, Terms
from games.core.chance import MAX_SEED

CLOSE, POST = "challenge-close", "challenge-post"  # kinds of timer, keyed by the challenge's id
GRACE = 60  # for the answer to /challenge create to be the announcement


def open_(
    db: Connection,
    terms: Terms,
    pack: bytes,
    closes_at: float,
    now: float,
    follows: int | None = None,
) -> Challenge:
    options = catalogue.contest(terms.game).options(terms.difficulty, forecast=terms.forecast)
    version, seed = catalogue.game(terms.game).rules_version, secrets.randbelow(MAX_SEED + 1)
    draw = Draw(version, json.encode(options), seed, new_salt(), closes_at)
    challenge = challenges.create(db, terms, draw, pack, follows)
    timers.schedule(db, CLOSE, str(challenge.id), closes_at)
    timers.schedule(db, POST, str(challenge.id), now + GRACE)
    return challenge


def close(db: Connection, challenge_id: int, now: float, *, repeat: bool = True) -> bool:
    """Freeze the results, owe them to the channel and open the next. False if it was closed."""
    challenge = challenges.load(db, challenge_id)
    if challenge is None or challenge.closed_at is not None:
        return False
    terms, at = challenge.terms, min(now, challenge.draw.closes_at)
    challenges.close(db, challenge_id, at, calendar.season_of(at, terms.zone))
    timers.cancel(db, CLOSE, str(challenge_id))
    timers.schedule(db, POST, str(challenge_id), now)
    if not repeat:
        challenges.stop_repeating(db, challenge_id)
    elif terms.repeat:
        closes_at = calendar.next_close(terms.anchor, terms.zone, terms.repeat, now)
        open_(db, terms, challenges.pack_of(db, challenge_id), closes_at, now, challenge_id)
    return True
