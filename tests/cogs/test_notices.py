"""Whoever must act or know is told, once, in their own hours."""

import re
from contextlib import asynccontextmanager
from random import Random

import pytest

from games.core.timeline import Played
from tests.cogs.marco_polo_player import started
from tests.cogs.moderators import mod
from tests.cogs.silk_road_player import begun, fixed_deal, mover, take_turn
from tests.cogs.test_play_by_post import ABSENT, three
from tests.cogs.test_reminders import bobs_turn, pings, reminders
from tests.hosting.test_privacy import deleted

__all__ = ["fixed_deal", "mod", "three"]


def told(person, words):
    return [message for message in pings(person) if words in message]


def status(chat):
    return chat.sql("SELECT status FROM matches")[0][0]


async def quiet_for(chat, person, hours):
    hour = chat.env.now().hour
    await person.slash(
        "settings", timezone="UTC", quiet_hours=f"{hour}:00-{(hour + hours) % 24}:00"
    )


@asynccontextmanager
async def from_outside(chat):
    """The first game, for a change that none of its players makes, on the simulator's clock."""
    with chat.env._bot_scope():
        async with chat.bot.matches.referee(1) as referee:
            yield referee


async def played_out(chat):
    async with from_outside(chat) as referee:
        while referee.match.status == "open":
            seat = referee.game.waiting(await referee.state())[0]
            move = referee.game.think("greedy", await referee.view(seat), (), 0)
            await referee.play_for([Played(seat, move)])


@pytest.mark.parametrize("way", ["channel", "dm"])
async def test_a_locked_phone_shows_the_game_the_last_move_and_the_question(chat, three, way):
    first, second, _ = three
    await second.slash("settings", notices=way)
    await first.slash("silkroad move", move="bid 2")
    await chat.wait(hours=1)
    await chat.wait(hours=25)
    for notice, opening in zip(pings(second), ("it's your turn in", "a reminder:"), strict=True):
        assert not notice.raw.flags.components_v2
        assert notice.raw.channel.id == (second.in_dm() if way == "dm" else second).channel.id
        which, happened, asked = notice.raw.content.splitlines()
        assert which.startswith(f"<@{second.id}>, {opening} Silk Road · game 1")
        assert happened == f"{first.actor.name} bid 2."
        assert asked.endswith(f"{second.actor.name} is to bid or pass.")
        assert not re.search(r"\*\*|<t:|-#|http", notice.raw.content)


async def test_everybody_is_told_of_the_end_in_one_message(chat, three):
    await played_out(chat)
    await chat.wait(hours=100)
    (notice,) = {each.id: each for person in three for each in told(person, "is over")}.values()
    assert {user.id for user in notice.raw.mentions} == {person.id for person in three}
    assert re.search(r"won\. Scores: Ann \d+, Bob \d+, Cyd \d+\.", notice.text)


async def test_the_other_player_is_told_of_a_concession(chat, ann, bob):
    await ann.duo_with(bob)
    await ann.slash("game concede")
    await ann.press("Concede")
    await chat.wait(hours=1)
    assert (len(told(bob, "Ann conceded")), told(ann, "conceded")) == (1, [])


async def test_a_request_is_answered_from_a_dm_and_its_refusal_says_what_was_asked(chat, ann, bob):
    await bob.slash("settings", notices="dm")
    await bobs_turn(ann, bob)
    request = await ann.slash("game pause")
    await chat.wait(hours=1)
    (notice,) = told(bob, "Ann asks to pause the game")
    answered = await bob.in_dm().press("Refuse", on=notice)
    await chat.wait(hours=1)
    posted = next(each for each in ann.messages if each.id == request.id)
    for copy in (answered, posted):
        assert copy.text.endswith("**Ann asks to pause the game.**\nBob refused.")
        assert (copy.buttons, copy.raw.content) == ([], "")
    assert len(told(ann, "Bob refused your request to pause the game")) == 1
    assert chat.sql("SELECT * FROM requests") == []


async def test_a_request_reaches_somebody_who_turned_turn_notices_off(chat, ann, bob):
    await bob.slash("settings", notices="off")
    await bobs_turn(ann, bob)
    await ann.slash("game pause")
    await chat.wait(hours=1)
    assert told(bob, "your turn") == []
    await bob.press("Agree", on=told(bob, "Ann asks")[0])
    assert len(told(ann, "The game is paused")) == 1


async def test_the_asker_is_told_when_a_move_ends_their_request(chat, ann, bob):
    turn = await bobs_turn(ann, bob)
    await ann.slash("game pause")
    await bob.press("End turn", on=turn)
    (notice,) = told(ann, "Your request to pause the game has ended")
    assert "it's your turn" in notice


