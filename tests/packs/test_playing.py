"""From an upload to a finished game, through the real commands."""

import json
import random
from io import BytesIO

from PIL import Image

from tests.cogs import marco_polo_player, silk_road_player
from tests.cogs.test_tianxia import tapped_until
from tests.packs.photographs import card, colour, photographed, saved, sheet, which, zipped

CARDS = b"First;Second;Additional\nSilk;Gold;\nPepper;Camels;Black die\n"
ROUTE = (
    "oasis, Moscow, Anxi, Karakorum, oasis, oasis, Beijing, Xian, oasis, Karachi, Ormuz, oasis, "
    "Alexandria, oasis, Adana"
)
MAP = b"city,region,exits\nXi,,Ford\nFord,east,pass\nPass,west,Port\nPort,,\n"


async def imported(person, data=CARDS, name="Mine.csv", **options):
    return await person.slash("pack import", file=(name, data), **options)


async def photographs(person, count, game="li-mu", **options):
    members = {f"IMG_{n}.png": saved(card(n)) for n in range(1, count + 1)}
    options |= {"game": game} if game else {}
    return await imported(person, zipped(members), "cards.zip", **options)


def contents(chat):
    return [json.loads(body) for (body,) in chat.sql("SELECT contents FROM packs ORDER BY id")]


def shown_cards(chat, pack=0):
    faces = dict(chat.sql("SELECT hash, image FROM faces"))
    return [which(faces[each["picture"]]) for each in contents(chat)[pack]["parts"]["cards"]]


def art_of(png):
    """Which of the first nine made-up cards have their art in a picture."""
    flat = [pixel for n, pixel in Image.open(BytesIO(png)).convert("RGB").getcolors() if n > 1500]
    return {n for n in range(1, 10) for pixel in flat if sum(map(_gap, pixel, colour(n))) < 30}


def art_in(chat, message):
    return {number for file in message.files for number in art_of(chat.download(file))}


def _gap(one, other):
    return abs(one - other)


async def test_marco_polo_is_played_to_the_end_with_typed_cards(chat, ann):
    saved_as = await imported(ann)
    assert saved_as.private
    assert "**Action cards:** 2, entered" in saved_as
    assert "**Routes:** 4, from “Solo variant”" in saved_as
    await marco_polo_player.finished(ann, pack="mine")
    assert chat.sql("SELECT status FROM matches") == [("finished",)]
    alts = " ".join(alt for message in ann.messages for alt in message.alts)
    assert "of the pack Mine" in alts
    assert "House card" not in alts
    assert "house route" not in " ".join(message.text for message in ann.messages)


async def test_own_routes_keep_the_house_cards_marked(chat, ann):
    await imported(
        ann, f'base = "house"\nroutes = [{{name="North", path="{ROUTE}"}}]'.encode(), "Mine"
    )
    routes = await ann.suggestions("marcopolo start", "route", pack="#1")
    assert [each["name"] for each in routes] == ["North"]
    await marco_polo_player.finished(ann, pack="#1", route="North")
    said = " ".join(text for message in ann.messages for text in (message.text, *message.alts))
    assert "Its route: North" in said
    assert "house route" not in said.lower()
    assert "House card" in said
    assert "of the pack Mine" not in said


async def test_li_mu_is_played_to_the_end_with_a_photographed_sheet_that_is_deleted(chat, ann):
    photo = saved(photographed(sheet(8, 3, 3, 40, 12)), "JPEG", quality=90)
    proof = await imported(ann, photo, "IMG.jpg", game="li-mu", rows=3, columns=3, pack="Box")
    assert "8 pictures for “Box”" in proof
    assert "8 basic" in proof.alts[0]
    assert contents(chat) == [], "nothing is saved until it is confirmed"
    await chat.restart()
    assert "Ready to play" in await ann.press("Save", on=proof)
    assert shown_cards(chat) == [*range(1, 9)]

    await ann.slash("tianxia solo", pack="Box", seed=5)
    await ann.slash("pack delete", pack="Box")
    await ann.press("Delete")
    await ann.slash("game status")
    await tapped_until(ann, "## Final scoring")
    await ann.press(next(label for label in ann.last.buttons if label.startswith("Finish on")))
    assert chat.sql("SELECT status FROM matches") == [("finished",)]
    assert len(chat.sql("SELECT * FROM faces")) == 8, "a match keeps a deleted pack's faces"


