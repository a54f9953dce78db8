"""Signs the pictures that commands write, so that a later run knows which it may replace.

A signature is a comment with the picture's kind and checksum. Editors keep comments, so it is the checksum
that tells a picture which somebody has since worked on.
"""

import struct
import zlib
from pathlib import Path

# The signature goes just before these closing bytes, where it moves nothing that the file points at.
_ENDINGS = {".png": b"\0\0\0\0IEND", ".svg": b"</svg>", ".pdf": b"startxref"}


def write_signed(path: Path, picture: bytes, kind: str) -> None:
    path.write_bytes(_signed(picture, path.suffix.casefold(), kind))


def is_signed(path: Path, kind: str) -> bool:
    content, suffix = path.read_bytes(), path.suffix.casefold()
    body, ending, tail = content.rpartition(_ENDINGS[suffix])
    length = len(_signature(b"", suffix, kind))
    return body[-length:] == _signature(body[:-length] + ending + tail, suffix, kind)


def _signed(picture: bytes, suffix: str, kind: str) -> bytes:
    body, ending, tail = picture.rpartition(_ENDINGS[suffix])
    return body + _signature(picture, suffix, kind) + ending + tail


def _signature(picture: bytes, suffix: str, kind: str) -> bytes:
    words = f"Starvault {kind} {zlib.crc32(picture):08x}".encode()
    if suffix == ".svg":
        return b"<!-- " + words + b" -->\n"
    if suffix == ".pdf":
        return b"% " + words + b"\n"
    text = b"Comment\0" + words
    return struct.pack(">I", len(text)) + b"tEXt" + text + struct.pack(">I", zlib.crc32(b"tEXt" + text))
