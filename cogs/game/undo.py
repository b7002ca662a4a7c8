"""Undo says what it will take back before it does."""

from bot.client import Interaction
from bot.matches import undo
from bot.matches.referee import Referee
from bot.store.matches import Match
from cogs.core import announcing, flow, ids, live, match_screens
from cogs.core.routes import Cog, route
from cogs.game.consent import about, all_agree
from games.core.timeline import Timeline
from rendering.core.screen import Block, Button, Menu, Option, Row, Screen
from rendering.core.words import counted, plain, small

SHOWN = 12


def _taking_back(match: Match, timeline: Timeline, number: int) -> str:
    places = undo.public_moves(timeline)[number - 1 :]
    lines = [
        f"`{count}` " + " ".join(match_screens.history_lines(match, timeline.steps[place]))
        for count, place in enumerate(places[:SHOWN], number)
    ]
    if len(places) > SHOWN:
        lines.append(f"…and {counted(len(places) - SHOWN, 'later move')}.")
    return "\n".join(lines)


async def preview(interaction: Interaction, referee: Referee, number: int | None) -> Screen:
    """What going back to before the history's move `number` would undo, with a button to do so."""
    referee.admit(interaction.user.id)
    match, timeline = referee.match, await referee.timeline()
    seats, places = match.seats_of(interaction.user.id), undo.public_moves(timeline)
    number = number or undo.targets(timeline, seats)[0]
    await referee.require_undoable(undo.kept_before(timeline, number))
    free = undo.is_harmless(timeline, number, seats) or len(match.people) == 1
    label = "Take back" if free else "Ask the others"
    blocks: list[Block] = [
        f"**Undo takes back:**\n{_taking_back(match, timeline, number)}",
        small("Nothing is reshuffled or re-rolled." if free else "Every player must agree."),
        Row([Button(label, about("undo-to", match, number), "danger")]),
    ]
    people = [n for n, seat in enumerate(match.seats) if seat.user_id is not None]
    earlier = []
    for each in [each for each in undo.targets(timeline, people) if each < number][:25]:
        lines = match_screens.history_lines(match, timeline.steps[places[each - 1]])
        earlier.append(Option(f"{each}. {plain(lines[0])}", about("undo", match, each)))
    return Screen([*blocks, Menu("Go further back…", earlier)])


class Undo(Cog):
    @route("undo")
    async def offer(self, interaction: Interaction, payload: str) -> None:
        match_id, position, number = ids.parts(payload)
        async with flow.refereed(interaction, match_id) as referee:
            referee.admit(interaction.user.id, position)
            screen = await preview(interaction, referee, int(number) if number else None)
            await live.show_panel(interaction, referee.match, screen)

    @route("undo-to")
    async def take_back(self, interaction: Interaction, payload: str) -> None:
        match_id, position, text = ids.parts(payload)
        number, user_id = int(text), interaction.user.id
        async with flow.refereed(interaction, match_id) as referee:
            referee.admit(user_id, position)
            match, timeline = referee.match, await referee.timeline()
            moves = f"That takes back:\n{_taking_back(match, timeline, number)}"
            if undo.is_harmless(timeline, number, match.seats_of(user_id)) or await all_agree(
                interaction, referee, about("undo-to", match, number), moves
            ):
                await referee.undo(user_id, undo.kept_before(timeline, number))
                await announcing.announce(interaction, referee)
