"""The text grids that map tiles are made from, and what each theme makes of them."""

from dataclasses import dataclass
from functools import cache
from itertools import pairwise
from pathlib import Path

import pygame

from tools.art.grids import GridError, read_drawings
from tools.art.palette import BY_KEY
from tools.art.sheet import SOURCES

# Beside a plain tile's 1, these leave about half of a floor plain.
PROBABILITY = {"": 1.0, "alt": 0.3, "rare": 0.05}
SHARED = ("floors", "walls", "clutter", "furniture", "trimmings", "fittings")

Frames = list[pygame.Surface]


@dataclass(frozen=True)
class Theme:
    """One tileset. Its file in `themes/` redraws pictures by name, and its tints suit the rest to its stone."""

    name: str
    tints: str = ""  # palette characters, each with the colour that stands in for it: "1=2A2730 2=3D3842"
    folder: Path | None = None  # holds its file, if `themes/` doesn't
    edges: str = ""  # another theme, whose shores and kerbs it borrows

    def colour(self, key: str) -> pygame.Color:
        tint = _tints(self).get(key)
        return pygame.Color(f"#{tint}" if tint else BY_KEY[key])

    def frames(self, source: str) -> dict[str, Frames]:
        return _themed(self, source)

    def drawings(self, source: str) -> dict[str, pygame.Surface]:
        return {name: frames[0] for name, frames in self.frames(source).items()}

    def variants(self, source: str, texture: str) -> list[tuple[pygame.Surface, float]]:
        """A texture's pictures, the plain one first, each with its probability."""
        found = []
        for name, picture in self.drawings(source).items():
            family, _, variant = name.partition("/")
            if family == texture:
                found.append((picture, PROBABILITY[variant.partition("-")[0]]))
        return found


THEMES = (
    Theme("vault"),
    Theme(
        "town",
        "1=27242F 2=3C3843 3=554E56 4=7A7072 5=AC9C88 f=213628 F=2E4C30 g=4F7C42 G=83A852 h=3A5A34 u=1E3858 U=38608E",
    ),
    Theme("crypt", "1=1D1D29 2=2E3040 3=43475A 4=646A7E 5=8F94A3 u=162C38 t=26565A"),
    Theme("cave", "1=261D1F 2=3B2F2B 3=59483D 4=836D56 5=B09672 d=392720 u=182E48 U=2A587E j=1E1429"),
    Theme("garden", "1=1E2A27 2=313F39 3=4A5A4D 4=6F7E68 5=9CA688 F=2F5836 g=528E42 u=143C48 t=22605E"),
    Theme("foundry", "1=211C20 2=353136 3=4D484C 4=777072 5=A39A98 z=B4664A o=9A593C"),
    Theme("palace", "1=181A38 2=252B58 3=38447E 4=5868A8 5=8C9CD2"),
)


@cache
def _read(source: str, folder: Path | None = None) -> dict[str, Frames]:
    path = (folder or SOURCES / "tiles") / f"{source}.txt"
    return {drawing.name: drawing.frames() for drawing in read_drawings(path)}


@cache
def _tints(theme: Theme) -> dict[str, str]:
    return dict(tint.split("=") for tint in theme.tints.split())


@cache
def _themed(theme: Theme, source: str) -> dict[str, Frames]:
    """A theme can only redraw what the shared source has, so every tileset has the same tiles in the same places."""
    own = _own(theme)
    return {name: [_tinted(frame, theme) for frame in own.get(name, frames)] for name, frames in _read(source).items()}


@cache
def _own(theme: Theme) -> dict[str, Frames]:
    own = _read(theme.name, theme.folder or SOURCES / "tiles" / "themes")
    sizes = {name: frames[0].size for source in SHARED for name, frames in _read(source).items()}
    for name, frames in own.items():
        if name not in sizes:
            raise GridError(f"{theme.name}.txt: no shared source has a {name} for it to redraw")
        if frames[0].size != sizes[name] and not name.startswith(("bank-of-", "coping")):
            raise GridError(f"{theme.name}.txt: {name} must be the size of the shared one")
    return {name: [_half_toned(frame, theme) for frame in frames] for name, frames in own.items()}


def _half_toned(picture: pygame.Surface, theme: Theme) -> pygame.Surface:
    """In a theme's own file, 6 to 9 are the shades between the five of its stone."""
    steps = zip("6789", pairwise(map(theme.colour, "12345")), strict=True)
    return _recoloured(picture, {key: darker.lerp(lighter, 0.5) for key, (darker, lighter) in steps})


def _tinted(picture: pygame.Surface, theme: Theme) -> pygame.Surface:
    return _recoloured(picture, {key: theme.colour(key) for key in _tints(theme)})


def _recoloured(picture: pygame.Surface, colours: dict[str, pygame.Color]) -> pygame.Surface:
    copy = picture.copy()
    with pygame.PixelArray(copy) as pixels:
        for key, colour in colours.items():
            pixels.replace(BY_KEY[key], colour)
    return copy
