"""Ctrl-C, at the moments when Python would lose it or do harm with it."""

import _thread
import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def interrupts_heeded() -> Iterator[None]:
    """Python swallows a Ctrl-C that lands in a finalizer, and each run's world has one. This sends it again."""
    usual = sys.unraisablehook

    def hook(swallowed: "sys.UnraisableHookArgs") -> None:
        if swallowed.exc_type is KeyboardInterrupt:
            _thread.start_new_thread(_thread.interrupt_main, ())  # from this thread, it would land in the hook
        else:
            usual(swallowed)

    sys.unraisablehook = hook
    try:
        yield
    finally:
        sys.unraisablehook = usual


@contextmanager
def interrupts_held() -> Iterator[None]:
    """A worker started in here inherits the mask, so Ctrl-C can't catch it half awake."""
    if not hasattr(signal, "pthread_sigmask"):  # Windows
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)
