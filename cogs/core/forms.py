"""Forms as Discord's modals. One that is refused comes back with what was typed in it."""

from dataclasses import replace
from typing import Any

import discord
from cachetools import LRUCache
from discord import ui
from msgspec import Struct, json
from msgspec.structs import replace as replaced

from bot.client import Interaction
from bot.store import forms, matches
from cogs.core import ids
from cogs.core.ids import Address
from cogs.core.routes import typed
from games.core.errors import Refusal
from rendering.core.screen import Button, Call, Field, Form
from rendering.core.words import capital, clipped

MAX_FIELD = 4000


class Modal(Struct, frozen=True):
    """A form with its id, as it is sent and stored."""

    custom_id: str
    title: str
    fields: tuple[Field, ...]

    @classmethod
    def of(cls, form: Form, address: Address | None) -> "Modal":
        """`address` is for a form that makes a move."""
        if isinstance(form.target, Call):
            return cls(ids.custom_id(form.target, address), form.title, tuple(form.fields))
        return cls(
            ids.move_id("form", form.target, address, form.given), form.title, (*form.fields,)
        )

    def for_discord(self) -> ui.Modal:
        """Stopped, since the router hears it by its id."""
        modal = ui.Modal(title=clipped(self.title, 45), custom_id=self.custom_id)
        for each in self.fields:
            box: ui.Item[Any] = ui.TextInput(
                custom_id=each.name,
                default=each.default or None,
                required=each.required,
                max_length=min(max(each.most, len(each.default)), MAX_FIELD),
                style=discord.TextStyle.long if each.long else discord.TextStyle.short,
            )
            if each.files:
                box = ui.FileUpload(
                    custom_id=each.name, max_values=each.files, required=each.required
                )
            hint = clipped(each.hint, 100) or None
            modal.add_item(ui.Label(text=clipped(each.label, 45), description=hint, component=box))
        modal.stop()
        return modal


# A submitted form has its values but not its labels. By person and id.
SENT: LRUCache[tuple[int, str], Modal] = LRUCache(1024)


async def keep_refused(interaction: Interaction) -> Button | None:
    """A button that opens a submitted form again. None if nothing was typed in it."""
    data: Any = interaction.data
    if not (texts := typed(interaction)):
        return None
    # After a restart, the fields' names stand in for their labels.
    bare = tuple(
        Field(n, capital(n.replace("_", " ")), most=MAX_FIELD) for n in texts
    )  # after a restart
    modal = SENT.get((interaction.user.id, data["custom_id"])) or Modal(
        data["custom_id"], "Edit", bare
    )
    fields = tuple(replace(each, default=texts.get(each.name, "")) for each in modal.fields)
    bot, stored = interaction.client, json.encode(replaced(modal, fields=fields))
    form_id = await bot.db.write(forms.keep, interaction.user.id, stored, bot.now())
    return Button("Edit and try again", Call("form-again", str(form_id)), "primary")


async def refused(interaction: Interaction, form_id: int) -> Modal:
    """A form that `keep_refused` stored. One that makes a move is for the position now."""
    db = interaction.client.db
    if (stored := await db.read(forms.load, form_id, interaction.user.id)) is None:
        raise Refusal("That form is no longer kept. Please open a new one.")
    modal = json.decode(stored, type=Modal)
    route, _, payload = modal.custom_id.partition(":")
    if route == "form":
        match_id, _, opening = ids.parts(payload)
        if match := await db.read(matches.load, match_id):
            return replaced(modal, custom_id=f"form:{match_id}:{match.position}:{opening}")
    return modal
