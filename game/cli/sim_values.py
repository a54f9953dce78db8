"""Reads the values of `--sweep` and `--find-weight`."""

import math
import re
from collections.abc import Iterable
from fractions import Fraction

from game.core.errors import InputError

_NUMBER = re.compile(r"\s*-?(\d{1,9}(\.\d{0,9})?|\.\d{1,9})\s*")


def read_sweep(text: str) -> tuple[str, Iterable[float | str]]:
    """KEY=FIRST:LAST, KEY=FIRST:LAST:STEP or KEY=A,B,C, where a list may be of ids."""
    key, _, written = text.partition("=")
    words = [word.strip() for word in written.split(",")]
    option = key.strip().casefold()
    if option in ("bot", "never", "rules") or (option == "party" and not words[0].isdecimal()):
        raise InputError(f"--sweep varies heroes and monsters. For this, use --compare {option}={words[-1]}.")
    if "=" in written:
        raise InputError(f'--sweep "{text}" has more than one key. Give --sweep once for each.')
    if key.strip() and all(word[:1].isalpha() for word in words):
        return key.strip(), words
    parts = written.split(":" if ":" in written else ",")
    if not key.strip() or not all(map(_NUMBER.fullmatch, parts)) or (":" in written and len(parts) > 3):
        examples = "weight=200:1200:100, count=1,2,4 or kind=orc,ogre"
        raise InputError(f'can\'t read --sweep "{text}". Give plain numbers or ids, as in {examples}.')
    numbers = [Fraction(part) for part in parts]
    if ":" not in written:
        in_order = numbers in (sorted(numbers), sorted(numbers, reverse=True))
        if re.search(r",0\d\d\b", written) or (not in_order and re.search(r"\b\d\d?,\d{3}\b", written)):
            raise InputError(f'--sweep "{text}": commas part the values. Write 1000, not 1,000, and go in order.')
        return key.strip(), map(_plain, numbers)
    first, last, step = (*numbers, Fraction(1))[:3]
    if step <= 0 or last < first:
        raise InputError(f'--sweep "{text}" must go up: FIRST:LAST:STEP, with a step above 0.')
    return key.strip(), (_plain(first + index * step) for index in range(math.floor((last - first) / step) + 1))


def read_search(text: str) -> tuple[str, float]:
    """RATE or MONSTER=RATE."""
    monster, _, written = text.rpartition("=")
    number = written.strip().removesuffix("%")
    if _NUMBER.fullmatch(number) and 0 < (rate := float(number) / (100 if "%" in written else 1)) < 1:
        return monster, rate
    raise InputError(f'--find-weight "{text}" is not a win rate between 0 and 1. Write it like 0.7, 70% or Troll=70%.')


def _plain(number: Fraction) -> float:
    return int(number) if number.denominator == 1 else float(number)
