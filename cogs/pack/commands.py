"""The `/pack` commands. Every answer is private."""

import asyncio
import re

import discord
from anyascii import anyascii
from discord import app_commands
from discord.app_commands import Choice, Range

from bot import catalogue
from bot.client import Interaction
from bot.packs import builtin, edits, saved, writing
from bot.packs.contents import formats
from bot.packs.drafts import Pictures
from bot.packs.writing import FileFormat
from bot.store import packs, user_packs
from cogs.core.permissions import is_moderator
from cogs.core.reply import reply_to
from cogs.core.routes import Cog, route
from cogs.pack import importing, screens
from cogs.pack.choosing import PackName, caller, packs_for
from games.core.errors import Refusal
from rendering.core.screen import Button, Call, File, Row, Screen
from rendering.core.words import escape, small

Side = Range[int, 1, 20]
_GAMES = [Choice(name=catalogue.game(game).title, value=game) for game in formats()]
_LEVELS = dict.fromkeys(level for form in formats().values() for level in form.levels)
_FORMAT = "xlsx or csv for a spreadsheet, or toml for a text editor"
_ANY, _OWN = packs_for(), packs_for(own=True)


async def _shareable(interaction: Interaction, typed: str) -> list[Choice[str]]:
    return await (_ANY if is_moderator(interaction) else _OWN)(interaction, typed)


