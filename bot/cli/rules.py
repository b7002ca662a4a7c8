"""`caravan rules`: the lookup, without Discord."""

import json
import shutil
import textwrap
from collections.abc import Iterable
from pathlib import Path
from typing import Annotated

import typer

from bot.cli.output import AsJson
from games.core.errors import Refusal


def _print(title: str, lines: Iterable[str]) -> None:
    width = min(shutil.get_terminal_size().columns, 100)
    print(f"{title}\n")
    for line in lines:
        print(textwrap.fill(line.replace("**", ""), width, subsequent_indent="  "))
    print()


def _from_book(question: str, file: Path, as_json: bool) -> None:
    import asyncio

    from bot.lookup.books import BookIndex, read_pdf
    from bot.uploads import read_uploads

    class OnDisk:
        filename, size = file.name, file.stat().st_size

        async def read(self) -> bytes:
            return await asyncio.to_thread(file.read_bytes)

    passages = asyncio.run(read_uploads(0, [OnDisk()], read_pdf, False, None)).passages
    found = [passages[hit.number] for hit in BookIndex(passages).find(question)]
    if as_json:
        print(json.dumps([{"page": each.page, "text": each.text} for each in found], indent=2))
        return
    if not found:
        print("Nothing in that book fits. Try other words.")
    for each in found:
        _print(f"{file.name}, page {each.page}", [each.text])


def _from_entries(question: str, game: str | None, model: Path | None, as_json: bool) -> None:
    from bot.lookup.entries import game_rules, heading
    from bot.lookup.meaning import SentenceModel
    from bot.lookup.ranking import EVERYWHERE
    from bot.lookup.search import lookup

    games = sorted({id.partition("/")[0] for id in game_rules()} - {EVERYWHERE})
    if game is not None and game not in (*games, *game_rules()):
        raise Refusal(f"There are no rules for {game!r}. Choose from {', '.join(games)}.")
    found = lookup().find(question, game=game, model=SentenceModel(model) if model else None)
    if as_json:
        listed = [
            {
                "topic": each.entry.topic,
                "title": each.entry.title,
                "text": "\n".join(each.entry.lines()),
                "lines": [statement.marked() for statement in each.statements],
                "side": each.entry.side,
                "sure": found.sure,
                "sources": each.entry.sources,
                "related": each.entry.related,
            }
            for each in found.answers
        ]
        print(json.dumps(listed, indent=2))
        return
    if not found.answers:
        print("The rules that we have don't cover that. Try other words, or --book with its PDF.")
        return
    if not found.sure:
        print("This is the nearest, and may not be what you mean.\n")
    for each in found.shown:
        _print(f"{found.label(each)}{heading(each.entry)} ({each.entry.topic})", each.lines())
    if found.further:
        print("See also:", ", ".join(found.further))


def rules(
    question: Annotated[list[str], typer.Argument(help="In your own words, or a topic id.")],
    game: Annotated[
        str | None, typer.Option(metavar="ID", help="Search only this game's rules.")
    ] = None,
    book: Annotated[
        Path | None,
        typer.Option(metavar="FILE", exists=True, dir_okay=False, help="Search this PDF instead."),
    ] = None,
    model: Annotated[
        Path | None, typer.Option(metavar="FOLDER", help="Also use this sentence model.")
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Answer a rules question."""
    if book:
        _from_book(" ".join(question), book, as_json)
    else:
        _from_entries(" ".join(question), game, model, as_json)
