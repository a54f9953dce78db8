"""The adventure's sprites, each as a picture of its own."""

from pathlib import Path

import pygame

from tools.art.strips import draw_strips

SOURCES = Path(__file__).parent / "sources" / "sprites"
ALSO_FOLK = ("toll-goose", "dough-golem", "piglet")  # they come to the fair as people


def pictures() -> dict[str, pygame.Surface]:
    return draw_strips(SOURCES, ALSO_FOLK)
