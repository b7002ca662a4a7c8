"""The `/challenge` commands. With none named, they mean the channel's newest open challenge."""

from typing import TypeVar

import discord
from discord import app_commands
from discord.app_commands import Choice, Range
from msgspec import json

from bot import catalogue
from bot.challenges import calendar, series
from bot.client import Interaction
from bot.store import preferences
from bot.store.challenges import Challenge, Repeat, UndoPolicy
from bot.when.dates import read_moment
from bot.when.zones import read_zone
from cogs.challenge import boards, finding, hosting
from cogs.core.reply import reply_to
from cogs.core.routes import Cog
from cogs.core.suggestions import suggest
from cogs.pack.choosing import PackName, chosen_pack, pack_so_far, packs_for
from cogs.settings import zone_suggestions
from games.core.errors import Refusal
from games.core.typed import letters_of
from rendering.challenges import words
from rendering.core.words import listed

Callback = TypeVar("Callback")
Number = Range[int, 1] | None
Text = Range[str, 1, 100] | None

_GAMES = [game for game in map(catalogue.game, catalogue.games()) if game.contest]
_DEFAULT = max(_GAMES, key=lambda game: catalogue.contest(game.id).is_default)


async def _difficulties(interaction: Interaction, typed: str) -> list[Choice[str]]:
    game = interaction.namespace.game or _DEFAULT.id
    levels = catalogue.contest(game).levels(await pack_so_far(interaction, game))
    return suggest(((level, level) for level in levels), typed)


async def _packs(interaction: Interaction, typed: str) -> list[Choice[str]]:
    return await packs_for(interaction.namespace.game or _DEFAULT.id)(interaction, typed)


async def _seasons(interaction: Interaction, typed: str) -> list[Choice[str]]:
    keys = sorted(await boards.seasons(interaction), reverse=True)
    return suggest(((words.season_name(key), key) for key in keys), typed)


def _which(command: Callback) -> Callback:
    described = app_commands.describe(challenge="Its number. Default: this channel's newest")
    return app_commands.autocomplete(challenge=finding.suggestions)(described(command))


def _difficulty(game: str, pack: object, typed: str | None) -> str:
    contest = catalogue.contest(game)
    wanted = letters_of(typed or contest.usual_level(pack)).removeprefix("level")
    for level in contest.levels(pack) + contest.former_difficulties:
        if letters_of(level).removeprefix("level") == wanted:
            return level
    known = listed(contest.levels(pack), "or")
    raise Refusal(f"{catalogue.game(game).title} has no difficulty “{typed}”. Choose {known}.")


class ChallengeCommands(Cog):
    group = app_commands.Group(
        name="challenge",
        description="Everybody plays the same solo game in their own time, then compares",
        allowed_installs=app_commands.AppInstallationType(guild=True),
        allowed_contexts=app_commands.AppCommandContext(guild=True),
    )

    @group.command(description="Open a challenge in this channel")
    @app_commands.describe(
        game=f"Default: {_DEFAULT.title}",
        difficulty="Default: the game's usual one",
        pack="Your own cards, or a pack shared with this server. Default: the built-in pack",
        closes="Such as: 3 days, friday 6pm, 31 January. Default: in a week",
        undo="Default: allowed until a card or a roll is revealed",
        repeat="Open the next one whenever this one closes",
        forecast="Let entrants see the forecast, in a game that has one. Default: no",
        timezone="For the closing time. Default: yours from /settings, or else the server's",
    )
    @app_commands.choices(
        game=[Choice(name=game.title, value=game.id) for game in _GAMES],
        undo=[Choice(name=text, value=policy) for policy, text in words.UNDO.items()],
    )
    @app_commands.autocomplete(difficulty=_difficulties, pack=_packs, timezone=zone_suggestions)
    async def create(
        self,
        interaction: Interaction,
        game: str = _DEFAULT.id,
        difficulty: Text = None,
        pack: PackName | None = None,
        closes: Text = None,
        undo: UndoPolicy = "unrevealed",
        repeat: Repeat | None = None,
        forecast: bool = False,
        timezone: Text = None,
    ) -> None:
        await hosting.require_host(interaction)
        db, now, guild_id = self.bot.db, self.bot.now(), interaction.guild_id or 0
        zone = await db.read(preferences.zone_for, interaction.user.id, guild_id)
        zone = read_zone(timezone) if timezone else zone
        closes_at = (
            read_moment(closes, now, zone)
            if closes
            else calendar.periods_after(now, zone, repeat or "weekly", 1)
        )
        cards = await chosen_pack(interaction, game, pack)
        place, level = (guild_id, interaction.channel_id or 0), _difficulty(game, cards, difficulty)
        terms = Challenge(
            *place, game, level, forecast, undo, repeat, zone, closes_at, pack is None, closes_at
        )
        challenge = await db.write(series.open_, terms, json.encode(cards), now)
        await hosting.announce(interaction, challenge)

    @group.command(name="list", description="List this channel's challenges, and play one")
    async def list_(self, interaction: Interaction) -> None:
        await reply_to(interaction).send_private(await boards.listing(interaction))

    @group.command(description="Show a challenge's results so far")
    @_which
    async def leaderboard(self, interaction: Interaction, challenge: Number = None) -> None:
        screen = await boards.leaderboard(interaction, await finding.meant(interaction, challenge))
        await reply_to(interaction).send_private(screen)

    @group.command(description="Show this channel's standings over a quarter of the year")
    @app_commands.describe(season="Default: the latest")
    @app_commands.autocomplete(season=_seasons)
    async def season(self, interaction: Interaction, season: Text = None) -> None:
        await reply_to(interaction).send_private(await boards.season(interaction, season))

    @group.command(description="Close a challenge early, or stop it repeating")
    @_which
    async def close(self, interaction: Interaction, challenge: Number = None) -> None:
        await hosting.require_host(interaction)
        await hosting.ask_to_close(interaction, challenge)

    @group.command(description="Take a result off the leaderboard and out of the season")
    @app_commands.describe(player="Whose result", reason="Everybody in the channel sees this")
    @_which
    async def strike(
        self,
        interaction: Interaction,
        player: discord.User,
        reason: Range[str, 1, 100],
        challenge: Number = None,
    ) -> None:
        await hosting.require_host(interaction)
        if not reason.strip():
            raise Refusal("Give a reason, for the player and the channel to see.")
        await hosting.strike(interaction, challenge, player.id, reason)

    @group.command(description="Put back a result that was struck")
    @app_commands.describe(player="Whose result")
    @_which
    async def restore(
        self, interaction: Interaction, player: discord.User, challenge: Number = None
    ) -> None:
        await hosting.require_host(interaction)
        await hosting.strike(interaction, challenge, player.id, None)
