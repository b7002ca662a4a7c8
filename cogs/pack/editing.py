"""Looking through a pack's parts, and changing them an entry at a time."""

from collections.abc import Awaitable

from bot.client import Interaction
from bot.packs import assembly, cells, drafts, edits, house, shelf, writing
from bot.packs.drafts import Refused
from bot.packs.edits import Spot
from bot.packs.kinds import KINDS
from bot.packs.parts import Part
from bot.packs.shelf import Kept, key_of
from cogs.core.reply import reply_to
from cogs.core.routes import Cog, route, typed
from cogs.pack import screens
from cogs.pack.choosing import asker
from games.core.errors import BadPack
from rendering.core.screen import Block, Button, Call, Field, Form, Menu, Option, Row, Screen
from rendering.core.words import capital, clipped, escape, small


def _part_screen(kept: Kept, part: Part, mine: bool, news: str = "") -> Screen:
    contents = kept.contents
    own = contents.parts.get(part.key, [])
    kept_house = not own and house.is_house(contents, part)
    rows = house.ours(contents.game).parts[part.key] if kept_house else own
    lines = [news, screens.title(kept), f"**{part.title}:** {house.standing(contents, part)}"]
    for number, entry in enumerate(rows, 1):
        mark = " (house)" if part.key == "routes" and house.is_house_route(entry) else ""
        text = escape(clipped(screens.summary(part, entry), 300))
        lines.append(text if part.single else f"{number}. {text}{mark}")
    back = Button("Back", Call("pack", str(kept.label.id)))
    if not mine:
        return Screen(["\n".join(lines).strip(), Row([back])])
    if kept_house:
        lines.append(small(f"Your first {part.noun} replaces all of these."))
    spot = Spot.of(kept, part.key, 0 if part.single else len(own))
    label = (
        "Enter it…" if part.single else f"Add {'an' if part.noun[0] == 'e' else 'a'} {part.noun}…"
    )
    buttons = [Button(label, Call("pack-form", str(spot)), "primary")]
    if (contents.game, part.key) == ("marco-polo", "cards"):
        buttons = [Button("Add a card…", Call("pack-tap", f"{spot}:"), "primary")]
        if not assembly.untyped(contents):  # otherwise it is offered above
            buttons.append(Button("Type them…", Call("pack-lines", str(spot))))
    if part.key == "cards":
        buttons.append(Button("Add pictures…", Call("pack-upload", key_of(kept.label.id))))
    if own:
        buttons.append(Button("Clear…", Call("pack-clear", str(spot))))
    options = [
        Option(
            f"{n + 1}. {screens.summary(part, e)}", Call("pack-entry", str(spot._replace(place=n)))
        )
        for n, e in enumerate(() if part.single else own)
    ]
    blocks: list[Block] = ["\n".join(lines).strip(), *screens.readiness(kept)]
    return Screen([*blocks, Menu("Change or remove one…", options), Row([*buttons, back])])


async def show_part(interaction: Interaction, kept: Kept, part: str, news: str = "") -> None:
    mine = kept.label.user_id == interaction.user.id
    await reply_to(interaction).edit(_part_screen(kept, KINDS[kept.label.game][part], mine, news))


async def opened(interaction: Interaction, payload: str) -> tuple[Kept, Spot, str]:
    """The pack that a control is about, if it hasn't changed since, and the payload's rest."""
    spot, rest = Spot.parse(payload)
    return await interaction.client.db.read(edits.at, asker(interaction), spot), spot, rest


async def refused_fields(interaction: Interaction, draft: str) -> dict[str, str]:
    read = interaction.client.db.read
    return (await read(drafts.load, asker(interaction), int(draft), Refused)).fields


async def save_form(
    interaction: Interaction, change: Awaitable[Kept], spot: Spot, form: str
) -> None:
    """A form can't be answered with a form, so what was typed waits behind a button."""
    bot = interaction.client
    try:
        kept = await change
    except BadPack as fault:
        refused = Refused(typed(interaction))
        draft = await bot.db.write(drafts.hold, asker(interaction), refused, bot.now())
        again = Row([Button("Correct it…", Call(form, f"{spot}:{draft}"), "primary")])
        problems = screens.problem_list("⚠️ **That wasn't saved.**", str(fault).splitlines())
        await reply_to(interaction).send_private(Screen([*problems, again]))
    else:
        await show_part(interaction, kept, spot.part, "Saved.")


