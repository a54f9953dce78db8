"""What sort of value each of our properties takes, as far as a project's classes and enums need to know."""

OPEN_KEYS = ("walkable", "passable")  # false on a wall
# These take words, so an enum that is saved as a number stands for its label.
WORDED_KEYS = frozenset(
    {"kind", "behaviour", "sprite", "disguise", "traits", "spells", "shot", "drops", "name", "damage", "terrain"}
    | {"item", "items", "key", "hoard", "service", "deed", "after", "to", "text", "thanks", "title", "light", "music"}
    | {"until", "dialogue", "band", "wants", "done", "status", "sound"}
)


def is_placeholder(key: str, value: str) -> bool:
    """Tiled makes a class give each member a value. One that is blank must not overrule a monster's kind or a key."""
    name = key.rpartition(".")[2]
    if name in ("lit", *OPEN_KEYS):  # these are true unless set, so false is a choice
        return not value
    return value in ("", "0", "0.0", "false") or (name, value) == ("party", "1")
