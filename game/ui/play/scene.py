"""The play screen: its layout, its clock, and the overlays that it opens."""

from collections.abc import Callable

import pygame
from pygame import Rect

from game.campaign.game import Game
from game.engine.actions import Lead
from game.engine.errors import GameError
from game.engine.level import Square
from game.ui.app import App
from game.ui.canvas import Canvas
from game.ui.keymap import Command
from game.ui.launch import Launch
from game.ui.layout import Column
from game.ui.overlays.ending import Ending
from game.ui.overlays.growth import Growth
from game.ui.overlays.pause import PauseMenu
from game.ui.overlays.rest import RestDialog
from game.ui.overlays.sheet import PartySheet
from game.ui.overlays.spell_book import SpellBook
from game.ui.play.action_list import ActionList
from game.ui.play.board import draw_board, draw_card, is_pointing
from game.ui.play.controls import Controls
from game.ui.play.full_map import FullMap
from game.ui.play.help import Help
from game.ui.play.hud import action_bar, captions, dice_tray, minimap
from game.ui.play.hud.party_panel import draw_party
from game.ui.play.hud.still import Still
from game.ui.play.hud.turn_order import draw_turn_order
from game.ui.play.table import Preferences, Table
from game.ui.saving.keeper import Keeper
from game.ui.scene import Scene
from game.ui.watch import Watcher
from game.ui.widgets import icon_button, panel

SIDE = 296
TOOL = 42
IDLE_RATE = 12
LAST_LOOK_SECONDS = 0.8


