"""Keeping packs: /pack's commands, forms and buttons."""

import json

import discord
import pytest
from typer.testing import CliRunner

from bot import uploads
from bot.cli import app
from bot.packs import limits
from tests.packs.photographs import card, saved, sheet, zipped
from tests.packs.test_playing import CARDS, MAP, ROUTE, contents, imported, photographs, shown_cards


async def exported(chat, person, pack, form):
    file = (await person.slash("pack export", pack=pack, format=form)).files[0]
    return chat.download(file), file.filename


async def names_offered(person, command="marcopolo start"):
    offered = await person.suggestions(command, "pack")
    return [each["name"] for each in offered if each["value"][1:].isdigit()]


@pytest.mark.parametrize("game", ["marco-polo", "li-mu", "tianxia-duo", "silk-road"])
async def test_a_template_imports_and_stays_house(chat, ann, game):
    file = (await ann.slash("pack template", game=game, format="csv")).files[0]
    message = await imported(ann, chat.download(file), "Book1.csv")
    assert "Ready to play" in message
    assert ", entered" not in message
    assert contents(chat)[0]["game"] == game


@pytest.mark.parametrize("form", ["toml", "xlsx"])
async def test_an_export_with_pictures_imports_as_the_same_pack(chat, ann, bob, form):
    await photographs(ann, 2, pack="Box")
    await ann.press("Save")
    await imported(ann, b"name,steps\n=1+1,jade; pass\n@everyone,", pack="Box")
    data, name = await exported(chat, ann, "Box", form)
    before, faces = contents(chat), chat.sql("SELECT * FROM faces ORDER BY hash")
    await ann.slash("pack delete", pack="Box")
    await ann.press("Delete")
    assert chat.sql("SELECT * FROM faces") == []
    await imported(bob, data, name)
    assert contents(chat) == before
    assert chat.sql("SELECT * FROM faces ORDER BY hash") == faces
    await bob.choose("Cards")
    assert "@everyone" not in bob.last


async def test_a_pack_is_private_until_it_is_shared(chat, ann, bob):
    await imported(ann)
    assert await names_offered(ann) == ["Mine"]
    assert await names_offered(ann, "silkroad start") == []
    assert await names_offered(bob) == []
    for command in ("pack show", "pack export", "pack delete", "marcopolo start"):
        assert "isn't shared here" in await bob.slash(command, pack="#1")
    assert "in the server" in await ann.in_dm().slash("pack share", pack="Mine")

    await ann.slash("pack share", pack="Mine")
    assert await names_offered(bob) == ["Mine · shared here"]
    assert await names_offered(bob.in_dm()) == []
    assert "shared by" in await bob.slash("pack list")
    await bob.choose("Mine")
    assert (await bob.choose("Action cards")).buttons == ["Back"]
    for command in ("pack edit", "pack share", "pack delete"):
        assert "Only its owner" in await bob.slash(command, pack="Mine")
    assert "Only its owner" in await imported(bob, pack="#1")
    assert "Begin" in (await bob.slash("marcopolo start", pack="Mine")).buttons
    assert "a pack for Marco Polo" in await bob.slash("tianxia solo", pack="Mine")

    await ann.slash("pack share", pack="Mine", shared=False)
    assert await names_offered(bob) == []
    assert "Begin" in (await bob.slash("game status")).buttons


async def test_a_failed_import_leaves_the_old_pack_whole_and_lists_every_problem(chat, ann):
    await imported(ann)
    before = contents(chat)
    message = await imported(ann, b"first,second\nsilk,gold\n" + b"slik,gold\n" * 30, pack="Mine")
    assert "Nothing was saved. The file has 30 problems" in message
    assert "Row 3, first: “slik” isn't an action. Did you mean silk?" in message
    assert len(chat.download(message.files[0]).splitlines()) == 30
    assert "a pack for Silk Road" in await imported(ann, MAP, pack="Mine")
    assert contents(chat) == before


async def test_an_import_replaces_only_its_parts_and_only_of_a_pack_that_is_named(chat, ann):
    await imported(ann)
    await imported(ann, f'path\n"{ROUTE}"'.encode(), pack="Mine")
    await imported(ann, CARDS)
    kept = [(each["name"], [*each["parts"]]) for each in contents(chat)]
    assert kept == [("Mine", ["cards", "routes"]), ("Mine 2", ["cards"])]


