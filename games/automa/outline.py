"""A definition's procedure as plain text, for somebody who wants to read it."""

from games.automa.definition import Definition
from games.automa.program import levels_of, program_of
from games.automa.values import label_of

_MOMENTS = {
    "setup": "Setup",
    "round_start": "Each round's start",
    "turn": "The automa's turn",
    "when_empty": "When the deck is empty",
    "round_end": "Each round's end",
    "end": "Final scoring",
}


def outline(definition: Definition) -> list[tuple[str, str]]:
    """Its sections, each as a title and its steps as they are written, with their indentation."""
    program = program_of(definition)
    tables = (f"{name}: {table}" for name, table in definition.tables.items())
    sections = [
        ("Levels", ", ".join(levels_of(definition))),
        ("Rounds", str(definition.rounds or "")),
        *((title, getattr(definition, key)) for key, title in _MOMENTS.items()),
        *((label_of(name), steps) for name, steps in definition.steps.items()),
        *((label.removesuffix("…"), button.steps) for label, button in program.buttons.items()),
        *((f"When {condition}", steps) for condition, steps in definition.when.items()),
        ("Tables", "\n".join(tables).replace("'", "")),
    ]
    return [(title, text.rstrip()) for title, text in sections if text.strip()]
