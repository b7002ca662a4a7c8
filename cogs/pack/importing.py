"""From an upload to a saved pack. Pictures wait as a draft until they are confirmed."""

import asyncio
from collections import defaultdict
from collections.abc import Sequence
from hashlib import sha256

import discord
from msgspec.structs import replace

from bot import catalogue
from bot.client import Interaction
from bot.packs import drafts, edits, files, limits, pictures, saved, text_packs
from bot.packs.changes import Seen
from bot.packs.contents import formats
from bot.packs.drafts import Pictures
from bot.packs.files import Grid
from bot.packs.items import PackFile
from bot.packs.merging import Face
from bot.store import packs
from bot.uploads import read_uploads
from cogs.core.reply import reply_to
from cogs.core.routes import Cog, route, typed, uploaded
from cogs.pack import screens
from cogs.pack.changing import drop_draft, make, report
from cogs.pack.choosing import caller
from cogs.pack.wording import change_lines
from games.core.errors import BadPack, Refusal
from games.core.typed import whole_number
from rendering.core.screen import Button, Call, Field, Form, Row, Screen
from rendering.core.words import counted, escape


async def _confirmation(
    interaction: Interaction, draft_id: int, draft: Pictures, notes: Sequence[str] = ()
) -> Screen:
    count, read = counted(len(draft.faces), "picture"), interaction.client.db.read
    cards = [{"picture": face.picture} for face in draft.faces]
    if draft.game is None:
        text = f"### {count}\nWhose cards are they?"
        games = [game for game, form in formats().items() if form.takes_pictures]
        first = [
            Button(catalogue.game(g).title, Call("photos-game", f"{draft_id}:{g}")) for g in games
        ]
    else:
        pack, after = await read(drafts.pictures_added, caller(interaction), draft_id, False)
        text = (
            f"### {count} for “{escape(after.name)}”\nIs each one a whole card, the right way up?"
        )
        first = [Button("Save", Call("photos-save", f"{draft_id}:add"), "success")]
        if pack and pack.contents.cards:
            text += "\n".join(["\n**Save:**", *change_lines(pack.contents, after)])
            _, other = await read(drafts.pictures_added, caller(interaction), draft_id, True)
            if other != after:
                label = "Replace its pictures"
                text += "\n".join([f"\n**{label}:**", *change_lines(pack.contents, other)])
                first.append(Button(label, Call("photos-save", f"{draft_id}:replace")))
        # Captioned as Save would pair them.
        cards = [next(c for c in after.cards[::-1] if card.items() <= c.items()) for card in cards]
    second = [
        Button("Add more…", Call("pack-upload", str(draft_id))),
        Button("Adjust…", Call("photos-adjust", str(draft_id))),
        Button("Discard", Call("photos-discard", str(draft_id))),
    ]
    sheets = await screens.contact_sheets(interaction, enumerate(cards, 1))
    return Screen([text, *sheets, screens.notes(notes), Row(first), Row(second)])


async def _store(
    interaction: Interaction, draft: Pictures, images: Sequence[bytes], old: int | None
) -> int:
    bot = interaction.client
    return await bot.db.write(drafts.add, caller(interaction), draft, bot.now(), images, old)


def grid_of(rows: int | None, columns: int | None, even: bool = False) -> Grid | None:
    """The grid that a person gave, if any."""
    if rows is None and columns is None:
        return Grid(1, 1, even) if even else None
    if rows is None or columns is None or min(rows, columns) < 1:
        raise Refusal("For a sheet of cards, give both its rows and its columns.")
    limits.require_count("cards in that grid", rows * columns, limits.ITEMS)
    return Grid(rows, columns, even)


async def receive(
    interaction: Interaction,
    sent: Sequence[discord.Attachment],
    draft: Pictures,
    grid: Grid | None,
    level: str | None = None,
    draft_id: int | None = None,
) -> Screen:
    """Read an upload. A typed pack is saved, and pictures join the draft."""
    bot, who = interaction.client, caller(interaction)
    pack = await bot.db.read(saved.own_if_any, who, draft.into, draft.game)
    if pack:
        draft = replace(draft, game=pack.info.game, into=f"#{pack.info.id}")
    try:
        found = await read_uploads(who.user_id, sent, files.read, draft.game, grid, level)
        if isinstance(found, PackFile):
            if draft_id is not None:
                raise Refusal("Save or discard these pictures first, and then import that file.")
            whole = replace(
                found.contents, parts=(pack.contents.parts if pack else {}) | found.contents.parts
            )
            problems, notes = await asyncio.to_thread(text_packs.trial, whole)
            found.problems += problems
            found.notes += notes
            outcome = await make(interaction, "nothing", edits.import_file, found, draft.into)
            return await report(interaction, outcome, done="Imported.", notes=found.notes)
    except BadPack as fault:
        heading, *problems = str(fault).splitlines()
        return Screen(screens.problem_list(f"⚠️ {escape(heading)}", problems))
    if draft.game and not formats()[draft.game].takes_pictures:
        title = catalogue.game(draft.game).title
        raise Refusal(f"{title}'s pack has no cards to photograph. /pack template has a table.")
    faces = (
        Face(sha256(data).hexdigest(), files.level_named(name) or level)
        for name, data in found.photos
    )
    draft = replace(draft, faces=(*draft.faces, *faces))
    draft_id = await _store(interaction, draft, [photo.data for photo in found.photos], draft_id)
    if not (grid and grid.even):
        found.notes.append(
            "Cut wrongly? For a grid of cards, import it with its rows and columns. With even, "
            "the whole picture is divided equally, or kept as one card."
        )
    return await _confirmation(interaction, draft_id, draft, found.notes)


