"""The player's saves in the user's folder. Each keeps the one before it."""

import itertools
import json
import time
from collections.abc import Mapping
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Any

from pydantic import Field

from game.campaign.journey import Journey
from game.campaign.save_files import DRAFT, is_intact, portable, read_head, reading, seal, write_whole
from game.campaign.saves import snapshot, summary
from game.content.files import user_folder
from game.engine.descriptions import Look
from game.engine.errors import InputError
from game.engine.snapshot import adapter

QUICK = "quick"
NUMBERED = tuple(f"slot-{number}" for number in range(1, 7))
AUTOSAVE, ONE_LIFE, SET_ASIDE = "auto", "one-life", "set-aside"  # how those names begin
AUTOSAVES_A_MAP = 10
_PREVIOUS = ".previous.json"
_ABANDONED_SECONDS = 60  # a younger draft may be another window's

_scribe = ThreadPoolExecutor(1, "saves")  # in order, and off the frame: a disk can be slow


@dataclass(frozen=True, slots=True)
class Member:
    name: str
    look: Look
    up: bool


@dataclass(frozen=True, slots=True)
class Summary:
    place: str
    rules: str
    seconds: int
    round: int
    heroes: tuple[Member, ...]
    saved: Annotated[float, Field(ge=0, lt=2**34)] = 0  # by the clock
    run: str = ""  # the same in all saves of one game
    one_life: bool = False


@dataclass(frozen=True, slots=True)
class Save:
    path: Path
    saved: float
    summary: Summary | None
    fault: str = ""  # why there is no summary

    @property
    def slot(self) -> str:
        return self.path.name.removesuffix(_PREVIOUS).removesuffix(".json")

    def previous(self) -> "Save | None":
        path = _previous(self.path)
        return None if path == self.path else _peek(path)


def saves_folder() -> Path:
    return user_folder() / "saves"


def all_saves() -> list[Save]:
    """The latest first, and last any that were set aside."""
    _scribe.submit(int).result()
    return _saves_in(saves_folder())


def save_in(slot: str) -> Save | None:
    _scribe.submit(int).result()
    return _peek(saves_folder() / f"{slot}.json")


def keep(journey: Journey, slot: str, run: str, one_life: bool, launch: Mapping[str, Any]) -> Future[None]:
    """Takes the snapshot now and writes it in the background. The result raises InputError if that fails."""
    about = summary(journey) | {"saved": time.time(), "run": run, "one_life": one_life}
    texts = {"summary": json.dumps(about), "launch": portable(launch), **snapshot(journey)}
    return _scribe.submit(_write, saves_folder() / f"{slot}.json", texts)


def discard(slot: str) -> Future[None]:
    return _scribe.submit(_delete, saves_folder() / f"{slot}.json")


def _previous(path: Path) -> Path:
    return path.with_name(path.name.removesuffix(_PREVIOUS).removesuffix(".json") + _PREVIOUS)


def _saves_in(folder: Path) -> list[Save]:
    try:
        paths = [path for path in folder.iterdir() if path.suffix == ".json" and path != _previous(path)]
    except OSError:
        return []
    return sorted(filter(None, map(_peek, paths)), key=lambda save: (save.slot.startswith(SET_ASIDE), -save.saved))


def _peek(path: Path) -> Save | None:
    try:
        if not path.is_file():
            return None
        changed = path.stat().st_mtime
    except OSError:
        return None
    try:
        with reading(path):
            about: Summary = adapter(Summary).validate_python(read_head(path, "summary"))
    except InputError as error:
        return Save(path, changed, None, str(error))
    return Save(path, about.saved or changed, about)


def _write(path: Path, texts: Mapping[str, str]) -> None:
    files = {path: seal(texts)}
    first = False
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        if not path.exists():
            first = True
        elif is_intact(old := path.read_bytes()):
            files = {_previous(path): old, **files}
        else:  # it must neither be lost nor take the place of a good previous save
            names = (path.with_name(f"{SET_ASIDE}-{number}-{path.name}") for number in itertools.count(1))
            files = {next(name for name in names if not name.exists()): old, **files}
        write_whole(files)
    except OSError as error:
        raise InputError(
            f"{path.parent}: can't save here ({error.strerror}). The earlier saves are safe. "
            "Make room on the disk, or allow writing to that folder, and save again."
        ) from None
    with suppress(OSError, InputError):
        _tidy(path, first)


def _tidy(path: Path, first: bool) -> None:
    for draft in path.parent.glob(f"*.json.*{DRAFT}"):
        if draft.stat().st_mtime < time.time() - _ABANDONED_SECONDS:
            draft.unlink()
    if first and path.name.startswith(f"{AUTOSAVE}-"):
        family = path.name.rpartition("-")[0] + "-"
        games = [save for save in _saves_in(path.parent) if save.summary and save.slot.startswith(family)]
        for save in [save for save in games if save.path != path][AUTOSAVES_A_MAP - 1 :]:
            _delete(save.path)


def _delete(path: Path) -> None:
    try:
        for each in (_previous(path), path):
            each.unlink(missing_ok=True)
    except OSError as error:
        raise InputError(f"{path}: can't delete the save ({error.strerror}).") from None
