"""Anybody who can read a game's channel can follow it, and learns nothing that wasn't posted."""

import discord
import pytest

from tests.challenges import entrants
from tests.cogs.marco_polo_player import finished, started
from tests.cogs.silk_road_player import begun, fixed_deal, mover

__all__ = ["fixed_deal"]

SEED = 918273645
SHOWING = {"Map", "Rules", "Why?", "Show the table", "History", "Games in this channel"}


@pytest.fixture
def wes(chat):
    return chat.person("Wes")


def closed_channel(chat, role):
    hidden = {
        chat.guild.default_role: discord.PermissionOverwrite(view_channel=False),
        role: discord.PermissionOverwrite(view_channel=True),
    }
    return chat.guild.create_text_channel("club", overwrites=hidden)


async def test_a_watcher_gets_the_status_map_and_history_and_no_secret(
    chat, ann, bob, wes, fixed_deal
):
    fixed_deal(SEED)
    people = await begun(chat, ann, bob, chat.person("Cyd"))
    first = mover(people)
    second = people[(people.index(first) + 1) % 3]
    await first.slash("silkroad move", move="bid 2")
    before = (await wes.in_channel(first.channel).slash("game history")).text
    await people[people.index(first) - 1].slash("silkroad move", move="sell at 9")
    await second.slash("game note", text="Hoard the silk")
    wes, live = wes.in_channel(first.channel), first.last_public
    stored = chat.sql("SELECT * FROM matches")

    status = await wes.slash("game status")
    assert status.private
    assert f"▶️ **{second.actor.name}**" in status
    assert status.alts == live.alts[-len(status.alts) :]
    assert set(status.buttons) <= SHOWING
    assert not status.options
    seen = [status, await wes.press("History")]
    assert "bid 2" in seen[-1].text.replace("*", "")
    assert seen[-1].text == before, "a standing order leaves no trace"
    seen.append(await wes.press("Show the table", on=live))
    assert seen[-1].alts, "the map"
    seen.append(await wes.press("As text"))
    for message in seen:
        assert message.private
        for secret in (str(SEED), "You have", "Hoard", "⚠️"):
            assert secret not in message
    for label in ("Hand", "Orders"):
        assert "belongs to" in await wes.press(label, on=live)
    for command in ("game export", "silkroad hand", "game note", "game undo"):
        assert "isn't one of yours" in await wes.slash(command, game=1)
    assert chat.sql("SELECT * FROM matches") == stored
    assert wes.last_public.id == live.id


@pytest.mark.parametrize(
    "start", ["marcopolo start", "tianxia solo", "tianxia duo", "automa start"]
)
async def test_every_game_can_be_watched_and_its_buttons_only_show(
    chat, ann, wes, start, fixed_deal
):
    options = {"name": "example"} if start == "automa start" else {}
    fixed_deal(SEED)
    await ann.slash(start, **options)
    for label in (await wes.slash("game status")).buttons:
        await wes.slash("game status")
        shown = await wes.press(label)
        assert shown.private
        assert "⚠️" not in shown, label
        assert str(SEED) not in shown
        assert "Correct…" not in shown.buttons
    assert chat.sql("SELECT entries FROM matches") == [(0,)]


async def test_a_watcher_is_told_that_a_game_has_stopped_or_ended(ann, wes):
    await started(ann)
    await ann.slash("game pause")
    assert "is paused" in await wes.slash("game status")
    await ann.slash("game abandon")
    await ann.press("Abandon")
    assert "no result" in await wes.slash("game status")
    await finished(ann)
    over = await wes.slash("game status", game=2)
    assert "Play again" not in over.buttons
    assert over.alts


async def test_a_channel_lists_its_games_and_those_of_its_threads_even_archived(
    chat, ann, bob, wes
):
    await ann.slash("silkroad start")
    await bob.press("Join")
    await ann.press("Begin")
    await started(bob)
    await started(bob.in_channel(chat.guild.create_text_channel("other")))
    await started(bob.in_dm())
    await wes.slash("game list")
    listed = await wes.press("Games in this channel")
    assert listed.options == ["Marco Polo · game 2", "Silk Road · game 1"]
    assert "Ann and Bob" in listed
    assert "You are watching" in await wes.choose("Silk Road")

    await chat.bot.get_channel(chat.channel.threads[0].id).edit(archived=True)
    await chat.restart()
    assert (await wes.slash("game list", here=True)).options == listed.options
    assert "You are watching" in await wes.slash("game status", game=3)
    assert "isn't one of yours" in await wes.slash("game status", game=4)


async def test_a_game_in_a_channel_that_one_cannot_read_stays_hidden(chat, wes):
    role = chat.guild.create_role("Club")
    ann, bob = chat.person("Ann", roles=[role]), chat.person("Bob", roles=[role])
    await started(ann.in_channel(closed_channel(chat, role)))
    assert "You are watching" in await bob.slash("game status", game=1)
    elsewhere = chat.env.create_guild()
    away = type(bob)(chat, elsewhere.add_member(bob.actor.user), elsewhere.create_text_channel("a"))
    for person in (wes, bob.in_dm(), away):
        for command in ("game status", "game history"):
            refusal = await person.slash(command, game=1)
            assert "isn't one of yours" in refusal
            assert "Ann" not in refusal


async def test_a_game_in_a_private_thread_is_not_shown_in_the_channel_above(chat, ann, wes):
    channel = chat.bot.get_channel(chat.channel.id)
    thread = await channel.create_thread(name="ours", type=discord.ChannelType.private_thread)
    await thread.add_user(discord.Object(ann.id))
    await started(ann.in_channel(chat.channel.threads[0]))
    assert not (await wes.slash("game list", here=True)).options
    assert "no game in this channel" in await wes.slash("game status")
    assert "isn't one of yours" in await wes.slash("game history", game=1)


async def test_an_attempt_at_a_challenge_cannot_be_watched(chat, ann, wes):
    role = chat.guild.create_role("Hosts", permissions=discord.Permissions(manage_channels=True))
    await entrants.begun(ann, await chat.person("Hana", roles=[role]).slash("challenge create"))
    assert not (await wes.slash("game list", here=True)).options
    for command in ("game status", "game history"):
        assert "no game in this channel" in await wes.slash(command)
        assert "isn't one of yours" in await wes.slash(command, game=1)
