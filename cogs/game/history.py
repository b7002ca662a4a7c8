"""A game's history, a page at a time."""

from bot.client import Interaction
from bot.matches.referee import Referee
from cogs.core import flow, match_screens
from cogs.core.reply import reply_to
from cogs.core.routes import Cog, route
from games.core.timeline import Played
from rendering.core.screen import Button, Call, Row, Screen
from rendering.core.words import counted, small

PAGE_TEXT = 1800


async def paragraphs(referee: Referee) -> list[str]:
    """The moves that stand, numbered, with a note wherever some were taken back."""
    match, log = referee.match, (await referee.timeline()).log
    timeline = await referee.timeline(0)
    told = [
        (False, "\n".join(match_screens.history_lines(match, timeline.steps[0])))
    ]  # (numbered, text)
    starts: list[int] = []  # where each standing move's paragraph begins
    for entry in log:
        steps = timeline.enter(entry)
        if isinstance(entry, Played):
            starts.append(len(told))
            if lines := match_screens.history_lines(match, steps[0]):
                number = 1 + sum(numbered for numbered, _ in told)
                told.append((True, f"`{number}` " + "\n".join(lines)))
        else:
            gone = told[starts[entry.keep] :]
            del told[starts[entry.keep] :], starts[entry.keep :]
            moves = counted(sum(numbered for numbered, _ in gone), "move")
            told += [each for each in gone if not each[0]]
            told.append((False, small(f"↩️ An undo took back {moves} here.")))
    return [text for _, text in told if text]


async def page(referee: Referee, number: int | None = None) -> Screen:
    pages = [""]
    for paragraph in await paragraphs(referee):
        if pages[-1] and len(pages[-1]) + len(paragraph) > PAGE_TEXT:
            pages.append("")
        pages[-1] += paragraph + "\n"
    number = min(number or len(pages), len(pages))
    turns = (("First", 1), ("Earlier", number - 1), ("Later", number + 1))
    buttons = [
        Button(label, Call("history", f"{referee.match.id}:{target}"))
        for label, target in turns
        if 1 <= target <= len(pages) and target != number
    ]
    heading = f"**History**, page {number} of {len(pages)}"
    return match_screens.headed(referee.match, Screen([pages[number - 1], Row(buttons)]), heading)


class History(Cog):
    @route("history")
    async def turn_page(self, interaction: Interaction, payload: str) -> None:
        match_id, number = map(int, payload.split(":"))
        async with flow.current(interaction, match_id=match_id) as referee:
            await reply_to(interaction).edit(await page(referee, number))
