"""`caravan doctor`, `backup`, `restore`, `health`, `show` and `--version`."""

import asyncio
import json
import os
from contextlib import closing, suppress
from dataclasses import asdict
from functools import partial
from importlib import metadata
from pathlib import Path
from typing import Annotated, Literal

import typer

from bot import settings
from bot.cli.output import AsJson, tracked
from games.core.errors import Refusal

Database = Annotated[Path | None, typer.Option(help="Default: caravanserai.db in the data folder.")]


def doctor(
    database: Database = None,
    channel: Annotated[
        int | None,
        typer.Option(min=1, help="A test channel's id. Sends each kind of message there."),
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Check the settings, database and fonts, and print the invite link."""
    from bot.hosting import doctor, invite

    findings = list(doctor.examine(database or settings.database()))
    if channel:
        findings += asyncio.run(doctor.examine_channel(channel))
    problems = [each.check for each in findings if each.verdict == "problem"]
    server = account = None
    with suppress(Refusal):
        application = doctor.application()
        server, account = invite.server_link(application), invite.account_link(application)
    if as_json:
        links = {"invite": server, "user_install": account}
        print(json.dumps({"ok": not problems, "checks": list(map(asdict, findings)), **links}))
    else:
        for each in findings:
            detail = each.detail.replace("\n", "\n" + " " * 19)
            typer.secho(f"{each.verdict:9}", fg=_COLOURS[each.verdict], nl=False)
            print(f"{each.check:10}{detail}")
        if server:
            print(f"\nAdd the bot to a server:\n{server}\n\nIt asks for:")
            for name, reason in invite.PERMISSIONS.items():
                print(f"  {name.replace('_', ' ').title()}, to {reason}")
            print(f"\nOr add it to your account, for solo games anywhere:\n{account}")
            print("\ncaravan show prints a privacy page to publish, and a systemd unit.")
    if problems:
        raise Refusal(f"Found a problem with: {', '.join(dict.fromkeys(problems))}.")


_COLOURS = {"ok": "green", "warning": "yellow", "problem": "red"}


def backup(
    to: Annotated[
        str | None,
        typer.Argument(help="A new file, or a folder/. Default: the backup folder, with rotation."),
    ] = None,
    database: Database = None,
    as_json: AsJson = False,
) -> None:
    """Copy the database and check the copy. The bot can go on running."""
    from bot.hosting.backup import back_up, back_up_and_rotate

    database = database or settings.database()
    if to and to.endswith(("/", os.sep)):
        Path(to).mkdir(mode=0o700, parents=True, exist_ok=True)
    file = back_up(database, Path(to)) if to else back_up_and_rotate(database, settings.backups())
    print(json.dumps({"file": str(file), "bytes": file.stat().st_size}) if as_json else file)


def restore(
    file: Annotated[Path, typer.Argument(help="A backup.")],
    check: Annotated[bool, typer.Option("--check", help="Only verify the backup.")] = False,
    allow_damaged: Annotated[
        bool, typer.Option("--allow-damaged", help="Accept games that don't replay.")
    ] = False,
    database: Database = None,
    as_json: AsJson = False,
) -> None:
    """Verify a backup, then put it in place of the database, which is kept. Stop the bot first."""
    from bot.hosting import restore
    from bot.hosting.verify import numbered
    from rendering.core.words import counted

    database, progress = database or settings.database(), partial(tracked, doing="Replaying")
    if check:
        found, erased, kept = restore.check(file, database.parent, allow_damaged, progress), 0, None
    else:
        backups = settings.backups().folder
        found, erased, kept = restore.restore(file, database, backups, allow_damaged, progress)
    if as_json:
        report = {
            "games": found.games,
            "damaged": found.damaged,
            "erased": erased,
            "replaced": kept,
        }
        print(json.dumps(report, default=str))
        return
    games = counted(found.games, "game")
    print(f"{file} can be restored: {games}." if check else f"Restored {games} to {database}.")
    if found.damaged:
        print(f"Can't replay {numbered(found.damaged)}. /game abandon closes a damaged game.")
    if erased:
        print(f"Erased {counted(erased, 'person', 'people')} again, who had deleted their data.")
    if kept:
        print(f"The database that was there is kept as {kept}.")


_SHIPPED = {"unit": "deploy/caravanserai.service", "privacy": "docs/privacy.md"}


def show(what: Literal["unit", "privacy"]) -> None:
    """Print the systemd unit, or the privacy page for you to publish."""
    typer.echo((Path(__file__).parents[2] / _SHIPPED[what]).read_bytes(), nl=False)


def _print_version(asked: bool) -> None:
    if asked:
        print(f"caravan {metadata.version('caravanserai')}")
        raise typer.Exit


def options(
    version: Annotated[
        bool, typer.Option("--version", callback=_print_version, help="Print the version.")
    ] = False,
) -> None:
    """Caravanserai plays the opponent in board games, on Discord."""


def health() -> None:
    """Ask the running bot whether it is well. It needs CARAVAN_MONITOR."""
    from http.client import HTTPConnection, HTTPException

    if (address := settings.monitor()) is None:
        raise Refusal("CARAVAN_MONITOR isn't set, so the bot has no health endpoint.")
    host, port = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(address[0], address[0]), address[1]
    try:
        with closing(HTTPConnection(host, port, timeout=5)) as connection:
            connection.request("GET", "/healthz")
            answer = connection.getresponse()
            text = answer.read(200).decode(errors="replace").strip()
    except (OSError, HTTPException) as error:
        raise Refusal(f"The bot doesn't answer on {host}:{port}: {error}") from error
    if answer.status != 200:
        raise Refusal(f"Unhealthy: {text}")
    print(text)
