"""Looking through a pack's parts, and changing them an item at a time."""

import json

from bot.client import Interaction
from bot.packs import edits, saved, writing
from bot.packs.assembly import item_name
from bot.packs.edits import ItemRef
from bot.packs.items import Cells
from bot.packs.saved import SavedPack
from bot.store import user_packs
from cogs.core.forms import MAX_FIELD
from cogs.core.reply import reply_to
from cogs.core.routes import Cog, route, typed
from cogs.pack import screens
from cogs.pack.changing import change
from cogs.pack.choosing import caller
from cogs.pack.wording import summary
from games.core.cells import MAX_NAME
from games.core.errors import Refusal
from games.core.typed import whole_number
from rendering.core.screen import Button, Call, Field, Form, Row, Screen
from rendering.core.words import capital, escape


async def opened(interaction: Interaction, payload: str) -> tuple[SavedPack, ItemRef, str]:
    """The pack that a control is about, if it hasn't changed since, and the payload's rest."""
    ref, rest = ItemRef.parse(payload)
    return await interaction.client.db.read(ref.load, caller(interaction)), ref, rest


async def old_form(interaction: Interaction, draft: str) -> dict[str, str]:
    """What was typed in a form that release 0.1.0 refused. Its button names a draft."""
    read = interaction.client.db.read
    body = await read(user_packs.draft, int(draft), interaction.user.id) if draft else None
    return dict(json.loads(body)["fields"]) if body else {}


class Editing(Cog):
    """The buttons and forms under a pack's parts."""

    @route("pack-part")
    async def part(self, interaction: Interaction, payload: str) -> None:
        pack_id, part = payload.split(":")
        pack = await self.bot.db.read(saved.find, caller(interaction), int(pack_id))
        mine = pack.info.user_id == interaction.user.id
        await reply_to(interaction).edit(screens.part_screen(pack, part, mine))

    @route("pack-entry")
    async def item(self, interaction: Interaction, payload: str) -> None:
        pack, ref, _ = await opened(interaction, payload)
        part, item = pack.contents.format[ref.part], pack.contents.parts[ref.part][ref.place]
        buttons = [Button("Change…", Call("pack-form", str(ref)), "primary")]
        if "picture" in item:
            buttons.append(Button("Remove its picture", Call("pack-remove", f"{ref}:picture")))
        buttons.append(Button("Remove", Call("pack-remove", f"{ref}:entry"), "danger"))
        buttons.append(Button("Back", Call("pack-part", f"{ref.pack_id}:{ref.part}")))
        text = f"**{item_name(part, ref.place)}**\n{escape(summary(part, ref.place, item))}"
        picture = await screens.contact_sheets(interaction, [(ref.place + 1, item)])
        await reply_to(interaction).edit(Screen([text, *picture, Row(buttons)]))

    @route("pack-form")
    async def form(self, interaction: Interaction, payload: str) -> None:
        pack, ref, draft = await opened(interaction, payload)
        part, rows = pack.contents.format[ref.part], pack.contents.parts.get(ref.part, [])
        item = rows[ref.place] if ref.place < len(rows) else {}
        values = await old_form(interaction, draft) or writing.form_values(part, item)
        if any(len(text) > MAX_FIELD for text in values.values()):
            raise Refusal("That is too long for a form. /pack export gives a file to edit.")
        fields = [
            Field(
                column.key,
                part.title if part.single else capital(column.key),
                values.get(column.key, ""),
                column.hint,
                required=column.required,
                long=column.most > 200,
                most=column.most,
            )
            for column in part.asked
        ]
        if part.ordered:
            place = values.get("position", str(ref.place + 1))
            fields.append(Field("position", "Its place in the list", place, required=False, most=3))
        target = Call("pack-put", f"{ref}:{edits.checksum(item)}")
        await reply_to(interaction).send_form(Form(item_name(part, ref.place), target, fields))

    @route("pack-put")
    async def put(self, interaction: Interaction, payload: str) -> None:
        (ref, was), fields, who = ItemRef.parse(payload), typed(interaction), caller(interaction)
        part = (await self.bot.db.read(saved.own, who, ref.pack_id)).contents.format[ref.part]
        position = whole_number("Its place", fields.get("position", "0"))
        prose = {c.key: fields.get(c.key, "").splitlines() for c in part.asked if c.prose}
        cells: Cells = {**fields, **prose}
        await change(interaction, ref.part, "all", edits.put, ref, cells, was, position)

    @route("pack-clear")
    async def clear(self, interaction: Interaction, payload: str) -> None:
        await self.remove(interaction, f"{payload}:part")

    @route("pack-remove")
    async def remove(self, interaction: Interaction, payload: str) -> None:
        ref, what = ItemRef.parse(payload)
        await change(interaction, ref.part, "nothing", edits.remove, ref, what)

    @route("pack-rename")
    async def rename(self, interaction: Interaction, pack_id: str) -> None:
        pack = await self.bot.db.read(saved.own, caller(interaction), int(pack_id))
        fields = [Field("name", "Name", pack.info.name, most=MAX_NAME)]
        await reply_to(interaction).send_form(Form("Rename", Call("pack-name", pack_id), fields))

    @route("pack-name")
    async def name(self, interaction: Interaction, pack_id: str) -> None:
        name = typed(interaction).get("name", "")
        await change(interaction, "", "all", edits.rename, int(pack_id), name)