async def test_li_mus_turn_shows_his_card_as_sliced_from_a_sheet(chat, ann):
    page = saved(sheet(9, 3, 3, 40, marks=True))
    await imported(ann, page, "page.png", game="li-mu", rows=3, columns=3, pack="Box")
    await ann.press("Save")
    await imported(ann, b"difficulty,basic\nnormal,7", pack="Box")
    await ann.slash("tianxia solo", pack="Box", seed=5)
    turn = await ann.press("End my turn")
    played = next(n for n in range(1, 10) if f"Card {n}" in turn.text.split("\n", 2)[1])
    assert played in art_in(chat, turn)


async def test_the_two_player_bot_is_played_to_the_end_with_photographs(chat, ann):
    assert "Whose cards" in await photographs(ann, 9, game=None)
    await ann.press("Tianxia for two")
    await ann.press("Save")
    await ann.slash("tianxia duo", pack="My cards", seed=2)
    seen = set()
    for round in range(1, 5):
        await ann.press("Pass")
        seen |= art_in(chat, await ann.press("Pass"))
        await ann.press(f"End round {round}" if round < 4 else "Final scoring")
    await ann.slash("tianxia score", total=70, other_total=75)
    assert chat.sql("SELECT status FROM matches") == [("finished",)]
    assert len(seen) > 3


async def test_silk_road_is_played_to_the_end_on_an_own_map(chat, ann):
    await imported(ann, MAP, pack="Short")
    ann = ann.in_channel(silk_road_player.threadless(chat))
    await ann.slash("silkroad start", pack="Short")
    await ann.choose("Easy")
    await ann.choose("Easy")
    await chat.restart()
    await ann.press("Begin")
    await silk_road_player.play_until([ann], random.Random(1))
    assert chat.sql("SELECT status FROM matches") == [("finished",)]
    said = " ".join(message.text for message in ann.messages)
    assert "Short (with house tiles)" in said
    assert "Port" in said
    assert "Antioch" not in said


async def test_photographed_action_cards_are_tapped_in_under_their_pictures(chat, ann):
    await photographs(ann, 2, "marco-polo", pack="Box")
    assert "2 cards: The actions aren't entered yet" in await ann.press("Save")
    assert "isn't finished" in await ann.slash("marcopolo start", pack="Box")
    await ann.slash("pack show", pack="Box")
    assert art_in(chat, await ann.press("Tap in the actions")) == {1}
    assert "Silk" not in (await ann.press("Silk")).buttons
    await ann.press("Gold")
    await chat.restart()
    assert art_in(chat, await ann.press("None")) == {2}
    for label in ("Khan", "Back", "Pepper", "Travel 2", "Black die"):
        await ann.press(label)
    assert "Ready to play" in ann.last
    typed = [[*each.values()][:-1] for each in contents(chat)[0]["parts"]["cards"]]
    assert typed == [["silk", "gold"], ["pepper", "travel-2", "black-die"]]
    await marco_polo_player.started(ann, pack="Box")
    assert art_in(chat, await ann.press("Other action")) & {1, 2}


async def test_editing_a_pack_leaves_a_running_game_alone(chat, ann):
    await imported(ann)
    await marco_polo_player.started(ann, pack="Mine")
    await imported(ann, b"first,second\nkhan,contracts", pack="Mine")
    await ann.press("Confirm")
    await chat.restart()
    await ann.slash("game status")
    await ann.press("Other action")
    game = json.loads(chat.download((await ann.slash("game export")).files[0]))
    assert [each["first"] for each in game["pack"]["cards"]] == ["silk", "pepper"]
    assert contents(chat)[0]["parts"]["cards"] == [{"first": "khan", "second": "contracts"}]
