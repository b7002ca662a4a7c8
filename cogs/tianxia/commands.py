"""The slash commands of both modes."""

from typing import Any

import discord
from discord import app_commands
from discord.app_commands import Choice, Range

from bot.client import Interaction
from bot.store import remembered
from bot.store.matches import Seat
from cogs.core import flow
from cogs.core.routes import Cog
from cogs.core.suggestions import suggest
from cogs.pack import choosing
from games.core.chance import MAX_SEED
from games.core.errors import require
from games.tianxia import reports
from games.tianxia.battle import BattleResult, ReportBattle
from games.tianxia.box import Fix, recalled
from games.tianxia.duo.game import Duo
from games.tianxia.duo.state import DuoOptions, Totals
from games.tianxia.li_mu.game import LiMu
from games.tianxia.li_mu.moves import Finish
from games.tianxia.li_mu.pack import Difficulty
from games.tianxia.li_mu.state import LiMuOptions
from games.tianxia.li_mu.view import LiMuView
from rendering.tianxia.forms import now

GAMES = (LiMu.id, Duo.id)
Text = Range[str, 1, 200]
Seed = Range[int, 0, MAX_SEED]
_PACK = "Your own pack, one shared here, or made-up examples. Default: the cards on your table"
_SEED = "The same seed gives the same luck"


async def _which(interaction: Interaction, text: str) -> list[Choice[str]]:
    """What has been chosen so far, with each other name after it."""
    view = await flow.callers_view(interaction, (LiMu.id,))
    names = reports.options_for(view, interaction.namespace.what) if view else []
    chosen = [name for name in map(str.strip, text.split(",")) if name in names]
    lists = [chosen] * bool(chosen) + [[*chosen, name] for name in names if name not in chosen]
    return suggest(((", ".join(each),) * 2 for each in lists), text.replace(",", " "))


async def _tracked(interaction: Interaction, text: str) -> list[Choice[str]]:
    view = await flow.callers_view(interaction, GAMES)
    numbers = view.numbers if view else ()
    return suggest(((f"{n.label} (now: {now(n)})", n.key) for n in numbers), text)


async def _values(interaction: Interaction, text: str) -> list[Choice[int]]:
    view = await flow.callers_view(interaction, GAMES)
    numbers = (n for n in (view.numbers if view else ()) if n.key == interaction.namespace.what)
    return suggest(((n.show(v), v) for n in numbers for v in range(n.low, n.high + 1)), str(text))