class PlayScene(Scene):
    always_focused = False

    def __init__(self, app: App, launch: Launch, game: Game, run: str = "") -> None:
        super().__init__(app)
        self.launch = launch
        self.preferences = Preferences()
        self.watcher = Watcher(launch, game) if launch.watch else None
        self._mouse: tuple[int, int] | None = None  # in pixels, while it is over the dungeon
        self._bar, self._side = Still(), Still()
        self.keeper = Keeper(app, launch, game, run)
        self._begin(game)

    def _begin(self, game: Game) -> None:
        self.table = Table(game, self.preferences)
        self.keeper.game = game
        self.table.onlookers.append(self.keeper.witness)
        self.controls = Controls(self.app, self.table, self._visit)
        self.chart = minimap.Chart(self.table.stage)
        self._over_for = 0.0

    def frame_rate(self) -> int:
        table = self.table
        return (
            60
            if table.playback.busy or table.stage.moving or table.tray.tumbling or self.controls.pilot.task
            else IDLE_RATE
        )

    def update(self, seconds: float) -> None:
        self._watch(seconds)
        self.keeper.update()
        table = self.table
        table.playback.update(seconds * self.preferences.speed)
        table.tray.update(seconds * self.preferences.speed)
        self.controls.update()
        table.playback.update(0)
        if self._mouse:
            self.controls.pointer.hovered = self.controls.pointer.square_under(self._mouse)
        if table.view.outcome and not table.playback.busy:
            self._over_for += seconds
            if self._over_for > LAST_LOOK_SECONDS:
                self._over_for = 0
                self.app.push(Ending(self.app, table.game, self.launch))

    def _watch(self, seconds: float) -> None:
        news = self.watcher.poll(seconds) if self.watcher else None
        if isinstance(news, GameError):
            self.table.note(f"The map was not reloaded. {news}", "bad")
            self.app.notify(f"The map was not reloaded. {news}")
        elif news:
            zoom = self.table.stage.camera.nudge
            self._begin(news)
            self.table.stage.camera.nudge = zoom
            self.app.notify("The map was reloaded.")

    def on_command(self, command: Command) -> bool:
        self.focus.name = ""
        if command in (Command.ZOOM_IN, Command.ZOOM_OUT):
            self.table.stage.camera.zoom_by(1 if command is Command.ZOOM_IN else -1)
        elif command is Command.SPEED:
            self.preferences.next_speed()
            self.app.notify(f"Animation speed: ×{self.preferences.speed}")
        elif command in (Command.QUICK_SAVE, Command.QUICK_LOAD):
            self.controls.interrupt()
            (self.keeper.quick_save if command is Command.QUICK_SAVE else self.keeper.quick_load)()
        elif command is Command.GROW:
            self._grow(next((hero.id for hero in self.table.view.heroes if hero.can_grow), None))
        else:
            used = self.controls.command(command)
            if not self.controls.pointer.hovered:
                self._mouse = None
            return used
        return True

    def leave(self, go: Callable[[], object]) -> None:
        self.keeper.leave(go)

    def on_mouse(self, event: pygame.Event) -> None:
        camera, pointer = self.table.stage.camera, self.controls.pointer
        if event.type == pygame.MOUSEWHEEL:
            if event.y and self._mouse:
                camera.zoom_by(1 if event.y > 0 else -1)
        elif event.type == pygame.MOUSEBUTTONDOWN:
            self.controls.click(event)
        else:
            over = self.app.input.mouse is not None and not self.focus.covers(self.app.input.mouse)
            if over and any(event.buttons[1:]):
                camera.drag(event.rel)
            self._mouse = event.pos if over else None
            pointer.hovered, pointer.cursor = pointer.square_under(event.pos) if over else None, None

    def draw(self, ui: Canvas) -> None:
        table, controls = self.table, self.controls
        if not ui.active:
            table.playback.skip()
            table.playback.update(1)
        controls.pointer.refresh()
        viewport = Rect(0, 0, ui.rect.width - SIDE, ui.rect.height - action_bar.HEIGHT)
        draw_board(ui, viewport, controls)
        captions.draw_banner(ui, viewport, table.stage)
        captions.draw_hints(ui, viewport, controls)
        tools_left = self._draw_tools(ui, viewport)
        if table.stage.round:
            draw_turn_order(ui, Rect(8, 8, tools_left - 20, 52), table.stage, self._look_at)
        if is_pointing(ui, controls):
            draw_card(ui, Rect(6, 66, viewport.width - 12, viewport.height - 72 - captions.LINE), controls.pointer)
        if table.told:
            captions.draw_told(ui, viewport, table.told, table.told.clear)
        self._draw_bar(ui, Rect(0, viewport.bottom, viewport.width, action_bar.HEIGHT))
        self._draw_side(ui, Rect(viewport.right, 0, SIDE, ui.rect.height))

    def _draw_bar(self, ui: Canvas, rect: Rect) -> None:
        controls, pointer = self.controls, self.controls.pointer
        dials = pointer.dials, dict(pointer.settings), pointer.dial_in_hand
        shows = self.table, self.table.actions_taken, pointer.choice, controls.pilot.task, dials
        self._bar.draw(ui, rect, shows, lambda: action_bar.draw_action_bar(ui, rect, controls, self._open_actions))

    def _draw_side(self, ui: Canvas, rect: Rect) -> None:
        table, stage = self.table, self.table.stage
        if self.chart.stage is not stage:
            self.chart = minimap.Chart(stage)
        column = Column(rect.inflate(-16, -16), gap=4)
        corner = column.take(minimap.HEIGHT)

        def paint() -> None:
            panel(ui, rect)
            draw_party(ui, column, stage, self._pick_hero, self._grow)
            table.tray.draw(ui, column.take(dice_tray.HEIGHT))
            table.log.draw(ui, column.rest())

        party = [stage.hero(hero) for hero in stage.view.heroes], stage.acting, stage.round, stage.view.keys
        scrolled = [scroll.offset for scroll in ui.focus.scrolls.values()]
        self._side.draw(ui, rect, (table, party, table.log.written, scrolled, table.tray.tumbling), paint)
        minimap.draw_minimap(ui, corner, self.chart, self._look_at)

    def _draw_tools(self, ui: Canvas, viewport: Rect) -> int:
        """Returns where the row begins."""
        app, game, controls = self.app, self.table.game, self.controls
        open_help = self._opener(lambda: Help(app, self.preferences))
        tools: list[tuple[Command, str, Callable[[], object]]] = [
            (Command.SHEET, "sheet", self._opener(lambda: PartySheet(app, game, controls.act, controls.aim))),
            (
                Command.SPELLS,
                "spell",
                self._opener(lambda: SpellBook(app, game, controls.act, controls.aim, why_not=self.table.why_not)),
            ),
            (Command.REST, "rest", self._opener(lambda: RestDialog(app, game, controls.act))),
            (Command.LOOK, "search", controls.look),
            (Command.MAP, "compass", self._opener(lambda: FullMap(app, self.chart, self._look_at))),
            (Command.HELP, "generic", open_help),
            (Command.BACK, "menu", self._opener(lambda: PauseMenu(app, self.keeper, open_help))),
        ]
        left = viewport.right - 4 - len(tools) * (TOOL + 4)
        for index, (command, icon, press) in enumerate(tools):
            label = "Menu" if command is Command.BACK else command.value
            icon_button(ui, Rect(left + index * (TOOL + 4), 10, TOOL, TOOL), label, press, f"icon/{icon}", key=command)
        return left

    def _opener(self, overlay: Callable[[], Scene]) -> Callable[[], None]:
        def open_it() -> None:
            self.controls.interrupt()
            self._mouse = self.controls.pointer.hovered = None
            self.app.push(overlay())

        return open_it

    def _open_actions(self, only: str = "") -> None:
        self._opener(lambda: ActionList(self.controls, only))()

    def _visit(self, screen: str) -> None:
        app, game, controls = self.app, self.table.game, self.controls
        if screen == "rest":
            self._opener(lambda: RestDialog(app, game, controls.act))()
        elif screen == "stash":
            self._opener(lambda: PartySheet(app, game, controls.act, controls.aim))()
        elif screen == "grow":
            self._grow(None)
        else:
            self._open_actions(screen)

    def _grow(self, hero: int | None) -> None:
        self._opener(lambda: Growth(self.app, self.table.game, self.controls.act, hero))()

    def _pick_hero(self, hero: int) -> None:
        controls, view = self.controls, self.table.view
        square = self.table.stage.find(hero)
        if controls.pointer.choice and square:
            controls.commit(square)
        elif view.round or hero == view.actor:
            self._opener(lambda: PartySheet(self.app, self.table.game, controls.act, controls.aim, hero))()
        else:
            controls.attempt(Lead(by=hero))

    def _look_at(self, square: Square) -> None:
        camera = self.table.stage.camera
        camera.pan((square[0] - camera.goal.x, square[1] - camera.goal.y))
