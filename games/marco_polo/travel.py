"""The automa's journey: steps, trading posts and their bonuses."""

from msgspec.structs import replace

from games.marco_polo.board import BEIJING, BIG_CITIES, TOWNS
from games.marco_polo.dice import gain_black_die
from games.marco_polo.events import Event, OutpostTaken, PostPlaced, Scored, Stepped
from games.marco_polo.pile import win_contract
from games.marco_polo.state import POST_VP, TOWN_VP, OutpostTile, State, Task, TownTile

USEFUL_TILES: tuple[OutpostTile, ...] = ("black-die", "contract", "step")


def _next_up(state: State, task: Task) -> State:
    return replace(state, agenda=(task, *state.agenda))


def settle_beijing(state: State) -> State:
    """Keep the 10 VP with whoever came first, for as long as they have a post there."""
    there = [side for side in ("player", "automa") if state.beijing_vp(side)]
    if state.first_in_beijing in there:
        return state
    return replace(state, first_in_beijing=there[0] if there else None)


def step(state: State, events: list[Event]) -> State:
    if not state.steps_left:
        return state
    placed = len(state.posts)
    state = replace(state, position=state.position + 1)
    place = state.route.path[state.position]
    events.append(Stepped(place))
    if len(state.posts) == placed:
        return state
    state = replace(state, post_rounds=state.post_rounds | {place: state.round})
    events.append(PostPlaced(place, placed + 1))
    if placed + 1 in POST_VP:
        events.append(Scored("post", POST_VP[placed + 1], place))
    if place == BEIJING:
        state = settle_beijing(state)
        events.append(Scored("beijing", state.beijing_vp("automa"), place))
    elif place in BIG_CITIES:
        state = _next_up(state, Task("outpost", place))
    elif place in TOWNS:
        state = _next_up(state, Task("town", place))
    return state


def possible_tiles(state: State, city: str) -> tuple[OutpostTile, ...]:
    """What may lie in a city: nothing if the player took it, and each useful tile exists once."""
    if city in state.player_posts + state.lifted_posts:
        return ()
    known = dict(state.outposts)
    if city in known:
        return (known[city],)
    return ("other", *(tile for tile in USEFUL_TILES if tile not in known.values()))


def take_outpost(state: State, city: str, events: list[Event]) -> State:
    tiles = possible_tiles(state, city)
    if not tiles:
        return state
    (tile,) = tiles
    events.append(OutpostTaken(city, tile))
    if tile == "black-die":
        return gain_black_die(state, "outpost", events)
    if tile == "contract":
        return win_contract(state, "outpost", events)
    return _next_up(state, Task("step")) if tile == "step" else state


def unknown_tile(state: State, town: str) -> TownTile | None:
    """A shuffled tile that pays the automa, and may lie in the town."""
    if state.vp_town is None:
        return "3 VP"
    matters = state.rules.copy_tile_pays and town != state.vp_town
    return "copy" if matters and state.copy_town is None else None


def settle_towns(state: State) -> State:
    """Count the towns' VP afresh, after the figure, the round or a tile was corrected."""
    if not state.rules.town_vp_follows_fixes:
        return state
    since = dict.fromkeys(state.posts, state.round) | state.post_rounds
    paid = (town for town in state.paying_towns if Task("town", town) not in state.agenda)
    payments = sum(max(1, 1 + state.round - since[town]) for town in paid)
    return replace(state, post_rounds=since, town_vp=TOWN_VP * payments)


def town_bonus(state: State, town: str, events: list[Event]) -> State:
    if town not in state.paying_towns:
        return state
    events.append(Scored("town", TOWN_VP, town))
    return replace(state, town_vp=state.town_vp + TOWN_VP)
