import json
import re
from random import Random

import pytest

from bot import catalogue
from games.core import record
from games.core.timeline import Timeline
from games.silk_road.by_post import scripted_orders, waits
from games.silk_road.game import GAME
from games.silk_road.state import Options
from games.silk_road.traders.levels import decide
from games.silk_road.wording import move_words, order_words
from tests.cogs.silk_road_player import begun, fixed_deal, mover, moves_made, play_until, take_turn

__all__ = ["fixed_deal"]


@pytest.fixture
async def three(chat, ann, bob):
    """Three people in the order of the first auction: two bidders, then the auctioneer."""
    people = await begun(chat, ann, bob, chat.person("Cyd"))
    first = people.index(mover(people))
    return people[first:] + people[:first]


async def check_the_end(chat, person, seats):
    end = person.last_public
    assert "reached **Antioch**" in end
    totals = [int(total) for total in re.findall(r"^\*\*.+: (\d+)\*\*$", end.text, re.MULTILINE)]
    file = chat.download((await person.slash("game export")).files[0])
    replayed = record.rebuild(record.read(file), lambda *_: GAME)
    assert len(totals) == seats
    assert totals == sorted(replayed.result.scores, reverse=True)
    return end


async def test_a_whole_game_with_one_person_and_its_review(chat, ann):
    (ann,) = await begun(chat, ann, traders=["Easy"] * 3)
    assert "our design, not the publisher's" in ann.messages[1]
    await play_until([ann], Random(1), lambda message: "Round 7" in message)
    await chat.restart()
    await play_until([ann], Random(2))
    end = await check_the_end(chat, ann, 4)
    review = await ann.press("Review the game", on=end)
    assert review.private
    assert "Points at the start and after each market. Ann: 1" in review.alts[0]
    assert review.text.count("Expert prefers") == 3  # Ann played at random


async def test_a_whole_game_with_three_people_and_a_trader(chat, ann, bob):
    people = await begun(chat, ann, bob, chat.person("Cyd"), traders=["Easy"])
    await play_until(people, Random(1))
    await check_the_end(chat, people[1], 4)
    assert len(chat.sql("SELECT DISTINCT user_id FROM log")) == 4
    assert not any("/users/@me/channels" in request.path for request in chat.env.http_requests)


async def test_an_imported_game_tells_its_peoples_seats_apart(chat, ann):
    timeline = Timeline(GAME, Options(("person",) * 3), catalogue.builtin_pack(GAME.id), 1)
    await ann.slash("game import", file=("game.json", record.write(record.record_of(timeline))))
    assert chat.sql("SELECT name FROM seats ORDER BY seat") == [("Ann",), ("Ann 2",), ("Ann 3",)]


async def test_a_solo_game_is_one_command_and_a_seed_deals_it_again(chat, ann):
    first = await ann.slash("silkroad start", seed=5, traders=4, difficulty="easy")
    assert "▶️ **Ann**" in ann.last_public
    assert chat.sql("SELECT computer FROM seats ORDER BY seat") == [(None,), *[("easy",)] * 4]
    assert chat.sql("SELECT * FROM lobbies") == []
    dealt = ann.last_public.alts
    assert "You have **" in first
    await ann.slash("silkroad start", seed=5, traders=4, difficulty="easy")
    assert ann.last_public.alts == dealt
    await ann.slash("silkroad start", seed=0)
    assert chat.sql("SELECT computer FROM seats WHERE match_id = 3")[1:] == [("normal",)] * 2
    assert chat.sql("SELECT seed FROM matches") == [(5,), (5,), (0,)]


async def test_a_solo_game_has_a_short_message_for_each_city(chat, ann):
    await ann.slash("silkroad start", difficulty="easy")
    rng, lines = Random(1), []
    while mover([ann]):
        await take_turn(ann, rng)
        lines.append(len(ann.last_public.text.splitlines()))
        if "the last market" in ann.last_public.alts[0] and mover([ann]):
            assert "next auction" not in ann.last_public
    public = [each for each in ann.messages if not each.private]
    assert 12 <= len(public) <= 2 + 13  # the opening, the end, and 12 or 13 cities
    assert max(lines[:-1]) <= 14
    why = await ann.press("Why?", on=public[3])
    assert re.search(r"\*\*\w+\*\* .+\n-# \w.+\.", why.text)


