"""Whether memory stays level over a long run."""

import os
from collections.abc import Callable, Sequence
from pathlib import Path
from statistics import median

FEWEST = 24  # readings; in a shorter run the caches are still filling
ALLOWANCE = 8  # megabytes


def megabytes() -> float:
    """Resident now, on Linux. No garbage is collected first, since none is for a player."""
    return int(Path("/proc/self/statm").read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE") / 2**20


def rise(readings: Sequence[float]) -> float:
    """The first third is warm-up. This is the median of the last third, less that of the middle one."""
    third = len(readings) // 3
    return median(readings[-third:]) - median(readings[-2 * third : -third])


class Gauge:
    def __init__(self, read: Callable[[], float] = megabytes) -> None:
        self._read = read
        self.readings: list[float] = []

    def note(self) -> None:
        self.readings.append(self._read())

    def judge(self) -> bool:
        """Prints the readings and the verdict. False if memory kept rising."""
        print("Megabytes:", *map(round, self.readings))
        if len(self.readings) < FEWEST:
            print(f"Memory is not judged on fewer than {FEWEST} readings.")
            return True
        risen = rise(self.readings)
        verdict = "Memory is level" if risen <= ALLOWANCE else "FAILED: memory keeps rising"
        print(f"{verdict}: {risen:+.1f} MB from the middle third to the last, and {ALLOWANCE} are allowed.")
        return risen <= ALLOWANCE