async def test_cards_are_entered_one_by_one_and_a_refused_form_keeps_its_text(chat, ann):
    await ann.slash("pack edit", game="li-mu")
    await ann.choose("Cards")
    await ann.press("Add a card…")
    refusal = await ann.fill(name="Mason", level="expert", steps="Build; then rest\nprestige 2")
    assert "“expert” isn't a level" in refusal
    await chat.restart()
    await ann.press("Edit and try again")
    await ann.fill(level="Advanced")
    mason = {"name": "Mason", "level": "advanced", "steps": ["Build; then rest", "prestige 2"]}
    assert contents(chat)[0]["parts"] == {"cards": [mason]}

    await ann.choose("1. Mason")
    await ann.press("Change…")
    assert "No Palace track is called" in await ann.fill(steps="palace mauve 2")
    await ann.slash("pack edit", pack="My pack")
    await ann.choose("Die")
    await ann.press("Enter it…")
    assert "Give all 6" in await ann.fill(value="first first")
    await ann.press("Enter it…")
    assert "Ready to play" in await ann.fill(value="first first first second second deck")
    await ann.press("Clear…")
    await ann.press("Confirm")
    await ann.press("Back")
    await ann.press("Rename…")
    await ann.fill(name="**Box**")
    assert contents(chat) == [
        {"game": "li-mu", "name": "**Box**", "parts": {"cards": [mason]}, "base": "table"}
    ]
    assert r"\*\*Box\*\*" in ann.last


async def test_a_city_is_put_in_its_place_and_an_old_button_removes_nothing(chat, ann):
    await imported(ann, MAP)
    await ann.choose("Map")
    old = await ann.choose("2. Ford")
    await ann.slash("pack edit", pack="Mine")
    await ann.choose("Map")
    await ann.press("Add a city…")
    assert "reaches Well" in await ann.fill(name="Well", region="East", exits="FORD", position=2)
    assert "has changed since" in await ann.press("Remove", on=old)
    cities = contents(chat)[0]["parts"]["cities"]
    assert [city["name"] for city in cities] == ["Xi", "Well", "Ford", "Pass", "Port"]
    assert cities[1]["exits"] == ["Ford"]


async def test_action_cards_are_typed_a_line_each_and_keep_their_pictures(chat, ann):
    await photographs(ann, 3, "marco-polo")
    await ann.press("Save")
    await ann.press("Type them…")
    refusal = await ann.fill(lines="1. travel, silk\n2. gold gold")
    assert "Card 1, first: “travel” is ambiguous" in refusal
    assert "Card 2, second: Both actions are gold" in refusal
    await ann.press("Edit and try again")
    assert "Card 2: The actions aren't" in await ann.fill(
        lines="1. Travel 2 silk black die\n3) khan, gold, complete a contract"
    )
    cards = contents(chat)[0]["parts"]["cards"]
    assert [each.get("additional") for each in cards] == ["black-die", None, "complete-contract"]
    assert shown_cards(chat) == [1, 2, 3]


async def test_pictures_are_added_to_turned_and_left_out_before_they_are_saved(chat, ann):
    await imported(ann, saved(card(1).rotate(90, expand=True)), "one.png", game="li-mu")
    first = ann.last
    await ann.press("Add more…")
    assert "4 pictures" in await ann.fill(files=("s.png", saved(sheet(3, 1, 3))), rows=1, columns=3)
    assert "changed or discarded since" in await ann.press("Save", on=first)
    proof = ann.messages[-2]
    await ann.press("Adjust…", on=proof)
    assert "isn't a number from 1 to 4" in await ann.fill(out="5")
    await ann.press("Adjust…", on=proof)
    await ann.fill(right="1", out="2", advanced="3-4")
    await ann.press("Save", on=ann.messages[-3])
    assert shown_cards(chat) == [1, 2, 3]
    levels = [each["level"] for each in contents(chat)[0]["parts"]["cards"]]
    assert levels == ["basic", "advanced", "advanced"]
    assert len(chat.sql("SELECT * FROM faces")) == 3


