"""The 31 city cards, as two public implementations list them. The bot only deals them."""

from games.marco_polo.board import BIG_CITIES

CITY_CARD_SPACES = (*BIG_CITIES, "Sumatra", "Sumatra")
CITY_CARDS = (
    "1 camel → 1 VP",
    "2 pepper → 2 VP",
    "2 silk → 3 VP",
    "2 gold → 4 VP",
    "3 camels + 1 pepper → 4 VP",
    "2 camels + 1 silk → 4 VP",
    "1 camel + 1 gold → 4 VP",
    "1 camel + 1 pepper → 7 coins",
    "1 camel + 1 silk → 8 coins",
    "1 camel + 1 gold → 9 coins",
    "2 camels → 2 coins + 1 VP",
    "1 camel + 1 pepper → 2 coins + 2 VP",
    "1 camel + 1 silk → 4 coins + 2 VP",
    "1 camel + 1 gold → 6 coins + 2 VP",
    "2 coins → 1 good",
    "3 camels → 1 of each good",
    "2 camels → 1 step",
    "2 different goods → 1 step",
    "1 coin → a town's bonus",
    "1 VP ↔ 3 coins",
    "1 good ↔ 2 camels",
    "1 camel → 3 coins, or 1 coin → 1 camel",
    "1 VP a post",
    "2 coins a post",
    "1 VP a completed contract",
    "2 coins a completed contract",
    "2 coins a pip",
    "1 pepper, or 3 with a 2 or more",
    "1 silk, or 3 with a 4 or more",
    "1 gold, or 3 with a 6",
    "a town's bonus, or two with a 5 or more",
)
