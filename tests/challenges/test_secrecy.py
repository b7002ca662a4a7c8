"""Everybody meets the same luck, and nobody sees another's game or the seed before the close."""

import asyncio
import json
import re
from hashlib import sha256

import discord
import pytest
from simcord.backend.access import can_access_channel

from bot.challenges.entering import enter
from bot.store.attempts import Entrant
from tests.challenges.entrants import aloud, begun, entered, followed, played_out, pressed


def cards_met(player):
    found = (re.search(r"[Cc]ard (\d+)", alt) for each in player.messages for alt in each.alts)
    return [int(card[1]) for card in found if card]


async def test_three_entrants_meet_the_same_cards_and_see_nothing_of_each_other(chat, host):
    announcement = await host.slash("challenge create", thread=True)
    people = [chat.person(name) for name in ("Ann", "Bob", "Cy")]
    plans = (("Pass",), ("Other action",) * 3 + ("Pass",), ("+ Black die", "Other action", "Pass"))
    players = [await begun(person, announcement) for person in people]
    for player, plan in zip(players, plans, strict=True):
        while not any("Round 3" in each for each in player.messages[-2:]):
            for label in (label for label in plan if label in player.last.buttons):
                await pressed(player, label)

    met = [cards_met(player) for player in players]
    assert len(met[0]) >= 6
    assert len({tuple(cards[:6]) for cards in met}) == 1
    setups = [next(each for each in player.messages if each.files) for player in players]
    assert len({tuple(map(chat.download, setup.files)) for setup in setups}) == 1
    for person in people:
        reachable = [can_access_channel(chat.env, p.channel.id, person.actor) for p in players]
        assert reachable == [player.id == person.id for player in players]
        assert aloud(person) == [announcement.id]
        assert not any(each.files for each in person.messages)


async def test_by_default_no_thread_holds_a_game_for_a_moderator_to_read(chat, host, ann):
    announcement = await host.slash("challenge create")
    assert await begun(ann, announcement) is ann
    assert ann.last.private
    assert not chat.channel.threads
    assert aloud(host) == [announcement.id]


async def test_the_seed_is_sent_nowhere_until_the_close_and_then_fits_its_hash(chat, host, ann):
    announcement = await host.slash("challenge create", thread=True)
    ((seed, salt),) = chat.sql("SELECT seed, salt FROM challenges")
    player = await begun(ann, announcement)
    assert "waits until the challenge closes" in await player.slash("game export")
    for command in ("game history", "game list", "challenge list", "challenge leaderboard"):
        await player.slash(command)
    await host.slash("challenge close")
    sent = json.dumps([request.json for request in chat.env.http_requests])
    assert str(seed) not in sent
    assert salt not in sent

    await host.press("Close now")
    (promised,) = re.findall(r"`([0-9a-f]{64})`", announcement.text)
    (opening,) = re.findall(r"printf %s (\S+) \| sha256sum", host.last_public.text)
    assert sha256(opening.encode()).hexdigest() == promised
    export = json.loads(chat.download((await player.slash("game export")).files[0]))
    assert opening.startswith(f"{export['seed']}:")


async def test_an_entry_is_never_told_aloud_outside_its_thread(chat, host, ann):
    announcement = await host.slash("challenge create", undo="counted", thread=True)
    player = await begun(ann, announcement)
    for elsewhere in (ann, ann.in_channel(chat.guild.create_text_channel("general"))):
        assert (await elsewhere.slash("game status", game=1)).private
        assert (await elsewhere.press("Other action")).private
        await elsewhere.slash("game undo", game=1)
        assert (await elsewhere.press("Take back")).private
        await elsewhere.slash("game abandon", game=1)
        assert (await elsewhere.press("Abandon")).private
        assert (await elsewhere.press("Resume")).private
        for command in ("game pause", "game resume"):
            assert (await elsewhere.slash(command, game=1)).private
        assert "challenge" in await elsewhere.slash("game move-here", game=1)
        assert "challenge" in await elsewhere.slash("game replace", game=1)
        await chat.env.advance_time(120)
        assert aloud(elsewhere) in ([], [announcement.id])
    assert chat.sql("SELECT channel_id, private FROM matches") == [(player.channel.id, 0)]
    assert not (await player.slash("game status")).private


