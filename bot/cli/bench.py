"""`caravan bench`."""

import asyncio
from collections.abc import Callable, Coroutine
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING, Annotated, Any

import typer

from bot import settings
from bot.cli.output import AsJson, show

if TYPE_CHECKING:
    from bot.bench.render import RenderReport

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
    import msgspec
    from rich.console import Console
    from rich.progress import Progress

    from bot.bench.render import bench_render
    from bot.catalogue import games

    errors = Console(stderr=True)
    with Progress(console=errors, transient=True, disable=not errors.is_terminal) as bar:
        task = bar.add_task("Drawing", total=pictures * len(games()))
        report = bench_render(pictures, seed, lambda: bar.advance(task))
    if as_json:
        print(msgspec.json.encode(report).decode())
    else:
        _print_render(report)


def _print_render(report: "RenderReport") -> None:
    from rich.console import Console
    from rich.table import Column, Table

    headings = ("Drawn", "ms", "Plain ms", "Ratio", "KiB", "Plain KiB")
    table = Table("Picture", *(Column(heading, justify="right") for heading in headings))
    for name, kind in report.kinds.items():
        figures = (kind.pictures, kind.ms, kind.plain_ms, kind.ratio, kind.kib, kind.plain_kib)
        table.add_row(name, *map(str, figures))
    Console(highlight=False).print(
        table,
        f"{report.ratio} times the plain speed, over {report.pictures} different pictures.",
        f"{report.cold_ratio} times, counting the {report.warm_up_pictures} that warmed the cache.",
        f"Slowest {report.slowest_ms} ms, largest {report.largest_kib} KiB, "
        f"cache {report.cache_mib} MiB.",
        sep="\n",
    )


def _measure(run: Callable[[Path, str], Coroutine[Any, Any, Any]], as_json: bool) -> None:
    import msgspec

    from bot.bench.stand_in import stand_in
    from bot.hosting.logs import start_logging

    start_logging("WARNING")
    # Beside the real database, because a temporary folder may be in memory, where a commit is free.
    settings.data_folder().mkdir(parents=True, exist_ok=True)
    with (
        TemporaryDirectory(prefix="bench-", dir=settings.data_folder()) as folder,
        stand_in() as address,
    ):
        report = asyncio.run(run(Path(folder), address))
    show(msgspec.to_builtins(report), as_json)


@bench.command()
def turn(
    games: Annotated[int, typer.Option(min=1, help="Games timed; as many warm up.")] = 20,
    as_json: AsJson = False,
) -> None:
    """Time an automa turn against one durable insert and one ready-drawn picture."""
    from bot.bench.turn import bench_turn

    _measure(lambda folder, url: bench_turn(folder, url, games), as_json)


@bench.command()
def growth(
    stored: Annotated[int, typer.Option(min=1, help="Games in the larger database.")] = 100_000,
    games: Annotated[int, typer.Option(min=1, help="Games timed in each pass.")] = 5,
    as_json: AsJson = False,
) -> None:
    """Time a turn with many stored games against one with 100. Needs about 1 GiB of disk."""
    from bot.bench.growth import bench_growth

    _measure(lambda folder, url: bench_growth(folder, url, stored, games), as_json)


@bench.command()
def load(
    open_games: Annotated[int, typer.Option(min=0)] = 10_000,
    players: Annotated[int, typer.Option(min=2, help="Acting at once.")] = 200,
    moves: Annotated[int, typer.Option(min=1, max=20, help="By each player.")] = 10,
    as_json: AsJson = False,
) -> None:
    """Have many players press at once, some of them against hard traders."""
    from bot.bench.load import bench_load

    _measure(lambda folder, url: bench_load(folder, url, open_games, players, moves), as_json)


@bench.command()
def memory(moves: Annotated[int, typer.Option(min=1)] = 100_000, as_json: AsJson = False) -> None:
    """Watch the process's memory over many moves of every game."""
    from bot.bench.memory import bench_memory

    _measure(lambda folder, url: bench_memory(folder, url, moves), as_json)
