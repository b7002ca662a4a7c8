"""Moving a game to the channel that a player is in."""

import discord

from bot.client import Interaction
from bot.matches.referee import Referee
from bot.store import matches
from bot.store.matches import Place
from cogs.core import announcing, confinement, flow, ids, live, match_screens, threads
from cogs.core.reply import reply_to
from cogs.core.routes import Cog, route
from cogs.game import consent
from games.core.errors import Refusal
from rendering.core.screen import Call, Menu, Option, Screen
from rendering.core.words import clipped


async def choices(interaction: Interaction) -> Screen:
    mine = await interaction.client.matches.of_person(interaction.user.id, 50)
    options = [
        Option(match_screens.title(match), Call("move-here", str(match.id)))
        for match in mine
        if match.status == "open" and match.place.channel_id != interaction.channel_id
    ]
    if not options:
        raise Refusal("You have no open game in any other channel.")
    return Screen(["Which game should move to this channel?", Menu("Move here…", options)])


async def move_here(interaction: Interaction, referee: Referee) -> None:
    if len(referee.match.people) > 1 and interaction.context.dm_channel:
        raise Refusal("The other players can't see this conversation. Choose a shared channel.")
    if interaction.channel_id != referee.match.place.channel_id:
        confinement.require_public(interaction)
    await _move(interaction, referee, announcing.place_of(interaction), None)


async def _move(
    interaction: Interaction, referee: Referee, place: Place, position: int | None
) -> None:
    referee.admit(interaction.user.id, position, playing=False)
    referee.require_movable()
    db, match = interaction.client.db, referee.match
    if place.channel_id == match.place.channel_id:
        raise Refusal(f"Game {match.id} is already in that channel.")
    agree = consent.about("move-to", match, f"{place.guild_id or 0}:{place.channel_id}")
    waiting = await consent.count_in(interaction, referee, agree)
    # If the bot can't post the request in the old channel, the game moves without it.
    if waiting and await consent.send_request(interaction, match, *waiting):
        return
    referee.match = await db.write(matches.relocate, match.id, place)
    note = "📍 **The game has moved here.**"
    try:
        if interaction.channel_id == place.channel_id:
            await announcing.announce(interaction, referee, note)
        else:
            await announcing.announce_in_channel(interaction.client, referee, note)
    except discord.HTTPException as error:
        await db.write(matches.relocate, match.id, match.place)
        raise Refusal(
            "Everybody agrees, but the bot couldn't post in that channel. Run /game move-here "
            "there once more."
        ) from error
    await live.retire(interaction.client, None, match)
    await consent.mark_agreed(interaction, match, agree)
    sign = Screen([f"This game has moved to <#{place.channel_id}>."])
    if len(match.people) > 1:
        await announcing.send_to_players(interaction, match, match_screens.headed(match, sign))


class Relocate(Cog):
    @route("move-here")
    async def chosen(self, interaction: Interaction, payload: str) -> None:
        async with flow.current(interaction, match_id=int(payload)) as referee:
            await move_here(interaction, referee)

    @route("to-thread")
    async def to_thread(self, interaction: Interaction, payload: str) -> None:
        """A lone player's game, out of a busy channel."""
        async with flow.current(interaction, match_id=int(payload)) as referee:
            match, source = referee.match, interaction.message
            referee.admit(interaction.user.id)
            referee.require_movable()
            if source is None or not live.is_source(interaction, match) or len(match.people) > 1:
                raise Refusal("That button is out of date. /game status posts fresh ones.")
            await reply_to(interaction).defer()
            name = clipped(f"{match_screens.title(match)} · {match.names[0]}", 100)
            try:
                thread = await source.create_thread(
                    name=name, auto_archive_duration=threads.ARCHIVE_AFTER
                )
                await threads.move_into(interaction, referee, thread)
            except discord.HTTPException as error:
                raise Refusal("The bot couldn't open a thread, so the game stays here.") from error
            await live.retire(self.bot, interaction, match)

    @route("move-to")
    async def agree(self, interaction: Interaction, payload: str) -> None:
        match_id, position, rest = ids.parts(payload)
        guild_id, channel_id = map(int, rest.split(":"))
        async with flow.refereed(interaction, match_id) as referee:
            await _move(interaction, referee, Place(guild_id or None, channel_id), position)
