"""An adventure's own sprites, each as a picture of its own."""

from collections.abc import Iterable, Mapping
from pathlib import Path

import pygame

from tools.art.sheet import draw_all

LAYERS = ("held/", "shield/")  # stacked on a hero by their size, so they are not padded


def draw_strips(sources: Path, also_folk: Iterable[str] = ()) -> dict[str, pygame.Surface]:
    """A picture for each sprite in the folder. The monsters in `also_folk` get a second name, as people."""
    drawn = {
        name: frames[0] if name.startswith(LAYERS) else _strip(frames) for name, frames in draw_all(sources).items()
    }
    return drawn | {f"folk/{name}": drawn[f"monster/{name}"] for name in also_folk}


def save_strips(pictures: Mapping[str, pygame.Surface], adventure: Path) -> None:
    for name, picture in pictures.items():
        path = adventure / "sprites" / f"{name}.png"
        path.parent.mkdir(parents=True, exist_ok=True)
        pygame.image.save(picture, path)


def _strip(frames: list[pygame.Surface]) -> pygame.Surface:
    """Square frames side by side, since the game counts them by dividing the width by the height."""
    side = max(frames[0].size)
    strip = pygame.Surface((side * len(frames), side), pygame.SRCALPHA)
    for number, frame in enumerate(frames):
        strip.blit(frame, (number * side + (side - frame.width) // 2, side - frame.height))
    return strip
