"""The `/pack` commands. Every answer is private."""

import asyncio
import re
from typing import Literal

import discord
from anyascii import anyascii
from discord import app_commands
from discord.app_commands import Choice, Range

from bot import catalogue
from bot.client import Interaction
from bot.packs import edits, house, shelf, writing
from bot.packs.drafts import Pending
from bot.packs.kinds import KINDS
from bot.packs.shelf import key_of
from bot.packs.writing import Format
from bot.store import packs, shelves
from cogs.core.reply import reply_to
from cogs.core.routes import Cog, route
from cogs.pack import importing, screens
from cogs.pack.choosing import PackName, asker, packs_for
from rendering.core.screen import Button, Call, File, Row, Screen
from rendering.core.words import escape, small

Side = Range[int, 1, 20]
_GAMES = [Choice(name=catalogue.game(game).title, value=game) for game in KINDS]
_FORMAT = "xlsx or csv for a spreadsheet, or toml for a text editor"
_ANY, _OWN = packs_for(), packs_for(own=True)


class PackCommands(Cog):
    group = app_commands.Group(name="pack", description="Play with your own cards, map or tiles")

    @group.command(description="Get a table to fill in with what is in your box")
    @app_commands.describe(game="The game that it is for", format=f"{_FORMAT}. Default: xlsx")
    @app_commands.choices(game=_GAMES)
    async def template(self, interaction: Interaction, game: str, format: Format = "xlsx") -> None:
        contents = house.template(game)
        data = await asyncio.to_thread(writing.as_file, contents, format, house.NOTICE)
        hints = [
            f"{part.title if part.single else column.key}: {column.hint}"
            for part in KINDS[game].parts
            for column in part.typed
            if column.hint
        ]
        text = (
            f"**A template for {catalogue.game(game).title}.** What it holds is ours, not the "
            "publisher's. Put yours in its place, delete the rows of any part that you don't "
            "want to replace, and send it with `/pack import`."
        )
        file, legend = File(f"{game}.{format}", data), small("\n".join(dict.fromkeys(hints)))
        await reply_to(interaction).send_private(Screen([text, file, legend]))

    @group.command(name="import", description="Bring in a filled-in table, or photographs of cards")
    @app_commands.describe(
        file="TOML, CSV or xlsx; a JPEG, PNG, WebP or HEIC picture; or a zip",
        game="The game that it is for, if the file doesn't tell",
        pack="A pack of yours to add to, or a name for a new one",
        rows="For a sheet of cards in a grid: how many rows",
        columns="For a sheet of cards in a grid: how many columns",
        level="For pictures of Li Mu's cards. Default: basic",
        even="Cut the whole sheet into equal parts, without looking for margins",
    )
    @app_commands.choices(game=_GAMES)
    @app_commands.autocomplete(pack=_OWN)
    async def import_(
        self,
        interaction: Interaction,
        file: discord.Attachment,
        game: str | None = None,
        pack: PackName | None = None,
        rows: Side | None = None,
        columns: Side | None = None,
        level: Literal["basic", "advanced"] = "basic",
        even: bool = False,
    ) -> None:
        grid, pending = importing.grid_of(rows, columns, even), Pending(game, pack)
        screen = await importing.receive(interaction, [file], pending, grid, level == "advanced")
        await reply_to(interaction).send_private(screen)

    @group.command(name="list", description="List your packs, and those shared with this server")
    async def list_(self, interaction: Interaction) -> None:
        await reply_to(interaction).send_private(await self._listing(interaction, 0))

    async def _listing(self, interaction: Interaction, start: int) -> Screen:
        labels = await self.bot.db.read(shelves.labels, *asker(interaction))
        return screens.listing(labels, interaction.user.id, start)

    @route("pack-list")
    async def turn_page(self, interaction: Interaction, start: str) -> None:
        await reply_to(interaction).edit(await self._listing(interaction, int(start)))

    @group.command(description="Show what a pack holds, and whether it is ready to play")
    @app_commands.describe(pack="Yours, or one shared with this server")
    @app_commands.autocomplete(pack=_ANY)
    async def show(self, interaction: Interaction, pack: PackName) -> None:
        kept = await self.bot.db.read(shelf.find, asker(interaction), pack)
        await reply_to(interaction).send_private(
            await screens.overview(interaction, kept, photos=True)
        )

    @route("pack")
    async def open(self, interaction: Interaction, pack_id: str) -> None:
        kept = await self.bot.db.read(shelf.find, asker(interaction), key_of(int(pack_id)))
        await reply_to(interaction).edit(await screens.overview(interaction, kept))

    @group.command(description="Enter or change cards one by one")
    @app_commands.describe(
        pack="A pack of yours, or a name for a new one", game="For a new pack: its game"
    )
    @app_commands.choices(game=_GAMES)
    @app_commands.autocomplete(pack=_OWN)
    async def edit(
        self, interaction: Interaction, pack: PackName | None = None, game: str | None = None
    ) -> None:
        kept = await self.bot.db.write(edits.open_or_start, asker(interaction), pack, game)
        await reply_to(interaction).send_private(await screens.overview(interaction, kept))

    @group.command(description="Save a pack as a file, with its pictures")
    @app_commands.describe(
        pack="Yours, or one shared with this server", format=f"{_FORMAT}. Default: toml"
    )
    @app_commands.autocomplete(pack=_ANY)
    async def export(
        self, interaction: Interaction, pack: PackName, format: Format = "toml"
    ) -> None:
        contents = (await self.bot.db.read(shelf.find, asker(interaction), pack)).contents
        stem = "-".join(re.findall("[a-z0-9]+", anyascii(contents.name).lower()))[:60] or "pack"
        if faces := await self.bot.db.read(packs.faces, contents.pictures):
            data = await asyncio.to_thread(writing.as_zip, contents, format, faces)
        else:
            data = await asyncio.to_thread(writing.as_file, contents, format)
        text = f"**{escape(contents.name)}**. `/pack import` reads this file."
        file = File(f"{stem}.{'zip' if faces else format}", data)
        await reply_to(interaction).send_private(Screen([text, file]))

    @group.command(description="Let everybody in this server play with a pack of yours")
    @app_commands.describe(pack="One of yours", shared="False takes it back. Default: True")
    @app_commands.autocomplete(pack=_OWN)
    async def share(self, interaction: Interaction, pack: PackName, shared: bool = True) -> None:
        label = (await self.bot.db.write(edits.share, asker(interaction), pack, shared)).label
        name, start = f"**{escape(label.name)}**", screens.STARTS[label.game]
        await reply_to(interaction).send_private(
            f"{name} is shared with this server. Its members can see it, export it and pick it "
            f"as the `pack` of `{start}`. Only you can change it."
            if shared
            else f"{name} isn't shared with this server now. Games that have it carry on."
        )

    @group.command(description="Delete a pack of yours. Games that have it carry on")
    @app_commands.describe(pack="One of yours")
    @app_commands.autocomplete(pack=_OWN)
    async def delete(self, interaction: Interaction, pack: PackName) -> None:
        label = (await self.bot.db.read(shelf.own, asker(interaction), pack)).label
        text = f"Delete **{escape(label.name)}** for good? `/pack export` saves a copy first."
        button = Button("Delete", Call("pack-delete", str(label.id)), "danger")
        await reply_to(interaction).send_private(Screen([text, Row([button])]))

    @route("pack-delete")
    async def deleted(self, interaction: Interaction, pack_id: str) -> None:
        kept = await self.bot.db.write(edits.delete, asker(interaction), key_of(int(pack_id)))
        text = f"Deleted **{escape(kept.label.name)}**. Games that have it carry on."
        await reply_to(interaction).edit(text)
