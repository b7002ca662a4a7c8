"""A person's games, and opening one of them."""

from bot import catalogue
from bot.client import Interaction
from bot.matches.referee import Referee
from bot.store.matches import Match
from cogs.core import flow, telling
from cogs.core.reply import reply_to
from cogs.core.routes import Cog, route
from cogs.game import abandon
from games.core.errors import Refusal
from rendering.core.screen import Button, Call, Menu, Option, Row, Screen
from rendering.core.words import escape, small

PAGE = 10


def link(match: Match) -> str:
    place = f"https://discord.com/channels/{match.place.guild_id or '@me'}/{match.place.channel_id}"
    return f"{place}/{match.message_id}" if match.message_id and not match.place.private else place


async def _summary(interaction: Interaction, match: Match) -> str:
    if match.status == "abandoned":
        return "abandoned"
    try:
        state = await interaction.client.matches.onlooker(match).state()
    except Refusal:
        return "can't be opened"
    return catalogue.presenter(match.game).summary(telling.bare_sight(match, state))


async def page(interaction: Interaction, number: int = 0) -> Screen:
    found = await interaction.client.matches.of_person(interaction.user.id, PAGE + 1, number * PAGE)
    if not found:
        return Screen(["You have no games yet. /help shows how to start one."])
    lines, options = ["**Your games**"], []
    for match in found[:PAGE]:
        summary = await _summary(interaction, match)
        lines.append(f"[{telling.title(match)}]({link(match)}): {escape(summary)}")
        lines.append(small(f"Last move <t:{int(match.moved_at)}:R>"))
        options.append(Option(telling.title(match), Call("status", str(match.id)), summary))
    buttons = [Button("Newer", Call("games", str(number - 1)))] if number else []
    if len(found) > PAGE:
        buttons.append(Button("Older", Call("games", str(number + 1))))
    return Screen(["\n".join(lines), Menu("Show one here…", options), Row(buttons)])


async def show_status(interaction: Interaction, referee: Referee) -> None:
    if referee.match.status == "abandoned":
        await reply_to(interaction).whisper(abandon.notice(referee))
    else:
        await flow.announce(interaction, referee)


class Listing(Cog):
    @route("games")
    async def turn_page(self, interaction: Interaction, payload: str) -> None:
        await reply_to(interaction).replace(await page(interaction, int(payload)))

    @route("status")
    async def status(self, interaction: Interaction, payload: str) -> None:
        async with flow.current(interaction, match_id=int(payload)) as referee:
            await show_status(interaction, referee)
