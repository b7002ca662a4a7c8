"""`/tianxia`: Li Mu, and the two-player bot."""

import discord
from discord import app_commands
from discord.app_commands import Choice, Range

from bot.client import Interaction
from bot.store.matches import Seat
from cogs.core import flow, game_commands
from cogs.core.game_commands import GameNumber, Seed, Text, which_game
from cogs.core.suggestions import suggest_texts
from cogs.pack import choosing
from cogs.tianxia import partners
from games.core.errors import require
from games.core.typed import read_move
from games.tianxia.battle import PIECES, BattleResult, ReportBattle
from games.tianxia.duo.game import Duo
from games.tianxia.duo.state import MAX_REMARK, DuoOptions, Totals
from games.tianxia.li_mu.game import LiMu
from games.tianxia.li_mu.moves import Finish
from games.tianxia.li_mu.offers import choices
from games.tianxia.notation import read_pieces

GAMES = (LiMu.id, Duo.id)
_REPORTS = {
    "end-turn": "End my turn (amount: his real die, if you rolled it)",
    "pass": "Pass",
    "end-round": "End the round",
    "swap": "The other one starts this round",
    "his-turn": "Li Mu plays a card (amount: his real die, if you rolled it)",
    "he-passes": "Li Mu passes early",
    "palace": "Li Mu takes Palace steps (amount: steps; which: tracks to choose from)",
    "jade": "Li Mu takes Jade (which: the kinds on offer)",
    "barge": "His workers are pushed off a barge (amount: workers)",
    "raid": "His governors are raided (amount: governors)",
    "prestige": "My Prestige changes (amount: such as 4 or -2)",
    "his-prestige": "Li Mu gains Prestige (amount: points)",
    "answer": "Answer the bot's question (amount: the number)",
    "light": "Play Light: the bot only rolls Li Mu's die and counts turns",
    "full": "Play Full: the bot keeps Li Mu's side and both scores too",
    "confirm": "Confirm the final score that my partner gave",
}

group = app_commands.Group(name="tianxia", description="Tianxia: Li Mu, or the two-player bot")
group.add_command(game_commands.start_command(LiMu(), "Start a solo game against Li Mu"))
group.add_command(game_commands.fix_command(GAMES))


async def _which(interaction: Interaction, text: str) -> list[Choice[str]]:
    """What has been chosen so far, with each other name after it."""
    view = await flow.callers_view(interaction, (LiMu.id,))
    names = choices(view, interaction.namespace.what) if view else []
    chosen = [name for name in map(str.strip, text.split(",")) if name in names]
    lists = [chosen] * bool(chosen) + [[*chosen, name] for name in names if name not in chosen]
    return suggest_texts(map(", ".join, lists), text.replace(",", " "))


@group.command(description="Start a game for two people, with the two-player bot as the third")
@app_commands.describe(
    partner="Invite somebody, who reports their own turns. Without one, you report for both",
    partner_name="What to call the other player, if you report for both",
    pack=choosing.DESCRIPTION,
    seed="The same seed deals the same cards. Your partner is shown it",
    one_table="You and your partner share one copy, and shuffle the cards yourselves",
)
@app_commands.autocomplete(pack=choosing.packs_for(Duo.id))
async def duo(
    interaction: Interaction,
    partner: discord.User | None = None,
    partner_name: Range[str, 1, 32] | None = None,
    pack: choosing.PackName | None = None,
    seed: Seed | None = None,
    one_table: bool = False,
) -> None:
    cards = await choosing.chosen_pack(interaction, Duo.id, pack)
    if partner and partner.id != interaction.user.id:
        require(not partner.bot, "Your partner must be a person. The two-player bot is the third.")
        require(
            not interaction.context.dm_channel,
            "Your partner can't see this chat. Start in a channel that you share.",
        )
        await partners.invite(interaction, partner.id, cards, seed, one_table)
        return
    you = flow.seat_for(interaction.user)
    seats = [you, Seat(you.user_id, (partner_name or "").strip() or you.name)]
    options = DuoOptions(chosen_seed=seed is not None)
    await game_commands.start_game(interaction, Duo.id, options, cards, seed, seats)


@group.command(description="Report your move, or something that happened at the table")
@app_commands.describe(
    what="What happened",
    amount="How many, where it matters. Default: 1",
    which="Palace tracks that he can choose from, or the Jade on offer",
    words="In a game for two, as you end your turn or pass: what you did",
    photo="In a game for two, as you end your turn or pass: your table",
)
@app_commands.choices(what=[Choice(name=name, value=key) for key, name in _REPORTS.items()])
@app_commands.autocomplete(which=_which)
@which_game(GAMES)
async def move(
    interaction: Interaction,
    what: str,
    amount: int | None = None,
    which: Text = "",
    words: Range[str, 1, MAX_REMARK] = "",
    photo: discord.Attachment | None = None,
    game: GameNumber | None = None,
) -> None:
    if words or photo:
        require(what in ("end-turn", "pass"), "Words and photographs go with End my turn or Pass.")
        sent = [photo] if photo else []
        await partners.take_noted_turn(interaction, game, what == "pass", words, sent)
        return
    text = what + f" {amount}" * (amount is not None) + f" from {which}" * bool(which)
    async with flow.current(interaction, GAMES, game) as referee:
        offers = list(referee.game.offers(await referee.view(None), referee.match.names))
        await flow.play(interaction, referee, [read_move(text, offers)])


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
@which_game(GAMES)
async def battle(
    interaction: Interaction,
    section: Range[int, 1, 4],
    strength: int | None = None,
    towers: Text = "",
    walls: Text = "",
    soldiers: Text = "",
    governors: Text = "",
    points: int | None = None,
    other_points: int | None = None,
    game: GameNumber | None = None,
) -> None:
    typed = (towers, walls, soldiers, governors)
    async with flow.current(interaction, GAMES, game) as referee:
        if (points, other_points) != (None, None):
            require(strength is None and not any(typed), "Give the pieces or the result, not both.")
            result = BattleResult(section, points or 0, other_points or 0)
            await flow.play(interaction, referee, [result])
        elif strength is not None:
            sides = LiMu.sides if referee.match.game == LiMu.id else Duo.sides
            pieces = (read_pieces(*each, sides) for each in zip(typed, PIECES, strict=True))
            await flow.play(interaction, referee, [ReportBattle(section, strength, *pieces)])
        else:
            require(not any(typed), "Give the nomads' strength too.")
            await flow.open_panel(interaction, referee, f"battle.{section}")


@group.command(description="Show the score, or give final totals to end a game or correct its end")
@app_commands.describe(
    total="After final scoring: your Prestige, or player A's",
    other_total="After final scoring: Li Mu's Prestige, or player B's",
)
@which_game(GAMES)
async def score(
    interaction: Interaction,
    total: int | None = None,
    other_total: int | None = None,
    game: GameNumber | None = None,
) -> None:
    async with flow.current(interaction, GAMES, game, open_first=False) as referee:
        if (total, other_total) == (None, None):
            await flow.open_panel(interaction, referee, "score")
        elif referee.match.game == LiMu.id:
            await flow.play(interaction, referee, [Finish(total, other_total)])
        else:
            earlier = (await referee.view(None)).totals
            require(earlier or None not in (total, other_total), "Give both players' totals.")
            totals = (earlier[n] if t is None else t for n, t in enumerate((total, other_total)))
            await flow.play(interaction, referee, [Totals(*totals)])
