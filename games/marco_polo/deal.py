"""The dealt setup: the bot shuffles the table's tiles and cards, so it needn't ask about them."""

from typing import get_args

from msgspec.structs import replace

from games.core.chance import shuffled
from games.marco_polo.board import BIG_CITIES, STANDARD_COPY_TOWN, STANDARD_VP_TOWN
from games.marco_polo.characters import Character
from games.marco_polo.city_cards import CITY_CARD_SPACES, CITY_CARDS
from games.marco_polo.contracts import OFFER_SIZE, SPECIAL_PILE, STARTING, TILES, Contract
from games.marco_polo.events import MarcoPoloTable, OfferDealt
from games.marco_polo.objectives import OBJECTIVES
from games.marco_polo.questions import OutpostTile
from games.marco_polo.state import Layout, State

# As two public implementations of the game list them; not checked against a box.
OUTPOST_TILES: dict[str, OutpostTile] = {
    "black die": "black-die",
    "contract": "contract",
    "1 step": "step",
    "1 good of choice": "other",
    "2 silk": "other",
    "2 gold": "other",
    "2 camels": "other",
    "3 camels": "other",
    "3 coins": "other",
    "5 coins": "other",
}
TOWN_TILES = {
    "Anxi": "5 coins",
    "Kashgar": "2 different goods",
    "Xian": "copy another town",
    "Ormuz": "3 camels",
    "Adana": "1 camel and 3 coins",
    "Kochi": "3 VP",
}


def _contracts(numbers: range, seed: int, stream: str) -> tuple[Contract, ...]:
    return tuple(replace(TILES[n].contract, tile=n) for n in shuffled(numbers, seed, stream))


def _regular(seed: int) -> tuple[Contract, ...]:
    return _contracts(range(len(STARTING), len(TILES)), seed, "contracts")


def starting_contracts(seed: int) -> tuple[Contract, ...]:
    """The player's, in a dealt game, and the automa's."""
    return _contracts(range(len(STARTING)), seed, "starting contracts")[:2]


def deal_offer(table: MarcoPoloTable) -> None:
    """Lay out this round's offer, which is the same whatever happened before."""
    start = SPECIAL_PILE + OFFER_SIZE * (table.state.round - 1)
    offer = _regular(table.state.seed)[start : start + OFFER_SIZE]
    table.set(offer=offer)
    table.emit(OfferDealt(table.state.round, offer))


def _layout(state: State) -> Layout:
    seed, towns = state.seed, tuple(TOWN_TILES.values())
    if state.options.shuffled_towns:
        towns = shuffled(towns, seed, "town tiles")
    starting = starting_contracts(seed)
    cards = shuffled(CITY_CARDS, seed, "city cards") if state.rules.deals_board else ()
    return Layout(
        tuple(zip(BIG_CITIES, shuffled(OUTPOST_TILES, seed, "outpost tiles"), strict=False)),
        tuple(zip(TOWN_TILES, towns, strict=True)),
        shuffled(OBJECTIVES, seed, "objectives")[:2],
        starting[0],
        starting[1],
        tuple(zip(CITY_CARD_SPACES, cards, strict=False)),
    )


def dealt_character(seed: int) -> Character:
    """For a player who chose none."""
    characters: tuple[Character, ...] = get_args(Character)
    return shuffled(characters, seed, "character")[0]


def deal(table: MarcoPoloTable) -> None:
    """Set the whole table. A character that the player chose stays theirs."""
    state = table.state
    laid, options = _layout(state), state.options
    if state.rules.deals_board and options.character is None:
        options = replace(options, character=dealt_character(state.seed))
    town_with = {tile: town for town, tile in laid.towns}
    table.set(
        options=options,
        layout=laid,
        outposts=tuple((city, OUTPOST_TILES[tile]) for city, tile in laid.outposts),
        vp_town=town_with[TOWN_TILES[STANDARD_VP_TOWN]],
        copy_town=town_with[TOWN_TILES[STANDARD_COPY_TOWN]],
        player_objectives=laid.objectives,
        player_contracts=(laid.player_contract,),
        pile=(laid.automa_contract,),
        special=_regular(state.seed)[:SPECIAL_PILE],
    )
    deal_offer(table)
