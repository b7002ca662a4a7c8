"""A few kills. Forking is safe only in a process with no threads, so they get a new one."""

import json
import subprocess
import sys
from pathlib import Path


def test_nothing_is_lost_in_a_few_kills():
    command = [sys.executable, "-m", "tests.proof.kills", "--kills", "6", "--schema"]
    run = subprocess.run(command, cwd=Path(__file__).parents[2], capture_output=True, text=True)
    assert run.returncode == 0, run.stderr
    figures = json.loads(run.stdout)
    assert figures["kills"] == 6
    assert figures["presses made again"]
    assert any(count for name, count in figures.items() if name.endswith(": moves"))
