"""Nothing in a pack is lost or changed unasked."""

from io import BytesIO

import openpyxl
import pytest

from bot.packs import assembly, builtin, writing
from games.tianxia.cards import GainPrestige, Instruction, PalaceSteps, PassEarly, TakeJade, effects
from rendering.tianxia.steps import card_steps
from tests.packs.photographs import card, saved, zipped
from tests.packs.test_playing import MAP, ROUTE, contents, imported, photographs, shown_cards
from tests.packs.test_reading import problems, read, workbook

SIX = b"name,level\n" + b"".join(b"B%d,basic\n" % n for n in range(6))
TRACKS = b"track,top\nBlue,9\nRed,9\nGreen,9\nGold,9"


def column(chat, key, part="cards"):
    return [each.get(key) for each in contents(chat)[0]["parts"][part]]


def pictures(*numbers):
    return zipped({f"{place}.png": saved(card(n)) for place, n in enumerate(numbers)})


@pytest.mark.parametrize(
    ("table", "options"),
    [(b"name\nX\nY\nZ", {"level": "advanced"}), (b"name,level\nX,adv\nY,adv\nZ,adv", {})],
)
async def test_a_table_of_one_level_leaves_the_other_alone(chat, ann, table, options):
    await imported(ann, SIX)
    assert "**3 added**: X; Y; Z" in await imported(ann, table, pack="Mine", **options)
    assert column(chat, "level") == ["basic"] * 6 + ["advanced"] * 3


async def test_a_change_that_removes_asks_first_and_can_be_undone(chat, ann):
    await imported(ann, SIX)
    before = contents(chat)
    question = await imported(ann, b"name,level,steps\nB0,basic,\nNew,basic,jade", pack="Mine")
    assert "**1 replaced**: B1 by New" in question
    assert "**4 removed**: B2; B3; B4; B5" in question
    assert contents(chat) == before
    await chat.restart()
    await ann.press("Confirm", on=question)
    assert column(chat, "name") == ["B0", "New"]
    await ann.press("Undo the last change")
    assert contents(chat) == before


async def test_a_question_is_cancelled_or_goes_stale_with_nothing_changed(chat, ann):
    await imported(ann, SIX)
    await imported(ann, b"name\nX", pack="Mine")
    assert "Nothing was changed" in await ann.press("Cancel")
    question = await imported(ann, b"name\nX", pack="Mine")
    await imported(ann, TRACKS, pack="Mine")
    assert "has changed since" in await ann.press("Confirm", on=question)
    assert len(column(chat, "name")) == 6


async def test_only_the_advanced_pictures_are_replaced_and_undo_brings_them_back(chat, ann):
    await photographs(ann, 2, pack="Box")
    await ann.press("Save")
    await imported(ann, pictures(3, 4), pack="Box", level="advanced")
    await ann.press("Save")
    await imported(ann, pictures(5, 6), pack="Box", level="advanced")
    await ann.press("Replace its pictures")
    assert shown_cards(chat) == [1, 2, 5, 6]
    await ann.press("Undo the last change")
    assert shown_cards(chat) == [1, 2, 3, 4]
    await imported(ann, pictures(7), pack="Box")
    assert "**1 removed**: Card 2 (a picture)" in await ann.press("Replace its pictures")
    await ann.press("Confirm")
    assert shown_cards(chat) == [7, 3, 4]


@pytest.mark.parametrize("options", [{"level": "basic"}, {}])
async def test_pictures_go_to_cards_of_their_level(chat, ann, options):
    await imported(ann, b"name,level\nA,advanced\nB,basic\nC,basic")
    await imported(ann, pictures(1, 2), pack="Mine", **options)
    await ann.press("Save")
    assert [bool(each) for each in column(chat, "picture")] == [False, True, True]


async def test_pictures_stay_with_their_cards_when_a_table_is_sorted(chat, ann):
    await imported(ann, b"name,level\nA,basic\nB,basic")
    await imported(ann, pictures(1, 2), pack="Mine")
    await ann.press("Save")
    await imported(ann, b"name,level,steps\nB,basic,jade\nA,basic,", pack="Mine")
    assert (column(chat, "name"), shown_cards(chat)) == (["B", "A"], [2, 1])


def test_a_zips_pictures_pair_with_its_table_by_level():
    members = {"advanced/1.png": saved(card(1)), "basic/1.png": saved(card(2))}
    by_name = read(zipped(members | {"a.csv": b"name,level,picture\nB,basic,basic/1.png"}))
    in_order = read(zipped(members | {"a.csv": b"name,level\nB,basic\nA,advanced"}))
    assert in_order.pictures[0] == by_name.pictures[0]


