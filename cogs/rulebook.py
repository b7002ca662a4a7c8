"""`/rulebook`: the PDFs that `/rules` can quote."""

import asyncio
from contextlib import suppress
from pathlib import Path, PurePath
from tempfile import TemporaryDirectory

import discord
from discord import app_commands

from bot.client import Interaction
from bot.lookup import quoting
from bot.lookup.books import read_pdf
from bot.lookup.entries import game_rules
from bot.lookup.ranking import EVERYWHERE
from bot.store import rulebooks
from bot.store.rulebooks import BookContents, Rulebook
from bot.uploads import read_uploads
from cogs.core.permissions import is_host
from cogs.core.reply import reply_to
from cogs.core.routes import Cog
from cogs.core.suggestions import suggest
from games.core.errors import Refusal
from rendering.core.words import clipped, counted, escape, small

GameName = app_commands.Range[str, 1, 80]
PROGRESS_EVERY = 2.0  # seconds


async def readable_books(interaction: Interaction) -> list[Rulebook]:
    """The caller's own books, and this server's."""
    db = interaction.client.db
    return await db.read(rulebooks.readable, interaction.user.id, interaction.guild_id)


async def suggest_games(interaction: Interaction, typed: str) -> list[app_commands.Choice[str]]:
    """The games that have entries or a rulebook."""
    games = [*game_rules(), *(book.game for book in await readable_books(interaction))]
    return suggest(
        ((quoting.title_of(g), g) for g in dict.fromkeys(games) if g != EVERYWHERE), typed
    )


def _label(book: Rulebook) -> str:
    whose = "for a server" if book.guild_id else "yours"
    return f"{quoting.title_of(book.game)}: {book.name} ({counted(book.pages, 'page')}, {whose})"


async def read_with_progress(interaction: Interaction, file: discord.Attachment) -> BookContents:
    """Read a PDF, and meanwhile show how far it has got."""
    reply, reading = reply_to(interaction), f"Reading {escape(file.filename)}…"
    await reply.send_private(reading)
    with TemporaryDirectory() as folder:
        progress = Path(folder, "progress")
        job = asyncio.create_task(
            read_uploads(interaction.user.id, [file], read_pdf, True, progress)
        )
        shown = ""
        try:
            while (await asyncio.wait([job], timeout=PROGRESS_EVERY))[1]:
                with suppress(FileNotFoundError, discord.HTTPException):
                    if (pages := await asyncio.to_thread(progress.read_text)) not in ("", shown):
                        await reply.edit(f"{reading} {pages.replace(' ', ' of ')} pages are done.")
                        shown = pages
        finally:
            job.cancel()
        return job.result()


class Rulebooks(Cog):
    """Adds, lists and removes rulebooks."""

    rulebook = app_commands.Group(
        name="rulebook", description="Your rulebooks, for /rules to quote"
    )

    @rulebook.command(description="Add a rulebook's PDF, so that /rules can answer from it")
    @app_commands.describe(
        file="The PDF, of up to 200 pages",
        game="Its game: one from the list, or any other name",
        server="Let everybody in this server use it. For hosts",
    )
    @app_commands.autocomplete(game=suggest_games)
    async def add(
        self,
        interaction: Interaction,
        file: discord.Attachment,
        game: GameName,
        server: bool = False,
    ) -> None:
        if server and not await is_host(interaction):
            raise Refusal(
                "Adding a rulebook for a server needs Manage Channels there, or the role that it "
                "names in /settings. Leave out `server` to add it for yourself."
            )
        if not (game := quoting.game_named(game)):
            raise Refusal("Give the name of the rulebook's game.")
        contents = await read_with_progress(interaction, file)
        name = clipped(PurePath(file.filename).stem, 60)
        guild_id = interaction.guild_id if server else None
        await self.bot.db.write(rulebooks.add, interaction.user.id, guild_id, game, name, contents)
        who = "Everybody in this server can" if server else "Only you can"
        unread = contents.pages - len({passage.page for passage in contents.passages})
        lines = [
            f"Added **{escape(name)}**, {counted(contents.pages, 'page')}, for "
            f"{escape(quoting.title_of(game))}. {who} ask about it with /rules."
        ]
        if unread:
            lines.append(small(f"The bot found no text to search on {counted(unread, 'page')}."))
        await reply_to(interaction).edit("\n".join(lines))

    @rulebook.command(name="list", description="Your rulebooks, and this server's")
    async def list_books(self, interaction: Interaction) -> None:
        lines = [f"- {escape(_label(book))}" for book in await readable_books(interaction)]
        await reply_to(interaction).send_private(
            "\n".join(lines) or "There are no rulebooks here yet. /rulebook add takes a PDF."
        )

    @rulebook.command(description="Remove a rulebook of yours, or as a moderator this server's")
    @app_commands.describe(book="One from the list")
    async def remove(self, interaction: Interaction, book: app_commands.Range[str, 1, 200]) -> None:
        books = await readable_books(interaction)
        named = [b for b in books if book == f"#{b.id}"] or [
            b
            for b in books
            if any(quoting.same_game(book, name) for name in (b.name, b.game, _label(b)))
        ]
        if len(named) != 1:
            how_many = "Several rulebooks have" if named else "No rulebook here has"
            raise Refusal(f"{how_many} that name. Pick one from the list.")
        (chosen,), powers = named, interaction.permissions
        moderates = powers.manage_messages or powers.manage_guild or await is_host(interaction)
        if chosen.user_id != interaction.user.id and not moderates:
            raise Refusal("Only a moderator, or whoever added it, can remove a server's rulebook.")
        await self.bot.db.write(rulebooks.remove, chosen.id)
        await reply_to(interaction).send_private(f"Removed {escape(_label(chosen))}.")

    @remove.autocomplete("book")
    async def books(self, interaction: Interaction, typed: str) -> list[app_commands.Choice[str]]:
        return suggest(((_label(b), f"#{b.id}") for b in await readable_books(interaction)), typed)
