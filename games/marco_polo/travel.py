"""The automa's journey: steps, trading posts and their bonuses."""

from games.core.table import Ask
from games.marco_polo import events as ev
from games.marco_polo.board import BEIJING, BIG_CITIES, TOWNS
from games.marco_polo.dice import gain_black_die
from games.marco_polo.events import MarcoPoloTable
from games.marco_polo.pile import win_contract
from games.marco_polo.questions import AskOutpost, AskTown, OutpostTile
from games.marco_polo.state import POST_VP, TOWN_VP, Public, Task

USEFUL_TILES: tuple[OutpostTile, ...] = ("black-die", "contract", "step")


def settle_beijing(table: MarcoPoloTable) -> None:
    """Keep the 10 VP with whoever came first, for as long as they have a post there."""
    there = [side for side in ("player", "automa") if table.state.beijing_vp(side)]
    if table.state.first_in_beijing not in there:
        table.set(first_in_beijing=there[0] if there else None)


def settle_towns(table: MarcoPoloTable) -> None:
    """Count the towns' VP afresh, after the figure, the round or a tile was corrected."""
    state = table.state
    if state.rules.town_vp_follows_fixes:
        since = dict.fromkeys(state.posts, state.round) | state.post_rounds
        paid = (town for town in state.paying_towns if Task("town", town) not in state.agenda)
        payments = sum(max(1, 1 + state.round - since[town]) for town in paid)
        table.set(post_rounds=since, town_vp=TOWN_VP * payments)


def step(table: MarcoPoloTable) -> list[Task]:
    state = table.state
    if not state.steps_left:
        return []
    place, number = state.route.path[state.position + 1], len(state.posts) + 1
    table.set(position=state.position + 1)
    table.emit(ev.Stepped(place))
    if table.state.posts == state.posts:
        return []
    table.set(post_rounds=state.post_rounds | {place: state.round})
    table.emit(ev.PostPlaced(place, number))
    if number in POST_VP:
        table.emit(ev.Scored("post", POST_VP[number], place))
    if place != BEIJING:
        return [Task("outpost" if place in BIG_CITIES else "town", place)]
    settle_beijing(table)
    table.emit(ev.Scored("beijing", table.state.beijing_vp("automa"), place))
    return []


def possible_tiles(state: Public, city: str) -> tuple[OutpostTile, ...]:
    """What may lie in a city: nothing if the player took it, and each useful tile exists once."""
    if city in state.player_posts + state.lifted_posts:
        return ()
    known = dict(state.outposts)
    if city in known:
        return (known[city],)
    return ("other", *(tile for tile in USEFUL_TILES if tile not in known.values()))


def take_outpost(table: MarcoPoloTable, city: str) -> list[Task]:
    tiles = possible_tiles(table.state, city)
    if len(tiles) > 1:
        raise Ask(AskOutpost(city, tiles))
    if tiles:
        table.emit(ev.OutpostTaken(city, tiles[0]))
    if "black-die" in tiles:
        gain_black_die(table, "outpost")
    elif "contract" in tiles:
        win_contract(table, "outpost")
    return [Task("step")] if "step" in tiles else []


def pay_town(table: MarcoPoloTable, town: str, *, income: bool = False) -> None:
    table.emit(ev.Scored("income" if income else "town", TOWN_VP, town))
    table.set(town_vp=table.state.town_vp + TOWN_VP)


def town_bonus(table: MarcoPoloTable, town: str) -> None:
    state = table.state
    may_be_copy = state.rules.copy_tile_pays and state.copy_town is None and town != state.vp_town
    if state.vp_town is None or may_be_copy:
        towns = sorted({*TOWNS} - {state.vp_town}, key=lambda each: (each != town, each))
        raise Ask(AskTown(tuple(towns), "copy" if state.vp_town else "3 VP"))
    if town in state.paying_towns:
        pay_town(table, town)
