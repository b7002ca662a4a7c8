"""A moderator lists, closes, re-seats and takes down, always with a public reason."""

import discord
import pytest

from tests.challenges import entrants
from tests.cogs.marco_polo_player import started
from tests.cogs.moderators import in_another_server, mod, public
from tests.cogs.silk_road_player import begun, fixed_deal, mover
from tests.cogs.test_rulebook import add, member, read_in_this_process
from tests.packs.test_commands import imported, names_offered

__all__ = ["fixed_deal", "mod", "read_in_this_process"]


@pytest.fixture
async def three(chat, ann, bob):
    """Silk Road's first auction in a channel of its own, with the first bidder first."""
    people = await begun(chat, ann, bob, chat.person("Cyd"))
    first = people.index(mover(people))
    return people[first:] + people[:first]


def posted(person, words):
    (message,) = (each for each in public(person) if words in each)
    return message


def seats(chat):
    return [name for (name,) in chat.sql("SELECT name FROM seats ORDER BY seat")]


async def test_the_list_has_the_servers_public_games_and_lobbies_and_no_more(chat, ann, bob, mod):
    await started(ann, seed=918273645)
    await bob.slash("silkroad start")
    await started(bob.in_dm())
    await started(in_another_server(bob))
    role = chat.guild.create_role("Hosts", permissions=discord.Permissions(manage_channels=True))
    await entrants.begun(bob, await chat.person("Hana", roles=[role]).slash("challenge create"))

    listed = await mod.slash("moderate list")
    assert listed.private
    assert [f"game {n}]" in listed for n in (1, 2, 3, 4)] == [True, False, False, False]
    assert "Waiting for Ann" in listed
    assert "918273645" not in listed
    assert listed.buttons == ["Lobbies (1)", "Shared (0)", "Closed (0)"]
    assert "Silk Road · lobby 1" in await mod.press("Lobbies (1)")
    assert "Bob" in mod.last
    assert [each["value"] for each in await mod.suggestions("moderate close", "game")] == [1]
    for number, refusal in ((2, "no public"), (3, "no public"), (4, "challenge"), (9, "no public")):
        assert refusal in await mod.slash("moderate close", game=number, reason="Spam")
    assert chat.sql("SELECT DISTINCT status FROM matches") == [("open",)]


async def test_a_long_list_has_pages_with_the_longest_idle_first(chat, ann, mod):
    for _ in range(12):
        await ann.slash("marcopolo start")
    assert "game 1]" in await mod.slash("moderate list")
    last = await mod.press("Next")
    assert [f"game {n}]" in last for n in (10, 11, 12)] == [False, True, True]
    assert "Say which" in await mod.slash("moderate close", reason="Idle")


async def test_nobody_else_can_moderate_even_where_discord_shows_them_the_command(chat, ann, bob):
    await started(ann)
    await ann.slash("silkroad start")
    assert "moderate close" not in bob.actor.available_commands(chat.channel)
    (moderate,) = (each for each in await chat.bot.tree.fetch_commands() if each.name == "moderate")
    chat.guild.set_command_permissions(moderate, {bob.actor: True})
    for command, options in {
        "list": {},
        "close": {"game": 1, "reason": "Mine"},
        "reopen": {"game": 1, "reason": "Mine"},
        "reseat": {"game": 1, "player": "Ann", "reason": "Mine"},
        "take-down": {"what": "pack 1", "reason": "Mine"},
        "channels": {"add": chat.channel},
    }.items():
        assert "needs Manage Server" in await bob.slash(f"moderate {command}", **options)
    assert not await bob.suggestions("moderate close", "game")
    assert not await bob.suggestions("moderate close", "lobby")
    assert not await bob.suggestions("moderate reseat", "player", game=1)
    assert "no open lobby" in await in_another_server(bob).slash(
        "moderate close", lobby=1, reason="Mine"
    )


