"""Closing a game unfinished. Its log stays, so a change of heart loses nothing."""

from bot.client import Interaction
from bot.matches.referee import Referee
from cogs.core import flow, ids, telling
from cogs.core.reply import reply_to
from cogs.core.routes import Cog, route
from cogs.game.consent import all_agree
from games.core.errors import Refusal
from rendering.core.screen import Button, Call, Row, Screen


def _call(name: str, referee: Referee) -> Call:
    return Call(name, f"{referee.match.id}:{referee.match.position}:")


def _require_open(referee: Referee) -> None:
    if referee.match.status != "open":
        raise Refusal(f"Game {referee.match.id} is already {referee.match.status}.")


def confirmation(referee: Referee) -> Screen:
    _require_open(referee)
    text = f"Abandon **{telling.title(referee.match)}**? It closes with no result."
    if len(referee.match.people) > 1:
        text += " Every player must agree."
    return Screen([text, Row([Button("Abandon", _call("abandon", referee), "danger")])])


def notice(referee: Referee) -> Screen:
    resume = Row([Button("Resume", _call("resume", referee))])
    return telling.headed(referee.match, Screen(["This game was abandoned.", resume]))


class Abandon(Cog):
    @route("abandon")
    async def abandon(self, interaction: Interaction, payload: str) -> None:
        match_id, position, _ = ids.parts(payload)
        async with flow.refereed(interaction, match_id) as referee:
            referee.admit(interaction.user.id, position)
            _require_open(referee)
            wish = "**A player asks to abandon this game.**"
            if await all_agree(interaction, referee, _call("abandon", referee), wish):
                await referee.set_status("abandoned")
                reply = reply_to(interaction)
                send = reply.whisper if referee.match.place.private else reply.say
                await send(notice(referee))

    @route("resume")
    async def resume(self, interaction: Interaction, payload: str) -> None:
        async with flow.refereed(interaction, ids.parts(payload)[0]) as referee:
            referee.seat_of(interaction.user.id)
            if referee.match.status != "abandoned":
                raise Refusal("That game has already been resumed. /game status shows it.")
            await referee.state()  # a damaged game stays closed
            wish = "**A player asks to resume this game.**"
            if await all_agree(interaction, referee, _call("resume", referee), wish):
                await referee.set_status("open")
                await flow.announce(interaction, referee)
