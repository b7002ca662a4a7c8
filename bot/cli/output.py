"""A command's figures, as a table for people or as JSON for programs."""

import json
from collections.abc import Mapping
from typing import Annotated, Any

import typer

AsJson = Annotated[bool, typer.Option("--json", help="Print one JSON value.")]


def show(figures: Mapping[str, Any], as_json: bool) -> None:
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
