"""Cutting rectangles up."""

from pygame import Rect


class Column:
    """Hands out rows from the top of a rectangle down."""

    def __init__(self, rect: Rect, gap: int = 0) -> None:
        self.rect = rect
        self.gap = gap
        self.y = rect.top

    def take(self, height: int) -> Rect:
        row = Rect(self.rect.left, self.y, self.rect.width, height)
        self.y += height + self.gap
        return row

    def skip(self, height: int) -> None:
        self.y += height

    def rest(self) -> Rect:
        return Rect(self.rect.left, self.y, self.rect.width, self.rect.bottom - self.y)


def split(rect: Rect, *widths: int, gap: int = 8) -> list[Rect]:
    """Side by side. Widths of 0 share what the others leave."""
    share = (rect.width - sum(widths) - gap * (len(widths) - 1)) // max(1, widths.count(0))
    parts, x = [], rect.left
    for width in widths:
        parts.append(Rect(x, rect.top, width or share, rect.height))
        x += (width or share) + gap
    return parts


def stack(rect: Rect, *heights: int, gap: int = 8) -> list[Rect]:
    """One above another. Heights of 0 share what the others leave."""
    turned = split(Rect(rect.top, rect.left, rect.height, rect.width), *heights, gap=gap)
    return [Rect(part.top, part.left, part.height, part.width) for part in turned]


def centred(within: Rect, width: int, height: int) -> Rect:
    return Rect(0, 0, width, height).move_to(center=within.center)
