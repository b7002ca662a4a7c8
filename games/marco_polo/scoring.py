"""Final scoring, itemised for both sides."""

from collections.abc import Iterator, Sequence

from games.core.errors import require, require_range
from games.core.score import ScoreLine, ScoreSheet, SideScore
from games.marco_polo import moves, objectives
from games.marco_polo.board import BEIJING
from games.marco_polo.characters import RUBRUK, RUBRUK_POSTS, RUBRUK_VP
from games.marco_polo.events import MarcoPoloTable
from games.marco_polo.objectives import Objective
from games.marco_polo.player import MAX_COMPLETED, place_posts
from games.marco_polo.questions import AskScore
from games.marco_polo.state import Count, Public, Side, State

MOST_CONTRACTS_VP = 7
MAX_COUNT = 999


def report(table: MarcoPoloTable, move: moves.Scoring) -> None:
    """Take a part of the player's side. A later report replaces an earlier one."""
    if isinstance(move, moves.NameObjectives | moves.SetAside):
        require(not table.state.layout, "In this game the bot dealt the objectives.")
    match move:
        case moves.NameObjectives(cards):
            table.set(player_objectives=objectives.named(cards, 2))
        case moves.SetAside(cards):
            table.set(set_aside=objectives.named(cards, 4))
        case moves.ConfirmPosts(posts):
            table.set(player_posts=())
            place_posts(table, posts)
        case moves.CountUp(vp, coins, contracts, goods):
            for what, value in (("Your VP", vp), ("Coins", coins), ("Goods", goods)):
                require_range(what, value, 0, MAX_COUNT)
            require_range("Completed contracts", contracts, 0, MAX_COMPLETED)
            table.set(count=Count(vp, coins, goods), player_completed=contracts)
        case moves.CountCamels(camels):
            require_range("Camels", camels, 0, MAX_COUNT)
            table.set(camels=camels)
    for card in table.state.set_aside:
        require(card not in table.state.player_objectives, f"You can't both hold {card.title}.")


def _objective_lines(pair: Sequence[Objective], posts: Sequence[str]) -> Iterator[ScoreLine]:
    cards = (f"{card.title} {'met' if card.met_by(posts) else 'missed'}" for card in pair)
    yield ScoreLine("Objectives", sum(c.vp for c in pair if c.met_by(posts)), ", ".join(cards))
    reached = objectives.places_reached(pair, posts)
    yield ScoreLine("Objective places", objectives.PLACES_BONUS[reached], f"posts in {reached}")


def _beijing_line(state: Public, side: Side) -> ScoreLine:
    vp = state.beijing_vp(side)
    order = "first post" if state.first_in_beijing == side else "second post"
    return ScoreLine("Beijing", vp, order if vp else "no post")


def earned_lines(state: Public) -> Iterator[ScoreLine]:
    """Where the automa's VP so far came from."""
    yield ScoreLine("Contracts", state.contract_vp, f"{len(state.completed)} completed")
    yield ScoreLine("Compensation", state.compensation_vp)
    yield ScoreLine("Town tiles", state.town_vp, ", ".join(state.paying_towns))
    yield ScoreLine("8th and 9th post", state.post_vp, f"{len(state.posts)} placed")
    if state.corrected_vp:
        yield ScoreLine("Your corrections", state.corrected_vp)
    yield _beijing_line(state, "automa")


def _player_lines(state: State, count: Count) -> Iterator[ScoreLine]:
    posts, mine, its = state.player_posts, state.player_completed, len(state.completed)
    yield ScoreLine("Score track", count.vp)
    yield ScoreLine("Coins", count.coins // 10, f"{count.coins}, 1 VP per 10")
    if BEIJING in posts:
        yield ScoreLine("Goods", count.goods // 2, f"{count.goods}, 1 VP per 2")
    if state.options.character == RUBRUK:
        vp = RUBRUK_VP * (len(posts) >= RUBRUK_POSTS)
        yield ScoreLine("Rubruk's posts", vp, f"{len(posts)} of {RUBRUK_POSTS}")
    yield _beijing_line(state, "player")
    yield from _objective_lines(state.player_objectives, posts)
    yield ScoreLine("Most contracts", MOST_CONTRACTS_VP * (mine >= its), f"{mine} against {its}")


def automa_objectives(state: State) -> tuple[Objective, ...]:
    """Its four cards, which are secret until the game is scored."""
    return state.set_aside or objectives.draw_for_automa(state.seed, state.player_objectives)


def _automa_lines(state: State) -> Iterator[ScoreLine]:
    mine, its = state.player_completed, len(state.completed)
    pair = objectives.best_pair(automa_objectives(state), state.posts)
    yield from earned_lines(state)
    yield from _objective_lines(pair, state.posts)
    yield ScoreLine("Most contracts", MOST_CONTRACTS_VP * (its > mine), f"{its} against {mine}")


def totals(state: State) -> tuple[int, int] | None:
    """The player's and the automa's, once the player has named and counted their side."""
    if state.count is None or not state.player_objectives:
        return None
    mine = sum(line.points or 0 for line in _player_lines(state, state.count))
    return mine, sum(line.points or 0 for line in _automa_lines(state))


def question(state: State) -> AskScore | None:
    """What final scoring still lacks."""
    both = totals(state)
    if both is None:
        return AskScore("count" if state.player_objectives else "objectives")
    return AskScore("camels", both[0]) if both[0] == both[1] and state.camels is None else None


def sheet(state: State) -> ScoreSheet | None:
    """The final score, with the player's side first. None until nothing is lacking."""
    if state.count is None or (both := totals(state)) is None or question(state):
        return None
    mine, its = both
    won = mine > its or (mine == its and bool(state.camels))
    if won:
        title = f"You win, {mine} to {its}" + (", on camels" if mine == its else "")
    else:
        title = f"The automa wins, {its} to {mine}" if its > mine else f"A draw at {mine}"
    player = SideScore("You", tuple(_player_lines(state, state.count)), won)
    automa = SideScore("The automa", tuple(_automa_lines(state)), its > mine)
    cards = ", ".join(f"{card.title} {card.vp}" for card in automa_objectives(state))
    note = f"Its objectives were {cards}. The best pair scores."
    return ScoreSheet(title, (player, automa), (note,))
