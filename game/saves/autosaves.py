"""The saves that the game makes by itself.

Each is a new file, and takes the place only of the autosave that its own play grew out of. So a game that has gone
back, or is open in two windows, can't write over anything that was played, and needs no lock.
"""

import secrets
from collections.abc import Mapping
from concurrent.futures import Future
from contextlib import suppress
from pathlib import Path

from game.core.errors import InputError
from game.saves import slots
from game.saves.files import is_intact
from game.saves.slots import AUTOSAVE, ONE_LIFE, Save

UNPLAYED_A_MAP = 10


class Autosaver:
    """Writes the autosaves of one game in one window. Its work is done in order, in the background."""

    def __init__(self, run: str, one_life: bool, grew_from: str = "") -> None:
        self._family = f"{ONE_LIFE if one_life else AUTOSAVE}-{run.partition('-')[0]}-"  # shared by a starting map
        self.latest = grew_from  # the slot of the autosave that the next one replaces

    def keep(self, texts: Mapping[str, str]) -> Future[None]:
        """The result raises InputError if that fails."""
        return slots.in_turn(self._write, texts)

    def discard(self) -> Future[None]:
        return slots.in_turn(self._delete)

    def _write(self, texts: Mapping[str, str]) -> None:
        slot = self._family + secrets.token_hex(6)
        slots.write(slot, texts)
        earlier, self.latest = self.latest, slot
        with suppress(OSError):  # another window may have replaced it already
            if earlier:
                _make_previous(slots.path_of(earlier), slots.path_of(slot))
        with suppress(InputError):
            self._drop_unplayed()

    def _delete(self) -> None:
        if self.latest:
            slots.delete(self.latest)

    def _drop_unplayed(self) -> None:
        family = [save for save in slots.listed() if save.slot.startswith(self._family)]
        unplayed = [save for save in family if save.summary and save.summary.unplayed]
        for save in unplayed[UNPLAYED_A_MAP:]:
            if save.slot != self.latest:
                slots.delete(save.slot)


def _make_previous(earlier: Path, later: Path) -> None:
    if is_intact(earlier.read_bytes()):
        slots.previous_of(earlier).unlink(missing_ok=True)
        earlier.replace(slots.previous_of(later))


def autosave_behind(save: Save) -> str:
    """The slot of the autosave that holds nothing beyond this save, and so may be replaced by playing on from it."""
    if not save.summary or save.is_previous:
        return ""
    if save.summary.run and save.slot.startswith((f"{AUTOSAVE}-", f"{ONE_LIFE}-")):
        return save.slot
    return next((each.slot for each in autosaves_of(save.summary.run) if each.slot == save.summary.autosave), "")


def autosaves_of(run: str) -> list[Save]:
    """The latest first. A game has several if it was played on from the same point more than once."""
    return [save for save in slots.all_saves() if save.slot.startswith(f"{AUTOSAVE}-") and save.is_of(run)]
