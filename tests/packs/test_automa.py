"""Making, describing, importing and sharing an automa. The first test follows the tutorial."""

import json
import re
import shlex
from io import BytesIO
from zipfile import ZipFile

import discord
import pytest
from msgspec.json import decode
from typer.testing import CliRunner

from bot import catalogue
from bot.cli import app
from bot.packs import assembly, files
from bot.packs.contents import Contents
from bot.uploads import Upload
from games.automa import editing
from games.automa.assembly import OwnAutoma
from games.automa.program import program_of
from games.automa.source import Source
from rendering.automa import forms
from tests.games.automa.test_docs import DOCS, examples
from tests.packs.photographs import card, on_a_table, saved, zipped
from tests.packs.test_playing import art_of, contents, imported

TUTORIAL = (DOCS / "automa-tutorial.md").read_text("utf-8")
SIMPLE, RULES, ASKING = (text.encode() for text, _ in examples("automa-tutorial.md"))
SHEET = re.search(r"```csv\n(.*?)```", TUTORIAL, re.S)[1].encode()
NAME = "Harbour Master"


async def made(person, **fields):
    await person.slash("automa new")
    return await person.fill(name=NAME, **fields)


async def first_turn(person, **options):
    await person.slash("automa start", name=NAME, seed=1, **options)
    return await person.press("The automa's turn")


