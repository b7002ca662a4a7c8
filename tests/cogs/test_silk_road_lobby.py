import asyncio

from bot.lobby import Lobbies
from bot.store.lobbies import in_server
from bot.store.matches import Seat
from tests.cogs.silk_road_player import begun, fixed_deal
from tests.games.silk_road.positions import GAME, PACK

__all__ = ["fixed_deal"]


def seats(chat):
    return chat.sql("SELECT name, computer FROM seats ORDER BY seat")


async def test_one_person_begins_at_once_in_a_thread(chat, ann):
    await ann.slash("silkroad start")
    await ann.press("Begin")
    notice = ann.messages[0]
    (thread,) = chat.channel.threads
    assert thread.mention in notice
    assert not notice.buttons
    assert [level for _, level in seats(chat)] == [None, "normal", "normal"]
    assert "▶️ **Ann**" in ann.in_channel(thread).last
    assert "You have **" in await ann.slash("silkroad hand")  # from the thread's channel too
    assert chat.sql("SELECT * FROM lobby_seats") == []


async def test_play_stays_in_the_channel_when_the_thread_is_refused(chat, ann, bob):
    chat.env.inject_error("POST", "/channels/*/threads", status=403, code=50013)
    await ann.slash("silkroad start")
    await bob.press("Join")
    await bob.press("Begin")
    assert "▶️" in ann.last_public
    assert chat.channel.threads == []


async def test_a_game_in_a_direct_message(ann):
    ann = ann.in_dm()
    await ann.slash("silkroad start")
    await ann.press("Begin")
    assert "▶️ **Ann**" in ann.last_public


async def test_joining_leaving_and_traders_outlast_a_restart(chat, ann, bob):
    lobby = await ann.slash("silkroad start")
    assert "Join first" in await bob.press("Begin")
    assert "already in" in await ann.press("Join", on=lobby)
    await bob.press("Join", on=lobby)
    for level in ("Easy", "Hard", "Easy", "Easy"):
        await bob.choose(level, on=bob.last_public)
    await chat.restart()
    assert "All 6 seats" in await chat.person("Cyd").press("Join", on=lobby)
    await bob.choose("Nanai", on=bob.last_public)
    await ann.press("Leave", on=lobby)
    await bob.press("Begin", on=bob.last_public)
    assert "Wirkak (hard)" in bob.messages[0]
    assert seats(chat) == [
        ("Bob", None),
        ("Wirkak", "hard"),
        ("Miwnay", "easy"),
        ("Shapur", "easy"),
    ]


async def test_the_last_to_leave_closes_the_lobby(chat, ann):
    await ann.slash("silkroad start")
    await ann.choose("Hard")
    assert "Everybody left" in await ann.press("Leave")
    assert chat.sql("SELECT * FROM lobbies") == []


async def test_only_the_opener_removes_a_person_who_then_stays_out(chat, ann, bob):
    lobby, cyd = await ann.slash("silkroad start"), chat.person("Cyd")
    await bob.press("Join", on=lobby)
    await cyd.press("Join", on=lobby)
    assert "Only the person who opened" in await cyd.choose("Bob", on=cyd.last_public)
    assert "Bob" not in await ann.choose("Bob", on=ann.last_public)
    await chat.restart()
    assert "You were removed" in await bob.press("Join", on=lobby)
    await ann.press("Begin", on=lobby)
    assert [name for name, _ in seats(chat)] == ["Ann", "Cyd", "Nanai"]


async def test_a_lobby_is_listed_until_it_lapses_a_week_after_its_last_change(chat, ann, bob):
    lobby = await ann.slash("silkroad start")
    (listed,) = await chat.bot.db.read(in_server, chat.guild.id)
    assert listed.posted == (chat.guild.id, chat.channel.id, lobby.id)
    await chat.wait(hours=100)
    await bob.press("Join", on=lobby)
    await chat.wait(hours=100)
    assert "Begin" in ann.last_public.buttons
    await chat.wait(hours=69)
    assert "has lapsed" in ann.last_public
    assert not ann.last_public.buttons
    assert await chat.bot.db.read(in_server, chat.guild.id) == []


async def test_somebody_who_left_the_server_is_not_seated(chat, ann, bob):
    lobby = await ann.slash("silkroad start")
    await bob.press("Join", on=lobby)
    chat.guild.remove_member(ann.actor)
    assert "Ann left the server" in await bob.press("Begin", on=lobby)
    assert seats(chat) == []
    await bob.press("Begin", on=lobby)
    assert [name for name, _ in seats(chat)] == ["Bob", "Nanai", "Wirkak"]


async def test_four_join_at_once(chat):
    lobbies = Lobbies(chat.bot.db)
    opened = await lobbies.create(GAME, Seat(1, "Ann"), PACK, 0)

    async def join(user_id):
        async with lobbies.hold(opened.id) as lobby:
            lobby.add(Seat(user_id, "Ann"))
            await lobbies.save(lobby, 0)

    await asyncio.gather(*map(join, range(2, 6)))
    names = [name for (name,) in chat.sql("SELECT name FROM lobby_seats ORDER BY seat")]
    assert names == ["Ann", "Ann 2", "Ann 3", "Ann 4", "Ann 5"]


async def test_names_stay_text(chat, bob):
    people = await begun(chat, chat.person("**@everyone**"), bob, chat.person("Cyd"))
    for message in [*people[0].messages, await people[0].slash("silkroad hand")]:
        assert "@everyone" not in message


async def test_a_lobby_stored_without_a_game_is_silk_roads(chat, ann):
    lobby = await ann.slash("silkroad start")
    assert "lobby:1:begin:" in str(lobby.components)
    ((pack,),) = chat.sql("SELECT pack FROM lobbies")
    chat.sql("REPLACE INTO lobbies (id, pack, created_at) VALUES (1, ?, 0)", pack)
    await ann.press("Begin")
    assert chat.sql("SELECT game FROM matches") == [("silk-road",)]
