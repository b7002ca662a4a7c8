"""Run by test_adding_a_game.py, where the example is installed."""

import json
import subprocess
import sys

import discord
import pytest

from bot import catalogue
from games.core.playout import play_out
from tests.cogs.test_game import exported


def told(level, seed):
    game = catalogue.game("hotel")
    timeline = play_out(game, game.at_level(level), catalogue.builtin_pack("hotel"), seed)
    return [event.text for step in timeline.steps for event in step.events]


def test_the_automa_takes_the_outer_turns_of_odd_rounds_and_the_inner_ones_of_even_rounds():
    order = "".join(text[4] for text in told("easy", 1) if text.startswith(("The", "You took")))
    assert order == ("atta" + "taat") * 3 + "atta"  # "The automa", "You took"
    assert len({text for text in told("easy", 1) if "plays card" in text}) == 14
    assert sum("emperor" in text for text in told("easy", 1)) == 3


@pytest.mark.parametrize(
    ("level", "steps"),
    [
        ("easy", "take a guest"),
        ("medium", "take a guest"),
        ("hard", "take a guest, take another guest, reveal a staff card"),
    ],
)
def test_card_207(level, steps):
    lines = {text for seed in range(5) for text in told(level, seed) if "207" in text}
    assert lines == {f"The automa plays card 207: {steps}."}


async def finish(person):
    while "Done" in person.last.buttons:
        await person.press("Done")
    await person.press("Count up…")
    return await person.fill(yours=120, automas=101)


async def test_commands_corrections_undo_export_and_a_score_sheet(chat, ann):
    assert "The automa plays card" in await ann.slash("hotel start", level="medium", seed=3)
    await ann.slash("hotel move", move="done")
    assert "from medium to hard" in await ann.slash("hotel fix", what="level", value="hard")
    await ann.slash("game undo")
    assert "Took back 1 move" in await ann.press("Take back")
    assert "You 120" in (await finish(ann)).alts[0]
    assert "Automa: 101" in await ann.slash("hotel score")
    file = await exported(ann)
    assert json.loads(file)["result"]["winners"] == [0]
    assert "You: 120" in await ann.slash("game import", file=("game.json", file))
    assert "Grand Austria Hotel" in await ann.slash("stats")


async def test_an_owners_pack(ann):
    rows = "".join(f"{200 + number},take the {number} die\n" for number in range(14))
    file = ("mine.csv", f"name,steps\n{rows}".encode())
    assert "/hotel start" in await ann.slash("pack import", file=file, game="hotel")
    assert " die." in await ann.slash("hotel start", pack="mine")


async def test_a_challenge(chat):
    role = chat.guild.create_role("Hosts", permissions=discord.Permissions(manage_channels=True))
    host = chat.person("Host", roles=[role])
    announcement = await host.slash("challenge create", game="hotel", difficulty="hard")
    await host.press("Play", on=announcement)
    await host.slash("game status", game=1)
    assert "unranked" in str(await host.slash("hotel fix", what="level", value="easy", game=1))
    await host.slash("game status", game=1)
    await finish(host)
    await host.press("Confirm my result")
    assert "+19" in await host.slash("challenge leaderboard")


def test_the_command_line():
    command = [sys.executable, "-m", "bot", "simulate", "hotel", "--level", "hard", "--json"]
    assert json.loads(subprocess.check_output(command))["finished"] == 100
