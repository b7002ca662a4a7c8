import multiprocessing
import os
import signal
import subprocess
import sys
import time
from contextlib import suppress
from functools import partial

import pytest

from bot.matches.computers import ComputerFailed, Computers
from bot.workers import OverCap, in_background, run_capped
from tests.hosting.processes import environment

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="sends POSIX signals")

PARENT = """
import asyncio, os, signal, time
from bot.matches.computers import Computers

async def main():
    computers = Computers()
    asyncio.get_running_loop().add_signal_handler(signal.SIGINT, lambda: None)
    starting = asyncio.create_task(computers.think(abs, -1))
    while not starting.done():
        await asyncio.sleep(0.005)
        os.killpg(0, signal.SIGINT)
    print(starting.result(), flush=True)
    await computers.think(time.sleep, 600)

asyncio.run(main())
"""


def test_a_worker_ignores_ctrl_c_from_its_start_and_dies_with_a_killed_parent(tmp_path):
    parent = subprocess.Popen(
        [sys.executable, "-c", PARENT],
        env=environment(tmp_path),
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        start_new_session=True,
    )
    try:
        assert parent.stdout.readline() == b"1\n"
        parent.kill()
        # The pipe closes only when every process that shares it has gone.
        assert b"Traceback" not in parent.communicate(timeout=30)[0]
    finally:
        with suppress(ProcessLookupError):
            os.killpg(parent.pid, signal.SIGKILL)


def test_a_worker_starts_where_changing_its_priority_is_denied(tmp_path):
    (tmp_path / "sitecustomize.py").write_text(
        "import os\ndef nice(_): raise PermissionError(1, 'denied')\nos.nice = nice"
    )
    script = "from bot.workers import Workers; print(Workers(1).submit(abs, -1).result())"
    env = environment(tmp_path)
    env["PYTHONPATH"] = os.pathsep.join([str(tmp_path), *sys.path])
    assert subprocess.check_output([sys.executable, "-c", script], env=env) == b"1\n"


def test_a_background_job_runs_and_one_that_outlasts_its_block_is_ended(tmp_path):
    before = set(multiprocessing.active_children())
    with in_background(partial(time.sleep, 600)), in_background((tmp_path / "done").touch):
        while len(set(multiprocessing.active_children()) - before) > 1:
            time.sleep(0.02)
        assert (tmp_path / "done").exists()
    assert set(multiprocessing.active_children()) <= before


async def test_a_computer_is_tried_again_after_its_worker_dies_and_then_fails_aloud(
    tmp_path, caplog
):
    mark = str(tmp_path / "died")
    dies_once = f"7 if os.path.exists({mark!r}) else (os.mkdir({mark!r}), os._exit(1))"
    computers = Computers()
    try:
        assert await computers.think(eval, dies_once.replace("os.", "__import__('os').")) == 7
        assert not caplog.records
        with pytest.raises(ComputerFailed):
            await computers.think(os._exit, 1)
        assert await computers.think(abs, -1) == 1
    finally:
        computers.close()
    assert "failed 3 times" in caplog.text


async def test_a_capped_job_gives_its_result_or_its_own_error():
    assert await run_capped(os.getpid, seconds=30, memory=2**29) != os.getpid()
    with pytest.raises(ValueError, match="camel"):
        await run_capped(int, "camel", seconds=30, memory=2**29)


async def test_a_capped_job_is_ended_when_its_time_is_up():
    with pytest.raises(OverCap):
        await run_capped(time.sleep, 600, seconds=0.1, memory=2**29)


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux enforces the limit")
async def test_a_capped_job_cannot_take_more_memory():
    with pytest.raises(OverCap):
        await run_capped(bytes, 2**28, seconds=30, memory=2**27)
