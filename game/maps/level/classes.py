"""What the registry of object kinds means for a map. Nothing here is kept, since a class may be added at any time."""

from collections.abc import Iterator
from dataclasses import replace

from game.content.monsters import MONSTER_KEYS
from game.content.rulesets import ruleset_ids
from game.defs.level import Fixture
from game.defs.properties import AFTER, UNTIL, Property
from game.engine.objects.kinds.registry import OBJECT_KINDS

RULES_TEXTS = {f"text_{rules}": rules for rules in ruleset_ids()}


def properties_of(fixture: str) -> Iterator[Property]:
    """With a variant for each ruleset of any that has them."""
    kind = OBJECT_KINDS[fixture]
    for declared in (*kind.properties, *((AFTER, UNTIL) if kind.takes_conditions else ())):
        yield declared
        if declared.by_ruleset:
            yield from (replace(declared, name=name, field=name) for name in RULES_TEXTS)


def keys_of(fixture: str) -> tuple[str, ...]:
    """The names of all the properties that the class takes."""
    of_the_bestiary = sorted({*MONSTER_KEYS, "scores"}) if fixture == Fixture.MONSTER else []
    return (*of_the_bestiary, *(declared.name for declared in properties_of(fixture)))


def class_named(name: str) -> str | None:
    kind = OBJECT_KINDS.get(name.casefold())
    return kind.id if kind else None


def layer_names() -> dict[str, str]:
    """The names that give their class to a layer's objects."""
    singular = {fixture: fixture for fixture in OBJECT_KINDS}
    plural = {f"{fixture}s": fixture for fixture in OBJECT_KINDS}
    others = {name: kind.id for kind in OBJECT_KINDS.values() for name in kind.layer_names}
    return singular | plural | others
