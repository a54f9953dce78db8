"""Builds assets/sound/, or only the sounds that are named, and prints each one's figures."""

import argparse
import json
from pathlib import Path

from game.content.files import shipped
from tools.sound import foley, ground, magic, ogg, signs  # noqa: F401  (importing an effect lists it)
from tools.sound.files import write
from tools.sound.recipes import RECIPES, record
from tools.sound.scores import SCORES
from tools.sound.signals import RATE


def build(folder: Path, names: list[str]) -> None:
    music, effects = folder / "music", folder / "effects"
    for name in names:
        if name in SCORES:
            write(music / f"{name}.ogg", ogg.encode_loop(SCORES[name]().master()))
            lengths = {loop: score().length / RATE for loop, score in SCORES.items()}
            (music / "seconds.json").write_text(json.dumps(lengths) + "\n")
        if name in RECIPES:
            for old in effects.glob(f"{name}.*.ogg"):
                old.unlink()
            for take in range(RECIPES[name].takes):
                write(effects / f"{name}.{take + 1}.ogg", ogg.encode(record(name, take)))


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.sound", description=__doc__)
    parser.add_argument("names", nargs="*", help="loops and effects; all of them by default")
    parser.add_argument("--into", type=Path, default=shipped("assets") / "sound", help="another folder to build in")
    arguments = parser.parse_args()
    known = [*SCORES, *RECIPES]
    if unknown := [name for name in arguments.names if name not in known]:
        parser.error(f"there is no sound called {unknown[0]!r}. Choose from {', '.join(known)}")
    build(arguments.into, arguments.names or known)


if __name__ == "__main__":
    main()
