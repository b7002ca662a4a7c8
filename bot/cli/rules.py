"""`caravan rules`: the lookup, without Discord."""

import json
import shutil
import textwrap
from typing import Annotated

import typer

from bot.cli.output import AsJson
from games.core.errors import Refusal


def rules(
    question: Annotated[list[str], typer.Argument(help="In your own words, or a topic id.")],
    game: Annotated[
        str | None,
        typer.Option(metavar="ID", help="Search only marco-polo, tianxia or silk-road."),
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Answer a rules question."""
    from bot.lookup.entries import game_rules, heading
    from bot.lookup.search import lookup

    if game is not None and game not in game_rules():
        raise Refusal(f"There are no rules for {game!r}. Choose from {', '.join(game_rules())}.")
    found = lookup().answers(" ".join(question), game=game)
    if as_json:
        listed = [
            {
                "topic": entry.topic,
                "title": entry.title,
                "text": "\n".join(entry.lines()),
                "sources": entry.sources,
                "related": entry.related,
            }
            for entry in found
        ]
        print(json.dumps(listed, indent=2))
        return
    if not found:
        print("The rules that we have don't cover that. Try other words, or your rulebook.")
        return
    best, *others = found
    width = min(shutil.get_terminal_size().columns, 100)
    print(f"{heading(best)} ({best.topic})\n")
    for line in best.lines():
        print(textwrap.fill(line, width, subsequent_indent="  "))
    print("\nSee also:", ", ".join(dict.fromkeys([*(e.topic for e in others), *best.related])))
