"""The column beside the dungeon: the small map, the party, the dice tray and the log."""

from functools import partial

from pygame import Rect

from game.ui.graphics.layout import Column
from game.ui.play.hud import dice_tray, minimap
from game.ui.play.hud.log_panel import LogPanel
from game.ui.play.hud.party_panel import Pick, draw_party, heroes_shown, party_height
from game.ui.play.render.prospect import Prospect
from game.ui.play.state.play_state import PlayState
from game.ui.screens.party.relics import draw_relic_row
from game.ui.widgets import panel
from game.ui.widgets.cached_panel import CachedPanel
from game.ui.widgets.canvas import Canvas

SIDE = 296
GAP = 4
RELICS = 32  # the height of their row


class SidePanel:
    def __init__(self, state: PlayState, pick: Pick, grow: Pick | None) -> None:
        """Someone who only watches has no `grow`."""
        self.state, self._pick, self._grow = state, pick, grow
        self._party, self._tray, self._log = CachedPanel(), CachedPanel(), CachedPanel()
        self._log_panel = LogPanel()

    def draw(self, ui: Canvas, rect: Rect, prospect: Prospect, spare_top: int = 0) -> None:
        """`spare_top` leaves that much room, or more, in place of the small map."""
        state, stage = self.state, self.state.stage
        column = Column(panel(ui, rect, padding=8))
        top = column.take(max(minimap.HEIGHT, spare_top))
        if not spare_top:
            minimap.draw_minimap(ui, top, state.overhead_map, stage.camera.look_at)
        column.skip(GAP)
        if relics := stage.view.relics:
            draw_relic_row(ui, column.take(RELICS), relics)
        party, tray, log = column.take(party_height(stage, GAP)), column.take(dice_tray.HEIGHT), column.rest()
        log.update(log.left, log.top + GAP, log.width, log.height - GAP)
        heroes = heroes_shown(stage), stage.acting, stage.round, stage.view.useful_keys, prospect.now, prospect.then
        scrolled = [scroll.offset for scroll in ui.focus.scrolls.values()]
        paint_party = partial(draw_party, ui, Column(party, GAP), stage, prospect, self._pick, self._grow)
        self._party.draw(ui, party, heroes, paint_party)
        roll, messages = state.event_log.tray, state.event_log.log
        self._tray.draw(ui, tray, (roll.rolls, roll.tumbling), partial(dice_tray.draw_dice_tray, ui, tray, roll))
        self._log.draw(ui, log, (messages.written, scrolled), partial(self._log_panel.draw, ui, log, messages))
