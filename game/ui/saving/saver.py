"""Saves the game in play: when asked, by itself, and before anything takes its place."""

import re
import secrets
import zlib
from collections.abc import Callable, Sequence
from concurrent.futures import Future
from dataclasses import replace
from functools import partial

from game.engine.actions.resting import Rest
from game.engine.messages.action import Action
from game.engine.messages.events import Event, FightEnded, Noted, RoundBegan, Travelled
from game.saves import slots
from game.saves.autosaves import Autosaver, autosave_behind
from game.saves.files import portable
from game.saves.schema.window import LaunchRecord
from game.saves.slots import Save
from game.saves.snapshot import snapshot
from game.session.game import Game
from game.ui.devices.keymap import Command
from game.ui.saving.launch_record import record_of
from game.ui.saving.loading import load
from game.ui.saving.old_autosaves import offer_to_clear
from game.ui.saving.screen_memory import ScreenMemory, write_memory
from game.ui.shell.app import App
from game.ui.shell.dialogs import Confirm, Message
from game.ui.shell.launch import Launch

NO_GOING_BACK = "This game has one life: there is no going back."
NOT_SAVED = "The game was not saved"
ACTIONS_BETWEEN_AUTOSAVES = 100  # out of a fight, so that a kill or a power cut loses little
IDLE_SECONDS = 1  # after which what has been played is saved
# These space such saves out, to spare the disk.
LEAST_SECONDS_BETWEEN = 5
BYTES_A_SECOND = 100_000


