"""Fields that many games' forms have."""

from rendering.core.screen import Field


def number_field(
    name: str, label: str, default: object = "", hint: str = "", *, required: bool = True
) -> Field:
    """A field for a whole number."""
    return Field(name, label, str(default), hint, required, most=8)
