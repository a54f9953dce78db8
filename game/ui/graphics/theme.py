"""The window's colours and type: torchlit stone, gold and star-blue."""

from functools import lru_cache
from typing import NamedTuple

Colour = tuple[int, int, int]

NIGHT = (10, 9, 18)
INK = (20, 15, 28)
WELL = (16, 15, 26)  # sunk into a panel
PANEL = (28, 27, 42)
RAISED = (44, 44, 66)
LIT = (62, 66, 102)
EDGE = (74, 72, 98)
TEXT = (236, 226, 198)
MUTED = (166, 164, 180)
FAINT = (116, 114, 134)
GOLD = (240, 180, 50)
PALE_GOLD = (255, 232, 133)
BRONZE = (140, 96, 40)
STAR = (140, 204, 247)
BLUE = (69, 140, 228)
GOOD = (150, 208, 100)
BAD = (244, 120, 112)
BLOOD = (190, 48, 56)
VIOLET = (190, 146, 245)

TONES = {"plain": TEXT, "good": GOOD, "bad": BAD, "note": STAR, "quiet": MUTED, "heading": GOLD}


class Style(NamedTuple):
    size: float
    bold: bool = False
    carved: bool = False  # Cinzel lacks most alphabets, so it is for our own titles only

    @property
    def line(self) -> int:
        """The height of a line, in layout units."""
        return round(self.size * 1.38)


TINY = Style(11)
SMALL = Style(13)
BODY = Style(15)
STRONG = Style(15, bold=True)
LARGE = Style(20, bold=True)
CAPTION = Style(14, bold=True, carved=True)
HEADING = Style(20, bold=True, carved=True)
TITLE = Style(30, bold=True, carved=True)


@lru_cache(maxsize=256)
def mix(first: Colour, second: Colour, share: float) -> Colour:
    red, green, blue = (round(a + (b - a) * share) for a, b in zip(first, second, strict=True))
    return red, green, blue
