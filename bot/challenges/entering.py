"""Giving a person their attempt. It is one transaction, so no number of presses makes two."""

from sqlite3 import Connection

from msgspec import json

from bot import catalogue
from bot.matches import codec
from bot.store import attempts, challenges, matches, remembered
from bot.store.attempts import Who
from bot.store.challenges import Challenge
from bot.store.matches import Place, Seat
from games.core.errors import Refusal
from games.core.timeline import Timeline


def _timeline(db: Connection, challenge: Challenge, user_id: int) -> Timeline:
    draw = challenge.draw
    game = catalogue.game(challenge.terms.game, draw.rules_version)
    pack = json.decode(challenges.pack_of(db, challenge.id), type=game.pack_type)
    options = catalogue.contest(game.id).personal(
        json.decode(draw.options, type=game.options_type), pack, remembered.recall(db, user_id)
    )
    return Timeline(game, options, pack, draw.seed)


def enter(db: Connection, challenge_id: int, who: Who, now: float, *, again: bool) -> int:
    """The match of the person's latest attempt, which is made if they have none.

    `again` asks for practice, which begins only once the attempt before it has ended. Otherwise
    a person could look ahead in one game, and go back to the one that counts.
    """
    challenge, user_id = challenges.load(db, challenge_id), who.user_id
    assert challenge is not None
    last = attempts.latest(db, challenge_id, user_id)
    match = matches.load(db, last.match_id) if last and last.match_id else None
    if match and not (again and match.status == "finished"):
        return match.id
    if not challenge.is_open(now):
        raise Refusal(f"Challenge {challenge_id} has closed. /challenge list shows what is open.")
    timeline = _timeline(db, challenge, user_id)
    computers = catalogue.contest(timeline.game.id).computers(timeline.options)
    seats = [Seat(user_id, who.name), *(Seat(None, name, level) for name, level in computers)]
    # Private from its first moment, so that no crash can leave it owed to the public channel.
    place = Place(challenge.terms.guild_id, challenge.terms.channel_id, private=True)
    progress = codec.progress_of(timeline.game, timeline.options, timeline.state, (), 0)
    match = matches.create(db, codec.deal_of(timeline), place, seats, progress, now)
    number = last.number + 1 if last else attempts.first_number(db, challenge, user_id)
    attempts.add(db, challenge_id, who, number, match.id)
    return match.id
