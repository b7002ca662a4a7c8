import discord
import pytest

from cogs.core import flow
from games.core.errors import Refusal
from tests.cogs.marco_polo_player import started
from tests.cogs.silk_road_player import begun, fixed_deal, mover
from tests.cogs.test_reminders import bobs_turn, pings, reminders

__all__ = ["fixed_deal"]

ABSENT = 73  # hours, just past the default limit


@pytest.fixture
async def three(chat, ann, bob):
    """Silk Road's first auction: two bidders, then the auctioneer."""
    people = await begun(chat, ann, bob, chat.person("Cyd"))
    first = people.index(mover(people))
    return people[first:] + people[:first]


async def test_the_list_puts_games_that_wait_on_the_caller_first(chat, ann, bob):
    waiting = await bobs_turn(ann, bob)
    await bob.slash("marcopolo start")
    await bobs_turn(bob, ann)
    text = (await bob.slash("game list")).text
    assert text.index("game 1]") < text.index("game 2]") < text.index("game 3]")
    assert f"/{chat.guild.id}/{chat.channel.id}/{waiting.id})" in text
    assert (text.count("Your turn"), text.count("Waiting for Ann")) == (2, 1)


async def test_status_after_a_gap_says_what_was_missed(chat, three):
    first, second, auctioneer = three
    for person, move in ((first, "bid 2"), (second, "bid 4"), (auctioneer, "sell")):
        await person.slash("silkroad move", move=move)
    await first.slash("game status")
    assert "Since" not in first.last_public
    await chat.wait(hours=5)
    await first.slash("game status")
    missed = first.last_public.text.partition("▶️")[0].replace("*", "")
    assert f"Since {first.actor.name} last moved" in missed
    assert "bid 4" in missed
    assert missed.count("sold the lead") == 1
    assert "bid 2" not in missed


async def test_a_volunteer_gets_the_hand_and_the_reminders_and_the_leaver_stops(chat, three):
    first, leaver, other = three
    dee = chat.person("Dee").in_channel(first.channel)
    hand = (await leaver.slash("silkroad hand")).text
    await leaver.slash("silkroad move", move="bid up to 5")
    await first.slash("game replace", player=leaver.actor)
    request = await first.press("A volunteer")
    assert all(each.actor.name in request.text.partition("Still")[2] for each in (leaver, other))
    assert "belongs to" in await dee.press("Agree", on=request)
    await other.press("Agree", on=request)
    advert = await leaver.press("Agree", on=request)
    await chat.restart()
    assert "another seat's secrets" in await first.press("Take the seat", on=advert)
    await dee.press("Take the seat", on=advert)
    assert f"Dee takes over from {leaver.actor.name}" in first.last_public
    assert (await dee.slash("silkroad hand")).text == hand.replace(leaver.actor.name, "Dee")
    assert "no longer on offer" in await leaver.press("Take the seat", on=advert)
    await first.press("Pass", on=first.last_public)
    assert "▶️ **Dee**" in first.last_public, "the leaver's order would have bid"
    for label in ("Pass", "Hand", "More…"):
        assert "belongs to" in await leaver.press(label, on=first.last_public)
    await chat.wait(hours=25)
    assert (len(reminders(dee)), reminders(leaver)) == (1, [])
    assert "Dee has taken over your seat" in pings(leaver)[-1]

    await other.slash("game replace", player=other.actor)
    advert = await other.press("A volunteer")
    assert "another seat's secrets" in await leaver.press("Take the seat", on=advert)
    assert "is staying" in await other.press("Keep my seat", on=advert)


async def test_a_player_gives_their_own_seat_to_a_computer(chat, three):
    first, leaver, _ = three
    await first.slash("silkroad move", move="bid 1")
    await leaver.slash("game replace")
    await leaver.press(leaver.actor.name)
    await leaver.press("Computer (easy)")
    assert any("(easy) takes over" in each and not each.private for each in first.messages)
    assert chat.sql("SELECT count(*) FROM log WHERE user_id IS NULL") == [(1,)]
    assert "(easy) has taken over your seat in Silk Road" in await leaver.slash("game list")
    assert "changed hands" in await first.slash("game undo")


async def test_one_person_unseats_another_only_once_they_are_absent(chat, ann, bob):
    await bobs_turn(ann, bob)
    choices = await ann.slash("game replace", player=bob.actor)
    assert choices.buttons == ["A volunteer"]
    request = await ann.press("A volunteer")
    assert "Still to agree: Bob" in request
    await chat.wait(hours=ABSENT)
    advert = await ann.press("Agree", on=request)
    assert "seat is open" in advert
    await bob.slash("tianxia move", what="end-turn")
    assert "no longer on offer" in await chat.person("Cy").press("Take the seat", on=advert)


