"""A server's games, lobbies and shared content, a page at a time. Nothing in them is secret."""

from collections.abc import Sequence

from bot import catalogue
from bot.client import Interaction
from bot.store import lobbies, matches, moderation
from cogs.core import match_screens
from cogs.core.permissions import require_moderator
from cogs.core.reply import reply_to
from cogs.core.routes import Cog, route
from cogs.game import lines
from cogs.moderate import content
from rendering.core.pager import Pager
from rendering.core.screen import Button, Call, Row, Screen
from rendering.core.words import escape, small

PAGE = 10
TITLES = {"games": "Games", "lobbies": "Lobbies", "shared": "Shared", "closed": "Closed"}
HINTS = {
    "games": "Longest idle first. `/moderate close` and `/moderate reseat` take a game's number.",
    "lobbies": "`/moderate close lobby:` closes one.",
    "shared": "`/moderate take-down` removes one.",
    "closed": "Games that moderators have closed. `/moderate reopen` lets one go on.",
}


async def _game(interaction: Interaction, match_id: int) -> str:
    if (match := await interaction.client.db.read(matches.load, match_id)) is None:
        return ""
    detail = (
        escape(match.closed_for)
        if match.closed_for
        else await lines.waiting_for(interaction, match)
    )
    where = f"<#{match.place.channel_id}>"
    return f"{lines.linked(match)} · {match_screens.players(match)}\n{small(f'{where} · {detail}')}"


def _lobby(lobby: lobbies.Stored) -> str:
    assert lobby.posted
    link = "https://discord.com/channels/{}/{}/{}".format(*lobby.posted)
    title = f"[{catalogue.game(lobby.game).title} · lobby {lobby.id}]({link})"
    return f"{title} · {match_screens.names(lobby.seats)}\n{small(f'<#{lobby.posted.channel_id}>')}"


def _shared(each: content.Shared) -> str:
    return f"{escape(each.label)}\n{small(f'Shared by <@{each.owner}>')}"


async def page(interaction: Interaction, kind: str = "games", number: int = 1) -> Screen:
    """One kind, with buttons that count the others."""
    require_moderator(interaction)
    db, guild_id = interaction.client.db, interaction.guild_id or 0
    found: dict[str, Sequence[int | str]] = {
        "games": await db.read(moderation.games, guild_id),
        "lobbies": [*map(_lobby, await db.read(lobbies.in_server, guild_id))],
        "shared": [*map(_shared, await db.read(content.in_server, guild_id))],
        "closed": await db.read(moderation.games, guild_id, closed=True),
    }
    pager = Pager(len(found[kind]), PAGE, number)
    texts = [
        each if isinstance(each, str) else await _game(interaction, each)
        for each in pager.of(found[kind])
    ]
    heading = f"## {TITLES[kind]}" + f", page {pager.number} of {pager.pages}" * (pager.pages > 1)
    body = [small(HINTS[kind]), *texts] if texts else ["This server has none."]
    others = [
        Button(f"{title} ({len(found[other])})", Call("moderate-list", f"{other}:1"))
        for other, title in TITLES.items()
        if other != kind
    ]
    turning = pager.buttons(lambda n: Call("moderate-list", f"{kind}:{n}"))
    return Screen(["\n".join([heading, *body]), turning, Row(others)])


class ModeratorsLists(Cog):
    @route("moderate-list")
    async def turn_page(self, interaction: Interaction, payload: str) -> None:
        kind, number = payload.split(":")
        await reply_to(interaction).edit(await page(interaction, kind, int(number)))
