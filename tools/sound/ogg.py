"""Reads and writes Ogg Vorbis. The same wave always gives the same bytes."""

import io
import zlib
from pathlib import Path

import numpy as np
import soundfile

from tools.sound.measures import seam
from tools.sound.signals import RATE, Wave

COMPRESSION = 0.9
SEAM_TRIES = 30
_MIRRORED = bytes(int(f"{byte:08b}"[::-1], 2) for byte in range(256))


def read(file: Path | io.BytesIO) -> Wave:
    return np.asarray(soundfile.read(file)[0].T)


def encode(wave: Wave) -> bytes:
    data = io.BytesIO()
    with soundfile.SoundFile(data, "w", RATE, wave.ndim, format="OGG", compression_level=COMPRESSION) as file:
        for start in range(0, wave.shape[-1], RATE):  # libsndfile overflows its stack on a long write
            file.write(wave[..., start : start + RATE].T)
    return _with_fixed_serial(data.getvalue())


def encode_loop(wave: Wave) -> bytes:
    """The codec's errors at the two ends may not meet, so the cut is moved earlier until they do."""
    for attempt in range(SEAM_TRIES):
        data = encode(np.roll(wave, 37 * attempt, axis=-1))
        if seam(read(io.BytesIO(data))) < 1:
            return data
    raise ValueError("the loop clicks at its seam")


def _with_fixed_serial(stream: bytes) -> bytes:
    """The encoder stamps every page with a random number, under a checksum."""
    pages, start = bytearray(), 0
    while start < len(stream):
        body = start + 27 + stream[start + 26]
        page = bytearray(stream[start : body + sum(stream[start + 27 : body])])
        page[14:18], page[22:26] = b"Star", bytes(4)
        crc = zlib.crc32(page.translate(_MIRRORED), 0xFFFFFFFF) ^ 0xFFFFFFFF  # Ogg's is zlib's in a mirror
        page[22:26] = crc.to_bytes(4, "big").translate(_MIRRORED)
        pages += page
        start += len(page)
    return bytes(pages)
