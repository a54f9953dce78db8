"""The adventures that a player has: listing them, installing a pack, and removing one."""

import os
import shutil
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from game.content.adventures.finding import adventures_in, installed_folder, manifest_of, shipped_adventures
from game.content.adventures.manifest import Manifest
from game.content.adventures.packs import as_packed
from game.core.errors import InputError
from game.defs.adventures import PACK_SUFFIX


@dataclass(frozen=True, slots=True)
class Listed:
    place: Path
    manifest: Manifest | None
    fault: str = ""  # why there is no manifest
    is_shipped: bool = False

    @property
    def title(self) -> str:
        return self.manifest.title if self.manifest else self.place.name


def all_adventures() -> list[Listed]:
    """The shipped ones, then the installed ones by title, and last any that can't be read."""
    installed = [listed(place) for place in adventures_in(installed_folder())]
    installed.sort(key=lambda one: (one.manifest is None, one.title.casefold()))
    return [*(listed(place, is_shipped=True) for place in shipped_adventures().values()), *installed]


def listed(place: Path, is_shipped: bool = False) -> Listed:
    try:
        return Listed(place, manifest_of(place), "", is_shipped)
    except InputError as error:
        return Listed(place, None, as_packed(str(error)), is_shipped)


def place_for(adventure_id: str) -> Path:
    return installed_folder() / f"{adventure_id}{PACK_SUFFIX}"


def is_the_same(pack: Path, other: Path) -> bool:
    try:
        return pack.stat().st_size == other.stat().st_size and pack.read_bytes() == other.read_bytes()
    except OSError:
        return False


def install(pack: Path, adventure_id: str) -> Path:
    """Check the pack first. Whatever was installed under that id stays until the copy is safely on the disk."""
    place = place_for(adventure_id)
    draft = place.with_name(f".{place.name}.{os.getpid()}.part")
    try:
        place.parent.mkdir(parents=True, exist_ok=True)
        with pack.open("rb") as source, draft.open("wb") as copy:
            shutil.copyfileobj(source, copy)
            copy.flush()
            os.fsync(copy.fileno())
        draft.replace(place)
    except OSError as error:
        raise InputError(f"{pack} can't be copied to {place.parent} ({error.strerror}).") from None
    finally:
        with suppress(OSError):
            draft.unlink()
    return place


def why_not_remove(adventure: Listed) -> str:
    if adventure.is_shipped:
        return "It comes with the game."
    # A folder there was put there by hand, and may be a maker's only copy.
    return f"It is a folder. Move it out of {installed_folder()} yourself." if adventure.place.is_dir() else ""


def remove(adventure: Listed) -> None:
    if why_not := why_not_remove(adventure):
        raise InputError(why_not)
    try:
        adventure.place.unlink(missing_ok=True)
    except OSError as error:
        raise InputError(f"{adventure.place} can't be deleted ({error.strerror}).") from None
