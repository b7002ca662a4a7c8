"""What the referee asks before it changes a match that is an attempt at an open challenge."""

from collections.abc import Sequence
from dataclasses import replace
from sqlite3 import Connection
from typing import Any, NoReturn

from bot import catalogue
from bot.challenges import results
from bot.matches.undo import public_moves
from bot.store import attempts, challenges, timers
from bot.store.attempts import AttemptStatus
from bot.store.matches import Match
from games.core.contest import ENTRANT
from games.core.design import OPPONENT_TYPED, WINS_TIES
from games.core.timeline import LogEntry, Played, Timeline, Undone
from games.core.tracked import Fix, find
from rendering.core.screen import Button, Call, RefusalWithButtons


def _ranked(match: Match) -> AttemptStatus | None:
    """The match's attempt, if fair play binds it. One that has been scored can't change at all."""
    attempt = match.attempt
    if attempt is None or not attempt.ranked:
        return None
    if attempt.scored or match.status == "finished":
        state = "was struck" if attempt.struck else "is final"
        raise RefusalWithButtons(
            f"Your game in challenge {attempt.challenge_id} {state}, and can't change until the "
            "challenge closes. If its result is wrong, correct it under My result.",
            Button("My result", Call("challenge-result", str(attempt.challenge_id))),
        )
    return attempt


def _refuse(match: Match, reason: str) -> NoReturn:
    raise RefusalWithButtons(
        f"{reason}\nYou can go on unranked instead. Undo and corrections are then free, but you "
        "give up your place in this challenge for good.",
        Button("Go on unranked", Call("challenge-unrank", str(match.id)), "danger"),
    )


def check_move(match: Match, state: Any, move: Any) -> None:
    """Refuse a move that would give a ranked entrant an edge."""
    if not _ranked(match):
        return
    if objection := catalogue.contest(match.game).objection(state, move):
        _refuse(match, objection)
    if isinstance(move, Fix):
        value = find(catalogue.game(match.game, match.rules_version).tracked(state), move.what)
        if value.reveals or value.scores:
            risk = "show what is hidden" if value.reveals else "move the opponent's score"
            _refuse(match, f"A ranked game can't correct “{value.label}”, since that could {risk}.")


def check_undo(match: Match, timeline: Timeline, keep: int) -> None:
    """Refuse to go back to after `keep` moves, where the challenge's policy forbids it."""
    if not (attempt := _ranked(match)):
        return
    name = f"Challenge {attempt.challenge_id}"
    if attempt.undo == "none":
        _refuse(match, f"{name} allows no undo.")
    for step in timeline.steps[keep + 1 :] if attempt.undo == "unrevealed" else ():
        # A computer seat's reply tells the entrant something too.
        if step.seat != ENTRANT or any(map(timeline.game.reveals, step.events)):
            _refuse(match, f"{name} allows no undo past a card, a roll or an opponent's move.")
    # Without the floor, one step at a time would go all the way back.
    floor = max((entry.keep for entry in timeline.log if isinstance(entry, Undone)), default=0)
    if attempt.undo == "last-move" and (keep < floor or own_moves_after(timeline, keep) > 1):
        _refuse(match, f"{name} lets you take back your last move, and never the one before it.")


def own_moves_after(timeline: Timeline, keep: int) -> int:
    """What an undo counts for. Going back twenty moves at once is twenty undos."""
    return sum(n > keep and timeline.steps[n].seat == ENTRANT for n in public_moves(timeline))


def record(
    db: Connection, match: Match, state: Any, entries: Sequence[LogEntry], undos: int, at: float
) -> None:
    """Count an attempt's new undos and corrections, and note its result if it has ended.

    Nothing changes once it is scored or its time is up, even if the close is late.
    """
    attempt = attempts.of_match(db, match.id)
    if attempt is None or attempt.finished_at is not None or attempt.unranked:
        return
    challenge = challenges.existing(db, attempt.challenge_id)
    if not challenge.is_open(at):
        return
    game = catalogue.game(match.game, match.rules_version)
    fixes = sum(isinstance(each, Played) and game.corrects(each.move) for each in entries)
    attempt = replace(attempt, undos=attempt.undos + undos, corrections=attempt.corrections + fixes)
    if result := game.result(state):
        contest, goals = catalogue.contest(game.id), catalogue.goals(game.id)
        outcome = contest.outcome(state, result)
        facts = {**goals.facts(state), OPPONENT_TYPED: goals.opponent_is_typed(state)}
        facts[WINS_TIES] = goals.wins_ties(state)
        needs_player = not contest.verified or challenge.design.asks_more
        attempt = replace(
            attempt,
            finished_at=at,
            score=outcome.score,
            margin=outcome.margin,
            won=ENTRANT in result.winners,
            numbers={**goals.numbers(state), **{fact: 1 for fact in facts if facts[fact]}},
            confirmed=not needs_player or outcome.margin is None or attempt.number > 1,
        )
        if not attempt.confirmed:
            timers.schedule(db, results.REMIND, str(match.id), at + results.REMIND_AFTER)
    attempts.save(db, attempt)
