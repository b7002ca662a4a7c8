"""`/help`, made from the games and the commands themselves, so that it can't fall behind them."""

from discord import app_commands

from bot import catalogue
from bot.client import Interaction
from bot.store.matches import Seat
from cogs.core import flow
from cogs.core.reply import reply_to
from cogs.core.routes import Cog, route
from games.core.game import AnyGame
from rendering.core.screen import Block, Button, Call, Menu, Option, Row, Screen
from rendering.core.words import small

INTRODUCTION = """\
## Caravanserai
The bot plays your opponent. You tap what you did, and it answers with its move and a picture."""
BY_POST = """\
### Playing by post
A game can take an evening or a month. Every move is saved, its buttons keep working, and the bot \
tells each player when it is their turn. Back after a break? `/game status` shows where you were. \
`/rules` answers questions, and `/settings` has your reminders, quiet hours and absences."""
UNOFFICIAL = small(
    "Unofficial and fan-made. Anything that is ours rather than the publisher's is marked as a "
    "ruling or a house component."
)
FEW_PACKS = 3  # a game with more is a choice of opponents


def _game(game: AnyGame) -> list[Block]:
    presenter, packs = catalogue.presenter(game.id), catalogue.pack_files(game.id)
    box = "You need the box." if presenter.on_a_table else "No box is needed."
    text = f"**{game.title}**\n{presenter.about}\n{small(f'{box} For options: `/{game.command}`')}"
    if len(packs) <= FEW_PACKS:
        return [text, Row([Button(f"Start {game.title}", Call("start", f"{game.id}:"), "primary")])]
    options = [
        Option(catalogue.builtin_pack(game.id, name).name, Call("start", f"{game.id}:{name}"))
        for name in packs
    ]
    return [text, Menu("Start one…", options)]


class Help(Cog):
    def _commands_menu(self) -> Menu:
        families = [
            Option(f"/{family.name}", Call("help", family.name), family.description)
            for family in self.bot.tree.get_commands()
            if not isinstance(family, app_commands.ContextMenu) and family.name != "help"
        ]
        return Menu("All the commands…", sorted(families, key=lambda family: family.label))

    @app_commands.command(description="What you can play, and what each command does")
    async def help(self, interaction: Interaction) -> None:
        games = sorted(
            catalogue.games().values(), key=lambda g: len(catalogue.pack_files(g.id)) > FEW_PACKS
        )
        blocks = [INTRODUCTION, *(block for game in games for block in _game(game)), BY_POST]
        await reply_to(interaction).send_private(
            Screen([*blocks, self._commands_menu(), UNOFFICIAL])
        )

    @route("help")
    async def family(self, interaction: Interaction, name: str) -> None:
        lines = [
            f"- `/{each.qualified_name}`: {each.description}"
            for each in self.bot.tree.walk_commands()
            if isinstance(each, app_commands.Command) and each.qualified_name.split()[0] == name
        ]
        await reply_to(interaction).edit(
            Screen(["\n".join([f"## /{name}", *lines]), self._commands_menu()])
        )

    @route("start")
    async def start(self, interaction: Interaction, payload: str) -> None:
        """With the default options, and the caller in every seat that isn't a computer's."""
        game_id, _, pack_name = payload.partition(":")
        game, caller = catalogue.game(game_id), flow.seat_for(interaction.user)
        options = game.options_type()
        computers = (
            [Seat(None, *each) for each in game.contest.computers(options)] if game.contest else []
        )
        seats = [caller] * (game.seats(options) - len(computers)) + computers
        pack = catalogue.builtin_pack(game.id, pack_name or None)
        await flow.begin(
            interaction, await flow.start_once(interaction, game.id, options, seats, pack)
        )
