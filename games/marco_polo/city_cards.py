"""The 31 city cards, as two public implementations list them. The bot only deals them."""

from games.marco_polo.board import BIG_CITIES

CITY_CARD_SPACES = (*BIG_CITIES, "Sumatra", "Sumatra")
CITY_CARDS = (
    "1 camel for 1 VP",
    "2 pepper for 2 VP",
    "2 silk for 3 VP",
    "2 gold for 4 VP",
    "3 camels and 1 pepper for 4 VP",
    "2 camels and 1 silk for 4 VP",
    "1 camel and 1 gold for 4 VP",
    "1 camel and 1 pepper for 7 coins",
    "1 camel and 1 silk for 8 coins",
    "1 camel and 1 gold for 9 coins",
    "2 camels for 2 coins and 1 VP",
    "1 camel and 1 pepper for 2 coins and 2 VP",
    "1 camel and 1 silk for 4 coins and 2 VP",
    "1 camel and 1 gold for 6 coins and 2 VP",
    "2 coins for 1 good",
    "3 camels for 1 of each good",
    "2 camels for 1 step",
    "2 different goods for 1 step",
    "1 coin for a town's bonus",
    "1 VP for 3 coins, or the reverse",
    "1 good for 2 camels, or the reverse",
    "1 camel for 3 coins, or 1 coin for 1 camel",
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
