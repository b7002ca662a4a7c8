"""`caravan bench`."""

from typing import TYPE_CHECKING, Annotated

import typer

if TYPE_CHECKING:
    from bot.bench.render import RenderReport

bench = typer.Typer(help="Measure the bot on this machine.", no_args_is_help=True)


@bench.command()
def render(
    pictures: Annotated[
        int, typer.Option(min=2, max=5000, help="Pictures of each game; half warm the cache.")
    ] = 200,
    seed: Annotated[int, typer.Option(help="The same seed draws the same pictures.")] = 1,
    as_json: Annotated[bool, typer.Option("--json", help="Print one JSON value.")] = False,
) -> None:
    """Time every game's pictures against drawing them from nothing."""
    import msgspec
    from rich.console import Console
    from rich.progress import Progress

    from bot.bench.render import bench_render
    from bot.catalogue import LISTINGS

    errors = Console(stderr=True)
    with Progress(console=errors, transient=True, disable=not errors.is_terminal) as bar:
        task = bar.add_task("Drawing", total=pictures * len(LISTINGS))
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
