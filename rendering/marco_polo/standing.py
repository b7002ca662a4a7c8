"""The position in words: the setup checklist, the status and the final score."""

from collections.abc import Iterable

from games.marco_polo.board import is_oasis, spoken
from games.marco_polo.characters import KUBILAI
from games.marco_polo.pack import POSTS, posts_along
from games.marco_polo.scoring import Column, Sheet
from games.marco_polo.state import KHAN_SPACES, ROUNDS, Layout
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
        return f"Take a character, {pieces}. Name the character with /marcopolo fix."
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
    automa = view.automa
    dice = (
        "passed"
        if view.automa_passed
        else terms.dice(automa.dice, automa.black, view.options.colour)
    )
    contracts = f"contracts {automa.completed} to your {view.player_completed}"
    return small(f"Round {view.round} of {ROUNDS} · Automa: {automa.vp} VP, {dice}, {contracts}")


def full(view: View) -> str:
    """Every tracked value, to check the table against."""
    automa = view.automa
    ahead = [place for place in posts_along(view.route.path) if place not in view.posts]
    earned = ", ".join(f"{line.label} {line.vp}" for line in view.earned if line.vp)
    offer = ", ".join(each.code for each in view.offer if each) or counted(
        len(view.offer), "contract"
    )
    khan = [*map(str, view.khan), *["free"] * (KHAN_SPACES - len(view.khan))]
    used = listed(map(terms.action_name, view.visited)) or "no space yet"
    return "\n".join(
        (
            f"**The automa: {automa.vp} VP**" + (f" ({earned})" if earned else ""),
            f"- Holds {terms.dice(automa.dice, automa.black, view.options.colour)}; its colour has "
            f"used {used}",
            f"- Contracts: {len(automa.pile)} in its pile, {automa.completed} completed",
            f"- Figure: {spoken(view.route.path[view.position])}",
            f"- Posts: {listed(view.posts) or 'none'}",
            f"- Ahead: {', '.join(ahead) or 'nothing'}",
            f"**You:** {counted(view.player_completed, 'contract')} completed; posts: "
            f"{listed(view.player_posts) or 'none'}",
            f"**The table:** Khan {', '.join(khan)}; {terms.dice(0, view.black_supply, '')} in the "
            f"supply; on offer: {offer}; next round's starter so far: {terms.SIDES[view.starter]}",
        )
    )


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


def _column(name: str, column: Column) -> str:
    lines = (
        f"- {line.label}: **{line.vp}**" + (f" ({line.detail})" if line.detail else "")
        for line in column.lines
    )
    return "\n".join((f"**{name}: {column.total} VP**", *lines))


def verdict(sheet: Sheet) -> str:
    player, automa = sheet.player.total, sheet.automa.total
    if sheet.winner == "automa":
        return f"The automa wins, {automa} to {player}"
    if sheet.winner == "draw":
        return f"A draw at {player}"
    return f"You win, {player} to {automa}" + (", on camels" if player == automa else "")


def final(sheet: Sheet) -> str:
    cards = listed(f"{card.title} {card.vp}" for card in sheet.automa.objectives)
    return "\n".join(
        (
            f"## {verdict(sheet)}",
            _column("You", sheet.player),
            _column("The automa", sheet.automa),
            small(f"Its objectives were {cards}. The best pair scores."),
        )
    )
