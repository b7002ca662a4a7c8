"""Which actions the automa's dice allow, and which dice it uses."""

from typing import cast

from games.marco_polo.events import (
    BlackDieGained,
    DicePlaced,
    MarcoPoloTable,
    Obstacle,
    Skip,
    Source,
)
from games.marco_polo.pack import Action
from games.marco_polo.state import KHAN_SPACES, UNTOLD_DIE, Public, Space

DICE_NEEDED: dict[Space, int] = {
    "camels": 1,
    "pepper": 1,
    "silk": 2,
    "gold": 3,
    "khan": 1,
    "contracts": 1,
    "travel": 2,
}


def space_of(action: Action) -> Space:
    return cast(Space, action.partition("-")[0])


def skip_for(state: Public, action: Action) -> Skip | None:
    """Why the action is impossible, if it is."""
    space = space_of(action)
    needs, again = DICE_NEEDED[space], space in state.visited
    has = state.black if again else state.dice + state.black
    obstacle: Obstacle
    if space == "khan" and len(state.khan) >= KHAN_SPACES:
        obstacle = "khan-full"
    elif space == "contracts" and not state.offer:
        obstacle = "offer-empty"
    elif space == "travel" and not state.steps_left:
        obstacle = "route-ended"
    elif has < needs:
        obstacle = "second-visit" if again else "too-few-dice"
    else:
        return None
    return Skip(action, obstacle, needs, has)


def place_dice(table: MarcoPoloTable, space: Space) -> None:
    state = table.state
    own = 0 if space in state.visited else min(state.dice, DICE_NEEDED[space])
    black = DICE_NEEDED[space] - own
    shows = min(6, state.khan[-1] + 1) if space == "khan" and state.khan[-1] else None
    fills = space == "khan" and len(state.khan) + 1 == KHAN_SPACES
    table.emit(DicePlaced(space, own, black, shows, fills, "player" in state.passed))
    table.set(
        dice=state.dice - own,
        black=state.black - black,
        visited=(*state.visited, space) if own else state.visited,
        black_visits=state.black_visits if own else (*state.black_visits, space),
        khan=(*state.khan, shows or UNTOLD_DIE) if space == "khan" else state.khan,
    )


def gain_black_die(table: MarcoPoloTable, source: Source) -> None:
    # A turn places its dice before it gains anything, so the new die can't be used until the next.
    gained = table.state.black_supply > 0
    table.emit(BlackDieGained(source, gained))
    table.set(black=table.state.black + gained, black_supply=table.state.black_supply - gained)
