"""`/help`, made from the commands themselves, so that it can't fall behind them."""

from discord import app_commands

from bot.client import Interaction
from cogs.core.reply import reply_to
from cogs.core.routes import Cog, route
from rendering.core.screen import Call, Menu, Option, Screen
from rendering.core.words import small

INTRODUCTION = """\
## Caravanserai
I play the opponent while you play at your own table. Start a game, and then report each of your \
turns with the buttons under my last message.
{starts}

Back after a break? `/game status` shows where you were. Pressed the wrong thing? **Undo** goes \
back as far as you like in a solo game. Games are saved at every move."""
STARTERS = ("start", "solo", "duo")
UNOFFICIAL = small(
    "Unofficial and fan-made. Anything that is ours rather than the publisher's is marked as a "
    "ruling or a house component."
)


class Help(Cog):
    def _commands(self) -> list[app_commands.Command[Cog, ..., None]]:
        return [c for c in self.bot.tree.walk_commands() if isinstance(c, app_commands.Command)]

    def _screen(self, text: str) -> Screen:
        families = [
            Option(f"/{family.name}", Call("help", family.name), family.description)
            for family in self.bot.tree.get_commands()
            if not isinstance(family, app_commands.ContextMenu) and family.name != "help"
        ]
        return Screen([text, Menu("All the commands…", families), UNOFFICIAL])

    @app_commands.command(description="How to play, and what each command does")
    async def help(self, interaction: Interaction) -> None:
        starts = _described([each for each in self._commands() if each.name in STARTERS])
        await reply_to(interaction).send_private(self._screen(INTRODUCTION.format(starts=starts)))

    @route("help")
    async def family(self, interaction: Interaction, name: str) -> None:
        members = [each for each in self._commands() if each.qualified_name.split()[0] == name]
        await reply_to(interaction).edit(self._screen(f"## /{name}\n{_described(members)}"))


def _described(commands: list[app_commands.Command[Cog, ..., None]]) -> str:
    return "\n".join(f"- `/{each.qualified_name}`: {each.description}" for each in commands)