async def test_a_closed_game_says_why_and_only_a_moderator_reopens_it(chat, three, mod):
    first, live = three[0], three[0].last_public
    assert "in words" in await mod.slash("moderate close", game=1, reason=" \u200b ")
    done = await mod.slash("moderate close", game=1, reason="**Abuse**, see discord.gg/x")
    assert done.private
    assert f"<#{first.channel.id}>" in done
    reason = posted(first, "Mo, a moderator, closed this game")
    assert "\\*\\*Abuse\\*\\*, see discord.\u200bgg/x" in reason
    assert next(each for each in public(first) if each.id == live.id).buttons == []
    await chat.restart()
    for command in ("game resume", "game status", "game pause", "game replace"):
        answer = await first.slash(command)
        assert "Abuse" in answer
        assert not answer.buttons
    assert "Abuse" in await first.slash("silkroad move", move="bid 1")
    assert "already" in await mod.slash("moderate close", game=1, reason="Again")
    await mod.slash("moderate list")
    assert "Abuse" in await mod.press("Closed (1)")

    await mod.in_channel(first.channel).slash("moderate reopen", reason="My mistake")
    assert "My mistake" in posted(first, "reopened this game")
    assert "bid" in await first.slash("silkroad move", move="bid 1")
    assert chat.sql("SELECT status, entries, closed_for FROM matches") == [("open", 1, None)]
    assert "No moderator has" in await mod.slash("moderate reopen", game=1, reason="Again")


async def test_the_reason_is_posted_here_when_the_games_channel_is_gone(chat, three, mod):
    chat.bar(three[0].channel)
    await mod.slash("moderate close", game=1, reason="Its channel is gone")
    assert "game 1" in posted(mod, "Its channel is gone")


async def test_a_damaged_game_closes_too(chat, ann, mod):
    await started(ann)
    chat.sql("UPDATE matches SET snapshot = x'00'")
    chat.sql("UPDATE log SET entry = x'00'")
    assert "game 1]" in await mod.slash("moderate list")
    assert "closed this game" in await mod.slash("moderate close", reason="Broken")


async def test_a_reason_is_erased_with_a_players_data(chat, three, mod):
    await mod.slash("moderate close", game=1, reason="Ann was rude")
    for label in (None, "Delete my data…", "Delete everything"):
        await (three[0].press(label) if label else three[0].slash("privacy"))
    assert chat.sql("SELECT closed_for FROM matches") == [("The reason was erased",)]


async def test_a_lobby_closes_with_its_reason(chat, ann, mod):
    lobby = await ann.slash("silkroad start")
    (choice,) = await mod.suggestions("moderate close", "lobby", "ann")
    await mod.slash("moderate close", lobby=choice["value"], reason="One at a time")
    assert "lobby of Ann" in posted(ann, "One at a time")
    assert next(each for each in public(ann) if each.id == lobby.id).buttons == []
    assert chat.sql("SELECT * FROM lobbies") == []
    assert "no open lobby" in await mod.slash("moderate close", lobby=1, reason="Again")


async def test_an_invitation_is_a_lobby_and_a_bare_close_never_guesses(chat, ann, bob, mod):
    invitation = await ann.slash("tianxia duo", partner=bob.actor)
    assert "Lobbies (1)" in (await mod.slash("moderate list")).buttons
    assert "lobby of Ann" in await mod.slash("moderate close", reason="Bob said no")
    closed = next(each for each in public(ann) if each.id == invitation.id)
    assert ("A moderator closed" in closed, closed.buttons) == (True, [])
    await ann.slash("silkroad start")
    await started(bob)
    assert "Say which" in await mod.slash("moderate close", reason="Spam")


async def test_an_invitation_from_somebody_who_has_left_seats_nobody(chat, ann, bob):
    invitation = await ann.slash("tianxia duo", partner=bob.actor)
    chat.guild.remove_member(ann.actor)
    await bob.press("Accept", on=invitation)
    assert "Ann has left the server" in public(bob)[-1]
    assert seats(chat) == []


async def test_an_opened_seat_is_lost_at_once_and_goes_to_a_newcomer(chat, three, mod):
    leaver, other, _ = three
    hand, live = (await leaver.slash("silkroad hand")).alts, leaver.last_public
    dee, here = chat.person("Dee").in_channel(leaver.channel), mod.in_channel(leaver.channel)
    await mod.slash("moderate reseat", game=1, player=leaver.actor.name.lower(), reason="Absent")
    offer = posted(leaver, "opened the seat")
    assert "Absent" in offer
    assert "belongs to" in await leaver.press("Hand", on=live)
    for person, why in ((leaver, "have left"), (other, "secrets"), (here, "You opened")):
        assert why in await person.press("Take the seat", on=offer)
    await chat.restart()
    await dee.press("Take the seat", on=offer)
    assert "Dee" in seats(chat)
    assert (await dee.slash("silkroad hand")).alts == hand
    late = chat.person("Eli").in_channel(leaver.channel)
    assert "no longer on offer" in await late.press("Take the seat", on=offer)
    assert not any("You have" in each for each in [*mod.messages, *here.messages])


