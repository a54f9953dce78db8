"""A pool of processes that stops at once and in silence: on Ctrl-C, on an error, or when its parent is killed."""

import _thread
import gc
import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable
from concurrent.futures import Future, ProcessPoolExecutor
from multiprocessing.connection import Connection, wait
from typing import Any, TypeVar

from game.sim.running.interrupts import interrupts_held

T = TypeVar("T")
_busy, _stopped = threading.Event(), threading.Event()  # a worker's own


class Processes(ProcessPoolExecutor):
    def __init__(self, jobs: int) -> None:
        self._alarm, self._trigger = multiprocessing.Pipe(duplex=False)
        jobs = min(jobs, 61) if os.name == "nt" else jobs  # the most that Windows can wait for
        super().__init__(jobs, initializer=_start, initargs=(self._alarm,))

    def submit(self, work: Callable[..., T], /, *args: Any, **kwargs: Any) -> Future[T]:
        with interrupts_held():
            return super().submit(_stoppably, work, *args, **kwargs)

    def __exit__(self, *_: object) -> None:
        with interrupts_held(), self._alarm, self._trigger:
            self._trigger.send(None)
            self.shutdown(cancel_futures=True)


def collect_garbage_seldom() -> None:
    """For processes of our own. At Python's usual pace, the collector takes a fifth of a map's run."""
    gc.set_threshold(20_000, 5, 5)


def _start(alarm: Connection) -> None:
    collect_garbage_seldom()
    signal.signal(signal.SIGINT, _break_off)
    threading.Thread(target=_watch, args=(alarm,), daemon=True).start()


def _break_off(*_: object) -> None:
    """Only the work is interrupted: a result that was cut short in the sending would hang the pool."""
    if _busy.is_set():
        # It may land in a world's finalizer, or leave a world half entered. This worker is finished either way.
        sys.unraisablehook = lambda _: None
        raise KeyboardInterrupt


def _watch(alarm: Connection) -> None:
    parent = multiprocessing.parent_process()
    assert parent is not None
    wait([alarm, parent.sentinel])
    _stopped.set()
    _thread.interrupt_main()
    parent.join()
    os._exit(1)


def _stoppably(work: Callable[..., T], *args: Any, **kwargs: Any) -> T:
    try:
        _busy.set()
        if _stopped.is_set():
            raise KeyboardInterrupt
        return work(*args, **kwargs)
    finally:
        _busy.clear()
