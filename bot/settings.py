"""The host's settings, from the environment or a `.env` file in the working folder."""

import os
from pathlib import Path

from dotenv import load_dotenv
from platformdirs import user_data_path

from games.core.errors import Refusal

TOKEN_STEPS = (
    "Open https://discord.com/developers/applications, choose your application, then Bot, then "
    "Reset Token. Put it in the environment, or in a file named .env here, as DISCORD_TOKEN=…\n"
    "To try the bot with no token, run: caravan preview"
)


def _setting(name: str) -> str:
    load_dotenv(Path.cwd() / ".env", encoding="utf-8-sig")
    return os.environ.get(name, "").strip()


def data_folder() -> Path:
    chosen = _setting("CARAVAN_DATA")
    return Path(chosen).expanduser() if chosen else user_data_path("caravanserai", appauthor=False)


def database() -> Path:
    return data_folder() / "caravanserai.db"


def token() -> str:
    value = _setting("DISCORD_TOKEN")
    if not value:
        raise Refusal(f"DISCORD_TOKEN isn't set. {TOKEN_STEPS}")
    return value
