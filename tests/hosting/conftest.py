import os

import pytest
from typer.testing import CliRunner

from bot.cli import app
from games.core.errors import Refusal


@pytest.fixture(autouse=True)
def host(tmp_path, monkeypatch):
    """Sets settings. The data folder is the one that `chat` plays in."""
    for name in [name for name in os.environ if name.startswith(("CARAVAN_", "DISCORD_"))]:
        monkeypatch.delenv(name)
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("CARAVAN_DATA", str(tmp_path))
    return monkeypatch.setenv


@pytest.fixture
def caravan():
    """Returns what the command printed, and its refusal if it ended with one."""

    def run(*arguments):
        result = CliRunner().invoke(app, list(map(str, arguments)))
        if result.exception and not isinstance(result.exception, Refusal | OSError):
            raise result.exception
        return result.stdout, str(result.exception or "")

    return run
