"""A definition's procedure, for `/rules`."""

from games.automa.definition import Definition
from games.automa.outline import outline
from rendering.core.facts import Procedure


def procedure(pack: Definition) -> Procedure:
    """Its steps as they are written, with where they come from and what they leave out."""
    notes = [f"These are the steps that the bot follows for {pack.opponent}."]
    if pack.source:
        notes.append(f"Their source is `{pack.source}`.")
    if pack.leaves_out:
        notes.append(f"Left out: {pack.leaves_out}")
    return Procedure(pack.name, pack.status or "house", " ".join(notes), outline(pack))
