"""A game has one live message: news posts another, and everything else edits it."""

import asyncio
import re

import pytest

from bot.store import preferences
from tests.cogs.marco_polo_player import started
from tests.cogs.silk_road_player import begun, mover
from tests.limits import intercepted

MOVE_CONTROL = re.compile("(move|pick|panel|menu):")


def with_controls(person):
    return [
        message
        for message in person.messages
        if any(MOVE_CONTROL.match(part.get("custom_id", "")) for part in message.parts)
    ]


def public(person):
    return [message for message in person.messages if not message.private]


async def test_side_events_corrections_and_undo_edit_the_live_message(ann):
    turn, before = await started(ann), 2
    side = await ann.press("Contract done")
    assert side.id == turn.id
    assert "The automa's 1st turn" in side, "which the player may not have carried out yet"
    assert "You completed a contract" in side
    assert side.alts == turn.alts
    assert (await ann.slash("marcopolo fix", what="khan", value="4")).id == turn.id
    await ann.press("Undo")
    assert (await ann.press("Take back")).id == turn.id
    assert len(public(ann)) == before
    assert [message.id for message in with_controls(ann)] == [turn.id]


async def test_the_automas_turn_is_a_new_message_and_the_old_one_keeps_only_why(ann):
    first = await started(ann)
    second = await ann.press("Other action")
    (old,) = (message for message in ann.messages if message.id == first.id)
    assert second.id != first.id
    assert (old.text, old.alts, old.buttons) == (first.text, first.alts, ["Why?"])
    assert (await ann.press("Why?", on=old)).private


async def test_a_panel_replaces_the_last_and_goes_when_it_has_done_its_job(ann):
    turn = await started(ann)
    await ann.press("Show the table", on=turn)
    await ann.press("Bonus post…", on=turn)
    assert sum(message.private for message in ann.messages) == 1
    assert (await ann.press("Anxi")).id == turn.id
    assert not any(message.private for message in ann.messages)


@pytest.mark.parametrize("absence", ["restart", "an hour"])
async def test_the_live_message_is_edited_and_retired_without_its_token(chat, ann, absence):
    turn = await started(ann)
    await (chat.restart() if absence == "restart" else chat.wait(hours=1))
    assert (await ann.slash("marcopolo move", move="contract done")).id == turn.id
    await (chat.restart() if absence == "restart" else chat.wait(hours=1))
    following = await ann.slash("marcopolo move", move="other")
    assert [message.id for message in with_controls(ann)] == [following.id]


async def test_a_deleted_live_message_is_posted_again(chat, ann):
    turn = await started(ann)
    chat.env.backend.delete_message(chat.channel.id, turn.id)
    again = await ann.slash("marcopolo move", move="contract done")
    assert not again.private
    assert "You completed a contract" in again
    assert chat.sql("SELECT announced = entries, message_id FROM matches") == [(1, again.id)]


async def test_an_edit_that_fails_stays_owed_and_arrives(chat, ann):
    turn = await started(ann)
    chat.env.inject_error("POST", "/interactions/*", status=500, times=2)
    await ann.actor.click(turn.raw, label="Contract done")
    assert chat.sql("SELECT announced < entries FROM matches") == [(1,)]
    await chat.env.advance_time(120)
    assert ann.last_public.id == turn.id
    assert "You completed a contract" in ann.last_public


async def test_in_a_dm(ann):
    ann = ann.in_dm()
    turn = await started(ann)
    assert (await ann.slash("marcopolo move", move="contract done")).id == turn.id
    following = await ann.press("Other action")
    assert [message.id for message in with_controls(ann)] == [following.id]


async def test_a_quiet_game_is_one_message(chat, ann):
    await chat.bot.db.write(preferences.change_person, ann.id, quiet=True)
    await started(ann)
    second = await ann.press("Other action")
    assert len(public(ann)) == 1
    assert "The automa's 2nd turn" in second
    assert "1st turn" not in second


async def test_one_tap_moves_a_solo_game_to_a_thread_and_the_channel_links_to_it(chat, ann):
    turn = await started(ann)
    await ann.press("Move to a thread")
    assert chat.sql("SELECT channel_id, parent_id FROM matches") == [(turn.id, chat.channel.id)]
    assert not with_controls(ann)
    chat.env.backend.get_channel(turn.id).thread_metadata.archived = True
    await chat.restart()
    status = await ann.slash("game status")
    assert status.private
    assert f"<#{turn.id}>" in status
    assert chat.sql("SELECT channel_id FROM matches") == [(turn.id,)]


async def test_a_turn_notice_is_plain_content_that_says_what_happened(chat, ann, bob):
    await ann.slash("silkroad start")
    lobby = ann.last
    await bob.press("Join", on=lobby)
    await ann.press("Begin", on=lobby)
    await chat.env.advance_time(60)
    bodies = [each.json for each in chat.env.http_requests if isinstance(each.json, dict)]
    notices = [body for body in bodies if body.get("allowed_mentions", {}).get("users")]
    assert notices
    for body in notices:
        heading, happened, asked = body["content"].splitlines()
        assert re.fullmatch(r"<@\d+>, it's your turn in Silk Road · game 1\.", heading)
        assert happened
        assert "bid" in asked
        assert not body.get("flags", 0) & 1 << 15, "a Components V2 message has no content"


