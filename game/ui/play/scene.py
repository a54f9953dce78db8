"""The play screen: its clock, and where its input goes."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

import pygame

from game.core.errors import GameError
from game.saves.slots import Save
from game.session.editors import REFRESHED
from game.session.game import Game
from game.ui.devices.keymap import Command
from game.ui.play.dialogs.conversation import ConversationScreen
from game.ui.play.dialogs.opener import ScreenOpener
from game.ui.play.input import commands
from game.ui.play.input.controls import Controls
from game.ui.play.layout import PlayLayout
from game.ui.play.map_watcher import MapWatcher
from game.ui.play.state.play_state import PlayState
from game.ui.play.tutorial.hints import HintPicker
from game.ui.saving.run_keeper import RunKeeper
from game.ui.saving.saver import Saver
from game.ui.saving.screen_memory import ScreenMemory
from game.ui.screens.ending.encounter import EncounterEnding
from game.ui.screens.ending.screen import Ending, Retry
from game.ui.screens.ending.vault import VaultEnding
from game.ui.screens.puzzles.ending import PuzzleEnding, note_a_win
from game.ui.shell.app import App
from game.ui.shell.dialogs import Message
from game.ui.shell.launch import Launch
from game.ui.shell.scene import Scene
from game.ui.widgets.canvas import Canvas

IDLE_RATE, DOZING_RATE = 12, 3  # frames a second
DOZES_AFTER = 60  # seconds without input
LAST_LOOK_SECONDS = 0.8


class PlayScene(Scene):
    always_focused = False

    def __init__(self, app: App, launch: Launch, game: Game, loaded: Save | None = None) -> None:
        super().__init__(app)
        if game.world.is_puzzle:
            launch = replace(launch, why_unsaved="A puzzle is never saved.")
        self.launch = launch
        self.watcher = MapWatcher(launch, game) if launch.watch else None
        self._mouse: tuple[int, int] | None = None  # in pixels, while it is over the dungeon
        self._last_input = app.time
        self.saver = Saver(app, launch, game, loaded)
        self.keeper = RunKeeper(app, launch, self.saver.run)
        self._begin(game)

    def _begin(self, game: Game) -> None:
        self.catalog = game.world.rules.catalog
        self.app.use_media_of(self.catalog)
        self.state = PlayState(game, self.app.settings, self.app.audio)
        self.saver.screen_memory = self.state.screen_memory
        self.state.action_listeners.append(self.saver.on_action)
        self.state.action_listeners.append(partial(self.keeper.on_action, game, self.state.last_blow))
        self.controls = Controls(self.app, self.state, lambda place: self.screens.visit(place))
        self.screens: ScreenOpener = ScreenOpener(self.app, self.controls, self.saver, self._leave_map)
        self.hints = HintPicker(self.app, self.controls.pointer)
        self._layout = PlayLayout(self.screens, self.hints)
        self._over_for = 0.0
        if game.world.is_puzzle:
            self.state.action_listeners.append(lambda _action, _events: note_a_win(self.app, game, self.launch))
            if problem := game.world.level.text:
                self.state.note(problem, "note")

    def frame_rate(self) -> int:
        state = self.state
        if state.playback.busy or state.stage.moving or state.event_log.tray.tumbling or self.controls.autopilot.task:
            return 60
        if state.foresight.has_work:
            return 60
        still = state.stage.calm or self.app.time - self._last_input > DOZES_AFTER
        return DOZING_RATE if still else IDLE_RATE

    def _pass_time(self, seconds: float) -> None:
        """All that goes on behind a conversation too."""
        self._watch(seconds)
        self.saver.update()
        state, speed = self.state, self.app.settings.speed
        state.playback.update(seconds * speed)
        state.show_harm()
        state.event_log.update(seconds)
        self.controls.update()
        state.playback.update(0)
        state.event_log.tray.update(1 if state.stage.calm else seconds * speed)
        self.app.audio.accompany(state.stage.view)

    def update(self, seconds: float) -> None:
        self._pass_time(seconds)
        state = self.state
        if state.view.conversation and not (state.playback.busy or state.stage.curtain) and self.app.top is self:
            self.screens.conversation(state.view.conversation, self._pass_time)
            return
        if self._mouse:
            self.controls.pointer.hovered = self.controls.pointer.square_under(self._mouse)
        if self.controls.at_rest:
            self.controls.forecaster.update(seconds)
        self.hints.update(seconds)
        if state.view.outcome and not state.playback.busy:
            self._over_for += seconds
            if self._over_for > LAST_LOOK_SECONDS:
                self._over_for = 0
                self.app.push(self._ending())

    def _ending(self) -> Scene:
        game = self.state.game
        if game.world.is_puzzle:
            return PuzzleEnding(self.app, game, self.launch)
        if game.world.terms.one_fight:
            return EncounterEnding(self.app, game, self.launch)
        retry = Retry(self.state.second_chance, self._try_again)
        if run := game.run():
            return VaultEnding(self.app, game, run, self.launch, self.keeper, self.state.last_blow.cause(), retry)
        return Ending(self.app, game, self.launch, self.saver.run, retry)

    def _try_again(self) -> None:
        lost = self.state
        try:
            game = lost.second_chance.take()
        except GameError as error:
            self.app.push(Message(self.app, "The game can’t go back", f"{error}\nLoad a save instead."))
            return
        self._begin(game)
        unsettled = lost.unsettled_on_loading if lost.second_chance.is_mid_fight else {}
        self.state.restore(ScreenMemory(unsettled, zoom=lost.stage.camera.nudge))
        self.saver.go_back(game)
        if self.watcher:
            self.watcher.follow(game)
        self.app.show(self)
        self.state.note("The party tries again, with new dice.", "note")
        self.app.notify("The party tries again, with new dice.")

    def _watch(self, seconds: float) -> None:
        news = self.watcher.poll(seconds) if self.watcher else None
        if isinstance(news, GameError):
            self.state.note(f"The map was not reloaded. {news}", "bad")
            self.app.notify(f"The map was not reloaded. {news}")
        elif news:
            self.saver.leave(partial(self._reload, news))

    def _reload(self, game: Game) -> None:
        camera = self.state.stage.camera
        if isinstance(self.app.top, ConversationScreen):
            self.app.top.close()
        self._begin(game)
        self.state.stage.camera.fit(camera.viewport, camera.nudge)
        is_news = self.watcher and self.watcher.drop_downs_changed
        self.app.notify(f"The map was reloaded. {REFRESHED}" if is_news else "The map was reloaded.")
        self.saver.restart(game)

    def on_command(self, command: Command) -> bool:
        self.focus.name, self._last_input = "", self.app.time
        if command in (Command.ZOOM_IN, Command.ZOOM_OUT):
            self.state.stage.camera.zoom_by(1 if command is Command.ZOOM_IN else -1)
        elif command is Command.SPEED:
            self.app.settings.next_speed()
            self.app.notify(f"Animation speed: ×{self.app.settings.speed}")
            self.app.save_settings()
        elif command is Command.QUICK_SAVE:
            self.controls.interrupt()
            self.saver.quick_save()
        elif command is Command.QUICK_LOAD:
            self.controls.interrupt()
            self.saver.quick_load()
        elif self.state.view.conversation:
            self.controls.interrupt()  # it is about to open, and any action would walk away from it
        elif command in self.screens.by_command:
            self.screens.by_command[command]()
        else:
            used = commands.handle_command(self.controls, command) or (command is Command.BACK and self.hints.dismiss())
            if not self.controls.pointer.hovered:
                self._mouse = None
            if not used and self._layout.lags:
                self.app.draw()  # the command may be the key of a button that the skipped animation held back
            return used
        return True

    def has_unsaved_play(self) -> bool:
        return self.saver.has_unsaved_play

    def save_when_idle(self, seconds: float) -> None:
        self.saver.save_when_idle(seconds, moving=self.app.top is self and self.frame_rate() > IDLE_RATE)

    def leave(self, go: Callable[[], object]) -> None:
        self.saver.leave(go)

    def on_mouse(self, event: pygame.Event) -> None:
        camera, pointer = self.state.stage.camera, self.controls.pointer
        self._last_input = self.app.time
        if event.type == pygame.MOUSEWHEEL:
            if event.y and self._mouse:
                camera.zoom_by(1 if event.y > 0 else -1)
        elif event.type == pygame.MOUSEBUTTONDOWN and self.state.view.conversation:
            self.controls.interrupt()
        elif event.type == pygame.MOUSEBUTTONDOWN:
            commands.handle_click(self.controls, event)
        else:
            over = self.app.input.mouse is not None and not self.focus.covers(self.app.input.mouse)
            if over and any(event.buttons[1:]):
                camera.drag(event.rel)
            self._mouse = event.pos if over else None
            pointer.hovered, pointer.cursor = pointer.square_under(event.pos) if over else None, None

    def draw(self, ui: Canvas) -> None:
        if not (ui.active or isinstance(self.app.top, ConversationScreen)):
            self.state.playback.skip()
            self.state.playback.update(1)
        self.controls.pointer.refresh()
        self._layout.draw(ui)
        if self.state.view.conversation:
            ui.focus.controls.clear()
        ui.said.clear()  # an old line of the log is no answer to what the player has just tried

    def _leave_map(self) -> None:
        self._mouse = self.controls.pointer.hovered = None
