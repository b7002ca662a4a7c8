"""The player's characters, and the few of their powers that the bot has to follow."""

from typing import Final, Literal

from games.marco_polo.pack import POSTS

Character = Literal[
    "Berke Khan",
    "Johannes Carpini",
    "Kubilai Khan",
    "Matteo Polo",
    "Mercator ex Tabriz",
    "Niccolò and Marco Polo",
    "Raschid ad-Din Sinan",
    "Wilhelm von Rubruk",
]

BERKE: Final = "Berke Khan"  # pays nothing for an occupied space
KUBILAI: Final = "Kubilai Khan"  # starts with a post on Beijing's 10 VP space
MATTEO: Final = "Matteo Polo"  # takes the special pile's top contract each round
MERCATOR: Final = "Mercator ex Tabriz"  # gains from the automa's market and Khan actions
RUBRUK: Final = "Wilhelm von Rubruk"
RUBRUK_POSTS, RUBRUK_VP = 11, 10


def most_posts(character: Character | None) -> int:
    """How many trading posts the player has."""
    return RUBRUK_POSTS if character == RUBRUK else POSTS
