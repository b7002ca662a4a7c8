"""A game's history, a page at a time."""

import asyncio
from itertools import count

from bot.client import Interaction
from bot.matches.referee import Referee
from bot.store.matches import Match
from cogs.core import flow, match_screens
from cogs.core.reply import reply_to
from cogs.core.routes import Cog, route
from games.core.timeline import Timeline, Undone, seen_by
from rendering.core.pager import Pager
from rendering.core.screen import Call, Screen
from rendering.core.words import counted, small

PAGE_TEXT = 1800


def _paragraphs(match: Match, timeline: Timeline) -> list[str]:
    """The moves that stand, numbered, with a note wherever some were taken back."""
    numbers, standing = count(1), {step.entry for step in timeline.steps}
    texts = ["\n".join(match_screens.history_lines(match, timeline.steps[0]))]
    for entry, steps in zip(timeline.log, timeline.changes, strict=True):
        if isinstance(entry, Undone):
            public = sum(bool(seen_by(timeline.game, step.events, None)) for step in steps)
            texts.append(small(f"↩️ An undo took back {counted(public, 'move')} here."))
        elif steps[0].entry in standing and (lines := match_screens.history_lines(match, steps[0])):
            texts.append(f"`{next(numbers)}` " + "\n".join(lines))
    return texts


def _pages(match: Match, timeline: Timeline) -> list[str]:
    pages = [""]
    for paragraph in filter(None, _paragraphs(match, timeline)):
        if pages[-1] and len(pages[-1]) + len(paragraph) > PAGE_TEXT:
            pages.append("")
        pages[-1] += paragraph + "\n"
    return pages


async def page(referee: Referee, number: int | None = None) -> Screen:
    """One page of the history, or else the last."""
    match = referee.match
    pages = await asyncio.to_thread(_pages, match, await referee.timeline())
    pager = Pager(len(pages), 1, number or len(pages))
    buttons = pager.buttons(lambda n: Call("history", f"{match.id}:{n}"), "Earlier", "Later")
    heading = f"**History**, page {pager.number} of {pager.pages}"
    return match_screens.headed(match, Screen([*pager.of(pages), buttons]), heading)


class History(Cog):
    @route("history")
    async def turn_page(self, interaction: Interaction, payload: str) -> None:
        match_id, number = map(int, payload.split(":"))
        async with flow.current(interaction, match_id=match_id, watch=True) as referee:
            await reply_to(interaction).edit(await page(referee, number))