async def test_replacing_needs_a_seat_and_a_player(chat, ann, bob):
    await started(ann)
    assert "has no seat" in await ann.slash("game replace", player=bob.actor)
    assert "isn't one of yours" in await bob.slash("game replace", game=1)


async def test_a_pause_stops_moves_reminders_and_the_count_of_absence(chat, ann, bob):
    turn = await bobs_turn(ann, bob)
    await ann.slash("game pause")
    paused = await bob.press("Agree")
    request = next(each for each in ann.messages if "**Ann asks" in each)
    assert ("Agreed." in request, request.buttons) == (True, [])
    assert "is paused" in await bob.press("End turn", on=turn)
    assert "Paused" in await bob.slash("game list")
    await chat.wait(hours=ABSENT)
    assert reminders(bob) == []
    assert "Still to agree: Bob" in await ann.press("Resume", on=paused)
    resumed = await bob.press("Agree")
    assert "The game goes on" in resumed
    await chat.wait(hours=25)
    assert len(reminders(bob)) == 1
    assert "Ann to play" in await bob.press("End turn", on=resumed)


@pytest.mark.parametrize(
    ("command", "done"), [("abandon", "status = 'abandoned'"), ("pause", "paused")]
)
async def test_silence_holds_up_a_request_only_for_a_time(chat, three, command, done):
    """Play waits on the first. The second is silent too, though it was never their turn."""
    asker = three[2]
    await chat.wait(hours=ABSENT)
    await asker.slash(f"game {command}")
    request = await asker.press("Abandon") if command == "abandon" else asker.last
    assert all(each.actor.name in request.text.partition("Still")[2] for each in three[:2])
    await chat.wait(hours=71)
    assert f"Still to agree: {three[1].actor.name}." in await asker.press("Agree", on=request)
    assert chat.sql(f"SELECT {done} FROM matches") == [(0,)]
    await chat.wait(hours=2)
    await asker.press("Go ahead", on=pings(asker)[-1])
    assert chat.sql(f"SELECT {done} FROM matches") == [(1,)]


async def test_a_refusal_ends_a_request_and_starts_its_time_again(chat, ann, bob):
    await ann.duo_with(bob)
    request = await ann.slash("game pause")
    await chat.wait(hours=71)
    await bob.press("Refuse", on=request)
    assert "Bob refused" in next(each for each in ann.messages if each.id == request.id)
    await chat.wait(hours=2)
    assert "Still to agree: Bob" in await ann.slash("game pause")


async def test_an_undo_that_would_peek_needs_everybody_however_long_they_take(chat, ann, bob):
    await bobs_turn(ann, bob)
    await bob.press("End turn")  # turns up one of the bot's cards
    await bob.slash("game undo")
    request = await bob.press("Ask the others")
    await chat.wait(hours=1000)
    await bob.press("Agree", on=request)
    assert chat.sql("SELECT count(*) FROM log") == [(2,)]


async def test_a_game_moves_when_all_agree(chat, ann, bob):
    await bobs_turn(ann, bob)
    assert "can't see this" in await ann.in_dm().slash("game move-here", game=1)
    there = ann.in_channel(chat.guild.create_text_channel("there"))
    await there.slash("game move-here")
    assert "have been asked" in await there.choose("Tianxia")
    assert "has moved to" in await bob.press("Agree")
    assert "has moved here" in there.last_public
    await bob.in_channel(there.channel).press("End turn")
    assert "Ann to play" in await there.slash("game status")
    assert "no game in this channel" in await ann.slash("game status")


async def test_a_game_stays_put_if_the_bot_cant_post_in_the_new_channel(chat, ann, bob):
    await bobs_turn(ann, bob)
    there = ann.in_channel(chat.guild.create_text_channel("there"))
    chat.bar(there.channel)
    await there.slash("game move-here", game=1)
    assert "once more" in await bob.press("Agree")
    assert chat.sql("SELECT channel_id FROM matches") == [(chat.channel.id,)]
    await there.slash("game move-here", game=1)
    assert "has moved here" in there.last_public


async def test_a_deleted_message_is_posted_again(chat, ann, bob):
    turn = await bobs_turn(ann, bob)
    chat.env.backend.delete_message(chat.channel.id, turn.id)
    await bob.slash("game status")
    assert "Ann to play" in await bob.press("End turn")