async def test_pictures_join_typed_cards_by_level_and_can_be_replaced(chat, ann):
    await imported(ann, b"name,level\nA,advanced\nB,basic")
    folders = zipped({"Basic/1.png": saved(card(1)), "The advanced ones/1.png": saved(card(2))})
    assert "Cards, **2 filled in**: A; B" in await imported(ann, folders, pack="Mine")
    await ann.press("Save")
    assert shown_cards(chat) == [2, 1]
    await imported(ann, saved(sheet(2, 1, 2)), pack="Mine", rows=1, columns=2)
    await ann.press("Replace its pictures")
    assert shown_cards(chat) == [1, 2]


async def test_discarded_pictures_are_not_kept(chat, ann):
    await photographs(ann, 1)
    await ann.press("Discard")
    assert chat.sql("SELECT * FROM faces") == chat.sql("SELECT * FROM pack_drafts") == []


async def test_limits_are_refused_with_nothing_stored(chat, ann, monkeypatch):
    monkeypatch.setattr(limits, "STORAGE_EACH", 1000)
    assert "Delete a pack to make room" in await photographs(ann, 1)
    assert "both its rows and its columns" in await imported(ann, rows=3)
    assert "400 cards in that grid" in await imported(ann, rows=20, columns=20)
    monkeypatch.setattr(limits, "PACKS_EACH", 1)
    await imported(ann)
    assert "the most" in await imported(ann)
    monkeypatch.setattr(uploads, "MAX_BYTES", 10)
    assert "over the limit" in await imported(ann, pack="Mine")
    assert len(contents(chat)) == 1
    assert chat.sql("SELECT * FROM faces") == []


async def test_the_largest_pack_fits_discords_messages(chat, ann):
    steps = ";".join(["*" * 140] * 8)
    await imported(ann, "\n".join(["name,level,steps", *[f"{'_' * 40},,{steps}"] * 48]).encode())
    await ann.choose("Cards")
    assert len(ann.last.options) == 48


async def test_a_refused_form_still_changes_its_own_card_after_other_edits(chat, ann):
    await imported(ann, b"name,level\nA,basic\nB,basic")
    await ann.choose("Cards")
    await ann.choose("2. B")
    await ann.press("Change…")
    refusal = await ann.fill(name="Mason", level="expert")
    await imported(ann, b"name,level\nNew,basic\nA,basic\nB,basic", pack="Mine")
    await ann.press("Edit and try again", on=refusal)
    await ann.fill(level="basic")
    assert [each["name"] for each in contents(chat)[0]["parts"]["cards"]] == ["New", "A", "Mason"]


def test_the_command_line_lists_the_built_in_packs():
    listed = CliRunner().invoke(app, ["pack", "list", "--game", "marco-polo", "--json"]).stdout
    assert [each["name"] for each in json.loads(listed)] == ["house", "variant"]


async def test_a_moderator_can_take_a_shared_pack_back_but_not_share_one(chat, ann, bob):
    admins = chat.guild.create_role("Admins", permissions=discord.Permissions(manage_guild=True))
    moderator = chat.person("Mo", roles=[admins])
    await imported(ann)
    await ann.slash("pack share", pack="Mine")
    assert "Only its owner" in await bob.slash("pack share", pack="Mine", shared=False)
    assert "Only its owner" in await moderator.slash("pack share", pack="Mine")
    await moderator.slash("pack share", pack="Mine", shared=False)
    assert chat.sql("SELECT * FROM pack_shares") == []


@pytest.mark.parametrize("game", ["li-mu", "automa"])
@pytest.mark.parametrize("ruler", ["---,---,---", "-----------", "-,,", ":--, --: ,———", "--+--"])
async def test_a_ruler_under_the_headings_is_no_card(chat, ann, game, ruler):
    sheet = f"name,level,text\n{ruler}\nWall,basic,jade\nWatch-tower,basic,pass\n{ruler}\n"
    await imported(ann, sheet.encode(), "cards.csv", game=game)
    assert [each["name"] for each in contents(chat)[0]["parts"]["cards"]] == ["Wall", "Watch-tower"]
