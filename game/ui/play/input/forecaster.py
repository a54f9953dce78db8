"""Follows the pointer with the threat forecast."""

from game.core.grid import Square
from game.engine.messages.basic_actions import Move
from game.ui.play.input.pointer import Pointer
from game.ui.play.render.prospect import Prospect
from game.ui.play.render.square_signs import danger_sign, stance_signs
from game.views.records import Coming

GRACE_SECONDS = 0.1  # for which the last figures stay up while the next are worked out, so that nothing flickers


class Forecaster:
    def __init__(self, pointer: Pointer) -> None:
        self.pointer, self.state = pointer, pointer.state
        self.is_open = False  # the player has asked for the forecast in full
        self.on_panel: int | None = None  # whoever's panel or portrait the mouse is on
        self._walk: Move | None = None  # the one that is shown
        self._waited = 0.0

    @property
    def pointed_walk(self) -> Move | None:
        """A foe that can only be walked towards is pointed at to learn its intent, and so that walk doesn't count."""
        proposal = self.pointer.proposal
        if len(proposal.actions) == 1 and self.pointer.square in [foe.square for foe in self.state.foes()]:
            return None
        first = proposal.actions[0] if proposal.actions and not proposal.why_not else None
        return first if isinstance(first, Move) else None

    def update(self, seconds: float) -> None:
        """Call it while the board stands still."""
        foresight, stage = self.state.foresight, self.state.stage
        wanted = self.pointed_walk if self.state.reach else None
        foresight.work(wanted, may_survey=seconds > 0 and not stage.moving)
        self._waited = self._waited + seconds if foresight.is_wanting else 0
        if not foresight.is_wanting or self._waited > GRACE_SECONDS:
            self._walk = wanted
            stage.threat = foresight.now.threat if foresight.now else {}
        self.is_open &= foresight.is_in_a_fight

    @property
    def coming(self) -> Coming | None:
        """After the walk that is pointed at, if any and if it is ready."""
        foresight = self.state.foresight
        return (foresight.after.get(self._walk) if self._walk else None) or foresight.now

    def prospect(self, at_rest: bool) -> Prospect:
        stage, foresight, then = self.state.stage, self.state.foresight, self.coming
        if not (at_rest and foresight.now and then):
            return Prospect(stage.intents, stage.threat, stage.threat, at_rest=at_rest)
        is_pending = self._walk is not None and self._walk not in foresight.after
        begun = foresight.begun(self._walk) if self._walk else None
        intents = (begun or then).intents
        pointed = self.pointer.hovered or self.pointer.cursor
        subjects = {self.on_panel, *(one.id for one in self.state.view.creatures if one.square == pointed)}
        return Prospect(
            intents,
            foresight.now.threat,
            then.threat,
            walk_to=self._walk.square if self._walk and (is_pending or then is not foresight.now) else None,
            singled_out=frozenset(one for one, intent in intents.items() if subjects & {one, intent.target or one}),
            in_full=self.is_open,
            at_rest=True,
            is_pending=is_pending,
        )

    def danger_signs(self) -> dict[Square, str]:
        foresight, hero = self.state.foresight, self.state.view.actor
        if not (foresight.now and foresight.surveys):
            return {}
        here = foresight.now.threat.get(hero)
        surveyed = ((move.square, then) for move, then in foresight.after.items() if then)
        return {square: danger_sign(here, then.threat.get(hero)) for square, then in surveyed}

    def stance_signs(self) -> dict[Square, list[str]]:
        hero, intents = self.state.view.actor, self.state.stage.intents.items()
        shooters = {one for one, it in intents if it.target == hero and it.forecast and it.forecast.plan.look}
        return {square: stance_signs(stance, shooters) for square, stance in self.state.foresight.stances.items()}

    def toggle(self) -> None:
        self.is_open = not self.is_open
