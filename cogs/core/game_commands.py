"""The slash commands that follow from what a game declares: start, move, fix and score."""

import asyncio
import inspect
from collections.abc import Callable, Sequence
from typing import Any, TypeVar, get_args

import msgspec
from discord import app_commands
from discord.app_commands import Choice, Command, Range

from bot.client import Interaction
from bot.matches.referee import Referee
from bot.store.matches import Seat
from cogs.core import announcing, flow, match_screens
from cogs.core.suggestions import Autocomplete, suggest, suggest_texts
from cogs.pack import choosing
from games.core import tracked
from games.core.chance import MAX_SEED
from games.core.errors import Refusal
from games.core.game import AnyGame
from games.core.typed import Offer, Phrase, read_move

Callback = TypeVar("Callback")
AnyCommand = Command[Any, ..., None]

Text = Range[str, 1, 200]
Seed = Range[int, 0, MAX_SEED]
GameNumber = Range[int, 1]


def callers_games(games: Sequence[str] = ()) -> Autocomplete:
    """Suggests the caller's games of those kinds, or of any."""

    async def suggestions(interaction: Interaction, typed: str) -> list[Choice[int]]:
        mine = await interaction.client.matches.of_person(interaction.user.id, 100)
        fitting = (match for match in mine if not games or match.game in games)
        return suggest(((f"{match_screens.title(m)} · {m.status}", m.id) for m in fitting), typed)

    return suggestions


def which_game(games: Sequence[str] = ()) -> Callable[[Callback], Callback]:
    """Describes and completes a command's `game` option, which `flow.current` takes."""
    described = app_commands.describe(game="Its number. Default: the one you last played here")
    completed = app_commands.autocomplete(game=callers_games(games))
    return lambda command: completed(described(command))


def _bounded(kind: object, limits: msgspec.Meta) -> object:
    """An option's type with its limits, so that Discord enforces them as the person types."""
    ranges: Any = Range  # its bounds are only known at run time
    if kind in (str, str | None):
        return ranges[str, 1, limits.max_length or 200]
    if kind in (int, int | None) and (limits.ge, limits.le) != (None, None):
        return ranges[int, limits.ge, limits.le]
    return kind


async def start_game(
    interaction: Interaction,
    game_id: str,
    options: object,
    pack: object,
    seed: int | None,
    seats: Sequence[Seat] = (),
) -> None:
    """Start a game in this channel, and announce it. With no `seats`, the caller plays alone."""
    place, seats = announcing.place_of(interaction), seats or [flow.seat_for(interaction.user)]
    matches = interaction.client.matches
    match = await matches.start(game_id, options, place, seats, pack=pack, seed=seed)
    await flow.begin(interaction, match)


def start_command(game: AnyGame, description: str, **autocomplete: Autocomplete) -> AnyCommand:
    """Starts a solo game. It has an option for each field of the game's that has a description."""

    async def start(interaction: Interaction, **given: Any) -> None:
        pack = await choosing.chosen_pack(interaction, game.id, given.pop("pack"))
        seed = given.pop("seed")
        try:
            options = msgspec.convert(given, game.options_type)
        except msgspec.ValidationError as error:
            raise Refusal(f"{game.title} can't start with those options: {error}.") from error
        await start_game(interaction, game.id, options, pack, seed)

    options: dict[str, tuple[object, object, str]] = {}
    for field in msgspec.structs.fields(game.options_type):
        kind, *notes = get_args(field.type) or (None,)
        if notes and isinstance(notes[0], msgspec.Meta) and notes[0].description:
            options[field.name] = (_bounded(kind, notes[0]), field.default, notes[0].description)
    options["pack"] = (choosing.PackName | None, None, choosing.DESCRIPTION)
    options["seed"] = (Seed | None, None, "The same seed deals the same cards and dice")
    first, _ = inspect.signature(start).parameters.values()
    named = (
        inspect.Parameter(name, first.kind, annotation=kind, default=default)
        for name, (kind, default, _) in options.items()
    )
    start.__dict__["__signature__"] = inspect.Signature([first, *named])
    app_commands.describe(**{name: words for name, (*_, words) in options.items()})(start)
    app_commands.autocomplete(pack=choosing.packs_for(game.id), **autocomplete)(start)
    return Command(name=game.command.split()[1], description=description, callback=start)


async def _offers(referee: Referee, seat: int) -> list[Offer | Phrase]:
    """A view can offer thousands of moves, so they are listed and read off the event loop."""
    view = await referee.view(seat)
    return await asyncio.to_thread(lambda: list(referee.game.offers(view, referee.match.names)))


def move_command(games: Sequence[str], description: str, examples: str) -> AnyCommand:
    """Reads a typed move against those that the caller's view offers."""

    async def offered(interaction: Interaction, typed: str) -> list[Choice[str]]:
        if (referee := await flow.read_only(interaction, games)) is None:
            return []
        every = await _offers(referee, referee.seat_of(interaction.user.id))
        offers = (offer for offer in every if isinstance(offer, Offer))
        return suggest(((offer.label, offer.words) for offer in offers), typed)

    @app_commands.command(description=description)
    @app_commands.describe(move=examples)
    @app_commands.autocomplete(move=offered)
    @which_game(games)
    async def move(interaction: Interaction, move: Text, game: GameNumber | None = None) -> None:
        async with flow.current(interaction, games, game) as referee:
            offers = await _offers(referee, referee.admit(interaction.user.id))
            meant = await asyncio.to_thread(read_move, move, offers, referee.match.names)
            await flow.play(interaction, referee, [meant])

    return move


def fix_command(games: Sequence[str]) -> AnyCommand:
    """Corrects a tracked value, or opens the panel that asks for what wasn't given."""

    async def values_now(interaction: Interaction) -> list[tracked.Tracked]:
        referee = await flow.read_only(interaction, games)
        return list(referee.game.tracked(await referee.state())) if referee else []

    async def names(interaction: Interaction, typed: str) -> list[Choice[str]]:
        values = await values_now(interaction)
        return suggest(((f"{each.label} (now: {each.shown})", each.key) for each in values), typed)

    async def likely(interaction: Interaction, typed: str) -> list[Choice[str]]:
        try:
            value = tracked.find(await values_now(interaction), interaction.namespace.what or "")
        except Refusal:
            return []
        return suggest_texts(value.range.suggestions(value.value), typed)

    @app_commands.command(description="Correct something that the bot tracks, to match your table")
    @app_commands.describe(what="What to correct", value="What your table shows, or a change: +2")
    @app_commands.autocomplete(what=names, value=likely)
    @which_game(games)
    async def fix(
        interaction: Interaction,
        what: Text | None = None,
        value: Text | None = None,
        game: GameNumber | None = None,
    ) -> None:
        async with flow.current(interaction, games, game) as referee:
            if what and value:
                values = referee.game.tracked(await referee.state())
                await flow.play(interaction, referee, [tracked.find(values, what).read(value)])
            else:
                await flow.open_panel(interaction, referee, f"fix.{what or ''}")

    return fix


def score_command(games: Sequence[str]) -> AnyCommand:
    """Shows the score sheet."""

    @app_commands.command(description="Show the score, by source")
    @which_game(games)
    async def score(interaction: Interaction, game: GameNumber | None = None) -> None:
        async with flow.current(interaction, games, game, open_first=False, watch=True) as referee:
            await flow.open_panel(interaction, referee, "score")

    return score