async def test_the_tutorial(chat, ann):
    photographs = zipped({f"IMG_{n}.png": saved(card(1 + n % 9).rotate(n // 9)) for n in range(12)})
    assert "12 pictures" in await made(ann, files=("cards.zip", photographs), rounds="4")
    assert "Ready to play" in await ann.press("Save")
    assert "Round 1 of 4" in await ann.press("Play…")
    turn = await ann.press("The automa's turn")
    number = int(re.search(r"Card (\d+)", turn.text)[1])
    assert 1 + (number - 1) % 9 in art_of(chat.download(turn.files[0]))

    for text in (SIMPLE, RULES):
        await imported(ann, text, "mine.toml", pack=NAME)
        assert "with 12 pictures" in await ann.press("Confirm")
    await first_turn(ann, level="hard")
    await ann.press("The automa's turn")
    assert "It takes the leftmost ship." in await ann.press("The automa's turn")

    await imported(ann, ASKING, "mine.toml", pack=NAME)
    await ann.press("Confirm")
    assert "How many coins does it give?" in await first_turn(ann)
    assert "Coins: 3" in await ann.press("3")
    assert "Coins: 3" in await first_turn(ann)

    await imported(ann, SHEET, "cards.csv", pack=NAME)
    deck = program_of(
        assembly.assemble(decode(chat.sql("SELECT contents FROM packs")[0][0], type=Contents))
    ).cards
    assert [each.fields.get("coins") for each in deck] == [2, 0, *[None] * 10]
    assert [each.own("picture") for each in deck] == [
        c["picture"] for c in contents(chat)[0]["parts"]["cards"][:12]
    ]


def test_the_tutorials_commands(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for line in re.search(r"```sh\n(.*?)```", TUTORIAL, re.S)[1].splitlines():
        command, _, target = line.partition(" > ")
        few = ["--games", "2"] * ("simulate" in command)
        result = CliRunner().invoke(app, [*shlex.split(command)[1:], *few])
        assert result.exit_code == 0, result.output
        if target:
            (tmp_path / target).write_text(result.stdout, "utf-8")
    checked = CliRunner().invoke(app, ["pack", "check", "mine.toml", "--json"])
    assert len(json.loads(checked.stdout)["cards"]) == 8


def test_a_preset_is_simulated_by_its_title_too():
    result = CliRunner().invoke(app, ["simulate", "automa", "--pack", "Ark Nova", "--games", "1"])
    assert result.exit_code == 0, result.output


async def test_one_photograph_of_loose_cards_makes_a_deck(chat, ann):
    assert "9 pictures" in await made(ann, files=("all.png", saved(on_a_table(1))))
    await ann.press("Save")
    assert "Deck: 8 cards" in await first_turn(ann)


@pytest.mark.parametrize(
    ("cards", "shown"),
    [("7", "Deck: 5 cards"), ('Say "hi" to C:\\x\n@everyone *pays*', "\\*pays\\*")],
)
async def test_an_automa_needs_no_file(ann, cards, shown):
    assert "Ready to play" in await made(ann, cards=cards, each_turn="2")
    turn = await first_turn(ann)
    assert shown in turn
    assert "@everyone" not in turn


async def test_a_new_automa_that_cannot_play_is_not_saved(chat, ann):
    assert "photographs" in await made(ann)
    assert "run dry" in await made(ann, cards="2", each_turn="3")
    assert "Edit and try again" in (await made(ann, cards="5", rounds="x")).buttons
    assert contents(chat) == []
    await made(ann, cards="5")
    assert "already have" in await made(ann, cards="6")


async def test_a_preset_takes_the_owners_photographs(chat, ann):
    await ann.slash("automa new", like="Ark Nova")
    await ann.fill(files=("cards.zip", zipped({f"{n}.png": saved(card(n)) for n in range(1, 6)})))
    await ann.press("Save")
    await ann.press("Play…")
    assert "**Reported**" in await ann.press("Level 5")
    turn = await ann.press("ARNO's turn")
    order = ["Animals", "Association", "Build", "Cards", "Sponsors"]
    (number,) = art_of(chat.download(turn.files[0]))
    assert f"**{order[number - 1]}**" in turn


async def test_forms_describe_an_automa_and_a_mistake_changes_nothing(chat, ann):
    async def describe(form, **fields):
        await ann.slash("pack show", pack=NAME)
        await ann.press("Describe it…")
        await ann.press(form)
        return await ann.fill(**fields)

    await made(ann, cards="6")
    await describe("Levels and rounds…", levels="easy, hard", rounds="2", turns="1")
    await describe("Counters and tables…", counters="Gold: 2\ndice sum = 0")
    before = contents(chat)
    refusal = await describe("Turn and setup…", turn="draw\nif level = hard:\n  add 1 to glod")
    assert "“add 1 to glod”" in refusal
    assert "Did you mean gold?" in refusal
    assert contents(chat) == before
    await ann.press("Edit and try again")
    await ann.fill(turn="draw\nif level = hard:\n  add 1 to gold")
    assert "Round 1 of 2 · Gold: 3 · Dice sum: 0" in await first_turn(ann, level="hard")


@pytest.mark.parametrize(
    "value", ['say "a"\nsay """b""" \\ c"', "one line", 'x\n[counters]\ny = "']
)
def test_an_edit_keeps_its_text_and_the_rest_of_the_file(value):
    before = RULES.decode()
    after = editing.with_keys(before, {"turn": value, "end": value, "round_end": ""})
    was, now = Source(before).document(), Source(after).document()
    assert now.pop("turn").strip() == now.pop("end").strip() == value
    assert now == {key: was[key] for key in was if key not in ("turn", "round_end")}


async def test_a_file_with_a_mistake_names_its_line(chat, ann):
    refusal = await imported(ann, RULES.replace(b"add 1 to coins", b"draw to box"), "mine.toml")
    assert "The pile deck has run dry" in refusal
    refusal = await imported(ann, RULES.replace(b"take price", b"take prise"), "mine.toml")
    assert "Line 14: Nothing is called “prise”. Did you mean price?" in refusal
    assert contents(chat) == []


@pytest.mark.parametrize("form", ["toml", "xlsx"])
async def test_an_export_carries_the_text_the_columns_and_both_sides(chat, ann, bob, form):
    text = b'name = "Both"\n# Kept.\nturn = """\ndraw\nshow back of card\n"""\n'
    sheet = 'Name;Cost;Picture;Back picture;Steps\nA;=1;a.png;c.png;"if card:\n  score 1"\n'
    sheet += "B;2;b.png;c.png;"
    pictures = {f"{name}.png": saved(card(n)) for n, name in enumerate("abc", 1)}
    members = {"it.toml": text, "cards.csv": sheet.encode(), **pictures}
    assert "Ready to play" in await imported(ann, zipped(members), "it.zip")
    file = (await ann.slash("pack export", pack="Both", format=form)).files[0]
    data = chat.download(file)
    assert ZipFile(BytesIO(data)).read("pack.toml") == text
    await imported(bob, data, file.filename)
    assert contents(chat)[0] == contents(chat)[1]
    await bob.slash("automa start", name="Both")
    assert 3 in art_of(chat.download((await bob.press("The automa's turn")).files[0]))


def test_a_spreadsheet_by_itself_is_a_deck():
    sheet = b"My rival's cards\n\nAction\tQty\tPass mark\nBuild\t2\tyes\nTrade\t1\t\n"
    file = files.read([Upload("rival.tsv", sheet)], "automa")
    cards = program_of(assembly.assemble(file.contents)).cards
    assert [(c.fields["action"], c.fields.get("pass_mark")) for c in cards] == [
        ("Build", True),
        ("Build", True),
        ("Trade", None),
    ]


@pytest.mark.parametrize(
    ("cell", "coins"), [("(1)", 4), ("1-", 4), ("(2.00)", 3), ("1E+00", 6), ("1.20E+01", 17)]
)
async def test_a_number_counts_however_a_spreadsheet_formats_it(ann, cell, coins):
    text = f'name = "{NAME}"\nturn = "draw\\nadd card.gain to coins"\n[counters]\ncoins = 5\n'
    sheet = f"Number,Gain,Hex,Qty\n7E+00,{cell},1E2,9\n"
    members = {"it.toml": text.encode(), "cards.csv": sheet.encode()}
    assert "Ready to play" in await imported(ann, zipped(members), "it.zip")
    turn = await first_turn(ann)
    assert f"Coins: {coins}" in turn
    assert "**Card 7**" in turn
    assert "1E2" in turn


async def test_a_published_automa_is_found_by_name_pinned_and_taken_down(chat, ann, bob):
    await imported(ann, RULES, "mine.toml")
    assert "no pack called" in await bob.slash("automa start", name=NAME)
    assert "`name`" in await ann.slash("pack share", pack=NAME)
    game = await bob.slash("automa start", name="harbour master")
    await imported(ann, SIMPLE, "mine.toml", pack=NAME)
    await ann.press("Confirm")
    role = chat.guild.create_role("Mods", permissions=discord.Permissions(manage_guild=True))
    await chat.person("Mo", roles=[role]).slash("pack share", pack=NAME, shared=False)
    assert "no pack called" in await bob.slash("automa start", name=NAME)
    assert "Coins: 1" in await bob.press("The automa's turn", on=game)


async def test_every_photograph_of_a_long_turn_is_shown(chat, ann):
    photographs = zipped({f"{n}.png": saved(card(n)) for n in range(1, 9)})
    await made(ann, files=("cards.zip", photographs), each_turn="8")
    await ann.press("Save")
    pictures = (await first_turn(ann)).files
    assert set().union(*(art_of(chat.download(each)) for each in pictures)) == {*range(1, 9)}


@pytest.mark.parametrize("name", catalogue.pack_files("automa"))
def test_a_presets_forms_can_be_sent_back_without_changing_it(name):
    text = before = catalogue.pack_files("automa")[name].read_text("utf-8")
    document = Source(text).document()
    for heading in forms.FIELDS["values"]:
        text = editing.with_section(text, heading, editing.section(text, heading) + "\n# Seen.")
    for kind in ("steps", "settings"):
        shown = forms.values(kind, text, document)
        text = editing.with_keys(text, {k: editing.value_of(k, v) for k, v in shown.items()})
    was, now = (program_of(OwnAutoma("", each).definition) for each in (before, text))
    assert (now.scripts, now.tables, now.counters) == (was.scripts, was.tables, was.counters)
    assert (now.levels, now.piles, now.questions) == (was.levels, was.piles, was.questions)
