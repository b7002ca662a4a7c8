"""Typed files, as people save them."""

import json
import re
from io import BytesIO
from pathlib import Path

import openpyxl
import pytest
from hypothesis import given
from hypothesis import strategies as st
from typer.testing import CliRunner

from bot import catalogue
from bot.cli import app
from bot.packs import assembly, builtin, files, items, writing
from bot.packs.contents import Contents, formats
from bot.uploads import Upload
from games.core.cells import tidy
from games.core.errors import BadPack
from games.core.parts import TextFormat
from tests.packs.photographs import zipped
from tests.packs.test_playing import MAP, ROUTE

TABULAR = [game for game, form in formats().items() if not isinstance(form, TextFormat)]

TABLE = "first,second,additional\ntravel-2,silk,black-die\nkhan,gold,\n"
CARDS = [
    {"first": "travel-2", "second": "silk", "additional": "black-die"},
    {"first": "khan", "second": "gold"},
]
FORMS = ("toml", "csv", "xlsx")


def read(data, name="mine.csv", game=None):
    reading = files.read([Upload(name, data.encode() if isinstance(data, str) else data)], game)
    items.require_playable(reading, reading.contents, "It has")
    return reading.contents


def problems(*file, **options):
    with pytest.raises(BadPack) as refusal:
        read(*file, **options)
    return str(refusal.value)


def sample(game):
    example = "example" in catalogue.pack_files(game)
    return builtin.load(game, "example" if example else catalogue.game(game).default_pack)


def workbook(**sheets):
    book, file = openpyxl.Workbook(), BytesIO()
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    book.save(file)
    return file.getvalue()


@pytest.mark.parametrize(
    "data",
    [
        TABLE.replace(",", ";"),
        TABLE.replace(",", "\t").encode("utf-16"),
        TABLE.encode("utf-16-be"),
        TABLE.encode("utf-8-sig"),
        TABLE.replace("\n", "\r"),
        f"Mes cartes à moi\n\n{TABLE}".encode("cp1252"),
        f"sep=;\nCards, by me\n{TABLE.replace(',', ';')};;\n\n",
        TABLE.upper().replace(",", " , ").replace("-", " "),
        f"{TABLE}Total,2,",
        f"```csv\n{TABLE}```",
        "No.,Extra,Action 2,Action 1,Notes\n1,Black Die,silk,Travel2,a\n2,none,gold,Khan,b",
        workbook(Deck=[["My deck"], [], *(line.split(",") for line in TABLE.splitlines())]),
    ],
)
def test_a_table_reads_the_same_however_it_was_saved(data):
    assert read(data).parts == {"cards": CARDS}


def test_toml_may_be_typed_on_a_phone():
    text = (
        "[[Cards]]\nFirst = “Travel 2”\nsecond = “Silk”\nadditional = “black die”\n"
        "[[Cards]]\nFirst = “Khan”\nsecond = “gold”"
    )
    assert read(text, "message.txt").cards == CARDS


@pytest.mark.parametrize("between", [", ", " > ", " → ", " - ", " ", "-", "\n"])
def test_a_route_may_be_written_with_any_separator(between):
    text = f"Venezia, {ROUTE}".upper().replace(", ", between)
    (route,) = read(f'Route,Path\nNorth,"{text}"').parts["routes"]
    assert route["path"] == ["Venice", *ROUTE.split(", ")]


def test_a_sheet_may_hold_several_tables_and_a_route_may_run_across_columns():
    parts = read(f"Cards\n{TABLE}\nRoutes\nname,path\nNorth,{ROUTE}").parts
    assert parts == {"cards": CARDS, "routes": [{"name": "North", "path": ROUTE.split(", ")}]}


def test_copies_repeat_a_card():
    assert len(read("first,second,copies\nsilk,gold,3.0\nkhan,gold,").cards) == 4


@pytest.mark.parametrize("count", ["20", "20.0", "20,00", "2E+01", "２０", "x20", "'20"])
def test_a_number_may_be_written_as_a_spreadsheet_does(count):
    assert len(read(f"first;second;copies\nsilk;gold;{count}").cards) == 20


@pytest.mark.parametrize("count", ["1.000", "1,5", "about 5", "NaN", "?"])
def test_a_doubtful_number_is_refused(count):
    assert "isn't a whole number" in problems(f"first;second;copies\nsilk;gold;{count}")


def test_a_city_without_a_name_is_one_problem():
    assert "1 problem:\nRow 2, name" in problems(MAP.replace(b"Xi", b""))


