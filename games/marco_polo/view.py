"""What the player may see. The deck's order, the seed and unscored objectives stay behind."""

from collections import Counter

from games.core.game import Tagged, Value
from games.marco_polo import scoring
from games.marco_polo.board import TOWNS
from games.marco_polo.characters import most_posts
from games.marco_polo.contracts import REGULAR, STARTING, Contract, preference, stock
from games.marco_polo.events import Holdings, holdings
from games.marco_polo.forecast import Forecast, forecast
from games.marco_polo.levels import LEVELS, Level
from games.marco_polo.objectives import Objective
from games.marco_polo.pack import Route
from games.marco_polo.state import (
    Layout,
    Options,
    OutpostTile,
    Phase,
    Rules,
    Side,
    Space,
    State,
    TownTile,
)
from games.marco_polo.travel import possible_tiles, unknown_tile


class AskOutpost(Tagged, frozen=True):
    city: str
    tiles: tuple[OutpostTile, ...]


class AskTown(Tagged, frozen=True):
    towns: tuple[str, ...]  # the one that it has just reached, first
    tile: TownTile = "3 VP"


class AskContract(Tagged, frozen=True):
    starting: bool
    contracts: tuple[Contract, ...]


class AskObjectives(Tagged, frozen=True):
    pass


class AskCount(Tagged, frozen=True):
    pass


class AskCamels(Tagged, frozen=True):
    total: int


Question = AskOutpost | AskTown | AskContract | AskObjectives | AskCount | AskCamels


class View(Value, frozen=True, kw_only=True):
    rules: Rules
    options: Options
    pack_name: str
    credit: str
    house_cards: bool
    layout: Layout | None
    phase: Phase
    round: int
    starter: Side  # of the next round, as things stand
    automa_passed: bool
    question: Question | None

    automa: Holdings
    earned: tuple[scoring.Line, ...]
    visited: tuple[Space, ...]
    forecast: Forecast | None
    cards_left: int
    route: Route  # every space by name, Venice first
    position: int  # an index into the route's path
    posts: tuple[str, ...]

    black_supply: int
    khan: tuple[int, ...]
    offer: tuple[Contract | None, ...]
    special_pile: int
    vp_town: str | None
    first_in_beijing: Side | None

    player_posts: tuple[str, ...]
    player_completed: int
    player_objectives: tuple[Objective, ...]
    set_aside: tuple[Objective, ...]
    sheet: scoring.Sheet | None

    @property
    def level(self) -> Level:
        return LEVELS[self.options.level]

    @property
    def all_posts_out(self) -> bool:
        return len(self.player_posts) >= most_posts(self.options.character)


def _ask_contract(state: State) -> AskContract:
    if not state.completed:
        return AskContract(True, tuple(stock(STARTING)))
    placed = Counter((*state.completed[1:], *state.pile, *state.offer))
    unplaced = (each for each, count in stock(REGULAR).items() if count > placed[each])
    # It takes the best on offer, so the best are the likeliest.
    return AskContract(False, tuple(sorted(unplaced, key=preference)))


def question(state: State) -> Question | None:
    if state.phase == "scoring":
        if not state.player_objectives:
            return AskObjectives()
        both = scoring.columns(state)
        if both is None:
            return AskCount()
        return AskCamels(both[0].total) if scoring.sheet(state) is None else None
    if not state.agenda:
        return None
    task = state.agenda[0]
    if task.kind == "outpost":
        return AskOutpost(task.place, possible_tiles(state, task.place))
    if task.kind == "town":
        towns = sorted({*TOWNS} - {state.vp_town}, key=lambda town: (town != task.place, town))
        return AskTown(tuple(towns), unknown_tile(state, task.place) or "3 VP")
    return _ask_contract(state)


def view_of(state: State) -> View:
    return View(
        rules=state.rules,
        options=state.options,
        credit=state.pack.credit,
        pack_name=state.pack.name,
        house_cards=state.pack.house,
        layout=state.layout,
        phase=state.phase,
        round=state.round,
        starter=state.starter,
        automa_passed="automa" in state.passed,
        question=question(state),
        automa=holdings(state),
        earned=scoring.earned_lines(state),
        visited=state.visited,
        forecast=forecast(state) if state.options.forecast else None,
        cards_left=len(state.deck),
        route=state.route,
        position=state.position,
        posts=state.posts,
        black_supply=state.black_supply,
        khan=state.khan,
        offer=state.offer,
        special_pile=len(state.special),
        vp_town=state.vp_town,
        first_in_beijing=state.first_in_beijing,
        player_posts=state.player_posts,
        player_completed=state.player_completed,
        player_objectives=state.player_objectives,
        set_aside=state.set_aside,
        sheet=scoring.sheet(state),
    )
