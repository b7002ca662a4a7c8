"""The `/game` commands. With no game named, they mean the caller's current one in the channel."""

import discord
from discord import app_commands
from discord.app_commands import Range

from bot.client import Interaction
from cogs.core import flow, live, watching
from cogs.core.game_commands import callers_games, which_game
from cogs.core.reply import reply_to
from cogs.core.routes import Cog
from cogs.game import (
    abandon,
    ending,
    files,
    history,
    listing,
    notes,
    pause,
    relocate,
    replace,
    undo,
)
from rendering.core.screen import Row, Screen

Number = Range[int, 1] | None


class GameCommands(Cog):
    group = app_commands.Group(name="game", description="Status, undo and the rest, for any game")

    @group.command(description="Show where a game stands, with its live controls")
    @which_game()
    async def status(self, interaction: Interaction, game: Number = None) -> None:
        async with flow.current(interaction, match_id=game, watch=True) as referee:
            await listing.show_status(interaction, referee)

    @group.command(description="Take back your last move, or go further back")
    @app_commands.describe(move="Go back to before this move of /game history")
    @which_game()
    async def undo(
        self, interaction: Interaction, move: Number = None, game: Number = None
    ) -> None:
        async with flow.current(interaction, match_id=game) as referee:
            screen = await undo.preview(interaction, referee, move)
            await live.show_panel(interaction, referee.match, screen)

    @group.command(description="List a game's moves, corrections and undos")
    @which_game()
    async def history(self, interaction: Interaction, game: Number = None) -> None:
        async with flow.current(interaction, match_id=game, watch=True) as referee:
            await reply_to(interaction).send_private(await history.page(referee))

    @group.command(name="list", description="List your games, with those that wait for you first")
    @app_commands.describe(here="Everybody's games in this channel and its threads instead")
    async def list_(self, interaction: Interaction, here: bool = False) -> None:
        screen = await (listing.channel_page if here else listing.own_page)(interaction)
        if not here and await watching.nearby_matches(interaction):
            screen = Screen([*screen.blocks, Row([watching.GAMES_HERE])])
        await reply_to(interaction).send_private(screen)

    @group.command(description="Save a game as a file")
    @which_game()
    async def export(self, interaction: Interaction, game: Number = None) -> None:
        await files.export(interaction, game)

    @group.command(name="import", description="Open an exported game as a new game of yours")
    @app_commands.describe(file="A file from /game export")
    async def import_(self, interaction: Interaction, file: discord.Attachment) -> None:
        await files.import_(interaction, file)

    @group.command(description="Keep private words or a photograph of your own side with a game")
    @app_commands.describe(text="Such as your coins and goods", photo="Of your side of the table")
    @which_game()
    async def note(
        self,
        interaction: Interaction,
        text: Range[str, 1, 1000] | None = None,
        photo: discord.Attachment | None = None,
        game: Number = None,
    ) -> None:
        await notes.keep(interaction, game, text or "", photo)

    @group.command(description="End a game as a loss")
    @which_game()
    async def concede(self, interaction: Interaction, game: Number = None) -> None:
        async with flow.current(interaction, match_id=game) as referee:
            await reply_to(interaction).send_private(ending.confirmation(interaction, referee))

    @group.command(description="Close a game without finishing it")
    @which_game()
    async def abandon(self, interaction: Interaction, game: Number = None) -> None:
        async with flow.current(interaction, match_id=game) as referee:
            await reply_to(interaction).send_private(abandon.confirmation(referee))

    @group.command(description="Give a player's seat to a volunteer or a computer")
    @app_commands.describe(player="Whose seat: your own, or an absent player's")
    @which_game()
    async def replace(
        self, interaction: Interaction, player: discord.User | None = None, game: Number = None
    ) -> None:
        async with flow.current(interaction, match_id=game) as referee:
            screen = replace.choices(interaction, referee, player.id if player else None)
            await reply_to(interaction).send_private(screen)

    @group.command(description="Stop a game's moves and reminders for a while")
    @which_game()
    async def pause(self, interaction: Interaction, game: Number = None) -> None:
        async with flow.current(interaction, match_id=game) as referee:
            await pause.pause(interaction, referee)

    @group.command(description="Go on with a game that was paused or abandoned")
    @which_game()
    async def resume(self, interaction: Interaction, game: Number = None) -> None:
        async with flow.current(interaction, match_id=game) as referee:
            await pause.resume(interaction, referee)

    @group.command(name="move-here", description="Move one of your games to this channel")
    @app_commands.describe(game="Its number. Default: choose from a list")
    @app_commands.autocomplete(game=callers_games())
    async def move_here(self, interaction: Interaction, game: Number = None) -> None:
        if game is None:
            await reply_to(interaction).send_private(await relocate.choices(interaction))
            return
        async with flow.current(interaction, match_id=game) as referee:
            await relocate.move_here(interaction, referee)
