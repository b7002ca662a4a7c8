"""A match as screens: its game's presenter, fed only with what the viewer may see."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import chain
from typing import Any
from weakref import WeakKeyDictionary

import discord

from bot import catalogue, stats
from bot.challenges import reports
from bot.client import Caravanserai
from bot.matches.referee import News, Referee
from bot.store import packs
from bot.store.matches import Match, Seat
from cogs.core import layout
from cogs.core.ids import Address
from games.core.timeline import Step, seen_by
from rendering.core.presenter import Sight
from rendering.core.screen import Block, Button, Call, Menu, Open, Pick, Row, Screen, Topic
from rendering.core.words import counted, escape, listed, small

LATE = small("Sent late.")
ONLY_ONCE = " If you were already told of a move below, don't carry it out twice."
RECEIPT_MOVES = 3
PUT_BACK = " Put the table back as it was before that."

_DRAWN_AHEAD = WeakKeyDictionary[Referee, tuple[object, Screen]]()


def bare_sight(
    match: Match, state: Any, steps: Sequence[Step] = (), viewer: int | None = None
) -> Sight[Any, Any]:
    """What a viewer sees of a state and the steps that led to it."""
    game = catalogue.game(match.game, match.rules_version)
    events = [event for step in steps for event in step.events]
    return Sight.of(
        game,
        state,
        events,
        match.names,
        [seat.computer for seat in match.seats],
        viewer,
        is_setup=[step.entry for step in steps] == [0],
        in_challenge=bool(match.attempt),
    )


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


def names(seats: Sequence[Seat]) -> str:
    """The people's names, escaped."""
    return listed(dict.fromkeys(escape(s.name) for s in seats if s.user_id is not None))


def players(match: Match) -> str:
    """The `names` in a match."""
    return names(match.seats)


def closed(match: Match) -> str:
    """Why a moderator closed it."""
    return f"🛡️ A moderator closed this game.\n**Reason:** {escape(match.closed_for or '')}"


def headed(match: Match, screen: Screen, *notes: str) -> Screen:
    """A screen under a line that says which game it is."""
    heading = "\n".join([small(f"{title(match)} · {players(match)}"), *filter(None, notes)])
    return Screen([heading, *screen.blocks, *reports.footnote(match.attempt)], screen.accent)


def end_buttons(match: Match) -> list[Button]:
    """What a finished game offers."""
    again = len(match.people) == 1 and not match.sealed
    buttons = [Button("Play again", Call("again", str(match.id)), "success")] * again
    buttons += [Button("Summary picture", Call("summary", str(match.id)))] * (
        match.conceded is None
    )
    return [*buttons, Button("Log the play", Call("log-play", str(match.id)))]


def _footer(bot: Caravanserai, match: Match) -> Row:
    """The controls that every game's live message has."""
    if match.status == "finished":
        return Row(end_buttons(match))
    buttons = [Button("Show the table", Open("table", lasting=True))]
    guild = bot.get_guild(match.place.guild_id or 0)  # bot.get_channel would search every server
    channel = guild and guild.get_channel(match.place.channel_id)
    alone = len(match.people) == 1 and not match.place.private and not match.sealed
    if alone and isinstance(channel, discord.TextChannel):
        allowed = channel.permissions_for(channel.guild.me)
        if allowed.create_public_threads and allowed.send_messages_in_threads:
            buttons.append(Button("Move to a thread", Call("to-thread", str(match.id))))
    return Row(buttons)


def pause_blocks(match: Match) -> list[Block]:
    """What a paused game has in place of its controls."""
    resume = Button("Resume", Call("resume", f"{match.id}:{match.position}:"))
    return ["⏸️ This game is paused.", Row([resume])]


def _live_screen(bot: Caravanserai, match: Match, screen: Screen, note: str) -> Screen:
    if match.paused:
        shown = [block for block in screen.blocks if not isinstance(block, Row | Menu | Pick)]
        return headed(match, Screen([*shown, *pause_blocks(match)], screen.accent), note)
    blocks, footer = list(screen.blocks), _footer(bot, match)
    last = blocks[-1].buttons if blocks and isinstance(blocks[-1], Row) else ()
    if len(last) in (1, 2) and isinstance(last[-1].action, Topic):  # a short row that ends in Rules
        blocks, footer = blocks[:-1], Row([*last, *footer.buttons])
    return headed(match, Screen([*blocks, footer], screen.accent), note)


