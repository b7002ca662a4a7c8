"""Leaderboards, seasons and the list of challenges. Each person pages their own private copy."""

from bot.challenges import ranking, reports
from bot.client import Interaction
from bot.store import challenge_photos
from bot.store.challenges import Challenge, PostKind
from cogs.challenge import finding
from cogs.core.reply import reply_to
from cogs.core.routes import Cog, route
from games.core.errors import Refusal, require
from games.core.typed import letters_of
from rendering.challenges import leaderboard, words
from rendering.core.pager import Pager
from rendering.core.photo_scenes import FramedPhotoScene
from rendering.core.screen import Block, Button, Call, File, Menu, Option, Row, Screen
from rendering.core.words import escape, small


async def board_page(interaction: Interaction, challenge: Challenge, number: int = 1) -> Screen:
    """A page of a challenge's results."""
    db = interaction.client.db
    view, board = await db.read(reports.view, challenge), await db.read(reports.board, challenge)
    return leaderboard.leaderboard(view, board, number, interaction.user.id)


async def seasons(interaction: Interaction) -> dict[str, int]:
    """The seasons here, each with its channel."""
    found = await finding.here(interaction)
    return {each.season: each.channel_id for each in found if each.season}


async def season(interaction: Interaction, name: str | None, number: int = 1) -> Screen:
    """A page of the latest season, or of the one with a name that the bot prints."""
    if not (channels := await seasons(interaction)):
        raise Refusal("A season begins when this channel's first challenge closes.")
    wanted = letters_of(name or "").removeprefix("season")
    for key, channel_id in sorted(channels.items(), reverse=True):
        if wanted in map(letters_of, ("", key, words.season_name(key), words.season_label(key))):
            standings = await interaction.client.db.read(reports.season, channel_id, key)
            return leaderboard.standings(
                standings, number, interaction.user.id, ranking.POINTS.values()
            )
    latest = words.season_name(max(channels))
    raise Refusal(f"This channel has no season “{name}”. Its latest is {latest}.")


async def listing(interaction: Interaction, number: int = 0) -> Screen:
    """This channel's challenges. Posted buttons count the pages from 0."""
    if not (found := await finding.here(interaction)):
        return Screen(["This channel has had no challenge yet. `/challenge create` starts one."])
    pager = Pager(len(found), leaderboard.PAGE, number + 1)
    lines, options = ["**Challenges in this channel**"], []
    for challenge in pager.of(found):
        view = await interaction.client.db.read(reports.view, challenge)
        board = await interaction.client.db.read(reports.board, challenge)
        level = f" · {escape(view.deal.difficulty)}" if view.deal else ""
        repeats = f" · repeats {view.repeat}" if view.repeat and not view.closed else ""
        lines += [view.title + level, small(words.progress(view, board) + repeats)]
        options.append(Option(finding.label(challenge), Call("challenge-show", str(view.id))))
    buttons = pager.buttons(lambda page: Call("challenge-list", str(page - 1)), "Newer", "Older")
    return Screen(["\n".join(lines), Menu("Play one, or see its results…", options), buttons])


class ChallengeBoards(Cog):
    @route("challenge-board")
    async def open_board(self, interaction: Interaction, payload: str) -> None:
        challenge = await finding.numbered(interaction, payload)
        await reply_to(interaction).send_private(await board_page(interaction, challenge))

    @route("challenge-page")
    async def turn_board(self, interaction: Interaction, payload: str) -> None:
        challenge, number = await finding.numbered(interaction, payload), int(payload.split(":")[1])
        await reply_to(interaction).edit(await board_page(interaction, challenge, number))

    @route("challenge-season")
    async def open_season(self, interaction: Interaction, key: str) -> None:
        await reply_to(interaction).send_private(await season(interaction, key))

    @route("challenge-season-page")
    async def turn_season(self, interaction: Interaction, payload: str) -> None:
        key, number = payload.split(":")
        await reply_to(interaction).edit(await season(interaction, key, int(number)))

    @route("challenge-list")
    async def turn_list(self, interaction: Interaction, payload: str) -> None:
        await reply_to(interaction).edit(await listing(interaction, int(payload)))

    @route("challenge-show")
    async def show(self, interaction: Interaction, payload: str) -> None:
        """The announcement or the results again, in case they were deleted or never posted."""
        challenge = await finding.numbered(interaction, payload)
        kind: PostKind = "results" if challenge.closed else "announcement"
        screen = await self.bot.db.read(reports.message, challenge, kind)
        # In place of the list, since a client doesn't send an option that is still selected.
        back = Row([Button("All challenges", Call("challenge-list", "0"))])
        await reply_to(interaction).edit(Screen([*screen.blocks, back], screen.accent))

    @route("challenge-proofs")
    async def show_proof(self, interaction: Interaction, payload: str) -> None:
        """A page number after the challenge's means that the photographs are already open."""
        challenge, page = await finding.numbered(interaction, payload), payload.partition(":")[2]
        require(challenge.closed, "The photographs are hidden until the challenge closes.")
        board, reply = await self.bot.db.read(reports.board, challenge), reply_to(interaction)
        senders = [each for each in board.placings if each.has_proof]
        pager = Pager(len(senders), 1, int(page or 1))
        blocks: list[Block] = []
        for each in pager.of(senders):
            image = (
                await self.bot.db.read(challenge_photos.proof, challenge.id, each.user_id) or b""
            )
            result = words.result(each, challenge.design)
            blocks.append(f"{each.name.written}: **{result}** · {pager.number} of {pager.pages}")
            blocks += [
                FramedPhotoScene(image, f"{each.name.shown}'s table."),
                File("table.jpg", image),
            ]
        require(blocks, "This challenge has no photographs.")
        buttons = pager.buttons(lambda to: Call("challenge-proofs", f"{challenge.id}:{to}"))
        await (reply.edit if page else reply.send_private)(Screen([*blocks, buttons]))
