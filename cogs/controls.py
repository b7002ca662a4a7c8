"""The buttons, lists and forms under every game's messages."""

from bot import catalogue
from bot.client import Interaction
from bot.lookup.entries import entries
from cogs.core import flow, ids, live, match_screens
from cogs.core.routes import Cog, chosen, route, typed
from games.core import notation
from rendering.core.screen import Button, Row, Screen, Topic


class Controls(Cog):
    @route("move")
    async def move(self, interaction: Interaction, payload: str, confirmed: bool = False) -> None:
        match_id, position, token = ids.parts(payload)
        async with flow.refereed(interaction, match_id) as referee:
            move = notation.parse(referee.game, token)
            await flow.play(interaction, referee, [move], position, confirmed=confirmed)

    @route("sure")
    async def confirm(self, interaction: Interaction, payload: str) -> None:
        await self.move(interaction, payload, confirmed=True)

    @route("pick")
    async def pick(self, interaction: Interaction, payload: str) -> None:
        match_id, position, tag = ids.parts(payload)
        async with flow.refereed(interaction, match_id) as referee:
            move = notation.parse(referee.game, tag, chosen(interaction))
            await flow.play(interaction, referee, [move], position)

    @route("form")
    async def form(self, interaction: Interaction, payload: str) -> None:
        match_id, position, opening = ids.parts(payload)
        async with flow.refereed(interaction, match_id) as referee:
            seat, state = referee.admit(interaction.user.id, position), await referee.state()
            move = notation.read_form(referee.game, state, seat, opening, typed(interaction))
            await flow.play(interaction, referee, [move], position)

    @route("panel")
    async def panel(self, interaction: Interaction, payload: str) -> None:
        match_id, position, name = ids.parts(payload)
        async with flow.refereed(interaction, match_id) as referee:
            referee.admit(interaction.user.id, position)
            await flow.open_panel(interaction, referee, name)

    @route("step")
    async def step(self, interaction: Interaction, payload: str) -> None:
        """The id that release 0.1.0 gave to the next step of a panel."""
        await self.panel(interaction, payload)

    @route("look")
    async def look(self, interaction: Interaction, payload: str) -> None:
        match_id, _, name = ids.parts(payload)
        async with flow.refereed(interaction, match_id) as referee:
            await flow.open_panel(interaction, referee, name)

    @route("why")
    async def why(self, interaction: Interaction, payload: str) -> None:
        """Anybody who can see the message may ask, since the answer comes from public events."""
        match_id, _, span = ids.parts(payload)
        first, last = map(int, span.split("-"))
        async with flow.refereed(interaction, match_id) as referee:
            steps = await referee.whole_turn(first, last)
            state = steps[-1].state if steps else await referee.state()
            seen = match_screens.bare_sight(referee.match, state, steps)
        why = catalogue.presenter(referee.match.game).why(seen)
        links = [
            Button(entries()[topic].title, Topic(topic)) for topic in dict.fromkeys(why.topics)
        ]
        text = "\n".join(why.lines) or "The opponent decided nothing in that message."
        screen = Screen([text, Row(links[:10])])
        await live.show_panel(interaction, referee.match, screen, keep_source=True)
