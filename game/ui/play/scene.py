"""The play screen: its clock, and where its input goes."""

from collections.abc import Callable
from functools import partial

import pygame

from game.core.errors import GameError
from game.saves.slots import Save
from game.session.game import Game
from game.ui.app import App
from game.ui.canvas import Canvas
from game.ui.keymap import Command
from game.ui.launch import Launch
from game.ui.overlays.ending import Ending
from game.ui.play import steering
from game.ui.play.coach import Coach
from game.ui.play.controls import Controls
from game.ui.play.hud.frame import Frame
from game.ui.play.screens import Screens
from game.ui.play.table import Table
from game.ui.saving.keeper import Keeper
from game.ui.scene import Scene
from game.ui.sound import music_for
from game.ui.watch import Watcher

IDLE_RATE, DOZING_RATE = 12, 3  # frames a second
DOZES_AFTER = 60  # seconds without input
LAST_LOOK_SECONDS = 0.8


class PlayScene(Scene):
    always_focused = False

    def __init__(self, app: App, launch: Launch, game: Game, loaded: Save | None = None) -> None:
        super().__init__(app)
        self.launch = launch
        self.watcher = Watcher(launch, game) if launch.watch else None
        self._mouse: tuple[int, int] | None = None  # in pixels, while it is over the dungeon
        self._last_input = app.time
        self.keeper = Keeper(app, launch, game, loaded)
        self._begin(game)

    def _begin(self, game: Game) -> None:
        self.table = Table(game, self.app.settings, self.app.audio)
        self.keeper.recollect = self.table.recollect
        self.table.onlookers.append(self.keeper.witness)
        self.controls = Controls(self.app, self.table, lambda place: self.screens.visit(place))
        self.screens: Screens = Screens(self.app, self.controls, self.keeper, self._leave_map)
        self.coach = Coach(self.app, self.controls.pointer)
        self._frame = Frame(self.screens, self.coach)
        self._over_for = 0.0

    def frame_rate(self) -> int:
        table = self.table
        if table.playback.busy or table.stage.moving or table.chronicle.tray.tumbling or self.controls.pilot.task:
            return 60
        still = table.stage.calm or self.app.time - self._last_input > DOZES_AFTER
        return DOZING_RATE if still else IDLE_RATE

    def update(self, seconds: float) -> None:
        self._watch(seconds)
        self.keeper.update()
        table, speed = self.table, self.app.settings.speed
        table.playback.update(seconds * speed)
        table.show_harm()
        self.controls.update()
        table.playback.update(0)
        table.chronicle.tray.update(1 if table.stage.calm else seconds * speed)
        self.app.audio.music(music_for(table.stage.view))
        if self._mouse:
            self.controls.pointer.hovered = self.controls.pointer.square_under(self._mouse)
        self.coach.update(seconds)
        if table.view.outcome and not table.playback.busy:
            self._over_for += seconds
            if self._over_for > LAST_LOOK_SECONDS:
                self._over_for = 0
                self.app.push(Ending(self.app, table.game, self.launch, self.keeper.run))

    def _watch(self, seconds: float) -> None:
        news = self.watcher.poll(seconds) if self.watcher else None
        if isinstance(news, GameError):
            self.table.note(f"The map was not reloaded. {news}", "bad")
            self.app.notify(f"The map was not reloaded. {news}")
        elif news:
            self.keeper.leave(partial(self._reload, news))

    def _reload(self, game: Game) -> None:
        camera = self.table.stage.camera
        self._begin(game)
        self.table.stage.camera.fit(camera.viewport, camera.nudge)
        self.app.notify("The map was reloaded.")
        self.keeper.restart(game)

    def on_command(self, command: Command) -> bool:
        self.focus.name, self._last_input = "", self.app.time
        if command in (Command.ZOOM_IN, Command.ZOOM_OUT):
            self.table.stage.camera.zoom_by(1 if command is Command.ZOOM_IN else -1)
        elif command is Command.SPEED:
            self.app.settings.next_speed()
            self.app.notify(f"Animation speed: ×{self.app.settings.speed}")
            self.app.save_settings()
        elif command in (Command.QUICK_SAVE, Command.QUICK_LOAD):
            self.controls.interrupt()
            (self.keeper.quick_save if command is Command.QUICK_SAVE else self.keeper.quick_load)()
        elif command in self.screens.by_command:
            self.screens.by_command[command]()
        else:
            used = steering.obey(self.controls, command) or (command is Command.BACK and self.coach.dismiss())
            if not self.controls.pointer.hovered:
                self._mouse = None
            if not used and self._frame.lags:
                self.app.draw()  # the command may be the key of a button that the skipped animation held back
            return used
        return True

    def leave(self, go: Callable[[], object]) -> None:
        self.keeper.leave(go)

    def on_mouse(self, event: pygame.Event) -> None:
        camera, pointer = self.table.stage.camera, self.controls.pointer
        self._last_input = self.app.time
        if event.type == pygame.MOUSEWHEEL:
            if event.y and self._mouse:
                camera.zoom_by(1 if event.y > 0 else -1)
        elif event.type == pygame.MOUSEBUTTONDOWN:
            steering.click(self.controls, event)
        else:
            over = self.app.input.mouse is not None and not self.focus.covers(self.app.input.mouse)
            if over and any(event.buttons[1:]):
                camera.drag(event.rel)
            self._mouse = event.pos if over else None
            pointer.hovered, pointer.cursor = pointer.square_under(event.pos) if over else None, None

    def draw(self, ui: Canvas) -> None:
        if not ui.active:
            self.table.playback.skip()
            self.table.playback.update(1)
        self.controls.pointer.refresh()
        self._frame.draw(ui)
        ui.said.clear()  # an old line of the log is no answer to what the player has just tried

    def _leave_map(self) -> None:
        self._mouse = self.controls.pointer.hovered = None
