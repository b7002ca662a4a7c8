"""What the referee asks before it changes a match that is an attempt at an open challenge."""

from collections.abc import Sequence
from typing import Any

from bot import catalogue
from bot.matches.undo import public_moves
from bot.store.attempts import Stake
from bot.store.matches import Match
from games.core.contest import ENTRANT, Outcome
from games.core.errors import Refusal
from games.core.game import AnyGame
from games.core.timeline import LogEntry, Played, Timeline, Undone


def _ranked(match: Match) -> Stake | None:
    """Practice is as secret as a first attempt, and otherwise free."""
    stake = match.stake
    return stake if stake and stake.sealed and stake.first else None


def _require_unscored(stake: Stake) -> None:
    if stake.scored:
        raise Refusal(
            f"Your result in challenge {stake.challenge_id} is final, so this game can't change "
            "until the challenge closes. If it is wrong, a moderator can strike it."
        )


def check_move(match: Match, state: Any, move: Any) -> None:
    if stake := _ranked(match):
        _require_unscored(stake)
        if objection := catalogue.contest(match.game).objection(state, move):
            raise Refusal(objection)


def tally(game: AnyGame, state: Any, entries: Sequence[LogEntry]) -> tuple[int, Outcome | None]:
    """The corrections among new log entries, and the outcome if they ended the game."""
    result = game.result(state)
    corrections = sum(isinstance(each, Played) and game.corrects(each.move) for each in entries)
    return corrections, catalogue.contest(game.id).outcome(state, result) if result else None


def own_moves_after(timeline: Timeline, keep: int) -> int:
    """What an undo counts for. Going back twenty moves at once is twenty undos."""
    return sum(n > keep and timeline.steps[n].seat == ENTRANT for n in public_moves(timeline))


def check_undo(match: Match, timeline: Timeline, keep: int) -> None:
    stake = _ranked(match)
    if stake is None:
        return
    _require_unscored(stake)
    hint = "If the bot and your table disagree, the game's fix command corrects it."
    if stake.undo == "none":
        raise Refusal(f"Challenge {stake.challenge_id} allows no undo. {hint}")
    # Without the floor, one step at a time would go all the way back.
    floor = max((entry.keep for entry in timeline.log if isinstance(entry, Undone)), default=0)
    if stake.undo == "last-move" and (keep < floor or own_moves_after(timeline, keep) > 1):
        raise Refusal(
            f"Challenge {stake.challenge_id} lets you take back your last move, and never the one "
            f"before it. {hint}"
        )
