"""How large a map may be. Each limit is tested before the memory is spent."""

from game.core.errors import InputError

MEGABYTE = 2**20
SIDE = 1024
OBJECTS = 10_000
DECODED_BYTES = 256 * MEGABYTE
FILE_BYTES = 128 * MEGABYTE
TILE_PIXELS = 4096
DIFFERENT_TILES = 262_144
LAYERS = 1000
ELEMENTS = 400_000
NESTING = 100
PROJECT_BYTES = 8 * MEGABYTE
PROJECT_SEARCH_LEVELS = 3  # how far above a map its project is looked for in neighbouring folders
PROJECT_SEARCH_FOLDERS = 100  # at each of those levels
PROJECT_SEARCH_ENTRIES = 1000  # in each folder
CLASS_MEMBERS = 1000


class LimitError(InputError):
    """Ends the reading at once, where other faults let it go on to find more."""


def check_size(width: float, height: float) -> None:
    if width > SIDE or height > SIDE:
        raise LimitError(
            f"it is {width:,.0f} × {height:,.0f} squares, past the limit of {SIDE:,} × {SIDE:,}. "
            "Split it into maps joined by exits."
        )


def check_count(count: int, limit: int, what: str) -> None:
    if count > limit:
        raise LimitError(f"it has more than the limit of {limit:,} {what}. Remove some, or split the map.")


class Budget:
    """Counts the bytes that tiles and images will take once decoded."""

    def __init__(self) -> None:
        self._spent = 0

    def spend(self, size: int, what: str) -> None:
        self._spent += size
        if self._spent > DECODED_BYTES:
            raise LimitError(
                f"with {what}, its tiles and images pass the limit of {DECODED_BYTES // MEGABYTE} MB when decoded. "
                "Use fewer layers or smaller images."
            )
