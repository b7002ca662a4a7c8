"""Light and Full, battles by tapping, and the pack that is built during play."""

import json

import pytest

from bot import catalogue
from bot.effort import Effort
from games.core.playout import play_out
from games.tianxia.li_mu.events import CardTurn
from tests.challenges.entrants import entered
from tests.cogs.test_tianxia import answered
from tests.cogs.test_tianxia_corrections import host
from tests.packs.photographs import card, saved, zipped

__all__ = ["host"]


def pack_cards(chat):
    bodies = (json.loads(body) for (body,) in chat.sql("SELECT contents FROM packs"))
    return [each for body in bodies for each in body["parts"].get("cards", [])]


async def name_card(person, **fields):
    await person.press("Which card?")
    await person.press("A new advanced card…")
    await person.fill(**fields)
    return person.last_public


async def undo(person):
    await person.press("Undo", on=person.last_public)
    if "Take back" in person.last.buttons:
        await person.press("Take back")


@pytest.mark.parametrize("cards", ["table", "example"])
async def test_light_asks_for_nothing_but_two_totals_and_is_remembered(chat, ann, cards):
    await ann.slash("tianxia solo", pack=cards, seed=3)
    await ann.press("Light")
    turns = ("End my turn", "Play his card", "Pass", "End round", "Final scoring")
    while "Type the totals" not in ann.last.buttons:
        assert not ann.last.menus
        await ann.press(next(b for turn in turns for b in ann.last.buttons if b.startswith(turn)))
    await ann.press("Type the totals")
    assert "You win, 61 to 60" in await ann.fill(total=61, his=60)
    assert "Li Mu wins" in await ann.slash("tianxia score", other_total=61), "a tie is a loss"
    assert not (await ann.slash("tianxia solo")).menus
    assert (await ann.press("Full")).menus


async def test_light_has_his_rules_and_battles_on_demand(chat, ann):
    await ann.slash("tianxia solo")
    await ann.press("Light")
    turn = await ann.press("End my turn")
    await ann.press("More…")
    assert "lowest of Blue, A, B and C" in await ann.press("Palace tie-break")
    await ann.press("More…", on=turn)
    assert "a figurine that he lacks" in await ann.press("Jade")
    assert "lowest of A and C" in await ann.slash("tianxia move", what="palace", which="C or A")
    assert "lose **3 Prestige**" in await ann.slash("tianxia move", what="raid")
    await ann.slash("tianxia battle", section=1, strength=1, walls="L")
    assert "Li Mu scored 7" in await ann.press("Confirm")
    await ann.press("More…")
    assert "You reached 0" in await ann.press("I lose, at 0 Prestige")
    assert chat.sql("SELECT status FROM matches") == [("finished",)]


async def test_a_challenge_fixes_the_way_at_the_first_turn(host, ann):
    player = await entered(ann, await host.slash("challenge create", game="li-mu"))
    await player.press("His board agrees")
    await player.press("End my turn")
    assert "before the first turn" in await player.slash("tianxia move", what="light")
    assert "Prestige stands" in await player.slash("tianxia score", total=50, other_total=1)


@pytest.mark.parametrize(("level", "typed"), [("normal", 0), ("light", 2)])
def test_a_game_needs_little_typing_and_few_messages(level, typed):
    game = catalogue.game("li-mu")
    for seed in range(3):
        timeline = play_out(game, game.at_level(level), catalogue.builtin_pack("li-mu"), seed)
        counts = Effort(timeline).counts()
        turns = sum(isinstance(e, CardTurn) for step in timeline.steps for e in step.events)
        assert counts["typed_fields"] == typed
        assert counts["messages"] == turns + 6  # setup, three rounds, final scoring and the end


async def test_a_battle_is_tapped_in_with_its_picture_following(ann):
    await ann.slash("tianxia solo", pack="example")
    await ann.press("More…")
    await ann.press("Section 3")
    first = await ann.press("5")
    for piece in ("Tower: You", "Wall: Li Mu", "Wall: You", "Soldier: Li Mu", "Governor: You"):
        shown = await ann.press(piece)
    assert shown.id == first.id
    assert "Walls, from the left: Li Mu, You." in shown.alts[0]
    shown = await ann.choose("Take off the last wall")
    assert "Walls, from the left: Li Mu. Soldiers" in shown.alts[0]
    await ann.choose("Change the strength")
    await ann.press("4")
    # Level on 2, so his soldier puts him first: 7, 1 for the soldier and 1 for the governor.
    assert "You scored 4 and Li Mu scored 9" in await ann.press("Confirm")