class PackCommands(Cog):
    """The commands, and the buttons that open or delete a pack."""

    group = app_commands.Group(name="pack", description="Play with your own cards, map or tiles")

    @group.command(description="Get a table to fill in with what is in your box")
    @app_commands.describe(game="The game that it is for", format=f"{_FORMAT}. Default: xlsx")
    @app_commands.choices(game=_GAMES)
    async def template(
        self, interaction: Interaction, game: str, format: FileFormat = "xlsx"
    ) -> None:
        contents, notice = builtin.template(game)
        data, suffix = await asyncio.to_thread(writing.exported, contents, format, {}, notice)
        hints = [
            f"{part.title if part.single else column.key}: {column.hint}"
            for part in contents.format.parts
            for column in part.asked
            if column.hint and not contents.text
        ]
        rows = (
            "" if contents.text else "Delete the rows of any part that you don't want to replace. "
        )
        text = (
            f"**A template for {catalogue.game(game).title}.** {notice}\n{rows}"
            "Then send it with `/pack import`."
        )
        file, legend = File(f"{game}.{suffix}", data), small("\n".join(dict.fromkeys(hints)))
        await reply_to(interaction).send_private(Screen([text, file, legend]))

    @group.command(name="import", description="Bring in a filled-in table, or photographs of cards")
    @app_commands.describe(
        file="TOML, CSV or xlsx; a picture of one or many cards; or a zip",
        game="The game that it is for, if the file doesn't tell",
        pack="A pack of yours to add to, or a name for a new one",
        rows="Only for a grid of cards that touch: how many rows",
        columns="Only for a grid of cards that touch: how many columns",
        level="For cards that come in levels: the level of these ones",
        even="Don't look for cards: cut the picture into equal parts, or keep it whole",
    )
    @app_commands.choices(game=_GAMES, level=[Choice(name=each, value=each) for each in _LEVELS])
    @app_commands.autocomplete(pack=_OWN)
    async def import_(
        self,
        interaction: Interaction,
        file: discord.Attachment,
        game: str | None = None,
        pack: PackName | None = None,
        rows: Side | None = None,
        columns: Side | None = None,
        level: str | None = None,
        even: bool = False,
    ) -> None:
        grid, draft = importing.grid_of(rows, columns, even), Pictures(game, pack)
        screen = await importing.receive(interaction, [file], draft, grid, level)
        await reply_to(interaction).send_private(screen)

    @group.command(name="list", description="List your packs, and those shared with this server")
    async def list_(self, interaction: Interaction) -> None:
        await reply_to(interaction).send_private(await screens.listing(interaction))

    @route("pack-list")
    async def turn_page(self, interaction: Interaction, start: str) -> None:
        await reply_to(interaction).edit(await screens.listing(interaction, int(start)))

    @group.command(description="Show what a pack holds, and whether it is ready to play")
    @app_commands.describe(pack="Yours, or one shared with this server")
    @app_commands.autocomplete(pack=_ANY)
    async def show(self, interaction: Interaction, pack: PackName) -> None:
        found = await self.bot.db.read(saved.find, caller(interaction), pack)
        await reply_to(interaction).send_private(
            await screens.overview(interaction, found, photos=True)
        )

    @route("pack")
    async def open(self, interaction: Interaction, pack_id: str) -> None:
        found = await self.bot.db.read(saved.find, caller(interaction), int(pack_id))
        await reply_to(interaction).edit(await screens.overview(interaction, found))

    @group.command(description="Enter or change cards one by one")
    @app_commands.describe(
        pack="A pack of yours, or a name for a new one", game="For a new pack: its game"
    )
    @app_commands.choices(game=_GAMES)
    @app_commands.autocomplete(pack=_OWN)
    async def edit(
        self, interaction: Interaction, pack: PackName | None = None, game: str | None = None
    ) -> None:
        found = await self.bot.db.write(edits.open_or_start, caller(interaction), pack, game)
        await reply_to(interaction).send_private(await screens.overview(interaction, found))

    @group.command(description="Save a pack as a file, with its pictures")
    @app_commands.describe(
        pack="Yours, or one shared with this server", format=f"{_FORMAT}. Default: toml"
    )
    @app_commands.autocomplete(pack=_ANY)
    async def export(
        self, interaction: Interaction, pack: PackName, format: FileFormat = "toml"
    ) -> None:
        contents = (await self.bot.db.read(saved.find, caller(interaction), pack)).contents
        stem = "-".join(re.findall("[a-z0-9]+", anyascii(contents.name).lower()))[:60] or "pack"
        faces = await self.bot.db.read(packs.faces, contents.pictures)
        data, suffix = await asyncio.to_thread(writing.exported, contents, format, faces)
        text = f"**{escape(contents.name)}**. `/pack import` reads this file."
        file = File(f"{stem}.{suffix}", data)
        await reply_to(interaction).send_private(Screen([text, file]))

    @group.command(description="Let everybody in this server play with a pack of yours")
    @app_commands.describe(
        pack="One of yours", shared="False takes it back, as a moderator can too. Default: True"
    )
    @app_commands.autocomplete(pack=_shareable)
    async def share(self, interaction: Interaction, pack: PackName, shared: bool = True) -> None:
        moderating = is_moderator(interaction) and not shared
        find = saved.find if moderating else saved.own
        info = (await self.bot.db.read(find, caller(interaction), pack)).info
        if interaction.guild_id is None:
            raise Refusal("Use /pack share in the server that you want to share the pack with.")
        await self.bot.db.write(user_packs.share, info.id, interaction.guild_id, shared)
        name, start = f"**{escape(info.name)}**", f"/{catalogue.game(info.game).command}"
        await reply_to(interaction).send_private(
            f"{name} is shared with this server. Its members can see it, export it and pick it "
            f"as the `{formats()[info.game].option}` of `{start}`. Only you can change it."
            if shared
            else f"{name} isn't shared with this server now. Games that have it carry on."
        )

    @group.command(description="Delete a pack of yours. Games that have it carry on")
    @app_commands.describe(pack="One of yours")
    @app_commands.autocomplete(pack=_OWN)
    async def delete(self, interaction: Interaction, pack: PackName) -> None:
        info = (await self.bot.db.read(saved.own, caller(interaction), pack)).info
        text = f"Delete **{escape(info.name)}** for good? `/pack export` saves a copy first."
        button = Button("Delete", Call("pack-delete", str(info.id)), "danger")
        await reply_to(interaction).send_private(Screen([text, Row([button])]))

    @route("pack-delete")
    async def deleted(self, interaction: Interaction, pack_id: str) -> None:
        found = await self.bot.db.read(saved.own, caller(interaction), int(pack_id))
        await self.bot.db.write(user_packs.delete, found.info.id)
        text = f"Deleted **{escape(found.info.name)}**. Games that have it carry on."
        await reply_to(interaction).edit(text)
