"""Jobs that wait for one thread at the same moment, done together."""

import asyncio
from collections import deque
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import Generic, TypeVar

Job = TypeVar("Job")
T = TypeVar("T")


def _hand_back(futures: Sequence[asyncio.Future[T]], outcomes: Sequence[T]) -> None:
    for future, outcome in zip(futures, outcomes, strict=True):
        if not future.cancelled():
            future.set_result(outcome)


class Batches(Generic[Job, T]):
    """Nothing waits for a batch to fill, so a lone job is done at once. It serves one event loop.

    `submit` has the thread call a function. `run` gives each job's result or exception, in order,
    and if it raises, all of them fail.
    """

    def __init__(
        self,
        submit: Callable[[Callable[[], None]], object],
        run: Callable[[list[Job]], Sequence[T | Exception]],
        most: int,
    ) -> None:
        self._submit, self._run, self._most = submit, run, most
        self._waiting: deque[tuple[Job, asyncio.Future[T | Exception]]] = deque()

    async def do(self, job: Job) -> T:
        """The job's result. It is done even if the caller is cancelled."""
        future: asyncio.Future[T | Exception] = asyncio.get_running_loop().create_future()
        self._waiting.append((job, future))
        # The thread and the loop wake each other once for a batch, as that costs more than a job.
        if len(self._waiting) == 1:
            try:
                self._submit(self._run_all)
            except Exception:
                self._waiting.clear()  # or the next job would take the thread to be on its way
                raise
        if isinstance(outcome := await future, Exception):
            raise outcome
        return outcome

    def _run_all(self) -> None:
        taken = []  # later jobs make a call of their own, so the thread's other work gets its turn
        while self._waiting:
            taken.append(self._waiting.popleft())
        for start in range(0, len(taken), self._most):
            jobs, futures = zip(*taken[start : start + self._most], strict=True)
            try:
                outcomes = self._run(list(jobs))
            except Exception as error:
                outcomes = [error] * len(jobs)
            with suppress(RuntimeError):  # the loop has closed
                futures[-1].get_loop().call_soon_threadsafe(_hand_back, futures, outcomes)
