"""The parts of a Li Mu pack, with the spellings that they accept."""

from games.core import cells
from games.core.cells import number, plain
from games.core.parts import Column, PackFormat, Part, choice, single
from games.tianxia.cards import LEVELS
from games.tianxia.li_mu.pack import DIFFICULTIES, MAX_ATTACK_TEXT, MAX_CARDS, PLACES, TRACKS
from games.tianxia.parts import cards


def _round(text: str) -> int | None:
    return None if plain(text) in ("all", "any", "every") else number(text)


def _count(level: str) -> Column:
    hint = f"How many {level} cards"
    return Column(level, number, hint, (f"{level} cards",), default=0, label=f"{{}} {level}")


_LEVEL = choice("level", "a level", LEVELS, {"adv": "advanced"}, also=("type",), default="basic")
_DECK = (
    choice("difficulty", "a difficulty", DIFFICULTIES, required=True),
    Column("round", _round, "1 to 4. Leave it empty for every round", label="round {}"),
    *map(_count, LEVELS),
    Column(
        "attack",
        str,
        "The attack deck, in words",
        ("attack deck", "attack cards"),
        most=MAX_ATTACK_TEXT,
    ),
)
_TRACK = (
    Column(
        "name", cells.listable_name, "One of the four is Blue", ("track", "colour"), required=True
    ),
    Column("top", number, "Steps from the start to the top", ("height", "length"), label="top {}"),
    Column("points", number, "On each step, from the first: 0, 1, 0, 2", split=cells.words),
)
_PLACES = {"1st": "first", "2nd": "second", "first card": "first", "second card": "second"}
_DIE = Column(
    "",
    cells.one_of("what a face can pick", PLACES, _PLACES),
    "What faces 1 to 6 pick, each of first, second or deck",
    also=("pick", "result"),
    split=lambda text: cells.phrases(text) if "card" in text.lower() else cells.words(text),
)
_FIGURINES = Column(
    "", cells.listable_name, "The six kinds", ("figurine",), split=cells.phrases, most=150
)
_JADE = Column("", number, "For 1 to 6 different figurines", split=cells.words)
_PRESTIGE = Column("", number, "At the start of the game")

FORMAT = PackFormat(
    cards(MAX_CARDS, _LEVEL),
    Part("decks", "deck", "Difficulty table", _DECK, told_by=("difficulty",), also=("difficulty",)),
    Part(
        "tracks",
        "track",
        "Palace tracks",
        _TRACK,
        told_by=("top", "points"),
        ordered=True,
        most=TRACKS,
    ),
    single("die", "Die", _DIE, sorted_by="face", recognised="never"),
    single("figurines", "Figurines", _FIGURINES),
    single("jade_points", "Jade points", _JADE),
    single("your_prestige", "Your Prestige", _PRESTIGE, recognised="never"),
    single("his_prestige", "His Prestige", _PRESTIGE, recognised="never"),
)
