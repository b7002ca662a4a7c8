"""Asking every person in a game to agree. A request's proposal is the id of its Agree button."""

from collections.abc import Sequence
from contextlib import suppress

import discord

from bot.client import Interaction
from bot.matches import agreement
from bot.matches.referee import Referee
from bot.store import requests, standing
from bot.store.matches import Match
from bot.store.requests import Request
from bot.when import durations
from cogs.core import flow, ids, layout, live, match_screens
from cogs.core.notice_words import answers, wish
from cogs.core.reply import is_barred, reply_to, send_to_channel
from cogs.core.routes import Cog, route
from cogs.game.lines import named
from games.core.errors import Refusal
from rendering.core.screen import Call, Row, Screen
from rendering.core.words import escape, small

ENDED = "That request has ended. /game status shows where things stand."


def about(name: str, match: Match, rest: object = "") -> Call:
    """A call to a route that is good only at the match's present position."""
    return Call(name, f"{match.id}:{match.position}:{rest}")


def _is_answer(interaction: Interaction) -> bool:
    """Whether the press was on a request or its notice, rather than on something that makes one."""
    source = interaction.message
    view = discord.ui.LayoutView.from_message(source, timeout=None) if source else None
    controls = view.walk_children() if view else ()
    return any(getattr(each, "custom_id", "").startswith("decline:") for each in controls)


def _asks(match: Match, request: Request) -> str:
    return f"**{escape(match.name_of(request.asker))} asks to {wish(match, request)}.**"


async def require_current(interaction: Interaction, match: Match, agree: Call) -> None:
    """A notice keeps its buttons after its request has ended, so they must do nothing then."""
    db, proposal = interaction.client.db, ids.custom_id(agree, None)
    if _is_answer(interaction) and not await db.read(requests.find_open, match.id, proposal):
        raise Refusal(ENDED)


async def count_in(
    interaction: Interaction, referee: Referee, agree: Call
) -> tuple[Request, list[int]] | None:
    """The request and whom it waits for, or None if it waits for nobody."""
    bot, match, user_id = interaction.client, referee.match, interaction.user.id
    referee.seat_of(user_id)
    await require_current(interaction, match, agree)
    if len(match.people) == 1:
        return None
    proposal = ids.custom_id(agree, None)
    request, missing = await bot.db.write(agreement.count_in, match, proposal, user_id, bot.now())
    return (request, missing) if missing else None


async def _rewrite(
    interaction: Interaction, match: Match, request: Request, screen: Screen, *, source: bool
) -> None:
    """Bring the posted request up to date, and with `source` the copy that was pressed."""
    page, *_ = await layout.pages(screen)
    pressed = interaction.message if _is_answer(interaction) else None
    copies: list[discord.Message | discord.PartialMessage] = [pressed] if pressed and source else []
    if request.message_id and request.message_id != (pressed and pressed.id):
        channel = live.channel_of(interaction.client, match.place)
        copies.append(channel.get_partial_message(request.message_id))
    for copy in copies:
        with suppress(discord.HTTPException):  # only tidying
            await copy.edit(**page.as_edit(), content=None)


async def mark_agreed(interaction: Interaction, match: Match, agree: Call) -> None:
    """End the request as agreed, so that its old button can't do the same thing again."""
    bot, proposal = interaction.client, ids.custom_id(agree, None)
    if len(match.people) == 1:
        return
    if request := await bot.db.write(
        agreement.carry, match, proposal, interaction.user.id, bot.now()
    ):
        agreed = match_screens.headed(match, Screen([f"{_asks(match, request)}\nAgreed."]))
        await _rewrite(interaction, match, request, agreed, source=True)


async def _request_screen(
    interaction: Interaction, match: Match, request: Request, missing: Sequence[int], detail: str
) -> Screen:
    now = await interaction.client.db.read(standing.of_match, match.id)
    names = await named(interaction, match, missing)
    ends, limit = "The next move ends this request.", durations.spoken(now.absent_after)
    if request.subject in missing:
        ends += f" Nobody loses their seat unless they agree, or leave their turn for {limit}."
    elif not request.unanimous:
        ends += f" It can go ahead without anybody who is silent for {limit} after being told."
    lines = [_asks(match, request), detail, f"Still to agree: {names}."]
    text = "\n".join([*filter(None, lines), small(ends)])
    return match_screens.headed(match, Screen([text, Row(answers(request))]))


async def send_request(
    interaction: Interaction, match: Match, request: Request, missing: list[int], detail: str = ""
) -> bool:
    """Put the request in the game's channel. False if that is closed to the bot."""
    bot, reply = interaction.client, reply_to(interaction)
    screen = await _request_screen(interaction, match, request, missing, detail)
    if _is_answer(interaction):
        await reply.edit(screen)
        await _rewrite(interaction, match, request, screen, source=False)
        return True
    if interaction.channel_id == match.place.channel_id:
        message_id = await reply.send_public(screen)
    else:
        try:
            message_id = await send_to_channel(live.channel_of(bot, match.place), screen)
        except discord.HTTPException as error:
            if is_barred(error):
                return False
            raise
        await reply.send_private(f"The others have been asked in <#{match.place.channel_id}>.")
    await bot.db.write(requests.posted, request, message_id)
    return True


async def all_agree(
    interaction: Interaction, referee: Referee, agree: Call, detail: str = ""
) -> bool:
    """Count the caller in. Until everybody is, post or update the request, with its buttons."""
    match, waiting = referee.match, await count_in(interaction, referee, agree)
    if not waiting:
        await mark_agreed(interaction, match, agree)
    elif not await send_request(interaction, match, *waiting, detail):
        screen = await _request_screen(interaction, match, *waiting, detail)
        await reply_to(interaction).send_public(screen)
    return not waiting


class Consent(Cog):
    @route("decline")
    async def decline(self, interaction: Interaction, proposal: str) -> None:
        async with flow.refereed(interaction, ids.parts(proposal.partition(":")[2])[0]) as referee:
            match, user_id = referee.match, interaction.user.id
            referee.seat_of(user_id)
            request = await self.bot.db.read(requests.find_open, match.id, proposal)
            if request is None:
                raise Refusal(ENDED)
            await self.bot.db.write(agreement.refuse, match, request, user_id, self.bot.now())
            did = "withdrew it" if user_id == request.asker else "refused"
            text = f"{_asks(match, request)}\n{escape(match.name_of(user_id))} {did}."
            screen = match_screens.headed(match, Screen([text]))
            await reply_to(interaction).edit(screen)
            await _rewrite(interaction, match, request, screen, source=False)
