"""The reports and answers that a view allows, the likeliest first."""

from itertools import combinations

from games.marco_polo import moves
from games.marco_polo.board import PLACES, VENICE, steps_from
from games.marco_polo.state import KHAN_SPACES
from games.marco_polo.view import AskContract, AskOutpost, AskTown, View


def free_places(view: View) -> list[str]:
    """Where the player has no post, nearest first. Their figure is likely at their last post."""
    steps = steps_from(view.player_posts[-1:] or (VENICE,))
    free = () if view.all_posts_out else (p for p in PLACES if p not in view.player_posts)
    return sorted(free, key=steps.__getitem__)


def khan_dice(view: View) -> range:
    return range(view.khan[-1], 7) if len(view.khan) < KHAN_SPACES else range(0)


def offer_known(view: View) -> bool:
    return any(view.offer)


def answers(view: View) -> list[moves.Move]:
    match view.question:
        case AskOutpost(tiles=tiles):
            gone = [] if view.all_posts_out else [moves.NameOutpost("gone")]
            return [*map(moves.NameOutpost, tiles), *gone]
        case AskTown(towns):
            return list(map(moves.NameTown, towns))
        case AskContract(contracts=contracts):
            return [
                *(moves.NameContract(each.code) for each in contracts),
                moves.NameContract(None),
            ]
    return []


def takings(view: View) -> list[moves.Move]:
    sizes, slots = (1, 2)[: len(view.offer)], range(1, len(view.offer) + 1)
    if offer_known(view):
        return [moves.TakeSlots(some) for size in sizes for some in combinations(slots, size)]
    return list(map(moves.TakeContracts, sizes))


def everything(view: View) -> list[moves.Move]:
    places = free_places(view)
    side: list[moves.Move] = [moves.CompleteContract()]
    if view.black_supply and view.phase != "scoring":
        side.append(moves.GainBlackDie())
    if view.special_pile and view.phase != "scoring":
        side.append(moves.DrawContract())
    posts = list(map(moves.BonusPost, places))
    if view.phase != "play" or view.question:
        return [*([moves.Begin()] if view.phase == "setup" else answers(view)), *side, *posts]
    return [
        moves.Other(),
        moves.Pass(),
        *side,
        *map(moves.Khan, khan_dice(view)),
        moves.Travel(),
        *(moves.Travel((place,)) for place in places),
        *takings(view),
        *posts,
    ]
