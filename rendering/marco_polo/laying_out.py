"""Steps for laying the table out: before round 1, or again in the middle of a game."""

from collections.abc import Iterable, Iterator

from games.marco_polo.board import BEIJING, BIG_CITIES, is_oasis, spoken
from games.marco_polo.characters import KUBILAI
from games.marco_polo.contracts import Contract
from games.marco_polo.pack import POSTS
from games.marco_polo.state import ROUNDS, Layout
from games.marco_polo.turn import LESS_LUCK_VP
from games.marco_polo.typed import TILE_ANSWERS
from games.marco_polo.view import View
from rendering.core.words import capital, counted, escape, listed, numbered, small
from rendering.marco_polo import levels, terms
from rendering.marco_polo.narration import offer_lines

_NEUTRAL = "neutral dice showing 1 on the Khan's first two spaces and on “take 5 coins”"


def _city_cards(laid: Layout) -> str:
    cards = "".join(f"\n   - {city}: {card}" for city, card in laid.city_cards)
    return (
        f"City cards (reported, not checked against a box):{cards}" if cards else "Add city cards."
    )


def _faces(heading: str, contracts: Iterable[Contract | None]) -> str:
    """Contracts that the bot dealt, in enough detail to find them in the box."""
    faces = (f"• {terms.contract(each)}" for each in contracts if each and each.tile is not None)
    lines = small("\n".join(faces))
    return lines and f"{heading}\n{lines}"


def _route(view: View) -> str:
    """With the small print on the game's options."""
    options, fixed = view.options, LESS_LUCK_VP.get(view.options.compensation)
    stops = ", ".join("oasis" if is_oasis(space) else space for space in view.route.path)
    notes = [
        f"Compensation: {options.compensation}" + (f", always {fixed} VP." if fixed else "."),
        f"Action cards: {escape(view.pack_name)}"
        + (", our own design and not the variant's." if view.house_cards else "."),
        *([f"Designed by {escape(view.credit)}."] if view.credit else []),
        "The bot keeps its cards, objectives and score.",
        *(["The outpost tiles' faces are reported, not checked against a box."] * options.dealt),
    ]
    details = small(f"{stops}.\n{' '.join(notes)}")
    house = " (a house route)" if view.route.house else ""
    return f"**Its route: {escape(view.route.name)}**{house}\n{details}"


def _character(view: View) -> str:
    character = view.options.character
    pieces = "your pieces, 2 camels and 8 coins (our ruling: you are second)"
    if character is None:
        return f"Take a character, {pieces}. Name it with **My character…**"
    beijing = " Put your figure in Beijing, and a post on its 10." if character == KUBILAI else ""
    return f"You play **{character}**. Take {pieces}.{beijing}"


def _setup_steps(view: View) -> Iterator[str]:
    yield f"Set the table for two: **3 black dice** in the supply, and {_NEUTRAL}."
    yield _character(view)
    yield (
        f"Give the automa **{view.options.colour}**: {view.level.dice} dice, {POSTS} posts, its "
        "figure in Venice and its score figure on 0. It has no board, character, coins, goods or "
        "camels."
    )
    if view.layout:
        yield from terms.layout_lines(view.layout)
        yield _city_cards(view.layout)
        yield (
            "Lay out the first of the five offers, and set the special pile aside. The bot keeps "
            "that pile's order, and names each later offer when its round begins."
        )
    else:
        yield from _own_deal(view)
    yield (
        "In play, **report side events first** (a black die, a completed contract, a bonus post): "
        "a main action ends your turn."
    )


def _own_deal(view: View) -> Iterator[str]:
    shuffled = view.options.shuffled_towns
    towns = "Shuffle the town tiles" if shuffled else "Lay the town tiles as usual"
    yield f"{towns}, and put a random outpost tile in each big city."
    yield (
        "Lay out the city cards. Make five offers of 6 contracts, one for each round, and a "
        "special pile of 8. Lay out the first offer."
    )
    its = next((f": **{terms.contract(each)}**" for each in view.pile[:1] if each), "")
    yield f"Begin its pile with a starting contract{its}. Then deal yourself one, and 2 objectives."
    yield (
        "If you like, set 4 more objectives aside for it, face down. If you don't, the bot draws "
        "its four at the end."
    )