async def test_the_die_is_checked_once_and_the_tracks_are_named_once(ann):
    assert "Check his die" in await ann.slash("tianxia solo")
    assert "Check his die" not in await ann.press("His board agrees")
    for label in ("Name the tracks…", "Red", "Pink", "Green"):
        await ann.press(label)
    setup = await ann.slash("tianxia solo")
    assert "Check his die" not in setup
    assert "Blue, Red, Pink and Green" in setup
    for which in ("pink", "B"):
        await ann.slash("tianxia fix", what="track.3", value="0")
        assert "**Pink** to step **1**" in await ann.slash(
            "tianxia move", what="palace", which=which
        )


async def test_falling_below_zero_is_no_correction(ann):
    await ann.slash("tianxia solo", pack="example")
    await ann.slash("tianxia move", what="raid", amount=4)
    end = await ann.press("Yes, I lose")
    assert "You: 0" in end
    assert "orrect" not in end.text + (await ann.slash("game history")).text


async def test_a_named_card_keeps_what_was_tapped_before_and_after(chat, ann):
    await ann.slash("tianxia solo")
    await ann.press("End my turn")
    await ann.choose("1 step on track A")
    assert "knows 1 of his cards" in await name_card(ann, name="Envoy")
    assert "Kept for this card: 1 Palace step on A; 2 Prestige" in await ann.choose("2 Prestige")
    await ann.press("His worker off a barge")
    await ann.choose("5 Prestige")
    await undo(ann)
    (kept,) = pack_cards(chat)
    assert (kept["level"], kept["steps"][1:]) == ("advanced", ["palace A 1", "prestige 2"])
    assert "**Cards:** 1, entered" in await ann.slash("pack show", pack="My Li Mu cards")

    await ann.slash("tianxia solo")
    for label in ("Name the tracks…", "Red", "Pink", "Green", "End my turn", "Which card?"):
        await ann.press(label)
    assert "knows 1 of his cards" in ann.last
    again = await ann.press("Envoy")
    assert "**Red** to step **1**" in again
    assert "gains **2 Prestige**" in again
    assert "the real card shows" in again
    assert "Palace step" not in again.buttons
    assert pack_cards(chat) == [kept]


async def test_a_card_is_never_counted_twice_and_an_undone_one_is_forgotten(chat, ann):
    await ann.slash("tianxia solo")
    await ann.press("End my turn")
    await name_card(ann, name="Envoy")
    await ann.choose("2 Prestige")
    await ann.press("End my turn")
    await ann.choose("2 Prestige")
    await name_card(ann, name="ENVOY")
    assert "known already" in ann.last
    await ann.press("End my turn", on=ann.last_public)
    await name_card(ann, photo=("card.png", saved(card(1))))
    assert [each["name"] for each in pack_cards(chat) if "picture" in each] == ["Card 2"]
    await undo(ann)
    assert [each["name"] for each in pack_cards(chat)] == ["Envoy"]


async def test_a_dealt_photograph_is_reported_only_once(chat, ann):
    photos = ("cards.zip", zipped({"a.png": saved(card(1))}))
    await ann.slash("pack import", file=photos, game="li-mu", pack="Box")
    await ann.press("Save")
    await ann.slash("tianxia solo", pack="Box")
    await ann.choose("1")
    await ann.press("Pass")
    await ann.choose("3 Prestige")
    assert pack_cards(chat)[0]["steps"][1:] == ["prestige 3"]
    await ann.slash("tianxia move", what="he-passes")
    await ann.press("End round 1")
    await ann.choose("1")
    await ann.press("End my turn")
    assert "gains **3 Prestige** from the card" in await answered(ann)


async def test_show_the_table_gives_his_side_as_steps(ann):
    await ann.slash("tianxia solo", pack="example")
    await ann.slash("tianxia fix", what="track.3", value="2")
    await ann.slash("tianxia move", what="jade", which="Fan")
    table = await ann.press("Show the table")
    for words in ("9 meeples", "Plum on step 2 of 7", "1 of Fan", "you 10, Li Mu 10", "Now open"):
        assert words in table
