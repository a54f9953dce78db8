"""Users' text, made safe to show."""

from collections import Counter
from collections.abc import Iterable
from typing import TypeVar

T = TypeVar("T")

JOINERS = "\u200c\u200d"  # unprintable, but part of some scripts' words and of emoji


def without_controls(text: str, keep: str = "") -> str:
    """A space stands for each character that can't be printed, such as those that a terminal would obey."""
    return "".join(char if char.isprintable() or char in keep else " " for char in text)


def numbered(groups: Iterable[tuple[T, str, int]]) -> list[tuple[T, str]]:
    """From each group with its name and count, each member with its own name. Namesakes are numbered across groups."""
    members = [(group, name) for group, name, count in groups for _ in range(count)]
    bearers = Counter(name for _, name in members)
    seen: Counter[str] = Counter()
    named = []
    for group, name in members:
        seen[name] += 1
        named.append((group, f"{name} {seen[name]}" if bearers[name] > 1 else name))
    return named
