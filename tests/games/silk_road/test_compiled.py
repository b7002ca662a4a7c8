"""When Numba is loaded, what happens without it, and when its cache is out of date."""

import subprocess
import sys
from pathlib import Path

from games.silk_road.traders import compiled, greedy, steps

OPENING = """
import sys
from games.core.timeline import seen_by
from tests.games.silk_road.positions import GAME, PACK, people

state, events = GAME.setup(people(3), PACK, 1)
seat = state.board.turn
for level in sys.argv[1:]:
    print(GAME.think(level, GAME.view(state, seat), seen_by(GAME, events, seat), 1))
print("numba" in sys.modules)
"""


def opening_moves(script, *players):
    command, root = [sys.executable, "-c", script, *players], Path(__file__).parents[3]
    return subprocess.run(command, cwd=root, capture_output=True, text=True, check=True)


def test_other_levels_leave_numba_unloaded():
    assert opening_moves(OPENING, "easy", "normal", "expert").stdout.split()[-1] == "False"


def test_hard_plays_on_and_says_why_it_is_slow_where_no_code_may_be_compiled():
    # What Numba meets under systemd's MemoryDenyWriteExecute.
    denied = (
        "import llvmlite.binding\n"
        "def refuse(): raise PermissionError('cannot allocate executable memory')\n"
        "llvmlite.binding.check_jit_execution = refuse\n"
    )
    run = opening_moves(denied + OPENING, "hard")
    assert run.stdout.split() == ["Pass()", "False"]
    assert "caravan show unit" in run.stderr


def test_an_edit_to_a_function_or_a_constant_in_another_file_outdates_the_cache(monkeypatch):
    def fingerprint():
        return compiled._fingerprint(compiled._with_callees(greedy.roughly_greedy))

    found = [fingerprint()]
    assert fingerprint() == found[0]
    monkeypatch.setattr(steps, "PROCEEDS", (0, 4, 7, 9, 11))
    found.append(fingerprint())
    monkeypatch.setattr(steps.swap_size, "__code__", (lambda p, seat, place: 2).__code__)
    assert len({*found, fingerprint()}) == 3
