"""Each of Discord's rules as the stand-in keeps it on a real clock, and the bot within them."""

import asyncio
from io import BytesIO

import discord
import pytest

from bot.stand_in.payloads import Channel
from cogs.core import reply
from tests.cogs.marco_polo_player import started
from tests.real_clock import live

__all__ = ["live"]


async def test_a_slow_answer_is_deferred_in_time(live, monkeypatch):
    async def slowly(*arguments, **options):
        await asyncio.sleep(live.discord.deadline)
        return await start(*arguments, **options)

    ann, start = live.person("Ann"), live.bot.matches.start
    monkeypatch.setattr(reply, "DEFER_AFTER", 0.05)
    monkeypatch.setattr(live.bot.matches, "start", slowly)
    live.discord.deadline = 1
    await ann.slash("marcopolo start")
    assert [(each.private, "Begin" in each.buttons) for each in ann.messages] == [(False, True)]


async def test_in_a_rush_a_press_is_acknowledged_while_its_move_queues(live, monkeypatch):
    ann, acknowledged = live.person("Ann"), asyncio.Event()
    await started(ann)
    monkeypatch.setattr(reply, "BUSY", 0)
    live.discord.on_request = lambda *request: acknowledged.set()
    queue = live.bot.requests.queue = asyncio.Semaphore(1)
    before = live.sql("SELECT entries FROM matches")
    async with queue, asyncio.timeout(30):
        press = asyncio.create_task(ann.press("Other action"))
        await acknowledged.wait()
        done, _ = await asyncio.wait([press], timeout=0.2)
        assert not done
        assert live.sql("SELECT entries FROM matches") == before
    assert "The automa's 2nd turn" in await press
    assert not queue.locked()


async def test_a_rate_limit_only_delays_an_answer(live):
    live.discord.rate_limited = 2
    assert "Begin" in (await live.person("Ann").slash("marcopolo start")).buttons
    assert live.codes() == [429, 429]


@pytest.fixture
def interaction(live):
    """Gives an interaction that the bot hasn't answered, for a test to answer itself."""
    caught = []

    @live.bot.tree.command(name="catch")
    async def catch(interaction: discord.Interaction):
        caught.append(interaction)

    async def make(person):
        await person.slash("catch")
        return caught[-1]

    live.bot.remove_listener(live.bot.get_cog("Router").on_interaction)  # it would defer
    return make


async def refused(request):
    with pytest.raises(discord.HTTPException) as caught:
        await request
    return caught.value.code


def upload(size):
    return discord.File(BytesIO(bytes(size)), "a.bin")


async def test_an_upload_counts_towards_the_deadline_unless_deferred(live, interaction):
    ann = live.person("Ann")
    live.discord.deadline, live.discord.upload_rate = 0.5, 1000
    late = await interaction(ann)
    assert await refused(late.response.send_message(file=upload(550))) == 10062
    assert await refused(late.followup.send("Too late")) == 10015
    deferred = await interaction(ann)
    await deferred.response.defer(ephemeral=True)
    await deferred.followup.send(file=upload(550))
    assert [(each.private, len(each.files)) for each in ann.messages] == [(True, 1)]
    assert live.codes() == [10062, 10015]


async def test_after_its_token_a_public_message_is_reached_by_its_channel(live, interaction):
    ann = live.person("Ann")
    asked = await interaction(ann)
    await asked.response.send_message("one")
    secret = await asked.followup.send("two", ephemeral=True, wait=True)
    await secret.edit(content="three")
    live.discord.token_life = 0
    assert await refused(asked.edit_original_response(content="four")) == 50027
    channel = live.bot.get_partial_messageable(ann.channel.id)
    assert await refused(channel.get_partial_message(secret.id).edit(content="five")) == 10008
    public = channel.get_partial_message(ann.messages[0].id)
    await public.edit(content="six")
    assert [each.text for each in ann.messages] == ["six", "three"]
    await public.delete()
    assert await refused(public.edit(content="seven")) == 10008
    assert live.codes() == [50027, 10008, 10008]


async def test_a_user_install_is_private_and_short_of_follow_ups(live, interaction):
    ann = live.person("Ann", user_install=True)
    ann.permissions.use_external_apps = False
    asked = await interaction(ann)
    await asked.response.send_message("first")
    for _ in range(5):
        await asked.followup.send("more")
    assert await refused(asked.followup.send("too many")) == 40094
    assert await refused(live.bot.get_partial_messageable(ann.channel.id).send("post")) == 50001
    assert [each.private for each in ann.messages] == [True] * 6
    assert live.codes() == [40094, 50001]


async def test_threads_files_and_dms_need_their_permissions(live):
    channel = await live.bot.fetch_channel(live.channel.id)
    sealed = await channel.create_thread(name="a", invitable=False)
    assert await refused(sealed.add_user(discord.Object(7))) == 50013
    assert await refused(sealed.delete()) == 50013
    thread = await channel.create_thread(name="b")
    await thread.add_user(discord.Object(7))
    message = await thread.send("here")
    await thread.edit(archived=True)
    assert await refused(message.edit(content="there")) == 50083
    live.channel.permissions.attach_files = False
    assert await refused(channel.send(file=upload(1))) == 50013
    live.discord.dm(7).closed = True
    assert await refused((await live.bot.create_dm(discord.Object(7))).send("psst")) == 50007
    assert len(live.codes()) == 5


async def test_posts_past_the_global_limit_wait_and_a_nonce_posts_once(live):
    live.discord.requests_a_second = 5
    ann = live.person("Ann")
    channels = [ann.channel, *(Channel() for _ in range(5))]
    for channel in channels:
        await live.bot.get_partial_messageable(channel.id).send("news", nonce=str(channel.id))
    await live.bot.get_partial_messageable(ann.channel.id).send("news", nonce=str(ann.channel.id))
    assert len(ann.messages) == 1
    assert set(live.codes()) == {429}
