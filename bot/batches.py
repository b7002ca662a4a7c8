"""Jobs that wait for one thread at the same moment, done together."""

from collections import deque
from collections.abc import Callable, Sequence
from typing import Generic, TypeVar

Job = TypeVar("Job")
T = TypeVar("T")


class Batches(Generic[Job, T]):
    """Nothing waits for a batch to fill, so a lone job is done at once.

    `run` gives each job's result or exception, in order. If it raises, all of them fail.
    """

    def __init__(self, run: Callable[[list[Job]], Sequence[T | Exception]], most: int) -> None:
        self._run, self._most = run, most
        self._waiting: deque[tuple[Job, list[T | Exception]]] = deque()

    def add(self, job: Job) -> Callable[[], T]:
        """Queue a job. Hand what this returns to the thread, where it gives the job's result."""
        done: list[T | Exception] = []  # only that thread uses it, so it needs no Future's lock
        self._waiting.append((job, done))

        def result() -> T:
            while not done:
                self._run_next()
            if isinstance(outcome := done[0], Exception):
                raise outcome
            return outcome

        return result

    def _run_next(self) -> None:
        batch = [self._waiting.popleft() for _ in range(min(len(self._waiting), self._most))]
        try:
            results = self._run([job for job, _ in batch])
        except Exception as error:
            results = [error] * len(batch)
        for (_, done), result in zip(batch, results, strict=True):
            done.append(result)
