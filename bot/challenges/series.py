"""Opening and closing, each as one transaction with the timers that finish its work."""

import secrets
from dataclasses import replace
from sqlite3 import Connection

from msgspec import json

from bot import catalogue
from bot.challenges import calendar
from bot.store import challenges, packs, timers
from bot.store.challenges import Challenge
from games.core.chance import MAX_SEED

CLOSE, POST = "challenge-close", "challenge-post"  # kinds of timer, keyed by the challenge's id
GRACE = 60  # seconds for the answer to /challenge create to be the announcement


def open_(db: Connection, terms: Challenge, pack: bytes, now: float) -> Challenge:
    """Open a challenge on some terms, with today's rules and a new seed."""
    game = catalogue.game(terms.game)
    options = catalogue.contest(game.id).options(terms.difficulty, forecast=bool(terms.forecast))
    dealt = replace(
        terms,
        pack=packs.pin(db, pack),
        rules_version=game.rules_version,
        options=json.encode(options),
        seed=secrets.randbelow(MAX_SEED + 1),
        salt=secrets.token_hex(16),  # a seed has 53 bits, and could be found from its bare hash
    )
    challenge = challenges.create(db, dealt)
    timers.schedule(db, CLOSE, str(challenge.id), challenge.closes_at)
    timers.schedule(db, POST, str(challenge.id), now + GRACE)
    return challenge


def close(db: Connection, challenge_id: int, now: float, *, repeat: bool = True) -> None:
    """Freeze the results, owe them to the channel and open the next. It acts once."""
    challenge = challenges.load(db, challenge_id)
    if challenge is None or challenge.closed:
        return
    at = min(now, challenge.closes_at)
    challenges.close(db, challenge_id, at, calendar.season_of(at, challenge.zone))
    timers.cancel(db, CLOSE, str(challenge_id))
    timers.schedule(db, POST, str(challenge_id), now)
    if not repeat:
        challenges.stop_repeating(db, challenge_id)
    elif challenge.repeat:
        closes_at = calendar.next_close(challenge.anchor, challenge.zone, challenge.repeat, now)
        default = json.encode(catalogue.builtin_pack(challenge.game))
        pack = default if challenge.default_pack else challenges.pack_of(db, challenge)
        open_(db, replace(challenge, closes_at=closes_at, follows=challenge_id), pack, now)
