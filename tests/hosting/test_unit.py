"""The system calls that the bot really makes, against those that its systemd unit allows."""

import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.hosting.processes import environment

UNIT = Path(__file__).parents[2] / "deploy" / "caravanserai.service"
# The network, the store, pictures, a trader, a capped upload, a backup and a rewrite.
WORK = """
import os
from bot import settings, workers
from bot.bench.players import Player, logged_in
from bot.hosting.backup import back_up_and_rotate
from bot.hosting.event_loop import run_bot
from bot.stand_in.server import StandIn

async def main():
    async with StandIn().serving() as api, logged_in(settings.database(), api.address) as bot:
        assert (await Player(bot).command("marcopolo start")).announced
        assert await bot.matches.computers.think(os.nice, 0) > os.nice(0) or os.nice(0) == 19
        await workers.run_capped(os.getpid, seconds=60, memory=2**30)
        back_up_and_rotate(bot.db.path, settings.backups())
        await bot.db.rewrite()

run_bot(main())
"""


def expanded(names):
    calls = set()
    for name in names:
        if name.startswith("@"):
            listing = subprocess.check_output(
                ["systemd-analyze", "syscall-filter", name], text=True
            )
            calls |= expanded(re.findall(r"(?m)^ +(@?[\w-]+)$", listing))
        else:
            calls.add(name)
    return calls


def allowed():
    calls = expanded(["@default"])
    for denied, names in re.findall(r"(?m)^SystemCallFilter=(~?)(.*)", UNIT.read_text()):
        calls = calls - expanded(names.split()) if denied else calls | expanded(names.split())
    return calls


@pytest.mark.skipif(
    not all(map(shutil.which, ("strace", "systemd-analyze"))), reason="needs strace and systemd"
)
def test_the_unit_allows_every_system_call_that_the_bot_makes(tmp_path):
    command = ["strace", "-f", "-c", "-U", "name", "-o", "calls", sys.executable, "-c", WORK]
    subprocess.run(command, cwd=tmp_path, env=environment(tmp_path), check=True)
    made = set(re.findall(r"(?m)^[a-z]\w+", (tmp_path / "calls").read_text())) - {
        "syscall",
        "total",
    }
    assert {"setpriority", "fdatasync", "connect"} <= made
    # SQLite gives its files away only when it runs as root, which the unit never does.
    assert made - allowed() <= {"fchown"}