class Tianxia(Cog):
    group = app_commands.Group(name="tianxia", description="Tianxia: Li Mu, or the two-player bot")

    async def _known(self, interaction: Interaction) -> dict[str, int]:
        return recalled(await self.bot.db.read(remembered.recall, interaction.user.id))

    async def _start(
        self,
        interaction: Interaction,
        game: str,
        options: Any,
        seats: list[Seat],
        pack: str | None,
        seed: int | None,
    ) -> None:
        cards = await choosing.chosen_pack(interaction, game, pack)
        place = flow.place_of(interaction)
        match = await self.bot.matches.start(game, options, place, seats, pack=cards, seed=seed)
        await flow.begin(interaction, match)

    @group.command(description="Start a solo game against Li Mu")
    @app_commands.describe(difficulty="Default: normal", pack=_PACK, seed=_SEED)
    @app_commands.autocomplete(pack=choosing.packs_for(LiMu.id))
    async def solo(
        self,
        interaction: Interaction,
        difficulty: Difficulty = "normal",
        pack: choosing.PackName | None = None,
        seed: Seed | None = None,
    ) -> None:
        options = LiMuOptions(difficulty, await self._known(interaction))
        await self._start(
            interaction, LiMu.id, options, [flow.seat_for(interaction.user)], pack, seed
        )

    @group.command(description="Start a game for two people, with the bot as the third")
    @app_commands.describe(
        partner="The other player, who reports their own turns. Without one, you report for both",
        partner_name="What to call the other player, if you report for both",
        pack=_PACK,
        seed=_SEED,
    )
    @app_commands.autocomplete(pack=choosing.packs_for(Duo.id))
    async def duo(
        self,
        interaction: Interaction,
        partner: discord.User | None = None,
        partner_name: Range[str, 1, 32] | None = None,
        pack: choosing.PackName | None = None,
        seed: Seed | None = None,
    ) -> None:
        you = flow.seat_for(interaction.user)
        other = Seat(you.user_id, (partner_name or "").strip() or you.name)
        if partner and partner.id != you.user_id:
            require(not partner.bot, "Your partner must be a person. The bot is the third player.")
            require(
                not interaction.context.dm_channel,
                "Your partner can't see this chat. Start in a channel that you share.",
            )
            other = flow.seat_for(partner)
        # Both people use the box of the one who starts the game.
        known = {
            k: v for k, v in (await self._known(interaction)).items() if k in ("tower", "wall")
        }
        await self._start(interaction, Duo.id, DuoOptions(known), [you, other], pack, seed)

    @group.command(description="Report your move, or something that happened at the table")
    @app_commands.describe(
        what="What happened",
        amount="How many, where it matters. Default: 1",
        which="Palace tracks that he can choose from, or the Jade on offer",
    )
    @app_commands.choices(what=[Choice(name=n, value=key) for key, n in reports.REPORTS.items()])
    @app_commands.autocomplete(which=_which)
    async def move(
        self, interaction: Interaction, what: str, amount: int | None = None, which: Text = ""
    ) -> None:
        async with flow.current(interaction, GAMES) as referee:
            view = await referee.view(None)
            if isinstance(view, LiMuView):
                await flow.play(
                    interaction, referee, [reports.solo_move(view, what, amount, which)]
                )
            else:
                await flow.play(interaction, referee, [reports.duo_move(what, amount, which)])

    @group.command(description="Work out a battle, or enter its result")
    @app_commands.describe(
        section="The wall section, 1 to 4. Give only this, and a form asks for the rest",
        strength="The nomads' strength",
        towers="Each one's owner: Y (you) and L (Li Mu), or A, B and X (the two-player bot)",
        walls="Owners from the left, such as: Y L L",
        soldiers="Owners from the left, such as: L 2Y",
        governors="Owners of the governors on that lane",
        points="To enter the result instead: your points, or player A's",
        other_points="To enter the result instead: Li Mu's points, or player B's",
    )
    async def battle(
        self,
        interaction: Interaction,
        section: Range[int, 1, 4],
        strength: int | None = None,
        towers: Text = "",
        walls: Text = "",
        soldiers: Text = "",
        governors: Text = "",
        points: int | None = None,
        other_points: int | None = None,
    ) -> None:
        pieces = (towers, walls, soldiers, governors)
        async with flow.current(interaction, GAMES) as referee:
            if (points, other_points) != (None, None):
                require(
                    strength is None and not any(pieces), "Give the pieces or the result, not both."
                )
                result = BattleResult(section, points or 0, other_points or 0)
                await flow.play(interaction, referee, [result])
            elif strength is not None:
                await flow.play(interaction, referee, [ReportBattle(section, strength, *pieces)])
            else:
                require(not any(pieces), "Give the nomads' strength too.")
                await flow.open_panel(interaction, referee, f"battle.{section}")

    @group.command(description="Correct a tracked value, a number from your box or a setting")
    @app_commands.describe(what="What to correct", value="What your table shows")
    @app_commands.autocomplete(what=_tracked)
    @app_commands.autocomplete(value=_values)
    async def fix(
        self, interaction: Interaction, what: Text | None = None, value: int | None = None
    ) -> None:
        async with flow.current(interaction, GAMES) as referee:
            if what is not None and value is not None:
                await flow.play(interaction, referee, [Fix(what, value)])
            else:
                await flow.open_panel(interaction, referee, f"fix.{what or ''}")

    @group.command(description="Show the score by source, or end the game with your final total")
    @app_commands.describe(
        total="After final scoring: your Prestige, or player A's",
        other_total="After final scoring in a game for two: player B's Prestige",
    )
    async def score(
        self, interaction: Interaction, total: int | None = None, other_total: int | None = None
    ) -> None:
        async with flow.current(interaction, GAMES) as referee:
            if (total, other_total) == (None, None):
                await flow.open_panel(interaction, referee, "score")
            elif referee.match.game == LiMu.id:
                require(other_total is None, "Give only your own total. I have Li Mu's.")
                await flow.play(interaction, referee, [Finish(total)])
            else:
                require(None not in (total, other_total), "Give both players' totals together.")
                await flow.play(interaction, referee, [Totals(total or 0, other_total or 0)])