@pytest.mark.parametrize(
    ("written", "meant"),
    [
        ("3 Prestige", [GainPrestige(3)]),
        ("Gain three prestige points.", [GainPrestige(3)]),
        ("+2 prestige", [GainPrestige(2)]),
        ("1. prestige 2", [GainPrestige(2)]),
        ("Take Jade", [TakeJade()]),
        ("He passes", [PassEarly()]),
        ("2 Palace steps", [PalaceSteps(2)]),
        ("1 Palace step on Blue or A", [PalaceSteps(1, ("Blue", "A"))]),
        ("Palace 2, then take a Jade", [PalaceSteps(2), TakeJade()]),
        ("palace Blue, A 1", [PalaceSteps(1, ("Blue", "A"))]),
        ("Build a wall; prestige 3", [Instruction("Build a wall"), GainPrestige(3)]),
        ("Build; then rest", [Instruction("Build; then rest")]),
        ("If he has no wall, 3 Prestige", [Instruction("If he has no wall, 3 Prestige")]),
        ("3 Prestige for each wall", [Instruction("3 Prestige for each wall")]),
        ("-3 Prestige", [Instruction("-3 Prestige")]),
        ("do: Take Jade", [Instruction("Take Jade")]),
    ],
)
def test_steps_count_as_they_are_written_and_as_they_are_shown(written, meant):
    def played(*steps):
        stored = builtin.load("li-mu", "table")
        stored = type(stored)("li-mu", "Old", {"cards": [{"steps": [*steps]}]}, "table")
        return assembly.assemble(stored).cards[0]

    shown = card_steps(played(written))
    assert [*effects(played(written))] == [*effects(played(*shown))] == meant
    assert [each.startswith("Do: ") for each in shown] == [type(e) is Instruction for e in meant]


async def test_steps_in_the_form_are_counted_and_the_rest_are_marked(chat, ann):
    await ann.slash("pack edit", game="li-mu")
    await ann.choose("Cards")
    await ann.press("Add a card…")
    assert "Do: Build a wall → prestige 3" in await ann.fill(steps="Build a wall; 3 Prestige")
    assert column(chat, "steps") == [["Build a wall", "prestige 3"]]


@pytest.mark.parametrize(
    ("lines", "firsts"),
    [
        ("2 contracts, silk\n1 contract, gold", ["contracts", "contracts-1"]),
        ("1 contract gold\n1 contract silk", ["contracts-1", "contracts-1"]),
        ("2. 1 contract, gold\n1) 2 contracts, silk", ["contracts", "contracts-1"]),
        ("1 contracts, gold\n2 silk, gold", ["contracts", "silk"]),
        ("Marketplace: Gold, Travel 1 space, Take 1 black die", ["gold"]),
    ],
)
async def test_a_count_is_not_taken_for_a_cards_number(chat, ann, lines, firsts):
    await ann.slash("pack edit", game="marco-polo")
    await ann.choose("Action cards")
    await ann.press("Type them…")
    await ann.fill(lines=lines)
    assert column(chat, "first") == firsts


def template_with(game, sheet, rows):
    book = openpyxl.load_workbook(BytesIO(writing.as_file(builtin.template(game)[0], "xlsx")))
    book[sheet].delete_rows(2, 100)
    for row in rows:
        book[sheet].append(row)
    book.save(file := BytesIO())
    return file.getvalue()


async def test_a_templates_untouched_sheets_are_dropped(chat, ann):
    reply = await imported(ann, template_with("li-mu", "Cards", [["Guard", "basic", "jade"]]))
    assert "“Palace tracks” is just as in the template, so it was left out" in reply
    assert [*contents(chat)[0]["parts"]] == ["cards"]


@pytest.mark.parametrize(
    ("game", "own", "part", "sheet", "row"),
    [
        ("li-mu", TRACKS, "tracks", "Cards", ["Guard"]),
        ("marco-polo", f'path\n"{ROUTE}"'.encode(), "routes", "Action cards", [1, "silk", "gold"]),
        ("silk-road", MAP, "cities", "Eastern tiles", ["thief", None, None, 50]),
    ],
)
async def test_untouched_sheets_override_nothing(chat, ann, game, own, part, sheet, row):
    await imported(ann, own)
    before = contents(chat)[0]["parts"][part]
    assert "Imported" in await imported(ann, template_with(game, sheet, [row]), pack="Mine")
    assert contents(chat)[0]["parts"][part] == before


@pytest.mark.parametrize(
    ("game", "name", "count"),
    [("li-mu", "Mason", "14, of which 13"), ("tianxia-duo", "Sentry", "9, of which 8")],
)
async def test_renaming_one_example_card_leaves_the_others_marked(ann, game, name, count):
    text = writing.as_text(builtin.template(game)[0], "csv").replace(name, "Smith")
    assert f"**Cards:** {count} house" in await imported(ann, text.encode())
    assert (await ann.choose("Cards")).text.count("(house)") == int(count.split()[-1])


