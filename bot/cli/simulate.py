"""`caravan simulate`."""

from pathlib import Path
from statistics import mean, median
from typing import Annotated

import typer

from bot import catalogue
from bot.cli.output import AsJson, show, tracked, warn
from games.core import record
from games.core.chance import MAX_SEED, below
from games.core.errors import Refusal
from games.core.game import AnyGame
from games.core.playout import play_out

COUNTED_GAMES = 200  # of which the taps are counted, which takes longer than playing


def _pack(game: AnyGame, name: str | None) -> object:
    built_in = catalogue.pack_files(game.id)
    if name is None:
        return catalogue.sample_pack(game.id)
    if not Path(name).is_file() and (found := catalogue.builtin_named(game.id, name)):
        return catalogue.builtin_pack(game.id, found)
    if not Path(name).exists():
        raise Refusal(f"{name} is neither a file nor a built-in pack: {', '.join(built_in)}.")

    from bot.packs import assembly, files

    reading = files.read_path(Path(name), game.id)
    warn(*reading.notes)
    return assembly.assemble(reading.contents)


def _options(game: AnyGame, level: str | None) -> object:
    if level is None:
        return game.options_type()
    if game.levels and level.lower() not in game.levels:
        raise Refusal(f"{game.title} has no level “{level}”. It has: {', '.join(game.levels)}.")
    return game.at_level(level.lower())


def simulate(
    game: Annotated[str, typer.Argument(help=", ".join(catalogue.games()))],
    games: Annotated[int, typer.Option(min=1, help="How many to play.")] = 100,
    seed: int = 0,
    pack: Annotated[
        str | None, typer.Option(help="A file, or a built-in pack's name.", metavar="FILE_OR_NAME")
    ] = None,
    level: Annotated[str | None, typer.Option(help="The opponent's difficulty.")] = None,
    folder: Annotated[
        Path | None, typer.Option("--record", help="Write each game to this folder as an export.")
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Play whole games against a scripted player."""
    from bot.effort import Effort

    rules = catalogue.game(game)
    cards, options = _pack(rules, pack), _options(rules, level)
    if folder:
        folder.mkdir(parents=True, exist_ok=True)
    finished, scores, efforts = [], [], []
    for number in tracked(range(1, games + 1), "Playing"):
        game_seed = below(MAX_SEED, seed, "simulate", number)
        timeline = play_out(rules, options, cards, game_seed)
        if result := timeline.result:
            finished.append([event for step in timeline.steps for event in step.events])
            scores += [] if result.opponent is None else [result.opponent]
            efforts += [Effort(timeline).counts()] if number <= COUNTED_GAMES else []
            if rules.seating and rules.seating.waits and number <= COUNTED_GAMES:
                efforts[-1]["waits"] = rules.seating.waits(rules, cards, game_seed)
        if folder:
            file = folder / f"{rules.id}-{seed}-{number:04}.json"
            file.write_bytes(record.write(record.record_of(timeline)))
    figures = {
        "game": rules.id,
        "games": games,
        "finished": len(finished),
        "median_score": median(scores) if scores else None,
    }
    for name in efforts[0] if efforts else ():
        figures[name] = round(mean(each[name] for each in efforts), 2)
    show(figures | (rules.figures(finished) if finished else {}), as_json)
