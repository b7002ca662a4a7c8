"""`caravan simulate`."""

from pathlib import Path
from statistics import median
from typing import Annotated

import typer

from bot import catalogue
from bot.cli.output import AsJson, show
from games.core import record
from games.core.chance import MAX_SEED, below
from games.core.playout import play_out


def simulate(
    game: Annotated[str, typer.Argument(help=", ".join(catalogue.games()))],
    games: Annotated[int, typer.Option(min=1, help="How many to play.")] = 100,
    seed: int = 0,
    pack: Annotated[Path | None, typer.Option(help="Default: the built-in pack.")] = None,
    folder: Annotated[
        Path | None, typer.Option("--record", help="Write each game to this folder as an export.")
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Play whole games against a scripted player."""
    from rich.console import Console
    from rich.progress import track

    rules = catalogue.game(game)
    cards = catalogue.sample_pack(game)
    if pack:
        from bot.packs import assembly, files

        cards = assembly.assemble(files.read_path(pack, game).contents)
    if folder:
        folder.mkdir(parents=True, exist_ok=True)
    finished, scores, console = [], [], Console(stderr=True)
    numbers = range(1, games + 1)
    for number in track(numbers, "Playing", console=console, disable=not console.is_terminal):
        game_seed = below(MAX_SEED, seed, "simulate", number)
        timeline = play_out(rules, rules.options_type(), cards, game_seed)
        if result := timeline.result:
            finished.append([event for step in timeline.steps for event in step.events])
            scores += [] if result.opponent is None else [result.opponent]
        if folder:
            file = folder / f"{game}-{seed}-{number:04}.json"
            file.write_bytes(record.write(record.record_of(timeline)))
    figures = {
        "game": game,
        "games": games,
        "finished": len(finished),
        "median_score": median(scores) if scores else None,
    }
    show(figures | (rules.figures(finished) if finished else {}), as_json)
