"""Rebuilds assets/art/sprites.png and sprites.json: `python -m tools.art`."""

import argparse
from pathlib import Path

from game.content.files import shipped
from tools.art.contact import sample_heroes, save_contact_sheets
from tools.art.grids import GridError
from tools.art.sheet import draw_all, save


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.art", description="Rebuild the sprite sheet.")
    parser.add_argument("--contact", type=Path, metavar="FOLDER", help="also write labelled contact sheets here")
    parser.add_argument("--scale", type=int, choices=range(1, 9), default=3, help="their zoom (default: 3, as in play)")
    arguments = parser.parse_args()
    try:
        sprites = draw_all()
        save(sprites, shipped("assets") / "art")
        if arguments.contact:
            save_contact_sheets(sprites | sample_heroes(), arguments.contact, arguments.scale)
    except (GridError, OSError) as error:
        parser.exit(1, f"{error}\n")
    print(f"Built {len(sprites)} sprites.")


if __name__ == "__main__":
    main()
