"""Scripted games for the benchmarks: stored in bulk, or played through the cogs."""

from collections.abc import AsyncIterator
from contextlib import closing
from pathlib import Path
from sqlite3 import Connection

from bot import catalogue
from bot.bench.players import Player, Timed
from bot.matches import codec
from bot.store import announcements, matches
from bot.store.database import Database
from bot.store.matches import Match, Place, Seat
from games.core.errors import Refusal
from games.core.playout import play_out
from games.core.timeline import Step, Timeline, replay, seen_by

GAME = "marco-polo"  # whose automa turn is the unit of `turn`, `growth` and `load`
_TEMPLATES = 50
_GAMES_EACH = 10


def scripted(seed: int, game_id: str = GAME) -> Timeline:
    game = catalogue.game(game_id)
    return play_out(game, game.options_type(), catalogue.sample_pack(game_id), seed)


async def store_open_games(path: Path, count: int) -> None:
    """Other people's games, at every point of play, each with its whole log."""
    templates = []
    for number in range(min(count, _TEMPLATES)):
        whole = scripted(-number - 1)
        log = whole.log[: len(whole.log) * number // _TEMPLATES]
        part = replay(whole.game, whole.options, whole.pack, whole.seed, log)
        templates.append(
            (
                codec.deal_of(part),
                codec.progress_of(part.game, part.options, part.state, log, len(log)),
            )
        )

    def store(db: Connection) -> None:
        for number in range(count):
            deal, progress = templates[number % len(templates)]
            place, seat = Place(1, number + 1), Seat(number // _GAMES_EACH + 1, "Somebody")
            match = matches.create(db, deal, place, [seat], progress, 0)
            announcements.delivered(db, match.id, match.entries, place, 1)

    with closing(Database(path)) as database:
        database.open()
        await database.write(store)


async def started(player: Player, script: Timeline) -> Match:
    """The script's game, with the player in every seat."""
    game = script.game
    seats = [player.seat] * game.seats(script.options)
    return await player.bot.matches.start(
        game.id, script.options, player.place, seats, pack=script.pack, seed=script.seed
    )


async def pressed(
    player: Player, match: Match, script: Timeline
) -> AsyncIterator[tuple[Step, Timed]]:
    """Press each of the script's moves, in a match that stands at its setup."""
    await player.open(match)
    position = match.position
    for step in script.steps[1:]:
        timed = await player.play(match.id, position, step.move)
        if seen_by(script.game, step.events, None):
            position += 1
            require_announced(timed)
        yield step, timed


async def played(player: Player, script: Timeline) -> AsyncIterator[tuple[Step, Timed]]:
    """Start the script's game, and press each of its moves."""
    async for each in pressed(player, await started(player, script), script):
        yield each


def require_announced(timed: Timed) -> None:
    """A refusal is quicker than a move, and must never be timed as one."""
    if not timed.announced:
        raise Refusal("A move wasn't announced, so there is nothing to report.")
