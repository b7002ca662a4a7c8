"""Everything that the bot tracks in a game."""

from collections.abc import Sequence
from typing import Annotated, Literal

from msgspec import Meta

from games.core.deck import Deck
from games.core.game import Tagged, Value
from games.marco_polo.board import BEIJING
from games.marco_polo.characters import Character, most_posts
from games.marco_polo.contracts import OFFER_SIZE, SPECIAL_PILE, Contract
from games.marco_polo.levels import LEVELS, PRINTED, Level, LevelNumber
from games.marco_polo.objectives import Objective
from games.marco_polo.pack import Pack, Route, posts_along
from games.marco_polo.questions import OutpostTile, Question

Side = Literal["automa", "player"]
Colour = Literal["blue", "red", "green", "yellow"]
Compensation = Literal["rolled", "easy", "normal", "hard"]
Space = Literal["camels", "pepper", "silk", "gold", "khan", "contracts", "travel"]
Phase = Literal["setup", "play", "scoring"]

ROUNDS = 5
DICE = 5
BLACK_DICE = 3
KHAN_SPACES = 4
NEUTRAL_KHAN = (1, 1)
UNTOLD_DIE = 0  # at the Khan, where no decision of the automa's depends on a value
BEIJING_VP = (10, 7)
POST_VP = {8: 5, 9: 10}
TOWN_VP = 3


class Rules(Value, frozen=True):
    """What differs between versions of the rules. The defaults are the latest."""

    copy_tile_pays: bool = True
    town_vp_follows_fixes: bool = True
    deals_board: bool = True  # a dealt table includes the character and the city cards
    has_levels: bool = True
    draws_starting_contract: bool = True  # the automa's, even if the player deals the rest
    skips_settled_questions: bool = True  # those with one possible answer


RULES = {1: Rules(False, False, False, False, False, False), 2: Rules()}


class Options(Value, frozen=True, kw_only=True):
    """Those with a description are the options of `/marcopolo start`."""

    level: Annotated[
        LevelNumber, Meta(description="1 is the gentlest. Default: 4, the variant as printed")
    ] = PRINTED
    character: Annotated[Character | None, Meta(description="The character that you play")] = None
    dealt: Annotated[
        bool, Meta(description="The bot deals the whole table too, and asks almost nothing")
    ] = False
    compensation: Annotated[
        Compensation, Meta(description="Rolled (the default), or less luck: always 1, 2 or 3 VP")
    ] = "rolled"
    colour: Annotated[Colour, Meta(description="The automa's colour. Default: blue")] = "blue"
    route: Annotated[str | None, Meta(description="The automa's route. Default: drawn")] = None
    shuffled_towns: Annotated[bool, Meta(description="You shuffled the town tiles")] = False
    forecast: bool = True
    in_challenge: bool = False  # the level and the table can't be changed


class Task(Tagged, frozen=True):
    """What is left of the automa's turn. A task that lacks a fact waits for the answer."""

    kind: Literal["step", "outpost", "town", "black-die", "complete-contract", "end"]
    place: str = ""


class Count(Value, frozen=True):
    """The player's side of the table when the game ends."""

    vp: int
    coins: int
    goods: int


class Taking(Value, frozen=True):
    """When the automa took a contract from an offer that the bot didn't know."""

    round: int
    among: int  # how many were on offer, with that one


class Layout(Value, frozen=True):
    """What the player lays out before round 1, in a dealt game."""

    outposts: tuple[tuple[str, str], ...]  # place, tile
    towns: tuple[tuple[str, str], ...]
    objectives: tuple[Objective, ...]
    player_contract: Contract
    automa_contract: Contract
    city_cards: tuple[tuple[str, str], ...] = ()  # city, card


