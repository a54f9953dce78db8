"""Opening the display, and the sizes that a window on it may have."""

import os

import pygame

from game.ui.widgets.canvas import SMALLEST

Size = tuple[int, int]
COMMON_SIZES = (SMALLEST, (1600, 900), (1920, 1080), (2560, 1440), (3200, 1800), (3840, 2160))


def open_display() -> None:
    for hint in ("SDL_VIDEO_X11_WMCLASS", "SDL_VIDEO_WAYLAND_WMCLASS"):
        os.environ[hint] = "starvault"  # importing pygame has set the script's name
    os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")  # or Windows stretches the picture, and blurs it
    os.environ.setdefault("SDL_IME_SHOW_UI", "1")  # or Windows hides an input method's list of candidates
    pygame.display.init()
    driver = pygame.display.get_driver()
    if driver in ("offscreen", "dummy") and not os.environ.get("SDL_VIDEODRIVER"):
        raise pygame.error("no desktop was found")  # SDL would carry on, showing nothing
    if driver == "x11":  # a plain copy of the frame costs less than passing it through OpenGL
        os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")


def desktop_size() -> Size:
    return max(pygame.display.get_desktop_sizes())


def opening_size(desktop: Size) -> Size:
    """The largest size in half steps that leaves room for the desktop's own bars."""
    halves = max(2, int(1.8 * min(desktop[0] / SMALLEST[0], desktop[1] / SMALLEST[1])))
    return SMALLEST[0] * halves // 2, SMALLEST[1] * halves // 2


def window_size(wanted: Size | str) -> Size:
    """The size that was set, as far as today's desktop has room for it."""
    if isinstance(wanted, str):
        return opening_size(pygame.display.get_desktop_sizes()[0])
    width, height = map(max, SMALLEST, map(min, wanted, desktop_size()))
    return width, height
