import asyncio
import json
from io import BytesIO
from unittest.mock import AsyncMock, Mock
from zipfile import ZipFile

import discord
import pytest

from bot import privacy
from cogs import rulebook
from tests.lookup.pdfs import LANTERNS, TIANXIA, pdf

STORM = "what happens in a storm"


@pytest.fixture(autouse=True)
def read_in_this_process(monkeypatch):
    """The command line's test covers the child process, which is slow to start."""

    async def run(job, *args, **caps):
        return job(*args)

    monkeypatch.setattr("bot.uploads.run_capped", run)


def member(chat, name, **powers):
    role = chat.guild.create_role(name, permissions=discord.Permissions(**powers))
    return chat.person(name, roles=[role])


async def add(person, data=LANTERNS, game="Lantern River", **options):
    return await person.slash("rulebook add", file=("Rules.pdf", data), game=game, **options)


async def test_a_book_answers_with_passage_page_and_picture_after_a_restart(chat, ann, bob):
    assert "Added **Rules**, 3 pages" in await add(ann)
    await chat.restart()
    answer = await ann.in_dm().slash("rules", question=STORM)
    assert "Lantern River · page 2" in answer
    assert "every unlit lantern sinks" in answer
    assert "From your rulebook" in answer
    assert len(answer.files) == 1
    assert "found nothing" in await bob.slash("rules", question=STORM)
    assert "Silk Road · Crook" in await ann.slash("rules", question="what does the crook do")


async def test_a_passage_is_text_and_can_be_read_on_from_and_shown(ann, bob):
    await add(ann)
    await ann.slash("rules", question=STORM, game="lantern river")
    assert "\\*Ties\\* go to @\u200beveryone" in await ann.press("Read on")
    await ann.press("Show everyone")
    assert "From a player's rulebook" in bob.last


async def test_the_book_beats_a_reported_rule_but_not_a_published_one(ann):
    await add(ann, TIANXIA, "Tianxia")
    await ann.slash("tianxia solo")
    assert "pay 3 rice" in await ann.slash("rules", question="what does it cost to train a soldier")
    assert "2 rice each" in await ann.press("Tianxia · Your turn")
    assert "Tianxia · Li Mu: Jade" in await ann.slash("rules", question="which jade does he claim")
    assert "that he lacks" in await ann.press("Rules, page 2")


async def test_a_host_adds_for_the_server_and_a_moderator_takes_it_down(chat, ann, bob):
    assert "needs Manage Channels" in await add(bob, server=True)
    await add(member(chat, "Host", manage_channels=True), server=True)
    answer = await bob.slash("rules", question=STORM)
    assert "From this server's rulebook" in answer
    assert "found nothing" in await bob.in_dm().slash("rules", question=STORM)
    assert "Lantern River: Rules (3 pages" in await bob.slash("rulebook list")
    assert "Only a moderator" in await bob.slash("rulebook remove", book="Rules")
    moderator = member(chat, "Moderator", manage_messages=True)
    assert "Removed" in await moderator.slash("rulebook remove", book="lantern river")
    assert "has been removed" in await bob.press("Read on", on=answer)
    assert chat.sql("SELECT count(*) FROM rulebook_passages") == [(0,)]


async def test_nobody_else_can_remove_a_persons_book(chat, ann):
    await add(ann)
    (choice,) = await ann.suggestions("rulebook remove", "book")
    moderator = member(chat, "Moderator", manage_messages=True)
    assert "No rulebook here" in await moderator.slash("rulebook remove", book=choice["value"])
    assert "Removed" in await ann.slash("rulebook remove", book=choice["value"])


async def test_a_repeat_a_scan_and_one_too_many_store_nothing(chat, ann, monkeypatch):
    await add(ann)
    assert "added already" in await add(ann)
    assert "probably a scan" in await add(ann, pdf([]))
    monkeypatch.setattr("bot.store.rulebooks.MOST_BOOKS", 1)
    assert "Make room" in await add(ann, TIANXIA)
    assert chat.sql("SELECT count(*) FROM rulebooks") == [(1,)]


async def test_progress_is_shown_while_a_book_is_read(monkeypatch):
    """Without the simulator, which waits for the bot to fall idle."""
    shown, reply = asyncio.Event(), AsyncMock()
    reply.edit.side_effect = lambda text: shown.set()

    async def slowly(job, *args, **caps):
        contents = job(*args)
        await asyncio.wait_for(shown.wait(), 5)
        return contents

    monkeypatch.setattr("bot.uploads.run_capped", slowly)
    monkeypatch.setattr(rulebook, "PROGRESS_EVERY", 0.01)
    file = Mock(filename="Rules.pdf", size=1, read=AsyncMock(return_value=LANTERNS))
    await rulebook.read_with_progress(Mock(extras={"reply": reply}), file)
    reply.edit.assert_awaited_once_with("Reading Rules.pdf… 3 of 3 pages are done.")


async def test_privacy_downloads_and_deletes_rulebooks(chat, ann):
    await add(ann)
    (files,) = [each async for each in privacy.export(chat.bot, ann.id)]
    archive = ZipFile(BytesIO(files[-1].data))
    assert "lantern sinks" in json.loads(archive.read("rulebooks/1/text.json"))[1]["text"]
    assert "rulebooks/1/2.webp" in archive.namelist()
    await privacy.erase(chat.bot, ann.id)
    assert chat.sql("SELECT count(*) FROM rulebook_passages") == [(0,)]


async def test_another_games_book_stays_out_of_the_game_on_the_table(ann):
    await add(ann)
    await ann.slash("marcopolo start")
    answer = await ann.slash("rules", question="what does the automa begin with")
    assert "Marco Polo · Setting up" in answer
    assert "page" not in repr(answer)
    assert "page 1" in await ann.slash("rules", question="what do we begin with in lantern river")
