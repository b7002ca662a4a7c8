"""The host's settings, from the environment or a `.env` file in the working folder."""

import os
import re
from dataclasses import dataclass, fields
from io import StringIO
from pathlib import Path

from dotenv import dotenv_values
from platformdirs import user_data_path

from bot.when.durations import DAY, MINUTE, seconds_in
from games.core.errors import Refusal
from games.core.text import decode

TOKEN_STEPS = (
    "Open https://discord.com/developers/applications, choose your application, then Bot, then "
    "Reset Token. Put it in the environment, or in a file named .env here, as DISCORD_TOKEN=…\n"
    "To try the bot with no token, run: caravan preview"
)
LOG_LEVELS = ("DEBUG", "INFO", "WARNING", "ERROR")


@dataclass(frozen=True)
class Limits:
    """For each person. None is no limit. A field is set by CARAVAN_MAX_ and its name."""

    open_games: int | None = 200
    imports_per_hour: int | None = 120
    exports_per_hour: int | None = 20  # of all their data
    requests_per_hour: int | None = 5000


@dataclass(frozen=True)
class Backups:
    """Where scheduled backups go, how often, and how many stay."""

    folder: Path
    every: int | None  # seconds
    keep: int

    @property
    def lifetime(self) -> int:
        """The seconds until a backup is rotated away, counting a day each with no schedule."""
        return self.keep * (self.every or DAY)


_LIMITS = {f"CARAVAN_MAX_{each.name.upper()}": each.name for each in fields(Limits)}
NAMES = (
    "DISCORD_TOKEN",
    "DISCORD_TOKEN_FILE",
    "CARAVAN_DATA",
    "CARAVAN_BACKUP_FOLDER",
    "CARAVAN_BACKUP_EVERY",
    "CARAVAN_BACKUP_KEEP",
    "CARAVAN_LOG_LEVEL",
    "CARAVAN_MONITOR",
    *_LIMITS,
)


def is_off(text: str) -> bool:
    """Whether a setting's value turns it off."""
    return text.strip().casefold() in ("off", "no", "none", "never", "false", "0")


def _given() -> dict[str, str]:
    try:
        saved = dotenv_values(stream=StringIO(decode(Path(".env").read_bytes()), None))
    except (FileNotFoundError, IsADirectoryError):  # a venv may be named .env
        saved = {}
    pairs = (*saved.items(), *os.environ.items())
    return {name: value.strip() for name, value in pairs if value and value.strip()}


def _setting(name: str) -> str:
    return _given().get(name, "")


def unknown_names() -> list[str]:
    """Settings that start with CARAVAN_ and mean nothing, such as misspellings."""
    return sorted(name for name in _given() if name.startswith("CARAVAN_") and name not in NAMES)


def _count(name: str, text: str) -> int:
    if not re.fullmatch(r"0*[1-9][0-9]{0,8}", text):
        raise Refusal(f"{name} must be a whole number from 1 up, not “{text}”.")
    return int(text)


def data_folder() -> Path:
    chosen = _setting("CARAVAN_DATA")
    return Path(chosen).expanduser() if chosen else user_data_path("caravanserai", appauthor=False)


def database() -> Path:
    return data_folder() / "caravanserai.db"


def token() -> str:
    """The bot's token, without the quotes or the prefix that people paste with it."""
    value = _setting("DISCORD_TOKEN")
    if not value and (file := _setting("DISCORD_TOKEN_FILE")):
        try:
            value = decode(Path(file).expanduser().read_bytes())
        except OSError as error:  # without the name, which may be the token in the wrong setting
            raise Refusal(f"DISCORD_TOKEN_FILE can't be read: {error.strerror}.") from None
    value = value.strip().strip("\"'").removeprefix("Bot ")
    if not value:
        raise Refusal(f"DISCORD_TOKEN isn't set. {TOKEN_STEPS}")
    if not re.fullmatch(r"[!-~]+", value):
        raise Refusal(f"DISCORD_TOKEN has a space or a character that no token has. {TOKEN_STEPS}")
    return value


def backups() -> Backups:
    folder, text = _setting("CARAVAN_BACKUP_FOLDER"), _setting("CARAVAN_BACKUP_EVERY")
    every = seconds_in(text) if text else DAY
    if is_off(text):
        every = None
    elif every is None or every < MINUTE:
        raise Refusal(
            f"CARAVAN_BACKUP_EVERY must be a minute or more, such as “6h”, or “off”, not “{text}”."
        )
    return Backups(
        Path(folder).expanduser() if folder else data_folder() / "backups",
        every,
        _count("CARAVAN_BACKUP_KEEP", _setting("CARAVAN_BACKUP_KEEP") or "14"),
    )


def log_level() -> str:
    level = _setting("CARAVAN_LOG_LEVEL") or "INFO"
    if level.upper() not in LOG_LEVELS:
        raise Refusal(f"CARAVAN_LOG_LEVEL must be one of {', '.join(LOG_LEVELS)}, not “{level}”.")
    return level.upper()


def monitor() -> tuple[str, int] | None:
    """Where the health and metrics endpoints listen, if they do."""
    text = _setting("CARAVAN_MONITOR")
    if not text or is_off(text):
        return None
    host, _, port = text.rpartition(":")
    if not re.fullmatch(r"[0-9]{1,5}", port) or not 0 < int(port) < 65536 or "/" in host:
        raise Refusal(f"CARAVAN_MONITOR must be a port, or address:port, not “{text}”.")
    return host.strip("[]") or "127.0.0.1", int(port)


def limits() -> Limits:
    chosen = {
        field: None if is_off(text) else _count(name, text)
        for name, field in _LIMITS.items()
        if (text := _setting(name))
    }
    return Limits(**chosen)
