"""Which challenge a command means. A challenge belongs to its channel, and shows nowhere else."""

import discord
from discord.app_commands import Choice

from bot import catalogue
from bot.client import Interaction
from bot.store import challenges
from bot.store.challenges import Challenge
from cogs.core.suggestions import suggest
from games.core.errors import Refusal
from rendering.core.words import clipped


def _channels(interaction: Interaction) -> list[int]:
    here = interaction.channel
    parent = [here.parent_id] if isinstance(here, discord.Thread) else []
    return [interaction.channel_id or 0, *parent]


async def here(interaction: Interaction) -> list[Challenge]:
    """This channel's challenges or, from a thread with none of its own, its parent's."""
    for channel_id in _channels(interaction):
        if found := await interaction.client.db.read(challenges.in_channel, channel_id):
            return found
    return []


async def numbered(interaction: Interaction, payload: str) -> Challenge:
    """The one whose number begins a button's payload. The button may be in any channel."""
    return await interaction.client.db.read(challenges.existing, int(payload.partition(":")[0]))


async def meant(interaction: Interaction, number: int | None) -> Challenge:
    """The one named, or else the newest that is open, or else the newest."""
    if number is None:
        if latest := await here(interaction):
            return latest[0]
        raise Refusal("This channel has had no challenge yet. /challenge create starts one.")
    challenge = await interaction.client.db.read(challenges.load, number)
    if challenge is None or challenge.channel_id not in _channels(interaction):
        raise Refusal(f"This channel has no challenge {number}. /challenge list shows its own.")
    return challenge


def label(challenge: Challenge) -> str:
    """A challenge in a list."""
    state = "closed" if challenge.closed else "open"
    name = challenge.design.title or challenge.design.other_game
    name = clipped(name, 45) or catalogue.game(challenge.game).title
    return f"Challenge {challenge.id} · {name} · {state}"


async def suggestions(interaction: Interaction, typed: str) -> list[Choice[int]]:
    """Autocomplete for a challenge's number."""
    return suggest(((label(each), each.id) for each in await here(interaction)), typed)
