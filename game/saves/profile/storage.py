"""The profile on the disk: a folder with a file for each run and each window that played it.

No two windows ever write one file, so none needs a lock, and a damaged file costs one run at most.
"""

import json
import secrets
from pathlib import Path
from typing import NamedTuple

from game.content.files import user_folder
from game.core.errors import InputError
from game.saves.files import as_json, write_whole
from game.saves.schema.profile import RunRecord

FORMAT, VERSION = "starvault-run", 1
LARGEST = 1_000_000  # bytes in one file
_SET_ASIDE = ".damaged"


class Stored(NamedTuple):
    records: list[RunRecord]
    troubles: list[str]  # for the player


def profile_folder() -> Path:
    return user_folder() / "profile"


def new_file(run: str) -> Path:
    return profile_folder() / f"{run}-{secrets.token_hex(4)}.json"


def write_record(path: Path, record: RunRecord) -> None:
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        write_whole({path: as_json(record).encode()})
    except OSError as error:
        raise InputError(f"This run can’t be kept in the profile, at {path.parent} ({error.strerror}).") from None


def read_records() -> Stored:
    """A damaged file is renamed, so that it is kept but told of only once. Any other is left as it is."""
    stored = Stored([], [])
    for path in sorted(profile_folder().glob("*.json")):
        try:
            stored.records.append(_read(path))
        except FileNotFoundError:
            continue  # another window has just set it aside
        except OSError as error:
            stored.troubles.append(f"{path} can’t be read ({error.strerror}), so its run is left out.")
        except InputError as fault:
            stored.troubles.append(str(fault))
        except (ValueError, LookupError, TypeError, RecursionError):
            stored.troubles.append(_set_aside(path))
    return stored


def _read(path: Path) -> RunRecord:
    if path.stat().st_size > LARGEST:
        raise ValueError
    table = json.loads(path.read_bytes())
    if table["format"] != FORMAT:
        raise ValueError
    if table["version"] > VERSION:
        raise InputError(f"A newer Starvault wrote {path}. Update the game to see that run.")
    return RunRecord.read(table)


def _set_aside(path: Path) -> str:
    aside = path.with_name(f"{path.stem}-{secrets.token_hex(2)}{_SET_ASIDE}")
    try:
        path.rename(aside)
    except OSError:
        return f"{path} is damaged, so its run is left out. The rest of the profile is whole."
    return f"{path} was damaged, and has been set aside as {aside.name}. The rest of the profile is whole."
