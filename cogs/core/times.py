"""People's own clocks: their time zones and their quiet hours."""

from contextlib import suppress

from discord.app_commands import Choice

from bot.client import Caravanserai, Interaction
from bot.store import preferences
from bot.when import dates, zones
from bot.when.quiet import is_quiet
from cogs.core.suggestions import suggest
from games.core.errors import Refusal


async def zone_of(interaction: Interaction) -> str:
    """The caller's time zone, or else the server's, or UTC."""
    db = interaction.client.db
    return await db.read(preferences.zone_for, interaction.user.id, interaction.guild_id)


async def zone_suggestions(interaction: Interaction, typed: str) -> list[Choice[str]]:
    """The zone that the text means, and those whose names hold it."""
    understood = []
    with suppress(Refusal):
        understood = [Choice(name=zones.spoken(zone := zones.read_zone(typed[:100])), value=zone)]
    named = suggest(((name.replace("_", " "), name) for name in zones.names()), typed)
    return [*understood, *(each for each in named if each not in understood)][:25]


def date_suggestions(interaction: Interaction, typed: str, zone: str) -> list[Choice[str]]:
    """The date that the text means or could mean, and some common ones."""
    return suggest(dates.suggestions(typed[:80], interaction.client.now(), zone))


async def mention_if_awake(bot: Caravanserai, user_id: int) -> int | None:
    """The `mention` for a screen that is posted at once: nobody, in the person's quiet hours."""
    person = await bot.db.read(preferences.of_person, user_id)
    return None if is_quiet(person, bot.now()) else user_id
