"""`caravan arena`."""

from typing import TYPE_CHECKING, Annotated

import typer

from bot.cli.output import AsJson
from games.core.errors import Refusal

if TYPE_CHECKING:
    from bot.arena import Standings


def arena(
    game: Annotated[
        str | None, typer.Option(help="Its id.", show_default="the only one with computer players")
    ] = None,
    players: Annotated[
        str | None,
        typer.Option(help="A level or a baseline for each seat, with commas between them."),
    ] = None,
    games: Annotated[int, typer.Option(min=1, help="How many games to play.")] = 100,
    seed: Annotated[int, typer.Option(help="The same seed plays the same games.")] = 1,
    jobs: Annotated[
        int | None, typer.Option(min=1, help="Processes to use.", show_default="all cores")
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Play a game between computer players, with the seats rotated."""
    import msgspec
    from rich.console import Console
    from rich.progress import MofNCompleteColumn, Progress

    from bot import catalogue
    from bot.arena import lineup, run_arena

    able = [game] if game else [g.id for g in catalogue.games().values() if g.computer_levels]
    if len(able) != 1:
        raise Refusal(f"Choose a game with --game: {', '.join(able)}.")
    rules = catalogue.game(able[0])
    seated, pack = lineup(rules, players), catalogue.sample_pack(rules.id)
    errors = Console(stderr=True)
    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    with Progress(*columns, console=errors, transient=True, disable=not errors.is_terminal) as bar:
        task = bar.add_task("Playing", total=games)
        standings = run_arena(rules, seated, pack, games, seed, jobs, lambda: bar.advance(task))
    if as_json:
        print(msgspec.json.encode(standings).decode())
    else:
        _print(standings)


def _print(standings: "Standings") -> None:
    from rich.console import Console
    from rich.table import Column, Table

    headings = ("Wins", "95% interval", "Mean score", "Time a decision")
    table = Table("Player", *(Column(heading, justify="right") for heading in headings))
    table.title = f"{standings.games} games, seed {standings.seed}"
    for number, player in enumerate(standings.players):
        low, high = standings.interval[number]
        table.add_row(
            player,
            f"{standings.win_share[number]:.1%}",
            f"{low:.1%} to {high:.1%}",
            f"{standings.mean_score[number]:.1f}",
            f"{standings.seconds_per_decision[number] * 1000:.1f} ms",
        )
    places = ", ".join(f"{share:.1%}" for share in standings.win_share_by_place)
    Console(highlight=False).print(table, f"Wins by seat, from the one that goes first: {places}")
