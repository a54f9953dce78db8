"""Follows the pointer with the threat forecast."""

from game.core.grid import Square
from game.engine.messages.basic_actions import Move
from game.ui.play.input.pointer import Pointer
from game.ui.play.render.prospect import Prospect
from game.ui.play.render.square_signs import danger_sign
from game.views.records import Coming


class Forecaster:
    def __init__(self, pointer: Pointer) -> None:
        self.pointer, self.state = pointer, pointer.state
        self.is_open = False  # the player has asked for the forecast in full
        self.on_panel: int | None = None  # whoever's panel or portrait the mouse is on
        self._walk: Move | None = None  # the last that was both pointed at and worked out

    @property
    def pointed_walk(self) -> Move | None:
        proposal = self.pointer.proposal
        first = proposal.actions[0] if proposal.actions and not proposal.why_not else None
        return first if isinstance(first, Move) else None

    def update(self, seconds: float) -> None:
        """Call it while the board stands still."""
        foresight, wanted = self.state.foresight, self.pointed_walk if self.state.reach else None
        foresight.work(wanted, seconds, may_survey=seconds > 0 and not self.state.stage.moving)
        if wanted is None or wanted in foresight.after:
            self._walk = wanted
        self.is_open &= foresight.is_in_a_fight
        self.state.stage.threat = foresight.now.threat if foresight.now else {}

    @property
    def coming(self) -> Coming | None:
        """After the walk that is pointed at, if any. The last square's stays up until the next is ready."""
        foresight = self.state.foresight
        return (foresight.after.get(self._walk) if self._walk else None) or foresight.now

    def prospect(self, at_rest: bool) -> Prospect:
        stage, now, then = self.state.stage, self.state.foresight.now, self.coming
        if not (at_rest and now and then):
            return Prospect(stage.intents, stage.threat, stage.threat, at_rest=at_rest)
        pointed = self.pointer.hovered or self.pointer.cursor
        subjects = {self.on_panel, *(one.id for one in self.state.view.creatures if one.square == pointed)}
        singled_out = frozenset(
            monster for monster, intent in then.intents.items() if subjects & {monster, intent.target or monster}
        )
        walk_to = self._walk.square if self._walk and then is not now else None
        return Prospect(then.intents, now.threat, then.threat, walk_to, singled_out, self.is_open, at_rest=True)

    def danger_signs(self) -> dict[Square, str]:
        foresight, hero = self.state.foresight, self.state.view.actor
        if not (foresight.now and foresight.is_quick):
            return {}
        here = foresight.now.threat.get(hero)
        surveyed = ((move.square, then) for move, then in foresight.after.items() if then)
        return {square: danger_sign(here, then.threat.get(hero)) for square, then in surveyed}

    def toggle(self) -> None:
        self.is_open = not self.is_open
