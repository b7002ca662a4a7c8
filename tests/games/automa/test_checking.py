"""Each mistake is reported with its line, its cause and its cure."""

import msgspec
import pytest

from games.automa.assembly import OwnAutoma
from games.automa.definition import Definition
from games.automa.game import GAME
from games.automa.program import program_of
from tests.games.automa.fuzz import attempt
from tests.games.automa.tables import checked, preset

TOP = 'levels = ["easy", "hard"]\ncards = [{ colour = "red", level = 1 }, { colour = "blue" }]\n'


def turn(*steps, top=TOP, rest="[counters]\ngold = 0\n"):
    """With the default top, the first step is on line 4."""
    return top + 'turn = """\n' + "\n".join(steps) + '\n"""\n' + rest


@pytest.mark.parametrize(
    ("text", "line", "words"),
    [
        (turn("draw", "", "# a note", "shufle deck"), 7, "Did you mean shuffle?"),
        (turn("Put a worker on the mine"), 4, "put say before it"),
        (turn("draw", "add 1 to glod"), 5, "Did you mean gold?"),
        (turn("set glod to 1"), 4, "Did you mean gold?"),
        (turn("draw", "say {card.color}"), 5, "Did you mean colour?"),
        (turn("draw", "if colour = red: say Red."), 5, "Write card.colour"),
        (turn("draw", "if card.colour = red or blue: say Yes."), 5, "card.colour in (red, blue)"),
        (turn('if level = "hrad": draw'), 4, "Did you mean hard?"),
        (turn("move deck where level = 1 to box"), 4, "Write it.level"),
        (turn("draw from reserve"), 4, 'piles = ["reserve"]'),
        (turn("if gold > 1:", "draw"), 4, "Indent them"),
        (turn("draw", "    say Hello."), 4, "Line the two up"),
        (turn("if gold:", "    draw", "    else: draw"), 6, "Indent it exactly as its if"),
        (turn("say {gold"), 4, "brace"),
        (turn("if (gold > 1: draw"), 4, "missing bracket"),
        (turn("ask How many"), 4, "question mark"),
        (turn("do rset", rest='[steps]\nrest = "draw"'), 4, "Did you mean rest?"),
        (turn("pass"), 4, "rounds = 6"),
        (turn("set round to 2"), 4, "end round"),
        (turn("draw", rest='[steps]\nrest = """\ndraw\nsya Hi\n"""'), 9, "Did you mean say?"),
        (turn("draw", rest='[buttons."Go"]\nsteps = """draw\nsya Hi"""'), 8, "Did you mean say?"),
        (turn("draw", rest="[counters]\ngold = { start = 9, max = 5 }"), 7, "from 0 to 5"),
        (turn("draw", rest="[counters]\ngold = { maximum = 5 }"), 7, "max"),
        (turn("draw", rest="[counters]\npoints = 0"), 7, "the bot keeps that one"),
        (turn("draw", rest='[counters]\ngold = 0\nsetup = "draw"'), 8, "Move it above"),
        (turn("draw", rest='[fields]\ncost = "How much? 9 to 1"'), 7, "0 to 9"),
        (turn("ask Can it build?", "if yes: add 1 to gold"), 5, "write if answer:"),
        (turn("ask Can it build?", "    if no: say Pity.", "    Yes"), 5, "answer by itself"),
        (turn("ask How many workers?"), 4, "0 to 9"),
        (turn("draw", rest='[fields]\ncost = "What does it cost?"'), 7, "0 to 9"),
        (turn("roll 6"), 4, "roll d6"),
        (turn("roll 2d6+1"), 4, "add roll + 1"),
        (turn("score 2.5"), 4, "whole number"),
        (turn("gold += 1"), 4, "add 1 to gold"),
        (turn("remove card"), 4, "move card to box"),
        (turn("- draw"), 4, "no bullet"),
        (turn("add 1 to score"), 4, "score 2"),
        (turn("move cards 2, 3 to box"), 4, "No card has the number 3"),
        (turn("if round = 2: draw"), 4, "rounds = 6"),
        ('cards = "6-1"\n', 1, '"1-6, 9"'),
        ("cards = [1, 2, 3]\n", 1, "Write a number"),
        ('cards = 3\nrouns = 4\n', 2, "Did you mean rounds?"),
        ('cards = 3\nlevels = 4\n', 2, '"1-5"'),
        ("name = My automa\n", 1, "straight quotes"),
        ('cards = 3\nsetup = """\ndraw\nturn = """\ndraw\n"""\n', 2, "never closed"),
        ('cards = [\n  "Build.",\n  { cost = 1.5 },\n]\n', 3, "whole number"),
        ('[[cards]]\nname = "A"\n[[cards]]\nname = "B"\npile = "dekc"\n', 5, "Did you mean deck?"),
        ('name = "Big"\ncards = 999\n', 2, "at most 300"),
    ],
)  # fmt: skip
def test_a_mistake_is_found_without_playing(text, line, words):
    (problem,) = OwnAutoma("", text).problems()
    assert problem.startswith(f"Line {line}: ")
    assert words in problem


