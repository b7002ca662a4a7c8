"""Making a change to a pack: what it adds, replaces and removes, the question, and Undo."""

from collections.abc import Callable, Sequence
from sqlite3 import Connection
from typing import TypeVarTuple

from bot.client import Interaction
from bot.packs import changes
from bot.packs.changes import Outcome, Seen
from bot.packs.saved import Caller, Edit
from bot.store import user_packs
from cogs.core.reply import reply_to
from cogs.core.routes import Cog, route
from cogs.pack import screens
from cogs.pack.choosing import caller
from cogs.pack.wording import change_lines
from rendering.core.screen import Button, Call, Row, Screen
from rendering.core.words import escape

Args = TypeVarTuple("Args")


async def make(
    interaction: Interaction,
    seen: Seen,
    edit: Callable[[Connection, Caller, *Args], Edit],
    *args: *Args,
) -> Outcome:
    """Make an edit in one transaction, or hold it for a question."""
    who, now = caller(interaction), interaction.client.now()
    return await interaction.client.db.write(
        lambda db: changes.make(db, who, now, seen, edit(db, who, *args))
    )


async def report(
    interaction: Interaction,
    outcome: Outcome,
    part: str = "",
    done: str = "Saved.",
    notes: Sequence[str] = (),
) -> Screen:
    """The question, or else what changed above the pack, or above one part of it."""
    lines = "\n".join(change_lines(outcome.before, outcome.after))
    if outcome.draft_id is not None:
        heading = f"### Change “{escape(outcome.pack.info.name)}”?\nNothing is saved yet."
        buttons = [
            Button("Confirm", Call("pack-confirm", f"{outcome.draft_id}:{part}"), "danger"),
            Button("Cancel", Call("pack-cancel", str(outcome.draft_id))),
        ]
        return Screen([heading, lines, screens.notes(notes), Row(buttons)])
    news = [f"{done}\n{lines}".strip(), screens.notes(notes)]
    if part:
        return screens.part_screen(outcome.pack, part, True, *news)
    photos = bool({*outcome.after.pictures} - {*outcome.before.pictures}) and done != "Saved."
    return await screens.overview(interaction, outcome.pack, *news, photos=photos)


async def change(
    interaction: Interaction,
    part: str,
    seen: Seen,
    edit: Callable[[Connection, Caller, *Args], Edit],
    *args: *Args,
) -> None:
    """Make an edit, and put its report in place of the message."""
    outcome = await make(interaction, seen, edit, *args)
    await reply_to(interaction).edit(await report(interaction, outcome, part))


async def drop_draft(interaction: Interaction, draft_id: str) -> None:
    """Delete the caller's draft that a button names."""
    await interaction.client.db.write(user_packs.drop_draft, int(draft_id), interaction.user.id)


class Changing(Cog):
    """The buttons that answer the question, and Undo."""

    @route("pack-confirm")
    async def confirm(self, interaction: Interaction, payload: str) -> None:
        draft_id, part = payload.split(":")
        await change(interaction, part, "all", changes.confirmed, int(draft_id))
        await drop_draft(interaction, draft_id)

    @route("pack-cancel")
    async def cancel(self, interaction: Interaction, draft_id: str) -> None:
        await drop_draft(interaction, draft_id)
        await reply_to(interaction).edit("Cancelled. Nothing was changed.")

    @route("pack-undo")
    async def undo(self, interaction: Interaction, payload: str) -> None:
        pack_id, revision = map(int, payload.split(":"))
        outcome = await make(interaction, "all", changes.undone, pack_id, revision)
        await reply_to(interaction).edit(await report(interaction, outcome, done="Undone."))