async def recap(bot: Caravanserai, referee: Referee, note: str = "") -> tuple[Screen, Address]:
    """Where things stand, with the last thing that happened and the live controls."""
    match, step = referee.match, await referee.last_public_step()
    seen = replace(await sight(bot, referee, [step]), recap=True)
    address = Address(match.id, match.position, step.entry, step.entry)
    return _live_screen(bot, match, catalogue.presenter(match.game).screen(seen), note), address


def _public_events(referee: Referee, steps: Sequence[Step]) -> list[Any]:
    return [event for step in steps for event in seen_by(referee.game, step.events, None)]


async def is_news(referee: Referee) -> bool:
    """Whether what is owed gets a new message. A game's end does, and an undo doesn't."""
    match, steps = referee.match, (await referee.owed()).steps
    if not steps:
        return False
    seen = _public_events(referee, steps)
    return match.status == "finished" or catalogue.presenter(match.game).is_news(seen)


async def draw_ahead(bot: Caravanserai, referee: Referee, steps: list[Step]) -> None:
    """Get the announcement of some steps ready, while the disk is still syncing them."""
    match, presenter = referee.match, catalogue.presenter(referee.match.game)
    with suppress(Exception):  # it will fail again, once the move is safe
        state, news = steps[-1].state, [seen_by(referee.game, step.events, None) for step in steps]
        if not presenter.is_news([*chain(*news)]) or match.owed or referee.game.result(state):
            return
        seen = bare_sight(match, state, steps)
        if not list(presenter.faces(seen)):  # those would have to be read from the store
            position = match.position + sum(map(bool, news))
            address = Address(match.id, position, steps[0].entry, steps[-1].entry)
            screen = _live_screen(bot, match, presenter.screen(seen), "")
            _DRAWN_AHEAD[referee] = (address, match.status, match.attempt), screen
            await layout.prepare(screen, address)


async def receipt(referee: Referee) -> Screen:
    """What a command did, for its caller, where an edit of the live message tells the rest."""
    match = referee.match
    steps = (await referee.owed()).steps if match.owed else ()
    lines = [line for step in steps[-RECEIPT_MOVES:] for line in history_lines(match, step)]
    text = "\n".join([*lines, small(f"[The game's message]({link(match)}) is up to date.")])
    return Screen([f"{small(f'✅ {title(match)}')}\n{text}"])


def _taken_back(match: Match, news: News) -> str:
    game = catalogue.game(match.game)
    moves = [step for step in news.taken_back if seen_by(game, step.events, None)]
    if not moves:
        return ""
    first = (
        f"↩️ **Took back {counted(len(moves), 'move')}**, from “{history_lines(match, moves[0])[0]}”"
    )
    return first + PUT_BACK * catalogue.presenter(match.game).on_a_table


async def announcement(
    bot: Caravanserai, referee: Referee, note: str = "", *, since: int | None = None
) -> tuple[Screen, Address]:
    """All that is owed, or a recap when nothing is. It can begin at an earlier log entry."""
    if not referee.match.owed:
        return await recap(bot, referee, note)
    match, news = referee.match, await referee.owed()
    late = LATE + ONLY_ONCE * catalogue.presenter(match.game).on_a_table
    note = "\n".join(filter(None, [note, late * referee.overdue, _taken_back(match, news)]))
    if not any(seen_by(referee.game, step.events, None) for step in news.steps):
        return await recap(bot, referee, note)
    if since is not None and not news.taken_back:
        news = await referee.news(since, news.last)
    address = Address(match.id, match.position, news.first, news.last)
    expected, ready = _DRAWN_AHEAD.pop(referee, (None, None))
    if ready and not note and expected == (address, match.status, match.attempt):
        return ready, address
    screen = catalogue.presenter(match.game).screen(await sight(bot, referee, news.steps))
    return _live_screen(bot, match, screen, note), address