async def test_a_seat_kept_for_a_member_waits_for_their_press(chat, three, mod):
    leaver, other, _ = three
    dee, name = chat.person("Dee").in_channel(leaver.channel), leaver.actor.name
    reseat = {"game": 1, "player": name, "reason": "Away"}
    for to, why in ((mod, "yourself"), (other, "secrets"), (leaver, "already")):
        assert why in await mod.slash("moderate reseat", to=to.actor, **reseat)
    assert "from the list" in await mod.slash("moderate reseat", **reseat | {"player": "Zed"})
    assert name in seats(chat)
    await mod.slash("moderate reseat", to=dee.actor, **reseat)
    offer = posted(dee, "opened the seat")
    assert offer.raw.raw_mentions == [dee.id]
    assert "Dee" not in seats(chat)
    assert "kept for" in await leaver.press("Take the seat", on=offer)

    # It was the wrong player, so the moderator gives it back.
    (open_seat,) = await mod.suggestions("moderate reseat", "player", "open", game=1)
    back = {"player": open_seat["value"], "reason": "Wrong player", "to": leaver.actor}
    await mod.slash("moderate reseat", game=1, **back)
    assert "no longer on offer" in await dee.press("Take the seat", on=offer)
    await leaver.press("Take the seat", on=posted(dee, "Wrong player"))
    assert sorted(seats(chat)) == ["Ann", "Bob", "Cyd"]


async def test_a_computer_takes_a_leavers_seat_and_plays_on(chat, three, mod):
    leaver, second, _ = three
    chat.guild.remove_member(leaver.actor)
    reseat = {"game": 1, "player": f"<@{leaver.id}>", "reason": "Left the server"}
    assert "level is" in await mod.slash("moderate reseat", computer="clever", **reseat)
    level = (await mod.suggestions("moderate reseat", "computer", game=1))[0]["value"]
    await mod.slash("moderate reseat", computer=level, **reseat)
    assert "gave the seat" in posted(second, "Left the server")
    assert chat.sql("SELECT user_id FROM seats WHERE waiting") == [(second.id,)]
    assert chat.sql("SELECT entries - announced FROM matches") == [(0,)]


async def test_a_solo_game_is_handed_only_to_somebody_named(chat, ann, bob, mod):
    await started(ann)
    reseat = {"game": 1, "player": "Ann", "reason": "The club's game"}
    assert "nobody in the game" in await mod.slash("moderate reseat", **reseat)
    await mod.slash("moderate reseat", to=bob.actor, **reseat)
    await bob.press("Take the seat", on=posted(bob, "opened the seat"))
    assert "Other action" in (await bob.slash("game status")).buttons
    assert seats(chat) == ["Bob"]


async def test_shared_content_is_listed_and_taken_down_and_its_owner_told(chat, ann, bob, mod):
    await imported(ann)
    await imported(bob, pack="Secret")
    await ann.slash("automa new", like="Ark Nova")
    await ann.fill(name="Rival")
    for name in ("Mine", "Rival"):
        await ann.slash("pack share", pack=name)
    await add(member(chat, "Hana", manage_channels=True), server=True)
    await add(bob, game="Bob's own")
    await bob.slash("marcopolo start", pack="Mine")
    await mod.slash("moderate list")
    listed = await mod.press("Shared (3)")
    for shown in ("Mine · pack", "Rival · automa", "Rules · rulebook", f"<@{ann.id}>"):
        assert shown in listed
    for hidden in ("pack 2", "Secret", "rulebook 2"):
        assert "Nothing shared" in await mod.slash("moderate take-down", what=hidden, reason="No")

    await mod.slash("moderate take-down", what="mine", reason="Copied from the publisher")
    assert "took down the pack **Mine**" in posted(bob, "Copied from")
    assert "Copied from" in ann.in_dm().last
    assert await names_offered(bob) == ["Secret"]
    assert await names_offered(ann) == ["Mine"]
    assert "Begin" in (await bob.slash("game status")).buttons

    chat.guild.remove_member(ann.actor)
    for choice in await mod.suggestions("moderate take-down", "what"):
        assert "took down" in await mod.slash(
            "moderate take-down", what=choice["value"], reason="x"
        )
    assert "Shared (0)" in (await mod.slash("moderate list")).buttons
    assert chat.sql("SELECT game FROM rulebooks") == [("Bob's own",)]
