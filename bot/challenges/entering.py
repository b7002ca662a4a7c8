"""Giving a person their attempt. It is one transaction, so no number of presses makes two."""

from sqlite3 import Connection

from msgspec import json

from bot import catalogue
from bot.challenges import terms
from bot.matches import codec
from bot.store import attempts, challenges, matches, remembered
from bot.store.attempts import Attempt, Entrant
from bot.store.challenges import Challenge
from bot.store.matches import Place, Seat
from games.core.errors import Refusal
from games.core.timeline import Timeline


def _timeline(db: Connection, challenge: Challenge, user_id: int) -> Timeline:
    game = catalogue.game(challenge.game, challenge.rules_version)
    pack = terms.pack_of(db, challenge)
    options = json.decode(challenge.options, type=game.options_type)
    options = catalogue.contest(game.id).personal(options, pack, remembered.recall(db, user_id))
    return Timeline(game, options, pack, challenge.seed)


def enter(db: Connection, challenge_id: int, entrant: Entrant, now: float, again: bool) -> int:
    """The match of the person's first attempt, which is made if they have none.

    `again` asks for practice, which begins only once the attempt before it has ended. Otherwise
    a person could look ahead in one game, and go back to the one that counts.
    """
    challenge, user_id = challenges.existing(db, challenge_id), entrant.user_id
    made = attempts.of_entrant(db, challenge_id, user_id)
    # Somebody who deleted their data has only practice games, and Play goes on with those.
    again = again or any(each.number > 1 for each in made[:1])
    wanted = made[-1 if again else 0] if made else None
    match = matches.load(db, wanted.match_id) if wanted and wanted.match_id else None
    if match and not (again and match.status == "finished"):
        return match.id
    if not challenge.is_open(now):
        raise Refusal(f"Challenge {challenge_id} has closed. /challenge list shows what is open.")
    timeline = _timeline(db, challenge, user_id)
    computers = catalogue.contest(timeline.game.id).computers(timeline.options)
    seats = [Seat(user_id, entrant.name), *(Seat(None, name, level) for name, level in computers)]
    # Private from its first moment, so that no crash can leave it owed to the public channel.
    place = Place(challenge.guild_id, challenge.channel_id, private=True)
    progress = codec.progress_of(timeline.game, timeline.options, timeline.state, (), 0)
    match = matches.create(db, codec.deal_of(timeline), place, seats, progress, now)
    number = made[-1].number + 1 if made else attempts.first_number(db, challenge, user_id)
    attempts.save(db, Attempt(challenge_id, *entrant, number, match.id))
    return match.id
