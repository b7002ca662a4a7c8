"""Closing a game unfinished. Its log stays, so a change of heart loses nothing."""

from bot.client import Interaction
from bot.matches.referee import Referee
from cogs.core import announcing, flow, ids, match_screens
from cogs.core.routes import Cog, route
from cogs.game.consent import about, all_agree
from rendering.core.screen import Button, Row, Screen


def confirmation(referee: Referee) -> Screen:
    referee.require_open()
    text = f"Abandon **{match_screens.title(referee.match)}**? It closes with no result."
    if len(referee.match.people) > 1:
        text += " The other players will be asked to agree."
    return Screen([text, Row([Button("Abandon", about("abandon", referee.match), "danger")])])


def notice(referee: Referee) -> Screen:
    if referee.match.closed_for:
        return match_screens.headed(referee.match, Screen([match_screens.closed(referee.match)]))
    resume = Row([Button("Resume", about("resume", referee.match))])
    return match_screens.headed(referee.match, Screen(["This game was abandoned.", resume]))


class Abandon(Cog):
    @route("abandon")
    async def abandon(self, interaction: Interaction, payload: str) -> None:
        match_id, position, _ = ids.parts(payload)
        async with flow.refereed(interaction, match_id) as referee:
            referee.admit(interaction.user.id, position, playing=False)
            referee.require_open()
            if await all_agree(interaction, referee, about("abandon", referee.match)):
                await referee.set_status("abandoned", interaction.user.id)
                await announcing.send_to_players(interaction, referee.match, notice(referee))
