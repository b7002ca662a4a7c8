"""A move is stored before it is announced, and the announcement is owed until it arrives."""

import asyncio
import json

from bot import drawing
from cogs.core import layout, reply
from rendering.core.screen import Button, Call, Menu, Option, Row, Screen
from tests.cogs.marco_polo_player import started
from tests.limits import check_message


async def press_while_discord_is_down(chat, person):
    chat.env.inject_error("POST", "/interactions/*", status=500, times=2)
    await person.actor.click(person.last.raw, label="Other action")
    assert chat.sql("SELECT announced < entries FROM matches") == [(1,)]


async def test_an_owed_announcement_arrives_after_a_restart_once(chat, ann):
    await started(ann)
    await press_while_discord_is_down(chat, ann)
    await chat.restart()
    await chat.env.advance_time(300)
    assert sum("The automa's 2nd turn" in message for message in ann.messages) == 1


async def test_where_the_bot_cant_post_it_arrives_with_the_next_press(chat, ann):
    turn = await started(ann)
    chat.env.inject_error("POST", "/channels/*/messages", status=403, code=50001, times=None)
    await press_while_discord_is_down(chat, ann)
    await chat.env.advance_time(600)
    posts = [each for each in chat.env.http_requests if each.method == "POST"]
    tries = [each for each in posts if each.path.endswith("/messages")]
    assert 2 <= len(tries) <= 8, "it backs off"
    message = await ann.press("Other action", on=turn)
    assert not message.private
    assert "The automa's 2nd turn" in message
    assert "3rd turn" not in message


async def test_the_text_is_enough_when_drawing_fails(ann, monkeypatch, caplog):
    await started(ann)
    monkeypatch.setattr("rendering.core.scene.encode", lambda image: 1 / 0)
    drawing.DRAWN.clear()
    message = await ann.press("Other action")
    assert "A picture is missing" in message
    assert "The automa's 2nd turn" in message
    assert "ZeroDivisionError" in caplog.text
    caplog.clear()


async def test_the_text_is_enough_when_pictures_are_refused(chat, ann):
    await started(ann)
    chat.env.inject_error("POST", "/interactions/*", status=403, code=50013)
    message = await ann.press("Other action")
    assert "The automa's 2nd turn" in message
    assert not message.alts


async def test_a_slow_command_defers_privately_and_answers_the_right_people(chat, ann, monkeypatch):
    await started(ann)
    current = chat.bot.matches.current

    async def slowly(*arguments, **named):
        await asyncio.sleep(0.05)
        return await current(*arguments, **named)

    monkeypatch.setattr(reply, "DEFER_AFTER", 0)
    monkeypatch.setattr(chat.bot.matches, "current", slowly)
    before = len(chat.env.http_requests)
    move = await ann.slash("marcopolo move", move="contract done")
    assert chat.env.http_requests[before].json == {"type": 5, "data": {"flags": 64}}
    assert [message.text[:4] for message in ann.messages if message.private] == ["-# ✅"]
    assert "You completed a contract" in move
    for command, options in (("marcopolo move", {"move": "khan 9"}), ("game export", {})):
        assert (await ann.slash(command, **options)).private
    assert ann.last_public.id == move.id


async def test_in_a_rush_a_press_is_acknowledged_before_its_move(chat, ann, monkeypatch):
    await started(ann)
    await ann.press("Bonus post…")
    monkeypatch.setattr(reply, "BUSY", 0)
    before = len(chat.env.http_requests)
    assert "post in Anxi" in await ann.press("Anxi")
    assert not any(message.private for message in ann.messages)
    assert "The automa's 2nd turn" in await ann.press("Other action")
    callbacks = [r.json["type"] for r in chat.env.http_requests[before:] if "callback" in r.path]
    assert callbacks == [6, 6]


async def test_an_unexpected_error_is_private_and_has_a_reference(chat, ann, monkeypatch, caplog):
    monkeypatch.setattr(chat.bot.matches, "start", None)
    apology = await ann.slash("marcopolo start")
    assert apology.private
    assert apology.text.split()[-1] in caplog.text
    assert len(chat.env.errors) <= 1
    caplog.clear()


async def test_an_oversized_screen_is_split_with_nothing_lost():
    lines = [f"line {n} 🐪" for n in range(1500)]
    buttons = [Button(str(n), Call("same")) for n in range(70)]
    options = [Option(str(n), Call("same", str(n))) for n in range(60)]
    pages = await layout.pages(Screen(["\n".join(lines), Row(buttons[:60]), Menu("?", options)]))
    bodies = [
        {"components": page.as_new()["view"].to_components(), "allowed_mentions": {"parse": []}}
        for page in pages
    ]
    for body in bodies:
        check_message(body)
    sent = json.dumps(bodies, ensure_ascii=False)
    assert all(line in sent for line in lines)
    assert sent.count('"label"') == 120
