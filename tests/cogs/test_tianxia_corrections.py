"""Corrections, remembered numbers and slips, as a player meets them."""

import json
import re
from random import Random

import discord
import pytest

from bot.store.matches import Place, Seat
from games.tianxia.cards import Card
from games.tianxia.li_mu.game import GAME
from games.tianxia.li_mu.pack import LiMuPack
from games.tianxia.li_mu.state import LiMuOptions
from tests.challenges.entrants import entered
from tests.games.tianxia.tables import DUO_EXAMPLE, deck_of, duo


@pytest.fixture
def host(chat):
    role = chat.guild.create_role("Hosts", permissions=discord.Permissions(manage_channels=True))
    return chat.person("Hana", roles=[role])


async def start_with(chat, person, pack):
    place, seats = Place(chat.guild.id, chat.channel.id), [Seat(person.id, "Ann")]
    await chat.bot.matches.start("li-mu", LiMuOptions(), place, seats, pack=pack)
    return await person.slash("game status")


def basic_cards(count):
    return LiMuPack("Mine", cards=tuple(Card(f"Card {n}") for n in range(count)))


async def moves(person, *whats):
    for what in whats:
        await person.slash("tianxia move", what=what)
    return person.last


async def test_a_corrected_count_names_no_face_down_card(ann):
    third = DUO_EXAMPLE.cards[duo(DUO_EXAMPLE, seed=7).state.row[2]]
    await ann.slash("tianxia duo", pack="example", seed=7)
    await moves(ann, "end-turn", "end-turn")
    assert "from 1 to 3" in await ann.slash("tianxia fix", what="played", value="3")
    assert (await ann.slash("game status")).alts
    await ann.slash("game history")
    assert third.name not in json.dumps([message.parts for message in ann.messages])


async def test_points_follow_the_blue_marker(ann):
    await ann.slash("tianxia solo", pack="example")  # its steps give 0, 1, 0 and 2
    raised = await ann.slash("tianxia fix", what="track.1", value="4")
    assert "gains **3 Prestige** from the blue track (now 13)" in raised
    assert "loses **2 Prestige**" in await ann.slash("tianxia fix", what="track.1", value="-1")
    assert "(now 15)" in await ann.slash("tianxia fix", what="blue.2", value="5")


async def test_plus_two_rises_by_two_however_it_is_given(ann):
    await ann.slash("tianxia solo", pack="example")
    assert "from 10 to 12" in await ann.slash("tianxia fix", what="prestige.you", value="+2")
    await ann.slash("tianxia fix", what="prestige.you")
    assert "from 12 to 14" in await ann.fill(value="+2")
    assert "from 14 to 2" in await ann.slash("tianxia fix", what="prestige.you", value="2")


async def test_a_stated_total_outlasts_a_corrected_start(ann):
    await ann.slash("tianxia solo")
    await moves(ann, "raid")
    assert "Are you at 0" in await ann.choose("1")
    await ann.choose("7")
    assert "You have 7 Prestige." in await ann.slash("tianxia fix", what="start.you", value="10")


async def test_an_undone_answer_is_forgotten_and_setup_shows_a_kept_one(ann):
    assert "Remembered" not in await ann.slash("tianxia solo")
    await moves(ann, "raid")
    await ann.choose("21")
    await ann.press("Undo")
    if "Take back" in ann.last.buttons:
        await ann.press("Take back")
    assert "Remembered" not in await ann.slash("tianxia solo")
    await moves(ann, "raid")
    await ann.choose("12")
    assert "Your starting Prestige: 12" in await ann.slash("tianxia solo")
    await ann.press("Correct…")
    await ann.choose("Your starting Prestige")
    await ann.fill(value=10)
    assert "Your starting Prestige: 10" in await ann.slash("tianxia solo")


async def test_only_a_true_deck_is_remembered(chat, ann):
    asked = "Basic cards in his Normal deck in round 1?"
    assert asked in await start_with(chat, ann, basic_cards(5))
    assert "no cards" in await ann.slash("tianxia move", what="answer", amount=0)
    await ann.slash("tianxia move", what="answer", amount=5)  # all that the unfinished pack has
    assert asked in await start_with(chat, ann, basic_cards(9))
    await ann.choose("7")
    assert "deck in round 1: 7" in await start_with(chat, ann, basic_cards(9))


async def test_a_section_scored_again_is_replaced(ann):
    await ann.slash("tianxia solo", pack="example")
    await ann.slash("tianxia battle", section=1, strength=1, walls="Y")
    assert "you 17, Li Mu 10" in await ann.press("Confirm")
    again = await ann.slash("tianxia battle", section=1, points=4, other_points=7)
    assert "replaces section 1's earlier 7 and 0" in again
    assert "you 14, Li Mu 17" in again

    await ann.slash("tianxia duo")
    await ann.slash("tianxia battle", section=2, points=7, other_points=4)
    await moves(ann, "pass", "pass")
    await ann.press("Section 2")
    await ann.press("Type the battle…")
    assert "already scored" in await ann.fill(strength=1, walls="2xA B")
    await ann.press("Confirm")
    assert re.findall(r"Battles (\d+)", (await ann.slash("tianxia score")).text) == ["7", "4"]


