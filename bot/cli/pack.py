"""`caravan pack`: checking a pack, and printing one to start from."""

import json
import sys
from pathlib import Path
from typing import Annotated, Literal

import msgspec
import typer

from bot import catalogue
from bot.cli.output import AsJson, show, warn
from games.core.parts import TextFormat

pack = typer.Typer(help="Check and export packs of cards.", no_args_is_help=True)
GAMES = ", ".join(catalogue.games())


@pack.command()
def check(
    file: Annotated[Path, typer.Argument(help="TOML, CSV, xlsx, or a zip with pictures.")],
    game: Annotated[
        str | None, typer.Option(help=f"If the file doesn't tell: {GAMES}.", metavar="GAME")
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Read a pack, and list every problem in it."""
    from bot.packs import assembly, builtin, files

    found = files.read_path(file, game)
    contents = found.contents
    warn(*found.notes)
    about = {"game": contents.game, "name": contents.name, "base": contents.base}
    if isinstance(contents.format, TextFormat):
        summary = contents.format.summary(assembly.assemble(contents))
        counts = {"cards": len(summary["cards"]), "levels": ", ".join(summary["levels"]) or None}
        about = {"game": contents.game, "name": contents.name}
        show(about | (summary if as_json else counts | {"problems": None}), as_json)
        return
    if as_json:
        whole = msgspec.to_builtins(assembly.assemble(contents))
        parts = {part.key: whole[part.key] for part in contents.format.parts}
        ours = [part.key for part in builtin.house_parts(contents)]
        show({**about, "cards": [], **parts, "house_parts": ours}, as_json)
        return
    parts = {p.key: builtin.describe(contents, p) for p in contents.format.parts}
    show({**about, **parts, "problems": None}, as_json)


@pack.command(name="list")
def list_(
    game: Annotated[
        str | None, typer.Option(help=f"Only this game's: {GAMES}.", metavar="GAME")
    ] = None,
    as_json: AsJson = False,
) -> None:
    """List the built-in packs."""
    from bot.packs import text_packs

    rows = []
    for rules in [catalogue.game(game)] if game else catalogue.games().values():
        for name in catalogue.pack_files(rules.id):
            built_in, form = catalogue.builtin_pack(rules.id, name), text_packs.format_of(rules.id)
            title = getattr(built_in, "name", name)
            levels = form.summary(built_in)["levels"] if form else rules.levels
            rows.append({"game": rules.id, "name": name, "title": title, "levels": levels})
    if as_json:
        print(json.dumps(rows))
    else:
        show({f"{row['game']} {row['name']}": row["title"] for row in rows}, as_json)


@pack.command()
def export(
    game: Annotated[str, typer.Argument(help=GAMES)],
    form: Annotated[
        Literal["toml", "csv"], typer.Option("--format", case_sensitive=False)
    ] = "toml",
) -> None:
    """Print the built-in pack, or a made-up example where there is none, to edit."""
    from bot.packs import builtin, writing
    from bot.packs.contents import pack_game

    contents, notice = builtin.template(pack_game(game))
    sys.stdout.write(writing.as_text(contents, form, notice))
