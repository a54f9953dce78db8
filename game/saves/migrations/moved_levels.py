"""Shipped maps that have moved since a release named them in its saves."""

_OF_THE_CAMPAIGN = (
    "town", "gatehouse", "ossuary", "deep-mine", "drowned-garden", "foundry", "sleepers-hall", "troll-bridge",
    "starvault",
)  # fmt: skip
_MOVED = {f"{name}.tmx": f"adventures/campaign/{name}.tmx" for name in _OF_THE_CAMPAIGN}


def todays_path(path: str) -> str:
    """Both are from the folder of the shipped levels."""
    return _MOVED.get(path, path)