def test_li_mus_parts_may_be_plain_tables():
    data = workbook(
        Die=[["Face", "Picks"], [6, "Deck"], *([n, "First card"] for n in range(1, 6))],
        Tracks=[["Track", "Top", "Points"], ["Blue", 3, "0 1 2"], *([n, 4] for n in "XYZ")],
        Table=[["Difficulty", "Round", "Basic", "Advanced"], ["EASY", "all", 7.0, 0]],
    )
    pack = assembly.assemble(read(data))
    assert pack.die == ("first",) * 5 + ("deck",)
    assert (pack.tracks[0].points, pack.tracks[3].top) == ((0, 1, 2), 4)
    assert (pack.decks[0].basic, pack.decks[0].round, pack.cards) == (7, None, ())


def test_tiles_go_to_their_region():
    rows = "Region,Tile,Good,Count\nEast,Buy,Spice,45\nwest,sell,silk,45"
    assert read(rows).parts["east"] == [{"kind": "buy", "good": "spices", "count": 45}]
    assert "Give a region" in problems("tile,count\nthief,3")


def test_every_problem_is_reported_at_once_with_its_row():
    text = """first,second,aditional
        slik,gold
        travel,gold
        gold,gold
        gold,
        name,path
        Jump,"oasis, Moscow, Beijing"
        Short,"Alexandria"
        Typo,"oasis, Moskow"
    """
    assert [line[:58] for line in problems(text).splitlines()] == [
        "It has 8 problems:",
        "Row 1: “aditional” isn't a heading. Did you mean additiona",
        "Row 2, first: “slik” isn't an action. Did you mean silk?",
        "Row 3, first: “travel” is ambiguous. Write one of: travel-",
        "Row 4, second: Both actions are gold. The two must differ.",
        "Row 5, second: It is empty. Use one of: camels, pepper, si",
        "Row 7, path: It jumps from Moscow to Beijing. The next ste",
        "Row 8, path: It has 1 different cities and towns. A route ",
        "Row 9, path: “Moskow” isn't on the map. Did you mean Mosco",
    ]


def test_a_maps_problems_are_named_by_key():
    text = """cities = [{name="A", exits=["B"]}, {name="B", region="east", exits=["C", "D"]},
        {name="C", region="east", exits=["B"]}, {name="D", regoin="west"}, {name="E"}]
        east = [{kind="thief", count=4}]"""
    found = problems(text, "map.toml")
    for words in ("loop: ", "cities[4], exits: D is a dead end", "Did you mean region?", "Add 6"):
        assert words in found


def test_a_file_that_could_be_for_either_tianxia_deck_says_so():
    nine = "name,steps\n" + "Mason,jade\n" * 9
    assert "Say which game" in problems(nine)
    assert read(nine, game="tianxia-duo").game == "tianxia-duo"
    assert "not for Silk Road" in problems(TABLE, game="silk-road")


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "no pack"),
        (b"silk,gold\nkhan,gold", "row of headings"),
        (b"%PDF-1.4", "a PDF"),
        (b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1" + bytes(500), "old Excel"),
        (b"GIF89a\0\0", "can't read"),
        (b"x = " + b"[" * 5000, "valid TOML"),
        (b"x" * (2 * 2**20 + 1), "over the limit of 2 MiB"),
        (TABLE + "silk,gold\n" * 2000, "2,003 rows in that file, and the most is 2,000"),
        (TABLE + "silk,gold\n" * 99, "101 cards, and the most is 100"),
        (zipped({"[Content_Types].xml": b" " * (11 * 2**20)}), "over the limit of 10 MiB"),
        (zipped({"[Content_Types].xml": b"<"}), "workbook is damaged"),
    ],
    ids=lambda each: each[:20] if isinstance(each, str) else "",
)
def test_a_refusal_names_its_cause(data, cause):
    assert cause in problems(data, "file")


@pytest.mark.parametrize("form", FORMS)
@pytest.mark.parametrize("game", TABULAR)
def test_our_own_packs_read_back_whole_and_as_house(game, form):
    contents = read(writing.as_file(sample(game), form), f"file.{form}")
    assert assembly.assemble(contents) == catalogue.sample_pack(game)


def test_an_edited_template_loses_the_house_mark_only_where_it_was_edited():
    text = "house = true\n" + writing.as_text(builtin.load("marco-polo", "house"), "toml")
    edited = text.replace('second = "silk"', 'second = "gold"')
    edited += f'[[routes]]\nname = "Mine"\nhouse = true\npath = "{ROUTE}"'
    pack = assembly.assemble(read(edited, "my-deck.toml"))
    assert (pack.name, pack.house) == ("my deck (with some house action cards)", False)
    assert [route.house for route in pack.routes] == [True] * 4 + [False]


def test_a_pack_that_keeps_a_house_part_says_so():
    own_map = assembly.assemble(read(MAP))
    assert (own_map.name, own_map.house_map) == ("mine (with house tiles)", False)
    own_tiles = assembly.assemble(read("region,tile,count\neast,thief,45\nwest,thief,45"))
    assert (own_tiles.name, own_tiles.house_map) == ("mine (with house map)", True)
    assert not own_map.house
    assert not own_tiles.house
    text = writing.as_text(builtin.template("li-mu")[0], "csv").replace("Mason", "Smith")
    assert "with some house cards, house difficulty table" in assembly.assemble(read(text)).name


