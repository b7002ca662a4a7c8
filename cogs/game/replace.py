"""Giving a seat to a volunteer or a computer, by its holder's choice or the others' agreement."""

from bot.client import Interaction
from bot.matches import handover
from bot.matches.referee import Referee
from bot.store import seating
from bot.store.matches import Match, Seat, is_former, named_apart
from cogs.core import announcing, flow, ids, match_screens
from cogs.core.reply import reply_to
from cogs.core.routes import Cog, route
from cogs.game import consent
from games.core.errors import Refusal
from rendering.core.screen import Button, Call, Row, Screen
from rendering.core.words import escape, small

VOLUNTEER = "volunteer"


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
        text += small("The other players will be asked to agree.")
    return match_screens.headed(match, Screen([text, Row(buttons)]))


def _request(match: Match, leaver: int, heir: str) -> consent.Request:
    to = "a volunteer" if heir == VOLUNTEER else f"a computer ({heir})"
    wish = f"**A player asks to give {escape(match.name_of(leaver))}'s seat to {to}.**"
    return consent.Request(
        consent.about("replace", match, f"{leaver}:{heir}"), wish, subject=leaver
    )


def advert(match: Match, leaver: int) -> Screen:
    text = f"**{escape(match.name_of(leaver))}'s seat is open.** Anybody may take it over."
    buttons = [
        Button("Take the seat", Call("take-seat", f"{match.id}:{leaver}"), "success"),
        Button("Keep my seat", Call("keep-seat", f"{match.id}:{leaver}")),
    ]
    if is_former(leaver):
        text += "\n" + small("Its player has left the bot. /game replace has the other choices.")
        buttons.pop()
    return match_screens.headed(match, Screen([text, Row(buttons)]))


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
            on_offer = leaver in await self.bot.db.read(seating.leaving, match_id)
            request = _request(referee.match, leaver, heir)
            settled = user_id == leaver or (on_offer and not computer)
            if not settled and not await consent.all_agree(interaction, referee, request):
                return
            if user_id == leaver:  # which answers any request that the others had made
                await consent.spent(interaction, referee.match, request)
            if computer:
                await self._hand_over(interaction, referee, leaver, computer)
                return
            if user_id == leaver or not on_offer:
                await self.bot.db.write(
                    seating.offer, match_id, leaver, by_choice=user_id == leaver
                )
            # Here, rather than in the game's channel: this is where volunteers are being sought.
            await reply_to(interaction).send_public(advert(referee.match, leaver))

    async def _hand_over(
        self, interaction: Interaction, referee: Referee, leaver: int, heir: Seat
    ) -> None:
        note = (
            f"🔁 **{escape(heir.name)} takes over from {escape(referee.match.name_of(leaver))}.**"
        )
        await handover.hand_over(self.bot.db, referee, leaver, heir, self.bot.now())
        await announcing.announce(interaction, referee, note, everybody=True)

    @route("take-seat")
    async def take(self, interaction: Interaction, payload: str) -> None:
        match_id, leaver = map(int, payload.split(":"))
        async with flow.refereed(interaction, match_id) as referee:
            referee.require_movable()
            await handover.check_volunteer(self.bot.db, referee, leaver, interaction.user.id)
            heir = flow.seat_for(interaction.user)
            rivals = (s for s in referee.match.seats if s.user_id not in (leaver, heir.user_id))
            heir = named_apart(heir, rivals)
            await self.bot.matches.require_room(heir)
            await self._hand_over(interaction, referee, leaver, heir)

    @route("keep-seat")
    async def keep(self, interaction: Interaction, payload: str) -> None:
        match_id, leaver = map(int, payload.split(":"))
        async with flow.refereed(interaction, match_id) as referee:
            _check(referee, leaver)
            name = referee.match.name_of(leaver)
            if interaction.user.id != leaver:
                raise Refusal(f"That button is for {name}.")
            await self.bot.db.write(seating.withdraw, match_id, leaver)
            staying = Screen([f"{escape(name)} is staying."])
            await reply_to(interaction).edit(match_screens.headed(referee.match, staying))
