"""Users' text, made safe to show."""

from collections.abc import Iterator

JOINERS = "\u200c\u200d"  # unprintable, but part of some scripts' words and of emoji


def without_controls(text: str, keep: str = "") -> str:
    """A space stands for each character that can't be printed, such as those that a terminal would obey."""
    return "".join(char if char.isprintable() or char in keep else " " for char in text)


def numbered(name: str, count: int) -> Iterator[str]:
    return (f"{name} {number}" if count > 1 else name for number in range(1, count + 1))
