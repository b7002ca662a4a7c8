"""`/privacy`: what is stored about a person, a copy of it, and its deletion."""

import logging

import discord
from discord import app_commands

from bot import privacy
from bot.client import Caravanserai, Interaction
from bot.hosting.limits import Allowance
from bot.store import personal
from bot.store.timers import Timer
from cogs.core.reply import reply_to
from cogs.core.routes import Cog, route, timer
from cogs.game.replace import offer_empty_seat
from games.core.errors import Refusal
from rendering.core.screen import Button, Call, Row, Screen
from rendering.core.words import counted, small

log = logging.getLogger(__name__)

# In a user install, Discord allows an interaction only 5 follow-ups.
PARTS_AT_ONCE = 4
DOWNLOAD = Button("Download my data", Call("privacy-export"), "primary")
COUNTED = {
    "matches": "game",
    "log": "move",
    "challenge_attempts": "challenge attempt",
    "challenge_photos": "challenge photograph",
    "packs": "pack",
    "face_uploads": "card picture",
    "rulebooks": "rulebook",
}
STORED = """\
## Your data
The bot stores your Discord id and name, your games with their channels and times, your \
settings, what you told it about your box, and your packs and rulebooks. It can't read your \
messages."""
WARNING = f"""\
## Delete all your data?
This can't be undone, and covers every server where you use this bot.
- Your solo games, statistics, settings, packs, rulebooks and pictures are deleted.
- Games with other people go on. Your seat becomes “{personal.FORMER}”, for somebody else to take.
- Challenge results stay, as “{personal.FORMER}”. An open challenge that you have entered won't \
rank you again.
- Other people's games keep the cards that they began with, even from your packs."""
BACKUPS = small(
    "Messages already in Discord stay there. The host's backups hold your data until they expire."
)


class Privacy(Cog):
    def __init__(self, bot: Caravanserai) -> None:
        super().__init__(bot)
        self._exports = Allowance("downloads of data", bot.limits.exports_per_hour, bot.now)

    @app_commands.command(name="privacy", description="See, download or delete your data")
    async def overview(self, interaction: Interaction) -> None:
        counts = await self.bot.db.read(personal.counts, interaction.user.id)
        held = [counted(counts[table], noun) for table, noun in COUNTED.items() if counts[table]]
        now = ", ".join(held) or ("no games or packs" if any(counts.values()) else "nothing")
        buttons = Row([DOWNLOAD, Button("Delete my data…", Call("privacy-ask"))])
        await reply_to(interaction).send_private(
            Screen([f"{STORED}\n\n**Stored now:** {now}.", buttons])
        )

    @route("privacy-export")
    async def export(self, interaction: Interaction, payload: str) -> None:
        self._exports.spend(interaction.user.id)
        reply, text = reply_to(interaction), "**Your data.** Only you can see this."
        await reply.defer(visibly=True)
        first, number = int(payload or 0), 0
        async for files in privacy.export(self.bot, interaction.user.id):
            if number == first + PARTS_AT_ONCE:
                rest = Button("Download the rest", Call("privacy-export", str(number)), "primary")
                await reply.send_private(Screen(["There is more.", Row([rest])]))
                return
            if number >= first:
                await reply.send_private(Screen(["More of your data." if number else text, *files]))
            number += 1
        if number <= first:
            await reply.send_private("There is no more of your data.")

    @route("privacy-ask")
    async def ask(self, interaction: Interaction, payload: str) -> None:
        buttons = [
            Button("Delete everything", Call("privacy-delete"), "danger"),
            Button("Keep it", Call("privacy-keep")),
            DOWNLOAD,
        ]
        await reply_to(interaction).edit(Screen([WARNING, BACKUPS, Row(buttons)]))

    @route("privacy-keep")
    async def keep(self, interaction: Interaction, payload: str) -> None:
        await reply_to(interaction).edit("Nothing was deleted.")

    @route("privacy-delete")
    async def delete(self, interaction: Interaction, payload: str) -> None:
        await privacy.erase(self.bot, interaction.user.id)
        await reply_to(interaction).edit(Screen(["**Your data is deleted.**", BACKUPS]))

    @timer(personal.VACATED_TIMER)
    async def offer_seat(self, fired: Timer) -> None:
        match_id, stand_in = map(int, fired.key.split(":"))
        try:
            async with self.bot.matches.referee(match_id) as referee:
                await referee.cancel_orders(stand_in)  # a restored game still has them
                match = referee.match
                if match.seats_of(stand_in):
                    await offer_empty_seat(self.bot, match, stand_in)
        except (discord.Forbidden, discord.NotFound, Refusal) as error:
            log.info("Game %s wasn't told of its open seat: %s", match_id, error)

    @timer(privacy.REWRITE_TIMER)
    async def rewrite(self, fired: Timer) -> None:
        await self.bot.db.rewrite()
