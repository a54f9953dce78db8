"""puzzles.json, in the user's folder: which rooms have been won, and under which rules."""

import json
from pathlib import Path

from game.content.files import user_folder
from game.core.errors import InputError
from game.saves.files import write_whole

VERSION = 1
Solved = dict[str, list[str]]  # a room's name, and the ids of the rulesets


def read_solved() -> Solved:
    """Raises InputError for a file that can't be used, so that nothing is written over it."""
    path = _file()
    try:
        table = json.loads(path.read_bytes())
        if table["version"] > VERSION:
            raise InputError(f"A newer Starvault wrote {path}. Update the game to see and mark the rooms solved.")
        solved: Solved = table["solved"]
        if not all(isinstance(rules, list) for rules in solved.values()):
            raise TypeError
    except FileNotFoundError:
        return {}
    except OSError as error:
        raise InputError(f"{path} can’t be read ({error.strerror}), so no room is marked as solved.") from None
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
        raise InputError(f"{path} is damaged, so no room is marked as solved. Mend it or delete it.") from None
    return solved


def mark_solved(room: str, rules: str) -> None:
    """Reads the file afresh, since another window may have added to it. Raises InputError."""
    solved = read_solved()
    if rules in solved.setdefault(room, []):
        return
    solved[room].append(rules)
    try:
        user_folder().mkdir(parents=True, exist_ok=True)
        write_whole({_file().resolve(): json.dumps({"version": VERSION, "solved": solved}, indent=1).encode()})
    except OSError as error:
        raise InputError(f"The room can’t be marked as solved in {_file()} ({error.strerror}).") from None


def _file() -> Path:
    return user_folder() / "puzzles.json"