async def test_even_an_absent_player_is_asked_before_their_game_is_closed(chat, ann, bob):
    await bobs_turn(ann, bob)
    await chat.wait(hours=10 * ABSENT)
    await ann.slash("game abandon")
    request = await ann.press("Abandon")
    await chat.wait(hours=23)
    await ann.press("Agree", on=request)
    assert (status(chat), len(told(bob, "Ann asks to abandon"))) == ("open", 1)
    await chat.wait(hours=2)
    await ann.press("Go ahead", on=pings(ann)[-1])
    assert (status(chat), len(told(bob, "was closed"))) == ("abandoned", 1)


async def test_absence_starts_when_quiet_hours_let_the_notice_go(chat, ann, bob):
    chat.sql("INSERT INTO server_settings (guild_id, absent_after) VALUES (?, 3600)", chat.guild.id)
    await quiet_for(chat, bob, 8)
    await bobs_turn(ann, bob)
    await ann.slash("game abandon")
    request = await ann.press("Abandon")
    for hours in (7, 1.5):
        await chat.wait(hours=hours)
        await ann.press("Agree", on=request)
        assert status(chat) == "open"
    await chat.wait(hours=1.1)
    await ann.press("Agree", on=request)
    assert status(chat) == "abandoned"


async def test_an_agreed_undo_starts_a_turn_afresh(chat, three):
    first, second, third = three
    await first.slash("silkroad move", move="bid 1")
    await second.slash("silkroad move", move="bid 2")
    await third.slash("game undo", move=1)
    request = await third.press("Ask the others")
    assert f"That move: {first.actor.name} bid 1." in pings(second)[-1]
    await chat.wait(hours=ABSENT - 3)
    await first.press("Agree", on=request)
    await second.press("Agree", on=request)
    await chat.wait(hours=ABSENT - 3)
    assert "it's your turn" in told(first, "go back to before move 1 was carried out")[0]
    assert len(told(third, "Your request to go back")) == 1
    assert told(second, "hasn't moved") == []


async def test_a_refusal_keeps_the_seat_however_often_the_others_ask(chat, three):
    first, subject, third = three
    for refuses in (True, False):
        await first.slash("game replace", player=subject.actor)
        request = await first.press("Computer (easy)")
        await third.press("Agree", on=request)
        if refuses:
            await subject.press("Refuse", on=request)
    await chat.wait(hours=10 * ABSENT)
    await first.press("Agree", on=request)
    assert chat.sql("SELECT * FROM handovers") == []


@pytest.mark.parametrize("people", [2, 3])
async def test_a_computers_first_move_tells_whoever_moved_last(chat, ann, bob, people):
    seated = await begun(chat, *[ann, bob, chat.person("Cyd")][:people])
    last = mover(seated)
    await last.slash("silkroad move", move="pass")
    leaver, before = mover(seated), len(told(last, "your turn"))
    await leaver.slash("game replace", player=leaver.actor)
    await leaver.press("Computer (easy)")
    while (person := mover(seated)) is not last:
        await take_turn(person, Random(1))
    await chat.wait(hours=1)
    assert len(told(last, "your turn")) == before + 1


async def test_the_others_are_told_of_an_overdue_turn_and_the_replaced_of_their_seat(chat, three):
    absent, second, third = three
    await chat.wait(hours=ABSENT)
    (notice,) = told(second, f"{absent.actor.name} hasn't moved for 3 days")
    await second.press("Replace them…", on=notice)
    request = await second.press("Computer (easy)")
    await third.press("Agree", on=request)
    await chat.wait(hours=25)
    await second.press("Go ahead", on=pings(second)[-1])
    await chat.wait(hours=1)
    assert len(told(absent, "(easy) has taken over your seat")) == 1
    assert "has taken over your seat in Silk Road · game 1" in await absent.slash("game list")


@pytest.mark.parametrize("how", ["left the server", "deleted their data"])
async def test_one_press_fills_the_seat_of_somebody_who_is_gone(chat, three, how):
    gone, second, third = three
    if how == "left the server":
        chat.guild.remove_member(gone.actor)
    else:
        await deleted(gone)
    await chat.wait(hours=25)
    await chat.wait(hours=100)
    (notice,) = told(third, f"has {how}")
    assert told(second, "hasn't moved") == []
    assert "belongs to" in await chat.person("Eve").in_channel(third.channel).press(
        "Give it to a computer", on=notice
    )
    await third.press("Give it to a computer", on=notice)
    assert mover([second, third]) is second
    assert "has left it" in await second.press("Give it to a computer", on=notice)


async def test_somebody_who_left_the_server_can_keep_their_seat_by_dm(chat, ann, bob):
    await bobs_turn(ann, bob)
    chat.guild.remove_member(bob.actor)
    for hours in (25, 1):
        await chat.wait(hours=hours)
    notice = next(each for each in bob.in_dm().messages if "your seat is on offer" in each)
    await bob.in_dm().press("Keep my seat", on=notice)
    assert "no longer on offer" in await ann.press("Take the seat", on=told(ann, "has left")[0])


