"""Asking every person in a game to agree."""

from bot.client import Interaction
from bot.matches.referee import Referee
from cogs.core import telling
from cogs.core.reply import reply_to
from rendering.core.screen import Button, Call, Row, Screen
from rendering.core.words import escape, listed, small


async def all_agree(interaction: Interaction, referee: Referee, agree: Call, wish: str) -> bool:
    """Count the caller in. Until everybody is, post or update the request, with its button."""
    missing = await referee.consent(interaction.user.id, f"{agree.route}:{agree.payload}")
    if not missing:
        return True
    text = f"{wish}\nStill to agree: {listed(map(escape, missing))}.\n"
    text += small("To refuse, play on: the next move ends this request.")
    request = telling.headed(
        referee.match, Screen([text, Row([Button("Agree", agree, "primary")])])
    )
    source, reply = interaction.message, reply_to(interaction)
    await (reply.replace if source and not source.flags.ephemeral else reply.say)(request)
    return False
