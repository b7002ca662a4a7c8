"""Commands for each game that has no cog of its own."""

from discord import app_commands

from bot import catalogue
from cogs.core.game_commands import fix_command, move_command, score_command, start_command
from cogs.core.routes import Cog
from cogs.lobby import lobby_command


class Games(Cog):
    async def cog_load(self) -> None:
        for game in catalogue.games().values():
            name, games = game.command.split()[0], (game.id,)
            if self.bot.tree.get_command(name) is None:
                group = app_commands.Group(name=name, description=game.title)
                start = lobby_command if game.seating else start_command
                group.add_command(start(game, f"Start a game of {game.title}"))
                group.add_command(move_command(games, "Report your move", "Pick one from the list"))
                group.add_command(fix_command(games))
                group.add_command(score_command(games))
                self.bot.tree.add_command(group)
