"""Conceding a game, and what its end offers: another like it, and a picture to share."""

from datetime import datetime
from zoneinfo import ZoneInfo

from bot import catalogue
from bot.client import Interaction
from bot.matches import codec
from bot.matches.referee import Referee
from bot.store.matches import Match
from cogs.core import announcing, flow, ids, live, match_screens
from cogs.core.reply import reply_to
from cogs.core.routes import Cog, route
from cogs.core.times import zone_of
from cogs.game.consent import about
from games.core.errors import require
from rendering.core.screen import Button, Row, Screen
from rendering.core.summary import SummaryScene
from rendering.core.words import escape, small


def _require_concedable(referee: Referee, user_id: int, position: int | None = None) -> int:
    seat, match = referee.admit(user_id, position, playing=False), referee.match
    referee.require_open()
    require(
        len(match.people) == 1 or len(match.seats) == 2,
        "The others' game goes on, so you can't end it. /game replace gives up your seat.",
    )
    return seat


def confirmation(interaction: Interaction, referee: Referee) -> Screen:
    """Conceding can't be undone, so it asks first."""
    match = referee.match
    _require_concedable(referee, interaction.user.id)
    text = f"Concede **{match_screens.title(match)}**? It ends as a loss, and can't be reopened."
    yes = Button("Concede", about("concede", match), "danger")
    return Screen([text, Row([yes])])


def conceded(match: Match) -> Screen:
    """What stands in for the live message of a conceded game."""
    text = f"🏳️ **{escape(match.names[match.conceded or 0])} conceded.**"
    return match_screens.headed(match, Screen([text, Row(match_screens.end_buttons(match))]))


class Ending(Cog):
    @route("concede")
    async def concede(self, interaction: Interaction, payload: str) -> None:
        match_id, position, _ = ids.parts(payload)
        async with flow.refereed(interaction, match_id) as referee:
            await referee.concede(_require_concedable(referee, interaction.user.id, position))
            await announcing.send_to_players(interaction, referee.match, conceded(referee.match))
            await live.retire(self.bot, None, referee.match)

    @route("again")
    async def play_again(self, interaction: Interaction, payload: str) -> None:
        async with flow.current(interaction, match_id=int(payload)) as referee:
            match, timeline = referee.match, await referee.timeline()
            require(len(match.people) == 1, "That game has other players. /help starts another.")
            require(not match.sealed, "Play, on the challenge's message, starts a practice game.")
            options = timeline.game.again(timeline.options, timeline.state)
            started = await flow.start_once(
                interaction, match.game, options, match.seats, timeline.pack
            )
        await flow.begin(interaction, started)

    @route("summary")
    async def summary(self, interaction: Interaction, payload: str) -> None:
        """Private, so that sharing it is the player's choice."""
        async with flow.current(interaction, match_id=int(payload)) as referee:
            match, game, state = referee.match, referee.game, await referee.state()
        seen = match_screens.bare_sight(match, state)
        sheet = catalogue.presenter(match.game).score_sheet(seen) if game.result(state) else None
        require(sheet, "That game has no final score to show.")
        assert sheet
        zone = await zone_of(interaction)
        ended = datetime.fromtimestamp(match.finished_at or match.moved_at, ZoneInfo(zone))
        difficulty = game.difficulty(codec.options_of(match), state)
        scene = SummaryScene(game.title, difficulty, ended.date(), match.names[0], sheet)
        await reply_to(interaction).send_private(
            Screen([scene, small("Save it, and share it anywhere.")])
        )
