"""The player's saves in the user's folder. Each keeps the one before it."""

import itertools
import time
from collections.abc import Callable, Iterator, Mapping
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from game.content.files import user_folder
from game.core.errors import InputError
from game.engine.story.journey import Journey
from game.saves.codec.summary import write_summary
from game.saves.files import DRAFT, as_json, is_intact, portable, read_head, reading, seal, write_whole
from game.saves.save_file import adventure_entry, summary_in
from game.saves.schema.window import LaunchRecord
from game.saves.summary import Summary, summary_of

QUICK = "quick"  # followed by the game's run, except in the one that all games shared in 0.1.0
NUMBERED = tuple(f"slot-{number}" for number in range(1, 7))
AUTOSAVE, ONE_LIFE, SET_ASIDE = "auto", "one-life", "set-aside"  # how those names begin
_PREVIOUS = ".previous.json"
_OUTGOING = ".outgoing"  # a copy of the save that is being replaced, on its way to being the previous one
_LAST_LOADED = "last-loaded.txt"  # names a save, until the next one is written
_ABANDONED_SECONDS = 60  # a younger draft may be another window's

_scribe = ThreadPoolExecutor(1, "saves")  # in order, and off the frame: a disk can be slow


@dataclass(frozen=True, slots=True)
class Save:
    path: Path
    saved: float
    summary: Summary | None
    fault: str = ""  # why there is no summary

    @property
    def slot(self) -> str:
        return _slot_of(self.path)

    @property
    def is_previous(self) -> bool:
        return self.path.name.endswith((_PREVIOUS, _OUTGOING))

    def previous(self) -> "Save | None":
        if self.is_previous:
            return None
        return _peek(_stranded(self.path) or previous_of(self.path))

    def is_of(self, run: str) -> bool:
        return self.summary is not None and self.summary.run == run


def saves_folder() -> Path:
    return user_folder() / "saves"


def path_of(slot: str) -> Path:
    return saves_folder() / f"{slot}.json"


def previous_of(path: Path) -> Path:
    return path.with_name(_slot_of(path) + _PREVIOUS)


def quick_slot(run: str) -> str:
    return f"{QUICK}-{run}"


def in_turn(work: Callable[..., None], *arguments: object) -> Future[None]:
    """Does it in the background, after all the writing that was asked for before."""
    return _scribe.submit(work, *arguments)


def finish_writing() -> None:
    _scribe.submit(int).result()


def all_saves() -> list[Save]:
    """The latest first, and last any that were set aside."""
    finish_writing()
    return listed()


def listed() -> list[Save]:
    """The same without waiting, for work that is itself done `in_turn`."""
    try:
        paths = [path for path in saves_folder().iterdir() if path.suffix == ".json" and path != previous_of(path)]
    except OSError:
        return []
    return sorted(filter(None, map(_peek, paths)), key=lambda save: (save.slot.startswith(SET_ASIDE), -save.saved))


def save_in(slot: str) -> Save | None:
    finish_writing()
    return _peek(path_of(slot))


def quick_save_of(run: str) -> Save | None:
    if own := save_in(quick_slot(run)):
        return own
    shared = save_in(QUICK)
    return next((save for save in (shared, shared and shared.previous()) if save and save.is_of(run)), None)


def last_played(run: str = "") -> Save | None:
    """The save that was last written or loaded, of one game or of any."""
    saves = all_saves()
    with suppress(OSError, ValueError):
        name = (saves_folder() / _LAST_LOADED).read_text(encoding="utf-8")
        if loaded := _peek(saves_folder() / Path(name).name):
            saves.insert(0, loaded)
    return next((save for save in saves if not run or save.is_of(run)), None)


def note_loaded(save: Save) -> None:
    with suppress(OSError, ValueError):  # it only decides which save Continue picks
        (saves_folder() / _LAST_LOADED).write_text(save.path.name, encoding="utf-8")


def starting_maps() -> Iterator[Path]:
    """Of all the saved games, the latest first."""
    for save in all_saves():
        with suppress(InputError), reading(save.path):
            _, source = read_head(save.path, "source")
            yield Path(source)


def heading(journey: Journey, launch: LaunchRecord | None, **facts: Any) -> dict[str, str]:
    """What goes before the snapshot in a save. `facts` are fields of its Summary."""
    summary = replace(summary_of(journey), **{"saved": time.time(), **facts})
    return {"summary": as_json(write_summary(summary)), "launch": portable(launch), **adventure_entry(journey)}


def keep(slot: str, texts: Mapping[str, str]) -> Future[None]:
    """Writes a heading and a snapshot in the background. The result raises InputError if that fails."""
    return in_turn(write, slot, texts)


def discard(slot: str) -> Future[None]:
    return in_turn(delete, slot)


def _slot_of(path: Path) -> str:
    return path.name.removesuffix(_PREVIOUS) if path.name.endswith(_PREVIOUS) else path.stem


def _stranded(path: Path) -> Path | None:
    """The true previous save, if the game was killed after replacing `path` and before giving it that name."""
    outgoing = path.with_suffix(_OUTGOING)
    try:
        return outgoing if outgoing.read_bytes() != path.read_bytes() else None
    except OSError:
        return None


def _peek(path: Path) -> Save | None:
    try:
        if not path.is_file():
            return None
        changed = path.stat().st_mtime
    except OSError:
        return None
    try:
        with reading(path):
            about = summary_in(path)
    except InputError as error:
        return Save(path, changed, None, str(error))
    return Save(path, about.saved or changed, about)


def write(slot: str, texts: Mapping[str, str]) -> None:
    """Use `in_turn`. Wherever it is stopped, the slot has its last two saves."""
    path = path_of(slot)
    files = {path: seal(texts)}
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        _settle_previous(path)
        if path.exists():
            old = path.read_bytes()
            # A damaged save must neither be lost nor take the place of a good previous one.
            files = {path.with_suffix(_OUTGOING) if is_intact(old) else _aside(path): old, **files}
        write_whole(files)
    except OSError as error:
        raise InputError(
            f"{path.parent}: can't save here ({error.strerror}). The earlier saves are safe. "
            "Make room on the disk, or allow writing to that folder, and save again."
        ) from None
    with suppress(OSError):
        _settle_previous(path)
        _tidy(path.parent)


def _settle_previous(path: Path) -> None:
    if stranded := _stranded(path):
        stranded.replace(previous_of(path))


def _aside(path: Path) -> Path:
    names = (path.with_name(f"{SET_ASIDE}-{number}-{path.name}") for number in itertools.count(1))
    return next(name for name in names if not name.exists())


def _tidy(folder: Path) -> None:
    (folder / _LAST_LOADED).unlink(missing_ok=True)
    for pattern in (f"*.json.*{DRAFT}", f"*{_OUTGOING}.*{DRAFT}"):
        for draft in folder.glob(pattern):
            if draft.stat().st_mtime < time.time() - _ABANDONED_SECONDS:
                draft.unlink()


def delete(slot: str) -> None:
    """Use `in_turn`."""
    path = path_of(slot)
    try:
        for each in (previous_of(path), path.with_suffix(_OUTGOING), path):
            each.unlink(missing_ok=True)
    except OSError as error:
        raise InputError(f"{path}: can't delete the save ({error.strerror}).") from None
