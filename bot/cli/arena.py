"""`caravan arena`."""

from typing import TYPE_CHECKING, Annotated

import typer

from bot.cli.output import AsJson
from games.core.errors import Refusal

if TYPE_CHECKING:
    from bot.arena import Standings
    from games.silk_road.traders.levels import Player


def arena(
    players: Annotated[
        str, typer.Option(help="3 to 6 of random, greedy, flat-mc, easy, normal and hard.")
    ] = "hard,greedy,greedy,greedy",
    games: Annotated[int, typer.Option(min=1, help="How many games to play.")] = 100,
    seed: Annotated[int, typer.Option(help="The same seed plays the same games.")] = 1,
    jobs: Annotated[
        int | None, typer.Option(min=1, help="Processes to use.", show_default="all cores")
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Play Silk Road between computer players, with the seats rotated."""
    import msgspec
    from rich.console import Console
    from rich.progress import MofNCompleteColumn, Progress

    from bot.arena import run_arena
    from bot.catalogue import builtin_pack

    seated = _players(players)
    pack = builtin_pack("silk-road")
    errors = Console(stderr=True)
    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    with Progress(*columns, console=errors, transient=True, disable=not errors.is_terminal) as bar:
        task = bar.add_task("Playing", total=games)
        standings = run_arena(seated, pack, games, seed, jobs, lambda: bar.advance(task))
    if as_json:
        print(msgspec.json.encode(standings).decode())
    else:
        _print(standings)


def _players(text: str) -> list["Player"]:
    from games.silk_road.state import MAX_SEATS, MIN_SEATS
    from games.silk_road.traders.levels import PLAYERS

    known = {str(player): player for player in PLAYERS}
    names = text.lower().replace(",", " ").split()
    if unknown := [name for name in names if name not in known]:
        raise Refusal(f"There is no player called {unknown[0]}. Choose from {', '.join(known)}.")
    if not MIN_SEATS <= len(names) <= MAX_SEATS:
        raise Refusal(f"Silk Road seats {MIN_SEATS} to {MAX_SEATS} players, not {len(names)}.")
    return [known[name] for name in names]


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
    Console(highlight=False).print(table, f"Wins by seat, from the first auctioneer: {places}")
