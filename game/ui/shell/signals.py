"""Ctrl-C and a closed terminal close the window as its own button does, which saves. SDL does the same for SIGTERM."""

import signal
from collections.abc import Iterator
from contextlib import contextmanager
from types import FrameType

import pygame

_CLOSING = [getattr(signal, name) for name in ("SIGINT", "SIGHUP", "SIGBREAK") if hasattr(signal, name)]


@contextmanager
def signals_close_the_window() -> Iterator[None]:
    """A second Ctrl-C raises KeyboardInterrupt, so that a game that hangs can still be stopped."""

    def close(number: int, _frame: FrameType | None) -> None:
        if number == signal.SIGINT:
            signal.signal(signal.SIGINT, signal.default_int_handler)
        pygame.event.post(pygame.Event(pygame.QUIT))

    heeded = [number for number in _CLOSING if signal.getsignal(number) is not signal.SIG_IGN]  # nohup's wish stands
    before = {number: signal.signal(number, close) for number in heeded}
    try:
        yield
    finally:
        for number, handler in before.items():
            signal.signal(number, handler)
