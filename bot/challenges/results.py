"""An entrant's own result: completing it, correcting a slip, and confirming it."""

from collections.abc import Mapping
from dataclasses import replace
from sqlite3 import Connection

from bot import catalogue
from bot.store import attempts, challenge_notices, challenge_photos, challenges, rulings, timers
from bot.store.attempts import Attempt, Entrant
from bot.store.challenge_notices import Notice
from bot.store.challenges import Challenge
from bot.store.rulings import Ruling
from games.core.design import MARGIN, OPPONENT, OPPONENT_TYPED, SCORE, WINS_TIES, Design
from games.core.errors import Refusal, require
from rendering.core.words import listed

REMIND, REMIND_AFTER = "challenge-confirm", 15 * 60  # a kind of timer, keyed by the match's id
LIMIT = 999_999
FEWEST_TO_COMPARE = 3


def is_verified(challenge: Challenge) -> bool:
    """Whether the bot sees every point of the game."""
    return not challenge.design.other_game and catalogue.contest(challenge.game).verified


def own_numbers(challenge: Challenge, values: Mapping[str, int]) -> list[str]:
    """The names of the numbers that rest on the word of the entrant who has these `values`."""
    has_reported_score = not challenge.design.other_game and not is_verified(challenge)
    return (
        [SCORE] * has_reported_score
        + [OPPONENT] * (OPPONENT_TYPED in values)
        + challenge.design.typed
    )


def _wins(attempt: Attempt, margin: int) -> bool:
    return margin > 0 or (margin == 0 and WINS_TIES in attempt.numbers)


def with_number(attempt: Attempt, design: Design, name: str, value: int) -> Attempt:
    """Against the bot's opponent, the score, the margin and the win follow one another."""
    require(abs(value) <= LIMIT, f"A number must be between -{LIMIT:,} and {LIMIT:,}.")
    if design.other_game or name not in (SCORE, MARGIN, OPPONENT):
        return replace(attempt, numbers=attempt.numbers | {name: value})
    if name == OPPONENT:
        margin = (attempt.score or 0) - value
        won = attempt.won if margin == attempt.margin else _wins(attempt, margin)
        return replace(attempt, score=attempt.score or 0, margin=margin, won=won)
    if attempt.margin is None or attempt.score is None:
        return (
            replace(attempt, score=value)
            if name == SCORE
            else replace(attempt, margin=value, won=_wins(attempt, value))
        )
    change, opponent = value - attempt.values[name], attempt.score - attempt.margin
    margin = attempt.margin + change
    # An opponent on 0 keeps no score, and the game itself said who won.
    won = _wins(attempt, margin) if change and opponent else attempt.won
    return replace(attempt, score=attempt.score + change, margin=margin, won=won)


def of_entrant(db: Connection, challenge_id: int, user_id: int) -> Attempt:
    """A person's first attempt, once it has a result."""
    attempt = attempts.first(db, challenge_id, user_id)
    if attempt is None or attempt.finished_at is None:
        raise Refusal(f"You have no result in challenge {challenge_id}.")
    return attempt


def _changeable(db: Connection, challenge_id: int, user_id: int, now: float) -> Attempt:
    attempt = of_entrant(db, challenge_id, user_id)
    is_open = challenges.existing(db, challenge_id).is_open(now)
    reason = "You have confirmed your result" if attempt.confirmed else "The challenge has closed"
    require(is_open and not attempt.confirmed, f"{reason}. To change it, ask for an amendment.")
    return attempt


def report(
    db: Connection,
    challenge_id: int,
    entrant: Entrant,
    numbers: Mapping[str, int],
    proof: bytes | None,
    now: float,
) -> None:
    """Take an entrant's numbers, ticks or proof. In an outside game, this is how they enter."""
    challenge = challenges.existing(db, challenge_id)
    if challenge.design.other_game and not attempts.first(db, challenge_id, entrant.user_id):
        require(challenge.is_open(now), f"Challenge {challenge_id} has closed.")
        require(
            attempts.first_number(db, challenge, entrant.user_id) == 1,
            "You entered this challenge before you deleted your data, so you can't again.",
        )
        attempts.save(db, Attempt(challenge_id, *entrant, finished_at=now, score=0, margin=0))
    attempt = _changeable(db, challenge_id, entrant.user_id, now)
    for name, value in numbers.items():
        old = attempt.values.get(name)
        if name in (SCORE, OPPONENT) and not challenge.design.other_game and value != old:
            # The player has seen the opponent's score by now, so the history shows the change.
            reason = "Corrected by the player, before confirming"
            who = (challenge_id, entrant.user_id)
            rulings.add(db, Ruling(*who, "amend", reason, now, name, value, old, True))
        attempt = with_number(attempt, challenge.design, name, value)
    attempts.save(db, attempt)
    if proof:
        challenge_photos.add(db, entrant.user_id, challenge_id, proof)


def unusual(db: Connection, challenge: Challenge, attempt: Attempt) -> list[str]:
    """The entrant's numbers that are far from the game's usual ones, or from everybody else's."""
    others = [each for each in attempts.firsts(db, challenge.id) if each.confirmed]

    def is_far(name: str, value: int) -> bool:
        if name == SCORE and (usual := catalogue.goals(challenge.game).usual_scores):
            return value not in usual
        known = [e.values[name] for e in others if name in e.values and e.struck is None]
        if len(known) >= FEWEST_TO_COMPARE:
            slack = max(max(known) - min(known), abs(max(known)) // 2, 5)
            return not min(known) - slack <= value <= max(known) + slack
        score, opponent = attempt.values[SCORE], attempt.values[OPPONENT]
        if name == OPPONENT:  # a slip in it can go either way
            return max(score, opponent) > 2 * min(score, opponent) + 30
        return name == SCORE and opponent > 0 and score > 2 * opponent + 30

    names = own_numbers(challenge, attempt.values) if attempt.margin is not None else []
    return [name for name in names if name in attempt.values and is_far(name, attempt.values[name])]


def confirm(db: Connection, challenge_id: int, user_id: int, now: float) -> None:
    """Let a complete result stand. A second press changes nothing."""
    if of_entrant(db, challenge_id, user_id).confirmed:
        return
    attempt = _changeable(db, challenge_id, user_id, now)
    design = challenges.existing(db, challenge_id).design
    lacking = [f"your {name}" for name in design.typed if name not in attempt.numbers]
    lacking += ["a photograph of your table"] * (design.proof and not attempt.has_proof)
    require(not lacking, f"The challenge still needs {listed(lacking)}.")
    attempts.save(db, replace(attempt, confirmed=True))


def remind(db: Connection, match_id: int, now: float) -> None:
    """Tell a player who walked away from a finished game that its result doesn't stand yet."""
    attempt = attempts.of_match(db, match_id)
    if attempt and attempt.is_unconfirmed:
        number = attempt.challenge_id
        text = f"Your result in challenge {number} doesn't stand until you confirm it."
        button = ("My result", f"challenge-result:{number}")
        if challenges.existing(db, number).is_open(now):
            challenge_notices.add(db, Notice(number, text, attempt.user_id, True, *button), now)
    timers.cancel(db, REMIND, str(match_id))
