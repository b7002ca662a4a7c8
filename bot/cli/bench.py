"""`caravan bench`."""

from functools import partial
from importlib import import_module
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Annotated

import msgspec
import typer

from bot import settings
from bot.cli.output import AsJson, show
from bot.cli.progress import tracked

bench = typer.Typer(help="Measure the bot on this machine.", no_args_is_help=True)


@bench.command()
def render(
    pictures: Annotated[
        int, typer.Option(min=2, max=5000, help="Pictures of each game; half warm the cache.")
    ] = 200,
    seed: Annotated[int, typer.Option(help="The same seed draws the same pictures.")] = 1,
    as_json: AsJson = False,
) -> None:
    """Time every game's pictures against drawing them from nothing."""
    from rich.console import Console
    from rich.table import Column, Table

    from bot.bench.render import bench_render

    report = bench_render(pictures, seed, partial(tracked, doing="Drawing"))
    figures = msgspec.to_builtins(report)
    if not as_json:
        headings = ("Drawn", "Ratio", "ms", "Plain ms", "KiB", "Most KiB", "Plain KiB")
        table = Table("Picture", *(Column(heading, justify="right") for heading in headings))
        for name, kind in figures.pop("kinds").items():
            table.add_row(name, *map(str, kind.values()))
        Console().print(table)
    show(figures, as_json)


def _measure(name: str, as_json: bool, *sizes: int) -> None:
    """Run `bench_NAME` of `bot.bench.NAME` against the stand-in, and print its report."""
    from bot.hosting.event_loop import run_bot
    from bot.hosting.logs import start_logging
    from bot.stand_in.server import in_own_process

    start_logging("WARNING")
    run = getattr(import_module(f"bot.bench.{name}"), f"bench_{name}")
    # Beside the real database, because a temporary folder may be in memory, where a commit is free.
    settings.data_folder().mkdir(parents=True, exist_ok=True)
    with (
        TemporaryDirectory(prefix="bench-", dir=settings.data_folder()) as folder,
        in_own_process() as address,
    ):
        report = run_bot(run(Path(folder), address, *sizes))
    show(msgspec.to_builtins(report), as_json)


@bench.command()
def turn(
    games: Annotated[int, typer.Option(min=1, help="Games timed; as many warm up.")] = 20,
    as_json: AsJson = False,
) -> None:
    """Time an automa turn against one durable insert and one ready-drawn picture."""
    _measure("turn", as_json, games)


@bench.command()
def growth(
    stored: Annotated[int, typer.Option(min=1, help="Games in the larger database.")] = 100_000,
    games: Annotated[int, typer.Option(min=1, help="Games timed in each pass.")] = 5,
    as_json: AsJson = False,
) -> None:
    """Time a turn with many stored games against one with 100. Needs about 1 GiB of disk."""
    _measure("growth", as_json, stored, games)


@bench.command()
def load(
    open_games: Annotated[int, typer.Option(min=0)] = 10_000,
    players: Annotated[int, typer.Option(min=2, help="Acting at once.")] = 200,
    moves: Annotated[int, typer.Option(min=1, max=20, help="By each player.")] = 10,
    as_json: AsJson = False,
) -> None:
    """Have many players press at once, some of them against hard traders."""
    _measure("load", as_json, open_games, players, moves)


@bench.command()
def length(
    times: Annotated[int, typer.Option(min=2, help="Times a usual game's length.")] = 10,
    as_json: AsJson = False,
) -> None:
    """Time every game at many times its usual length, and watch the event loop for stalls."""
    _measure("length", as_json, times)


@bench.command()
def memory(moves: Annotated[int, typer.Option(min=1)] = 100_000, as_json: AsJson = False) -> None:
    """Watch the process's memory over many moves of every game."""
    _measure("memory", as_json, moves)