async def test_a_seat_offered_from_a_dm_is_advertised_in_the_games_channel(chat, ann, bob):
    await bobs_turn(ann, bob)
    await bob.in_dm().slash("game replace", game=1)
    await bob.in_dm().press("Bob")
    assert f"posted in <#{chat.channel.id}>" in await bob.in_dm().press("A volunteer")
    await chat.person("Cy").press("Take the seat")
    assert "Cy takes over from Bob" in ann.last_public


async def test_a_handover_in_a_paused_game_posts_no_moves(chat, three):
    first, second, third = three
    request = await first.slash("game pause")
    for person in (second, third):
        await person.press("Agree", on=request)
    await first.slash("game replace", player=first.actor)
    dee = chat.person("Dee").in_channel(first.channel)
    shown = await dee.press("Take the seat", on=await first.press("A volunteer"))
    assert "Dee takes over" in shown
    assert (shown.buttons, shown.options) == (["Resume"], [])


async def test_a_lone_player_is_told_only_if_somebody_else_closes_their_game(chat, ann):
    for _ in range(2):
        await started(ann)
    await ann.slash("game abandon")
    await ann.press("Abandon")
    async with from_outside(chat) as referee:
        await referee.set_status("abandoned")
    await chat.wait(hours=1)
    (notice,) = pings(ann)
    assert "Marco Polo · game 1: The game was closed" in notice


async def test_away_tells_every_game_holds_notices_and_stops_the_count(chat, ann, bob):
    cy = chat.person("Cy")
    await bobs_turn(ann, bob)
    await bobs_turn(cy, bob)
    await bob.slash("marcopolo start")
    before = len(pings(bob))
    for _ in range(2):
        assert "**Away:** until <t:" in await bob.slash("settings", away="15 January")
        await chat.wait(hours=1)
    for partner in (ann, cy):
        assert len(told(partner, "Bob is away until Thursday 15 January")) == 1
    assert "Waiting for Bob (away until" in await ann.slash("game list")
    await ann.slash("game replace", player=bob.actor)
    request = await ann.press("A volunteer")
    await chat.wait(hours=14 * 24)
    assert "Still to agree: Bob (away until" in await ann.press("Agree", on=request)
    assert (len(pings(bob)), told(ann, "hasn't moved")) == (before, [])
    await chat.wait(hours=24)
    assert (len(reminders(bob)), len(told(bob, "Ann asks"))) == (2, 1)
    await chat.wait(hours=48)
    assert "Still to agree: Bob." in await ann.press("Agree", on=request)


async def test_coming_back_early_brings_the_notices_and_the_whole_time_to_move(chat, ann, bob):
    await bobs_turn(ann, bob)
    assert "at most 60 days" in await bob.slash("settings", away="3 months")
    await bob.slash("settings", away="2 weeks")
    await chat.wait(hours=2 * ABSENT)
    await bob.slash("settings", away="off")
    assert "**Away:** no" in await bob.slash("settings")
    await chat.wait(hours=ABSENT - 2)
    assert (len(reminders(bob)), told(ann, "hasn't moved")) == (1, [])
    await chat.wait(hours=2)
    assert len(told(ann, "hasn't moved")) == 1


async def test_a_moderators_acts_reach_those_whom_they_concern(chat, three, mod):
    first, second, third = three
    await mod.slash("moderate close", game=1, reason="Spam")
    await chat.wait(hours=1)
    await mod.slash("moderate reopen", game=1, reason="It wasn't spam")
    await mod.slash("moderate reseat", game=1, player=first.actor.name, reason="Idle")
    await chat.wait(hours=100)
    for person in three:
        assert len(told(person, "A moderator closed the game. Reason: Spam")) == 1
        assert len(told(person, "has reopened")) == 1
    assert len(told(first, "You no longer have your seat")) == 1
    await second.press("Fill the seat…", on=told(second, "has opened seat")[0])
    await third.press("Agree", on=await second.press("Computer (easy)"))
    assert mover([second, third]) is second


async def test_leaving_from_a_dm_doesnt_take_the_game_from_its_last_player(chat, ann, bob):
    stayer, leaver = await begun(chat, ann, bob)
    await leaver.in_dm().slash("game replace", game=1)
    await leaver.in_dm().press("Bob")
    await leaver.in_dm().press("Computer (easy)")
    assert chat.sql("SELECT channel_id FROM matches") == [(stayer.channel.id,)]
    assert any("takes over from Bob" in each for each in stayer.messages)


async def test_a_withdrawn_requests_notice_cant_cost_a_seat(chat, ann, bob):
    await bob.slash("settings", notices="dm")
    await bobs_turn(ann, bob)
    await ann.slash("game replace", player=bob.actor)
    request = await ann.press("A volunteer")
    await chat.wait(hours=1)
    assert "Ann withdrew it" in await ann.press("Refuse", on=request)
    assert "has ended" in await bob.in_dm().press("Agree", on=told(bob, "Ann asks")[0])
    assert chat.sql("SELECT * FROM vacancies") == []
