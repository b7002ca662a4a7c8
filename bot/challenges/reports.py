"""What may be shown of challenges. The seed leaves only here, and only after the close."""

from collections import defaultdict
from contextlib import suppress
from hashlib import sha256
from sqlite3 import Connection
from typing import Any

from msgspec import json

from bot import catalogue
from bot.challenges import ranking, terms
from bot.matches import codec
from bot.store import attempts, challenge_photos, challenges, matches, rulings
from bot.store.attempts import AttemptStatus
from bot.store.challenges import Challenge, PostKind
from games.core.design import OPPONENT
from games.core.errors import Refusal
from games.core.goals import Series
from rendering.challenges import notices
from rendering.challenges.comparison_picture import MOST_COMPARED
from rendering.challenges.names import PlayerName
from rendering.challenges.views import ChallengeView, Change, DealView, Leaderboard, Season
from rendering.core.screen import Block, Button, Call, Row, Screen
from rendering.core.words import small, stamp


def _deal(db: Connection, challenge: Challenge, pack: Any) -> DealView:
    game = catalogue.game(challenge.game, challenge.rules_version)
    contest, before = catalogue.contest(game.id), challenges.load(db, challenge.follows)
    salted_seed = f"{challenge.seed}:{challenge.salt}"
    return DealView(
        opponent=getattr(pack, "opponent", None) or game.opponent or "the best computer player",
        has_margin=catalogue.goals(game.id).has_margin(pack),
        difficulty=challenge.difficulty,
        standard=challenge.difficulty == contest.usual_level(pack),
        fixed=terms.fixed_options(challenge, pack),
        pack=getattr(pack, "name", ""),
        house=getattr(pack, "house", False),
        shared=contest.shared(json.decode(challenge.options, type=game.options_type), pack),
        verified=contest.verified,
        forecast=bool(challenge.forecast) if contest.has_forecast else None,
        undo=challenge.undo,
        new_rules=before is not None and before.rules_version != challenge.rules_version,
        new_pack=before is not None and before.pack != challenge.pack and bool(before.default_pack),
        seed_hash=sha256(salted_seed.encode()).hexdigest(),
        salted_seed=salted_seed if challenge.closed else None,
    )


def game_name(challenge: Challenge, pack: Any) -> str:
    """What a challenge is played with. A pack that holds the rules gives its own name."""
    if challenge.design.other_game:
        return challenge.design.other_game
    name, _ = catalogue.goals(challenge.game).box(pack)
    return name if name == getattr(pack, "name", None) else catalogue.game(challenge.game).title


def view(db: Connection, challenge: Challenge, pack: Any = None) -> ChallengeView:
    """All that is public about a challenge's terms. A draft brings its own `pack`."""
    pack = terms.pack_of(db, challenge) if pack is None else pack
    return ChallengeView(
        id=challenge.id,
        game=game_name(challenge, pack),
        design=challenge.design,
        picture=challenge_photos.by_id(db, challenge.design.picture),
        deal=None if challenge.design.other_game else _deal(db, challenge, pack),
        repeat=challenge.repeat,
        closes_at=challenge.closed_at or challenge.closes_at,
        closed=challenge.closed,
    )


def board(db: Connection, challenge: Challenge) -> Leaderboard:
    """Its results so far."""
    changes = defaultdict[int, list[Change]](list)
    for each in rulings.amendments(db, challenge.id):
        changes[each.user_id].append(Change(each.what, each.old or 0, each.new, each.reason))
    return ranking.board(attempts.firsts(db, challenge.id), challenge.design, changes)


def season(db: Connection, channel_id: int, key: str, until: int | None = None) -> Season:
    """Worked out afresh, so that a late ruling changes it too. `until` is its last challenge."""
    closed = challenges.in_season(db, channel_id, key)
    closed = closed[: [each.id for each in closed].index(until) + 1] if until else closed
    return Season(key, len(closed), ranking.standings(board(db, each) for each in closed))


def winners(db: Connection, role: int) -> set[int]:
    """Who came first in the latest challenge that awards a role and has a winner."""
    for challenge in challenges.awarding(db, role):
        if first := {each.user_id for each in board(db, challenge).ranked if each.place == 1}:
            return first
    return set()


def _series(db: Connection, challenge: Challenge) -> list[tuple[PlayerName, Series]]:
    """How the leaders' games went. One that was deleted or is damaged is left out."""
    found = []
    for placing in board(db, challenge).ranked[:MOST_COMPARED]:
        attempt = attempts.first(db, challenge.id, placing.user_id)
        if attempt and attempt.match_id:
            with suppress(Refusal):
                timeline = codec.timeline_of(*matches.deal_and_log(db, attempt.match_id))
                series = catalogue.goals(challenge.game).series(timeline.steps)
                if series and series.values:
                    final = placing.values.get(OPPONENT)
                    found.append((placing.name, series._replace(final=final)))
    return found


def message(db: Connection, challenge: Challenge, kind: PostKind) -> Screen:
    """One of its two public messages, as it should read now."""
    if kind == "announcement":
        return notices.announcement(view(db, challenge))
    standings = season(db, challenge.channel_id, challenge.season or "", challenge.id)
    compared = _series(db, challenge)
    return notices.results(view(db, challenge), board(db, challenge), standings, compared)


def footnote(attempt: AttemptStatus | None) -> list[Block]:
    """What stands under each message of a game that is an attempt at a challenge."""
    if attempt is None:
        return []
    number = attempt.challenge_id
    if not attempt.first:
        return [small(f"Practice for challenge {number}: it isn't ranked.")]
    if attempt.unranked or not (attempt.sealed or attempt.scored):
        return [small(f"This game is no longer ranked in challenge {number}.")]
    if not attempt.scored:
        return [
            small(f"This game is ranked. Challenge {number} closes {stamp(attempt.closes_at)}.")
        ]
    own = Button("My result", Call("challenge-result", str(number)))
    if attempt.sealed and not (attempt.confirmed or attempt.struck):
        confirm = Button("Confirm my result", Call("challenge-confirm", f"{number}:"), "success")
        return [
            f"**Your result in challenge {number} stands once you confirm it.**",
            Row([confirm, own]),
        ]
    state = (
        "was struck" if attempt.struck else "is recorded" if attempt.confirmed else "is unconfirmed"
    )
    return [f"Your result in challenge {number} {state}.", Row([notices.leaderboard(number), own])]
