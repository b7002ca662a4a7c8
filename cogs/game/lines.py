"""A game as a line or two in a list."""

from collections.abc import Iterable

from bot import catalogue
from bot.client import Interaction
from bot.store import preferences
from bot.store.matches import Match
from cogs.core import match_screens
from games.core.errors import Refusal
from rendering.core.words import escape, listed, stamp


def linked(match: Match) -> str:
    """Its title, as a link to its latest message."""
    return f"[{match_screens.title(match)}]({match_screens.link(match)})"


async def summary(interaction: Interaction, match: Match) -> str:
    """A few plain words from its public view, not yet escaped."""
    if match.status == "abandoned":
        return "abandoned"
    if match.conceded is not None:
        return "conceded"
    try:
        state = await interaction.client.matches.read_only(match).state()
    except Refusal:
        return "can't be opened"
    return catalogue.presenter(match.game).summary(match_screens.bare_sight(match, state))


async def named(interaction: Interaction, match: Match, people: Iterable[int]) -> str:
    """Some of its players in a sentence, each with their return if they are away."""
    bot, names = interaction.client, []
    for person in people:
        until = (await bot.db.read(preferences.of_person, person)).away_until or 0
        away = f" (away until {stamp(until, 'f')})" * (until > bot.now())
        names.append(escape(match.name_of(person)) + away)
    return listed(names)


async def waiting_for(interaction: Interaction, match: Match) -> str:
    """Whom it waits for, and since when."""
    moved = f"Last move {stamp(match.moved_at)}"
    if interaction.user.id in match.awaited:
        return f"▶️ **Your turn** · {moved}"
    if match.awaited:
        return f"Waiting for {await named(interaction, match, match.awaited)} · {moved}"
    return f"Paused · {moved}" if match.paused else moved
