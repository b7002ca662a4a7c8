"""What may be shown of challenges. The seed leaves only here, and only after the close."""

from hashlib import sha256
from sqlite3 import Connection

from msgspec import json

from bot import catalogue
from bot.challenges import ranking
from bot.store import attempts, challenges
from bot.store.attempts import AttemptStatus
from bot.store.challenges import Challenge, PostKind
from rendering.challenges import notices
from rendering.challenges.views import ChallengeView, Leaderboard, Season
from rendering.core.screen import Block, Row, Screen
from rendering.core.words import small, stamp


def view(db: Connection, challenge: Challenge) -> ChallengeView:
    """All that is public about a challenge's terms."""
    game = catalogue.game(challenge.game, challenge.rules_version)
    contest, before = catalogue.contest(game.id), challenges.load(db, challenge.follows)
    pack = json.decode(challenges.pack_of(db, challenge), type=game.pack_type)
    salted_seed = f"{challenge.seed}:{challenge.salt}"
    return ChallengeView(
        id=challenge.id,
        game=game.title,
        opponent=game.opponent or "the best computer player",
        difficulty=challenge.difficulty,
        standard=challenge.difficulty == contest.usual_level(pack),
        pack=getattr(pack, "name", ""),
        house=getattr(pack, "house", False),
        shared=contest.shared(json.decode(challenge.options, type=game.options_type), pack),
        verified=contest.verified,
        forecast=bool(challenge.forecast) if contest.has_forecast else None,
        undo=challenge.undo,
        repeat=challenge.repeat,
        new_rules=before is not None and before.rules_version != challenge.rules_version,
        new_pack=before is not None and before.pack != challenge.pack,
        closes_at=challenge.closed_at or challenge.closes_at,
        seed_hash=sha256(salted_seed.encode()).hexdigest(),
        salted_seed=salted_seed if challenge.closed else None,
    )


def board(db: Connection, challenge: Challenge) -> Leaderboard:
    """Its results so far."""
    return ranking.board(attempts.firsts(db, challenge.id), closed=challenge.closed)


def season(db: Connection, channel_id: int, key: str) -> Season:
    """Worked out afresh from the results, so that a late strike changes it too."""
    closed = challenges.in_season(db, channel_id, key)
    return Season(key, len(closed), ranking.standings(board(db, each) for each in closed))


def footnote(attempt: AttemptStatus | None) -> list[Block]:
    """What stands under each message of a game that is an attempt at a challenge."""
    if attempt is None:
        return []
    number = attempt.challenge_id
    if not attempt.first:
        return [small(f"Practice for challenge {number}: it isn't ranked.")]
    if attempt.unranked or not (attempt.sealed or attempt.scored):
        return [small(f"This game is no longer ranked in challenge {number}.")]
    if attempt.scored:
        text = f"Your result in challenge {number} is recorded, and nothing here changes it."
        return [text, Row([notices.leaderboard(number)])]
    closes = stamp(attempt.closes_at)
    return [small(f"Challenge {number} closes {closes}. Your first final score stands.")]


def message(db: Connection, challenge: Challenge, kind: PostKind) -> Screen:
    """One of its two public messages, as it should read now."""
    if kind == "announcement":
        return notices.announcement(view(db, challenge))
    standings = season(db, challenge.channel_id, challenge.season or "")
    return notices.results(view(db, challenge), board(db, challenge), standings)
