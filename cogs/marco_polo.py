"""`/marcopolo`: the solo game against the automa."""

from discord import app_commands
from discord.app_commands import Choice

from bot.client import Interaction
from cogs.core import announcing, flow
from cogs.core.game_commands import (
    GameNumber,
    Text,
    fix_command,
    move_command,
    start_command,
    which_game,
)
from cogs.core.suggestions import suggest, suggest_texts
from cogs.pack import choosing
from games.core.errors import require
from games.marco_polo import moves, objectives
from games.marco_polo.board import BEIJING
from games.marco_polo.contracts import REGULAR, codes_in, stock
from games.marco_polo.game import GAME
from games.marco_polo.view import View

GAMES = (GAME.id,)
EXAMPLES = "Such as: other, khan 3, travel Anxi, contracts 2, pass, black die"


async def _routes(interaction: Interaction, text: str) -> list[Choice[str]]:
    routes = (await choosing.pack_so_far(interaction, GAME.id)).routes
    return suggest(((r.name + " (house route)" * r.house, r.name) for r in routes), text)


async def _offers(interaction: Interaction, text: str) -> list[Choice[str]]:
    """What has been typed, as it is and with each real contract after it."""
    so_far = " ".join(codes_in(text))
    more = (f"{so_far} {each.code}".strip() for each in stock(REGULAR))
    return suggest_texts(filter(None, (so_far, *more)))


async def _objectives(interaction: Interaction, text: str) -> list[Choice[str]]:
    cards = ((f"{card.title}, {card.vp} VP", card.name) for card in objectives.OBJECTIVES)
    return suggest(cards, text.replace("/", " "))


def _count(view: View, given: dict[str, int]) -> moves.CountUp:
    """The numbers given, laid over those that the player gave before."""
    if view.count:
        given = {"vp": view.count.vp, "coins": view.count.coins, "goods": view.count.goods} | given
    require({"vp", "coins"} <= given.keys(), "Give your vp and your coins together.")
    has_goods = "goods" in given or BEIJING not in view.player_posts
    require(has_goods, "Give your goods too: you have a post in Beijing.")
    return moves.CountUp(**{"contracts": view.player_completed} | given)


def _held(view: View, first: str | None, second: str | None) -> moves.NameObjectives:
    """One card given alone replaces the card in its place."""
    before = [card.name for card in view.player_objectives] or ["", ""]
    names = (first or before[0], second or before[1])
    return moves.NameObjectives(tuple(objectives.read(name) for name in names if name))


group = app_commands.Group(name="marcopolo", description="The Voyages of Marco Polo, solo")
group.add_command(start_command(GAME, "Start a solo game against the automa", route=_routes))
group.add_command(move_command(GAMES, "Report your move, or answer a question", EXAMPLES))
group.add_command(fix_command(GAMES))


@group.command(description="Optional: enter the contracts on offer, and the bot picks its own")
@app_commands.describe(
    contracts="VP from the left, with c for a new contract, d for a black die: 9 7c 5d 5 4 3"
)
@app_commands.autocomplete(contracts=_offers)
@which_game(GAMES)
async def offer(
    interaction: Interaction,
    contracts: Text | None = None,
    game: GameNumber | None = None,
) -> None:
    async with flow.current(interaction, GAMES, game) as referee:
        if contracts is None:
            await flow.open_panel(interaction, referee, "offer")
        else:
            await flow.play(interaction, referee, [moves.EnterOffer(codes_in(contracts))])


@group.command(description="Show the score, or enter or correct your side of final scoring")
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
@which_game(GAMES)
async def score(
    interaction: Interaction,
    objective_1: Text | None = None,
    objective_2: Text | None = None,
    vp: int | None = None,
    coins: int | None = None,
    goods: int | None = None,
    contracts: int | None = None,
    camels: int | None = None,
    game: GameNumber | None = None,
) -> None:
    async with flow.current(interaction, GAMES, game, open_first=False) as referee:
        view: View = await referee.view(0)
        numbers = {"vp": vp, "coins": coins, "goods": goods, "contracts": contracts}
        reports: list[moves.Move] = []
        if objective_1 or objective_2:
            reports.append(_held(view, objective_1, objective_2))
        if given := {name: n for name, n in numbers.items() if n is not None}:
            reports.append(_count(view, given))
        if camels is not None:
            reports.append(moves.CountCamels(camels))
        if reports:
            await flow.play(interaction, referee, reports)
        elif view.phase == "scoring":
            await announcing.announce(interaction, referee)
        else:
            await flow.open_panel(interaction, referee, "score")
