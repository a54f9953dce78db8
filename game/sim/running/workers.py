"""Shares runs among workers, a few chunks at a time, and hands the results back in order."""

import os
from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator
from concurrent.futures import BrokenExecutor, Executor, Future
from contextlib import contextmanager
from dataclasses import dataclass
from typing import TypeVar

from game.core.errors import GameError
from game.sim.running.chunks import Chunk, pack, play_chunk
from game.sim.running.interrupts import interrupts_heeded
from game.sim.running.runs import Trial

CHUNK_SECONDS = 0.1  # a chunk's size follows the clock; no result depends on it
LARGEST_CHUNK = 1000
CHUNKS_A_JOB = 3
_A_WORKER_DIED = (
    "A worker died. If memory ran out, try fewer jobs. "
    'A script must start its workers under `if __name__ == "__main__":`.'
)

Task = TypeVar("Task")
Result = TypeVar("Result")


@dataclass(frozen=True, slots=True)
class Crew:
    executor: Executor | None  # None works in this thread
    jobs: int

    def play(self, trial: Trial, runs: int, seed: int) -> Generator[Chunk, None, None]:
        packed, given, size = pack(trial), 0, 1
        window = self.jobs * CHUNKS_A_JOB if self.executor else 1
        in_flight: deque[Future[Chunk]] = deque()
        try:
            while given < runs or in_flight:
                while given < runs and len(in_flight) < window:
                    share = max(1, min(size, (runs - given) // window))  # so that all finish together
                    in_flight.append(self._submit(packed, seed, given, share))
                    given += share
                chunk = in_flight.popleft().result()
                size = min(LARGEST_CHUNK, int(CHUNK_SECONDS * len(chunk.runs) / max(chunk.seconds, 1e-4)))
                yield chunk
        except BrokenExecutor:
            raise GameError(_A_WORKER_DIED) from None
        finally:
            for future in in_flight:
                future.cancel()

    def each(self, work: Callable[[Task], Result], tasks: Iterable[Task]) -> Iterator[Result]:
        """For a few long tasks. The results come in order."""
        try:
            yield from self.executor.map(work, tasks) if self.executor else map(work, tasks)
        except BrokenExecutor:
            raise GameError(_A_WORKER_DIED) from None

    def _submit(self, packed: bytes, seed: int, first: int, size: int) -> Future[Chunk]:
        if self.executor:
            return self.executor.submit(play_chunk, packed, seed, first, size)
        done: Future[Chunk] = Future()
        done.set_result(play_chunk(packed, seed, first, size))
        return done


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


@contextmanager
def hire(jobs: int | None, executor: Executor | None) -> Iterator[Crew]:
    """A user's own executor is left running. With one, `jobs` says how many workers to keep busy."""
    if executor is not None:
        yield Crew(executor, jobs or max(8, cores()))
    elif jobs is None or jobs == 1:
        with interrupts_heeded():
            yield Crew(None, 1)
    else:
        from game.sim.running.processes import Processes  # multiprocessing is slow to import

        with Processes(jobs) as pool:
            yield Crew(pool, jobs)
