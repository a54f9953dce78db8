"""Learns each image's true size from its header, so that a huge one is refused undecoded."""

import struct
from dataclasses import dataclass, field
from pathlib import Path
from typing import BinaryIO
from xml.etree.ElementTree import Element, SubElement

import pygame

from game.core.errors import InputError
from game.maps.diagnostics.limits import Budget
from game.maps.diagnostics.problems import Report, quoted
from game.maps.files.paths import is_file, locate
from game.maps.tiled.normaliser.elements import remove_children

_JPEG_FRAMES = set(range(0xC0, 0xD0)) - {0xC4, 0xC8, 0xCC}
_MOST_JPEG_SEGMENTS = 10_000


@dataclass(slots=True)
class Images:
    report: Report
    budget: Budget
    sizes: dict[Path, tuple[int, int]] = field(default_factory=dict)

    def mend(self, owner: Element, folder: Path) -> None:
        """Gives the <image> in this element its full path and its true size. One that can't be used is removed."""
        image = owner.find("image")
        if image is None:
            return
        remove_children(owner, "image")
        path = self._find(image.get("source", ""), folder)
        width, height = self.sizes[path]
        SubElement(owner, "image", image.attrib, source=str(path), width=str(width), height=str(height))

    def _find(self, written: str, folder: Path) -> Path:
        if not written:
            raise InputError("its image is embedded or unnamed. Save the image as a PNG file and choose that in Tiled.")
        path = locate(folder, written)
        self.report.files[path] = None
        if path not in self.sizes:
            if not is_file(path):
                raise InputError(f"the image {quoted(path)} is missing. Put it there, or choose it again in Tiled.")
            width, height = image_size(path)
            self.budget.spend(width * height * 4, f"the image {quoted(path.name)} ({width:,} × {height:,} pixels)")
            self.sizes[path] = width, height
        return path

    def verify(self) -> None:
        """Decodes each image once, after all have been counted against the limit."""
        for path in self.sizes:
            try:
                pygame.image.load(path)
            except (pygame.error, OSError) as error:
                self.report.error("", f"the image {quoted(path)} is damaged ({error}). Save it again as a PNG.")


def image_size(path: Path) -> tuple[int, int]:
    try:
        with path.open("rb") as file:
            size = _header_size(file)
    except (OSError, struct.error):
        size = None
    if not size or 0 in size:
        raise InputError(f"{quoted(path)} is not a readable PNG, JPEG, GIF, BMP or WebP image. Save it again as a PNG.")
    return abs(size[0]), abs(size[1])


def _header_size(file: BinaryIO) -> tuple[int, ...] | None:
    head = file.read(32)
    if head.startswith(b"\x89PNG") and head[12:16] == b"IHDR":
        return struct.unpack_from(">II", head, 16)
    if head.startswith(b"GIF8"):
        return struct.unpack_from("<HH", head, 6)
    if head.startswith(b"BM"):
        return struct.unpack_from("<HH" if head[14:15] == b"\x0c" else "<ii", head, 18)
    if head.startswith(b"\xff\xd8"):
        return _jpeg_size(file)
    if head[8:16] == b"WEBPVP8X":
        return int.from_bytes(head[24:27], "little") + 1, int.from_bytes(head[27:30], "little") + 1
    if head[8:16] == b"WEBPVP8L":
        bits = int.from_bytes(head[21:25], "little")
        return (bits & 0x3FFF) + 1, (bits >> 14 & 0x3FFF) + 1
    if head[8:16] == b"WEBPVP8 ":
        return tuple(side & 0x3FFF for side in struct.unpack_from("<HH", head, 26))
    return None


def _jpeg_size(file: BinaryIO) -> tuple[int, ...] | None:
    file.seek(2)
    for _ in range(_MOST_JPEG_SEGMENTS):
        marker, length = struct.unpack(">xBH", file.read(4))
        if marker in _JPEG_FRAMES:
            return struct.unpack(">xHH", file.read(5))[::-1]
        file.seek(length - 2, 1)
    return None
