"""Saves an encoded sound, and prints the figures of what was saved."""

from pathlib import Path

from tools.sound import measures, ogg
from tools.sound.signals import RATE


def write(path: Path, data: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(data)
    heard = ogg.read(path)
    print(
        f"{path.stem:20} {heard.shape[-1] / RATE:5.1f} s {path.stat().st_size / 1000:4.0f} kB",
        f"peak {measures.peak(heard):5.1f} dB",
        f"loudest {measures.loudest(heard):5.1f} LUFS",
        f"harsh {measures.harshness(heard):5.1%}",
        f"DC {measures.offset(heard):.5f}",
        f"overall {measures.loudness(heard):5.1f} LUFS  seam {measures.seam(heard):.2f}" if heard.ndim == 2 else "",
        sep="  ",
    )
