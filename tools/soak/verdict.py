"""Runs a job seed by seed, and tells of each kind of failure once, with the line that replays it."""

import multiprocessing
import signal
import time
import traceback
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, field
from functools import partial
from itertools import count

Tally = Counter[str]  # "what" is a total, and "what: which" is one of the things that were reached
Job = Callable[[int, Tally], None]
PATIENCE = 120  # CPU seconds for one seed
NEWS_EVERY = 50_000


class Broken(Exception):
    """A promise was not kept."""


def demand(holds: object, fault: str, *details: object) -> None:
    if not holds:
        raise Broken(fault, *details)


@contextmanager
def noting(note: object) -> Iterator[None]:
    try:
        yield
    except Exception as fault:
        fault.add_note(str(note))
        raise


@dataclass(slots=True)
class _Result:
    seed: int
    tally: Tally = field(default_factory=Counter)
    seconds: float = 0
    kind: str = ""  # of failure
    story: str = ""


def soak(job: Job, replay: str, unit: str, wanted: int, seed: int, workers: int = 1) -> Tally:
    """Goes on until `wanted` of the `unit` are counted. `replay` has a {} for the seed."""
    tally: Tally = Counter(failures=0)
    failures: dict[str, list[int]] = {}
    seconds = 0.0
    with ExitStack() as stack:
        each = stack.enter_context(multiprocessing.Pool(workers)).imap if workers > 1 else map
        for result in each(partial(_attempt, job), count(seed)):
            tally.update(result.tally)
            seconds += result.seconds
            if result.kind:
                tally["failures"] += 1
                if result.kind not in failures:
                    print(f"FAILED: {replay.format(result.seed)}\n{result.story}", flush=True)
                failures.setdefault(result.kind, []).append(result.seed)
            if tally[unit] >= wanted or not tally[unit]:
                break
            if tally[unit] % NEWS_EVERY < result.tally[unit]:
                print(f"{unit} {tally[unit]:,}, up to seed {result.seed}", flush=True)
    for kind, seeds in failures.items():
        print(f"{kind} Seeds: {' '.join(map(str, seeds[:20]))}")
    print(", ".join(f"{what} {total:,}" for what, total in tally.items() if ": " not in what))
    print(f"CPU seconds {seconds:.0f}, {unit} a CPU second {tally[unit] / seconds:,.1f}")
    return tally


def _attempt(job: Job, seed: int) -> _Result:
    result, began = _Result(seed), time.process_time()
    signal.signal(signal.SIGVTALRM, lambda *_: demand(False, "The game hangs."))
    signal.setitimer(signal.ITIMER_VIRTUAL, PATIENCE)
    try:
        job(seed, result.tally)
    except Exception as fault:
        last = traceback.extract_tb(fault.__traceback__)[-1]
        result.kind = fault.args[0] if isinstance(fault, Broken) else f"{type(fault).__name__} in {last.name}."
        result.story = "".join(traceback.format_exception(fault, limit=-8))
    finally:
        signal.setitimer(signal.ITIMER_VIRTUAL, 0)
    result.seconds = time.process_time() - began
    return result
