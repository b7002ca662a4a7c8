"""The example in docs/adding-a-game.md, laid over a copy of the source."""

import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parents[2]
EXAMPLE = ROOT / "docs" / "example"


def test_the_example_is_a_whole_game_in_a_few_new_files(tmp_path):
    files = [file for file in EXAMPLE.rglob("*") if file.suffix in (".py", ".toml")]
    assert sum(len(file.read_text().splitlines()) for file in files) < 200
    assert not any((ROOT / file.relative_to(EXAMPLE)).exists() for file in files)
    for folder in ("bot", "cogs", "data", "games", "rendering", "tests"):
        shutil.copytree(ROOT / folder, tmp_path / folder)
    shutil.copy(ROOT / "pyproject.toml", tmp_path)
    shutil.copytree(EXAMPLE, tmp_path, dirs_exist_ok=True)
    command = [sys.executable, "-m", "pytest", "-q", "--tb=short", "tests/example/play_hotel.py"]
    run = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert run.returncode == 0, run.stdout[-4000:] + run.stderr
