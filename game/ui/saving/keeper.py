"""Saves the game in play: when asked, and by itself."""

import secrets
import zlib
from collections.abc import Callable, Sequence
from concurrent.futures import Future
from dataclasses import asdict
from functools import partial

from game.campaign import save_slots
from game.campaign.game import Game
from game.campaign.save_files import portable
from game.campaign.save_slots import AUTOSAVE, ONE_LIFE, QUICK, Save
from game.engine.actions import Action, Rest
from game.engine.events import Event, FightEnded, Noted, RoundBegan, Travelled
from game.ui.app import App
from game.ui.dialogs import Confirm, Message
from game.ui.keymap import Command
from game.ui.launch import Launch
from game.ui.saving.loading import load
from game.ui.saving.memory import Memory
from game.ui.saving.record import record_of

NO_GOING_BACK = "This game has one life: there is no going back."
NOT_SAVED = "The game was not saved"


class Keeper:
    def __init__(self, app: App, launch: Launch, game: Game, run: str = "") -> None:
        self.app, self.launch, self.game = app, launch, game
        self.recollect: Callable[[], Memory] = Memory
        self._record = record_of(launch)
        self._unsaved = not run  # a new game, as yet
        self.run = (
            run or f"{zlib.crc32(portable({'source': self._record['source']}).encode()):08x}-{secrets.token_hex(4)}"
        )
        self._slot = f"{ONE_LIFE if launch.one_life else AUTOSAVE}-{self.run}"
        self._writing: list[Future[None]] = []
        self._warned = False
        self._asking: Confirm | None = None

    def update(self) -> None:
        if self._unsaved:
            self._unsaved = False
            self._autosave()
        while self._writing and self._writing[0].done():
            fault = self._writing.pop(0).exception()
            if fault and not self._warned:
                self.app.push(Message(self.app, "The autosave failed", str(fault)))
            elif fault:
                self.app.notify("The autosave failed again.")
            self._warned = bool(fault)

    def witness(self, action: Action, events: Sequence[Event]) -> None:
        """With one life each round is saved too, so that killing the game undoes little."""
        moments = (Travelled, FightEnded, RoundBegan) if self.launch.one_life else (Travelled, FightEnded)
        slept = isinstance(action, Rest) or Noted("lodges") in events
        if self.game.outcome or slept or any(isinstance(event, moments) for event in events):
            self._autosave()

    def save(self, slot: str, done: str) -> bool:
        if self.game.outcome:
            self.app.notify("The game is over.")
            return False
        if fault := self._keep(slot).exception():
            self.app.push(Message(self.app, NOT_SAVED, str(fault)))
        else:
            self.app.notify(done)
        return not fault

    def quick_save(self) -> bool:
        if self.launch.one_life:
            return self.save(self._slot, "Saved.")
        return self.save(QUICK, f"Quick saved. {self.app.keymap.hint(Command.QUICK_LOAD)} comes back here.")

    def quick_load(self) -> None:
        if self.launch.one_life:
            self.app.notify(NO_GOING_BACK)
        elif save := save_slots.save_in(QUICK):
            self.load(save)
        else:
            self.app.notify(f"There is no quick save yet. {self.app.keymap.hint(Command.QUICK_SAVE)} makes one.")

    def load(self, save: Save) -> None:
        """Going back within one game drops what followed. Going to another leaves this one, and so saves it."""
        if save.summary and save.summary.run != self.run:
            self.leave(partial(load, self.app, save))
        else:
            load(self.app, save)

    def leave(self, go: Callable[[], object]) -> None:
        """Saves and goes. If that fails, the player decides."""
        if self._asking:
            self._asking.close()  # closing a window sends two events
        if self.game.outcome or not (fault := self._keep(self._slot).exception()):
            go()
        else:
            text = f"{fault}\nIf you leave now, all since the last save is lost."
            self._asking = Confirm(self.app, NOT_SAVED, text, "Leave unsaved", go)
            self._asking.focus.name = "Cancel"
            self.app.push(self._asking)

    def _autosave(self) -> None:
        if not self.game.outcome:
            self._writing.append(self._keep(self._slot))
        elif self.launch.one_life:
            self._writing.append(save_slots.discard(self._slot))

    def _keep(self, slot: str) -> Future[None]:
        record = self._record | {"screen": asdict(self.recollect())}
        return save_slots.keep(self.game.journey, slot, self.run, self.launch.one_life, record)
