"""`/marcopolo`: the solo game against the automa."""

from discord import app_commands
from discord.app_commands import Choice, Range

from bot.client import Caravanserai, Interaction
from cogs.core import flow
from cogs.core.reply import reply_to
from cogs.core.routes import Cog
from cogs.core.suggestions import suggest
from cogs.pack import choosing
from games.core.chance import MAX_SEED
from games.core.errors import require
from games.marco_polo import choices, fixes, moves
from games.marco_polo.board import BEIJING
from games.marco_polo.characters import Character
from games.marco_polo.contracts import REGULAR, codes_in, preference, stock
from games.marco_polo.game import GAME
from games.marco_polo.levels import LevelNumber
from games.marco_polo.objectives import OBJECTIVES
from games.marco_polo.state import Colour, Compensation, Options
from games.marco_polo.typed import read_move, typed
from games.marco_polo.view import View
from rendering.marco_polo import standing, terms

GAMES = (GAME.id,)
Text = Range[str, 1, 200]


async def _routes(interaction: Interaction, text: str) -> list[Choice[str]]:
    routes = (await choosing.pack_so_far(interaction, GAME.id)).routes
    return suggest(((r.name + " (house route)" * r.house, r.name) for r in routes), text)


async def _moves(interaction: Interaction, text: str) -> list[Choice[str]]:
    view = await flow.callers_view(interaction, GAMES)
    allowed = choices.everything(view) if view else []
    return suggest(
        ((f"{typed(move)} · {terms.report(move)}", typed(move)) for move in allowed), text
    )


async def _offers(interaction: Interaction, text: str) -> list[Choice[str]]:
    """What has been typed, as it is and with each real contract after it."""
    codes = codes_in(text)
    more = (
        (f"{' '.join(codes)} {each.code} ({each.label})".strip(), " ".join([*codes, each.code]))
        for each in sorted(stock(REGULAR), key=preference)
    )
    return suggest([*([(" ".join(codes),) * 2] if codes else []), *more], "")


async def _values(interaction: Interaction, text: str) -> list[Choice[str]]:
    referee = await flow.read_only(interaction, GAMES)
    what = interaction.namespace.what
    return suggest(fixes.suggestions(await referee.state(), what), text) if referee else []


async def _objectives(interaction: Interaction, text: str) -> list[Choice[str]]:
    return suggest(((f"{card.name}, {card.vp} VP", card.name) for card in OBJECTIVES), text)


class MarcoPolo(Cog):
    group = app_commands.Group(name="marcopolo", description="The Voyages of Marco Polo, solo")

    @group.command(description="Start a solo game against the automa")
    @app_commands.describe(
        compensation="Rolled (the default), or less luck: always 1, 2 or 3 VP",
        colour="The automa's colour. Default: blue",
        pack=choosing.DESCRIPTION,
        route="The automa's route. Default: drawn at random",
        seed="The same seed deals the same cards and dice",
        shuffled_towns="You shuffled the town tiles",
        character="The character that you play",
        level="1 is the gentlest. Default: 4, the variant as printed",
        dealt="The bot deals the tiles, objectives and contracts too, and asks almost nothing",
    )
    @app_commands.autocomplete(pack=choosing.packs_for(GAME.id), route=_routes)
    async def start(
        self,
        interaction: Interaction,
        compensation: Compensation = "rolled",
        colour: Colour = "blue",
        pack: choosing.PackName | None = None,
        route: Text | None = None,
        seed: Range[int, 0, MAX_SEED] | None = None,
        shuffled_towns: bool = False,
        character: Character | None = None,
        level: LevelNumber = 4,
        dealt: bool = False,
    ) -> None:
        options = Options(
            level=level,
            character=character,
            dealt=dealt,
            compensation=compensation,
            colour=colour,
            route=route,
            shuffled_towns=shuffled_towns,
        )
        place, seats = flow.place_of(interaction), [flow.seat_for(interaction.user)]
        cards = await choosing.chosen_pack(interaction, GAME.id, pack)
        match = await self.bot.matches.start(GAME.id, options, place, seats, pack=cards, seed=seed)
        await flow.begin(interaction, match)

    @group.command(description="Report your move, or answer the bot's question")
    @app_commands.describe(move="Such as: other, khan 3, travel Anxi, contracts 2, pass, black die")
    @app_commands.autocomplete(move=_moves)
    async def move(self, interaction: Interaction, move: Text) -> None:
        async with flow.current(interaction, GAMES) as referee:
            await flow.play(interaction, referee, [read_move(move)])

    @group.command(description="Optional: enter the contracts on offer, and the bot picks its own")
    @app_commands.describe(
        contracts="VP from the left, with c for a new contract, d for a black die: 9 7c 5d 5 4 3"
    )
    @app_commands.autocomplete(contracts=_offers)
    async def offer(self, interaction: Interaction, contracts: Text | None = None) -> None:
        async with flow.current(interaction, GAMES) as referee:
            if contracts is None:
                await flow.open_panel(interaction, referee, "offer")
            else:
                await flow.play(interaction, referee, [moves.EnterOffer(contracts)])

    @group.command(description="Correct something that the bot tracks, to match your table")
    @app_commands.describe(what="What to correct", value="What your table shows")
    @app_commands.choices(
        what=[Choice(name=t.label, value=key) for key, t in fixes.TRACKED.items()]
    )
    @app_commands.autocomplete(value=_values)
    async def fix(self, interaction: Interaction, what: str, value: Text) -> None:
        async with flow.current(interaction, GAMES) as referee:
            await flow.play(interaction, referee, [moves.Fix(what, value)])

    @group.command(description="Show the score, or enter your side of final scoring")
    @app_commands.describe(
        objective_1="One of your objective cards",
        objective_2="Your other objective card",
        vp="Your VP on the track, before final scoring",
        coins="Your coins",
        goods="Your pepper, silk and gold, which count with a post in Beijing",
        contracts="Contracts that you completed, if you didn't report them all",
        camels="Your camels, which break a tie",
    )
    @app_commands.autocomplete(objective_1=_objectives, objective_2=_objectives)
    async def score(
        self,
        interaction: Interaction,
        objective_1: Text | None = None,
        objective_2: Text | None = None,
        vp: int | None = None,
        coins: int | None = None,
        goods: int | None = None,
        contracts: int | None = None,
        camels: int | None = None,
    ) -> None:
        async with flow.current(interaction, GAMES) as referee:
            view: View = await referee.view(0)
            reports: list[moves.Move] = []
            if cards := tuple(card for card in (objective_1, objective_2) if card):
                reports.append(moves.NameObjectives(cards))
            if (vp, coins, goods, contracts) != (None,) * 4:
                reports.append(_count(view, vp, coins, goods, contracts))
            if camels is not None:
                reports.append(moves.CountCamels(camels))
            if reports:
                await flow.play(interaction, referee, reports)
            elif view.phase == "scoring":
                await flow.announce(interaction, referee)
            else:
                await reply_to(interaction).send_private(standing.full(view))


def _count(
    view: View, vp: int | None, coins: int | None, goods: int | None, contracts: int | None
) -> moves.CountUp:
    require(None not in (vp, coins), "Give your vp and your coins together.")
    require(
        goods is not None or BEIJING not in view.player_posts,
        "Give your goods too: you have a post in Beijing.",
    )
    done = view.player_completed if contracts is None else contracts
    return moves.CountUp(vp or 0, coins or 0, done, goods or 0)


async def setup(bot: Caravanserai) -> None:
    await bot.add_cog(MarcoPolo(bot))
