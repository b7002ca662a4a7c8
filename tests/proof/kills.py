"""Kills the bot at random moments of play, and audits what is left: python -m tests.proof.kills"""

import argparse
import asyncio
import gc
import os
import signal
import tempfile
import threading
import time
import traceback
from pathlib import Path
from random import Random

from bot import catalogue
from bot.client import cog_modules
from tests.limits import check_limits, check_request
from tests.proof.audit import Audit
from tests.proof.bot_run import BotRun
from tests.proof.journal import Journal

AT_START_UP = 0.15  # the share of kills that fall before, or during, the delivery of what is owed


def _warm():
    """Each run is a fork, which then has nothing to import."""
    cog_modules()
    for game in catalogue.games():
        catalogue.presenter(game), catalogue.builtin_pack(game)
    gc.freeze()
    assert threading.active_count() == 1, "a fork would copy another thread's locks"


class Killer:
    def __init__(self, journal, database, rng):
        self.journal, self.database, self.rng = journal, database, rng
        self._starts, self._presses = [], [0.1]  # how long those have taken, in seconds

    def _fork(self):
        (heard, progress), seed = os.pipe(), self.rng.random()
        if pid := os.fork():
            os.close(progress)
            return pid, heard
        try:
            asyncio.run(BotRun(self.journal, Random(seed), progress).play(self.database))
        except BaseException:
            traceback.print_exc()
        finally:
            os._exit(1)

    def _wait(self, heard, acts):
        """Until a moment in start-up, or in one of the first few presses."""
        since = time.monotonic()
        for number in range(acts):
            os.read(heard, 1)
            (self._presses if number else self._starts).append(time.monotonic() - since)
            since = time.monotonic()
        time.sleep(
            self.rng.random() * self.rng.choice((self._presses if acts else self._starts)[-9:])
        )

    def one_run(self, acts):
        pid, heard = self._fork()
        try:
            self._wait(heard, acts)
        finally:
            os.kill(pid, signal.SIGKILL)
            _, status = os.waitpid(pid, 0)
            os.close(heard)
        assert os.waitstatus_to_exitcode(status) == -signal.SIGKILL, "the bot died by itself"


def run(kills, seed, folder, check):
    rng, database = Random(seed), folder / "caravanserai.db"
    journal = Journal(folder / "journal.jsonl")
    killer, audit = Killer(journal, database, rng), Audit(journal, database, check)
    _warm()
    for number in range(kills):
        early = 0 < number < kills - 1 and rng.random() < AT_START_UP
        killer.one_run(0 if early else rng.randint(1, 7) if number else 12)
        audit.after_a_kill()
        audit.figures["kills"] += 1
        audit.figures["kills during start-up"] += early
    return audit.report()


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=500)
    parser.add_argument("--seed", type=int, default=1, help="It sets the choices, not the timing")
    parser.add_argument("--keep", type=Path, help="A new folder for the database and the journal")
    parser.add_argument("--schema", action="store_true", help="Check it too, which is slow")
    given = parser.parse_args()
    check = check_request if given.schema else check_limits
    with tempfile.TemporaryDirectory() as scratch:
        if given.keep:
            given.keep.mkdir()
        print(run(given.kills, given.seed, given.keep or Path(scratch), check))