def _contract_lists(view: View) -> Iterator[str]:
    if view.known_offer:
        which = "first offer" if view.phase == "setup" else "offer"
        yield f"**The {which}**, from the left:\n{offer_lines(view.offer)}"
    yield _faces("**The special pile**, in no order:", view.special_contracts)


def checklist(view: View) -> str:
    """How to set up a new game."""
    steps = f"## Set up the table\n{numbered(_setup_steps(view))}"
    return "\n\n".join(filter(None, (steps, *_contract_lists(view), _route(view))))


def _board(view: View) -> Iterator[str]:
    visited = view.posts + view.player_posts + view.lifted_posts
    taken = [city for city in BIG_CITIES if city in visited]
    gone = f" None is left in {listed(taken, 'or')}." if taken else ""
    if view.layout:
        left = terms.tiles(each for each in view.layout.outposts if each[0] not in taken)
        yield f"Outpost tiles: {left or 'none'}.{gone}"
        yield f"Town tiles: {terms.tiles(view.layout.towns)}."
        yield _city_cards(view.layout)
        return
    told = ((c, TILE_ANSWERS[tile].lower()) for c, tile in view.outposts if c not in taken)
    known = terms.tiles(told)
    yield f"Put back your city cards and outpost tiles{f' ({known})' if known else ''}.{gone}"
    towns = ((view.vp_town, "3 VP"), (view.copy_town, "copy another town"))
    known = terms.tiles((town, tile) for town, tile in towns if town)
    how = "as you shuffled them" if view.options.shuffled_towns else "as usual"
    yield f"Lay the town tiles {how}{f' ({known})' if known else ''}."


def _posts(view: View) -> Iterator[str]:
    here = spoken(view.route.path[view.position])
    yield (
        f"Put the automa's **{view.options.colour}** figure at **{here}**, and its score figure "
        f"on **{view.vp}**. Its posts: **{listed(view.posts) or 'none'}**."
    )
    yield f"Your posts: **{listed(view.player_posts) or 'none'}**."
    if view.first_in_beijing:
        yield f"The 10 in {BEIJING} is {'yours' if view.first_in_beijing == 'player' else 'its'}."


def _dice(view: View) -> Iterator[str]:
    later = view.khan[2:]
    values = f", showing {listed(map(str, later))}" if all(later) else ""
    khan = f" The Khan has {counted(len(later), 'more die', 'more dice')}{values}." if later else ""
    yield f"Put {_NEUTRAL}.{khan}"
    blocked = [
        *map(terms.action_name, view.visited),
        *(f"{terms.action_name(space)} (with black dice)" for space in view.black_visits),
    ]
    yield (
        f"This round it has placed dice on: **{listed(blocked) or 'nothing'}**. It has "
        f"**{terms.dice(view.dice, view.black, view.options.colour)}** left, and the supply has "
        f"{terms.dice(0, view.black_supply, '')}."
    )


def _steps_again(view: View) -> Iterator[str]:
    yield from _board(view)
    yield from _posts(view)
    yield from _dice(view)
    names = ", ".join(each.label if each else "unknown" for each in view.pile)
    order = f", from the top: {names}" if any(view.pile) and not view.layout else ""
    yield (
        f"The offer holds **{counted(len(view.offer), 'contract')}**, the special pile "
        f"**{view.special_pile}**, and its pile **{len(view.pile)}**{order}. It has completed "
        f"{len(view.completed)}, and you {view.player_completed}."
    )
    if view.options.character:
        yield f"You play **{view.options.character}**."
    if view.player_objectives:
        yield f"Your objectives: {terms.objectives(view.player_objectives)}."
    if view.phase == "play":
        passed = "".join(f"{capital(terms.SIDES[side])} passed. " for side in view.passed)
        starter = f"As things stand, {terms.SIDES[view.starter]} will start the next round. "
        yield f"{passed}{starter * (view.round < ROUNDS)}The game's message says what to do now."


def again(view: View) -> Iterator[str]:
    """How to lay out a game that is under way, as it stands."""
    yield f"## The table in round {view.round} of {ROUNDS}\n{numbered(_steps_again(view))}"
    yield from _contract_lists(view)
    if view.layout:
        yield _faces("**Its pile**, from the top:", view.pile)
        yield _faces("**Yours**, completed or not, oldest first:", view.player_contracts)
    yield _route(view)
    if view.rules.has_levels:
        yield small(levels.rule(view))
