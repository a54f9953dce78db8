"""Fits a maker's picture, of any size and kind, to the game's own pixels."""

from pathlib import Path
from typing import NamedTuple

import pygame

from game.content.adventures import limits
from game.core.errors import InputError
from game.maps.tiled.normaliser.images import image_size

Size = tuple[int, int]

MOST_FRAMES = 16
SQUARE = 16  # pixels
BACKDROP_TOLERANCE = (12, 12, 12, 255)  # a JPEG's plain colour is never quite plain


class Fit(NamedTuple):
    usual: Size  # a larger picture is shrunk to this
    most: Size  # up to this, a picture keeps its pixels
    stretched: bool = False  # it must be the usual size exactly
    trimmed: bool = False  # it is placed by its edges, so a clear margin is cut off


def fitted_frames(path: Path, fit: Fit) -> list[pygame.Surface]:
    """Raises InputError if the file can't be used."""
    strip = _decoded(path)
    is_one = strip.width % strip.height or (fit.stretched and fit.usual[1] == 1)  # the last is a row of colours
    count = 1 if is_one else strip.width // strip.height
    width = strip.width // count
    frames = [strip.subsurface(index * width, 0, width, strip.height) for index in range(min(count, MOST_FRAMES))]
    if not fit.stretched and pygame.mask.from_surface(strip, 254).count() == strip.width * strip.height:
        frames = [_without_backdrop(frame) for frame in frames]
    if fit.trimmed and (drawn := frames[0].get_bounding_rect().unionall([one.get_bounding_rect() for one in frames])):
        frames = [frame.subsurface(drawn) for frame in frames]
    frames = [frame for frame in _resized(frames, fit) if frame.get_bounding_rect()]
    if not frames:
        raise InputError("it is blank.")
    return frames


def _decoded(path: Path) -> pygame.Surface:
    try:
        size = image_size(path)
    except InputError:
        raise InputError("it is not a PNG, JPEG, GIF, BMP or WebP image.") from None
    if max(size) > limits.SPRITE_SIDE:
        raise InputError(f"it is {size[0]:,} × {size[1]:,} pixels, past the limit of {limits.SPRITE_SIDE:,} a side.")
    try:
        loaded = pygame.image.load(path)
        # Copying turns a palette or a colour key into plain alpha, and needs no window.
        picture = pygame.Surface(loaded.size, pygame.SRCALPHA)
        picture.blit(loaded)
    except (pygame.error, OSError):
        raise InputError("it is damaged.") from None
    if not (picture.width and picture.height):
        raise InputError("it is blank.")
    return picture


def _without_backdrop(frame: pygame.Surface) -> pygame.Surface:
    """A picture with no transparency loses the plain colour that lies all round it."""
    right, bottom = frame.width - 1, frame.height - 1
    corners = (0, 0), (right, 0), (0, bottom), (right, bottom)
    plain = pygame.mask.from_threshold(frame, frame.get_at((0, 0)), BACKDROP_TOLERANCE)
    if not all(map(plain.get_at, corners)):
        return frame
    figure = pygame.Mask(frame.size, fill=True)
    for corner in corners:
        if figure.get_at(corner):
            figure.erase(plain.connected_component(corner), (0, 0))
    return figure.to_surface(setsurface=frame, unsetcolor=(0, 0, 0, 0)) if figure.count() else frame


def _resized(frames: list[pygame.Surface], fit: Fit) -> list[pygame.Surface]:
    width, height = frames[0].size
    if fit.stretched:
        size = fit.usual
    elif (own := _size_as_drawn(frames, fit)) and min(fit.usual) == SQUARE and max(own) <= SQUARE // 2:
        zoom = SQUARE // max(own)
        size = own[0] * zoom, own[1] * zoom
    else:
        share = min(fit.usual[0] / width, fit.usual[1] / height)
        size = own or (max(1, round(width * share)), max(1, round(height * share)))
    is_sharp = size[0] >= width or all(_is_enlarged(frame, size) for frame in frames)
    return [(pygame.transform.scale if is_sharp else pygame.transform.smoothscale)(frame, size) for frame in frames]


def _size_as_drawn(frames: list[pygame.Surface], fit: Fit) -> Size | None:
    """Pixel art is often exported several times as large. None if it would be too large even so."""
    width, height = frames[0].size
    least = min(SQUARE, *fit.usual)
    for zoom in range(max(1, max(width, height) // least), 0, -1):
        size = width // zoom, height // zoom
        if size[0] > fit.most[0] or size[1] > fit.most[1]:
            break
        if not (width % zoom or height % zoom) and all(_is_enlarged(frame, size) for frame in frames):
            return size
    return None


def _is_enlarged(frame: pygame.Surface, size: Size) -> bool:
    """Whether it is just a picture of that size with larger pixels."""
    again = pygame.transform.scale(pygame.transform.scale(frame, size), frame.size)
    return pygame.image.tobytes(again, "RGBA") == pygame.image.tobytes(frame, "RGBA")
