"""Asking every person in a game to agree."""

from contextlib import suppress
from dataclasses import dataclass

import discord

from bot.client import Interaction
from bot.matches import agreement
from bot.matches.agreement import Tally, Terms
from bot.matches.referee import Referee
from bot.store import consents
from bot.store.matches import Match
from cogs.core import flow, ids, layout, live, match_screens
from cogs.core.reply import is_barred, reply_to, send_to_channel
from cogs.core.routes import Cog, route
from games.core.errors import Refusal
from rendering.core.screen import Button, Call, Row, Screen
from rendering.core.words import escape, listed, small, stamp


@dataclass(frozen=True)
class Request:
    agree: Call  # its payload is about the match, and begins with the position
    wish: str
    unanimous: bool = False
    subject: int | None = None

    @property
    def proposal(self) -> str:
        return f"{self.agree.route}:{self.agree.payload}"


def about(name: str, match: Match, rest: object = "") -> Call:
    return Call(name, f"{match.id}:{match.position}:{rest}")


def _is_answer(interaction: Interaction) -> bool:
    """Whether the press was on a posted request, rather than on something that makes one."""
    source = interaction.message
    view = discord.ui.LayoutView.from_message(source, timeout=None) if source else None
    controls = view.walk_children() if view else ()
    return any(getattr(each, "custom_id", "").startswith("decline:") for each in controls)


async def count_in(interaction: Interaction, referee: Referee, request: Request) -> Tally:
    bot, match, user_id = interaction.client, referee.match, interaction.user.id
    referee.seat_of(user_id)
    if len(match.people) == 1:
        return Tally({})
    if _is_answer(interaction) and not await bot.db.read(
        consents.is_asked, match, request.proposal
    ):
        raise Refusal("That request has ended. /game status shows where things stand.")
    terms = Terms(request.proposal, request.unanimous, request.subject)
    return await bot.db.write(agreement.count_in, match, terms, user_id, bot.now())


async def spent(interaction: Interaction, match: Match, request: Request) -> None:
    """An agreement serves once, so its old button can't do the same thing again."""
    await interaction.client.db.write(consents.clear, match, request.proposal)
    if interaction.message and _is_answer(interaction):
        page, *_ = await layout.pages(
            match_screens.headed(match, Screen([f"{request.wish}\nAgreed."]))
        )
        with suppress(discord.HTTPException):  # only tidying
            await interaction.message.edit(**page.as_edit())


def _posting(match: Match, request: Request, tally: Tally) -> Screen:
    names = listed(escape(match.name_of(person)) for person in tally.missing)
    ends = "The next move ends this request."
    if tally.lapses is not None:
        ends += f" With no answer by {stamp(tally.lapses, 'f')}, press Agree again to go ahead."
    buttons = [
        Button("Agree", request.agree, "primary"),
        Button("Refuse", Call("decline", request.proposal)),
    ]
    text = f"{request.wish}\nStill to agree: {names}.\n{small(ends)}"
    return match_screens.headed(match, Screen([text, Row(buttons)]))


async def send_request(
    interaction: Interaction, match: Match, request: Request, tally: Tally
) -> bool:
    """Put the request in the game's channel. False if that is closed to the bot."""
    screen, reply = _posting(match, request, tally), reply_to(interaction)
    if _is_answer(interaction):
        await reply.edit(screen)
    elif interaction.channel_id == match.place.channel_id:
        await reply.send_public(screen)
    else:
        try:
            await send_to_channel(live.channel_of(interaction.client, match.place), screen)
        except discord.HTTPException as error:
            if is_barred(error):
                return False
            raise
        await reply.send_private(f"The others have been asked in <#{match.place.channel_id}>.")
    return True


async def all_agree(interaction: Interaction, referee: Referee, request: Request) -> bool:
    """Count the caller in. Until everybody is, post or update the request, with its buttons."""
    tally = await count_in(interaction, referee, request)
    if not tally.missing:
        await spent(interaction, referee.match, request)
    elif not await send_request(interaction, referee.match, request, tally):
        await reply_to(interaction).send_public(_posting(referee.match, request, tally))
    return not tally.missing


class Consent(Cog):
    @route("decline")
    async def decline(self, interaction: Interaction, proposal: str) -> None:
        async with flow.refereed(interaction, ids.parts(proposal.partition(":")[2])[0]) as referee:
            match = referee.match
            referee.seat_of(interaction.user.id)
            if not await self.bot.db.read(consents.is_asked, match, proposal):
                raise Refusal("That request has ended. /game status shows where things stand.")
            await self.bot.db.write(consents.clear, match, proposal)
            refused = Screen([f"{escape(match.name_of(interaction.user.id))} refused a request."])
            await reply_to(interaction).edit(match_screens.headed(match, refused))
