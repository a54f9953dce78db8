"""Whether memory stays level over a long run."""

import os
from collections.abc import Callable, Sequence
from pathlib import Path
from statistics import median

ALLOWANCE = 8  # megabytes


def megabytes() -> float:
    """Resident now, on Linux. No garbage is collected first, since none is for a player."""
    return int(Path("/proc/self/statm").read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE") / 2**20


def rise(readings: Sequence[float]) -> float:
    """The first third is warm-up. This is the median of the last third, less that of the middle one."""
    third = len(readings) // 3
    return median(readings[-third:]) - median(readings[-2 * third : -third])


class Gauge:
    """With under `fewest` readings it judges nothing, since the caches fill for longer than a third of the run."""

    def __init__(self, fewest: int, read: Callable[[], float] = megabytes) -> None:
        self._fewest, self._read = fewest, read
        self.readings: list[float] = []

    def note(self) -> None:
        self.readings.append(self._read())

    def judge(self) -> bool:
        """Prints the readings and the verdict. False if memory kept rising."""
        print("Megabytes:", *map(round, self.readings))
        if len(self.readings) < self._fewest:
            print(f"Memory is not judged on fewer than {self._fewest} readings.")
            return True
        risen = rise(self.readings)
        verdict = "Memory is level" if risen <= ALLOWANCE else "FAILED: memory keeps rising"
        print(f"{verdict}: {risen:+.1f} MB from the middle third to the last, and {ALLOWANCE} are allowed.")
        return risen <= ALLOWANCE
