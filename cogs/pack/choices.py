"""Entering a part whose columns are all choices: by taps under each picture, or a line each."""

from discord.utils import as_chunks

from bot.client import Interaction
from bot.packs import assembly, edits
from bot.packs.assembly import item_name
from bot.packs.edits import ItemRef
from bot.packs.saved import SavedPack
from cogs.core.forms import MAX_FIELD
from cogs.core.reply import reply_to
from cogs.core.routes import Cog, route, typed
from cogs.pack import screens
from cogs.pack.changing import change, make
from cogs.pack.editing import old_form, opened
from games.core.errors import require
from games.core.parts import Part
from rendering.core.screen import Button, Call, Field, Form, Row, Screen
from rendering.core.words import capital, counted, listed, small

_ACROSS = 3  # buttons, which is what fits a phone


def _picked(part: Part, picks: list[str]) -> str:
    pairs = zip(part.asked, picks, strict=False)
    return " · ".join(capital(column.options.get(pick, pick)) for column, pick in pairs)


async def _ask(
    interaction: Interaction, pack: SavedPack, ref: ItemRef, picks: list[str], news: str = ""
) -> None:
    """Offer the next column's choices. Whatever has been picked so far travels in the buttons."""
    part = pack.contents.format[ref.part]
    column = part.asked[len(picks)]

    def button(label: str, *then: str) -> Button:
        return Button(capital(label), Call("pack-tap", f"{ref}:{','.join(then)}"))

    options = {**({} if column.required else {"none": "none"}), **column.options}
    buttons = [
        button(label, *picks, value)
        for value, label in options.items()
        if not (column.distinct and value in picks)
    ]
    rows = as_chunks(buttons, _ACROSS)
    back = [button("Back", *picks[:-1])] if picks else []
    done = Button("Stop here", Call("pack-part", f"{ref.pack_id}:{ref.part}"))
    left = len(assembly.unfinished(pack.contents, ref.part))
    heading = f"### {item_name(part, ref.place)}" + f" · {counted(left, part.noun)} to go" * (
        left > 0
    )
    question = f"{_picked(part, picks)}\nChoose one for **{column.key}**.".strip()
    item = pack.contents.parts.get(ref.part, [])[ref.place : ref.place + 1]
    picture = await screens.contact_sheets(interaction, enumerate(item, ref.place + 1))
    blocks = [small(news), heading, *picture, question, *map(Row, [*rows, [*back, done]])]
    await reply_to(interaction).edit(Screen(blocks))


class Choices(Cog):
    """The buttons that tap an item in, and the form that takes a whole part."""

    @route("pack-tap")
    async def tap(self, interaction: Interaction, payload: str) -> None:
        before, ref, rest = await opened(interaction, payload)
        part, picks = before.contents.format[ref.part], rest.split(",") if rest else []
        if len(picks) < len(part.asked):
            await _ask(interaction, before, ref, picks)
            return
        cells = {column.key: pick for column, pick in zip(part.asked, picks, strict=True)}
        pack = (await make(interaction, "all", edits.put, ref, cells, "", 0)).pack
        news = f"Saved {part.noun} {ref.place + 1}: {_picked(part, picks)}."
        was_new = ref.place == len(before.contents.parts.get(ref.part, ()))
        if places := assembly.unfinished(pack.contents, ref.part) or [ref.place + 1] * was_new:
            await _ask(interaction, pack, ItemRef.of(pack, ref.part, places[0]), [], news)
        else:
            await reply_to(interaction).edit(await screens.overview(interaction, pack, news))

    @route("pack-lines")
    async def lines(self, interaction: Interaction, payload: str) -> None:
        pack, ref, draft = await opened(interaction, payload)
        part = pack.contents.format[ref.part]
        text = (await old_form(interaction, draft)).get("lines") or "\n".join(
            f"{number}. " + ", ".join(c.shown(item[c.key]) for c in part.asked if c.key in item)
            for number, item in enumerate(pack.contents.parts.get(ref.part, ()), 1)
        )
        require(len(text) <= MAX_FIELD, "That is too many for one form. Tap them in instead.")
        example = ", ".join(
            [*c.options.values()][-n % len(c.options)] for n, c in enumerate(part.asked)
        )
        hint = f"{capital(listed(c.key for c in part.asked))}: {example}"
        box = Field("lines", f"One {part.noun} a line", text, hint, long=True, most=MAX_FIELD)
        await reply_to(interaction).send_form(Form(part.title, Call("pack-typed", str(ref)), [box]))

    @route("pack-typed")
    async def typed(self, interaction: Interaction, payload: str) -> None:
        ref, text = ItemRef.parse(payload)[0], typed(interaction).get("lines", "")
        await change(interaction, ref.part, "nothing", edits.put_lines, ref, text)
