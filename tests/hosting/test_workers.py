import os
import signal
import subprocess
import sys
from contextlib import suppress

import pytest

from tests.hosting.loopback import environment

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
