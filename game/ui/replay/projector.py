"""Moves a replay on at the watcher's pace: playing, paused, a step at a time, or straight to another place."""

import math
import time
from collections.abc import Callable

from game.core.errors import InputError
from game.engine.messages.events import Event
from game.session.game import Game
from game.session.replays.history import TakeBack
from game.session.replays.player import ReplayPlayer
from game.ui.play.state.event_log import EventLog
from game.ui.play.state.message_log import MessageLog
from game.ui.play.state.play_state import PlayState
from game.ui.settings.values import Settings
from game.ui.sound import Audio
from game.views.phrases import Line

SPEEDS = (0.5, 1, 2, 4, 8, 16)
FIGHT_BEAT, READING_BEAT = 0.25, 2.5  # seconds after a step, to take it in
LEAD_UP = 12  # the steps before a place whose events are put in the log on winding there
WINDING_SECONDS = 0.08  # of each frame
BOOKMARKS, LEAST_BETWEEN_BOOKMARKS = 100, 100


class Projector:
    def __init__(
        self, player: ReplayPlayer[Game], settings: Settings, audio: Audio, refused: Callable[[InputError], object]
    ) -> None:
        self.player, self._settings, self._audio, self._refused = player, settings, audio, refused
        self.state = PlayState(player.game, settings, audio)  # another takes its place after winding
        self.state.event_log = self._new_log()
        self.playing = True
        self.speed_index = SPEEDS.index(settings.speed)
        self.end = player.length  # or the last step that turned out as it should
        self.fault = ""  # why it ends early
        self.winding_to: int | None = None
        self._stepping = False  # paused, but for the step that is being shown
        self._beat = FIGHT_BEAT
        self._lead_up: EventLog | None = None
        self._between_bookmarks = max(LEAST_BETWEEN_BOOKMARKS, player.length // BOOKMARKS)

    @property
    def speed(self) -> float:
        return SPEEDS[self.speed_index]

    @property
    def position(self) -> int:
        return self.player.position if self.winding_to is None else self.winding_to

    @property
    def running(self) -> bool:
        return self.playing or self._stepping or self.winding_to is not None

    @property
    def at_rest(self) -> bool:
        """The screen shows the game just as it stands."""
        return not self.running and not self.state.playback.busy

    @property
    def finished(self) -> bool:
        return self.winding_to is None and self.position == self.end and not self.state.playback.busy

    def set_speed(self, index: int) -> None:
        self.speed_index = max(0, min(index, len(SPEEDS) - 1))

    def play_or_pause(self) -> None:
        if self.finished and not self.playing:
            self.wind_to(0)
        self.playing, self._stepping, self._beat = not self.playing, False, 0

    def step_on(self) -> None:
        """A step that was paused half-way is shown to its end first."""
        paused_half_way = not self.running and self.state.playback.busy
        self.playing, self._stepping = False, True
        if self.winding_to is not None:
            self.wind_to(self.winding_to + 1)
        elif not paused_half_way:
            self.state.playback.skip()
            if self.position < self.end:
                self._show_next_step()

    def step_back(self) -> None:
        self.playing = False
        self.wind_to(self.position - 1)

    def stop(self) -> None:
        """Pauses, with the screen caught up."""
        self.playing = self._stepping = False
        self.state.playback.skip()

    def wind_to(self, position: int) -> None:
        self.state.playback.skip()  # it reads the game, which is about to change under it
        self._wind_to(max(0, min(position, self.end)))

    def _wind_to(self, position: int, *, spoilt: bool = False) -> None:
        player, bookmark = self.player, self.player.bookmark_before(position - LEAD_UP)
        if spoilt or not bookmark <= player.position <= max(0, position - LEAD_UP):
            player.go_to(bookmark)
        self.winding_to, self._lead_up, self._stepping = position, None, False

    def update(self, seconds: float) -> None:
        if self.winding_to is not None:
            self._wind(self.winding_to)
        elif self.running:
            slices = math.ceil(self.speed / 2)  # an animation moves on by one pause at a time, however short
            for _ in range(slices):
                if self.running and self.winding_to is None:
                    self._run(seconds * self.speed / slices)
        else:
            self.state.stage.update(seconds)
        self.state.show_harm()
        self.state.event_log.update(seconds * self.speed)
        self.state.event_log.tray.update(1 if self.state.stage.calm else seconds * self.speed)

    def _run(self, seconds: float) -> None:
        state = self.state
        state.playback.update(seconds)
        if state.playback.busy:
            return
        self._stepping = False
        self._beat += seconds
        if self.position == self.end:
            self.playing = False
        elif self.playing and self._beat >= self._beat_wanted():
            self._show_next_step()

    def _beat_wanted(self) -> float:
        if self.state.event_log.told or self.state.view.conversation:
            return READING_BEAT
        return FIGHT_BEAT if self.state.view.round else 0

    def _show_next_step(self) -> None:
        player, self._beat = self.player, 0
        deed = player.recording.steps[player.position].deed
        try:
            happened = self._step()
        except InputError as fault:
            self._end_here(fault)
            return
        if isinstance(deed, TakeBack):
            self.state.show_taken_back()
        else:
            self.state.show(happened)

    def _wind(self, goal: int) -> None:
        player, deadline = self.player, time.perf_counter() + WINDING_SECONDS
        try:
            while player.position < goal:
                if time.perf_counter() > deadline:
                    return
                if goal - player.position > LEAD_UP:
                    self._step()
                else:
                    self._step_into_the_log()
        except InputError as fault:
            self._end_here(fault)
            return
        self._arrive()

    def _step_into_the_log(self) -> None:
        log = self._lead_up = self._lead_up or self._new_log()
        log.begin_action(self.player.game.view())
        for event in self._step():
            log.on_event(event)

    def _arrive(self) -> None:
        game, camera = self.player.game, self.state.stage.camera
        if self.player.position:
            game.opening = []
        self.state = PlayState(game, self._settings, self._audio)
        self.state.event_log = self._lead_up or self._new_log()
        self.state.stage.camera.fit(camera.viewport, camera.nudge)
        self.state.stage.settle()
        self.winding_to, self._lead_up, self._beat = None, None, 0
        self._stepping = self.state.playback.busy  # with the game's opening

    def _step(self) -> list[Event]:
        if self.player.position % self._between_bookmarks == 0:
            self.player.bookmark()
        return self.player.step()

    def _end_here(self, fault: InputError) -> None:
        """The step has spoilt the game, so it is played again up to the one before."""
        self.end, self.fault, self.playing = self.player.position, str(fault), False
        self._wind_to(self.end, spoilt=True)
        self._refused(fault)

    def _new_log(self) -> EventLog:
        """Without the advice that a player is given."""
        game = self.player.game
        log = EventLog(game, view := game.view())
        log.log = MessageLog([Line(view.title, "heading")])
        return log
