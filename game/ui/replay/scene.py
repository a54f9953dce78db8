"""The screen that shows a replay: the play screen's dungeon and panels, to be looked at only."""

from functools import partial
from typing import NoReturn

import pygame
from pygame import Rect

from game.core.errors import GameError, InputError
from game.core.text import without_controls
from game.session.game import Game
from game.session.replays.player import ReplayPlayer
from game.ui.devices.keymap import Command
from game.ui.play.cards.conversation import ConversationPanel
from game.ui.play.cards.placing import room_for_cards
from game.ui.play.cards.pointer_card import draw_pointer_card
from game.ui.play.hud import action_bar, captions
from game.ui.play.hud.offscreen_arrows import draw_offscreen_arrows
from game.ui.play.hud.side_panel import SIDE, SidePanel
from game.ui.play.input.controls import Controls
from game.ui.play.layout import TOOL, draw_headings, viewport_of
from game.ui.play.render.prospect import Prospect
from game.ui.play.scene import IDLE_RATE
from game.ui.play.viewport import draw_viewport, is_pointing
from game.ui.replay.bar import draw_replay_bar
from game.ui.replay.projector import SPEEDS, Projector
from game.ui.replay.take_over import take_over
from game.ui.screens.journal.screen import Journal
from game.ui.screens.party.sheet import PartySheet
from game.ui.shell import navigation
from game.ui.shell.app import App
from game.ui.shell.dialogs import Confirm, Message
from game.ui.shell.scene import Scene
from game.ui.widgets import icon_button
from game.ui.widgets.canvas import Canvas

ONLY_WATCHING = "This is a replay. Take over to play."


