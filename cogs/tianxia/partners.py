"""Two people on a seat each: the invitation, and the note that goes with a turn."""

from collections.abc import Sequence
from contextlib import suppress
from functools import partial

import discord

from bot.client import Interaction
from bot.lobby import Lobby
from bot.store import lobbies
from cogs.core import announcing, confinement, flow, ids, match_screens
from cogs.core.reply import reply_to
from cogs.core.routes import Cog, route, typed, uploaded
from cogs.core.times import mention_if_awake
from cogs.lobby import leavers, open_lobby
from cogs.tianxia import photographs
from games.core.cells import tidy
from games.core.errors import require
from games.tianxia.duo.game import GAME
from games.tianxia.duo.state import MAX_REMARK, DuoOptions, DuoPack, NotedTurn
from rendering.core.screen import Button, Call, Field, Form, Row, Screen
from rendering.core.words import clipped, escape
from rendering.tianxia.duo.narration import seed_note


async def invite(
    interaction: Interaction, partner: int, pack: DuoPack, seed: int | None, one_table: bool
) -> None:
    """Ask somebody to play. Until they accept, the game is a lobby that holds only its host."""
    host = flow.seat_for(interaction.user)
    mention = await mention_if_awake(interaction.client, partner)
    where = "at one table" if one_table else "on a copy each"
    lines = [
        f"<@{partner}>, {escape(host.name)} invites you to **{GAME.title}**, {where}.",
        f"Pack: {escape(clipped(pack.name, 100))}" * bool(pack.cards),
        seed_note(seed),
    ]

    def invitation(lobby: Lobby) -> Screen:
        terms = f"{lobby.id}:{partner}:{'' if seed is None else seed}:{one_table:d}"
        buttons = [
            Button("Accept", Call("duo-invitation", f"yes:{terms}"), "success"),
            Button("Decline", Call("duo-invitation", f"no:{terms}")),
        ]
        return Screen(["\n".join(filter(None, lines)), Row(buttons)], mention=mention)

    await open_lobby(interaction, GAME, pack, invitation)


async def take_noted_turn(
    interaction: Interaction,
    match_id: int | None,
    passing: bool,
    words: str,
    sent: Sequence[discord.Attachment],
) -> None:
    """End the caller's turn or pass, with words or a photograph for their partner."""
    image = await photographs.read(interaction, sent, whole=True)
    async with flow.current(interaction, (GAME.id,), match_id) as referee:
        # Tried first without the photograph, so that a refused turn stores none.
        seat = referee.admit(interaction.user.id)
        referee.game.apply(await referee.state(), NotedTurn(passing), seat)
        picture = await photographs.keep(interaction, referee.match.id, image)
        await flow.play(interaction, referee, [NotedTurn(passing, tidy(words), picture)])


class Partners(Cog):
    """The buttons of an invitation, and the form for a turn's note."""

    @route("duo-invitation")
    async def answer(self, interaction: Interaction, payload: str) -> None:
        answer, lobby_id, partner, seed, one_table = payload.split(":")
        user, reply = interaction.user, reply_to(interaction)
        confinement.lift(interaction)  # it was sent before play was confined

        name = escape(flow.seat_for(user).name)
        async with self.bot.lobbies.hold(int(lobby_id)) as lobby:
            host, invited = lobby.seats[0], user.id == int(partner)
            withdrawn = user.id == host.user_id and answer == "no"
            require(invited or withdrawn, "Only the person who was invited can answer.")
            if answer == "no":
                await self.bot.db.write(lobbies.close, lobby.id)
                did = "declined" if invited else "withdrew"
                await reply.edit(f"{name} {did} an invitation to {GAME.title}.")
                return
            if await leavers(interaction, lobby):
                await self.bot.db.write(lobbies.close, lobby.id)
                await reply.edit(f"{name} can't accept: {escape(host.name)} has left the server.")
                return
            match = await self.bot.matches.start(
                GAME.id,
                DuoOptions(partnered=True, by_number=one_table == "0", chosen_seed=bool(seed)),
                announcing.place_of(interaction),
                [host, flow.seat_for(user)],
                pack=lobby.pack,
                seed=int(seed) if seed else None,
                along=partial(lobbies.close, lobby_id=lobby.id),
            )
        flow.note_begun(interaction, match)
        with suppress(discord.HTTPException):  # the game goes on without this notice
            await reply.edit(f"{name} accepted an invitation: {match_screens.title(match)}.")
        await flow.begin(interaction, match)

    @route("duo-note")
    async def note(self, interaction: Interaction, payload: str) -> None:
        match_id, position, kind = ids.parts(payload)
        async with flow.refereed(interaction, match_id) as referee:
            seat = referee.admit(interaction.user.id, position)
            require(referee.match.seats[seat].waiting, "It is the other player's turn.")
            fields = [
                Field("words", "What did you do?", required=False, long=True, most=MAX_REMARK),
                Field("photo", "A photograph of your table", required=False, files=1),
            ]
            title = "Pass" if kind == "pass" else "End your turn"
            await reply_to(interaction).send_form(Form(title, Call("duo-noted", payload), fields))

    @route("duo-noted")
    async def noted(self, interaction: Interaction, payload: str) -> None:
        match_id, _, kind = ids.parts(payload)
        words = typed(interaction).get("words", "")
        await take_noted_turn(interaction, match_id, kind == "pass", words, uploaded(interaction))
