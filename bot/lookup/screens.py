"""The messages that `/rules` answers with."""

from collections.abc import Iterable, Sequence

from bot.lookup.entries import (
    Source,
    entries,
    heading,
    sources_of,
    written_rules,
)
from bot.lookup.procedures import procedures
from bot.lookup.quoting import Quote, title_of
from bot.lookup.search import Found
from bot.store.rulebooks import Passage, Rulebook
from rendering.core.photo_scenes import PassageScene
from rendering.core.screen import Block, Button, Call, Menu, Option, Row, Screen, Topic
from rendering.core.words import clipped, escape, small

LONGEST_QUOTE = 1500


def links(topics: Iterable[str], game: str | None = None, *, private: bool = True) -> list[Button]:
    """Buttons to entries. Privately they open in place, so as not to bury the game's buttons."""
    return [
        Button(
            to.title if to.game == game else heading(to),
            Call("read", to.topic) if private else Topic(to.topic),
        )
        for to in map(entries().__getitem__, dict.fromkeys(topics))
    ]


def page_links(quote: Quote | None, skip: int = 0) -> list[Button]:
    """Buttons to the passages that were found in a book."""
    if quote is None:
        return []
    name = clipped(quote.book.name, 40)
    return [
        Button(f"{name}, page {hit.page}", Call("passage", f"{quote.book.id}-{hit.number}"))
        for hit in quote.hits[skip:]
    ]


def live_values(lines: Sequence[str]) -> list[Block]:
    """The block about the game in progress, if there is anything to say."""
    return ["\n".join(["### In your game now", *(f"- {line}" for line in lines)])] * bool(lines)


def answer_screen(found: Found, pages: Sequence[Button] = (), *, private: bool = True) -> Screen:
    """The lines that fit, with the rest behind buttons. In doubt, it shows two entries."""
    shown = found.shown
    best = shown[0].entry
    blocks: list[Block] = []
    if not found.sure:
        blocks.append("The bot isn't sure what you mean. This is the nearest that it has.")
    for each in shown:
        title = f"### {found.label(each)}{heading(each.entry)}"
        blocks.append("\n- ".join([title, *each.lines(bold="**")]))
    marks = sources_of(line for each in shown for line in each.statements)
    if key := [small(f"{s.label}: {s.meaning}.") for s in marks if s is not Source.RULE]:
        blocks.append("\n".join(key))
    whole = [
        Button(
            f"All of “{each.entry.title}”" if len(shown) > 1 else "Whole entry",
            Call("read", each.entry.topic),
        )
        for each in shown
        if not each.is_whole
    ]
    if private:
        whole.append(Button("Show everyone", Call("quote", best.topic), "primary"))
    more = [*pages[:2], *links(found.further, best.game, private=private)][:5]
    return Screen([*blocks, *(Row(buttons) for buttons in (more, whole) if buttons)])


def passage_screen(
    book: Rulebook,
    number: int,
    passage: Passage,
    more: Sequence[Button] = (),
    *,
    private: bool = True,
) -> Screen:
    """A passage of a rulebook, with its picture."""
    whose = "this server's" if book.guild_id else "your" if private else "a player's"
    goes_on = "…" * passage.text[-1:].isalpha()  # in the next column, or overleaf
    blocks: list[Block] = [
        f"### {escape(title_of(book.game))} · page {passage.page}\n"
        f"> {escape(clipped(passage.text + goes_on, LONGEST_QUOTE))}\n"
        + small(f"From {whose} rulebook, {escape(book.name)}."),
        PassageScene(passage.picture, passage.text, passage.page),
    ]
    if private:
        steps = [("Read back", number - 1)] * (number > 0) + [("Read on", number + 1)]
        own = [Button(label, Call("passage", f"{book.id}-{to}")) for label, to in steps]
        own.append(Button("Show everyone", Call("quote-passage", f"{book.id}-{number}"), "primary"))
        blocks += [Row(buttons) for buttons in (more[:5], own) if buttons]
    return Screen(blocks)


def no_answer_screen(question: str, game: str | None) -> Screen:
    """Says so, and lists the topics."""
    where = f"the {escape(title_of(game))} rules" if game else "the rules"
    text = (
        f"The bot found nothing about “{escape(clipped(question, 200))}” in {where} that it has. "
        "Try other words.\n"
        + small("If you have the rulebook as a PDF, /rulebook add lets the bot search that too.")
    )
    menus = [
        Menu(
            f"{rules.short} topics…",
            [Option(e.title, Call("read", e.topic)) for e in rules.entries],
        )
        for id, rules in written_rules().items()
        if game in (None, id)
    ]
    if game is None and procedures():
        others = [Option(each.title, Call("read", id)) for id, each in procedures().items()]
        menus.append(Menu("Other opponents…", others))
    return Screen([text, *menus])
