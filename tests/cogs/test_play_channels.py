"""A server confines public play to chosen channels."""

import discord
import pytest

from tests.cogs.marco_polo_player import answered, started
from tests.cogs.moderators import in_another_server, mod, public
from tests.cogs.silk_road_player import begun, fixed_deal, mover

__all__ = ["fixed_deal", "mod"]


@pytest.fixture
async def games(chat, mod):
    """The one channel for play. Everybody starts outside it."""
    channel = chat.guild.create_text_channel("games")
    assert channel.mention in await mod.slash("moderate channels", add=channel)
    return channel


async def test_a_solo_game_elsewhere_is_private_with_a_link_until_it_is_opened_there(
    chat, ann, games
):
    await chat.restart()
    assert games.mention in await ann.slash("marcopolo start", seed=1)
    await ann.press("Begin")
    await answered(ann)
    assert "The automa's 2nd turn" in await ann.press("Other action")
    await chat.restart()
    await chat.wait(hours=1)
    assert "Other action" in (await ann.slash("game status")).buttons
    assert public(ann) == []
    there = ann.in_channel(games)
    assert not (await there.slash("game status", game=1)).private
    assert not (await there.press("Other action")).private


async def test_computers_answer_a_private_game_privately(ann, games):
    await ann.slash("silkroad start", traders=2)
    assert "▶️ **Ann**" in "".join(each.text for each in ann.messages)
    assert public(ann) == []


async def test_what_others_must_see_is_refused_with_a_link(chat, ann, bob, games):
    role = chat.guild.create_role("Hosts", permissions=discord.Permissions(manage_channels=True))
    await started(ann.in_channel(games))
    for person, command, options in (
        (ann, "silkroad start", {}),
        (ann, "tianxia duo", {"partner": bob.actor}),
        (ann, "game move-here", {"game": 1}),
        (chat.person("Hana", roles=[role]), "challenge create", {}),
    ):
        refusal = await person.slash(command, **options)
        assert "isn't for public play" in refusal
        assert games.mention in refusal
    assert public(ann) == []
    assert chat.sql("SELECT id FROM lobbies UNION SELECT id FROM challenges") == []


async def test_a_rule_is_not_shared_outside_the_chosen_channels(ann, games):
    await ann.slash("rules", question="How does the automa travel?")
    assert games.mention in await ann.press("Show everyone")
    assert public(ann) == []


async def test_threads_and_a_categorys_channels_are_included(chat, ann, bob, mod, games):
    host = ann.in_channel(games)
    await host.slash("silkroad start")
    await host.press("Begin")
    assert not (await bob.in_channel(games.threads[0]).slash("marcopolo start")).private
    category = chat.guild.create_category("Play")
    inside = bob.in_channel(chat.guild.create_text_channel("one", category=category))
    assert (await inside.slash("marcopolo start")).private
    await mod.slash("moderate channels", add=category)
    assert not (await inside.slash("marcopolo start")).private
    assert not (await in_another_server(ann).slash("marcopolo start")).private
    assert not (await ann.in_dm().slash("marcopolo start")).private


async def test_a_game_between_people_goes_on_where_it_began_and_a_solo_one_goes_private(
    chat, ann, bob, mod
):
    people = await begun(chat, ann, bob, chat.person("Cyd"))
    turn = await started(ann)
    told = await mod.slash("moderate channels", add=chat.guild.create_text_channel("games"))
    assert "1 game between people" in told
    await mover(people).slash("silkroad move", move="bid 1")
    assert "bid 1" in people[0].last_public.text.replace("*", "")
    before = [each.id for each in public(ann)]
    await mover(people).in_channel(chat.channel).slash("silkroad move", move="bid 2", game=1)
    assert "bid 2" in people[0].last_public.text.replace("*", "")
    assert (await ann.press("Other action", on=turn)).private
    assert [each.id for each in public(ann)] == before
    await mod.slash("moderate close", game=1, reason="Moving to #games")
    assert "Moving to" in public(people[0])[-1]


async def test_the_list_can_be_changed_and_a_deleted_channel_leaves_it(chat, ann, mod, games):
    assert "isn't one of" in await mod.slash("moderate channels", remove=chat.channel)
    assert "not both" in await mod.slash("moderate channels", add=games, anywhere=True)
    assert "every channel" in await mod.slash("moderate channels", anywhere=True)
    assert not (await ann.slash("marcopolo start")).private
    for channel in (games, games, chat.channel):
        await mod.slash("moderate channels", add=channel)
    assert chat.channel.mention not in await mod.slash("moderate channels", remove=chat.channel)
    assert (await ann.slash("marcopolo start")).private
    await chat.bot.get_channel(games.id).delete()
    await chat.env.settle()
    assert "every channel" in await mod.slash("moderate channels")
