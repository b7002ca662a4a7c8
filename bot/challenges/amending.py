"""A host's rulings on a result: amending it, striking it and putting it back."""

from dataclasses import replace
from sqlite3 import Connection

from bot.challenges import results, series
from bot.store import attempts, challenge_notices, challenges, rulings
from bot.store.attempts import Attempt
from bot.store.challenge_notices import Notice
from bot.store.challenges import Challenge
from bot.store.rulings import Ruling
from games.core.design import MARGIN, OPPONENT, SCORE, UNDOS, WON
from games.core.errors import Refusal, require
from games.core.typed import letters_of
from rendering.challenges import words
from rendering.challenges.names import PlayerName
from rendering.challenges.views import Change
from rendering.core.words import escape, listed


def amendable(challenge: Challenge) -> list[str]:
    """The names of a result's numbers and ticks. The first is meant when none is named."""
    design = challenge.design
    names = [] if design.other_game else [SCORE, MARGIN, OPPONENT]
    names += [measure.name for measure in design.measures]
    names += [bound.name for each in design.conditions for bound in each.bounds]
    names += [each.tick for each in design.ticked]
    return [name for name in dict.fromkeys(names) if name not in (WON, UNDOS)]


def _resolved(db: Connection, ruling: Ruling) -> tuple[Challenge, Attempt, Ruling]:
    """The ruling, with the name and the present value of the number that it amends."""
    challenge = challenges.existing(db, ruling.challenge_id)
    attempt = attempts.first(db, challenge.id, ruling.user_id)
    if attempt is None or attempt.finished_at is None:
        raise Refusal(f"That player has no result in challenge {challenge.id}.")
    whose = f"That player's result in challenge {challenge.id}"
    require(ruling.kind != "restore" or attempt.struck is not None, f"{whose} isn't struck.")
    if ruling.kind != "amend":
        return challenge, attempt, ruling
    names = amendable(challenge)
    name = next((n for n in names if letters_of(ruling.what) in ("", letters_of(n))), None)
    if name is None:
        raise Refusal(f"A result has no “{ruling.what}”. It has {listed(names)}.")
    old = attempt.values.get(name, 0)
    results.with_number(attempt, challenge.design, name, ruling.new)  # refuses a wild number
    require(old != ruling.new or not attempt.confirmed, f"{whose} already has that {name}.")
    require(ruling.old in (None, old), f"{whose} has changed since that was asked for.")
    return challenge, attempt, replace(ruling, what=name, old=old)


def _change(challenge: Challenge, ruling: Ruling) -> str:
    change = Change(ruling.what, ruling.old or 0, ruling.new, ruling.reason)
    return words.change(change, challenge.design, secret=not challenge.closed)


def rule(db: Connection, ruling: Ruling, host: str, now: float, *, in_channel: bool) -> str:
    """Carry out a ruling, and tell the player. Returns what the channel is told.

    That is sent as a notice, unless the host is `in_channel` and gets it as a public answer.
    """
    challenge, attempt, ruling = _resolved(db, ruling)
    if ruling.kind == "amend":
        amended = results.with_number(attempt, challenge.design, ruling.what, ruling.new)
        attempts.save(db, replace(amended, confirmed=True))
    else:
        attempts.save(
            db, replace(attempt, struck=ruling.reason if ruling.kind == "strike" else None)
        )
    rulings.add(db, replace(ruling, at=now, done=True))
    series.outdate(db, challenge, now)
    deed = {
        "amend": f"amended {{}}: {_change(challenge, ruling)}",
        "strike": f"struck {{}}: {escape(ruling.reason)}",
        "restore": "restored {}.",
    }[ruling.kind]
    name, number = PlayerName(attempt.name, attempt.handle).written, challenge.id
    personal, public = (
        f"{escape(host)} " + deed.replace("{}", f"{whose} in challenge {number}", 1)
        for whose in ("your result", f"the result of {name}")
    )
    button = ("My result", f"challenge-result:{number}")
    challenge_notices.add(db, Notice(number, personal, ruling.user_id, True, *button), now)
    if not in_channel:
        button = ("Leaderboard", f"challenge-board:{number}")
        challenge_notices.add(db, Notice(number, public, ruling.user_id, False, *button), now)
    return public


def ask(db: Connection, request: Ruling, now: float) -> None:
    """Put a player's request for an amendment to the channel, with a button for its hosts."""
    challenge, attempt, request = _resolved(db, request)
    name = PlayerName(attempt.name, attempt.handle).written
    text = f"{name} asks the hosts to amend their result in challenge {challenge.id}: "
    text += _change(challenge, request)
    button = ("Amend it", f"challenge-rule:{challenge.id}:{rulings.add(db, request)}")
    challenge_notices.add(db, Notice(challenge.id, text, request.user_id, False, *button), now)
