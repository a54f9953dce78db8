"""What stands for a map's path in the endless vault: in exits, in saves and in replays."""

import re
from typing import NamedTuple

ENDLESS, DAILY = "endless", "daily"
_ADDRESS = re.compile(rf"{ENDLESS}:(-?\d{{1,4000}}):(\d{{1,9}})(?::(\d)(?::([a-z+-]{{1,400}}))?)?")


class Address(NamedTuple):
    """All that a generated level follows from."""

    seed: int
    depth: int = 1
    way: int = 0  # which of the depth's ways
    challenges: tuple[str, ...] = ()

    def __str__(self) -> str:
        rest = f":{self.way}:{'+'.join(self.challenges)}" if self.challenges else f":{self.way}" if self.way else ""
        return f"{ENDLESS}:{self.seed}:{self.depth}{rest}"


def address_of(source: object) -> Address | None:
    """None for any other map's name."""
    match = _ADDRESS.fullmatch(str(source))
    if match is None:
        return None
    return Address(int(match[1]), int(match[2]), int(match[3] or 0), tuple(match[4].split("+")) if match[4] else ())


def is_daily(name: object) -> bool:
    """A path is the user's own folder of that name."""
    return isinstance(name, str) and name.casefold() == DAILY


def is_endless(name: object) -> bool:
    return str(name).casefold() == ENDLESS or is_daily(name) or address_of(name) is not None
