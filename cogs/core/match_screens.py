"""A match as screens: its game's presenter, fed only with what the viewer may see."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from bot import catalogue, stats
from bot.challenges import reports
from bot.client import Caravanserai
from bot.matches.referee import News, Referee
from bot.store import packs, preferences, turns
from bot.store.matches import Match
from bot.store.turns import Turn
from bot.when.quiet import first_waking
from cogs.core.ids import Address
from games.core.timeline import Step, seen_by
from rendering.core.presenter import Sight
from rendering.core.screen import Screen
from rendering.core.words import counted, escape, listed, small

LATE = small("Sent late.")
ONLY_ONCE = " If you were already told of a move below, don't carry it out twice."
PUT_BACK = " Put the table back as it was before that."


def bare_sight(
    match: Match, state: Any, steps: Sequence[Step] = (), viewer: int | None = None
) -> Sight[Any, Any]:
    """What a viewer sees of a state and the steps that led to it."""
    game = catalogue.game(match.game, match.rules_version)
    news = seen_by(game, (event for step in steps for event in step.events), viewer)
    names, levels = [seat.name for seat in match.seats], [seat.computer for seat in match.seats]
    tracked = tuple(game.tracked(state))
    return Sight(game.view(state, viewer), news, names, viewer, computers=levels, tracked=tracked)


async def sight(
    bot: Caravanserai, referee: Referee, steps: Sequence[Step] = (), viewer: int | None = None
) -> Sight[Any, Any]:
    """What a viewer sees, with the card pictures and the past results that the store holds."""
    match = referee.match
    bare = bare_sight(match, await referee.state(), steps, viewer)
    if match.status == "finished" and len(match.people) == 1:
        bare = replace(bare, results=await bot.db.read(stats.results, match.people[0], match.game))
    wanted = list(catalogue.presenter(referee.match.game).faces(bare))
    return replace(bare, faces=await bot.db.read(packs.faces, wanted)) if wanted else bare


def history_lines(match: Match, step: Step) -> list[str]:
    """One move in the history's words. Empty for a move that only its maker saw."""
    seen = bare_sight(match, step.state, [step])
    return catalogue.presenter(match.game).history(seen) if seen.news else []


def title(match: Match) -> str:
    """Such as "Marco Polo · game 12"."""
    return f"{catalogue.game(match.game).title} · game {match.id}"


def link(match: Match) -> str:
    """To the match's latest message, or else its channel."""
    place = f"https://discord.com/channels/{match.place.guild_id or '@me'}/{match.place.channel_id}"
    return f"{place}/{match.message_id}" if match.message_id and not match.place.private else place


def players(match: Match) -> str:
    """The people's names, escaped."""
    return listed(dict.fromkeys(escape(s.name) for s in match.seats if s.user_id is not None))


def headed(match: Match, screen: Screen, *notes: str) -> Screen:
    """A screen under a line that says which game it is."""
    heading = "\n".join([small(f"{title(match)} · {players(match)}"), *filter(None, notes)])
    return Screen([heading, *screen.blocks, *reports.footnote(match.attempt)], screen.accent)


async def recap(bot: Caravanserai, referee: Referee, note: str = "") -> tuple[Screen, Address]:
    """Where things stand, with the last thing that happened and the live controls."""
    match, timeline = referee.match, await referee.timeline()
    step = next(
        step
        for step in reversed(timeline.steps)
        if not step.entry or seen_by(timeline.game, step.events, None)
    )
    seen = replace(await sight(bot, referee, [step]), recap=True)
    screen = headed(match, catalogue.presenter(match.game).screen(seen), note)
    return screen, Address(match.id, match.position, step.entry, step.entry)


async def private_screen(referee: Referee, user_id: int) -> Screen | None:
    """What a player alone is shown after an announcement that they caused."""
    match = referee.match
    if len(match.seats) == 1 or not match.seats_of(user_id):
        return None
    steps = (await referee.owed()).steps if match.owed else ()
    seen = bare_sight(match, await referee.state(), steps, referee.seat_of(user_id))
    return catalogue.presenter(match.game).private_screen(seen)


def _taken_back(match: Match, news: News) -> str:
    moves = [lines[0] for step in news.taken_back if (lines := history_lines(match, step))]
    if not moves:
        return ""
    first = f"↩️ **Took back {counted(len(moves), 'move')}**, from “{moves[0]}”"
    return first + PUT_BACK * catalogue.presenter(match.game).on_a_table


async def announcement(
    bot: Caravanserai, referee: Referee, note: str = ""
) -> tuple[Screen, Address]:
    """All that is owed, or a recap when nothing is."""
    if not referee.match.owed:
        return await recap(bot, referee, note)
    match, news = referee.match, await referee.owed()
    seen = await sight(bot, referee, news.steps)
    late = LATE + ONLY_ONCE * catalogue.presenter(match.game).on_a_table
    note = "\n".join(filter(None, [note, late * referee.overdue, _taken_back(match, news)]))
    if not seen.news:
        return await recap(bot, referee, note)
    screen = headed(match, catalogue.presenter(match.game).screen(seen), note)
    return screen, Address(match.id, match.position, news.first, news.last)


async def with_notice(
    bot: Caravanserai, match: Match, screen: Screen
) -> tuple[Screen, Turn | None]:
    """A public screen, calling on the next player if they are to be told now, and this way."""
    if len(match.people) > 1:
        for turn in (await bot.db.read(turns.of_match, match.id)).values():
            person, now = await bot.db.read(preferences.of_person, turn.user_id), bot.now()
            here = person.notices == "channel" and first_waking(person, now) == now
            if here and turn.is_news(person):
                blocks = [f"<@{turn.user_id}>, it's your turn.", *screen.blocks]
                return replace(screen, blocks=blocks, mention=turn.user_id), turn
    return screen, None
