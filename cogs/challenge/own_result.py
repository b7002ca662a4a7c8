"""An entrant's result: its page, its form, its confirmation, and asking for an amendment."""

from bot import photos
from bot.challenges import amending, reports, results
from bot.client import Interaction
from bot.store import attempts
from bot.store.attempts import Entrant
from bot.store.challenges import Challenge
from bot.store.rulings import Ruling
from bot.store.timers import Timer
from bot.uploads import read_uploads
from cogs.challenge import finding
from cogs.core.reply import reply_to
from cogs.core.routes import Cog, route, timer, typed, uploaded
from games.core.errors import Refusal, require
from games.core.typed import whole_number
from rendering.challenges import own_result
from rendering.challenges.views import ChallengeView, Placing
from rendering.core.screen import Call, Field, Form, Screen
from rendering.core.words import capital, listed


def entrant(interaction: Interaction) -> Entrant:
    """The caller."""
    return Entrant(interaction.user.id, interaction.user.display_name, interaction.user.name)


async def _own(
    interaction: Interaction, challenge: Challenge
) -> tuple[ChallengeView, Placing | None]:
    db = interaction.client.db
    board = await db.read(reports.board, challenge)
    return await db.read(reports.view, challenge), board.of(interaction.user.id)


async def page(interaction: Interaction, challenge: Challenge) -> Screen:
    """The caller's result, with what they can do about it."""
    view, own = await _own(interaction, challenge)
    attempt = await interaction.client.db.read(attempts.first, challenge.id, interaction.user.id)
    if own is None or attempt is None:
        raise Refusal(f"You have no result in challenge {challenge.id}.")
    return own_result.page(view, own, results.own_numbers(challenge, own.values), attempt.match_id)


async def submit(interaction: Interaction, challenge: Challenge) -> None:
    """The Play button of a game that the bot doesn't run."""
    view, own = await _own(interaction, challenge)
    if own:
        await reply_to(interaction).send_private(await page(interaction, challenge))
        return
    require(challenge.is_open(interaction.client.now()), f"Challenge {challenge.id} has closed.")
    await reply_to(interaction).send_form(own_result.form(view, own, challenge.design.typed))


class OwnResult(Cog):
    @route("challenge-result")
    async def show(self, interaction: Interaction, payload: str) -> None:
        challenge = await finding.numbered(interaction, payload)
        await reply_to(interaction).send_private(await page(interaction, challenge))

    @route("challenge-report")
    async def open_form(self, interaction: Interaction, payload: str) -> None:
        challenge = await finding.numbered(interaction, payload)
        view, own = await _own(interaction, challenge)
        names = results.own_numbers(challenge, own.values if own else {})
        await reply_to(interaction).send_form(own_result.form(view, own, names))

    @route("challenge-reported")
    async def take_form(self, interaction: Interaction, payload: str) -> None:
        challenge, texts = await finding.numbered(interaction, payload), typed(interaction)
        attempt = await self.bot.db.read(attempts.first, challenge.id, interaction.user.id)
        names = results.own_numbers(challenge, attempt.values if attempt else {})
        numbers = {name: whole_number(capital(name), texts.get(name, "")) for name in names}
        files, who = uploaded(interaction), entrant(interaction)
        proof = await read_uploads(who.user_id, files, photos.read_table) if files else None
        await self.bot.db.write(results.report, challenge.id, who, numbers, proof, self.bot.now())
        # A private page replaces itself. A game's message, which also has these buttons, stays.
        reply = reply_to(interaction)
        send = reply.edit if reply.from_private_message else reply.send_private
        await send(await page(interaction, challenge))

    @route("challenge-tick")
    async def tick(self, interaction: Interaction, payload: str) -> None:
        challenge, who = await finding.numbered(interaction, payload), entrant(interaction)
        _, index, value = map(int, payload.split(":"))
        ticks = {challenge.design.ticked[index].tick: value}
        await self.bot.db.write(results.report, challenge.id, who, ticks, None, self.bot.now())
        await reply_to(interaction).edit(await page(interaction, challenge))

    @route("challenge-confirm")
    async def confirm(self, interaction: Interaction, payload: str) -> None:
        """The payload ends with what the player has been shown: nothing, from a game's message."""
        challenge, db = await finding.numbered(interaction, payload), self.bot.db
        seen, reply = payload.partition(":")[2], reply_to(interaction)
        send = reply.edit if seen else reply.send_private
        attempt = await db.read(results.of_entrant, challenge.id, interaction.user.id)
        if seen or not challenge.design.asks_more:
            doubtful = await db.read(results.unusual, challenge, attempt)
            mark = ",".join(str(attempt.values[name]) for name in doubtful)
            view, own = await _own(interaction, challenge)
            if own and attempt.is_unconfirmed and doubtful and seen != mark:
                await send(own_result.doubt(view, own, doubtful, mark))
                return
            await db.write(results.confirm, challenge.id, interaction.user.id, self.bot.now())
        await send(await page(interaction, challenge))

    @timer(results.REMIND)
    async def remind(self, due: Timer) -> None:
        await self.bot.db.write(results.remind, int(due.key), self.bot.now())

    @route("challenge-ask")
    async def open_request(self, interaction: Interaction, payload: str) -> None:
        names = amending.amendable(await finding.numbered(interaction, payload))
        fields = [
            Field("what", "What is wrong", names[0], capital(listed(names, "or"))),
            Field("value", "What it should be", hint="For a tick, 1 is yes and 0 is no", most=8),
            Field("reason", "Why", hint="Everybody in the channel sees this"),
        ]
        form = Form("Ask for an amendment", Call("challenge-asked", payload), fields)
        await reply_to(interaction).send_form(form)

    @route("challenge-asked")
    async def take_request(self, interaction: Interaction, payload: str) -> None:
        texts, now = typed(interaction), self.bot.now()
        require("reason" in texts, "Give a reason, for the hosts and the channel to see.")
        what, value = texts.get("what", ""), whole_number("The number", texts.get("value", ""))
        request = Ruling(
            int(payload), interaction.user.id, "amend", texts["reason"], now, what, value
        )
        await self.bot.db.write(amending.ask, request, now)
        await reply_to(interaction).send_private(
            "Your request goes to the challenge's channel, where a host can grant it."
        )
