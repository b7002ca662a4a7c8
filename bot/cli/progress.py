"""The command line's progress bar."""

from collections.abc import Iterable
from typing import TypeVar

T = TypeVar("T")


def tracked(items: Iterable[T], doing: str) -> Iterable[T]:
    """Yield the items, with a bar on standard error while that is a terminal."""
    from rich.console import Console
    from rich.progress import track

    errors = Console(stderr=True)
    return track(items, doing, console=errors, transient=True, disable=not errors.is_terminal)