class Saver:
    def __init__(self, app: App, launch: Launch, game: Game, loaded: Save | None = None) -> None:
        self.app, self.launch, self.game = app, launch, game
        self.screen_memory: Callable[[], ScreenMemory] = ScreenMemory
        self._record = LaunchRecord(source="", seed=None, heroes=[]) if launch.why_unsaved else record_of(launch, game)
        run = loaded.summary.run if loaded and loaded.summary else ""
        self.run = run if re.fullmatch(r"[\w-]{1,40}", run) else self._new_run()  # it goes into files' names
        self._autosaver = Autosaver(self.run, launch.one_life, autosave_behind(loaded) if loaded else "")
        self._opening = None if loaded else snapshot(game.journey)  # of a new game
        self._safe = snapshot(game.journey) if loaded else None  # the state that the disk is known to hold
        self._writing: list[tuple[Future[None], dict[str, str] | None]] = []
        self._first_save_due = not loaded
        self._unsaved_actions = 0
        self._idle_seconds = 0.0
        self._seconds_to_wait = 0.0  # before the next idle save
        self._warned = False
        self._asking: Confirm | None = None

    def update(self) -> None:
        if self._first_save_due:
            self._autosave()
        while self._writing and self._writing[0][0].done():
            fault = self._finish_a_write()
            if fault and not self._warned:
                self.app.push(Message(self.app, "The autosave failed", str(fault)))
            elif fault:
                self.app.notify("The autosave failed again.")
            self._warned = bool(fault)

    @property
    def has_unsaved_play(self) -> bool:
        return self._unsaved_actions > 0 and not self.launch.why_unsaved

    def save_when_idle(self, seconds: float, moving: bool) -> None:
        """Call each frame. It waits until nothing moves, where a slow frame doesn't show."""
        self._idle_seconds = 0.0 if moving else self._idle_seconds + seconds
        self._seconds_to_wait -= seconds
        due = self.has_unsaved_play and self._idle_seconds >= IDLE_SECONDS and self._seconds_to_wait <= 0
        if due and not self.game.outcome:
            self._autosave()
            _, state = self._writing[-1]
            size = sum(map(len, (state or {}).values()))
            self._seconds_to_wait = max(LEAST_SECONDS_BETWEEN, size / BYTES_A_SECOND)

    def on_action(self, action: Action, events: Sequence[Event]) -> None:
        """With one life each round is saved too, so that killing the game undoes little."""
        moments = (Travelled, FightEnded, RoundBegan) if self.launch.one_life else (Travelled, FightEnded)
        slept = isinstance(action, Rest) or Noted("lodges") in events
        self._unsaved_actions += 1
        self._idle_seconds = 0.0
        overdue = self._unsaved_actions >= ACTIONS_BETWEEN_AUTOSAVES and not self.game.world.fighting
        if self.game.outcome or slept or overdue or any(isinstance(event, moments) for event in events):
            self._autosave()

    def save(self, slot: str, done: str) -> bool:
        """The autosave is brought up to date too, since the slot may be saved over."""
        if self.game.outcome or self.launch.why_unsaved:
            self.app.notify(self.launch.why_unsaved or "The game is over.")
            return False
        fault = self._secure()
        if not self.launch.one_life:
            texts = self._heading(autosave=self._autosaver.latest)
            fault = slots.keep(slot, texts | snapshot(self.game.journey)).exception()
        if fault:
            self.app.push(Message(self.app, NOT_SAVED, str(fault)))
        else:
            self.app.notify(done)
        return not fault

    def quick_save(self) -> bool:
        way_back = f"Quick saved. {self.app.keymap.hint(Command.QUICK_LOAD)} comes back here."
        return self.save(slots.quick_slot(self.run), "Saved." if self.launch.one_life else way_back)

    def quick_load(self) -> None:
        if self.launch.one_life or self.launch.why_unsaved:
            self.app.notify(self.launch.why_unsaved or NO_GOING_BACK)
        elif save := slots.quick_save_of(self.run):
            self.load(save)
        else:
            self.app.notify(f"This game has no quick save yet. {self.app.keymap.hint(Command.QUICK_SAVE)} makes one.")

    def load(self, save: Save) -> None:
        self._finish_writing()
        if save.slot == self._autosaver.latest:
            self._autosaver.latest = ""  # it is wanted as it is, so what was played since goes beside it
        played = self._needs_saving()
        self.leave(partial(load, self.app, save, "The game that you left is in the Load list." if played else ""))

    def wait_for_play(self) -> None:
        """The game as it stands can be had again from elsewhere, so it is saved only once it is played."""
        self._safe, self._opening, self._first_save_due = snapshot(self.game.journey), None, False

    def restart(self, game: Game) -> None:
        """Use inside `leave`. The map has been reloaded, and this game on it is saved only once it is played."""
        self.game, self._safe, self._opening = game, snapshot(game.journey), None
        self._unsaved_actions = 0
        self._autosaver = Autosaver(self.run, self.launch.one_life)
        offer_to_clear(self.app, self.run)

    def go_back(self, game: Game) -> None:
        """The game was lost, and goes on from an earlier choice. Its autosave replaces that of the lost fight."""
        self.game, self._first_save_due = game, True

    def leave(self, go: Callable[[], object]) -> None:
        """Every way out of a game comes through here. It saves and goes. If saving fails, the player decides."""
        if self._asking:
            self._asking.close()  # closing a window sends two events
        if fault := self._secure():
            text = f"{fault}\nIf you leave now, all since the last save is lost."
            self._asking = Confirm(self.app, NOT_SAVED, text, "Leave unsaved", go)
            self._asking.focus.name = "Cancel"
            self.app.push(self._asking)
        else:
            go()

    def count_as_unsaved(self) -> None:
        """A save has been deleted, and it may have been the one that held this game."""
        self._finish_writing()
        self._safe = None

    def rescue(self, game: Game) -> bool:
        """Saves `game` in place of the one in play, which can't be trusted. True if the disk now holds it."""
        self.game, self.screen_memory = game, ScreenMemory
        return not self.launch.why_unsaved and not self._secure()

    def _needs_saving(self) -> bool:
        return not (self.game.outcome or self.launch.why_unsaved) and snapshot(self.game.journey) != self._safe

    def _secure(self) -> BaseException | None:
        """Autosaves whatever has been played, and waits for the disk. Gives the fault, if that fails."""
        self._finish_writing()
        if not self._needs_saving():
            return None
        self._autosave()
        return self._finish_a_write()

    def _autosave(self) -> None:
        self._first_save_due, self._unsaved_actions = False, 0
        if self.launch.why_unsaved:
            return
        if not self.game.outcome:
            state = snapshot(self.game.journey)
            texts = self._heading(unplayed=state == self._opening)
            self._writing.append((self._autosaver.keep(texts | state), state))
        elif self.launch.one_life:
            self._writing.append((self._autosaver.discard(), None))

    def _finish_writing(self) -> None:
        while self._writing:
            self._finish_a_write()

    def _finish_a_write(self) -> BaseException | None:
        writing, state = self._writing.pop(0)
        fault = writing.exception()
        if not fault:
            self._safe = state
        return fault

    def _heading(self, **facts: object) -> dict[str, str]:
        record = replace(self._record, screen=write_memory(self.screen_memory()))
        return slots.heading(self.game.journey, record, run=self.run, one_life=self.launch.one_life, **facts)

    def _new_run(self) -> str:
        starting_map = zlib.crc32(portable({"source": self._record.source}).encode())
        return f"{starting_map:08x}-{secrets.token_hex(4)}"