class ReplayScene(Scene):
    always_focused = False

    def __init__(self, app: App, player: ReplayPlayer[Game]) -> None:
        super().__init__(app)
        self.catalog = player.game.world.rules.catalog
        app.use_media_of(self.catalog)
        self._conversation: tuple[object, ConversationPanel] | None = None  # with the view that it was made for
        self.projector = Projector(player, app.settings, app.audio, self._tell_of_fault)
        self._mouse: tuple[int, int] | None = None  # in pixels, while it is over the dungeon
        self._take_up_state()

    def _take_up_state(self) -> None:
        self.state = self.projector.state
        self._controls = Controls(self.app, self.state, lambda _: None)  # for its pointer: it is given no input
        self._side = SidePanel(self.state, self._open_sheet, None)

    def frame_rate(self) -> int:
        lively = self.projector.running or self.state.stage.moving or self.state.event_log.tray.tumbling
        return 60 if lively or self.state.foresight.has_work else IDLE_RATE

    def update(self, seconds: float) -> None:
        self.projector.update(seconds)
        if self.state is not self.projector.state:
            self._take_up_state()
        self.app.audio.accompany(self.state.stage.view)
        if self._conversation:
            self._conversation[1].age += seconds * (self.projector.speed if self.projector.playing else 2)
        if self._mouse:
            self._controls.pointer.hovered = self._controls.pointer.square_under(self._mouse)
        if self.projector.at_rest:
            self._controls.pointer.refresh()
            self._controls.forecaster.update(seconds)

    def on_command(self, command: Command) -> bool:
        """The rest are the keys of buttons."""
        projector, self.focus.name = self.projector, ""
        if command in (Command.ZOOM_IN, Command.ZOOM_OUT):
            self.state.stage.camera.zoom_by(1 if command is Command.ZOOM_IN else -1)
        elif command in (Command.MORE, Command.LESS):
            projector.set_speed(projector.speed_index + (1 if command is Command.MORE else -1))
        elif command is Command.SPEED:
            projector.set_speed((projector.speed_index + 1) % len(SPEEDS))
        elif command in (Command.NEXT, Command.PREVIOUS):
            self._point_at_next(1 if command is Command.NEXT else -1)
        elif command in (Command.UP, Command.DOWN) and self.app.input.repeating:
            pass  # each would start the winding again
        else:
            return command is Command.BACK and self._controls.cancel()
        return True

    def _point_at_next(self, step: int) -> None:
        if self._stop():
            self._mouse = self._controls.pointer.hovered = None
            self._controls.pointer.refresh()
            if not self._controls.pointer.cycle(step):
                self.app.notify("There is nothing in sight to point at.")

    def on_mouse(self, event: pygame.Event) -> None:
        camera, pointer = self.state.stage.camera, self._controls.pointer
        if event.type == pygame.MOUSEWHEEL:
            if event.y and self._mouse:
                camera.zoom_by(1 if event.y > 0 else -1)
        elif event.type == pygame.MOUSEBUTTONDOWN:
            if event.button == pygame.BUTTON_LEFT:
                self.app.notify(ONLY_WATCHING)
        else:
            over = self.app.input.mouse is not None and not self.focus.covers(self.app.input.mouse)
            if over and any(event.buttons[1:]):
                camera.drag(event.rel)
            self._mouse, pointer.hovered, pointer.cursor = event.pos if over else None, None, None

    def draw(self, ui: Canvas) -> None:
        viewport = viewport_of(ui)
        prospect = self._controls.forecaster.prospect(self.projector.at_rest)
        self._draw_dungeon(ui, viewport, prospect)
        bar = Rect(0, viewport.bottom, viewport.width, action_bar.HEIGHT)
        draw_replay_bar(ui, bar, self.projector, partial(take_over, self.app, self.projector))
        self._side.draw(ui, Rect(viewport.right, 0, SIDE, ui.rect.height), prospect)

    def _draw_dungeon(self, ui: Canvas, viewport: Rect, prospect: Prospect) -> None:
        controls, stage, at_rest = self._controls, self.state.stage, self.projector.at_rest
        controls.pointer.refresh()
        draw_viewport(ui, viewport, controls, prospect, at_rest)
        name = without_controls(self.projector.player.path.name)
        hints = [("Pause and inspect", [Command.NEXT]), ("Zoom", [Command.ZOOM_OUT, Command.ZOOM_IN])]
        captions.draw_hint_line(ui, viewport, f"Watching {name}, seed {self.state.game.seed}", hints)
        tools_left = self._draw_tools(ui, viewport)
        covered = draw_headings(ui, viewport, stage, prospect, tools_left)
        room = room_for_cards(viewport)
        if self._draw_conversation(ui, room):
            return
        if told := self.state.event_log.told:
            covered.append(captions.draw_told(ui, viewport, stage, covered, told))
        covered += draw_offscreen_arrows(ui, room, stage, covered)
        if at_rest and is_pointing(ui, controls):
            draw_pointer_card(ui, room, controls.forecaster, prospect, covered, may_act=False)

    def _draw_conversation(self, ui: Canvas, room: Rect) -> bool:
        """False if there is none to show."""
        view = self.state.view
        if self.projector.winding_to is not None or not view.conversation:
            self._conversation = None
        elif self._conversation or not self.state.playback.busy:
            if not self._conversation or self._conversation[0] is not view:
                self._conversation = view, ConversationPanel(self.state, view.conversation)
                ui.focus.scrolls.pop("speech", None)
            self._conversation[1].draw(ui, room, None)
        return self._conversation is not None

    def _draw_tools(self, ui: Canvas, viewport: Rect) -> int:
        """Returns where the row begins."""
        tools = (
            (Command.SHEET, Command.SHEET.value, "sheet", self._open_sheet),
            (Command.JOURNAL, Command.JOURNAL.value, "journal", self._open_journal),
            (Command.BACK, "Leave the replay", "menu", self._ask_to_leave),
        )
        left = viewport.right - 4 - len(tools) * (TOOL + 4)
        for index, (key, label, icon, press) in enumerate(tools):
            icon_button(ui, Rect(left + index * (TOOL + 4), 10, TOOL, TOOL), label, press, f"icon/{icon}", key=key)
        return left

    def _stop(self) -> bool:
        """False while it winds, when the game is not the one on the screen."""
        if self.projector.winding_to is None:
            self.projector.stop()
        return self.projector.winding_to is None

    def _open_sheet(self, hero: int | None = None) -> None:
        if self._stop():
            self.app.push(
                PartySheet(self.app, self.state.game, _refuse, lambda _: self.app.notify(ONLY_WATCHING), hero)
            )

    def _open_journal(self) -> None:
        if self._stop():
            self.app.push(Journal(self.app, self.state.game))

    def _ask_to_leave(self) -> None:
        leave = partial(navigation.to_title, self.app)
        self.app.push(Confirm(self.app, "Leave the replay?", "The file stays as it is.", "Leave for the title", leave))

    def _tell_of_fault(self, fault: InputError) -> None:
        self.app.push(Message(self.app, "This replay can’t go on", str(fault)))


def _refuse(_: object) -> NoReturn:
    raise GameError(ONLY_WATCHING)
