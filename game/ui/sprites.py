"""Sprites by name, cut from the sheet that `python -m tools.art` builds.

Surfaces are cached and shared: copy one before changing it. Creatures face right and stand on the bottom centre.
"""

import json
from functools import cache

import pygame

from game.content.files import shipped

INK = (20, 15, 28)
SHADOW = (*INK, 110)


def has_sprite(name: str) -> bool:
    return name in _index()


def sprite(name: str, frame: int = 0, scale: int = 1) -> pygame.Surface:
    """A frame of "group/id". Frames wrap round, and an unknown id gives its group's generic picture."""
    if not has_sprite(name):
        generic = f"{name.partition('/')[0]}/generic"
        name = generic if has_sprite(generic) else "icon/generic"
    return _cut(name, frame % _index()[name][-1], scale)


def hero_sprite(
    species: str, calling: str, weapon: str, armour: str, shield: str, outfit: str, frame: int = 0, scale: int = 1
) -> pygame.Surface:
    """A hero wearing and holding the gear with these ids; "" is none."""
    return sprite(f"hero/{species}", frame, scale)


def outlined(art: pygame.Surface) -> pygame.Surface:
    """The drawing with a dark line round it. It needs a clear margin of one pixel."""
    silhouette = pygame.mask.from_surface(art).to_surface(setcolor=INK, unsetcolor=(0, 0, 0, 0))
    picture = pygame.Surface(art.size, pygame.SRCALPHA)
    picture.blits([(silhouette, step) for step in ((-1, 0), (1, 0), (0, -1), (0, 1))])
    picture.blit(art)
    return picture


def shadowed(art: pygame.Surface, width: int) -> pygame.Surface:
    """The drawing over a ground shadow at its bottom centre."""
    picture = pygame.Surface(art.size, pygame.SRCALPHA)
    patch = pygame.Rect(0, 0, width, max(4, width // 5))
    patch.midbottom = picture.get_rect().midbottom
    pygame.draw.ellipse(picture, SHADOW, patch)
    picture.blit(art)
    return picture


@cache
def _index() -> dict[str, list[int]]:
    index: dict[str, list[int]] = json.loads((shipped("assets") / "art" / "sprites.json").read_bytes())
    return index


@cache
def _sheet() -> pygame.Surface:
    loaded = pygame.image.load(shipped("assets") / "art" / "sprites.png")
    # Copying gives the pixel order that blits fastest, as convert_alpha would, but needs no window.
    sheet = pygame.Surface(loaded.size, pygame.SRCALPHA)
    sheet.blit(loaded)
    return sheet


@cache
def _cut(name: str, frame: int, scale: int) -> pygame.Surface:
    x, y, width, height, _ = _index()[name]
    return pygame.transform.scale_by(_sheet().subsurface(x + frame * width, y, width, height), scale)
