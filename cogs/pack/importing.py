"""From an upload to a saved pack. Pictures wait as a draft until they are confirmed."""

import asyncio
import re
from collections.abc import Sequence
from hashlib import sha256

import discord
from msgspec.structs import replace

from bot import catalogue
from bot.client import Interaction
from bot.packs import drafts, edits, limits, pictures, shelf
from bot.packs.drafts import Pending
from bot.packs.entries import Reading
from bot.packs.kinds import KINDS
from bot.packs.sheet import Grid
from bot.store import packs, shelves
from cogs.core.reply import reply_to
from cogs.core.routes import Cog, route, typed, uploaded
from cogs.pack import screens
from cogs.pack.choosing import asker
from games.core.errors import BadPack, Refusal
from rendering.core.screen import Button, Call, Field, Form, Row, Screen
from rendering.core.words import counted, escape, small


async def _confirmation(
    interaction: Interaction, draft: int, pending: Pending, notes: Sequence[str] = ()
) -> Screen:
    count, read = counted(len(pending.faces), "picture"), interaction.client.db.read
    cards = [{"picture": face.picture} for face in pending.faces]
    if pending.game is None:
        text = f"### {count}\nWhose cards are they?"
        games = [game for game, kind in KINDS.items() if kind.part("cards")]
        first = [
            Button(catalogue.game(g).title, Call("photos-game", f"{draft}:{g}")) for g in games
        ]
    else:
        kept, after = await read(drafts.outcome, asker(interaction), pending, False)
        text = (
            f"### {count} for “{escape(after.name)}”\nIs each one a whole card, the right way up?"
        )
        first = [Button("Save", Call("photos-save", f"{draft}:add"), "success")]
        if kept and kept.contents.cards:
            new = len(after.cards) - len(kept.contents.cards)
            text += "\n" + small(
                f"Save gives {len(cards) - new} to cards that have no picture, in order, and "
                f"adds {counted(new, 'card')}."
            )
        if kept and kept.contents.pictures:
            first.append(Button("Replace its pictures", Call("photos-save", f"{draft}:replace")))
        # Captioned as Save would pair them.
        cards = [next(c for c in after.cards[::-1] if card.items() <= c.items()) for card in cards]
    second = [
        Button("Add more…", Call("pack-upload", str(draft))),
        Button("Adjust…", Call("photos-adjust", str(draft))),
        Button("Discard", Call("photos-discard", str(draft))),
    ]
    sheets = await screens.pictured(interaction, enumerate(cards, 1))
    return Screen([text, *sheets, screens.notes(notes), Row(first), Row(second)])


async def _hold(
    interaction: Interaction, pending: Pending, images: Sequence[bytes], old: int | None
) -> int:
    bot = interaction.client
    return await bot.db.write(drafts.hold, asker(interaction), pending, bot.now(), images, old)


def grid_of(rows: int | None, columns: int | None, even: bool = False) -> Grid | None:
    if rows is None and columns is None:
        return None
    if rows is None or columns is None or min(rows, columns) < 1:
        raise Refusal("For a sheet of cards, give both its rows and its columns.")
    limits.require_pictures(rows * columns)
    return Grid(rows, columns, even)


async def receive(
    interaction: Interaction,
    files: Sequence[discord.Attachment],
    pending: Pending,
    grid: Grid | None,
    advanced: bool = False,
    draft: int | None = None,
) -> Screen:
    bot, who = interaction.client, asker(interaction)
    kept = await bot.db.read(shelf.own_if_any, who, pending.into)
    if kept:
        edits.require_game(kept, pending.game)
        pending = replace(pending, game=kept.label.game, into=shelf.key_of(kept.label.id))
    try:
        found = await bot.pack_reader.read(files, pending.game, grid)
        if isinstance(found, Reading):
            if draft is not None:
                raise Refusal("Save or discard these pictures first, and then import that file.")
            saved = await bot.db.write(edits.import_typed, who, found, pending.into)
            news = f"Imported.\n{screens.notes(found.notes)}"
            return await screens.overview(interaction, saved, news, photos=bool(found.faces))
    except BadPack as fault:
        heading, *problems = str(fault).splitlines()
        return Screen(screens.problem_list(f"⚠️ {escape(heading)}", problems))
    drafts.require_cards(pending.game)
    pending = replace(pending, faces=pending.faces + drafts.faces_of(found.photos, advanced))
    draft = await _hold(interaction, pending, [photo.face for photo in found.photos], draft)
    if grid is None and len(found.photos) == 1:
        found.notes.append("A whole sheet of cards? Import it with its rows and columns.")
    elif grid and not grid.even:
        found.notes.append(
            "Cut in the wrong places? Crop it to the cards, and import it with even."
        )
    return await _confirmation(interaction, draft, pending, found.notes)


