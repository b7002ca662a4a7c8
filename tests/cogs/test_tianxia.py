import json
import re
from io import BytesIO

import pytest
from PIL import Image

from bot.store import packs
from bot.store.matches import Place, Seat
from games.tianxia.cards import Card
from games.tianxia.li_mu.pack import LiMuPack, Mix
from games.tianxia.li_mu.state import LiMuOptions
from tests.games.tianxia.tables import SOLO_EXAMPLE, solo

SOURCES = pytest.mark.parametrize("cards", ["table", "example"])


async def answered(person):
    """Answer by taps, with 8 for every number, until nothing is asked."""
    while True:
        message = person.last
        if "Tap the first of these" in message:
            await person.press(message.buttons[0])
        elif "asks once" in message:
            await person.choose("8")
        else:
            return message


async def tapped_until(person, words):
    """Two turns a round, then a pass. He takes a Palace step and Jade with his first card."""
    while words not in (message := await answered(person)):
        if (
            "Card 1 of 4. If" in message
            and "takes a Jade" not in message
            and "New Jade" in message.buttons
        ):
            await person.press("Palace step")
            await answered(person)
            await person.press("New Jade")
            await person.choose("+3")
            continue
        turns = ["Play his card", "End round", "Final scoring", "End my turn", "Pass"]
        if "ard 2 of 4" in message:
            turns.remove("End my turn")
        await person.press(next(b for t in turns for b in message.buttons if b.startswith(t)))
    return message


def stored(chat):
    return chat.sql("SELECT * FROM log"), chat.sql("SELECT * FROM matches")


@SOURCES
async def test_a_whole_game_by_taps_with_a_restart_and_an_undo(chat, ann, cards):
    setup = await ann.slash("tianxia solo", pack=cards, seed=5)
    assert "9 meeples" in setup
    assert ("not the real cards" in setup) == (cards == "example")
    first = await ann.press("End my turn")
    await ann.press("Undo")
    await ann.press("Take back")
    assert (await ann.press("End my turn")).text == first.text, "undo never re-rolls"
    await tapped_until(ann, "## Round 3")
    await chat.restart()
    scoring = await tapped_until(ann, "## Final scoring")
    await ann.choose("+5")
    end = await ann.press(next(b for b in ann.last.buttons if b.startswith("Finish on")))

    total = []
    for points, items in re.findall(r"^\*\*(?:You|Li Mu): (\d+)\*\*\n(.*)", end.text, re.M):
        assert int(points) == sum(map(int, re.findall(r"-?\d+", items.replace("−", "-"))))
        total.append(points)
    assert f"Li Mu has **{total[1]}**" in scoring
    assert ("You win" in end) == (int(total[0]) > int(total[1]))
    assert chat.sql("SELECT status FROM matches") == [("finished",)]
    turns = [m for m in ann.messages if re.search("ard [1-4] of 4", m.text) and "die" in m.alts[0]]
    assert len(turns) >= 12
    for turn in turns:
        assert f"The die shows {re.search('🎲 (.)', turn.text)[1]}." in turn.alts[0]


async def test_it_starts_with_no_options_in_a_dm_and_a_turn_is_one_tap(ann):
    alone = ann.in_dm()
    assert "Li Mu on Normal" in await alone.slash("tianxia solo")
    for number in range(1, 5):
        assert f"Card {number} of 4" in await alone.press("End my turn")
    assert "Li Mu passes" in alone.last


async def test_numbers_and_the_die_are_remembered_for_that_player_alone(ann, bob):
    await ann.slash("tianxia solo")
    assert "Your starting Prestige?" in await ann.slash("tianxia move", what="raid")
    await ann.choose("12")
    await ann.press("More…")
    await ann.press("Map his die")
    await ann.fill(first="6", second="1-4", deck="5")

    assert "house mapping" not in await ann.slash("tianxia solo")
    turn = await ann.slash("tianxia move", what="end-turn", amount=6)
    assert ": first open card" in turn
    assert "You have 12 Prestige. Li Mu has gained 0 Prestige so far." in turn
    assert "Your mapping" in await ann.press("Why?")
    assert "house mapping" in await bob.slash("tianxia solo")
    assert "top of his deck" in await bob.slash("tianxia move", what="end-turn", amount=6)
    assert "Prestige gained: you 0, Li Mu 0" in bob.last
    assert "house mapping" in await bob.press("Why?")


async def test_each_report_is_a_command(ann):
    await ann.slash("tianxia solo", pack="example", difficulty="emperor")
    offered = await ann.suggestions("tianxia move", "which", "Plum, ", what="palace")
    assert "Plum, Moss" in [choice["value"] for choice in offered]
    steps = await ann.slash("tianxia move", what="palace", amount=2, which="moss or PLUM")
    assert re.findall(r"marker on \*\*(\w+)", steps.text) == ["Plum", "Moss"]
    await ann.slash("tianxia move", what="jade", which="Cup")
    assert "new Jade figurine: **Fan**" in await ann.slash(
        "tianxia move", what="jade", which="cup, fan"
    )
    await ann.slash("tianxia move", what="barge", amount=2)
    await ann.slash("tianxia move", what="raid")
    assert "you 5, Li Mu 16" in await ann.slash("tianxia move", what="prestige", amount=-2)
    await ann.choose("More…")
    assert "you 35, Li Mu 16" in await ann.fill(change="+30")
    score = await ann.slash("tianxia score")
    assert score.private
    assert "His governors raided −3" in score


