"""Lays out the play screen: the dungeon, and the panels round it."""

from pygame import Rect

from game.engine.actions.party import Lead
from game.ui.devices.keymap import Command
from game.ui.play.animation.stage import Stage
from game.ui.play.cards.placing import CARD, room_for_cards
from game.ui.play.cards.pointer_card import draw_pointer_card, draw_standing_card
from game.ui.play.dialogs.opener import ScreenOpener
from game.ui.play.hud import action_bar, captions
from game.ui.play.hud.boss_bar import draw_boss_bar
from game.ui.play.hud.offscreen_arrows import draw_offscreen_arrows
from game.ui.play.hud.side_panel import SIDE, SidePanel
from game.ui.play.hud.turn_order import draw_turn_order
from game.ui.play.input.autopilot import EXPLORING, FIGHTING
from game.ui.play.render.prospect import Prospect, fall_of
from game.ui.play.tutorial.hint_card import draw_hint, hint_height
from game.ui.play.tutorial.hints import HintPicker
from game.ui.play.viewport import draw_viewport, is_pointing
from game.ui.widgets import icon_button
from game.ui.widgets.cached_panel import CachedPanel
from game.ui.widgets.canvas import Canvas

TOOL = 42
TOOLS = {
    Command.TRAVEL: "travel",
    Command.THREAT: "threat",
    Command.SHEET: "sheet",
    Command.SPELLS: "spell",
    Command.REST: "rest",
    Command.LOOK: "look",
    Command.MAP: "compass",
    Command.JOURNAL: "journal",
    Command.RULES: "rules",
    Command.HELP: "generic",
    Command.BACK: "menu",
}


def viewport_of(ui: Canvas) -> Rect:
    return Rect(0, 0, ui.rect.width - SIDE, ui.rect.height - action_bar.HEIGHT)


def draw_headings(ui: Canvas, viewport: Rect, stage: Stage, prospect: Prospect, tools_left: int) -> list[Rect]:
    """The turn order, a boss's bar and any banner. Returns what cards and arrows should keep clear of."""
    covered = []
    if stage.round:
        draw_turn_order(ui, Rect(8, 8, tools_left - 20, 52), stage, prospect, stage.camera.look_at)
        covered += draw_boss_bar(ui, Rect(6, 66, CARD, 40), stage)
    captions.draw_banner(ui, viewport, stage)
    return covered


def _pointed_at_on_a_panel(ui: Canvas, stage: Stage) -> int | None:
    """Whoever's row in the party, or portrait in the turn order, has the mouse on it."""
    named = (one for one in stage.order if ui.focus.name in (f"hero {one}", f"turn {one}"))
    return next(named, None) if ui.mouse and ui.active else None


class PlayLayout:
    def __init__(self, screens: ScreenOpener, hints: HintPicker) -> None:
        self.screens, self.hints = screens, hints
        self.controls, self.state = screens.controls, screens.state
        self._bar, self._side = CachedPanel(), SidePanel(self.state, self._pick_hero, screens.grow)
        self._bar_shows: tuple[object, ...] = (None,)

    @property
    def lags(self) -> bool:
        """The bar's buttons are those of an earlier moment."""
        return self._bar_shows[0] != self.state.actions_taken

    def draw(self, ui: Canvas) -> None:
        state, controls, stage = self.state, self.controls, self.state.stage
        viewport = viewport_of(ui)
        controls.forecaster.on_panel = _pointed_at_on_a_panel(ui, stage)
        prospect = controls.forecaster.prospect(controls.at_rest)
        draw_viewport(ui, viewport, controls, prospect)
        captions.draw_key_hints(ui, viewport, controls)
        tools_left = self._draw_tools(ui, viewport)
        covered = draw_headings(ui, viewport, stage, prospect, tools_left)
        hint = self.hints.hint if ui.active and not state.event_log.told else None
        if hint and not stage.round:
            corner = 8, viewport.bottom - captions.LINE - 8
            covered.append(draw_hint(ui, corner, hint, self.hints.dismiss, self.screens.rules))
        room = room_for_cards(viewport)
        if state.event_log.told and not state.view.conversation:
            covered.append(captions.draw_told(ui, viewport, stage, covered, state.event_log.told))
        covered += draw_offscreen_arrows(ui, room, stage, covered)
        if is_pointing(ui, controls):
            draw_pointer_card(ui, room, controls.forecaster, prospect, covered)
        elif controls.at_rest and ui.active:
            draw_standing_card(ui, room, controls.forecaster, prospect, covered)
        self._draw_bar(ui, Rect(0, viewport.bottom, viewport.width, action_bar.HEIGHT))
        side = Rect(viewport.right, 0, SIDE, ui.rect.height)
        if hint and stage.round:  # it takes the small map's place, which a fight has little use for
            height = hint_height(ui, hint)
            self._side.draw(ui, side, prospect, spare_top=height - 4)
            draw_hint(ui, (side.left + 5, height + 4), hint, self.hints.dismiss, self.screens.rules)
        else:
            self._side.draw(ui, side, prospect)

    def _draw_bar(self, ui: Canvas, rect: Rect) -> None:
        """Working out a hero's choices takes longer than a frame, so it waits until the animation is over."""
        controls, pointer, task = self.controls, self.controls.pointer, self.controls.autopilot.task
        fighting_on = task == FIGHTING and self.state.view.round
        if not self.state.playback.busy or fighting_on or (ui.mouse and rect.collidepoint(ui.mouse)):
            dials = pointer.dials, dict(pointer.settings), pointer.dial_in_hand
            self._bar_shows = self.state.actions_taken, pointer.choice, dials
        shows = (
            self._bar_shows,
            task in (EXPLORING, FIGHTING),
            fall_of(self.state.stage.threat.get(self.state.view.actor)),
        )
        self._bar.draw(ui, rect, shows, lambda: action_bar.draw_action_bar(ui, rect, controls, self.screens.actions))

    def _draw_tools(self, ui: Canvas, viewport: Rect) -> int:
        """Returns where the row begins."""
        presses = {**self.screens.by_command, Command.LOOK: self.controls.look, Command.BACK: self.screens.pause}
        presses[Command.THREAT] = self.controls.show_threat
        commands = [one for one in TOOLS if one is not (Command.TRAVEL if self.state.stage.round else Command.THREAT)]
        left = viewport.right - 4 - len(commands) * (TOOL + 4)
        for index, command in enumerate(commands):
            label = "Menu" if command is Command.BACK else command.value
            place = Rect(left + index * (TOOL + 4), 10, TOOL, TOOL)
            is_on = command is Command.THREAT and self.controls.forecaster.is_open
            icon_button(ui, place, label, presses[command], f"icon/{TOOLS[command]}", key=command, selected=is_on)
        return left

    def _pick_hero(self, hero: int) -> None:
        controls, view = self.controls, self.state.view
        square = self.state.stage.find(hero)
        if controls.pointer.choice and square:
            controls.commit(square)
        elif view.round or hero == view.actor:
            self.screens.sheet(hero)
        else:
            controls.attempt(Lead(by=hero))
