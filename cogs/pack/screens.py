"""A pack, and the list of packs, as messages."""

from collections.abc import Iterable, Sequence

from bot import catalogue
from bot.client import Interaction
from bot.packs import assembly, house, writing
from bot.packs.edits import Spot
from bot.packs.kinds import KINDS
from bot.packs.parts import Entry, Part
from bot.packs.shelf import Kept, key_of
from bot.store import packs
from bot.store.shelves import Label
from rendering.core.screen import Block, Button, Call, File, Menu, Option, Row, Screen
from rendering.core.words import clipped, counted, escape, small
from rendering.packs.contact_sheet import Print, sheets

STARTS = {
    "marco-polo": "/marcopolo start",
    "li-mu": "/tianxia solo",
    "tianxia-duo": "/tianxia duo",
    "silk-road": "/silkroad start",
}
_SHOWN_PROBLEMS, _PAGE = 12, 20


def problem_list(heading: str, problems: Sequence[str]) -> list[Block]:
    """As many as suit a phone's screen, and then a file with them all."""
    lines = [f"- {escape(clipped(each, 400))}" for each in problems[:_SHOWN_PROBLEMS]]
    if len(problems) <= _SHOWN_PROBLEMS:
        return ["\n".join([heading, *lines])]
    more = f"…and {len(problems) - _SHOWN_PROBLEMS} more. The file lists them all."
    return ["\n".join([heading, *lines, more]), File("problems.txt", "\n".join(problems).encode())]


def notes(texts: Sequence[str]) -> str:
    more = [f"…and {len(texts) - 5} more like these."] if len(texts) > 5 else []
    return small("\n".join(map(escape, [*texts[:5], *more])))


def summary(part: Part, entry: Entry) -> str:
    """One entry in a line of plain text."""
    labels = {"round": "round {}", "top": "top {}", "count": "×{}", "exits": "to {}"}
    labels |= {"basic": "{} basic", "advanced": "{} advanced", "gives": "gives {}"}
    words = [
        labels.get(column.key, "{}").format("; ".join(v) if column.prose else writing.cell(v))
        for column in part.typed
        if (v := entry.get(column.key)) is not None
    ]
    return " · ".join(words) or "picture only"


async def pictured(interaction: Interaction, cards: Iterable[tuple[int, Entry]]) -> list[Block]:
    """Contact sheets of the numbered cards that have pictures."""
    shown = [(number, card) for number, card in cards if "picture" in card]
    faces = await interaction.client.db.read(packs.faces, [card["picture"] for _, card in shown])
    prints = [
        Print(number, faces[card["picture"]], card.get("name") or card.get("level", ""))
        for number, card in shown
        if card["picture"] in faces
    ]
    return [*sheets(prints)]


def title(kept: Kept) -> str:
    whose = "shared with this server" if kept.label.shared else "not shared here"
    game = catalogue.game(kept.label.game).title
    return f"## {escape(kept.label.name)}\n{small(f'{game} · {whose}')}"


def readiness(kept: Kept, mine: bool = True) -> list[Block]:
    contents = kept.contents
    if not (problems := assembly.problems(contents)):
        return [f"✅ Ready to play: pick it as the `pack` of `{STARTS[contents.game]}`."]
    blocks = problem_list("**Before it can be played:**", problems)
    if mine and (untyped := assembly.untyped(contents)):
        tap = Call("pack-tap", f"{Spot.of(kept, 'cards', untyped[0])}:")
        lines = Call("pack-lines", str(Spot.of(kept, "cards")))
        blocks.append(
            Row([Button("Tap in the actions", tap, "primary"), Button("Type them…", lines)])
        )
    return blocks


async def overview(
    interaction: Interaction, kept: Kept, *news: str, photos: bool = False
) -> Screen:
    contents, mine = kept.contents, kept.label.user_id == interaction.user.id
    parts = KINDS[contents.game].parts
    lines = [f"- **{part.title}:** {house.standing(contents, part)}" for part in parts]
    if contents.pictures:
        lines[0] += f", with {counted(len(contents.pictures), 'picture')}"
    if house.house_parts(contents):
        lines.append(small("House parts are our design, not the publisher's."))
    options = [
        Option(p.title, Call("pack-part", f"{kept.label.id}:{p.key}"), house.standing(contents, p))
        for p in parts
    ]
    blocks: list[Block] = [
        *news,
        "\n".join([title(kept), *lines]),
        *await pictured(interaction, enumerate(contents.cards if photos else (), 1)),
        *readiness(kept, mine),
        Menu("See or change a part…" if mine else "See a part…", options),
    ]
    if mine:
        upload = [Button("Add pictures…", Call("pack-upload", key_of(kept.label.id)))]
        rename = Button("Rename…", Call("pack-rename", str(kept.label.id)))
        blocks.append(Row([*upload * (parts[0].key == "cards"), rename]))
    return Screen(blocks)


def listing(labels: Sequence[Label], user_id: int, start: int = 0) -> Screen:
    if not labels:
        return Screen(
            [
                "You have no packs, and none is shared here. `/pack import` takes photographs of "
                "your cards or a file, `/pack template` gives you a table to fill in, and "
                "`/pack edit` takes them one by one."
            ]
        )
    lines, options = ["## Packs"], []
    start = min(start, len(labels) - 1)
    for label in labels[start : start + _PAGE]:
        whose = "yours" + ", shared here" * label.shared
        whose = whose if label.user_id == user_id else f"shared by <@{label.user_id}>"
        game = catalogue.game(label.game).title
        lines.append(f"- **{escape(label.name)}** · {game} · {whose}")
        options.append(Option(label.name, Call("pack", str(label.id)), game))
    turns = (("Earlier", start - _PAGE), ("More", start + _PAGE))
    buttons = [Button(word, Call("pack-list", str(n))) for word, n in turns if 0 <= n < len(labels)]
    return Screen(["\n".join(lines), Menu("Show a pack…", options), Row(buttons)])
