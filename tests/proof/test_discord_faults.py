"""Discord failing at each stage of an answer, and a renderer failing.

discord.py retries a 429 or a 500 by itself. These are the ones that it gives up on.
"""

import asyncio
import json
from types import SimpleNamespace

import discord
import pytest

from bot import catalogue, drawing
from cogs.core import ids, match_screens, reply
from cogs.core.arrivals import find_message
from games.silk_road.moves import Pass
from rendering.core.screen import Button, Menu, Option, Row, Screen
from tests.cogs.marco_polo_player import started
from tests.cogs.test_reminders import bobs_turn, reminders
from tests.proof.test_store_faults import SECOND_TURN, log_of, next_move, told

STATUSES = pytest.mark.parametrize("status", [403, 404, 429, 500])
FIRST, FOLLOW_UP, POST = "/interactions/*", "/webhooks/*", "/channels/*/messages"


def fail(chat, path, status, *, answers):
    """A message that is refused with 403 is tried again without its picture."""
    tries = answers + (status == 403) if answers else None
    chat.env.inject_error("POST", path, status=status, times=tries)


def path_of(person):
    return POST.replace("*", str(person.channel.id))


async def goes_on(chat, ann, moves):
    """The one move that was made is announced once, and the next can be made."""
    await chat.env.advance_time(600)
    assert len(log_of(chat)) == moves + 1
    assert told(ann, SECOND_TURN) == 1
    following = await next_move(ann)
    assert len(log_of(chat)) == moves + 2
    assert not following.private
    assert "Sent late" not in following


@STATUSES
async def test_the_first_response_fails(chat, ann, status):
    await started(ann)
    moves = len(log_of(chat))
    fail(chat, FIRST, status, answers=1)
    apology = await ann.press("Other action")
    assert apology.private
    assert f"an error ({status}). Your move is saved" in apology
    await goes_on(chat, ann, moves)


@STATUSES
async def test_the_follow_up_fails(chat, ann, monkeypatch, status):
    announcement = match_screens.announcement

    async def slowly(*arguments):
        await asyncio.sleep(0.01)
        return await announcement(*arguments)

    await started(ann)
    moves = len(log_of(chat))
    with monkeypatch.context() as patch:
        patch.setattr(reply, "DEFER_AFTER", 0)
        patch.setattr(match_screens, "announcement", slowly)
        fail(chat, FOLLOW_UP, status, answers=1)
        apology = await ann.slash("marcopolo move", move="other")
    assert apology.private
    assert f"an error ({status}). Your move is saved" in apology
    await goes_on(chat, ann, moves)


@STATUSES
async def test_every_answer_and_the_first_posts_fail(chat, ann, status, requests_made):
    await started(ann)
    moves = len(log_of(chat))
    fail(chat, FIRST, status, answers=2)
    fail(chat, POST, status, answers=3)
    assert not (await ann.actor.click(ann.last.raw, label="Other action")).acknowledged
    await goes_on(chat, ann, moves)
    assert told(ann, "Sent late") == 1
    sent = [each.body for each in requests_made if each[:2] == ("POST", path_of(ann))]
    posts = list(map(json.loads, sent))
    assert len(posts) >= 4
    assert len({post["nonce"] for post in posts}) == 1
    assert all(post["enforce_nonce"] for post in posts)


@pytest.mark.parametrize("status", [None, 403, 500])
async def test_a_message_that_arrived_just_before_a_crash_is_looked_for(chat, ann, status):
    await started(ann)
    await ann.press("Other action")
    chat.sql("UPDATE matches SET announced = announced - 1")
    if status:
        chat.env.inject_error("GET", POST, status=status, times=None)
    await chat.restart()
    assert chat.sql("SELECT announced < entries, message_id FROM matches") == [(0, ann.last.id)]
    assert (told(ann, SECOND_TURN), told(ann, "Sent late")) == ((2, 1) if status else (1, 0))


async def test_it_is_found_though_a_list_and_a_button_share_an_id(chat, ann):
    screen = Screen([Menu("?", [Option("Pass", Pass())]), Row([Button("Pass", Pass())])])
    channel, address = chat.bot.get_channel(chat.channel.id), ids.Address(1, 7)
    since = chat.env.now().timestamp() - 5
    sent = await reply.send_to_channel(channel, screen, address)
    assert any(part.get("custom_id", "").endswith("~") for part in ann.last.parts)
    assert await find_message(chat.bot, channel, since, ids.marks(screen, address)) == sent


