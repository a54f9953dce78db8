"""All that the window asks of sound. Requests wait for `update`, so that a frame's worth can be judged together."""

import os
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext
from functools import cached_property
from pathlib import Path

import pygame

from game.defs.adventures import Adventure
from game.engine.messages.events import Event
from game.ui.sound.cues import lead_up_to, result_of
from game.ui.sound.mixer import EffectMixer
from game.ui.sound.music import MusicPlayer, music_for
from game.views.records import View


class Audio:
    def __init__(self, volumes: Callable[[], tuple[float, float]], complain: Callable[[str], object] = str) -> None:
        """`complain` is told once of each of an adventure's files that can't be played."""
        self.volumes = volumes  # of effects and of music, from 0 to 1
        self._mixer = EffectMixer(complain)
        self._music_player = MusicPlayer(complain)

    @property
    def busy(self) -> bool:
        """Whether `update` has work left, so that an idle window must not go to sleep yet."""
        return (bool(self._mixer.waiting) or self._music_player.fading) and self._has_device

    def use(self, adventure: Adventure | None) -> None:
        """Its music and sounds come before ours, until the next call."""
        self._mixer.use(adventure.sounds if adventure else {})
        self._music_player.use(adventure.music if adventure else {})

    def play(self, name: str) -> None:
        self._mixer.waiting.add(name)

    def on_event_start(self, event: Event) -> None:
        """For when an event's animation begins: the swing, the bowstring, the casting."""
        self._mixer.waiting.update(lead_up_to(event))

    def on_event(self, event: Event, view: View | None = None) -> None:
        """For when an event's result is shown. The view tells water from stone, and a chest from a door."""
        self._mixer.waiting.update(result_of(event, view))

    def music(self, name: str) -> None:
        """Fades to that loop, or to silence for ""."""
        self._music_player.wanted = name

    def accompany(self, view: View) -> None:
        self.music(music_for(view, self._music_player.own))

    def update(self, seconds: float) -> None:
        if self._has_device:
            effects, music = (volume**2 for volume in self.volumes())  # so that a slider's steps sound even
            self._mixer.update(effects)
            self._music_player.update(seconds, music)

    @cached_property
    def _has_device(self) -> bool:
        try:
            with _without_stderr() if sys.platform == "linux" else nullcontext():
                pygame.mixer.init(44100, buffer=1024)
        except pygame.error:
            return False
        return True


@contextmanager
def _without_stderr() -> Iterator[None]:
    """With no sound card, ALSA writes a screenful from C, past Python's own stream."""
    with Path(os.devnull).open("wb") as nowhere, os.fdopen(os.dup(2), "wb") as stderr:
        os.dup2(nowhere.fileno(), 2)
        try:
            yield
        finally:
            os.dup2(stderr.fileno(), 2)
