"""A paused game takes no moves, sends no reminders, and counts nobody absent for their turn."""

from bot.client import Interaction
from bot.matches.referee import Referee
from cogs.core import announcing, flow, ids, match_screens
from cogs.core.routes import Cog, route
from cogs.game.consent import about, all_agree
from games.core.errors import Refusal
from rendering.core.screen import Screen


def notice(referee: Referee) -> Screen:
    return match_screens.headed(referee.match, Screen(match_screens.pause_blocks(referee.match)))


async def pause(interaction: Interaction, referee: Referee, position: int | None = None) -> None:
    referee.admit(interaction.user.id, position)
    referee.require_open()
    if await all_agree(interaction, referee, about("pause", referee.match)):
        await referee.set_status("open", interaction.user.id, paused=True)
        await announcing.send_to_players(interaction, referee.match, notice(referee))


async def resume(interaction: Interaction, referee: Referee) -> None:
    """Go on with a game that was paused or abandoned."""
    match = referee.match
    referee.seat_of(interaction.user.id)
    referee.require_allowed()
    if match.status != "abandoned" and not match.paused:
        raise Refusal("That game isn't paused or abandoned. /game status shows it.")
    await referee.state()  # a damaged game stays closed
    if match.status == "abandoned":
        await interaction.client.matches.require_room(*match.seats)
    if await all_agree(interaction, referee, about("resume", match)):
        await referee.set_status("open", interaction.user.id)
        await announcing.announce(interaction, referee, "▶️ **The game goes on.**", everybody=True)


class Pause(Cog):
    @route("pause")
    async def agree_to_pause(self, interaction: Interaction, payload: str) -> None:
        match_id, position, _ = ids.parts(payload)
        async with flow.refereed(interaction, match_id) as referee:
            await pause(interaction, referee, position)

    @route("resume")
    async def agree_to_resume(self, interaction: Interaction, payload: str) -> None:
        async with flow.refereed(interaction, ids.parts(payload)[0]) as referee:
            await resume(interaction, referee)
