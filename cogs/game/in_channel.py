"""The list of a channel's games, for anybody who can read it."""

from bot.client import Interaction
from cogs.core import match_screens, watching
from cogs.core.reply import reply_to
from cogs.core.routes import Cog, route
from cogs.game import lines
from rendering.core.pager import Pager
from rendering.core.screen import Call, Menu, Option, Screen
from rendering.core.words import escape, small


async def page(interaction: Interaction, number: int = 1) -> Screen:
    """The games in this channel and its threads, open ones first."""
    match_ids = await watching.nearby_matches(interaction)
    pager, texts, options = Pager(len(match_ids), watching.PAGE, number), [], []
    async for match in watching.watchable(interaction, pager.of(match_ids)):
        summary = await lines.summary(interaction, match)
        texts.append(f"{lines.linked(match)} · {match_screens.players(match)}")
        texts.append(small(f"{escape(summary)} · {await lines.waiting_for(interaction, match)}"))
        options.append(Option(match_screens.title(match), Call("status", str(match.id)), summary))
    text = "\n".join(texts) or "There are none that you can watch."
    buttons = pager.buttons(lambda n: Call("games-here", str(n)), "Newer", "Older")
    return Screen([f"**Games in this channel**\n{text}", Menu("Show one…", options), buttons])


class GamesHere(Cog):
    @route("games-here")
    async def turn_page(self, interaction: Interaction, payload: str) -> None:
        await reply_to(interaction).edit(await page(interaction, int(payload)))
