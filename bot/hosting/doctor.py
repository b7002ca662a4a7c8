"""What can be checked before the bot connects. Only `examine_channel` uses the network."""

import os
import shutil
import sqlite3
import time
from collections.abc import Callable, Iterator
from dataclasses import asdict, dataclass
from importlib import import_module
from pathlib import Path
from typing import Literal

import discord

from bot import catalogue, settings
from bot.hosting import invite
from bot.hosting.backup import last_backup, scratch_file
from bot.hosting.lock import InUse, claim
from bot.hosting.verify import copy_if_sound, numbered, verify
from bot.serve import explained
from bot.store import schema
from bot.uploads import MIB
from bot.when.durations import spoken
from games.core.errors import Refusal
from games.core.typed import nearest
from rendering.core import fonts, theme
from rendering.core.words import counted, listed

Verdict = Literal["ok", "warning", "problem"]
Findings = Iterator[tuple[Verdict, str]]

OLDEST_SQLITE = (3, 35)  # for RETURNING


@dataclass(frozen=True)
class Finding:
    """One line of the report."""

    check: str
    verdict: Verdict
    detail: str


def application() -> int:
    """The application's id, read from the token."""
    found = invite.application_id(settings.token())
    if found is None:
        raise Refusal(
            "DISCORD_TOKEN doesn't look like a bot's token, which has three parts joined by dots. "
            f"The client secret and the public key won't do. {settings.TOKEN_STEPS}"
        )
    return found


def _token(database: Path) -> Findings:
    yield "ok", f"For application {application()}. Only Discord can say whether it is current."


def _settings(database: Path) -> Findings:
    for name in settings.unknown_names():
        near = nearest(name, settings.NAMES)
        yield "warning", f"{name} isn't a setting." + (f" Did you mean {near}?" if near else "")
    limits = asdict(settings.limits()).items()
    allowed = ", ".join(f"{most or 'unlimited'} {name.replace('_', ' ')}" for name, most in limits)
    yield "ok", f"Log level {settings.log_level()}. For each person: {allowed}."


def _monitor(database: Path) -> Findings:
    if (address := settings.monitor()) is None:
        yield "ok", "Off."
    elif address[0] in ("127.0.0.1", "::1", "localhost"):
        yield "ok", f"On {address[0]}, port {address[1]}."
    else:
        yield "warning", f"On {address[0]}, where other machines may read it with no password."


def _writable(folder: Path) -> Path:
    parent = next(each for each in (folder, *folder.absolute().parents) if each.exists())
    if not parent.is_dir() or not os.access(parent, os.W_OK | os.X_OK):
        raise Refusal(f"{parent} isn't a folder that this user can write to.")
    return parent


def _disk(database: Path) -> Findings:
    free = shutil.disk_usage(_writable(database.parent)).free
    needed = 50 * MIB + 2 * (database.stat().st_size if database.exists() else 0)
    if free < needed:
        yield "warning", f"Only {free // MIB:,} MiB are free. Keep {needed // MIB:,} for upgrades."
    else:
        yield "ok", f"{free // MIB:,} MiB free for {database.parent}."


def _is_running(database: Path) -> bool:
    if not Path(f"{database.resolve()}.lock").exists():
        return False  # and don't make one, which would belong to this user
    try:
        with claim(database):
            return False
    except InUse:
        return True


def _database(database: Path) -> Findings:
    if sqlite3.sqlite_version_info < OLDEST_SQLITE:
        raise Refusal(f"This Python has SQLite {sqlite3.sqlite_version}. It needs 3.35 or later.")
    if not database.exists() or not database.stat().st_size:
        yield "ok", f"None yet. The first run makes {database}."
        return
    if not os.access(database, os.R_OK | os.W_OK):
        raise Refusal(f"This user can't write to {database}.")
    state = "The bot is running." if _is_running(database) else "The bot isn't running."
    with scratch_file(database.parent) as copy:
        copy_if_sound(database, copy)
        found = verify(copy, only_open=True)
    total = counted(found.games, "game")
    yield "ok", f"{database} is sound, with {total}, {found.open_games} open. {state}"
    if found.version < len(schema.MIGRATIONS):
        yield "ok", f"The next run copies it, and upgrades it from schema {found.version}."
    if found.damaged:
        yield "problem", f"Can't replay {numbered(found.damaged)}. Restore, or use /game abandon."


def _backups(database: Path) -> Findings:
    plan, now = settings.backups(), time.time()
    _writable(plan.folder)
    last = last_backup(database, plan.folder)
    newest = f"The newest is {spoken(max(0, int(now - last)))} old." if last else "None yet."
    if plan.every is None:
        yield "warning", f"None are scheduled. {newest}"
    else:
        late = last is not None and now - last > 2 * plan.every
        schedule = f"Every {spoken(plan.every)}, keeping {plan.keep}, in {plan.folder}."
        yield "warning" if late else "ok", f"{schedule} {newest}"


def _fonts(database: Path) -> Findings:
    files = [style(24).file for style in (theme.regular, theme.bold, theme.heavy, theme.serif)]
    for file in files:
        try:
            fonts.typeface(file, 24).getmask("Caravanserai")
        except (OSError, ImportError) as error:
            raise Refusal(
                f"{file} can't be drawn with ({error}). Install Caravanserai again."
            ) from error
    samples = {"Chinese": "山", "Korean": "김", "Arabic": "م", "Hindi": "क", "emoji": "🐪"}
    lacking = [name for name, one in samples.items() if not fonts.can_draw(one, theme.bold(24))]
    advice = (
        f" Names in {listed(lacking, 'or')} are drawn as seat numbers. To draw them as written, "
        "install FriBiDi and the Noto fonts (on Debian: libfribidi0, fonts-noto-core, "
        "fonts-noto-cjk and fonts-noto-color-emoji)."
    )
    yield "ok", f"All {len(files)} draw.{advice if lacking else ''}"


def _games(database: Path) -> Findings:
    for name in catalogue.games():
        catalogue.builtin_pack(name)
        catalogue.presenter(name)
    yield "ok", ", ".join(catalogue.games())


CHECKS: dict[str, Callable[[Path], Findings]] = {
    "token": _token,
    "settings": _settings,
    "monitor": _monitor,
    "disk": _disk,
    "database": _database,
    "backups": _backups,
    "fonts": _fonts,
    "games": _games,
}


def examine(database: Path) -> Iterator[Finding]:
    """Make every check. One that fails is a finding, and the rest are still made."""
    for name, check in CHECKS.items():
        try:
            for verdict, detail in check(database):
                yield Finding(name, verdict, detail)
        except (Refusal, OSError) as error:
            yield Finding(name, "problem", str(error))


async def examine_channel(channel_id: int) -> list[Finding]:
    """Sign in, and report what Discord refuses of each kind of message in a test channel."""
    # Messages are laid out in `cogs`, which is loaded by name, as the client loads its extensions.
    check = import_module("cogs.core.channel_check").check_channel
    quiet = discord.AllowedMentions.none()
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
    try:
        async with discord.Client(
            intents=discord.Intents(guilds=True), allowed_mentions=quiet
        ) as client:
            with explained():
                await client.login(settings.token())
                return [finding async for finding in check(client, channel_id)]
    except Refusal as error:
        return [Finding("channel", "problem", str(error))]
