"""The position in words: the status and the forecast."""

from collections.abc import Iterable

from games.marco_polo.pack import posts_along
from games.marco_polo.state import ROUNDS
from games.marco_polo.view import View
from rendering.core.words import counted, listed, small
from rendering.marco_polo import terms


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
