"""The options that `/challenge create`, `design` and `edit` share."""

from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import replace
from typing import Any

import discord
from discord import app_commands
from discord.app_commands import Choice, Range

from bot import catalogue
from bot.client import Interaction
from bot.store.challenge_drafts import ChallengeDraft
from bot.store.challenges import OTHER_GAME, Challenge, Repeat, UndoPolicy
from bot.when.zones import read_zone
from cogs.challenge import finding
from cogs.core import confinement
from cogs.core.permissions import require_host
from cogs.core.suggestions import Autocomplete, suggest_texts
from cogs.core.times import date_suggestions, zone_of, zone_suggestions
from cogs.pack.choosing import PackName, pack_so_far, packs_for
from games.core.design import Measure
from games.core.errors import Refusal, require
from rendering.challenges import words
from rendering.core.words import listed

Text = Range[str, 1, 100] | None

_GAMES = [game for game in catalogue.games().values() if game.contest]
_DEFAULT = max(_GAMES, key=lambda game: catalogue.contest(game.id).is_default)


def _values_of(option: str) -> Autocomplete:
    async def values(interaction: Interaction, typed: str) -> list[Choice[str]]:
        game = interaction.namespace.game or _DEFAULT.id
        pack = await pack_so_far(interaction, game)
        offered = {
            "difficulty": catalogue.contest(game).levels(pack),
            **catalogue.goals(game).fixed(pack),
        }
        return suggest_texts(offered.get(option, ()), typed)

    return values


async def _packs(interaction: Interaction, typed: str) -> list[Choice[str]]:
    return await packs_for(interaction.namespace.game or _DEFAULT.id)(interaction, typed)


async def _times(interaction: Interaction, typed: str) -> list[Choice[str]]:
    zone = await zone_of(interaction)
    with suppress(Refusal):
        zone = read_zone(interaction.namespace.timezone or zone)
    return date_suggestions(interaction, typed, zone)


async def _base(interaction: Interaction, number: int | None, editing: bool) -> Challenge:
    """The challenge to edit, the terms of one to copy, or the usual terms."""
    if editing:
        return await finding.meant(interaction, number)
    place, zone = (
        (interaction.guild_id or 0, interaction.channel_id or 0),
        await zone_of(interaction),
    )
    usual = Challenge(*place, _DEFAULT.id, "", False, "unrevealed", None, zone, 0, True, 0)
    if number is None:
        return usual
    old = await finding.meant(interaction, number)
    kept = ("game", "difficulty", "forecast", "undo", "zone", "default_pack", "design")
    copy = replace(usual, **{name: getattr(old, name) for name in kept})
    return copy if old.default_pack else replace(copy, pack=old.pack)


def _for_game(base: Challenge, game: str | None, other_game: str | None) -> Challenge:
    """A change of game leaves behind what belonged to the old one."""
    wanted = OTHER_GAME if other_game else game or base.game
    if wanted == base.game:
        return base.with_design(other_game=other_game or base.design.other_game)
    base = replace(base, game=wanted, difficulty="", forecast=False, default_pack=True, pack="")
    return base.with_design(
        other_game=other_game or "", fixed={}, ranks=Measure(), tie_break=None, thread=False
    )


def _given(**options: Any) -> dict[str, Any]:
    return {name: value for name, value in options.items() if value is not None}


def command(
    name: str, description: str, then: Callable[[Interaction, ChallengeDraft], Awaitable[None]]
) -> app_commands.Command[Any, ..., None]:
    """A command that lays its options over some terms, and hands the draft on."""
    editing = name == "edit"

    @app_commands.command(name=name, description=description)
    @app_commands.rename(number="challenge" if editing else "copy")
    @app_commands.describe(
        number="Default: this channel's newest" if editing else "Start from an earlier challenge",
        game=f"Default: {_DEFAULT.title}",
        difficulty="Default: the game's usual one",
        pack="Your own cards, a shared pack, or which automa. Default: the built-in pack",
        closes="Such as: 3 days, friday 6pm, 31 January. Default: in a week",
        undo="Default: allowed until a card or a roll is revealed",
        repeat="Open the next one whenever this one closes",
        forecast="Let entrants see the forecast, in a game that has one",
        timezone="For the closing time. Default: yours from /settings, or else the server's",
        character="Everybody plays this one. Default: dealt",
        route="The automa's route. Default: drawn",
        other_game="The name of a game that the bot doesn't run. Entrants submit a result",
        proof="Ask for a photograph of the table",
        thread="Give each game a private thread, which moderators can read",
        warn_hours="Warn those who are mid-game so many hours before the close. 0 for never",
        notify_role="A role to notify at the opening",
        winner_role="A role for the current winner",
    )
    @app_commands.choices(
        game=[Choice(name=game.title, value=game.id) for game in _GAMES],
        undo=[Choice(name=text, value=policy) for policy, text in words.UNDO.items()],
    )
    @app_commands.autocomplete(number=finding.suggestions)
    @app_commands.autocomplete(
        pack=_packs,
        closes=_times,
        timezone=zone_suggestions,
        **{option: _values_of(option) for option in ("difficulty", "character", "route")},
    )
    async def callback(
        interaction: Interaction,
        number: Range[int, 1] | None = None,
        game: str | None = None,
        difficulty: Text = None,
        pack: PackName | None = None,
        closes: Text = None,
        undo: UndoPolicy | None = None,
        repeat: Repeat | None = None,
        forecast: bool | None = None,
        timezone: Text = None,
        character: Text = None,
        route: Text = None,
        other_game: Range[str, 1, 80] | None = None,
        proof: bool | None = None,
        thread: bool | None = None,
        warn_hours: Range[int, 0, 720] | None = None,
        notify_role: discord.Role | None = None,
        winner_role: discord.Role | None = None,
    ) -> None:
        await require_host(interaction)
        if not editing:
            confinement.require_public(interaction)
        require(other_game is None or other_game.strip(), "Give the other game's name.")
        earlier = await _base(interaction, number, editing)
        base = _for_game(earlier, game, other_game)
        if game and game != earlier.game and not other_game and catalogue.contest(game).needs_pack:
            require(pack, "Name the automa in the pack option, which suggests them as you type.")
        fixed = _given(character=character, route=route)
        dealt = _given(difficulty=difficulty, undo=undo, forecast=forecast)
        if base.design.other_game:
            unusable = [*_given(game=game, pack=pack, thread=thread or None), *dealt, *fixed]
            require(
                not unusable, f"The bot doesn't run that game, so leave out {listed(unusable)}."
            )
        base = base.with_design(
            fixed=base.design.fixed | fixed,
            **_given(proof=proof, thread=thread, warn_hours=warn_hours),
            **_given(notify_role=notify_role and notify_role.id),
            **_given(winner_role=winner_role and winner_role.id),
        )
        when = _given(repeat=repeat, zone=timezone and read_zone(timezone))
        cards = _given(pack="", default_pack=False) if pack else {}
        terms = replace(base, **dealt, **when, **cards)
        await then(interaction, ChallengeDraft(terms, pack, closes or ""))

    return callback
