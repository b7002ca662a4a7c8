"""Opening, editing and closing, each as one transaction with the timers that finish its work."""

from dataclasses import replace
from sqlite3 import Connection
from typing import Any

from msgspec import json

from bot import catalogue
from bot.challenges import calendar, terms
from bot.store import attempts, challenge_notices, challenges, packs, timers
from bot.store.challenge_notices import Notice
from bot.store.challenges import Challenge
from rendering.core.words import escape, stamp

# Kinds of timer, keyed by the challenge's id.
CLOSE, POST = "challenge-close", "challenge-post"
WARN, WINNER_ROLE = "challenge-warn", "challenge-winner-role"
GRACE = 60  # seconds for the answer to the host to be the announcement


def _set_timers(db: Connection, challenge: Challenge, now: float) -> None:
    key, warning = str(challenge.id), challenge.closes_at - 3600 * challenge.design.warn_hours
    timers.schedule(db, CLOSE, key, challenge.closes_at)
    timers.cancel(db, WARN, key)
    if now < warning < challenge.closes_at:
        timers.schedule(db, WARN, key, warning)


def _dealt(db: Connection, chosen: Challenge, pack: Any) -> Challenge:
    return replace(terms.dealt(chosen, pack), pack=packs.pin(db, json.encode(pack)))


def open_(db: Connection, chosen: Challenge, pack: Any, now: float) -> Challenge:
    """Open a challenge on some terms, with today's rules and a new seed."""
    challenge = challenges.create(db, _dealt(db, chosen, pack).with_design(plain_ties=False))
    _set_timers(db, challenge, now)
    timers.schedule(db, POST, str(challenge.id), now + GRACE)
    return challenge


def announced(db: Connection, challenge: Challenge, message_id: int, now: float) -> None:
    """Note that the announcement arrived, and then notify the host's role, once."""
    is_first = challenges.post(db, challenge.id, "announcement").message_id is None
    challenges.posted(db, challenge.id, "announcement", message_id)
    if is_first and (role := challenge.design.notify_role):
        title = escape(challenge.design.title)
        text = f"<@&{role}> Challenge {challenge.id} has opened{f': {title}' if title else '.'}"
        challenge_notices.add(db, Notice(challenge.id, text), now)


def outdate(db: Connection, challenge: Challenge, now: float) -> None:
    """Have its posted messages, its season's later ones and the winner's role follow a change."""
    season = challenges.in_season(db, challenge.channel_id, challenge.season or "")
    for each in season[[c.id for c in season].index(challenge.id) :] if season else [challenge]:
        challenges.outdate(db, each.id)
        timers.schedule(db, POST, str(each.id), now)
    if challenge.closed and challenge.design.winner_role:
        timers.schedule(db, WINNER_ROLE, str(challenge.id), now)


def is_locked(db: Connection, challenge: Challenge) -> bool:
    """Whether its terms can no longer change."""
    return challenge.closed or attempts.any_begun(db, challenge.id)


def edit(db: Connection, edited: Challenge, pack: Any, now: float) -> Challenge:
    """Save a host's edits. New terms are dealt afresh."""
    before = challenges.existing(db, edited.id)
    after = terms.with_words_of(before, edited)
    if is_locked(db, before):
        terms.require_same(before, edited)
    elif not terms.has_same_terms(before, edited):
        after = _dealt(db, edited, pack)
    challenges.update(db, after)
    outdate(db, after, now)
    if not after.closed:
        _set_timers(db, after, now)
    return after


def stop_repeating(db: Connection, challenge: Challenge, now: float) -> None:
    """Let it run as the last of its series, and have its announcement say so."""
    challenges.stop_repeating(db, challenge.id)
    outdate(db, challenge, now)


def _tell_unfinished(
    db: Connection, challenge: Challenge, playing: str, unconfirmed: str, now: float
) -> None:
    for attempt in attempts.firsts(db, challenge.id):
        text = playing if attempt.is_playing else unconfirmed if attempt.is_unconfirmed else ""
        if text:
            route = "challenge-play" if attempt.is_playing else "challenge-result"
            button = ("My game" if attempt.is_playing else "My result", f"{route}:{challenge.id}:0")
            challenge_notices.add(
                db, Notice(challenge.id, text, attempt.user_id, True, *button), now
            )


def warn(db: Connection, challenge_id: int, now: float) -> None:
    """Tell those who are mid-game, or have yet to confirm, that the close is near."""
    challenge = challenges.load(db, challenge_id)
    if challenge and challenge.is_open(now):
        closes = f"Challenge {challenge_id} closes {stamp(challenge.closes_at)}."
        playing = f"{closes} Finish your game before then, for it to be ranked."
        _tell_unfinished(db, challenge, playing, f"{closes} Confirm your result before then.", now)
    timers.cancel(db, WARN, str(challenge_id))


def close(db: Connection, challenge_id: int, now: float, *, repeat: bool = True) -> None:
    """Freeze the results, owe them to the channel and open the next. It acts once."""
    challenge = challenges.load(db, challenge_id)
    if challenge is None or challenge.closed:
        return
    at = min(now, challenge.closes_at)
    early = f"A host closed challenge {challenge_id} early. You can play on, unranked."
    unconfirmed = f"Challenge {challenge_id} closed before you confirmed your result. A host can "
    unconfirmed += "still let it stand, if you ask for an amendment."
    _tell_unfinished(db, challenge, early * challenge.is_open(now), unconfirmed, now)
    challenges.close(db, challenge_id, at, calendar.season_of(at, challenge.zone))
    for kind in (CLOSE, WARN):
        timers.cancel(db, kind, str(challenge_id))
    outdate(db, challenges.existing(db, challenge_id), now)
    if not repeat:
        challenges.stop_repeating(db, challenge_id)
    elif challenge.repeat:
        closes_at = calendar.next_close(challenge.anchor, challenge.zone, challenge.repeat, now)
        is_default = challenge.default_pack and not challenge.design.other_game
        pack = (
            catalogue.builtin_pack(challenge.game) if is_default else terms.pack_of(db, challenge)
        )
        open_(db, replace(challenge, closes_at=closes_at, follows=challenge_id), pack, now)
