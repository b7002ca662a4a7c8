"""Whole games against a scripted player."""

from typing import Any

from games.core.game import AnyGame, Script
from games.core.timeline import Timeline, seen_by

# Many times the longest real game, so that a rules bug shows as an unfinished game, not a hang.
MAX_MOVES = 5000


def play_out(
    game: AnyGame, options: Any, pack: Any, seed: int, script: Script | None = None
) -> Timeline:
    """One game to its end, with the game's own script in every seat unless another is given."""
    timeline = Timeline(game, options, pack, seed)
    script = script or game.script(options, pack, seed)
    read = [0] * game.seats(options)
    while timeline.result is None and timeline.moves < MAX_MOVES:
        seat = game.waiting(timeline.state)[0]
        events = (event for step in timeline.steps[read[seat] :] for event in step.events)
        news = seen_by(game, events, seat)
        read[seat] = len(timeline.steps)
        timeline.play(script.move(seat, game.view(timeline.state, seat), news), seat)
    return timeline
