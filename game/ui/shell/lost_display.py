"""When an X display goes away, Xlib ends the process without returning to Python. This saves the game first."""

import ctypes
import sys
from collections.abc import Iterator
from contextlib import contextmanager

import pygame

from game.ui.shell.app import App

_Handler = ctypes.CFUNCTYPE(ctypes.c_int, ctypes.c_void_p)


@contextmanager
def saved_if_the_display_is_lost(app: App) -> Iterator[None]:
    def save(_display: int) -> int:
        if app.scenes:
            app.scenes[0].leave(lambda: None)
        sys.stderr.write("The connection to the display was lost.\n")
        return 0

    xlib = _xlib()
    if xlib is None:
        yield
        return
    set_handler = xlib.XSetIOErrorHandler
    set_handler.argtypes, set_handler.restype = [_Handler], _Handler
    handler = _Handler(save)  # named, so that it lives for as long as Xlib may call it
    before = set_handler(handler)
    try:
        yield
    finally:
        set_handler(before)


def _xlib() -> ctypes.CDLL | None:
    try:
        return ctypes.CDLL("libX11.so.6") if pygame.display.get_driver() == "x11" else None
    except OSError:
        return None
