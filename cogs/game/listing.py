"""A person's games, and opening one of them."""

from bot import catalogue
from bot.client import Interaction
from bot.matches.referee import Referee
from bot.store import finding, seating, standing
from bot.store.matches import Match
from cogs.core import announcing, flow, match_screens, watching
from cogs.core.notice_words import taken
from cogs.core.reply import reply_to
from cogs.core.routes import Cog, route
from cogs.game import abandon, catching_up, ending, pause
from games.core.errors import Refusal
from rendering.core.pager import Pager
from rendering.core.screen import Call, Menu, Option, Screen
from rendering.core.words import escape, listed, small, stamp

PAGE = 10
LEFT_SHOWN = 3


async def _summary(interaction: Interaction, match: Match) -> str:
    if match.status == "abandoned":
        return "abandoned"
    if match.conceded is not None:
        return "conceded"
    try:
        state = await interaction.client.matches.read_only(match).state()
    except Refusal:
        return "can't be opened"
    return catalogue.presenter(match.game).summary(match_screens.bare_sight(match, state))


async def _standing(interaction: Interaction, match: Match) -> str:
    bot, user_id = interaction.client, interaction.user.id
    moved = f"Last move {stamp(match.moved_at)}"
    if user_id in match.awaited:
        return f"▶️ **Your turn** · {moved}"
    if match.awaited:
        settings = (await bot.db.read(standing.of_match, match.id)).settings
        away = {p: each.away_until or 0 for p, each in settings.items()}
        names = (
            escape(match.name_of(p))
            + f" (away until {stamp(away.get(p, 0), 'f')})" * (away.get(p, 0) > bot.now())
            for p in match.awaited
        )
        return f"Waiting for {listed(names)} · {moved}"
    return f"Paused · {moved}" if match.paused else moved


async def page(interaction: Interaction, number: int = 0) -> Screen:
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
    lines, options = ["**Your games**"], []
    for match in found:
        summary = await _summary(interaction, match)
        lines.append(
            f"[{match_screens.title(match)}]({match_screens.link(match)}): {escape(summary)}"
        )
        lines.append(small(await _standing(interaction, match)))
        options.append(Option(match_screens.title(match), Call("status", str(match.id)), summary))
    buttons = pager.buttons(lambda page: Call("games", str(page - 1)), "Newer", "Older")
    return Screen(["\n".join(lines), left, Menu("Show one here…", options), buttons])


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
        await reply_to(interaction).edit(await page(interaction, int(payload)))

    @route("status")
    async def status(self, interaction: Interaction, payload: str) -> None:
        async with flow.current(interaction, match_id=int(payload), watch=True) as referee:
            await show_status(interaction, referee)
