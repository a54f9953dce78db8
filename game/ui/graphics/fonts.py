"""Our two typefaces, and the system's for the letters that they lack."""

from collections.abc import Iterator
from contextlib import suppress
from functools import cache, lru_cache
from itertools import groupby

import fontpkg_cinzel
import fontpkg_inter
import pygame
from pygame.freetype import Font

from game.ui.graphics.theme import Style

_CINZEL = (fontpkg_cinzel.ROOT / "files/Cinzel[wght].ttf", 2)
_INTER = (fontpkg_inter.ROOT / "files/Inter[opsz,wght].ttf", 6)
_SYSTEM = (  # what Linux, Windows and macOS set Chinese, Japanese and Korean in
    "notosanscjksc", "notosanscjkjp", "sourcehansans", "wenquanyizenhei", "droidsansfallback", "nanumgothic",
    "microsoftyahei", "yugothic", "malgungothic",
    "pingfangsc", "hiraginosansgb", "applesdgothicneo", "arialunicodems",
)  # fmt: skip


def runs(text: str, style: Style) -> list[tuple[Font, str]]:
    """The text in stretches, each with the face that has its letters."""
    if text.isascii():
        return [(our_face(style.carved, style.bold), text)]
    faces = groupby(text, lambda letter: _face_for(letter, style.carved, style.bold))
    return [(face, "".join(letters)) for face, letters in faces]


@cache
def our_face(carved: bool, bold: bool) -> Font:
    pygame.freetype.init()
    path, bold_instance = _CINZEL if carved else _INTER
    # pygame.font can only smear a letter to make it bold; this opens a variable font's real weight.
    face = Font(path, font_index=bold_instance << 16 if bold else 0)
    face.pad = True
    return face


@lru_cache(maxsize=4096)
def _face_for(letter: str, carved: bool, bold: bool) -> Font:
    def faces() -> Iterator[Font]:
        yield our_face(carved, bold)
        yield our_face(False, bold)
        yield from filter(None, map(_system_face, _SYSTEM))  # last and lazily: listing them is slow

    return next((face for face in faces() if face.get_metrics(letter, size=16)[0]), our_face(False, bold))


@cache
def _system_face(name: str) -> Font | None:
    with suppress(OSError):
        if path := pygame.font.match_font(name):
            face = Font(path)
            face.pad = True
            return face
    return None
