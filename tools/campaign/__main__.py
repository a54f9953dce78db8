"""Rebuilds the sprites and tilesets in levels/adventures/campaign: `python -m tools.campaign`."""

import argparse

from tools.art.grids import GridError
from tools.campaign.art import FOLDER, build


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.campaign", description=__doc__)
    parser.parse_args()
    try:
        build(FOLDER)
    except (GridError, OSError) as error:
        parser.exit(1, f"{error}\n")
    print(f"Built the sprites and copied the tilesets in {FOLDER}.")


if __name__ == "__main__":
    main()
