"""The adventure's sprites, each as a picture of its own."""

from pathlib import Path

import pygame

from tools.art.sheet import draw_all

SOURCES = Path(__file__).parent / "sources" / "sprites"
LAYERS = ("held/", "shield/")  # stacked on a hero by their size, so they are not padded
ALSO_FOLK = ("toll-goose", "dough-golem", "piglet")  # they come to the fair as people


def pictures() -> dict[str, pygame.Surface]:
    drawn = {
        name: frames[0] if name.startswith(LAYERS) else _strip(frames) for name, frames in draw_all(SOURCES).items()
    }
    return drawn | {f"folk/{name}": drawn[f"monster/{name}"] for name in ALSO_FOLK}


def _strip(frames: list[pygame.Surface]) -> pygame.Surface:
    """Square frames side by side, since the game counts them by dividing the width by the height."""
    side = max(frames[0].size)
    strip = pygame.Surface((side * len(frames), side), pygame.SRCALPHA)
    for number, frame in enumerate(frames):
        strip.blit(frame, (number * side + (side - frame.width) // 2, side - frame.height))
    return strip
