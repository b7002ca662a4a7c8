"""Jobs that wait for one thread at the same moment, done together."""

from collections import deque
from collections.abc import Callable, Sequence
from concurrent.futures import Future
from typing import Generic, TypeVar

Job = TypeVar("Job")
T = TypeVar("T")


class Batches(Generic[Job, T]):
    """Nothing waits for a batch to fill, so a lone job is done at once.

    `run` gives each job's result or exception, in order. If it raises, all of them fail.
    """

    def __init__(self, run: Callable[[list[Job]], Sequence[T | Exception]], most: int) -> None:
        self._run, self._most = run, most
        self._waiting: deque[tuple[Job, Future[T]]] = deque()

    def add(self, job: Job) -> Callable[[], T]:
        """Queue a job. Hand what this returns to the thread, where it gives the job's result."""
        outcome: Future[T] = Future()
        self._waiting.append((job, outcome))

        def result() -> T:
            while not outcome.done():
                self._run_next()
            return outcome.result()

        return result

    def _run_next(self) -> None:
        batch = [self._waiting.popleft() for _ in range(min(len(self._waiting), self._most))]
        try:
            results = self._run([job for job, _ in batch])
        except Exception as error:
            results = [error] * len(batch)
        for (_, outcome), result in zip(batch, results, strict=True):
            if isinstance(result, Exception):
                outcome.set_exception(result)
            else:
                outcome.set_result(result)