class Public(Value, frozen=True, kw_only=True):
    """The part of the state that the player may see."""

    rules: Rules
    options: Options  # as they stand: the level, the deal and the character can change
    route: Route  # traced: every space by name, Venice first
    layout: Layout | None = None
    phase: Phase = "setup"
    round: int = 1
    starter: Side = "automa"  # of the next round, as things stand
    to_move: Side = "automa"
    passed: tuple[Side, ...] = ()
    agenda: tuple[Task, ...] = ()
    question: Question | None = None
    turns: int = 0  # the automa's, this round

    dice: int = DICE
    black: int = 0
    visited: tuple[Space, ...] = ()  # by its colour, this round
    black_visits: tuple[Space, ...] = ()  # with black dice alone
    position: int = 0  # steps along the route
    # A contract is None until the automa needs to know it.
    pile: tuple[Contract | None, ...] = (None,)
    completed: tuple[Contract | None, ...] = ()
    # By the order in which it gained them, so counting through `completed` and then `pile`.
    takings: dict[int, Taking] = {}  # noqa: RUF012 - msgspec copies it
    contract_vp: int = 0
    compensation_vp: int = 0
    town_vp: int = 0
    post_rounds: dict[str, int] = {}  # noqa: RUF012 - when each post was placed
    corrected_vp: int = 0

    black_supply: int = BLACK_DICE
    khan: tuple[int, ...] = NEUTRAL_KHAN
    offer: tuple[Contract | None, ...] = (None,) * OFFER_SIZE
    entered: dict[int, tuple[Contract, ...]] = {}  # noqa: RUF012 - offers as typed, by round
    outposts: tuple[tuple[str, OutpostTile], ...] = ()  # the tiles that the bot has been told
    vp_town: str | None  # None until a shuffled 3 VP tile matters
    copy_town: str | None
    first_in_beijing: Side | None = None

    player_posts: tuple[str, ...] = ()
    lifted_posts: tuple[str, ...] = ()  # where the player had a post, and moved it away
    player_travelled: bool = False  # this round
    player_contracts: tuple[Contract, ...] = ()  # those that the bot saw them take
    player_completed: int = 0
    player_objectives: tuple[Objective, ...] = ()
    set_aside: tuple[Objective, ...] = ()  # the automa's objectives, if they were real cards
    count: Count | None = None
    camels: int | None = None

    @property
    def level(self) -> Level:
        return LEVELS[self.options.level]

    @property
    def paying_towns(self) -> tuple[str, ...]:
        """The known towns whose tile gives the automa VP, where it has a post."""
        towns = (self.vp_town, self.copy_town if self.rules.copy_tile_pays else None)
        return tuple(town for town in self.posts if town in towns)

    @property
    def posts(self) -> tuple[str, ...]:
        return posts_along(self.route.path[: self.position + 1])

    @property
    def all_posts_out(self) -> bool:
        return len(self.player_posts) >= most_posts(self.options.character)

    @property
    def known_offer(self) -> tuple[Contract, ...]:
        return tuple(contract for contract in self.offer if contract)

    def offer_without(self, slots: Sequence[int]) -> tuple[Contract | None, ...]:
        return tuple(each for slot, each in enumerate(self.offer, 1) if slot not in slots)

    @property
    def steps_left(self) -> int:
        return len(self.route.path) - 1 - self.position

    def beijing_vp(self, side: Side) -> int:
        if BEIJING not in (self.posts if side == "automa" else self.player_posts):
            return 0
        return BEIJING_VP[self.first_in_beijing != side]

    @property
    def post_vp(self) -> int:
        return sum(vp for number, vp in POST_VP.items() if len(self.posts) >= number)

    @property
    def vp(self) -> int:
        earned = self.contract_vp + self.compensation_vp + self.town_vp + self.post_vp
        return earned + self.beijing_vp("automa") + self.corrected_vp


class State(Public, frozen=True, kw_only=True):
    """With the secrets."""

    pack: Pack
    seed: int
    deck: Deck
    refills: int = 0  # times that the deck has run out since it was last shuffled whole
    special: tuple[Contract | None, ...] = (None,) * SPECIAL_PILE
