"""The table's words for the game's values."""

from collections.abc import Iterable

from games.marco_polo import moves
from games.marco_polo.contracts import GOODS, TILES, Contract, Tile, contract_coded
from games.marco_polo.events import Skip
from games.marco_polo.objectives import Objective, title_of
from games.marco_polo.pack import Action, amount
from games.marco_polo.state import Layout, Side
from games.marco_polo.typed import TILE_ANSWERS
from rendering.core.words import counted, listed

SIDES: dict[Side, str] = {"automa": "the automa", "player": "you"}
_DONE: dict[type, str] = {
    moves.Begin: "You set up the table",
    moves.DealTable: "You had the bot deal the table",
    moves.Other: "You took an action",
    moves.NameContract: "Its pile is empty",
    moves.Pass: "You passed",
    moves.GainBlackDie: "You gained a black die",
    moves.CompleteContract: "You completed a contract",
    moves.DrawContract: "You drew from the special pile",
}


def action_name(action: str) -> str:
    return action.replace("-", " ").title()


def printed(action: Action) -> str:
    """An action as its card words it."""
    return counted(amount(action), "Contract") if "contracts" in action else action_name(action)


def dice(own: int, black: int, colour: str) -> str:
    kinds = ((own, colour), (black, "black"))
    return listed(counted(n, f"{kind} die", f"{kind} dice") for n, kind in kinds if n) or "no dice"


def obstacle(skip: Skip) -> str:
    needs = counted(skip.needs, "die", "dice")
    return {
        "too-few-dice": f"needs {needs}, has {skip.has}",
        "second-visit": f"a second visit needs {dice(0, skip.needs, '')}, has {skip.has}",
        "khan-full": "no free space",
        "offer-empty": "none on offer",
        "route-ended": "its route has ended",
    }[skip.obstacle]


def cost(tile: Tile) -> str:
    camels, *goods = tile.cost
    named = zip(goods, GOODS, strict=True)
    return ", ".join([counted(camels, "camel"), *(f"{n} {good}" for n, good in named if n)])


def rewards(tile: Tile) -> str:
    """All but its VP."""
    kept = tile.contract.label.partition(" + ")[2]
    return " + ".join(filter(None, (kept, tile.other_reward)))


def contract(dealt: Contract) -> str:
    """Enough to find a dealt contract among the real tiles."""
    if dealt.tile is None:
        return dealt.label
    tile = TILES[dealt.tile]
    return f"{dealt.vp} VP + {rewards(tile)}, for {cost(tile)}"


def tiles(laid: Iterable[tuple[str, str]]) -> str:
    return "; ".join(f"{place}, {tile}" for place, tile in laid)


def objectives(cards: Iterable[Objective]) -> str:
    return listed(f"{card.title} ({card.vp} VP)" for card in cards)


def layout_lines(laid: Layout) -> list[str]:
    return [
        f"Outpost tiles: {tiles(laid.outposts)}.",
        f"Town tiles: {tiles(laid.towns)}.",
        f"Your objectives: {objectives(laid.objectives)}.",
        f"Your starting contract: {contract(laid.player_contract)}.",
        f"The automa's: {contract(laid.automa_contract)}.",
    ]


def _setup_or_scoring(move: moves.Move) -> str:
    match move:
        case moves.SetLevel(level):
            return f"You chose level {level}"
        case moves.NameObjectives(cards):
            return f"Your objectives: {listed(map(title_of, cards))}"
        case moves.SetAside(cards):
            return f"Set aside for the automa: {listed(map(title_of, cards))}"
        case moves.ConfirmPosts(posts):
            return f"Your posts: {listed(posts) or 'none'}"
        case moves.CountUp(vp, coins, contracts, goods):
            counts = map(counted, (coins, goods, contracts), ("coin", "good", "contract"))
            return f"You counted {vp} VP, {listed(counts)}"
        case moves.CountCamels(camels):
            return f"You have {counted(camels, 'camel')}"
    return _DONE[type(move)]


def report(move: moves.Move) -> str:
    """The player's move, in the past tense."""
    match move:
        case moves.LiftPost(place):
            return f"You took your post back from {place}, to place it elsewhere"
        case moves.OtherWith(event):
            return f"{report(moves.SIDE_EVENTS[event])} and took an action"
        case moves.Khan(die):
            return f"You placed a {die or 'die'} at the Khan"
        case moves.Travel(posts):
            return "You travelled" + (f", with a post in {listed(posts)}" if posts else ", no post")
        case moves.TakeContracts(count):
            return f"You took {counted(count, 'contract')}"
        case moves.TakeSlots(slots):
            return f"You took from the offer's slot {listed(map(str, slots))}"
        case moves.BonusPost(place):
            return f"You placed a post in {place} by a bonus step"
        case moves.EnterOffer(contracts):
            return f"The offer is {listed(contract_coded(code, TILES).label for code in contracts)}"
        case moves.NameOutpost(tile):
            return f"Outpost tile: {TILE_ANSWERS[tile][0].lower()}{TILE_ANSWERS[tile][1:]}"
        case moves.NameTown(town):
            return f"That town tile is in {town}"
        case moves.NameContract(str(code)):
            return f"Its top contract: {contract_coded(code, TILES).label}"
    return _setup_or_scoring(move)