async def test_a_finished_result_is_corrected_and_keeps_its_date(chat, ann):
    results = "SELECT result ->> 'scores', result ->> 'winners', finished_at FROM matches"
    await ann.slash("tianxia solo")
    for what, value in (("start.you", 10), ("start.li-mu", 30), ("round", 4)):
        await ann.slash("tianxia fix", what=what, value=str(value))
    await moves(ann, "pass", "he-passes", "end-round")
    assert "Li Mu wins" in await ann.slash("tianxia score", total=25)
    ((_, _, solo_date),) = chat.sql(results)
    await chat.wait(hours=48)
    assert "You win, 52 to 30" in await ann.slash("tianxia score", total=52)
    assert "Li Mu wins, 53 to 52" in await ann.slash("tianxia score", other_total=53)
    assert "Corrections 23" in await ann.slash("tianxia score")
    assert "You win, 52 to 35" in await ann.slash("tianxia score", other_total=35)

    await ann.slash("tianxia duo", partner_name="Cy")
    await ann.slash("tianxia fix", what="round", value="4")
    await moves(ann, "pass", "pass", "end-round")
    assert "Cy wins" in await ann.slash("tianxia score", total=70, other_total=75)
    assert "Ann wins" in await ann.slash("tianxia score", other_total=57)
    first, second = chat.sql(results)
    assert (first, second[:2]) == (("[52]", "[0]", solo_date), ("[70,57]", "[0]"))


async def test_a_command_takes_the_game_last_played_or_the_one_named(ann):
    first = await ann.slash("tianxia solo")
    await ann.slash("tianxia duo")
    await ann.press("End my turn", on=first)
    assert "game 1" in await ann.slash("tianxia move", what="end-turn")
    assert "game 2" in await ann.slash("tianxia move", what="end-turn", game=2)


async def test_what_the_bot_prints_is_accepted(ann):
    await ann.slash("tianxia solo")
    assert "Kind 2" in await ann.slash("tianxia move", what="jade", which="Kind 2, Kind 3")
    label = "His step on Palace track A (now: 0)"
    assert "from 0 to 2" in await ann.slash("tianxia fix", what=label, value="2")
    for typed in ({"first": "1–5", "second": "never", "deck": "6"}, {}):
        await ann.press("More…")
        await ann.press("Map his die")
        assert "1–5, the first open card; never" in await ann.fill(**typed)


async def test_a_slip_in_the_battle_form_comes_back_filled_in(ann):
    await ann.slash("tianxia solo")
    await ann.slash("tianxia battle", section=1)
    assert "Whose walls" in await ann.fill(strength=4, walls="Y2L", soldiers="L L")
    await ann.press("Edit and try again")
    assert ann.form["soldiers"]["value"] == "L L"
    assert "You: contribution 2" in await ann.fill(walls="Y2 L")


async def test_why_after_an_answer_tells_the_whole_turn(chat, ann):
    await start_with(chat, ann, deck_of(5, "jade"))
    await ann.press("End my turn")
    await ann.press("A kind that he lacks")
    why = await ann.press("Why?")
    assert "the die showed" in why
    assert "a figurine that he lacks" in why


async def test_a_challenge_takes_the_players_own_numbers_and_asks_before_a_pass(host, ann):
    player = await entered(ann, await host.slash("challenge create", game="li-mu"))
    await player.press("End my turn")
    for what in ("start.you", "start.li-mu", "prestige.you", "top.2", "blue.1", "tower"):
        assert "Corrected" in await player.slash("tianxia fix", what=what, value="6"), what
    for what in ("start.li-mu", "prestige.li-mu", "track.1", "blue.1"):
        assert "Corrected" not in await player.slash("tianxia fix", what=what, value="0"), what
    assert "no more turns this round?" in await moves(player, "pass")
    assert "You passed" in await player.press("Yes")


@pytest.mark.parametrize("seed", range(2))
async def test_no_correction_in_a_challenge_shows_or_replays_a_card(chat, host, ann, seed):
    """Whatever an entrant corrects, the round, the deck and the die stay as they were."""
    random = Random(seed)
    announcement = await host.slash("challenge create", game="li-mu", pack="example")
    player = await entered(ann, announcement)

    async def state():
        async with chat.bot.matches.referee(1) as referee:
            return await referee.state()

    def named(player):
        shown = " ".join(" ".join([m.text, *m.alts]) for m in player.messages)
        return {card.name for card in before.pack.cards if card.name in shown}

    def cards(state):
        return state.round, state.played, state.passed, state.deck, GAME.view(state, 0).faces

    for _ in range(2):
        before = await state()
        tracked = list(GAME.tracked(before))
        turn = [each for each in tracked if each.key in ("round", "played", "difficulty")]
        for each in turn + random.sample(tracked, 8):
            values = range(each.range.low, each.range.high + 1)
            value = random.choice([other for other in values if other != each.value])
            seen = named(player)
            await player.slash("tianxia fix", what=each.key, value=str(value))
            assert cards(await state()) == cards(before), each.key
            assert named(player) <= seen
        await moves(player, "end-turn")
