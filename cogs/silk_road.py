"""`/silkroad`, hints, and the review of a finished game."""

import asyncio

from cachetools import LRUCache
from discord import app_commands

from bot.client import Caravanserai, Interaction
from cogs import lobby
from cogs.core import flow, ids, live, match_screens
from cogs.core.game_commands import GameNumber, Seed, move_command, which_game
from cogs.core.ids import Address
from cogs.core.reply import reply_to
from cogs.core.routes import Cog, route
from cogs.pack import choosing
from games.core.errors import Refusal, require
from games.core.timeline import seen_by
from games.silk_road.game import GAME, SEATING
from games.silk_road.review import Difference, decisions, largest, wealth
from games.silk_road.state import Level
from games.silk_road.traders.levels import decide
from games.silk_road.wording import not_your_turn
from rendering.core.screen import Call, Menu, Option, Screen
from rendering.silk_road.review import hint, review

GAMES = (GAME.id,)


class SilkRoad(Cog):
    group = app_commands.Group(name="silkroad", description="Silk Road, for 3 to 6, with no box")

    def __init__(self, bot: Caravanserai) -> None:
        super().__init__(bot)
        self._reviewed: LRUCache[tuple[int, int, int], list[Difference]] = LRUCache(32)
        move = "Make your move, or leave a standing order for the auction"
        examples = "Such as: bid 3, pass, take silk, buy 2, bid up to 4, sell at 2"
        self.group.add_command(move_command(GAMES, move, examples))

    @group.command(
        description="Open a lobby, or give traders, difficulty or seed to play alone now"
    )
    @app_commands.describe(
        traders="Play alone against this many computer traders. Default: 2",
        difficulty="Play alone against traders of this level. Default: normal",
        seed="Play alone on a chosen deal. A game with other people never has one",
        pack=choosing.DESCRIPTION,
    )
    @app_commands.autocomplete(pack=choosing.packs_for(GAME.id))
    async def start(
        self,
        interaction: Interaction,
        traders: app_commands.Range[int, 2, 5] | None = None,
        difficulty: Level | None = None,
        seed: Seed | None = None,
        pack: choosing.PackName | None = None,
    ) -> None:
        chosen = await choosing.chosen_pack(interaction, GAME.id, pack)
        if (traders, difficulty, seed) == (None, None, None):
            await lobby.open_lobby(interaction, GAME, chosen)
        else:
            levels = [difficulty or "normal"] * (traders or 2)
            await lobby.start_alone(interaction, GAME, chosen, levels, seed)

    @group.command(description="See your silver, cubes and kept tiles, privately")
    @which_game(GAMES)
    async def hand(self, interaction: Interaction, game: GameNumber | None = None) -> None:
        async with flow.current(interaction, GAMES, game) as referee:
            await flow.open_panel(interaction, referee, "hand")

    @route("silk-hint")
    async def show_hint(self, interaction: Interaction, payload: str) -> None:
        """A hint is for the position now, whichever message the button was on."""
        async with flow.refereed(interaction, ids.parts(payload)[0]) as referee:
            seat = referee.admit(interaction.user.id)
            match, timeline = referee.match, await referee.timeline()
            view = GAME.view(timeline.state, seat)
            seen = seen_by(GAME, (x for step in timeline.steps for x in step.events), seat)
        require(not match.attempt, "Hints are off in challenges.")
        require(sum(not s.computer for s in match.seats) == 1, "Hints are for solo games only.")
        require(not view.scores, "The game is over.")
        if seat != view.board.turn:
            raise Refusal(not_your_turn(view.board, match.names))
        move = await self.bot.matches.computers.think(decide, "expert", view, seen, 0)
        await live.show_panel(
            interaction, match, Screen(hint(view, move, match.names), SEATING.accent)
        )

    @route("silk-review")
    async def show_review(self, interaction: Interaction, payload: str) -> None:
        """Anybody may look, since a finished game has no secrets."""
        match_id, _, chosen = ids.parts(payload)
        async with flow.refereed(interaction, match_id) as referee:
            match, timeline = referee.match, await referee.timeline()
        require(timeline.result, "The review shows every hand, so it waits until the game ends.")
        seat = int(chosen) if chosen else next(iter(match.seats_of(interaction.user.id)), 0)
        key, reply = (match.id, match.entries, seat), reply_to(interaction)
        if key not in self._reviewed:
            await reply.defer(visibly=True)
            made = list(decisions(timeline.steps, seat))
            self._reviewed[key] = await self.bot.matches.computers.think(largest, made)
        names = match.names
        blocks = review(names, await asyncio.to_thread(wealth, timeline), seat, self._reviewed[key])
        others = [
            Option(name, Call("silk-review", str(other), addressed=True))
            for other, name in enumerate(names)
            if other != seat
        ]
        screen = Screen([*blocks, Menu("Review another player…", others)], SEATING.accent)
        await reply.send_private(
            match_screens.headed(match, screen), Address(match.id, match.position)
        )
