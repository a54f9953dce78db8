"""Reads the behaviours."""

from collections.abc import Mapping

from game.content.sources import Sources
from game.core.errors import InputError, blaming, require_known
from game.core.frozen import FrozenDict
from game.defs.behaviours import ROLES, USUAL, Behaviour
from game.defs.defaults import Defaults

_FILE = "behaviours.toml"


def read_behaviours(sources: Sources, defaults: Defaults) -> Mapping[str, Mapping[str, Behaviour]]:
    """Each behaviour as a monster of each role has it, since one may be `like` the usual."""
    typed = sources.entries(_FILE, lambda _, table: Behaviour.read(table))
    for role in ROLES:
        with blaming(f"{sources.file('defaults.toml')}: behaviours.{role}"):
            require_known("behaviour", defaults.behaviours.get(role, ""), typed)
    for name, behaviour in typed.items():
        with blaming(sources.place(_FILE, name)):
            _check_names(behaviour, typed)
    completed = {}
    for name in typed:
        with blaming(sources.place(_FILE, name)):
            completed[name] = FrozenDict({role: _complete(typed, [name], defaults.behaviours[role]) for role in ROLES})
    return FrozenDict(completed)


def _check_names(behaviour: Behaviour, typed: Mapping[str, Behaviour]) -> None:
    if behaviour.like:
        with blaming("like"):
            require_known("behaviour", behaviour.like, [USUAL, *typed])
    if behaviour.phase:
        with blaming("phase"):
            require_known("behaviour", behaviour.phase.becomes, typed)
            if behaviour.phase.rises == bool(behaviour.phase.below):
                raise InputError("say when it begins, with either below = 0.5 or rises = true.")


def _complete(typed: Mapping[str, Behaviour], lineage: list[str], usual: str) -> Behaviour:
    """The last of the lineage, with all that it inherits filled in."""
    own = typed[lineage[-1]]
    parent = usual if own.like == USUAL else own.like
    if not parent:
        return own
    if parent in lineage:
        raise InputError(f"like: these go round in a circle: {', '.join([*lineage, parent])}. Remove one link.")
    changes = {key: getattr(own, key) for key in own.model_fields_set}
    return _complete(typed, [*lineage, parent], usual).model_copy(update=changes)
