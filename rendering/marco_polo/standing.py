"""The position in words: the setup checklist, the status and the forecast."""

from collections.abc import Iterable

from games.marco_polo.board import is_oasis
from games.marco_polo.characters import KUBILAI
from games.marco_polo.pack import POSTS, posts_along
from games.marco_polo.state import ROUNDS, Layout
from games.marco_polo.turn import LESS_LUCK_VP
from games.marco_polo.view import View
from rendering.core.words import counted, escape, listed, small
from rendering.marco_polo import terms
from rendering.marco_polo.narration import offer_lines


def route(view: View) -> str:
    stops = " → ".join("oasis" if is_oasis(space) else space for space in view.route.path)
    house = " (a house route)" if view.route.house else ""
    return f"**Its route: {escape(view.route.name)}**{house}\n{stops}"


def _own_deal(view: View) -> list[str]:
    shuffle = view.options.shuffled_towns
    return [
        f"{'Shuffle the town tiles' if shuffle else 'Lay the town tiles as usual'}, and put a "
        "random outpost tile in each big city.",
        "Lay out the city cards. Make five offers of 6 contracts, one for each round, and a "
        "special pile of 8. Lay out the first offer.",
        "Deal yourself 2 objectives and a starting contract, and the automa one to begin its pile.",
        "If you like, set 4 more objectives aside for it, face down. If you don't, the bot draws "
        "its four at the end.",
    ]


def _dealt(laid: Layout) -> list[str]:
    cards = "".join(f"\n   - {city}: {card}" for city, card in laid.city_cards)
    return [
        *terms.layout_lines(laid),
        f"City cards (reported, not checked against a box):{cards}" if cards else "Add city cards.",
        "Lay out the first of the five offers, and set the special pile aside. The bot keeps that "
        "pile's order, and names each later offer when its round begins.",
    ]


def _contracts(laid: Layout, view: View) -> list[str]:
    special = small("\n".join(f"• {terms.contract(each)}" for each in laid.special))
    return [
        f"**The first offer**, from the left:\n{offer_lines(view.offer)}",
        f"**The special pile**, in no order:\n{special}",
    ]


def _character(view: View) -> str:
    character = view.options.character
    pieces = "your pieces, 2 camels and 8 coins (our ruling: you are second)"
    if character is None:
        return f"Take a character, {pieces}. Name it with **My character…**."
    beijing = " Put your figure in Beijing, and a post on its 10." if character == KUBILAI else ""
    return f"You play **{character}**. Take {pieces}.{beijing}"


def checklist(view: View) -> str:
    options = view.options
    steps = [
        "Set the table for two: **3 black dice** in the supply, and neutral dice showing 1 on the "
        "Khan's first two spaces and on “take 5 coins”.",
        _character(view),
        f"Give the automa **{options.colour}**: {view.level.dice} dice, {POSTS} posts, its figure "
        "in Venice and its score figure on 0. It has no board, character, coins, goods or camels.",
        *(_dealt(view.layout) if view.layout else _own_deal(view)),
        "In play, **report side events first** (a black die, a completed contract, a bonus post): "
        "a main action ends your turn.",
    ]
    fixed = LESS_LUCK_VP.get(options.compensation)
    notes = [
        f"Compensation: {options.compensation}" + (f", always {fixed} VP." if fixed else "."),
        f"Action cards: {escape(view.pack_name)}"
        + (", our own design and not the variant's." if view.house_cards else "."),
        *([f"Designed by {escape(view.credit)}."] if view.credit else []),
        "The bot keeps its cards, objectives and score.",
        *(["The outpost tiles' faces are reported, not checked against a box."] * options.dealt),
    ]
    numbered = "\n".join(f"{number}. {step}" for number, step in enumerate(steps, 1))
    return "\n\n".join(
        (
            f"## Set up the table\n{numbered}",
            *(_contracts(view.layout, view) if view.layout else ()),
            f"{route(view)}\n{small(' '.join(notes))}",
        )
    )


def brief(view: View) -> str:
    held = terms.dice(view.dice, view.black, view.options.colour)
    dice = "passed" if "automa" in view.passed else held
    contracts = f"contracts {len(view.completed)} to your {view.player_completed}"
    return small(f"Round {view.round} of {ROUNDS} · Automa: {view.vp} VP, {dice}, {contracts}")


def posts(view: View) -> str:
    ahead = [place for place in posts_along(view.route.path) if place not in view.posts]
    return f"**Its posts:** {listed(view.posts) or 'none'}\n**Ahead:** {listed(ahead) or 'nothing'}"


def outlook(view: View) -> str:
    ahead = view.forecast
    if ahead is None:
        return ""
    spaces = ((terms.action_name(space or "compensation"), n) for space, n in ahead.spaces)

    def chances(counts: Iterable[tuple[str, int]]) -> str:
        return ", ".join(f"{name} {count / ahead.cards:.0%}" for name, count in counts)

    return (
        f"**Its next card:** {chances(spaces)}\n"
        f"**New posts within its reach:** {chances(ahead.places) or 'none'}\n"
        + small(f"From the {counted(ahead.cards, 'card')} left, if your move blocks nothing.")
    )
