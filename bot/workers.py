"""The one kind of process pool. Its workers ignore Ctrl+C, yield the processor to their parent,
and never outlive it.
"""

import asyncio
import faulthandler
import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor
from contextlib import contextmanager, suppress
from functools import partial
from multiprocessing import resource_tracker
from typing import ParamSpec, TypeVar, TypeVarTuple

P = ParamSpec("P")
T = TypeVar("T")
Args = TypeVarTuple("Args")


class OverCap(Exception):
    """A capped job ran out of time or memory, or crashed its process."""


def _exit_with_parent() -> None:
    parent = multiprocessing.parent_process()
    assert parent is not None
    parent.join()
    os._exit(1)


def _start_worker() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if sys.platform != "win32":
        # On a busy machine, replies come before thinking. A sandbox may deny this call.
        with suppress(OSError):
            os.nice(10)
    threading.Thread(target=_exit_with_parent, daemon=True).start()


@contextmanager
def _interrupts_blocked() -> Iterator[None]:
    """A worker that starts here inherits the mask, which covers it while it is still importing."""
    if sys.platform == "win32":
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


class Workers(ProcessPoolExecutor):
    """A pool of `count` processes, or one for each processor. Jobs and results are pickled."""

    def __init__(self, count: int | None) -> None:
        # Forking would copy the locks of the store's and the renderer's threads.
        super().__init__(count, multiprocessing.get_context("spawn"), _start_worker)

    def submit(self, job: Callable[P, T], /, *args: P.args, **kwargs: P.kwargs) -> Future[T]:
        with _interrupts_blocked():
            return super().submit(job, *args, **kwargs)


def _work(job: Callable[[], object]) -> None:
    _start_worker()
    job()


@contextmanager
def in_background(job: Callable[[], object]) -> Iterator[None]:
    """Run a job in a process of its own, which is ended if it outlasts the block."""
    process = multiprocessing.get_context("spawn").Process(target=_work, args=(job,))
    if sys.platform != "win32":
        resource_tracker.ensure_running()  # which would lift the mask, if it started below
    with _interrupts_blocked():
        process.start()
    # Joining clears the process away as soon as it has finished.
    waiting = threading.Thread(target=process.join)
    waiting.start()
    try:
        yield
    finally:
        process.kill()
        waiting.join()


def _capped(seconds: float, memory: int, job: Callable[[], T]) -> T:
    # This timer runs outside the interpreter, so it also ends a decoder that hangs in C.
    faulthandler.dump_traceback_later(seconds, exit=True)
    if sys.platform == "linux":  # other systems don't enforce the limit
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_DATA)
        if soft == resource.RLIM_INFINITY or memory < soft:
            resource.setrlimit(resource.RLIMIT_DATA, (memory, hard))
    return job()


async def run_capped(job: Callable[[*Args], T], *args: *Args, seconds: float, memory: int) -> T:
    """Run `job(*args)` in a fresh process, with at most `seconds` and (on Linux) `memory` bytes.

    Raises `OverCap` past either, and the job's own exception otherwise. The process has gone when
    this returns, so its memory is back with the system.
    """

    def run() -> T:
        with Workers(1) as worker:
            return worker.submit(_capped, seconds, memory, partial(job, *args)).result()

    try:
        return await asyncio.to_thread(run)
    except (BrokenExecutor, MemoryError) as error:
        raise OverCap from error