async def test_the_counted_waits_are_the_notices_of_a_real_game(chat, ann, bob, fixed_deal):
    fixed_deal(7)
    people = await begun(chat, ann, bob, chat.person("Cyd"))

    async def view(person):
        async with chat.bot.matches.referee(1) as referee:
            return await referee.view(people.index(person))

    while person := mover(people):
        seen = await view(person)
        words = move_words(seen.board, decide("greedy", seen, (), 0), ["Ann", "Bob", "Cyd"])
        await person.slash("silkroad move", move=words)
        for order in scripted_orders(await view(person)) if mover(people) is not person else ():
            assert "standing order" in person.last
            await (person.choose if order.silver else person.press)(order_words(order))
    notices = [each for each in people[0].received if "it's your turn" in each]
    assert len(notices) == waits(GAME, catalogue.builtin_pack(GAME.id), 7)
    assert b'"order"' not in chat.download((await people[0].slash("game export")).files[0])
    await check_the_end(chat, people[0], 3)


async def test_the_table_has_the_viewers_hand_and_the_map(three):
    table = await three[1].press("Show the table", on=three[1].last_public)
    assert table.private
    assert f"{three[0].actor.name} is to bid or pass" in table
    assert "You have **10 silver**" in table
    assert table.alts[0].startswith("The road ahead")


async def test_bad_moves_get_private_errors_and_change_nothing(chat, three):
    first, second, _ = three
    table, spectator = first.last_public, chat.person("Sam").in_channel(first.channel)
    refused = [
        (await first.slash("silkroad move", move="bid 11"), "can't bid 11: you have 10 silver"),
        (await first.slash("silkroad move", move="dance"), "Try: “Pass”, “Bid 1”"),
        (await second.slash("silkroad move", move="bid 2"), "isn't your turn"),
        (await second.press("Pass", on=table), "isn't your turn"),
        (await second.press("More…", on=table), f"{first.actor.name} is to bid or pass"),
        (await spectator.press("Pass", on=table), "belongs to Ann, Bob, Cyd"),
        (await spectator.press("Hand", on=table), "belongs to Ann, Bob, Cyd"),
        (await spectator.slash("silkroad hand"), "no Silk Road game"),
        (await first.slash("game export"), "waits until the game ends"),
    ]
    for answer, reason in refused:
        assert answer.private
        assert not answer.files
        assert reason in answer
    assert (moves_made(chat), first.last_public.id) == (0, table.id)


async def test_the_hand_and_the_legal_bids_are_private(chat, three):
    first, second, _ = three
    assert "You have" not in first.last_public
    by_button, by_command = await first.press("Hand"), await first.slash("silkroad hand")
    assert (by_button.private, by_command.private) == (True, True)
    assert by_button.text in by_command
    assert "10 silver" in by_button.alts[0]
    await first.press("Bid 3")
    bids = await second.press("More…")
    assert bids.private
    assert {*bids.buttons, *bids.options} == {"Pass", *(f"Bid {n}" for n in range(4, 11))}
    offered = [choice["name"] for choice in await second.suggestions("silkroad move", "move")]
    assert offered[:3] == ["Pass", "Bid 4", "Bid 5"]


async def test_standing_orders_are_silent_until_they_act(three):
    first, second, auctioneer = three
    table = first.last_public
    await second.press("Orders", on=table)
    assert (await second.choose("Bid up to 5")).private
    assert "Sell at 3 or more" in await auctioneer.slash("silkroad move", move="sell at 3")
    assert "bid up to 5" in await second.slash("silkroad hand")
    assert first.last.id == table.id
    assert "order" not in (await first.slash("game history")).text
    await first.slash("silkroad move", move="bid 2")
    news, name = first.last_public, second.actor.name
    assert f"{name} bid **3** by standing order" in news
    assert f"sold the lead to {name} for 3 silver by standing order" in news


