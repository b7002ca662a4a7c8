"""Looking through a pack's parts, and changing them an item at a time."""

import json

from bot.client import Interaction
from bot.packs import assembly, builtin, edits, saved, writing
from bot.packs.assembly import item_name
from bot.packs.edits import ItemRef
from bot.packs.saved import SavedPack
from bot.store import user_packs
from cogs.core.reply import reply_to
from cogs.core.routes import Cog, route, typed
from cogs.pack import screens
from cogs.pack.choosing import caller
from games.core.cells import MAX_NAME
from games.core.parts import Part
from games.core.typed import whole_number
from rendering.core.screen import Block, Button, Call, Field, Form, Menu, Option, Row, Screen
from rendering.core.words import capital, clipped, escape, small


def _part_screen(pack: SavedPack, part: Part, mine: bool, news: str = "") -> Screen:
    contents = pack.contents
    own = contents.parts.get(part.key, [])
    origin = builtin.origin(contents, part)
    lines = [news, screens.title(pack), f"**{part.title}:** {builtin.describe(contents, part)}"]
    for number, (item, house) in enumerate(zip(origin.items, origin.house, strict=True), 1):
        text = escape(clipped(screens.summary(part, item), 300))
        lines.append(text if part.single else f"{number}. {text}{' (house)' * house}")
    back = Button("Back", Call("pack", str(pack.info.id)))
    if not mine:
        return Screen(["\n".join(lines).strip(), Row([back])])
    if origin.items and not own:
        lines.append(small(f"Your first {part.noun} replaces all of these."))
    ref = ItemRef.of(pack, part.key, 0 if part.single else len(own))
    label = (
        "Enter it…"
        if part.single
        else f"Add {'an' if part.noun[0] in 'aeiou' else 'a'} {part.noun}…"
    )
    buttons = [Button(label, Call("pack-form", str(ref)), "primary")]
    if part.is_choices:
        buttons = [Button(label, Call("pack-tap", f"{ref}:"), "primary")]
        if not assembly.unfinished(contents, part.key):  # otherwise it is offered above
            buttons.append(Button("Type them…", Call("pack-lines", str(ref))))
    if part.key == "cards" and contents.format.takes_pictures:
        buttons.append(Button("Add pictures…", Call("pack-upload", f"#{pack.info.id}")))
    if own:
        buttons.append(Button("Clear…", Call("pack-clear", str(ref))))
    options = [
        Option(
            f"{n + 1}. {screens.summary(part, e)}", Call("pack-entry", str(ref._replace(place=n)))
        )
        for n, e in enumerate(() if part.single else own)
    ]
    blocks: list[Block] = ["\n".join(lines).strip(), *screens.readiness(pack)]
    return Screen([*blocks, Menu("Change or remove one…", options), Row([*buttons, back])])


async def show_part(interaction: Interaction, pack: SavedPack, part: str, news: str = "") -> None:
    """Put one part's list and controls in place of the message."""
    mine = pack.info.user_id == interaction.user.id
    await reply_to(interaction).edit(_part_screen(pack, pack.contents.format[part], mine, news))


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
        await show_part(interaction, pack, part)

    @route("pack-entry")
    async def item(self, interaction: Interaction, payload: str) -> None:
        pack, ref, _ = await opened(interaction, payload)
        part, item = pack.contents.format[ref.part], pack.contents.parts[ref.part][ref.place]
        buttons = [Button("Change…", Call("pack-form", str(ref)), "primary")]
        if "picture" in item:
            buttons.append(Button("Remove its picture", Call("pack-remove", f"{ref}:picture")))
        buttons.append(Button("Remove", Call("pack-remove", f"{ref}:entry"), "danger"))
        buttons.append(Button("Back", Call("pack-part", f"{ref.pack_id}:{ref.part}")))
        text = f"**{item_name(part, ref.place)}**\n{escape(screens.summary(part, item))}"
        picture = await screens.pictured(interaction, [(ref.place + 1, item)])
        await reply_to(interaction).edit(Screen([text, *picture, Row(buttons)]))

    @route("pack-form")
    async def form(self, interaction: Interaction, payload: str) -> None:
        pack, ref, draft = await opened(interaction, payload)
        part, rows = pack.contents.format[ref.part], pack.contents.parts.get(ref.part, [])
        item = rows[ref.place] if ref.place < len(rows) else {}
        values = {
            c.key: "\n".join(item[c.key]) if c.prose else writing.cell(item[c.key])
            for c in part.asked
            if c.key in item
        }
        values = await old_form(interaction, draft) or values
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
        pack = await self.bot.db.write(edits.put, who, ref, {**fields, **prose}, was, position)
        await show_part(interaction, pack, ref.part, "Saved.")

    @route("pack-clear")
    async def clear(self, interaction: Interaction, payload: str) -> None:
        pack, ref, _ = await opened(interaction, payload)
        title = pack.contents.format[ref.part].title
        text = f"Remove all that you entered under **{title}**? Games go back to the built-in part."
        buttons = [
            Button("Remove it all", Call("pack-remove", f"{ref}:part"), "danger"),
            Button("Back", Call("pack-part", f"{ref.pack_id}:{ref.part}")),
        ]
        await reply_to(interaction).edit(Screen([text, Row(buttons)]))

    @route("pack-remove")
    async def remove(self, interaction: Interaction, payload: str) -> None:
        ref, what = ItemRef.parse(payload)
        pack = await self.bot.db.write(edits.remove, caller(interaction), ref, what)
        await show_part(interaction, pack, ref.part, "Removed.")

    @route("pack-rename")
    async def rename(self, interaction: Interaction, pack_id: str) -> None:
        pack = await self.bot.db.read(saved.own, caller(interaction), int(pack_id))
        fields = [Field("name", "Name", pack.info.name, most=MAX_NAME)]
        await reply_to(interaction).send_form(Form("Rename", Call("pack-name", pack_id), fields))

    @route("pack-name")
    async def name(self, interaction: Interaction, pack_id: str) -> None:
        name = typed(interaction).get("name", "")
        pack = await self.bot.db.write(edits.rename, caller(interaction), int(pack_id), name)
        await reply_to(interaction).edit(await screens.overview(interaction, pack))
