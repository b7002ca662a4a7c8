"""A game as a file, out and in."""

import discord

from bot.client import Interaction
from bot.matches import bundle
from bot.store import packs
from bot.uploads import read_uploads
from cogs.core import announcing, flow, match_screens
from cogs.core.reply import reply_to
from cogs.core.routes import Cog, route
from games.core import record
from rendering.core.screen import Button, Call, File, Row, Screen


async def export(
    interaction: Interaction, game: int | None, *, with_pictures: bool = False
) -> None:
    """Send the caller one of their games."""
    bot = interaction.client
    async with flow.current(interaction, match_id=game) as referee:
        match, exported = referee.match, await bot.matches.export(referee)
    name, named = f"{match.game}-{match.id}", packs.named_faces(exported)
    file, buttons = File(f"{name}.json", exported), []
    if with_pictures:
        file = File(f"{name}.zip", bundle.write(exported, await bot.db.read(packs.faces, named)))
    elif named:
        buttons = [
            Button("With its pictures, for another bot", Call("export-pictures", str(match.id)))
        ]
    text = f"**{match_screens.title(match)}**. /game import opens this file as a new game."
    await reply_to(interaction).send_private(Screen([text, file, Row(buttons)]))


async def import_(interaction: Interaction, file: discord.Attachment) -> None:
    """Open an export, with or without its pictures, as a new game of the caller's."""
    if file.filename.lower().endswith(".zip"):
        exported, faces = await read_uploads(interaction.user.id, [file], bundle.read)
    else:
        record.require_size(file.size)
        exported, faces = await file.read(), []
    place, person = announcing.place_of(interaction), flow.seat_for(interaction.user)
    await flow.begin(
        interaction, await interaction.client.matches.import_(exported, place, person, faces)
    )


class Files(Cog):
    @route("export-pictures")
    async def export_with_pictures(self, interaction: Interaction, payload: str) -> None:
        await export(interaction, int(payload), with_pictures=True)
