"""A photograph that a player sends with a move."""

from collections.abc import Sequence
from sqlite3 import Connection

import discord

from bot.client import Interaction
from bot.packs import files, saved
from bot.store import match_photos
from bot.uploads import read_uploads
from cogs.core.reply import reply_to
from cogs.pack.choosing import caller
from games.core.errors import Refusal

_WHOLE = files.Grid(1, 1, even=True)


async def read(
    interaction: Interaction, sent: Sequence[discord.Attachment], *, whole: bool
) -> bytes | None:
    """The picture, small and without its metadata. Unless `whole`, its one card is cut out.

    It takes seconds, so call it before the match is locked.
    """
    if not sent:
        return None
    if not (sent[0].content_type or "image/").startswith("image/"):
        raise Refusal("That file isn't a picture. Send a JPEG, a PNG or a WebP.")
    await reply_to(interaction).defer()
    grid = _WHOLE if whole else None
    found = await read_uploads(interaction.user.id, sent[:1], files.read, None, grid)
    if not isinstance(found, files.Photos) or len(found.photos) != 1:
        raise Refusal("Send one picture." if whole else "Send a picture of that card alone.")
    return found.photos[0].data


async def keep(interaction: Interaction, match_id: int, image: bytes | None) -> str | None:
    """Store it with the match, within its sender's storage, and return its hash."""

    def change(db: Connection, image: bytes) -> str:
        face = match_photos.add(db, match_id, interaction.user.id, image)
        saved.require_room(db, caller(interaction), [image])
        return face

    return await interaction.client.db.write(change, image) if image else None
