"""Which built-in pack lies under a pack, and whose each card is."""

import json
import sqlite3
from importlib import import_module
from pathlib import Path

import pytest

from bot import catalogue
from bot.packs import assembly, builtin, writing
from bot.store import migrations
from tests.packs.test_commands import exported
from tests.packs.test_playing import ROUTE, contents, imported
from tests.packs.test_reading import FORMS, problems, read

PRINTED = """number,first,second,additional
7,Marketplace: Gold,Travel 1 space,Take 1 black die
8,Favor of the Khan,Obtain 1 contract,Complete 1 contract
9,Obtain 2 contracts,Travel 3 spaces,None
"""
ROUTES = f'routes = [{{ path = "{ROUTE}" }}]'


def built_in(name):
    return catalogue.builtin_pack("marco-polo", name)


def test_cards_are_read_in_their_printed_words():
    assert [[*card.values()] for card in read(PRINTED).cards] == [
        [7, "gold", "travel-1", "black-die"],
        [8, "khan", "contracts-1", "complete-contract"],
        [9, "contracts", "travel-3"],
    ]


@pytest.mark.parametrize("word", ["contracts", "Contract", "take contracts", "2 contracts"])
def test_contracts_are_two_unless_one_is_said(word):
    assert read(f"first,second\n{word},gold").cards[0]["first"] == "contracts"


@pytest.mark.parametrize(
    ("top", "base"),
    [("", "variant"), ('base = "House"', "house"), ('game = "marco-polo"', "house")],
    ids=["a bare table", "a base that is named", "an export of 0.1.0"],
)
def test_a_file_of_routes_gets_its_bases_cards_with_their_marks(top, base):
    pack = assembly.assemble(read(f"{top}\n{ROUTES}", "routes.toml"))
    assert pack.cards == built_in(base).cards
    assert (pack.house, pack.credit) == ((True, "") if base == "house" else (False, "Orlando Sá"))
    assert [route.house for route in pack.routes] == [False]


def test_an_unknown_base_is_refused():
    assert "Did you mean variant?" in problems(f'base = "varient"\n{ROUTES}', "a.toml")


@pytest.mark.parametrize(("cards", "base"), [("variant", "house"), ("house", "variant")])
def test_marks_go_by_content_whatever_the_base(cards, base):
    over = read(f'base = "{base}"', "a.toml", "marco-polo")
    pack = assembly.assemble(over.with_part("cards", builtin.load(over.game, cards).cards[::-1]))
    assert (pack.house, pack.credit) == (built_in(cards).house, built_in(cards).credit)
    assert pack.routes == built_in(base).routes


def test_a_few_cards_that_happen_to_equal_built_in_ones_are_the_owners():
    pack = assembly.assemble(read("first,second\ntravel 1,contracts\ncontracts,camels"))
    assert (pack.name, pack.house, pack.credit) == ("mine", False, "")


def test_a_changed_variant_keeps_its_credit_and_is_never_house():
    text = writing.as_text(builtin.load("marco-polo", "variant"), "csv")
    pack = assembly.assemble(read(text.replace("gold,travel-1", "gold,travel-2", 1)))
    assert (pack.name, pack.house, pack.credit) == ("mine", False, "Orlando Sá (with changes)")


@pytest.mark.parametrize("form", FORMS)
async def test_the_reply_and_an_export_state_the_base(chat, ann, bob, form):
    assert "the base “variant”" in await imported(ann, ROUTES.encode(), "Mine.toml")
    assert "the base “variant”" in await imported(bob, *await exported(chat, ann, "Mine", form))
    assert contents(chat)[0] == contents(chat)[1]


async def test_a_file_keeps_the_base_of_the_pack_that_it_goes_into(chat, ann):
    await imported(ann, f'base = "house"\n{ROUTES}'.encode(), "Mine.toml")
    assert "the base “house”" in await imported(ann, ROUTES.encode(), "a.toml", pack="Mine")


def test_stored_packs_and_drafts_keep_the_base_that_they_had():
    db, folder = sqlite3.connect(":memory:"), Path(migrations.__file__).parent
    db.executescript((folder / "005_packs.sql").read_text())
    for game in ("marco-polo", "silk-road", "li-mu", "tianxia-duo"):
        body = json.dumps({"game": game, "name": "A", "parts": {}}).encode()
        db.execute("INSERT INTO packs VALUES (NULL, 1, ?, 'A', 1, ?)", (game, body))
    draft = {"type": "Pending", "game": "marco-polo", "faces": [{"picture": "a", "advanced": True}]}
    db.execute("INSERT INTO pack_drafts VALUES (1, 1, 0, ?)", (json.dumps(draft).encode(),))
    import_module(f"{migrations.__name__}.{next(folder.glob('*_pack_bases.py')).stem}").migrate(db)
    bases = [json.loads(body)["base"] for (body,) in db.execute("SELECT contents FROM packs")]
    assert bases == ["house", "house", "table", "table"]
    draft = json.loads(db.execute("SELECT body FROM pack_drafts").fetchone()[0])
    assert (draft["base"], draft["faces"]) == ("house", [{"picture": "a", "level": "advanced"}])


async def test_an_old_pack_with_a_built_in_name_stays_reachable_and_editable(chat, ann):
    await imported(ann)
    rename = """UPDATE packs SET name = 'House',
        contents = cast(replace(contents, '"Mine"', '"House"') AS BLOB)"""
    await chat.bot.db.write(lambda db: db.execute(rename) and None)
    offered = await ann.suggestions("marcopolo start", "pack")
    assert [each["value"] for each in offered] == ["#1", "#house", "variant"]
    assert "Action cards: House" in await ann.slash("marcopolo start", pack="house")
    assert "Ready to play" in await imported(ann, ROUTES.encode(), "a.toml", pack="House")
