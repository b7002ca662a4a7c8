"""Automas of other shapes than the presets', written as a newcomer would. All are house designs."""

from games.automa import events as ev
from games.automa.assembly import OwnAutoma
from games.automa.moves import Finish
from tests.games.automa.tables import Play

# Rounds that get shorter, a line of each card for each round, and a card that leaves after each.
SHRINKING_ROUNDS = '''
levels = ["gentle", "keen"]
rounds = 4
turns = "9 - round"
cards = [
    { "Action 1" = "egg", "Action 2" = "bird", "Action 3" = "egg", "Action 4" = "egg", copies = 7 },
    { number = "11-13", action = ["bird", "bird", "bird", "bird"] },
]
turn = """
Draw a card.
Do card.action[round].
"""
round_end = """
Move cards where number = round + 10 to the box.
Reshuffle.
"""
end = """
Score eggs for Eggs.
Score birds * worth[level] points for Birds.
"""
[counters]
eggs = 0
birds = 0
[tables]
worth = { gentle = 3, keen = 5 }
[steps]
egg = "Add 1 to eggs."
bird = "Add 1 to birds."
'''

# A track that turns every card to its second half and ends the game, and a card drawn for combat.
TWO_SCHEMES = '''
result = "both scores"
cards = [{ number = "1-6", "scheme 1" = "Build.", "scheme 2" = "Attack.", star = "yes", might = 2 }]
turn = """
draw
say {card.scheme[scheme]}
if card.star then
    add 1 to track
    if track in (3, 5, 7): add 1 to stars
"""
[counters]
scheme = { start = 1, min = 1, max = 2 }
track = 0
stars = 0
power = 3
[when]
"stars = 1" = """
set scheme to 2
reshuffle
"""
"stars = 3" = "end game"
[buttons]
Combat = """
draw as combat
say "It spends {min(power, combat.might)} power."
take combat.might from power
"""
'''

# Tiles in pairs, of which the level picks one each, and a tie-break from the next tile's back.
PAIRED_TILES = '''
levels = "0-3"
rounds = 2
turns = "until it passes"
cards = [
    { name = "Dig {number}", number = "1-2", "back arrow" = "left" },
    { name = "Green {number}", number = "3-5", kind = "green", "back arrow" = "right" },
    { name = "Red {number}", number = "3-5", kind = "red", pile = "box", "back arrow" = "left" },
]
setup = """
move level cards from the box to the deck
for each red_tile in deck where kind = red:
    move deck where kind = green and number = red_tile.number to the box
shuffle the deck
"""
turn = """
if deck is empty: pass
draw a card
show the back of deck[1] if deck is not empty else last(discards)
"""
round_end = "shuffle the discards into the deck"
'''

# Two rivals on one deck, with a die, a chart, and a pause between them.
TWO_RIVALS = '''
opponent = "the rivals"
rounds = "any"
result = "your score"
cards = ["Go to the mine.", "Go to the port.", "Go to the court."]
turn = """
for each rival in ("North", "South"):
    discard the top card
    draw
    roll a die
    say {rival} sends {troops[roll]}.
    if rival = "North":
        ask Has North moved?
            Go on
"""
[tables.troops]
"1-3" = "nobody"
"4-5" = "one troop"
"6+" = "two troops"
'''


def test_they_pass_their_trial_games():
    for text in (SHRINKING_ROUNDS, TWO_SCHEMES, PAIRED_TILES, TWO_RIVALS):
        assert OwnAutoma("", text).trial() == ([], [])


def test_rounds_get_shorter_as_cards_leave():
    play, turns, sizes = Play(SHRINKING_ROUNDS, "keen"), [], []
    while play.view.stage == "play":
        sizes.append(len(play.pile()))
        while not play.view.passed:
            play.turn()
        turns.append(play.view.turn_in_round)
        play.end_round()
    assert (turns, sizes, play["eggs"] + play["birds"]) == ([8, 7, 6, 5], [10, 9, 8, 7], 26)
    assert play.move(Finish(None, 500)).state.result.opponent == play["eggs"] + 5 * play["birds"]


def test_a_track_turns_the_cards_over_and_ends_the_game():
    play = Play(TWO_SCHEMES)
    assert [play.press("Combat").said for _ in range(2)] == [
        ["It spends 2 power."],
        ["It spends 1 power."],
    ]
    assert [play.turn().said[0] for _ in range(7)] == ["Build."] * 3 + ["Attack."] * 4
    assert play.view.stage == "scoring"


def test_a_level_swaps_tiles_and_a_back_does_not_name_its_tile():
    play = Play(PAIRED_TILES, 2)
    assert sorted(card["number"] for card in play.pile()) == [1, 2, 3, 4, 5]
    assert sum(card.get("kind") == "red" for card in play.pile()) == 2
    arrow = play.pile()[1]["back_arrow"]
    front, back = (event.face for event in play.turn().of(ev.Shown))
    assert "Arrow" not in dict(front.fields)
    assert (back.name, back.fields) == ("", (("Arrow", arrow),))
    assert [play.turn().view.passed for _ in range(5)] == [False] * 4 + [True]


def test_two_rivals_take_their_turns_with_a_pause_between():
    play = Play(TWO_RIVALS).turn()
    assert (len(play.shown), play.view.question.choices) == (1, ("Go on",))
    chart = ["nobody"] * 3 + ["one troop"] * 2 + ["two troops"]
    assert play.answer("Go on").said[-1] == f"South sends {chart[play['roll'] - 1]}."
