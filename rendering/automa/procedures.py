"""A preset's procedure, for `/rules`."""

from functools import cache

import msgspec

import data
from games.automa.definition import Definition
from rendering.core.facts import Procedure


class Wording(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """A preset's steps as sentences, by title, and the checksum of that preset."""

    written_for: str
    says: dict[str, str]


@cache
def wordings() -> dict[str, Wording]:
    """By the preset's name."""
    file = data.FOLDER / "rules" / "automa" / "presets.toml"
    return msgspec.toml.decode(file.read_bytes(), type=dict[str, Wording])


def procedure(pack: Definition) -> Procedure:
    """Its steps, with where they come from and what they leave out."""
    notes = [f"These are the steps that the bot follows for {pack.opponent}."]
    if pack.source:
        notes.append(f"Their source is `{pack.source}`.")
    if pack.leaves_out:
        notes.append(f"Left out: {pack.leaves_out}")
    says = wordings()[pack.name].says if pack.name in wordings() else {}
    return Procedure(pack.name, pack.status or "house", " ".join(notes), list(says.items()))
