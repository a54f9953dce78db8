"""Which modules are compiled."""

import importlib
import inspect
from pathlib import Path

from pydantic import BaseModel

from game.core.records import Record
from game.engine.messages.action import Action

HOT_FOLDERS = ("game/core", "game/engine", "game/rules", "game/ai")
HOT_FILES = ("game/sim/scoring/tally.py", "game/sim/scoring/moves.py", "game/sim/scoring/map_scorer.py")
KEPT_PLAIN = (
    "game/core/frozen.py",  # a subclass of dict
    "game/engine/messages",  # public classes, whose annotations and docstrings users read
    "game/engine/ecs/handler.py",  # handlers that stay plain inherit from it
    "game/rules/d20/species.py",  # pydantic reads it
)
# Compiling erases annotations, which actions, forms and a save's records are checked against as the game runs.
NEED_PYTHON = (Action, BaseModel, Record, Exception)


def hot_modules(root: Path) -> list[Path]:
    """Their paths from the root of the checkout."""
    paths = [path.relative_to(root) for folder in HOT_FOLDERS for path in sorted((root / folder).rglob("*.py"))]
    return [path for path in (*paths, *map(Path, HOT_FILES)) if _can_compile(path)]


def _can_compile(path: Path) -> bool:
    if path.name == "__init__.py" or any(path.is_relative_to(plain) for plain in KEPT_PLAIN):
        return False
    module = importlib.import_module(".".join(path.with_suffix("").parts))
    own_classes = [one for _, one in inspect.getmembers(module, inspect.isclass) if one.__module__ == module.__name__]
    return not any(issubclass(one, NEED_PYTHON) for one in own_classes)