async def test_a_command_sent_again_after_no_answer_makes_no_second_move(chat, ann):
    await started(ann)
    moves = len(log_of(chat))
    fail(chat, FIRST, 500, answers=2)
    await ann.actor.slash(ann.channel, "marcopolo move", move="other")
    answer = await ann.slash("marcopolo move", move="other")
    assert "Your last move was saved" in answer
    await goes_on(chat, ann, moves)


async def test_a_game_whose_first_message_fails_is_called_saved(chat, ann):
    fail(chat, FIRST, 500, answers=1)
    assert "Game 1 is saved" in await ann.slash("marcopolo start")
    await chat.env.advance_time(60)
    assert "Begin" in ann.last.buttons


async def test_a_setting_whose_answer_fails_is_not_called_unsaved(chat, ann):
    fail(chat, FIRST, 500, answers=1)
    assert "what you asked for was saved" in await ann.slash("settings", reminder="2h")
    assert "after 2 hours" in await ann.slash("settings")


@STATUSES
async def test_the_post_of_a_move_made_elsewhere_fails(chat, ann, bob, status):
    await ann.duo_with(bob)
    away = ann.in_channel(chat.guild.create_text_channel("elsewhere"))
    copy = await away.slash("game status", game=1)
    chat.bot.recent.live.clear()
    chat.env.inject_error("PATCH", f"{POST}/*", status=status)
    if status < 429:  # the edit is given up for a new message
        fail(chat, POST, status, answers=1)
    await away.press("End turn", on=copy)
    assert told(away, "**Bob to play") == 1
    assert told(away, "can't post in this game's own channel") == (status < 429)
    assert told(bob, "**Bob to play") == 0
    await chat.env.advance_time(60)
    assert told(bob, "**Bob to play") == 1


@STATUSES
async def test_the_clock_outlives_a_reminder_that_fails(chat, ann, bob, status):
    await bob.slash("settings", reminder="10m")
    await bobs_turn(ann, bob)
    chat.env.inject_error("POST", POST, status=status)
    await chat.env.advance_time(900)
    assert len(reminders(bob)) == 1


@STATUSES
async def test_an_attachment_cant_be_downloaded(chat, ann, monkeypatch, status):
    async def refuse(url):
        raise discord.HTTPException(SimpleNamespace(status=status, reason=""), "")

    await started(ann)
    export = chat.download((await ann.slash("game export")).files[0])
    uploads = {"game import": ("game.json", export), "pack import": ("a.csv", b"first,second\n")}
    with monkeypatch.context() as patch:
        patch.setattr(chat.bot.http, "get_from_cdn", refuse)
        for command, file in uploads.items():
            apology = await ann.slash(command, file=file)
            assert apology.private
            assert f"an error ({status}). That did nothing" in apology
    assert chat.sql("SELECT id FROM matches UNION ALL SELECT id FROM packs") == [(1,)]
    assert "game 2" in await ann.slash("game import", file=uploads["game import"])


async def test_the_outbox_sends_the_text_when_drawing_fails(chat, ann, monkeypatch, caplog):
    await started(ann)
    moves = len(log_of(chat))
    monkeypatch.setattr(drawing, "render", lambda scene: 1 / 0)
    drawing.DRAWN.clear()
    fail(chat, FIRST, 500, answers=2)
    await ann.actor.click(ann.last.raw, label="Other action")
    await goes_on(chat, ann, moves)
    assert "A picture is missing" in next(each for each in ann.messages if SECOND_TURN in each)
    caplog.clear()


async def test_a_move_that_cant_be_put_into_words_is_called_saved(chat, ann, monkeypatch, caplog):
    await started(ann)
    moves = len(log_of(chat))
    with monkeypatch.context() as patch:
        patch.setattr(type(catalogue.presenter("marco-polo")), "screen", lambda *_: 1 / 0)
        assert "ran into an error. Your move is saved" in await ann.press("Other action")
        await chat.env.advance_time(200)
    await goes_on(chat, ann, moves)
    caplog.clear()
