"""`caravan replay`."""

from pathlib import Path

from bot import catalogue
from bot.cli.output import AsJson, show
from games.core import record


def replay(file: Path, as_json: AsJson = False) -> None:
    """Replay an exported game, and check that it reaches the result that it states."""
    with file.open("rb") as opened:
        timeline = record.rebuild(record.read(opened.read(record.MAX_BYTES + 1)), catalogue.game)
    scores = None
    if result := timeline.result:
        scores = {f"seat {seat}": score for seat, score in enumerate(result.scores, 1)}
        scores |= {} if result.opponent is None else {"opponent": result.opponent}
    figures = {"game": timeline.game.id, "moves": len(timeline.log), "finished": bool(result)}
    show(figures | {"scores": scores}, as_json)
