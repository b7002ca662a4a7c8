"""Announcing a challenge, and closing one early."""

import discord

from bot.challenges import reports, series
from bot.client import Interaction
from bot.store import challenges
from bot.store.challenges import Challenge
from cogs.challenge import finding
from cogs.core import confinement
from cogs.core.permissions import require_host
from cogs.core.reply import reply_to
from cogs.core.routes import Cog, route
from games.core.errors import Refusal
from rendering.core.screen import Button, Call, Row, Screen
from rendering.core.words import counted, listed


async def announce(interaction: Interaction, challenge: Challenge) -> None:
    """If this answer is lost, the announcement stays owed, and is posted later."""
    db, reply = interaction.client.db, reply_to(interaction)
    confinement.lift(interaction)  # it was begun before play was confined, if at all
    await db.write(challenges.trying, challenge.id, "announcement", interaction.client.now())
    message_id = await reply.send_public(await db.read(reports.message, challenge, "announcement"))
    await db.write(series.announced, challenge, message_id, interaction.client.now())
    ours, in_thread = interaction.app_permissions, isinstance(interaction.channel, discord.Thread)
    sends = ours.send_messages_in_threads if in_thread else ours.send_messages
    if not (ours.view_channel and sends):
        await reply.send_private(
            "⚠️ The bot may not post in this channel, so it can't announce the results or a "
            "repeat. Let it view the channel and send messages before the close."
        )


def _require_open(challenge: Challenge) -> None:
    if challenge.closed:
        raise Refusal(f"Challenge {challenge.id} has already closed.")


async def ask_to_close(interaction: Interaction, number: int | None) -> None:
    """Closing reveals the seed for good, so it asks first wherever something could be lost."""
    challenge = await finding.meant(interaction, number)
    _require_open(challenge)
    running = [str(each.id) for each in await finding.here(interaction) if not each.closed]
    if number is None and len(running) > 1:
        raise Refusal(f"Challenges {listed(running[::-1])} are open here. Say which to close.")
    playing = (await interaction.client.db.read(reports.board, challenge)).playing
    if not playing and not challenge.repeat:
        await reply_to(interaction).send_private(await _close(interaction, challenge, repeat=False))
        return
    ways = {"Close now": "close"}
    if challenge.repeat:
        ways = {"Close, and open the next": "close", "Close, and stop repeating": "end"}
        ways["Let it run, and stop repeating"] = "last"
    buttons = [
        Button(label, Call("challenge-close", f"{challenge.id}:{way}"), "danger")
        for label, way in ways.items()
    ]
    loss = (
        f" {counted(playing, 'unfinished game')} would go unranked, and the players be told."
        * bool(playing)
    )
    text = f"Close **challenge {challenge.id}** early? That reveals its seed.{loss}"
    await reply_to(interaction).send_private(Screen([text, Row(buttons)]))


async def _close(interaction: Interaction, challenge: Challenge, *, repeat: bool) -> str:
    bot = interaction.client
    await bot.db.write(series.close, challenge.id, bot.now(), repeat=repeat)
    return f"Challenge {challenge.id} is closed. Its results go to the channel."


class ChallengeHosting(Cog):
    @route("challenge-close")
    async def close(self, interaction: Interaction, payload: str) -> None:
        await require_host(interaction)
        challenge, way = await finding.numbered(interaction, payload), payload.partition(":")[2]
        _require_open(challenge)
        if way == "last":
            await self.bot.db.write(series.stop_repeating, challenge, self.bot.now())
            done = f"Challenge {challenge.id} closes on time, and won't repeat."
        else:
            done = await _close(interaction, challenge, repeat=way == "close")
        await reply_to(interaction).edit(done)
