"""Rebuilds the pictures and sounds in levels/adventures/runaway-pudding: `python -m tools.pudding`."""

import argparse
from pathlib import Path

from game.content.files import shipped
from tools.art.grids import GridError
from tools.art.sheet import draw_all
from tools.art.strips import save_strips
from tools.art.tiles import build
from tools.art.tiles_markers import markers
from tools.pudding.effects import EFFECTS
from tools.pudding.scores import SCORES
from tools.pudding.sprites import pictures
from tools.pudding.tilesets import THEMES, treats
from tools.sound import ogg
from tools.sound.files import write
from tools.sound.recipes import record

FOLDER = shipped("levels") / "adventures" / "runaway-pudding"


def build_art(folder: Path) -> None:
    save_strips(pictures(), folder)
    # An adventure holds every file that its maps use, so it has its own copy of the markers.
    for tileset in (*map(build, THEMES), treats(), markers(draw_all())):
        tileset.save(folder / "tilesets")
        print(f"Built {tileset.name}.tsx, with {len(tileset.tiles)} tiles.")


def build_sound(folder: Path) -> None:
    for name, score in SCORES.items():
        write(folder / "music" / f"{name}.ogg", ogg.encode_loop(score().master()))
    for name in EFFECTS:
        write(folder / "sounds" / f"{name}.ogg", ogg.encode(record(name, 0, EFFECTS)))


def main() -> None:
    builders = {"art": build_art, "sound": build_sound}
    parser = argparse.ArgumentParser(prog="python -m tools.pudding", description=__doc__)
    parser.add_argument("only", nargs="?", choices=builders, help="build only this; both by default")
    only = parser.parse_args().only
    try:
        for name in [only] if only else builders:
            builders[name](FOLDER)
    except (GridError, OSError) as error:
        parser.exit(1, f"{error}\n")


if __name__ == "__main__":
    main()
