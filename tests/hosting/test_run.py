"""`caravan run` as a real process, with real signals."""

import asyncio
import json
import os
import shutil
import signal
import ssl
import subprocess
import sys

import aiohttp
import pytest
from prometheus_client.parser import text_string_to_metric_families

from bot.client import create_bot
from bot.serve import explained
from bot.stand_in.payloads import TOKEN
from bot.store import upkeep
from games.core.errors import Refusal
from tests.hosting.processes import Host, free_port
from tests.real_clock import checked_stand_in

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="sends POSIX signals")

SEED = 918273645546372
# Holds each move between the press and its commit, until a file appears.
SLOW_MOVES = """
import asyncio, os
from bot.matches.referee import Referee
commit = Referee._commit
async def slowly(*arguments):
    print("a move is in flight", flush=True)
    while not os.path.exists("go"):
        await asyncio.sleep(0.01)
    await commit(*arguments)
Referee._commit = slowly
"""
FAULTY_MOVES = """
from bot.matches.referee import Referee
async def play(self, *arguments):
    raise KeyError((await self.timeline()).seed, await self.state())
Referee.play = play
"""


@pytest.fixture
async def discord(tmp_path):
    async with checked_stand_in() as stand_in:
        yield (host := Host(stand_in, tmp_path))
        await host.stop()


def progress(folder):
    with upkeep.existing(folder / "caravanserai.db") as db:
        return db.execute("SELECT entries, announced FROM matches").fetchone()


async def test_a_rejected_token_is_explained_and_never_shown(discord):
    bot = await discord.caravan("run", DISCORD_TOKEN="an-old-token")
    assert await bot.ended() == 1
    assert "Discord rejected DISCORD_TOKEN" in bot.log
    assert "an-old-token" not in bot.log
    assert "Traceback" not in bot.log


@pytest.fixture
def unknown_certificate(tmp_path):
    if not shutil.which("openssl"):
        pytest.skip("no openssl to make a certificate with")
    command = "openssl req -x509 -newkey ed25519 -nodes -subj /CN=127.0.0.1 -keyout k -out c"
    subprocess.run(command.split(), cwd=tmp_path, check=True, capture_output=True)
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(tmp_path / "c", tmp_path / "k")
    return context


async def test_a_certificate_that_cant_be_verified_is_not_blamed_on_the_network(
    unknown_certificate, tmp_path, monkeypatch
):
    server = await asyncio.start_server(print, "127.0.0.1", 0, ssl=unknown_certificate)
    port = server.sockets[0].getsockname()[1]
    monkeypatch.setattr("discord.http.Route.BASE", f"https://127.0.0.1:{port}")
    async with server, create_bot(tmp_path / "x.db") as bot:
        with pytest.raises(Refusal, match="Install Certificates"), explained():
            await bot.login(TOKEN)


async def test_sigterm_finishes_the_move_in_flight_and_takes_no_more(discord, tmp_path):
    bot = await discord.connected(before=SLOW_MOVES)
    await discord.slash("marcopolo start", seed=1)
    setup = await discord.message()
    await discord.press(setup, "Begin")
    await bot.says("a move is in flight")
    bot.process.terminate()
    await bot.says("Stopping, with")
    await discord.slash("game list")
    assert (await discord.message("The bot is restarting")).private
    assert progress(tmp_path) == (0, 0)
    (tmp_path / "go").touch()
    assert not (await discord.message("1st turn")).private
    assert await bot.ended() == 0
    assert not (tmp_path / "caravanserai.db-wal").exists()
    assert progress(tmp_path) == (1, 1)
    assert bot.log.endswith("Stopped\n")
    assert "Traceback" not in bot.log


async def test_the_log_finds_an_error_by_its_reference_and_holds_no_secret(discord):
    bot = await discord.connected(before=FAULTY_MOVES, CARAVAN_LOG_LEVEL="debug")
    await discord.slash("marcopolo start", seed=SEED)
    await discord.press(await discord.message(), "Begin")
    reference = (await discord.message("error")).text.split()[-1]
    await discord.discord.gateway.close(code=4004)  # as when the token is reset
    assert await bot.ended() == 1
    assert f"Error {reference} in move\nTraceback" in bot.log
    assert "KeyError" in bot.log
    assert "Discord rejected DISCORD_TOKEN" in bot.log
    for secret in (TOKEN, str(SEED), "State(", "interaction-1"):
        assert secret not in bot.log


async def test_one_process_has_the_database_until_it_is_killed(discord, tmp_path, caravan):
    first = await discord.connected()
    await first.says("Backed up to")
    second = await discord.caravan("run")
    assert await second.ended() == 1
    assert "Another Caravanserai process" in second.log
    assert "The bot is running" in caravan("doctor")[0]
    assert caravan("backup", "copy.db") == ("copy.db\n", "")
    assert "Another Caravanserai process" in caravan("restore", "copy.db")[1]
    first.process.kill()
    await first.ended()
    assert caravan("restore", "copy.db")[1] == ""


async def test_the_preview_has_the_lock_too_and_stops_cleanly(discord, tmp_path, caravan):
    preview = await discord.caravan("preview", "--no-open")
    await preview.says("Press Ctrl+C")
    second = await discord.caravan("preview", "--no-open")
    assert await second.ended() == 1
    assert "Another Caravanserai process" in second.log
    preview.process.terminate()
    assert await preview.ended() == 0
    assert "Traceback" not in preview.log + second.log


async def test_health_and_metrics_follow_the_bot(discord, host, caravan):
    port = str(free_port())
    host("CARAVAN_MONITOR", port)
    assert "doesn't answer" in caravan("health")[1]
    bot = await discord.connected(CARAVAN_MONITOR=port, before=SLOW_MOVES)
    await discord.slash("marcopolo start", seed=1)
    await discord.press(await discord.message(), "Begin")
    await bot.says("a move is in flight")
    async with asyncio.timeout(30):
        while caravan("health") != ("ok\n", ""):  # noqa: ASYNC110
            await asyncio.sleep(0.2)
    async with aiohttp.request("GET", f"http://127.0.0.1:{port}/metrics") as answer:
        families = text_string_to_metric_families(await answer.text())
    figures = {each.name: each.value for family in families for each in family.samples}
    assert figures["caravan_healthy"] == figures["caravan_open_games"] == 1
    assert figures["caravan_interaction_seconds_count"] == 1
    assert figures["caravan_interactions_in_flight"] == 1
    assert figures["caravan_errors_total"] == figures["caravan_owed_announcements"] == 0

    os.killpg(bot.process.pid, signal.SIGINT)
    await bot.says("Stopping, with")
    assert caravan("health")[1] == "Unhealthy: stopping"
    os.killpg(bot.process.pid, signal.SIGINT)  # a second Ctrl+C doesn't wait for the stuck move
    assert await bot.ended() == 0
    assert "Traceback" not in bot.log
    assert json.loads(caravan("doctor", "--json")[0])["checks"][4]["verdict"] == "ok"
