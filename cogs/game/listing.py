"""The lists of a person's games and of a channel's, and opening a game from them."""

from bot.client import Interaction
from bot.matches.referee import Referee
from bot.store import finding, seating
from cogs.core import announcing, flow, match_screens, watching
from cogs.core.notice_words import taken
from cogs.core.reply import reply_to
from cogs.core.routes import Cog, route
from cogs.game import abandon, catching_up, ending, lines, pause
from rendering.core.pager import Pager
from rendering.core.screen import Call, Menu, Option, Screen
from rendering.core.words import escape, small

PAGE = 10
LEFT_SHOWN = 3


async def own_page(interaction: Interaction, number: int = 0) -> Screen:
    """The caller's games. Posted buttons count the pages from 0."""
    db, user_id = interaction.client.db, interaction.user.id
    pager = Pager(await db.read(finding.count_of_person, user_id), PAGE, number + 1)
    found = await db.read(finding.by_urgency, user_id, PAGE, pager.start)
    left = "\n".join(
        small(f"{taken(match, seat)} in {match_screens.title(match)}.")
        for match, seat in await db.read(seating.lost, user_id, LEFT_SHOWN)
    )
    if not found:
        none = f"You have no games {'now' if left else 'yet'}. /help shows how to start one."
        return Screen([none, left])
    texts, options = ["**Your games**"], []
    for match in found:
        summary = await lines.summary(interaction, match)
        texts.append(f"{lines.linked(match)}: {escape(summary)}")
        texts.append(small(await lines.waiting_for(interaction, match)))
        options.append(Option(match_screens.title(match), Call("status", str(match.id)), summary))
    buttons = pager.buttons(lambda page: Call("games", str(page - 1)), "Newer", "Older")
    return Screen(["\n".join(texts), left, Menu("Show one here…", options), buttons])


async def channel_page(interaction: Interaction, number: int = 1) -> Screen:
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


async def show_status(interaction: Interaction, referee: Referee) -> None:
    if not referee.match.seats_of(interaction.user.id):
        await watching.show_status(interaction, referee)
    elif referee.match.conceded is not None:
        await reply_to(interaction).send_private(ending.conceded(referee.match))
    elif referee.match.status == "abandoned":
        await reply_to(interaction).send_private(abandon.notice(referee))
    elif referee.match.paused:
        await reply_to(interaction).send_private(pause.notice(referee))
    else:
        missed = await catching_up.missed(interaction, referee)
        await announcing.announce(interaction, referee, missed, fresh=True)


class Listing(Cog):
    @route("games")
    async def turn_page(self, interaction: Interaction, payload: str) -> None:
        await reply_to(interaction).edit(await own_page(interaction, int(payload)))

    @route("games-here")
    async def turn_channel_page(self, interaction: Interaction, payload: str) -> None:
        await reply_to(interaction).edit(await channel_page(interaction, int(payload)))

    @route("status")
    async def status(self, interaction: Interaction, payload: str) -> None:
        async with flow.current(interaction, match_id=int(payload), watch=True) as referee:
            await show_status(interaction, referee)
