"""A pack, and the list of packs, as messages."""

from collections.abc import Iterable, Sequence

from bot import catalogue
from bot.client import Interaction
from bot.packs import assembly, builtin
from bot.packs.edits import ItemRef
from bot.packs.saved import SavedPack
from bot.store import packs
from cogs.pack.choosing import usable_packs
from cogs.pack.wording import summary
from games.core.parts import Item
from rendering.core.pager import Pager
from rendering.core.screen import Block, Button, Call, File, Menu, Option, Row, Screen
from rendering.core.words import clipped, counted, escape, small
from rendering.packs.contact_sheet import CardPhoto, sheets

_SHOWN_PROBLEMS, _PAGE = 12, 20


def problem_list(heading: str, problems: Sequence[str]) -> list[Block]:
    """As many as suit a phone's screen, and then a file with them all."""
    lines = [f"- {escape(clipped(each, 400))}" for each in problems[:_SHOWN_PROBLEMS]]
    if len(problems) <= _SHOWN_PROBLEMS:
        return ["\n".join([heading, *lines])]
    more = f"…and {len(problems) - _SHOWN_PROBLEMS} more. The file lists them all."
    return ["\n".join([heading, *lines, more]), File("problems.txt", "\n".join(problems).encode())]


def notes(texts: Sequence[str]) -> str:
    """Remarks on a file, in small print."""
    more = [f"…and {len(texts) - 10} more like these."] if len(texts) > 10 else []
    return small("\n".join(map(escape, [*texts[:10], *more])))


async def contact_sheets(
    interaction: Interaction, cards: Iterable[tuple[int, Item]]
) -> list[Block]:
    """Contact sheets of the numbered cards that have pictures."""
    shown = [(number, card) for number, card in cards if "picture" in card]
    faces = await interaction.client.db.read(packs.faces, [card["picture"] for _, card in shown])
    prints = [
        CardPhoto(
            number,
            faces[card["picture"]],
            " · ".join(card[k] for k in ("name", "level") if k in card),
        )
        for number, card in shown
        if card["picture"] in faces
    ]
    return [*sheets(prints)]


def title(pack: SavedPack) -> str:
    """A pack's heading."""
    whose = "shared with this server" if pack.info.shared else "not shared here"
    game = catalogue.game(pack.info.game).title
    return f"## {escape(pack.info.name)}\n{small(f'{game} · {whose}')}"


def readiness(pack: SavedPack, mine: bool = True) -> list[Block]:
    """Whether a pack can be played, or else its problems."""
    contents = pack.contents
    if not (problems := assembly.problems(contents)):
        command = catalogue.game(contents.game).command
        return [f"✅ Ready to play: pick it as the `{contents.format.option}` of `/{command}`."]
    blocks = problem_list("**Before it can be played:**", problems)
    if mine and (untyped := assembly.unfinished(contents)) and contents.format["cards"].is_choices:
        tap = Call("pack-tap", f"{ItemRef.of(pack, 'cards', untyped[0])}:")
        lines = Call("pack-lines", str(ItemRef.of(pack, "cards")))
        blocks.append(
            Row([Button("Tap in the actions", tap, "primary"), Button("Type them…", lines)])
        )
    return blocks


def _undo(pack: SavedPack) -> list[Button]:
    call = Call("pack-undo", f"{pack.info.id}:{pack.info.revision}")
    return [Button("Undo the last change", call)] if pack.info.can_undo else []


def part_screen(pack: SavedPack, key: str, mine: bool, *news: str) -> Screen:
    """One part's items under any news, with the controls that change them."""
    contents, part = pack.contents, pack.contents.format[key]
    own = contents.parts.get(part.key, [])
    origin = builtin.origin(contents, part)
    lines = [title(pack), f"**{part.title}:** {builtin.describe(contents, part)}"]
    for number, (item, house) in enumerate(zip(origin.items, origin.house, strict=True), 1):
        text = escape(clipped(summary(part, number - 1, item), 300))
        lines.append(text if part.single else f"{number}. {text}{' (house)' * house}")
    lines += [small(part.note)] if origin.items else []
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
        Option(f"{n + 1}. {summary(part, n, e)}", Call("pack-entry", str(ref._replace(place=n))))
        for n, e in enumerate(() if part.single else own)
    ]
    blocks: list[Block] = [*news, "\n".join(lines), *readiness(pack)]
    return Screen(
        [*blocks, Menu("Change or remove one…", options), Row([*buttons, *_undo(pack), back])]
    )


async def overview(
    interaction: Interaction, pack: SavedPack, *news: str, photos: bool = False
) -> Screen:
    """What a pack holds, under any news."""
    contents, mine = pack.contents, pack.info.user_id == interaction.user.id
    parts = contents.format.parts
    lines = [f"- **{part.title}:** {builtin.describe(contents, part)}" for part in parts]
    if contents.pictures:
        lines[0] += f", with {counted(len(contents.pictures), 'picture')}"
    lines += filter(None, [small(builtin.base_note(contents))])
    if any(any(builtin.origin(contents, part).house) for part in parts):
        lines.append(small("House parts are our design, not the publisher's."))
    options = [
        Option(p.title, Call("pack-part", f"{pack.info.id}:{p.key}"), builtin.describe(contents, p))
        for p in parts
    ]
    blocks: list[Block] = [
        *news,
        "\n".join([title(pack), *lines]),
        *await contact_sheets(interaction, enumerate(contents.cards if photos else (), 1)),
        *readiness(pack, mine),
        Menu("See or change a part…" if mine else "See a part…", options),
    ]
    blocks.append(
        Row([Button(text, Call(to, str(pack.info.id))) for text, to in contents.format.buttons])
    )
    if mine:
        upload = [Button("Add pictures…", Call("pack-upload", f"#{pack.info.id}"))]
        rename = Button("Rename…", Call("pack-rename", str(pack.info.id)))
        blocks.append(Row([*upload * contents.format.takes_pictures, rename, *_undo(pack)]))
    return Screen(blocks)


async def listing(interaction: Interaction, start: int = 0) -> Screen:
    """A page of the packs that the caller can use."""
    if not (usable := await usable_packs(interaction)):
        return Screen(
            [
                "You have no packs, and none is shared here. `/pack import` takes photographs of "
                "your cards or a file, `/pack template` gives you a table to fill in, and "
                "`/pack edit` takes them one by one."
            ]
        )
    lines, options = ["## Packs"], []
    pager = Pager(len(usable), _PAGE, start // _PAGE + 1)
    for info in pager.of(usable):
        whose = "yours" + ", shared here" * info.shared
        whose = whose if info.user_id == interaction.user.id else f"shared by <@{info.user_id}>"
        game = catalogue.game(info.game).title
        lines.append(f"- **{escape(info.name)}** · {game} · {whose}")
        options.append(Option(info.name, Call("pack", str(info.id)), game))
    buttons = pager.buttons(lambda page: Call("pack-list", str((page - 1) * _PAGE)))
    return Screen(["\n".join(lines), Menu("Show a pack…", options), buttons])
