"""Sprites by name, cut from the sheet that `python -m tools.art` builds, or an adventure's own.

Surfaces are cached and shared: copy one before changing it. Creatures face right and stand on the bottom centre.
"""

import json
from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cache, lru_cache, wraps
from typing import Any, NamedTuple, ParamSpec, TypeVar

import pygame

from game.content.files import shipped
from game.defs.catalog import Catalog
from game.ui.graphics.own_pictures import OwnPictures

INK = (20, 15, 28)
SHADOW = (*INK, 110)
HERO_SIZE = 20
BARE_HANDS = {"", "unarmed", "punch", "big-punch"}


class Figure(NamedTuple):
    """Which body a species has, and the rows of the hero's picture at which its parts sit."""

    build: str
    head: int
    shoulders: int
    hand: int


FIGURES = {
    "human": Figure("tall", head=5, shoulders=11, hand=13),
    "elf": Figure("tall", head=5, shoulders=11, hand=13),
    "dwarf": Figure("stout", head=7, shoulders=13, hand=15),
    "gnome": Figure("small", head=8, shoulders=14, hand=15),
    "fairy": Figure("small", head=5, shoulders=11, hand=12),
}


P = ParamSpec("P")
T = TypeVar("T")


@dataclass(slots=True)
class _InUse:
    own: OwnPictures | None = None


_in_use = _InUse()


def use_pictures_of(catalog: Catalog | None, complain: Callable[[str], object]) -> None:
    """From now on its adventure's pictures come before ours. Any earlier adventure's are forgotten."""
    _in_use.own = OwnPictures(catalog, _index(), complain) if catalog and catalog.adventure else None


@contextmanager
def only_our_pictures() -> Iterator[None]:
    own, _in_use.own = _in_use.own, None
    try:
        yield
    finally:
        _in_use.own = own


def sprite_cache(size: int) -> Callable[[Callable[P, T]], Callable[P, T]]:
    """An `lru_cache` for what is made from sprites by name, which keeps each adventure's results apart."""

    def decorate(make: Callable[P, T]) -> Callable[P, T]:
        @lru_cache(maxsize=size)
        def kept(_own: Hashable, *arguments: Any, **options: Any) -> T:
            return make(*arguments, **options)

        @wraps(make)
        def look_up(*arguments: Any, **options: Any) -> T:
            return kept(_in_use.own, *arguments, **options)

        return look_up

    return decorate


def has_sprite(name: str) -> bool:
    return all(_drawn_as(part) for part in name.split("+"))


def frame_count(name: str) -> int:
    drawn = _drawn_as(name)
    return (len(_own_frames(drawn)) or _index()[drawn][-1]) if drawn else 1


def sprite(name: str, frame: int = 0, scale: int = 1) -> pygame.Surface:
    """A frame of "group/id". Frames wrap round, and an unknown id gives its group's generic picture.

    "group/id+mark/2" is that picture with the mark in its top right corner.
    """
    if "+" in name:
        return _marked(name, frame, scale)
    name = _drawn_as(name) or _drawn_as(f"{name.partition('/')[0]}/generic") or "icon/generic"
    if frames := _own_frames(name):
        return _enlarged(frames[frame % len(frames)], scale)
    return _cut(name, frame % _index()[name][-1], scale)


def hero_sprite(
    species: str,
    calling: str,
    weapon: str,
    armour: str,
    shield: str,
    outfit: str,
    frame: int = 0,
    scale: int = 1,
    named: tuple[str, ...] = (),
    dye: int = 0,
) -> pygame.Surface:
    """A hero wearing and holding the gear with these ids; "" is none.

    `named` lists the magic gear among it by its own ids. Those that have a look replace their base's.
    """
    weapon, shield = _among(named, "held") or weapon, _among(named, "shield") or shield
    species = species if species in FIGURES else "human"
    cloth = _first_drawn(f"dye/spare-{dye}" if dye else f"dye/{calling}", "dye/undyed")
    return _hero(species, calling, cloth, weapon, armour, _among(named, "finish"), shield, outfit, frame % 2, scale)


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


def _own_frames(name: str) -> list[pygame.Surface]:
    return _in_use.own.frames(name) if _in_use.own else []


def _drawn_as(name: str) -> str:
    """The name itself, or that of its stand-in, or nothing."""
    if name in _index() or _own_frames(name):
        return name
    like = _in_use.own.stand_in(name) if _in_use.own else ""
    return like and _drawn_as(like)


@lru_cache(maxsize=256)
def _enlarged(art: pygame.Surface, scale: int) -> pygame.Surface:
    return pygame.transform.scale_by(art, scale)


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


@lru_cache(maxsize=1024)
def _cut(name: str, frame: int, scale: int) -> pygame.Surface:
    x, y, width, height, _ = _index()[name]
    return pygame.transform.scale_by(_sheet().subsurface(x + frame * width, y, width, height), scale)


@sprite_cache(64)
def _marked(name: str, frame: int, scale: int) -> pygame.Surface:
    plain, _, mark = name.partition("+")
    picture, corner = sprite(plain, frame, scale).copy(), sprite(mark, scale=scale)
    picture.blit(corner, corner.get_rect(right=picture.width))
    return picture


@sprite_cache(256)
def _hero(
    species: str,
    calling: str,
    cloth: str,
    weapon: str,
    armour: str,
    finish: str,
    shield: str,
    outfit: str,
    frame: int,
    scale: int,
) -> pygame.Surface:
    build, head, shoulders, hand = FIGURES[species]
    body = _first_drawn(f"body/{build}-{armour}", f"body/{build}-leather") if armour else f"body/{build}"
    held = "held/fist" if weapon in BARE_HANDS else _first_drawn(f"held/{weapon}", "held/magic")
    breath = frame  # The upper body sinks by a pixel in the second frame.
    layers = [
        (f"wings/{species}", 1, head),
        (f"cloak/{build}" if outfit else "", 2, shoulders + breath),
        (body, 4, shoulders),
        (f"head/{species}", 4, head + breath),
        (f"hat/{calling}", 4, head - 4 + breath),
        (f"ears/{species}", 4, head + breath),
        (held, 13, max(1, hand + 4 - sprite(held).height)),
    ]
    art = pygame.Surface((HERO_SIZE, HERO_SIZE), pygame.SRCALPHA)
    for name, x, y in layers:
        if name == body and finish:
            art.blit(_recoloured(sprite(name, frame), sprite(f"finish/{finish}"), sprite("finish/plain")), (x, y))
        elif has_sprite(name):
            art.blit(sprite(name, frame), (x, y))
    if shield:
        face = sprite(_first_drawn(f"shield/{shield}", "shield/shield"))
        art.blit(face, face.get_rect(center=(5, min(hand + 1, 15) + breath)))
    art = _recoloured(art, sprite(cloth), sprite("dye/undyed"))
    return pygame.transform.scale_by(shadowed(outlined(art), 12), scale)


def _first_drawn(name: str, otherwise: str) -> str:
    return name if has_sprite(name) else otherwise


def _among(ids: tuple[str, ...], group: str) -> str:
    return next((each for each in ids if has_sprite(f"{group}/{each}")), "")


def _recoloured(art: pygame.Surface, shades: pygame.Surface, plain: pygame.Surface) -> pygame.Surface:
    """A copy in which each colour in the row `plain` gives way to the one at the same place in `shades`."""
    copy = art.copy()
    with pygame.PixelArray(copy) as pixels:
        for x in range(plain.width):
            pixels.replace(plain.get_at((x, 0)), shades.get_at((x, 0)))
    return copy
