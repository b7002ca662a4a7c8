"""A game as a line or two in a list."""

from bot import catalogue
from bot.client import Interaction
from bot.store.matches import Match
from bot.store.standing import of_match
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


async def standing(interaction: Interaction, match: Match) -> str:
    """Whom it waits for, and since when."""
    bot, user_id = interaction.client, interaction.user.id
    moved = f"Last move {stamp(match.moved_at)}"
    if user_id in match.awaited:
        return f"▶️ **Your turn** · {moved}"
    if match.awaited:
        settings = (await bot.db.read(of_match, match.id)).settings
        away = {p: each.away_until or 0 for p, each in settings.items()}
        names = (
            escape(match.name_of(p))
            + f" (away until {stamp(away.get(p, 0), 'f')})" * (away.get(p, 0) > bot.now())
            for p in match.awaited
        )
        return f"Waiting for {listed(names)} · {moved}"
    return f"Paused · {moved}" if match.paused else moved
