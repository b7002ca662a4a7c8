"""What commands print: figures as a table or as JSON, notes, and a progress bar."""

import json
import sys
from collections.abc import Iterable, Mapping
from typing import Annotated, Any, TypeVar

import typer

T = TypeVar("T")
AsJson = Annotated[bool, typer.Option("--json", help="Print one JSON value.")]


def show(figures: Mapping[str, Any], as_json: bool) -> None:
    """Print figures as a table for people, or as JSON for programs."""
    if as_json:
        print(json.dumps(figures))
        return

    from rich.console import Console
    from rich.table import Table

    table = Table(show_header=False, box=None)
    for name, value in figures.items():
        if isinstance(value, Mapping):
            value = "\n".join(f"{key}: {each}" for key, each in value.items())
        table.add_row(name.replace("_", " "), "none" if value is None else str(value))
    Console(markup=False).print(table)


def warn(*lines: object) -> None:
    """Print on standard error, so that a program can still read the figures."""
    for line in lines:
        print(f"caravan: {line}", file=sys.stderr)


def tracked(items: Iterable[T], doing: str) -> Iterable[T]:
    """Yield the items, with a bar on standard error while that is a terminal."""
    from rich.console import Console
    from rich.progress import track

    errors = Console(stderr=True)
    return track(items, doing, console=errors, transient=True, disable=not errors.is_terminal)
