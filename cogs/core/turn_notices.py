"""Telling a player that it is their turn, in words that a locked phone shows."""

import logging
from dataclasses import replace

import discord

from bot import catalogue
from bot.client import Caravanserai, Interaction
from bot.matches.referee import Referee
from bot.store import preferences, turns
from bot.when.quiet import first_waking
from cogs.core import live, match_screens
from cogs.core.reply import reply_to, send_to_channel
from rendering.core.screen import Button, Call, Row, Screen
from rendering.core.words import clipped

log = logging.getLogger(__name__)


async def notice(referee: Referee, user_id: int) -> Screen:
    """Which game, what just happened and what is asked. It shows nothing secret."""
    match = referee.match
    step = await referee.last_public_step()
    happened = " ".join(match_screens.history_lines(match, step)).replace("-# ", "")
    seen = match_screens.bare_sight(match, await referee.state())
    asked = catalogue.presenter(match.game).asked(seen)
    lines = [
        f"<@{user_id}>, it's your turn in {match_screens.title(match)}.",
        clipped(happened, 200),
    ]
    show = Button("Show the game", Call("status", str(match.id)), "primary")
    return Screen(["\n".join([*lines, asked]), Row([show])], mention=user_id)


async def send_due(bot: Caravanserai, interaction: Interaction | None, referee: Referee) -> None:
    """Follow an announcement with the notices that can go now, in the same channel.

    Their timers send the rest, and any that fail here.
    """
    match = referee.match
    if len(match.people) == 1 or (interaction and reply_to(interaction).forced_private):
        return
    for turn in (await bot.db.read(turns.of_match, match.id)).values():
        person, now = await bot.db.read(preferences.of_person, turn.user_id), bot.now()
        if (
            person.notices == "channel"
            and first_waking(person, now) == now
            and turn.is_news(person)
        ):
            # The live message is just above, so it needs no button.
            screen = await notice(referee, turn.user_id)
            screen = replace(screen, blocks=screen.blocks[:1])
            try:
                if interaction is None:
                    await send_to_channel(live.channel_of(bot, match.place), screen)
                else:
                    await reply_to(interaction).send(screen, None, private=False)
            except discord.HTTPException as error:
                log.info("Game %s's turn notice waits for its timer: %s", match.id, error)
                return
            if not (interaction and reply_to(interaction).forced_private):
                await bot.db.write(turns.save, replace(turn, told_at=now))
