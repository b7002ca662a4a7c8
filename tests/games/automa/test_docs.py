"""Every TOML example in the docs is a whole definition, and does what its page says."""

import re
from pathlib import Path

import pytest

from games.automa.assembly import OwnAutoma
from games.automa.definition import Definition
from games.automa.formula import FUNCTIONS
from games.automa.steps import VERBS, read_steps

DOCS = Path(__file__).parents[3] / "docs"
REFERENCE = (DOCS / "automa-format.md").read_text("utf-8")


def examples(page):
    """Each with the text block that follows it, which lists its problems."""
    text = (DOCS / page).read_text("utf-8")
    return re.findall(r"```toml\n(.*?)```(?:\n\n```text\n(.*?)```)?", text, re.S)


@pytest.mark.parametrize(
    ("text", "problems"), [each for page in DOCS.glob("automa-*.md") for each in examples(page)]
)
def test_an_example_passes_its_trial_games_or_fails_as_shown(text, problems):
    assert OwnAutoma("", text).trial() == (problems.splitlines(), [])


def test_the_reference_has_every_key_verb_and_function():
    words = {*Definition.__struct_fields__, *VERBS, *FUNCTIONS} - {"game"}
    assert [word for word in words if not re.search(rf"`\[?{word}\b", REFERENCE)] == []


def test_each_step_in_the_reference_can_be_read():
    table = REFERENCE.partition("| Step | Does |")[2].partition("###")[0]
    steps = [
        step
        for row in table.splitlines()[2:]
        for step in re.findall("`(.*?)`", row.partition(" | ")[0])
    ]
    script = "\n".join(step.replace("…", "passed") + " draw" * step.endswith(":") for step in steps)
    assert len(steps) > 30
    assert read_steps(script).mistakes == ()