AWKWARD = st.sampled_from(
    ["=1+1", "+a", "-b", "@c", "'=d", "'e", "# f", '"g";h|i,j', "level", "7", "a;=b", "c;'-d"]
)
TEXTS = (AWKWARD | st.text(max_size=30).map(tidy)).filter(lambda text: text.strip("-–—"))


@pytest.mark.parametrize("form", FORMS)
@given(st.lists(st.tuples(TEXTS, st.lists(TEXTS, min_size=1, max_size=3)), min_size=1, max_size=3))
def test_any_text_survives_an_export(form, cards):
    cards = [{"name": name, "steps": steps} for name, steps in cards]
    contents = Contents("li-mu", "=Mine", {"cards": cards}, "table")
    upload = Upload(f"a.{form}", writing.as_file(contents, form))
    assert files.read([upload]).contents == contents


def test_no_exported_cell_is_a_formula():
    contents = Contents(
        "li-mu", "=A1", {"cards": [{"name": "@SUM(1)", "steps": ["-2+3", "+1"]}]}, "table"
    )
    cells = writing.as_text(contents, "csv").replace("\n", ",").split(",")
    assert not [cell for cell in cells if cell.startswith(tuple("=+-@"))]
    book = openpyxl.load_workbook(BytesIO(writing.as_file(contents, "xlsx")))
    assert "f" not in {cell.data_type for sheet in book for row in sheet for cell in row}


def refused_or_read(data, name, game=None):
    try:
        contents = read(data, name, game)
    except BadPack as refusal:
        return str(refusal)
    assert catalogue.game(contents.game).check_pack(assembly.assemble(contents)) == []
    return contents


SPLICES = st.sampled_from([*b',;"\n[]{}=0-', 0xFF]).map(lambda byte: bytes([byte])) | st.binary()


@pytest.mark.parametrize("form", FORMS)
@given(st.sampled_from(TABULAR), st.lists(st.tuples(st.floats(0, 1), st.integers(0, 30), SPLICES)))
def test_a_damaged_file_is_read_or_refused(form, game, changes):
    data = writing.as_file(sample(game), form)
    for share, cut, new in changes[:4]:
        at = int(share * len(data))
        data = data[:at] + new + data[at + cut :]
    assert refused_or_read(data, f"file.{form}")


@given(st.sampled_from(TABULAR), st.data())
def test_any_table_of_a_games_words_is_read_or_refused(game, data):
    kind = formats()[game]
    columns = [column for part in kind.parts for column in part.columns]
    words = [w for c in columns for w in (c.key, *c.options)] + [p.noun for p in kind.parts]
    cell = st.sampled_from([*words, "", "0", "-1", "999999", "Venice", "palace x", "game", "A"])
    headings = data.draw(st.lists(st.sampled_from(["part", *(c.key for c in columns)]), max_size=6))
    rows = data.draw(st.lists(st.lists(cell, max_size=7), max_size=6))
    assert refused_or_read("\n".join(map(",".join, [headings, *rows])), "a.csv", game)


@pytest.mark.parametrize("form", ["toml", "csv"])
@pytest.mark.parametrize("game", TABULAR)
def test_the_command_line_checks_what_it_exports(tmp_path, game, form):
    run, file = CliRunner().invoke, tmp_path / "exported"
    file.write_text(run(app, ["pack", "export", game, "--format", form]).stdout, encoding="utf-8")
    for options in ([], ["--game", game]):
        checked = json.loads(run(app, ["pack", "check", str(file), "--json", *options]).stdout)
        cards = {"marco-polo": 24, "li-mu": 14, "tianxia-duo": 9, "silk-road": 0}
        assert (checked["game"], len(checked["cards"])) == (game, cards[game])


def test_a_simulation_plays_a_workbook(tmp_path):
    file = tmp_path / "deck.xlsx"
    file.write_bytes(workbook(Deck=[line.split(",") for line in TABLE.splitlines()]))
    options = ["--games", "1", "--pack", str(file), "--record", str(tmp_path)]
    assert CliRunner().invoke(app, ["simulate", "marco-polo", *options]).exit_code == 0
    (record,) = tmp_path.glob("*.json")
    assert len(json.loads(record.read_bytes())["pack"]["cards"]) == 2


def test_the_manuals_examples_read():
    page = (Path(__file__).parents[2] / "docs" / "packs.md").read_text(encoding="utf-8")
    examples = re.findall(r"```(csv|toml)\n(.*?)```", page, re.S)
    assert [read(text, f"example.{form}").cards for form, text in examples] == [CARDS, CARDS]
