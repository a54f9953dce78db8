"""Users' text, made safe to show."""

JOINERS = "\u200c\u200d"  # unprintable, but part of some scripts' words and of emoji


def without_controls(text: str, keep: str = "") -> str:
    """A space stands for each character that can't be printed, such as those that a terminal would obey."""
    return "".join(char if char.isprintable() or char in keep else " " for char in text)
