"""The maps opened lately. Losing this list does no harm, so a fault in it is passed over."""

import json
from contextlib import suppress
from pathlib import Path

from game.content.files import user_folder

MOST = 12


def recent_maps() -> list[Path]:
    try:
        paths = [Path(name) for name in json.loads(_file().read_bytes())]
        return [path for path in paths if path.is_file()]
    except (OSError, ValueError, TypeError):
        return []


def remember_map(path: Path) -> None:
    names = dict.fromkeys(str(each) for each in [path.resolve(), *recent_maps()])
    with suppress(OSError):
        user_folder().mkdir(parents=True, exist_ok=True)
        _file().write_text(json.dumps(list(names)[:MOST]), encoding="utf-8")


def _file() -> Path:
    return user_folder() / "recent-maps.json"
