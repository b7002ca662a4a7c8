"""A player's own notes, under the table that the bot shows them."""

from bot.client import Interaction
from bot.store import notes
from bot.store.matches import Match
from rendering.core.screen import Block, Call, Menu, Option, Photo
from rendering.core.words import escape, small, stamp

HINT = small("Packing up? `/game note` keeps words and photographs of your own side here.")


async def note_blocks(interaction: Interaction, match: Match) -> list[Block]:
    """The caller's notes on a match, with a list to remove one."""
    kept = await interaction.client.db.read(notes.of_player, match.id, interaction.user.id)
    if not kept:
        return [HINT]
    blocks: list[Block] = ["### Your side, as you noted it"]
    options = []
    for number, note in enumerate(kept, 1):
        blocks.append(f"**Note {number}**, {stamp(note.at)}\n{escape(note.text)}")
        if note.photo:
            blocks.append(
                Photo(f"note-{number}.jpg", note.photo, f"Your photograph, note {number}")
            )
        options.append(
            Option(f"Note {number}", Call("remove-note", f"{match.id}:{note.id}"), note.text)
        )
    return [*blocks, Menu("Remove a note…", options)]
