"""The `caravan` command. Each subcommand imports what it needs when it runs, to start quickly."""

import sys

import typer

from bot.cli.arena import arena
from bot.cli.bench import bench
from bot.cli.hosting import backup, doctor, health, options, restore, show
from bot.cli.output import warn
from bot.cli.pack import pack
from bot.cli.play import preview, run
from bot.cli.replay import replay
from bot.cli.rules import rules
from bot.cli.simulate import simulate
from games.core.errors import Refusal

app = typer.Typer(
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
)
app.callback()(options)
for each in (run, preview, doctor, backup, restore, health, show, simulate, replay, arena, rules):
    app.command()(each)
app.add_typer(pack, name="pack")
app.add_typer(bench, name="bench")


def main() -> None:
    try:
        app()
    except (Refusal, OSError) as error:
        warn(error)
        sys.exit(1)