@pytest.mark.parametrize(
    "rows",
    [
        'Guard,basic,"Hold the gate\nMason,basic,palace 1\nLevy,basic,prestige 2\n',
        'Guard,basic,"Hold the gate\nMason,basic,"palace 1"\n',
        '"Guard,basic,jade',
    ],
)
def test_an_unclosed_quote_is_named_by_its_line(rows):
    assert "Line 2 has a quote" in problems(f"name,level,step 1\n{rows}")


def test_a_quoted_cell_may_hold_lines():
    (one,) = read('name,level,steps\nGuard,basic,"Hold\njade"').cards
    assert one["steps"] == ["Hold", "jade"]


def test_a_cell_without_its_value_is_named():
    table = [["first", "second", "additional"], ["silk", "gold", "=D1"]]
    assert "Deck: Cell C2 is a formula with no saved value" in problems(workbook(Deck=table))
    assert "Row 2, additional: “#N/A”" in problems("first,second,additional\nsilk,gold,#N/A")


def test_a_merged_cell_holds_for_each_of_its_rows():
    book = openpyxl.load_workbook(
        BytesIO(workbook(A=[["name", "level"], ["X", "advanced"], ["Y"]]))
    )
    book["A"].merge_cells("B2:B3")
    book.save(file := BytesIO())
    assert [each["level"] for each in read(file.getvalue()).cards] == ["advanced"] * 2


@pytest.mark.parametrize(
    ("name", "encoding"),
    [("Каменщик", "cp1251"), ("Ли Му", "cp1251"), ("Händler", "cp1252"), ("李牧", "utf-16")],
)
async def test_names_are_read_in_their_encoding_and_shown(ann, name, encoding):
    reply = await imported(ann, f"name;level\n{name};basic".encode(encoding))
    assert f"**1 added**: {name}" in reply


def test_columns_are_read_by_their_headings():
    cards = read("step 2,level,step 10,name,step 1\nb,basic,c,X,a\n,,,Action,\n,,,Y,").cards
    assert [each["name"] for each in cards] == ["X", "Action", "Y"]
    assert cards[0]["steps"] == ["a", "b", "c"]


@pytest.mark.parametrize(
    ("data", "refusal"),
    [
        ("name,level\n" + "A,basic\n" * 249, "There are 249 cards, and the most is 48."),
        ("name,level,copies\nA,basic,249", "There are 249 cards, and the most is 48."),
        ("name,exits\n" + "A,B\n" * 120, "There are 120 cities, and the most is 30."),
        ("a." * 16000 + "a = 1\nname = 1", "Line 1 has a key of over 16 dotted parts."),
        ("name = 1\n[" + '"a" . ' * 900 + "a]", "Line 2 has a key of over 16 dotted parts."),
    ],
    ids=lambda each: each[:30],
)
def test_a_refusal_gives_the_true_count_and_one_limit(data, refusal):
    assert problems(data, "file") == refusal


def test_a_row_far_down_a_sheet_is_read():
    book = openpyxl.load_workbook(BytesIO(workbook(A=[["first", "second"], ["silk", "gold"]])))
    book["A"]["A900000"], book["A"]["B900000"] = "khan", "gold"
    book.save(file := BytesIO())
    assert len(read(file.getvalue()).cards) == 2


def test_no_separator_makes_a_formula_of_a_name():
    pack = builtin.load("li-mu", "table").with_part("cards", [{"name": "a;=1+1;"}])
    text = writing.as_text(pack, "csv")
    assert '"a;\'=1+1;"' in text
    assert read(text).cards == pack.cards


async def test_routes_and_pictures_are_listed_in_plain_words(ann):
    await imported(ann, b'base = "house"', "a.toml", game="marco-polo")
    assert "Beijing, the oasis on the northern road to Beijing" in await ann.choose("Routes")
    await photographs(ann, 2)
    await ann.press("Save")
    assert "2. Card 2 (a picture) · basic" in await ann.choose("Cards")
    house = builtin.load("marco-polo", "house")
    assert "oasis-" not in (text := writing.as_text(house, "csv"))
    assert read(text).parts == house.parts


async def test_the_difficulty_forms_errors_name_their_field(ann):
    await ann.slash("pack edit", game="li-mu")
    await ann.choose("Difficulty table")
    await ann.press("Add a deck…")
    refusal = await ann.fill(difficulty="easy", round=5, basic=99)
    assert "Deck 1, round: It must be from 1 to 4" in refusal
    assert "Deck 1, basic: It must be from 0 to 48" in refusal
