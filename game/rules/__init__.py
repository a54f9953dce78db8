"""The rulebooks. Each is one folder here that exports its class as RULESET, with its content in assets/<id>/."""

import importlib
import pkgutil
from functools import cache

from game.engine.ecs.ruleset import Ruleset

DEFAULT = "d20"


@cache
def available() -> dict[str, type[Ruleset]]:
    folders = (module.name for module in pkgutil.iter_modules(__path__) if module.ispkg and module.name != "shared")
    kinds = [importlib.import_module(f"{__name__}.{folder}").RULESET for folder in folders]
    return {kind.id: kind for kind in sorted(kinds, key=lambda kind: kind.id != DEFAULT)}