@pytest.mark.parametrize(
    "refusal", [None, (400, 50083), (403, 160005), (403, 50013)], ids=str
)  # the thread is deleted, archived or locked, or the bot has lost its permission
async def test_a_game_outlives_its_thread(chat, ann, bob, refusal):
    anchor = await ann.slash("marcopolo start")
    await chat.bot.get_channel(chat.channel.id).create_thread(name="duo", message=anchor.raw)
    await chat.env.settle()
    (thread,) = chat.channel.threads
    await ann.in_channel(thread).duo_with(bob)
    if refusal:
        chat.bar(thread, *refusal)
    else:
        chat.env.backend.delete_channel(thread.id)
    await ann.slash("game list")
    await ann.choose("Tianxia")
    assert "/game move-here" in await ann.press("End turn")
    await chat.wait(hours=1)
    await bob.in_dm().press("Show the game")
    assert "Bob to play" in bob.in_dm().messages[-2]
    await bob.slash("game move-here", game=2)
    table = next(each for each in ann.messages if "has moved here" in each)
    assert "Ann to play" in await bob.press("End turn", on=table)


async def test_a_player_who_refuses_dms_holds_nobody_up_and_sees_their_hand(chat, three):
    first, second, _ = three
    await second.slash("settings", notices="dm")
    chat.bar(second.in_dm().channel, code=50007)
    await first.slash("silkroad move", move="bid 1")
    table = first.last_public
    await chat.wait(hours=1)
    assert len(pings(second)) == 1
    assert "10 silver" in await second.press("Hand", on=table)
    await second.press("Pass", on=table)
    assert mover(three) is three[2]


async def test_sitting_on_ones_own_turn_makes_nobody_else_absent(chat, ann, bob):
    await ann.duo_with(bob)
    await ann.slash("game replace", player=bob.actor)
    request = await ann.press("A volunteer")
    await chat.wait(hours=10 * ABSENT)
    await ann.press("Agree", on=request)
    assert chat.sql("SELECT * FROM vacancies") == []


async def test_an_agreement_serves_once(chat, ann, bob):
    await ann.duo_with(bob)
    await ann.slash("game replace", player=bob.actor)
    request = await ann.press("A volunteer")
    chat.env.inject_error("PATCH", "/channels/*", status=403, code=50001)  # its buttons stay
    await bob.press("Agree", on=request)
    await bob.press("Keep my seat")
    assert "request has ended" in await ann.press("Agree", on=request)


async def test_a_computer_that_inherits_a_turn_moves_even_after_a_crash(chat, three, monkeypatch):
    async def crash(*_, **__):
        raise Refusal("The power went.")

    first = three[0]
    await first.slash("game replace", player=first.actor)
    with monkeypatch.context() as patch:
        patch.setattr(flow, "announce", crash)
        await first.press("Computer (easy)")
    await chat.restart()
    await chat.wait(hours=1)
    assert mover(three) is three[1]


async def test_a_challenges_game_keeps_its_player_and_its_place(chat, ann):
    hosts = chat.guild.create_role("Hosts", permissions=discord.Permissions(manage_channels=True))
    announcement = await chat.person("Hana", roles=[hosts]).slash("challenge create", thread=True)
    await ann.slash("settings", solo_reminders=True)
    await ann.press("Play", on=announcement)
    home = chat.sql("SELECT channel_id FROM matches")
    for command in ("game replace", "game move-here"):
        assert "until the close" in await ann.slash(command, game=1)
    for command in ("game pause", "game resume"):
        await ann.slash(command, game=1)
    await chat.wait(hours=25)
    assert len(reminders(ann.in_channel(chat.channel.threads[0]))) == 1
    assert chat.sql("SELECT channel_id FROM matches") == home
    assert not any("game 1" in each for each in ann.messages if not each.private)


async def test_a_volunteer_with_a_rivals_name_is_told_apart(chat, three):
    first, leaver, _ = three
    name = first.actor.name
    namesake = chat.person("Dee", nick=name).in_channel(first.channel)
    await leaver.slash("game replace", player=leaver.actor)
    await namesake.press("Take the seat", on=await leaver.press("A volunteer"))
    await first.slash("silkroad move", move="pass")
    assert f"▶️ **{name} 2**" in first.last_public


async def test_status_doesnt_give_away_a_standing_order(chat, three):
    auctioneer = three[-1]
    await auctioneer.slash("silkroad move", move="sell at 3")
    await chat.wait(hours=1)
    await auctioneer.slash("game status")
    assert "Nothing has happened since the game began" in auctioneer.last_public


async def test_a_standing_order_doesnt_change_which_game_a_rival_means(three):
    first, _, auctioneer = three
    await first.slash("marcopolo start")
    await auctioneer.slash("silkroad move", move="sell at 3")
    assert "Marco Polo · game 2" in await first.slash("game history")
