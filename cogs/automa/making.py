"""Making an automa and describing it, through forms. Its photographs go the way of any pack's."""

import asyncio
import re
from collections.abc import Mapping
from sqlite3 import Connection

from anyascii import anyascii

from bot import catalogue
from bot.client import Interaction
from bot.packs import assembly, saved, text_packs
from bot.packs.contents import Contents
from bot.packs.drafts import Pictures
from bot.packs.saved import Caller, Edit, SavedPack
from cogs.core.game_commands import start_game
from cogs.core.reply import reply_to
from cogs.core.routes import Cog, route, typed, uploaded
from cogs.pack import changing, importing
from cogs.pack.choosing import caller, chosen_pack
from games.automa import editing, limits
from games.automa.game import GAME
from games.automa.program import level_called, levels_of
from games.automa.source import Source
from games.automa.state import AutomaOptions
from games.automa.values import Mistake
from games.core.cells import MAX_NAME
from games.core.errors import Refusal, require_range
from games.core.typed import whole_number
from rendering.automa import forms
from rendering.automa.narration import level_name
from rendering.core.screen import Button, Call, Row, Screen
from rendering.core.words import counted, escape


def _created(db: Connection, who: Caller, name: str, text: str) -> Edit:
    pack, empty = saved.destination(db, who, name, Contents.empty(GAME.id, name))
    if pack and (pack.contents.cards or pack.contents.text != text):  # or else it is a second try
        raise Refusal(f"You already have a pack called “{pack.info.name}”. Choose another name.")
    return Edit(pack, empty.with_text(text))


def _rewritten(db: Connection, who: Caller, old: SavedPack, text: str) -> Edit:
    pack = saved.own(db, who, old.info.id, old.info.revision)
    return Edit(pack, pack.contents.with_text(text))


def _refusal(problems: list[str]) -> Refusal:
    heading = f"Nothing was saved, since that has {counted(len(problems), 'problem')}:"
    return Refusal("\n".join([heading, *problems[:5]]))


def _document(text: str) -> Mapping[str, object]:
    try:
        return Source(text).document()
    except Mistake as mistake:
        raise Refusal(f"{mistake.what} {mistake.cure}") from mistake


def _edited(text: str, kind: str, given: Mapping[str, str]) -> str:
    """The text after a form. A field that wasn't changed leaves its lines alone."""
    if kind == "text":
        return given.get("text", "")
    if kind == "values":
        for heading in forms.FIELDS[kind]:
            text = editing.with_section(text, heading, given.get(heading, ""))
        return text
    shown = forms.values(kind, text, _document(text))
    changed = {key: given.get(key, "") for key in shown if given.get(key, "") != shown[key]}
    return editing.with_keys(text, {k: editing.value_of(k, v) for k, v in changed.items()})


async def ask_for_new(interaction: Interaction, like: str | None) -> None:
    """Open the form for a new automa, or for the owner's copy of a preset."""
    if like is not None and (like := catalogue.builtin_named(GAME.id, anyascii(like))) is None:
        raise Refusal("There is no such preset. Pick one from the list.")
    name = like and f"My {catalogue.builtin_pack(GAME.id, like).name}"[:MAX_NAME]
    await reply_to(interaction).send_form(forms.new_form(Call("automa-new", like or ""), name))


class Making(Cog):
    """The forms of `/automa new`, and the buttons under an automa's pack."""

    @route("automa-new")
    async def new(self, interaction: Interaction, like: str) -> None:
        given, photographs = typed(interaction), uploaded(interaction)
        if like:
            text = catalogue.pack_files(GAME.id)[like].read_text("utf-8")
        elif photographs or "cards" in given:
            each_turn = whole_number("Cards each turn", given.get("each_turn", "1"))
            require_range("Cards each turn", each_turn, 1, 12)
            text = editing.simple(given.get("cards", ""), each_turn, given.get("rounds", ""))
        else:
            raise Refusal("Add photographs of its cards, or say how many there are.")
        await reply_to(interaction).defer(visibly=True)
        # Until its photographs are saved, it is tried with stand-ins for them.
        contents = Contents.empty(GAME.id, "").with_text(text)
        if not like and "cards" not in given:
            contents = contents.with_part("cards", [{"number": f"1-{limits.ENTRIES}"}])
        if problems := (await asyncio.to_thread(text_packs.trial, contents))[0]:
            # The owner hasn't seen the definition, so its line numbers would mean nothing.
            raise _refusal([re.sub(r"^Line [0-9]+: ", "", each) for each in problems])
        outcome = await changing.make(interaction, "all", _created, given.get("name", ""), text)
        if photographs:
            draft = Pictures(GAME.id, f"#{outcome.pack.info.id}")
            screen = await importing.receive(interaction, photographs, draft, None)
        else:
            screen = await changing.report(interaction, outcome)
        await reply_to(interaction).send_private(screen)

    @route("automa-edit")
    async def choose_form(self, interaction: Interaction, pack_id: str) -> None:
        pack = await self.bot.db.read(saved.find, caller(interaction), int(pack_id))
        mine = pack.info.user_id == interaction.user.id
        text = pack.contents.text
        await reply_to(interaction).edit(forms.describing(pack.info.name, text, pack_id, mine=mine))

    @route("automa-form")
    async def open_form(self, interaction: Interaction, payload: str) -> None:
        pack_id, kind = payload.split(":")
        pack = await self.bot.db.read(saved.own, caller(interaction), int(pack_id))
        text = pack.contents.text
        values = forms.values(kind, text, {} if kind == "text" else _document(text))
        target = Call("automa-save", f"{payload}:{pack.info.revision}")
        await reply_to(interaction).send_form(forms.edit_form(kind, target, values))

    @route("automa-save")
    async def save(self, interaction: Interaction, payload: str) -> None:
        pack_id, kind, revision = payload.split(":")
        pack = await self.bot.db.read(saved.own, caller(interaction), int(pack_id), int(revision))
        text = _edited(pack.contents.text, kind, typed(interaction))
        problems, notes = await asyncio.to_thread(text_packs.trial, pack.contents.with_text(text))
        # One that plays must go on playing, since others may be using it.
        if problems and not await asyncio.to_thread(assembly.problems, pack.contents):
            raise _refusal([Source(text).quoting(problem) for problem in problems])
        outcome = await changing.make(interaction, "all", _rewritten, pack, text)
        await reply_to(interaction).edit(await changing.report(interaction, outcome, notes=notes))

    @route("automa-play")
    async def play(self, interaction: Interaction, payload: str) -> None:
        pack_id, _, level = payload.partition(":")
        pack = await chosen_pack(interaction, GAME.id, f"#{pack_id}")
        levels, usual = levels_of(pack), level_called(pack, None)
        if level or len(levels) < 2:
            await start_game(interaction, GAME.id, AutomaOptions(level or None), pack, None)
            return
        buttons = [
            Button(
                level_name(n),
                Call("automa-play", f"{pack_id}:{n}"),
                "primary" if n == usual else "secondary",
            )
            for n in levels
        ]
        await reply_to(interaction).send_private(
            Screen([f"**{escape(pack.name)}**: which level?", Row(buttons)])
        )