@pytest.mark.parametrize(
    ("text", "line", "words"),
    [
        (turn("draw to box"), 4, "The pile deck has run dry. This happened on turn 3"),
        (turn("if level = hard:", "    move 1 from box to deck"), 5, "at level hard"),
        (turn("repeat until gold > 0: say Again."), 4, "go on for too long"),
        (turn("do again", rest='[steps]\nagain = "do again"'), 7, "go on for too long"),
        (turn("draw", "if gold > 1: end game"), 5, "The game never ends"),
        (turn("draw", top='cards = 3\nrounds = 2\nturns = "until it passes"\n'), 3, "never passes"),
        (turn("if gold: draw", "else if deck = 0: draw"), 5, "count(…)"),
        (turn("score bonus[level]", rest="[tables]\nbonus = [1]"), 4, "nothing for “hard”"),
        (turn("score bonus[0]", rest="[tables]\nbonus = [1]"), 4, "counts from 1"),
        (turn("repeat: ask Again?"), 3, "never ended"),
    ],
)
def test_a_mistake_is_found_by_trial_games(text, line, words):
    own = OwnAutoma("", text)
    (problem,), _ = own.trial()
    assert own.problems() == []
    assert problem.startswith(f"Line {line}: ")
    assert words in problem


def test_a_card_that_is_never_drawn_is_noted():
    text = 'cards = [\n{ name = "A" },\n{ name = "B", pile = "box" },\n]\n'
    problems, (note,) = OwnAutoma("", text).trial()
    assert (problems, note[:48]) == ([], "Line 3: No trial game ever drew or showed: B. If")


def test_a_file_as_a_phone_or_notepad_saves_it_reads_the_same():
    text = turn("if gold = 0:", "    draw")
    typed = "\ufeff" + text.replace('"easy"', "“easy”").replace("\n", "\r\n").replace("    ", "\t")
    assert program_of(checked(typed)).scripts == program_of(checked(text)).scripts


@pytest.mark.parametrize(
    "edit",
    [
        {"cards": [{"number": "1-999999"}]},
        {"cards": [{"copies": 10**9}]},
        {"cards": [{"picture": "../../secret"}]},
        {"levels": "1-999999"},
        {"turn": "say x\n" * 2000},
        {"counters": {"gold": 10**20}},
        {"steps": {f"s{n}": "say x\n" * 600 for n in range(200)}},
    ],
)
def test_an_edited_export_is_checked_too(edit):
    assert GAME.check_pack(msgspec.convert({"cards": 3} | edit, Definition))


def test_rows_find_their_cards_by_name_number_or_order():
    rows = [{"Name": "tier 2, card 1", "Top": "Ship"}, {"Number": "4", "Tier": "3", "Top": "Monk"}]
    cards = program_of(preset("orleans", [*rows, {"picture": "a" * 64}])).cards
    tops = {(c.fields["tier"], c.fields["number"]): c.fields.get("top") for c in cards}
    assert {key: top for key, top in tops.items() if top} == {(2, 1): "Ship", (3, 4): "Monk"}
    assert (len(cards), cards[0].own("picture")) == (18, "a" * 64)


def test_a_row_too_many_is_never_added_to_a_deck_silently():
    (problem,) = OwnAutoma("", "cards = 2", [{"picture": "a" * 64}] * 3).problems()
    assert problem.startswith("There are 3 photographs for 2 cards.")
    (problem,) = OwnAutoma("", "cards = 2", [{"cost": "1"}] * 3).problems()
    assert problem.startswith("Card 3 isn't in the definition.")


def test_damaged_definitions_are_refused_or_play_safely():
    assert sum(attempt(seed, moves=10)[0] for seed in range(150)) > 20


def test_a_second_set_of_photographs_is_the_backs_only_where_backs_are_shown():
    pictures = [{"picture": f"{n:064}"} for n in range(28)]
    card = program_of(preset("apiary", pictures)).cards[2]
    assert (int(card.own("picture")), int(card.own("back_picture"))) == (2, 16)
    assert OwnAutoma("", "cards = 14", pictures).problems()