async def _put(interaction: Interaction, spot: Spot, part: Part) -> Kept:
    fields = typed(interaction)
    try:
        position = cells.number(fields.get("position", ""))
    except cells.Unreadable as error:
        raise BadPack(f"Its place: {error.what}") from error
    prose = {c.key: fields.get(c.key, "").splitlines() for c in part.typed if c.prose}
    write = interaction.client.db.write
    return await write(edits.put, asker(interaction), spot, {**fields, **prose}, position)


class Editing(Cog):
    @route("pack-part")
    async def part(self, interaction: Interaction, payload: str) -> None:
        pack_id, part = payload.split(":")
        kept = await self.bot.db.read(shelf.find, asker(interaction), key_of(int(pack_id)))
        await show_part(interaction, kept, part)

    @route("pack-entry")
    async def entry(self, interaction: Interaction, payload: str) -> None:
        kept, spot, _ = await opened(interaction, payload)
        part, entry = KINDS[kept.label.game][spot.part], kept.contents.parts[spot.part][spot.place]
        buttons = [Button("Change…", Call("pack-form", str(spot)), "primary")]
        if "picture" in entry:
            buttons.append(Button("Remove its picture", Call("pack-remove", f"{spot}:picture")))
        buttons.append(Button("Remove", Call("pack-remove", f"{spot}:entry"), "danger"))
        buttons.append(Button("Back", Call("pack-part", f"{spot.pack_id}:{spot.part}")))
        text = f"**{capital(part.noun)} {spot.place + 1}**\n{escape(screens.summary(part, entry))}"
        picture = await screens.pictured(interaction, [(spot.place + 1, entry)])
        await reply_to(interaction).edit(Screen([text, *picture, Row(buttons)]))

    @route("pack-form")
    async def form(self, interaction: Interaction, payload: str) -> None:
        kept, spot, draft = await opened(interaction, payload)
        part, rows = KINDS[kept.label.game][spot.part], kept.contents.parts.get(spot.part, [])
        entry = rows[spot.place] if spot.place < len(rows) else {}
        values = {
            c.key: "\n".join(entry[c.key]) if c.prose else writing.cell(entry[c.key])
            for c in part.typed
            if c.key in entry
        }
        values = await refused_fields(interaction, draft) if draft else values
        fields = [
            Field(
                column.key,
                part.title if part.single else capital(column.key),
                values.get(column.key, ""),
                column.hint,
                required=column.required,
                long=column.prose or column.key == "path",
                most=1500,
            )
            for column in part.typed
        ]
        if part.key in ("cities", "tracks"):  # their order matters
            place = values.get("position", str(spot.place + 1))
            fields.append(Field("position", "Its place in the list", place, required=False))
        title = part.title if part.single else f"{capital(part.noun)} {spot.place + 1}"
        await reply_to(interaction).send_form(Form(title, Call("pack-put", str(spot)), fields))

    @route("pack-put")
    async def put(self, interaction: Interaction, payload: str) -> None:
        kept, spot, _ = await opened(interaction, payload)
        change = _put(interaction, spot, KINDS[kept.label.game][spot.part])
        await save_form(interaction, change, spot, "pack-form")

    @route("pack-clear")
    async def clear(self, interaction: Interaction, payload: str) -> None:
        kept, spot, _ = await opened(interaction, payload)
        title = KINDS[kept.label.game][spot.part].title
        text = f"Remove all that you entered under **{title}**? Games go back to the built-in part."
        buttons = [
            Button("Remove it all", Call("pack-remove", f"{spot}:part"), "danger"),
            Button("Back", Call("pack-part", f"{spot.pack_id}:{spot.part}")),
        ]
        await reply_to(interaction).edit(Screen([text, Row(buttons)]))

    @route("pack-remove")
    async def remove(self, interaction: Interaction, payload: str) -> None:
        spot, what = Spot.parse(payload)
        kept = await self.bot.db.write(edits.remove, asker(interaction), spot, what)
        await show_part(interaction, kept, spot.part, "Removed.")

    @route("pack-rename")
    async def rename(self, interaction: Interaction, pack_id: str) -> None:
        kept = await self.bot.db.read(shelf.own, asker(interaction), key_of(int(pack_id)))
        fields = [Field("name", "Name", kept.label.name)]
        await reply_to(interaction).send_form(Form("Rename", Call("pack-name", pack_id), fields))

    @route("pack-name")
    async def name(self, interaction: Interaction, pack_id: str) -> None:
        name = typed(interaction).get("name", "")
        kept = await self.bot.db.write(edits.rename, asker(interaction), key_of(int(pack_id)), name)
        await reply_to(interaction).edit(await screens.overview(interaction, kept))
