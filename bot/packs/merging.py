"""Laying a file's parts, or new pictures, over what a pack already holds."""

from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import replace

from bot import catalogue
from bot.packs import assembly, builtin
from bot.packs.contents import Contents
from bot.packs.items import PackFile
from games.core.parts import Item, TextFormat


class Face(Struct, frozen=True):
    """A picture of one card."""

    picture: str  # its hash
    level: str | None = None  # if the person said


def without_picture(card: Item) -> list[Item]:
    """What is left of a card without its picture: nothing, if it had only a level besides."""
    rest = {key: value for key, value in card.items() if key != "picture"}
    return [rest] if rest.keys() - {"level"} else []


def _unpaired(cards: Sequence[Item]) -> list[Item]:
    return [card for card in cards if card.keys() == {"picture"}]


def with_pictures(old: Contents, faces: Sequence[Face], replacing: bool) -> Contents:
    """Each face goes to the first card of its level that lacks one, or else becomes a new card.

    When `replacing`, the cards of those levels lose their pictures first.
    """
    form, cards = old.format, [dict(card) for card in old.cards]
    open_cards = [card for card in cards if replacing or "picture" not in card]
    # Pictures of no stated level are the whole deck if there are enough of them.
    any_level = not any(face.level for face in faces) and len(faces) >= len(open_cards)
    levels = [form.level_of({"level": face.level}) for face in faces]
    open_cards = [card for card in open_cards if any_level or form.level_of(card) in levels]
    for card in open_cards:
        card.pop("picture", None)
    # A text's rows may describe only some of its cards, so the game itself deals pictures out.
    rows = [card for card in open_cards if card]
    if isinstance(form, TextFormat) and (len(faces) != len(rows) or _unpaired(cards)):
        open_cards = []
    for face, level in zip(faces, levels, strict=True):
        fitting = (c for c in open_cards if any_level or form.level_of(c) == level)
        if (found := next((c for c in fitting if "picture" not in c), None)) is None:
            cards.append(found := {"level": level} if level else {})
        found["picture"] = face.picture
    return old.with_part("cards", [card for card in cards if card.keys() - {"level"}])


def _carry_pictures(old: list[Item], file: PackFile) -> None:
    """Cards keep their pictures, matched by content, by name or else by order."""
    form, new = file.contents.format, [c for c in file.contents.cards if "picture" not in c]
    part, pairs, left = form["cards"], [], list(old)
    in_order = len(new) == len(file.contents.cards)
    for key in (lambda c: builtin.identity(part, c), lambda c: c.get("name", "").casefold()):
        for card in [*new]:
            if (
                was := next((c for c in left if key(card) and key(c) == key(card)), None)
            ) is not None:
                pairs.append((was, card))
                left.remove(was)
                new = [each for each in new if each is not card]
    if sorted(map(form.level_of, left)) == sorted(map(form.level_of, new)):
        left, new = sorted(left, key=form.level_of), sorted(new, key=form.level_of)
    elif len(left) != len(new) or {*map(form.level_of, left)} != {form.level_of({})}:
        in_order = False
    if in_order and any("picture" in card for card in left):
        pairs += zip(left, new, strict=True)
        file.notes.append("The cards kept their pictures, in order.")
    for was, card in pairs:
        card.update({"picture": was["picture"]} if "picture" in was else {})


def _drop_untouched(file: PackFile, old: Contents, whole: Contents) -> Contents:
    """Leave out the parts of a template that weren't filled in, so that they override nothing."""
    new = file.contents
    ours = {key: builtin.origin(new, new.format[key]).whole for key in new.parts}
    untouched = [
        key for key, name in ours.items() if name and not (key == "cards" and new.pictures)
    ]
    for key in untouched:
        if key in old.parts:
            drop = len(new.parts) > 1 and ours[key] in (catalogue.EXAMPLE, new.base)
        else:
            drop = len(untouched) < len(new.parts) and ours[key] in (catalogue.EXAMPLE, whole.base)
        without = whole.with_part(key, old.parts.get(key, []))
        # Example cards that were left in may name the example's tracks.
        needed = key not in old.parts and {*assembly.faults(without)} - {*assembly.faults(whole)}
        if drop and not needed:
            whole = without
            del file.places[key]
            title = new.format[key].title
            file.notes.append(f"“{title}” is just as in the template, so it was left out.")
    return whole


def with_file(old: Contents, file: PackFile) -> Contents:
    """The file's parts replace the pack's, but its cards replace only those of their levels."""
    new, level_of = file.contents, old.format.level_of
    levels = {*map(level_of, new.cards)}
    if old.pictures and new.cards:
        same = [card for card in old.cards if level_of(card) in levels]
        _carry_pictures(same, file)
    parts = old.parts | new.parts
    if new.cards:
        kept = [card for card in old.cards if level_of(card) not in levels]
        if isinstance(old.format, TextFormat) and not new.pictures:
            kept = _unpaired(old.cards)
        parts["cards"] = [*kept, *new.cards]
        file.places["cards"][:0] = [f"Card {n}" for n in range(1, len(kept) + 1)]
    whole = replace(old, parts=parts, base=(new if file.states_base else old).base)
    return _drop_untouched(file, old, whole)
