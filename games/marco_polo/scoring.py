"""Final scoring, itemised for both sides."""

from typing import Literal

from msgspec.structs import replace

from games.core.errors import require, require_range
from games.core.game import Value
from games.marco_polo import moves
from games.marco_polo.board import BEIJING
from games.marco_polo.characters import RUBRUK, RUBRUK_POSTS, RUBRUK_VP
from games.marco_polo.objectives import (
    PLACES_BONUS,
    Objective,
    best_pair,
    draw_for_automa,
    objectives_named,
    places_reached,
)
from games.marco_polo.player import MAX_COMPLETED, place_posts
from games.marco_polo.state import Count, Side, State

MOST_CONTRACTS_VP = 7
MAX_COUNT = 999


class Line(Value, frozen=True):
    label: str
    vp: int
    detail: str = ""


class Column(Value, frozen=True):
    lines: tuple[Line, ...]
    objectives: tuple[Objective, ...]
    pair: tuple[Objective, ...]  # the two that score
    posts: tuple[str, ...]

    @property
    def total(self) -> int:
        return sum(line.vp for line in self.lines)


class Sheet(Value, frozen=True):
    player: Column
    automa: Column
    winner: Side | Literal["draw"]


def report(state: State, move: moves.Scoring) -> State:
    if isinstance(move, moves.NameObjectives | moves.SetAside):
        require(not state.layout, "In this game the bot dealt the objectives.")
    match move:
        case moves.NameObjectives(cards):
            state = replace(state, player_objectives=objectives_named(cards, 2))
        case moves.SetAside(cards):
            state = replace(state, set_aside=objectives_named(cards, 4))
        case moves.ConfirmPosts(posts):
            state = place_posts(replace(state, player_posts=()), posts)
        case moves.CountUp(vp, coins, contracts, goods):
            for what, value in (("Your VP", vp), ("Coins", coins), ("Goods", goods)):
                require_range(what, value, 0, MAX_COUNT)
            require_range("Completed contracts", contracts, 0, MAX_COMPLETED)
            state = replace(state, count=Count(vp, coins, goods), player_completed=contracts)
        case moves.CountCamels(camels):
            require_range("Camels", camels, 0, MAX_COUNT)
            state = replace(state, camels=camels)
    for card in state.set_aside:
        require(card not in state.player_objectives, f"You can't both hold {card.name}.")
    return state


def _objective_lines(pair: tuple[Objective, ...], posts: tuple[str, ...]) -> list[Line]:
    lines = [
        Line(card.title, card.vp, "objective met")
        if card.met_by(posts)
        else Line(card.title, 0, "objective missed")
        for card in pair
    ]
    reached = places_reached(pair, posts)
    return [*lines, Line("Objective places", PLACES_BONUS[reached], f"posts in {reached}")]


def _beijing_line(state: State, side: Side) -> Line:
    vp = state.beijing_vp(side)
    order = "first post" if state.first_in_beijing == side else "second post"
    return Line("Beijing", vp, order if vp else "no post")


def earned_lines(state: State) -> tuple[Line, ...]:
    """Where the automa's VP so far came from."""
    lines = (
        Line("Contracts", state.contract_vp, f"{len(state.completed)} completed"),
        Line("Compensation", state.compensation_vp),
        Line("Town tiles", state.town_vp, ", ".join(state.paying_towns)),
        Line("8th and 9th post", state.post_vp, f"{len(state.posts)} placed"),
        _beijing_line(state, "automa"),
    )
    return (*lines, Line("Your corrections", state.corrected_vp)) if state.corrected_vp else lines


def _most_contracts(own: int, other: int, wins: bool) -> Line:
    return Line("Most contracts", MOST_CONTRACTS_VP * wins, f"{own} against {other}")


def columns(state: State) -> tuple[Column, Column] | None:
    """The player's and the automa's, once the player has named and counted their side."""
    if state.count is None or not state.player_objectives:
        return None
    count, held, posts = state.count, state.player_objectives, state.player_posts
    mine, its = state.player_completed, len(state.completed)
    player = (
        Line("Score track", count.vp),
        Line("Coins", count.coins // 10, f"{count.coins}, 1 VP per 10"),
        _beijing_line(state, "player"),
        Line("Goods", count.goods // 2, f"{count.goods}, 1 VP per 2")
        if BEIJING in posts
        else Line("Goods", 0, "no post in Beijing"),
        *_objective_lines(held, posts),
        _most_contracts(mine, its, mine >= its),
    )
    if state.options.character == RUBRUK:
        all_out = len(posts) >= RUBRUK_POSTS
        player += (Line("Rubruk's posts", RUBRUK_VP * all_out, f"{len(posts)} of {RUBRUK_POSTS}"),)
    cards = state.set_aside or draw_for_automa(state.seed, held)
    pair = best_pair(cards, state.posts)
    automa = (
        *earned_lines(state),
        *_objective_lines(pair, state.posts),
        _most_contracts(its, mine, its > mine),
    )
    return Column(player, held, held, posts), Column(automa, cards, pair, state.posts)


def sheet(state: State) -> Sheet | None:
    both = columns(state)
    if both is None:
        return None
    player, automa = both
    if player.total != automa.total:
        return Sheet(player, automa, "player" if player.total > automa.total else "automa")
    if state.camels is None:
        return None
    return Sheet(player, automa, "player" if state.camels else "draw")