async def test_a_second_tap_on_an_order_that_acted_leaves_none_for_the_next_auction(chat, three):
    first, second, _ = three
    orders = await second.press("Orders", on=first.last_public)
    await first.slash("silkroad move", move="bid 2")
    await chat.at_once([(second, "Pass")] * 2, on=orders)
    assert f"{second.actor.name} passed by standing order" in first.last_public
    hand = await second.slash("silkroad hand")
    assert "Standing order" not in hand


async def test_undo_is_free_until_somebody_else_moves(three):
    first, second, auctioneer = three
    await first.slash("silkroad move", move="bid 2")
    await auctioneer.slash("silkroad move", move="sell at 9")
    await first.slash("game undo")
    await first.press("Take back")
    assert mover(three) is first
    assert "Took back 1 move" in first.last_public
    assert "Put the table back" not in first.last_public
    assert "sell at 9" in await auctioneer.slash("silkroad hand")
    await first.slash("silkroad move", move="bid 1")
    await second.slash("silkroad move", move="pass")
    await first.slash("game undo")
    request = await first.press("Ask the others")
    await second.press("Agree", on=request)
    assert "Still to agree" in second.last_public
    await auctioneer.press("Agree", on=request)
    assert mover(three) is first


async def test_a_theft_is_told_to_two_and_needs_consent_to_undo(chat, three):
    thief = await play_until(three, Random(1), lambda m: any("Rob" in b for b in m.buttons))
    label = next(label for label in thief.last_public.buttons if "Rob" in label)
    victim = next(each for each in three if each.actor.name in label)
    (other,) = set(three) - {thief, victim}
    stolen = re.search(
        r"you stole (\*\*1 \w+\*\*)", (await thief.press(label, on=thief.last_public)).text
    )[1]
    assert "stole a cube from" in other.last
    assert f"stole {stolen} from you" in await victim.slash("silkroad hand")
    assert "stole" not in await other.slash("silkroad hand")
    assert "Ask the others" in (await thief.slash("game undo")).buttons


async def test_what_a_seat_cannot_see_changes_nothing_that_it_is_sent(chat, three):
    """The same game is shown twice, the second time with the other two hands exchanged."""
    me, *others = three
    seats = [seat for (seat,) in chat.sql("SELECT seat FROM seats WHERE user_id != ?", me.id)]

    async def shown():
        sent = [await me.slash("silkroad hand"), await me.slash("game history")]
        await me.slash("game status")
        sent += [me.last_public, me.last]
        sent += [
            await me.press(label, on=sent[2]) for label in ("Show the table", "More…", "Orders")
        ]
        controls = [[part.get("custom_id") for part in each.parts] for each in sent]
        words = [(each.text, each.buttons, each.options, each.alts) for each in sent]
        pictures = [chat.download(file) for each in sent for file in each.files]
        assert len(pictures) >= 3
        return controls, words, pictures, await me.suggestions("silkroad move", "move")

    before = await shown()
    state = json.loads(chat.sql("SELECT snapshot FROM matches")[0][0])
    one, two = (state["hands"][seat] for seat in seats)
    assert one["cubes"] != two["cubes"]
    one["cubes"], two["cubes"], one["silver"], two["silver"] = two["cubes"], one["cubes"], 1, 19
    chat.sql("UPDATE matches SET snapshot = ?", json.dumps(state).encode())
    await others[0].slash("silkroad move", move="bid up to 4")
    assert re.search(r"\*\*(1|19) silver", (await others[0].slash("silkroad hand")).text)
    assert await shown() == before


async def test_three_players_are_told_who_holds_the_next_auction(three):
    await play_until(three, Random(1), lambda message: "name who goes next" in message)
    assert "Whoever acts least holds" in three[0].last_public
    assert sum("▶️" in message for message in three[0].messages if not message.private) == 1
