"""Keeping a player's own side with a game, for when the table has been cleared."""

import discord

from bot import photos
from bot.client import Interaction
from bot.store import notes
from bot.uploads import read_uploads
from cogs.core import flow, live, match_screens
from cogs.core.notes import note_blocks
from cogs.core.routes import Cog, route
from rendering.core.screen import Screen


async def keep(
    interaction: Interaction, game: int | None, text: str, photo: discord.Attachment | None
) -> None:
    """Add a note, if anything was given, and show the caller's notes."""
    bot, user_id = interaction.client, interaction.user.id
    async with flow.current(interaction, match_id=game) as referee:
        match = referee.match
    picture = await read_uploads(user_id, [photo], photos.read_table) if photo else None
    if text.strip() or picture:
        await bot.db.write(notes.add, match.id, user_id, bot.now(), text.strip(), picture)
    blocks = await note_blocks(interaction, match)
    saved = "Saved, for you alone. **Show the table** brings it back." * bool(text or picture)
    await live.show_panel(interaction, match, match_screens.headed(match, Screen(blocks), saved))


class Notes(Cog):
    @route("remove-note")
    async def remove(self, interaction: Interaction, payload: str) -> None:
        match_id, note_id = map(int, payload.split(":"))
        await self.bot.db.write(notes.remove, note_id, interaction.user.id)
        await keep(interaction, match_id, "", None)