async def test_zero_prestige_is_confirmed_before_the_game_ends(chat, ann):
    await ann.slash("tianxia solo", pack="example")
    assert "Are you at 0" in await ann.slash("tianxia move", what="raid", amount=4)
    assert chat.sql("SELECT status FROM matches") == [("open",)]
    assert "Li Mu wins" in await ann.press("Yes, I lose")
    assert chat.sql("SELECT status FROM matches") == [("finished",)]


async def test_a_battle_shows_its_working_and_scores_once_confirmed(ann):
    await ann.slash("tianxia solo", pack="example")
    await ann.slash("tianxia battle", section=2)
    working = await ann.fill(strength=8, towers="1", walls="L", soldiers="2L me", governors="L")
    assert "Strength 8 − 2 (1 tower) − 1 (1 wall) − 3 (3 soldiers spent) leaves **2**" in working
    assert "Li Mu: contribution 3, 1st. The tie goes to the leftmost soldier." in working
    score = await ann.slash("tianxia score")
    assert "You: 10" in score
    assert "Li Mu: 10" in score
    await ann.choose("Type the battle", on=working)
    assert ann.form["soldiers"]["value"] == "L L Y"
    assert "you 15, Li Mu 19" in await ann.press("Confirm", on=working)
    assert "you 12, Li Mu 19" in await ann.press("His governor raided")
    assert "you 19, Li Mu 23" in await ann.slash(
        "tianxia battle", section=3, points=7, other_points=4
    )


async def test_an_impossible_report_is_refused_privately_and_changes_nothing(chat, ann):
    await ann.slash("tianxia solo")
    await ann.slash("tianxia fix", what="top.2", value="3")
    for _ in range(4):
        await ann.press("End my turn")
    before = stored(chat)
    for command, options, cause in [
        ("move", {"what": "his-turn"}, "no fifth"),
        ("move", {"what": "palace", "which": "A", "amount": 4}, "past the top"),
        ("move", {"what": "palace", "which": "purple"}, "Choose from: Blue, A, B, C"),
        ("move", {"what": "prestige"}, "Give the amount"),
        ("move", {"what": "pass", "amount": 2}, "isn't a move"),
        ("fix", {"what": "track.2", "value": "4"}, "from 0 to 3"),
        ("fix", {"what": "moon", "value": "4"}, "no such value"),
        ("battle", {"section": 1, "strength": 3, "soldiers": "-2"}, "negative soldiers"),
        ("battle", {"section": 1, "strength": -3}, "from 0 to 99"),
        ("battle", {"section": 1, "walls": "Y"}, "strength too"),
        ("score", {"total": 50}, "after round 4"),
    ]:
        refusal = await ann.slash(f"tianxia {command}", **options)
        assert refusal.private
        assert cause in refusal
    assert stored(chat) == before


async def test_a_correction_is_offered_by_name_and_shows_in_the_history(ann):
    await ann.slash("tianxia solo", pack="example")
    (choice,) = await ann.suggestions("tianxia fix", "what", "step on plum now: 0")
    assert "Plum 5" in await ann.slash("tianxia fix", what=choice["value"], value="5")
    await ann.slash("tianxia fix")
    await ann.choose("Li Mu's Prestige")
    assert "Li Mu 40" in await ann.fill(value=40)
    assert "Li Mu's Prestige, from 10 to 40" in await ann.slash("game history")


async def test_a_card_in_his_deck_shows_nowhere_until_it_is_turned_up(chat, ann):
    state = solo(pack=SOLO_EXAMPLE, seed=5).state
    deck = [SOLO_EXAMPLE.cards[index].name for index in state.deck.pile()]
    await ann.slash("tianxia solo", pack="example", seed=5)
    for turned_up in range(3):
        await ann.slash("game history")
        await ann.slash("game status")
        sent = json.dumps([message.parts for message in ann.messages])
        assert [name for name in deck if name in sent] == deck[:turned_up]
        await ann.press("End my turn")
        await answered(ann)


async def test_a_photographed_card_is_shown_and_the_player_reports_it(chat, ann):
    photo = BytesIO()
    Image.new("RGB", (300, 420), (255, 0, 255)).save(photo, "PNG")
    face = await chat.bot.db.write(packs.add_face, photo.getvalue())
    cards = (Card("@everyone **x**", picture=face),) * 4
    pack = LiMuPack("Mine", cards=cards, decks=(Mix("normal", 4),))
    place = Place(chat.guild.id, chat.channel.id)
    await chat.bot.matches.start("li-mu", LiMuOptions(), place, [Seat(ann.id, "Ann")], pack=pack)
    await ann.slash("game status")
    turn = await ann.press("End my turn")
    assert "@\u200beveryone \\*\\*x\\*\\*" in turn
    assert "Palace step" in turn.buttons
    picture = Image.open(BytesIO(chat.download(turn.files[0]))).convert("RGB")
    assert picture.getpixel((360, 700)) == (255, 0, 255)
