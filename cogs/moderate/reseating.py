"""Taking a seat from its player at once, for a computer, a named member or any volunteer."""

import re
import secrets

import discord

from bot.client import Interaction
from bot.matches import handover
from bot.matches.referee import Referee
from bot.store import seating
from bot.store.matches import Match, Seat, is_former
from cogs.core import announcing, flow, match_screens, watching
from cogs.core.reply import reply_to
from cogs.core.routes import Cog, route
from cogs.core.times import mention_if_awake
from cogs.game.replace import volunteer_seat
from cogs.moderate import closing, reasons
from games.core.errors import Refusal, require
from rendering.core.screen import Button, Call, Row, Screen
from rendering.core.words import escape, listed, small


def _holder(match: Match, typed: str) -> int:
    """By name, mention or "seat 2". Discord's own list of members has no leavers."""
    text = typed.strip().casefold()
    people = [(n, seat) for n, seat in enumerate(match.seats, 1) if seat.user_id is not None]
    named = {seat.user_id for n, seat in people if text == f"seat {n}"} or {
        seat.user_id
        for _, seat in people
        if text.removeprefix("@") == seat.name.casefold()
        or re.fullmatch(rf"(<@!?)?{seat.user_id}>?", text)
    }
    if len(named) != 1:
        names = listed((match.name_of(person) for person in match.people), "or")
        raise Refusal(f"Pick a player of game {match.id} from the list: {names}.")
    return named.pop() or 0


async def _check_invited(
    interaction: Interaction, referee: Referee, leaver: int, to: discord.Member
) -> None:
    match, name = referee.match, to.display_name
    require(not to.bot, "A seat needs a person. The computer option gives it to a computer.")
    require(to.id != interaction.user.id, "You can't give yourself a seat: it may hold secrets.")
    require(to.id != leaver, f"{name} has that seat already.")
    require(
        not await handover.knows_secrets(interaction.client.db, referee, leaver, to.id),
        f"{name} has seen another seat's secrets in this game, and can't take this one.",
    )
    channel = to.guild.get_channel(match.place.parent_id or match.place.channel_id)
    require(
        channel is None or channel.permissions_for(to) >= watching.READING,
        f"{name} can't read that game's channel.",
    )


def _offer(match: Match, text: str, stand_in: int, moderator: int, to: int | None) -> Screen:
    payload = f"{match.id}:{stand_in}:{moderator}:{to or ''}"
    invitation = (
        f"<@{to}>, the seat is yours if you want it." if to else "Anybody may take it over."
    )
    other_ways = small("If it stays empty, the players have `/game replace`.")
    take = Button("Take the seat", Call("open-seat", payload), "success")
    screen = Screen([f"{text}\n{invitation}\n{other_ways}", Row([take])])
    return match_screens.headed(match, screen)


async def reseat(
    interaction: Interaction,
    match_id: int,
    player: str,
    reason: str,
    to: discord.Member | None,
    level: str | None,
) -> None:
    """Nobody is seated unasked, so a stand-in holds the seat until a person takes it."""
    bot, moderator = interaction.client, interaction.user.id
    require(not (to and level), "Give the seat to a member or to a computer, but not both.")
    async with closing.moderated(interaction, match_id) as referee:
        referee.require_open()
        match, leaver = referee.match, _holder(referee.match, player)
        require(
            to or any(each != leaver and not is_former(each) for each in match.people),
            "That would leave nobody in the game. Name a member for the seat, or close the game.",
        )
        if level:
            levels = referee.game.computer_levels
            require(
                not levels or level.casefold() in levels,
                f"The computer's level is {listed(levels, 'or')}.",
            )
            heir = handover.computer_for(referee, leaver, level.casefold())
        else:
            if to:
                await _check_invited(interaction, referee, leaver, to)
            # A new id each time, so that an earlier offer's button stops working.
            stand_in = -len(match.seats) - 1 - secrets.randbits(40)
            heir = Seat(stand_in, f"Open seat {match.seats_of(leaver)[0] + 1}")
        name = f"**{escape(match.name_of(leaver))}**"
        await handover.hand_over(bot.db, referee, leaver, heir, bot.now())
        reply_to(interaction).saved = "The seat has changed hands."
        if heir.user_id is None:
            deed = f"gave the seat of {name} to {escape(heir.name)}"
            text = reasons.statement(interaction, deed, reason)
            screen = match_screens.headed(referee.match, Screen([text]))
        else:
            text = reasons.statement(interaction, f"opened the seat of {name}", reason)
            screen = _offer(referee.match, text, heir.user_id, moderator, to.id if to else None)
        if to:
            screen = Screen(screen.blocks, mention=await mention_if_awake(bot, to.id))
        await reasons.publish(interaction, screen, match.place)
        if heir.computer and not referee.match.computers_due:
            await closing.refresh(interaction, referee, f"🔁 **{escape(heir.name)} takes over.**")
    if referee.match.computers_due:
        await flow.play_computers(bot, match_id, None)


class OpenSeats(Cog):
    @route("open-seat")
    async def take(self, interaction: Interaction, payload: str) -> None:
        match_id, stand_in, moderator, to = (int(each or 0) for each in payload.split(":"))
        db, user_id = self.bot.db, interaction.user.id
        async with flow.refereed(interaction, match_id) as referee:
            referee.require_movable()
            match = referee.match
            require(match.seats_of(stand_in), "That seat is no longer on offer.")
            require(to in (0, user_id), "That seat is being kept for somebody else.")
            require(user_id != moderator, "You opened this seat, so it is for somebody else.")
            require(
                to or not await db.read(seating.once_held, match_id, user_id),
                "You have left this game. A moderator can offer you the seat by name.",
            )
            await handover.require_no_secrets(db, referee, stand_in, user_id)
            heir = await volunteer_seat(interaction, match, stand_in)
            await handover.hand_over(db, referee, stand_in, heir, self.bot.now(), user_id)
            note = f"🔁 **{escape(heir.name)} takes the open seat.**"
            await announcing.announce(interaction, referee, note, everybody=True)