class Importing(Cog):
    async def _pending(self, interaction: Interaction, draft: str) -> Pending:
        return await self.bot.db.read(drafts.load, asker(interaction), int(draft), Pending)

    async def _revise(
        self, interaction: Interaction, draft: str, pending: Pending, images: Sequence[bytes] = ()
    ) -> None:
        new = await _hold(interaction, pending, images, int(draft))
        await reply_to(interaction).edit(await _confirmation(interaction, new, pending))

    @route("pack-upload")
    async def upload(self, interaction: Interaction, target: str) -> None:
        hint = "Only if each picture is a sheet of cards in a grid"
        fields = [
            Field("files", "Pictures of cards, or a zip", files=10),
            Field("rows", "Rows", hint=hint, required=False),
            Field("columns", "Columns", hint=hint, required=False),
        ]
        await reply_to(interaction).send_form(
            Form("Add pictures", Call("pack-uploaded", target), fields)
        )

    @route("pack-uploaded")
    async def uploaded(self, interaction: Interaction, target: str) -> None:
        """The target is a pack's key, or a draft's number."""
        draft, fields = int(target) if target.isdigit() else None, typed(interaction)
        pending = await self._pending(interaction, target) if draft else Pending(None, target)
        sizes = [fields.get(side, "") for side in ("rows", "columns")]
        if not all(re.fullmatch("[0-9]{0,3}", size) for size in sizes):
            raise Refusal("Rows and columns are numbers, such as 3.")
        grid = grid_of(int(sizes[0]) if sizes[0] else None, int(sizes[1]) if sizes[1] else None)
        await reply_to(interaction).defer(visibly=True)
        screen = await receive(interaction, uploaded(interaction), pending, grid, draft=draft)
        await reply_to(interaction).send_private(screen)

    @route("photos-game")
    async def game(self, interaction: Interaction, payload: str) -> None:
        draft, game = payload.split(":")
        pending = await self._pending(interaction, draft)
        await self._revise(interaction, draft, replace(pending, game=game))

    @route("photos-adjust")
    async def adjust(self, interaction: Interaction, draft: str) -> None:
        pending, hint = await self._pending(interaction, draft), "Numbers, such as 2, 5-7, or all"
        labels = {"out": "Leave out", "right": "Turn right", "left": "Turn left"}
        labels["over"] = "Turn upside down"
        fields = [Field(key, label, hint=hint, required=False) for key, label in labels.items()]
        if pending.game == "li-mu":
            now = ",".join(str(n) for n, face in enumerate(pending.faces, 1) if face.advanced)
            fields.insert(0, Field("advanced", "His advanced cards", now, hint, required=False))
        await reply_to(interaction).send_form(
            Form("Adjust", Call("photos-adjusted", draft), fields)
        )

    @route("photos-adjusted")
    async def adjusted(self, interaction: Interaction, draft: str) -> None:
        pending, fields = await self._pending(interaction, draft), typed(interaction)
        faces, images = list(pending.faces), []
        picked = {
            key: drafts.numbers(fields.get(key, ""), len(faces))
            for key in ("out", "advanced", "right", "over", "left")
        }
        stored = await self.bot.db.read(packs.faces, [face.picture for face in faces])
        for place, face in enumerate(faces):
            turns = sum(n for n, k in enumerate(("right", "over", "left"), 1) if place in picked[k])
            if turns % 4 and place not in picked["out"]:
                images.append(await asyncio.to_thread(pictures.turned, stored[face.picture], turns))
                faces[place] = replace(face, picture=sha256(images[-1]).hexdigest())
        advanced = picked["advanced"] if pending.game == "li-mu" else None
        pending = drafts.adjusted(replace(pending, faces=tuple(faces)), picked["out"], advanced)
        await self._revise(interaction, draft, pending, images)

    @route("photos-save")
    async def save(self, interaction: Interaction, payload: str) -> None:
        draft, how = payload.split(":")
        who = asker(interaction)
        kept = await self.bot.db.write(drafts.confirm, who, int(draft), how == "replace")
        await reply_to(interaction).edit(await screens.overview(interaction, kept, "Saved."))

    @route("photos-discard")
    async def discard(self, interaction: Interaction, draft: str) -> None:
        await self._pending(interaction, draft)
        await self.bot.db.write(shelves.drop_draft, int(draft), interaction.user.id)
        await reply_to(interaction).edit("Discarded. Nothing was saved.")
