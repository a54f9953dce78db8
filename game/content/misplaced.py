"""Keys that are right somewhere else. The nearest spelling would not help with these."""

from collections.abc import Iterable, Mapping

from game.core.errors import InputError
from game.core.forms import Form, as_id

_OF_THE_FILE = dict.fromkeys(("rules", "distance", "map"), "is for the whole file. Move it above the first table.")
OF_A_MONSTER = {
    **_OF_THE_FILE,
    **dict.fromkeys(("hp", "to-hit", "dice", "xp"), "follows from the weight. Change that: see `starvault monster`."),
    **dict.fromkeys(("attack", "defend"), "is a score. Write scores = { attack = 11, defend = 10, move = 4 }."),
}
OF_A_PARTY = dict.fromkeys(
    ("distance", "map", "monster", "party"), "belongs in an encounter. A party file holds only heroes."
)


def of_a_hero(entry: type[Form]) -> dict[str, str]:
    """Whatever belongs in one of its inner tables, such as a score or a class."""
    mends = _OF_THE_FILE | {"party": _OF_THE_FILE["map"]}
    for name, field in entry.model_fields.items():
        for key in getattr(field.annotation, "model_fields", ()):
            mends[key] = f"belongs in a table. Write {name} = {{ {key} = N }}, or {name}.{key} in a sweep."
    if "classes" in entry.model_fields:
        mend = "is given by classes. Write classes = { fighter = 2 }, or classes.fighter in a sweep."
        mends |= dict.fromkeys(("level", "class"), mend)
    return {key: mend for key, mend in mends.items() if key not in entry.model_fields}


def refuse_misplaced(keys: Iterable[str], mends: Mapping[str, str]) -> None:
    for key in keys:
        if mend := mends.get(as_id(key)):
            raise InputError(f'"{key}" {mend}')
