"""Prints the table in docs/puzzles.md: how often each room is won by plain attacking, and by its intended play.

    python -m tools.puzzles [--runs 100] [ROOM ...]

It exits with 1 if a figure misses its aim.
"""

import argparse

from game import simulate
from tools.puzzles.solutions import SOLUTIONS

RULES = ("d20", "3d6")
PLAIN_BELOW, INTENDED_ABOVE = 0.2, 0.8


def win_rates(room: str, rules: str, runs: int) -> tuple[float, float, float]:
    """Of the simple bot, of the tactical bot with no stunts and no use of the ground, and of the solution."""
    simple = simulate(room, runs, rules=rules, bot="simple", jobs=1)
    tactical = simulate(room, runs, rules=rules, never=("stunts", "ground"), jobs=1)
    intended = simulate(room, runs, rules=rules, bot=SOLUTIONS[room], jobs=1)
    return simple.win_rate, tactical.win_rate, intended.win_rate


def main() -> int:
    parser = argparse.ArgumentParser(description="Measures the puzzle rooms.")
    parser.add_argument("rooms", nargs="*", metavar="ROOM", help=f"any of: {', '.join(SOLUTIONS)}")
    parser.add_argument("--runs", type=int, default=100, help="seeds for each room, ruleset and bot")
    options = parser.parse_args()
    if unknown := [room for room in options.rooms if room not in SOLUTIONS]:
        parser.error(f"there is no such room as {unknown[0]}")
    print("| Room | D20: simple | tactical | intended | 3d6: simple | tactical | intended |\n|---|" + "--:|" * 6)
    missed = False
    for room in options.rooms or SOLUTIONS:
        rates = [win_rates(room, rules, options.runs) for rules in RULES]
        print(f"| `{room}` | {' | '.join(f'{rate:.0%}' for three in rates for rate in three)} |", flush=True)
        missed |= any(max(plain) >= PLAIN_BELOW or intended <= INTENDED_ABOVE for *plain, intended in rates)
    return int(missed)


if __name__ == "__main__":
    raise SystemExit(main())
