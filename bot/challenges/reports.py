"""What may be shown of challenges. The seed leaves only here, and only after the close."""

from sqlite3 import Connection

from msgspec import json

from bot import catalogue
from bot.challenges import ranking
from bot.challenges.commitment import commitment, opening
from bot.store import attempts, challenges
from bot.store.challenges import Challenge
from rendering.challenges import notices
from rendering.challenges.boards import Bill, Board, Season
from rendering.core.screen import Screen


def bill(db: Connection, challenge: Challenge) -> Bill:
    terms, draw = challenge.terms, challenge.draw
    game, contest = catalogue.game(terms.game, draw.rules_version), catalogue.contest(terms.game)
    pack = json.decode(challenges.pack_of(db, challenge.id), type=game.pack_type)
    return Bill(
        id=challenge.id,
        game=game.title,
        opponent=game.opponent or "the best computer player",
        difficulty=terms.difficulty,
        standard=terms.difficulty == contest.usual,
        pack=getattr(pack, "name", ""),
        house=getattr(pack, "house", False),
        shared=contest.shared(json.decode(draw.options, type=game.options_type), pack),
        verified=contest.verified,
        forecast=terms.forecast if contest.has_forecast else None,
        undo=terms.undo,
        repeat=terms.repeat,
        closes_at=challenge.closed_at or draw.closes_at,
        commitment=commitment(draw.seed, draw.salt),
        opening=None if challenge.closed_at is None else opening(draw.seed, draw.salt),
    )


def board(db: Connection, challenge: Challenge) -> Board:
    return ranking.board(attempts.firsts(db, challenge.id), closed=challenge.closed_at is not None)


def season(db: Connection, channel_id: int, key: str) -> Season:
    """Worked out afresh from the results, so that a late strike changes it too."""
    closed = challenges.in_season(db, channel_id, key)
    boards = (ranking.board(attempts.firsts(db, each), closed=True) for each in closed)
    return Season(key, len(closed), ranking.standings(boards))


def announcement(db: Connection, challenge: Challenge) -> Screen:
    return notices.announcement(bill(db, challenge))


def results(db: Connection, challenge: Challenge) -> Screen:
    assert challenge.season is not None
    standings = season(db, challenge.terms.channel_id, challenge.season)
    return notices.results(bill(db, challenge), board(db, challenge), standings)
