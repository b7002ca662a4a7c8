"""Giving a seat to a volunteer or a computer, by its holder's choice or the others' agreement."""

from contextlib import suppress
from dataclasses import replace

import discord

from bot.client import Caravanserai, Interaction
from bot.matches import handover
from bot.matches.referee import Referee
from bot.store import seating
from bot.store.matches import Match, Seat, is_former, named_apart
from cogs.core import announcing, flow, ids, live, match_screens
from cogs.core.notice_words import VOLUNTEER, seat_buttons
from cogs.core.reply import reply_to, send_to_channel
from cogs.core.routes import Cog, route
from cogs.game import consent
from games.core.errors import Refusal
from rendering.core.screen import Button, Call, Row, Screen
from rendering.core.words import escape, small


def _check(referee: Referee, leaver: int) -> None:
    referee.require_movable()
    if not referee.match.seats_of(leaver):
        raise Refusal(f"That person has no seat in game {referee.match.id}, or has left it.")


def choices(interaction: Interaction, referee: Referee, leaver: int | None) -> Screen:
    """Whose seat, and then who should have it."""
    match = referee.match
    referee.admit(interaction.user.id, playing=False)
    referee.require_movable()
    if leaver is None and len(match.people) > 1:
        names = [Button(match.name_of(p), Call("whose", f"{match.id}:{p}")) for p in match.people]
        return match_screens.headed(match, Screen(["Whose seat should change hands?", Row(names)]))
    leaver = leaver or interaction.user.id
    _check(referee, leaver)
    levels = referee.game.computer_levels if len(match.people) > 1 else ()
    heirs = {VOLUNTEER: "A volunteer"} | {level: f"Computer ({level})" for level in levels}
    buttons = [
        Button(label, consent.about("replace", match, f"{leaver}:{heir}"))
        for heir, label in heirs.items()
    ]
    text = "Who should take your seat? You leave the game when they do."
    if leaver != interaction.user.id:
        text = f"Who should take **{escape(match.name_of(leaver))}**'s seat?\n"
        text += small("Every other player will be asked to agree.")
    return match_screens.headed(match, Screen([text, Row(buttons)]))


def _offer(match: Match, leaver: int, *, gone: bool) -> Screen:
    text = f"**{escape(match.name_of(leaver))}'s seat is open.** Anybody may take it over."
    if gone:
        text += "\n" + small(f"Its player has left the {'bot' if is_former(leaver) else 'server'}.")
    return match_screens.headed(match, Screen([text, Row(seat_buttons(match, leaver, gone=gone))]))


async def offer_empty_seat(bot: Caravanserai, match: Match, leaver: int) -> None:
    """Tell a game's channel of a seat whose player has left the server, or deleted their data."""
    await send_to_channel(live.channel_of(bot, match.place), _offer(match, leaver, gone=True))


async def _post_offer(interaction: Interaction, match: Match, screen: Screen) -> None:
    """In the game's channel, and also here, where the caller is looking for volunteers."""
    reply, here = reply_to(interaction), interaction.channel_id == match.place.channel_id
    posted = False
    if not (here or match.place.private):
        with suppress(discord.HTTPException):
            await send_to_channel(live.channel_of(interaction.client, match.place), screen)
            posted = True
    if not interaction.context.dm_channel:
        await reply.send_public(screen)
        return
    where = f"The offer is posted in <#{match.place.channel_id}>."
    if not (posted and match.place.guild_id):
        where = "Nobody else can see this. To find a volunteer, run /game replace in a server."
    await reply.send_private(replace(screen, blocks=[*screen.blocks, where]))


async def volunteer_seat(interaction: Interaction, match: Match, leaver: int) -> Seat:
    """A seat for the caller in the leaver's place, if they have room for another game."""
    others = (seat for seat in match.seats if seat.user_id not in (leaver, interaction.user.id))
    heir = named_apart(flow.seat_for(interaction.user), others)
    await interaction.client.matches.require_room(heir)
    return heir


async def _hand_over(interaction: Interaction, referee: Referee, leaver: int, heir: Seat) -> None:
    bot, name = interaction.client, referee.match.name_of(leaver)
    note = f"🔁 **{escape(heir.name)} takes over from {escape(name)}.**"
    await handover.hand_over(bot.db, referee, leaver, heir, bot.now(), interaction.user.id)
    await announcing.announce(interaction, referee, note, everybody=True)


class Replace(Cog):
    @route("whose")
    async def whose(self, interaction: Interaction, payload: str) -> None:
        match_id, leaver = map(int, payload.split(":"))
        async with flow.current(interaction, match_id=match_id) as referee:
            await reply_to(interaction).edit(choices(interaction, referee, leaver))

    @route("replace")
    async def propose(self, interaction: Interaction, payload: str) -> None:
        match_id, position, rest = ids.parts(payload)
        person, heir = rest.split(":")
        leaver, user_id = int(person), interaction.user.id
        async with flow.refereed(interaction, match_id) as referee:
            referee.admit(user_id, position, playing=False)
            _check(referee, leaver)
            computer = None if heir == VOLUNTEER else handover.computer_for(referee, leaver, heir)
            offers = await self.bot.db.read(seating.leaving, match_id)
            agree, gone = consent.about("replace", referee.match, rest), offers.get(leaver, False)
            await consent.require_current(interaction, referee.match, agree)
            if user_id == leaver or gone or (leaver in offers and not computer):
                await consent.mark_agreed(
                    interaction, referee.match, agree
                )  # if the others had asked
            elif not await consent.all_agree(interaction, referee, agree):
                return
            if computer:
                await _hand_over(interaction, referee, leaver, computer)
                return
            await self.bot.db.write(seating.offer, match_id, leaver, user_id, self.bot.now())
            await _post_offer(interaction, referee.match, _offer(referee.match, leaver, gone=gone))

    @route("fill-seat")
    async def fill(self, interaction: Interaction, payload: str) -> None:
        """One press gives a computer the seat of somebody who is gone. Others must be asked."""
        match_id, leaver = map(int, payload.split(":"))
        async with flow.refereed(interaction, match_id) as referee:
            screen, terms = choices(interaction, referee, leaver), referee.game.seating
            gone = (await self.bot.db.read(seating.leaving, match_id)).get(leaver)
            if gone and terms and terms.filler:
                computer = handover.computer_for(referee, leaver, terms.filler)
                await _hand_over(interaction, referee, leaver, computer)
            else:
                await reply_to(interaction).send_private(screen)

    @route("take-seat")
    async def take(self, interaction: Interaction, payload: str) -> None:
        match_id, leaver = map(int, payload.split(":"))
        async with flow.refereed(interaction, match_id) as referee:
            referee.require_movable()
            await handover.check_volunteer(self.bot.db, referee, leaver, interaction.user.id)
            heir = await volunteer_seat(interaction, referee.match, leaver)
            await _hand_over(interaction, referee, leaver, heir)

    @route("keep-seat")
    async def keep(self, interaction: Interaction, payload: str) -> None:
        match_id, leaver = map(int, payload.split(":"))
        async with flow.refereed(interaction, match_id) as referee:
            _check(referee, leaver)
            name = referee.match.name_of(leaver)
            if interaction.user.id != leaver:
                raise Refusal(f"That button is for {name}.")
            await self.bot.db.write(seating.withdraw, match_id, leaver, self.bot.now())
            staying = Screen([f"{escape(name)} is staying."])
            await reply_to(interaction).edit(match_screens.headed(referee.match, staying))
