"""Leaderboards, seasons and the list of challenges. Each person pages their own private copy."""

from bot.challenges import ranking, reports
from bot.client import Interaction
from bot.store import challenges
from bot.store.challenges import Challenge
from cogs.challenge import finding
from cogs.core.reply import reply_to
from cogs.core.routes import Cog, route
from games.core.errors import Refusal
from rendering.challenges import ladders, terms
from rendering.core.screen import Button, Call, Menu, Option, Row, Screen
from rendering.core.words import small

LISTED = 10


async def leaderboard(interaction: Interaction, challenge: Challenge, number: int = 1) -> Screen:
    db = interaction.client.db
    bill, board = await db.read(reports.bill, challenge), await db.read(reports.board, challenge)
    return ladders.leaderboard(bill, board, number, interaction.user.id)


async def season(
    interaction: Interaction, channel_id: int, key: str | None, number: int = 1
) -> Screen:
    db = interaction.client.db
    keys = await db.read(challenges.seasons, channel_id)
    if not keys:
        raise Refusal("A season begins when this channel's first challenge closes.")
    if key is not None and key not in keys:
        raise Refusal(f"This channel has no season “{key}”. Its latest is {keys[0]}.")
    standings = await db.read(reports.season, channel_id, key or keys[0])
    return ladders.standings(standings, number, interaction.user.id, ranking.POINTS)


async def listing(interaction: Interaction, number: int = 0) -> Screen:
    found = await finding.recent(interaction, LISTED + 1, number * LISTED)
    if not found:
        return Screen(["This channel has had no challenge yet. `/challenge create` starts one."])
    lines, options = ["**Challenges in this channel**"], []
    for challenge in found[:LISTED]:
        bill = await interaction.client.db.read(reports.bill, challenge)
        board = await interaction.client.db.read(reports.board, challenge)
        repeats = f" · repeats {bill.repeat}" if bill.repeat and not bill.closed else ""
        lines += [
            f"{terms.title(bill)} · {bill.difficulty}",
            small(terms.progress(bill, board) + repeats),
        ]
        options.append(Option(finding.label(challenge), Call("challenge-show", str(bill.id))))
    buttons = [Button("Newer", Call("challenge-list", str(number - 1)))] if number else []
    if len(found) > LISTED:
        buttons.append(Button("Older", Call("challenge-list", str(number + 1))))
    return Screen(["\n".join(lines), Menu("Play one, or see its results…", options), Row(buttons)])


class ChallengeBoards(Cog):
    @route("challenge-board")
    async def open_board(self, interaction: Interaction, payload: str) -> None:
        challenge = await finding.numbered(interaction, int(payload.partition(":")[0]))
        await reply_to(interaction).send_private(await leaderboard(interaction, challenge))

    @route("challenge-page")
    async def turn_board(self, interaction: Interaction, payload: str) -> None:
        challenge_id, number = map(int, payload.split(":"))
        challenge = await finding.numbered(interaction, challenge_id)
        await reply_to(interaction).edit(await leaderboard(interaction, challenge, number))

    @route("challenge-season")
    async def open_season(self, interaction: Interaction, key: str) -> None:
        screen = await season(interaction, await finding.home(interaction), key)
        await reply_to(interaction).send_private(screen)

    @route("challenge-season-page")
    async def turn_season(self, interaction: Interaction, payload: str) -> None:
        key, number = payload.split(":")
        screen = await season(interaction, await finding.home(interaction), key, int(number))
        await reply_to(interaction).edit(screen)

    @route("challenge-list")
    async def turn_list(self, interaction: Interaction, payload: str) -> None:
        await reply_to(interaction).edit(await listing(interaction, int(payload)))

    @route("challenge-show")
    async def show(self, interaction: Interaction, payload: str) -> None:
        """Either public message again, in case it was deleted or could never be posted."""
        challenge = await finding.numbered(interaction, int(payload))
        report = reports.announcement if challenge.closed_at is None else reports.results
        await reply_to(interaction).send_private(await self.bot.db.read(report, challenge))