async def test_nobody_else_can_open_an_entry_even_from_inside_its_thread(chat, host, ann):
    player = await begun(ann, await host.slash("challenge create", thread=True))
    turn = await player.press("Other action")
    role = chat.guild.create_role("Mods", permissions=discord.Permissions(manage_threads=True))
    moderator = chat.person("Mo", roles=[role]).in_channel(player.channel)
    for label in ("Why?", "Show the table", "Pass", "Undo"):
        assert "This game belongs to Ann" in await moderator.press(label, on=turn)
    for command in ("status", "history", "export"):
        assert "isn't one of yours" in await host.slash(f"game {command}", game=1)
    assert await host.suggestions("game status", "game") == []


async def test_with_no_threads_it_is_played_by_private_replies(chat, host, ann, threadless):
    ann = ann.in_channel(threadless)
    announcement = await host.in_channel(threadless).slash("challenge create", thread=True)
    assert await begun(ann, announcement) is ann
    await chat.restart()
    assert "Other action" in (await ann.press("Play", on=announcement)).buttons
    await played_out(ann)
    await ann.slash("marcopolo score", vp=50, coins=0)
    assert "stands once you confirm it" in ann.last
    assert aloud(ann) == [announcement.id]
    assert not threadless.threads


@pytest.mark.parametrize(
    "failing", [("POST", "/channels/*/threads"), ("PUT", "/channels/*/thread-members/*")]
)
async def test_a_thread_that_fails_falls_back_to_private_replies(chat, host, ann, failing):
    announcement = await host.slash("challenge create", thread=True)
    chat.env.inject_error(*failing, status=403, code=50013)
    assert await begun(ann, announcement) is ann
    await chat.env.advance_time(120)
    assert aloud(ann) == [announcement.id]


async def test_a_deleted_thread_loses_nothing_and_shows_nothing(chat, host, ann):
    announcement = await host.slash("challenge create", thread=True)
    player = await begun(ann, announcement)
    chat.env.inject_error("POST", "/interactions/*", status=500, times=2)
    await player.actor.click(player.last.raw, label="Other action")
    await chat.bot.get_channel(player.channel.id).delete()
    await chat.env.advance_time(300)
    assert aloud(ann) == [announcement.id]
    again = await entered(ann, announcement)
    assert again.channel.id not in (player.channel.id, ann.channel.id)
    assert "2nd turn" in again.last


async def test_a_player_can_leave_the_thread_for_private_replies(host, ann):
    announcement = await host.slash("challenge create", thread=True)
    await ann.press("Play", on=announcement)
    await ann.press("Play here instead")
    assert (await ann.press("Begin")).private
    assert (await ann.slash("marcopolo move", move="other")).private
    assert "Pass" in (await ann.press("Play", on=announcement)).buttons
    assert len(ann.channel.threads) == 1


async def test_pressing_twice_gives_one_game_in_one_thread(chat, host, ann):
    announcement = await host.slash("challenge create", thread=True)
    first = await entered(ann, announcement)
    second = followed(ann, await ann.press("Play", on=announcement))
    assert [thread.id for thread in chat.channel.threads] == [first.channel.id]
    assert second.channel.id == first.channel.id
    assert sum("Begin" in each.buttons for each in first.messages) == 1


async def test_a_rush_on_play_gives_everybody_one_game(chat, host):
    """The simulator takes presses one at a time, so this is at the store."""
    await host.slash("challenge create", thread=True)
    presses = [Entrant(n % 20 + 1, "P", "p") for n in range(60)]
    now = chat.env.now().timestamp()
    games = await asyncio.gather(
        *(chat.bot.db.write(enter, 1, entrant, now, again=True) for entrant in presses)
    )
    assert len(set(games)) == len(set(zip(presses, games, strict=True))) == 20
    assert chat.sql("SELECT count(*), count(DISTINCT seed) FROM matches") == [(20, 1)]


async def test_a_challenge_shows_only_in_its_own_channel(chat, host, ann):
    await host.slash("challenge create", thread=True)
    other = chat.guild.create_text_channel("other")
    assert "no challenge 1" in await ann.in_channel(other).slash(
        "challenge leaderboard", challenge=1
    )
    assert "no challenge 1" in await host.in_channel(other).slash("challenge close", challenge=1)
