"""The `caravan` command. Each subcommand imports what it needs when it runs, to start quickly."""

import sys

import typer

from bot.cli.arena import arena
from bot.cli.rules import rules
from games.core.errors import Refusal

app = typer.Typer(
    help="Caravanserai plays the opponent in board games, on Discord.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
)
app.callback()(lambda: None)  # without it, Typer treats a lone subcommand as the whole program
app.command()(arena)
app.command()(rules)


def main() -> None:
    try:
        app()
    except (Refusal, OSError) as error:
        print(f"caravan: {error}", file=sys.stderr)
        sys.exit(1)
