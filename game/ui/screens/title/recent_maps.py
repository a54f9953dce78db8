"""The maps opened lately. Losing this list does no harm, so a fault in it is passed over."""

import json
import os
from contextlib import suppress
from pathlib import Path

from game.content.files import user_folder
from game.saves.files import write_whole

MOST = 12


def recent_maps() -> list[Path]:
    """Those that can be opened just now. The others stay listed, as their drive may come back."""
    return [Path(name) for name in _listed() if os.path.isfile(name)]  # noqa: PTH113 (Path's own may raise)


def remember_map(path: Path) -> None:
    names = list(dict.fromkeys([str(path.resolve()), *_listed()]))[:MOST]
    with suppress(OSError):
        user_folder().mkdir(parents=True, exist_ok=True)
        write_whole({_file(): json.dumps(names).encode()})


def _listed() -> list[str]:
    try:
        return [name for name in json.loads(_file().read_bytes()) if isinstance(name, str)]
    except (OSError, ValueError, TypeError, RecursionError):
        return []


def _file() -> Path:
    return user_folder() / "recent-maps.json"
