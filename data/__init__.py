"""Built-in packs, rules entries and fonts."""

from pathlib import Path

FOLDER = Path(__file__).parent