async def test_a_list_is_reset_by_whatever_answers_it(chat, ann):
    await started(ann)
    listing = await ann.slash("game list")
    await ann.slash("game abandon")
    await ann.press("Abandon")
    before = len(chat.env.http_requests)
    await ann.choose("Marco Polo", on=listing)
    methods = [
        (each.method, each.path.rsplit("/", 1)[1]) for each in chat.env.http_requests[before:]
    ]
    assert chat.env.http_requests[before].json["type"] == 6
    assert ("PATCH", "@original") in methods


async def solo_silk_road(person):
    await person.slash("silkroad start")
    person.chat.env.inject_error("POST", "*/threads", status=403, code=50013)
    await person.press("Begin")


async def test_a_players_move_is_shown_and_the_game_unlocked_while_traders_think(chat, ann):
    await solo_silk_road(ann)
    think, seen = chat.bot.matches.computers.moves, []

    async def watched(*arguments):
        (owed,) = chat.sql("SELECT announced < entries FROM matches")[0]
        seen.append((owed, chat.bot.matches.locks[1].locked(), ann.last_public.text))
        return await think(*arguments)

    chat.bot.matches.computers.moves = watched
    for _ in range(8):
        offered = await ann.suggestions("silkroad move", "move")
        await ann.slash("silkroad move", move=offered[0]["value"])
        if seen:
            break
    owed, locked, text = seen[0]
    assert (owed, locked) == (0, False)
    assert "Ann" in text
    assert chat.sql("SELECT announced < entries FROM matches") == [(0,)]


async def test_a_trader_that_cant_think_makes_no_move_until_it_can(chat, ann):
    think = chat.bot.matches.computers.moves

    async def broken(*arguments):
        await asyncio.sleep(0)
        raise OSError

    await solo_silk_road(ann)
    chat.sql("UPDATE seats SET user_id = NULL, computer = 'easy' WHERE waiting")
    chat.bot.matches.computers.moves, entries = broken, chat.sql("SELECT entries FROM matches")
    await chat.env.advance_time(90)
    assert chat.sql("SELECT entries FROM matches") == entries
    chat.bot.matches.computers.moves = think
    await chat.env.advance_time(200)
    assert chat.sql("SELECT entries FROM matches") > entries


async def test_undo_and_why_replace_the_last_panel_too(ann):
    turn = await started(ann)
    for label in ("Undo", "Undo", "Why?", "Why?"):
        answer = await ann.press(label, on=turn)
        assert [message.id for message in ann.messages if message.private] == [answer.id]


async def test_away_from_a_game_a_panel_opens_beside_its_one_copy(chat, ann, bob):
    people = await begun(chat, ann, bob, chat.person("Cy"))
    away = mover(people).in_channel(chat.guild.create_text_channel("elsewhere"))
    for _ in range(2):
        await away.slash("game status", game=1)
    copy = next(message for message in away.messages if "This game is in" in message)
    table = await away.press("Show the table", on=copy)
    assert [message.id for message in away.messages] == [copy.id, table.id]
    await away.press("Pass", on=copy)
    assert away.messages[0].id == copy.id
    assert table.id not in [message.id for message in away.messages]


async def test_the_orders_panel_outlasts_other_peoples_moves(chat, ann, bob):
    people = await begun(chat, ann, bob, chat.person("Cy"))
    first = mover(people)
    last = people[people.index(first) - 1]
    panel = await last.press("Orders", on=last.last_public)
    await first.slash("silkroad move", move="bid 2")
    answer = await last.choose("Sell at 9", on=panel)
    assert answer.id == panel.id
    assert "sell at 9" in await last.slash("silkroad hand")


async def test_an_edit_neither_replays_the_log_nor_draws_the_same_card_again(ann, monkeypatch):
    turn = await started(ann)
    monkeypatch.setattr("bot.matches.codec.timeline_of", lambda *stored: 1 / 0)
    monkeypatch.setattr("rendering.core.scene.encode", lambda image: 1 / 0)
    side = await ann.press("Contract done")
    assert (side.id, side.alts) == (turn.id, turn.alts)
    assert "You completed a contract" in side


def attached(message):
    return [each.id for each in message.files]


async def test_an_edit_keeps_the_pictures_that_are_there(ann, requests_made):
    turn = await started(ann)
    before = len(requests_made)
    side = await ann.press("Contract done")
    assert attached(side) == attached(turn) != []
    assert not any(request.files for request in requests_made[before:])


async def test_an_edit_uploads_a_picture_that_has_changed(chat, ann):
    await chat.bot.db.write(preferences.change_person, ann.id, quiet=True)
    first = await started(ann)
    second = await ann.press("Other action")
    assert second.id == first.id
    assert second.files
    assert not {*attached(first)} & {*attached(second)}


async def test_an_edit_uploads_a_picture_that_has_gone_since_the_press(chat, ann):
    turn = await started(ann)

    def after_another_edit(request, send):
        chat.env.backend.get_message(chat.channel.id, turn.id).attachments = []
        return send()

    with intercepted(after_another_edit):
        side = await ann.press("Contract done")
    assert (side.id, side.alts) == (turn.id, turn.alts)
    assert "You completed a contract" in side
    assert len(side.files) == len(turn.files)