class Importing(Cog):
    """The buttons and forms under a draft of pictures."""

    async def _draft(self, interaction: Interaction, draft_id: str) -> Pictures:
        return await self.bot.db.read(drafts.load, caller(interaction), int(draft_id), Pictures)

    async def _revise(
        self, interaction: Interaction, draft_id: str, draft: Pictures, images: Sequence[bytes] = ()
    ) -> None:
        new = await _store(interaction, draft, images, int(draft_id))
        await reply_to(interaction).edit(await _confirmation(interaction, new, draft))

    @route("pack-upload")
    async def upload(self, interaction: Interaction, target: str) -> None:
        hint = "Only needed for a grid of cards that touch"
        fields = [
            Field("files", "Pictures of cards, or a zip", files=10),
            Field("rows", "Rows", hint=hint, required=False, most=2),
            Field("columns", "Columns", hint=hint, required=False, most=2),
        ]
        await reply_to(interaction).send_form(
            Form("Add pictures", Call("pack-uploaded", target), fields)
        )

    @route("pack-uploaded")
    async def uploaded(self, interaction: Interaction, target: str) -> None:
        """The target is a pack's key, or a draft's number."""
        draft_id, fields = int(target) if target.isdigit() else None, typed(interaction)
        draft = await self._draft(interaction, target) if draft_id else Pictures(None, target)
        sides = ("rows", "columns")
        rows, columns = (whole_number(s.title(), fields[s]) if s in fields else None for s in sides)
        grid = grid_of(rows, columns)
        await reply_to(interaction).defer(visibly=True)
        screen = await receive(interaction, uploaded(interaction), draft, grid, draft_id=draft_id)
        await reply_to(interaction).send_private(screen)

    @route("photos-game")
    async def game(self, interaction: Interaction, payload: str) -> None:
        draft_id, game = payload.split(":")
        draft = await self._draft(interaction, draft_id)
        await self._revise(interaction, draft_id, replace(draft, game=game))

    @route("photos-adjust")
    async def adjust(self, interaction: Interaction, draft_id: str) -> None:
        draft, hint = await self._draft(interaction, draft_id), "Numbers, such as 2, 5-7, or all"
        labels = {"out": "Leave out", "right": "Turn right", "left": "Turn left"}
        labels["over"] = "Turn upside down"
        fields = [Field(key, label, hint=hint, required=False) for key, label in labels.items()]
        for level in formats()[draft.game].levels[1:2] if draft.game else ():
            now = ",".join(str(n) for n, face in enumerate(draft.faces, 1) if face.level == level)
            fields.insert(0, Field(level, f"The {level} cards", now, hint, required=False))
        await reply_to(interaction).send_form(
            Form("Adjust", Call("photos-adjusted", draft_id), fields)
        )

    @route("photos-adjusted")
    async def adjusted(self, interaction: Interaction, draft_id: str) -> None:
        draft, fields = await self._draft(interaction, draft_id), typed(interaction)
        chosen = {key: drafts.numbers(text, len(draft.faces)) for key, text in fields.items()}
        picked = defaultdict(set, chosen)
        levels = formats()[draft.game].levels if draft.game else []
        stored = await self.bot.db.read(packs.faces, [face.picture for face in draft.faces])
        faces, images = [], []
        for place, face in enumerate(draft.faces):
            if place in picked["out"]:
                continue
            turns = sum(n for n, k in enumerate(("right", "over", "left"), 1) if place in picked[k])
            if turns % 4:
                images.append(await asyncio.to_thread(pictures.turned, stored[face.picture], turns))
                face = replace(face, picture=sha256(images[-1]).hexdigest())
            if len(levels) > 1 and (face.level or place in picked[levels[1]]):
                face = replace(face, level=levels[place in picked[levels[1]]])
            faces.append(face)
        if not faces:
            raise Refusal("That leaves no picture. Press Discard to drop them all.")
        draft = replace(draft, faces=tuple(faces))
        await self._revise(interaction, draft_id, draft, images)

    @route("photos-save")
    async def save(self, interaction: Interaction, payload: str) -> None:
        draft_id, how = payload.split(":")
        seen: Seen = "replaced"  # the draft's message lists them
        outcome = await make(
            interaction, seen, drafts.pictures_added, int(draft_id), how == "replace"
        )
        if outcome.draft_id is None:
            await drop_draft(interaction, draft_id)
        await reply_to(interaction).edit(await report(interaction, outcome))

    @route("photos-discard")
    async def discard(self, interaction: Interaction, draft_id: str) -> None:
        await self._draft(interaction, draft_id)
        await drop_draft(interaction, draft_id)
        await reply_to(interaction).edit("Discarded. Nothing was saved.")
