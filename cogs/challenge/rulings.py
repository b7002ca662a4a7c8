"""A host amends, strikes or restores a result. The channel and the player are both told."""

from dataclasses import replace
from sqlite3 import Connection

from bot.challenges import amending
from bot.client import Interaction
from bot.store import rulings
from bot.store.challenges import Challenge
from bot.store.rulings import Ruling, RulingKind
from bot.when.durations import DAY
from cogs.challenge import finding
from cogs.core import confinement
from cogs.core.permissions import require_host
from cogs.core.reply import reply_to
from cogs.core.routes import Cog, route
from games.core.errors import Refusal, require
from rendering.challenges import notices
from rendering.core.screen import Button, Call, Row, Screen

JUST_CLOSED = 7 * DAY
MOST_OFFERED = 10


async def _candidates(interaction: Interaction, number: int | None) -> list[Challenge]:
    """With no number: those that are open and, beside them, one that has just closed."""
    meant, now = await finding.meant(interaction, number), interaction.client.now()
    if number is not None or meant.closed:
        return [meant]
    here = await finding.here(interaction)
    closed = [each for each in here if each.closed_at and each.closed_at > now - JUST_CLOSED]
    latest = sorted(closed, key=lambda each: each.closed_at or 0)[-1:]
    return [*latest, *(each for each in here if not each.closed)][:MOST_OFFERED]


async def _carry_out(interaction: Interaction, challenge: Challenge, ruling: Ruling | int) -> None:
    """`ruling` may be the id of one that is waiting."""
    reply, now = reply_to(interaction), interaction.client.now()
    host = interaction.user.display_name
    in_channel = interaction.channel_id == challenge.channel_id

    def rule(db: Connection) -> str:
        waiting = rulings.waiting(db, ruling) if isinstance(ruling, int) else ruling
        if waiting is None:
            raise Refusal("That has already been dealt with.")
        return amending.rule(db, waiting, host, now, in_channel=in_channel)

    text = await interaction.client.db.write(rule)
    if in_channel:
        confinement.lift(interaction)  # a ruling is public wherever its challenge is
        await reply.send_public(Screen([text, Row([notices.leaderboard(challenge.id)])]))
    else:
        await reply.send_private(
            f"{text}\nThe player and <#{challenge.channel_id}> are being told."
        )


async def make(
    interaction: Interaction,
    number: int | None,
    user_id: int,
    kind: RulingKind,
    reason: str = "",
    what: str = "",
    value: int = 0,
) -> None:
    """Carry out a command's ruling, or ask which challenge it is for."""
    await require_host(interaction)
    has_reason = kind == "restore" or reason.strip()
    require(has_reason, "Give a reason, for the player and the channel to see.")
    candidates, bot = await _candidates(interaction, number), interaction.client
    ruling = Ruling(candidates[0].id, user_id, kind, reason.strip(), bot.now(), what, value)
    if len(candidates) == 1:
        await _carry_out(interaction, candidates[0], ruling)
        return
    buttons = []
    for each in candidates:
        waiting = await bot.db.write(rulings.add, replace(ruling, challenge_id=each.id))
        buttons.append(Button(finding.label(each), Call("challenge-rule", f"{each.id}:{waiting}")))
    await reply_to(interaction).send_private(Screen(["Which challenge do you mean?", Row(buttons)]))


class ChallengeRulings(Cog):
    @route("challenge-rule")
    async def grant(self, interaction: Interaction, payload: str) -> None:
        await require_host(interaction)
        challenge = await finding.numbered(interaction, payload)
        await _carry_out(interaction, challenge, int(payload.partition(":")[2]))
