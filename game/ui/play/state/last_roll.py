"""The last roll that was shown, which lies in the dice tray."""

from enum import StrEnum
from typing import NamedTuple

from game.core.dice import Roll
from game.engine.messages import events
from game.views.roll_words import Names

TUMBLE_SECONDS = 0.25
MOST_THROWS = 5


class Verdict(StrEnum):
    NONE = ""
    HIT = "Hit"
    MISS = "Miss"
    SUCCESS = "Success"
    FAILED = "Failed"
    SAVED = "Saved"
    NOT_SAVED = "Not saved"


class Throw(NamedTuple):
    label: str
    roll: Roll


class LastRoll:
    def __init__(self) -> None:
        self.throws: list[Throw] = []
        self.damage: Throw | None = None
        self.verdict = Verdict.NONE
        self.occasion = ""  # what unopposed dice were rolled for
        self.tumbling = 0.0
        self.rolls = 0

    def on_event(self, event: events.Event, name: Names) -> None:
        match event:
            case events.Resolved(plan, roll, against, _, damage) if roll or against or damage:
                defender = "Against" if plan.target is None else name(plan.target)
                sides = ((plan.name if plan.kind == "ground" else name(plan.actor), roll), (defender, against))
                self.throws = [Throw(label, rolled) for label, rolled in sides if rolled]
                self.damage = Throw(plan.helps or "damage", damage) if damage else None
                if self.damage and not self.throws:  # the only dice take the best place
                    self.throws, self.damage = [self.damage], None
                self.occasion = ""
                self.verdict = _verdict(event)
            case events.Rolled(creature, roll):
                throw = Throw("foes" if creature is None else name(creature), roll)
                together = self.tumbling and self.occasion == roll.formula.name
                self.throws = [*self.throws[1 - MOST_THROWS :], throw] if together else [throw]
                self.damage, self.verdict, self.occasion = None, Verdict.NONE, roll.formula.name
            case _:
                return
        self.tumbling = TUMBLE_SECONDS
        self.rolls += 1

    def update(self, seconds: float) -> None:
        self.tumbling = max(0, self.tumbling - seconds)


def _verdict(event: events.Resolved) -> Verdict:
    plan, success = event.plan, event.success
    if plan.half_on_failure and not success:
        return Verdict.SAVED
    if plan.kind in ("attack", "trap", "ground", "crash"):
        return Verdict.HIT if success else Verdict.MISS
    only_the_target_rolled = event.against and event.against.faces and not (event.roll and event.roll.faces)
    if only_the_target_rolled:  # "Success" would read as the target's
        return Verdict.NOT_SAVED if success else Verdict.SAVED
    return Verdict.SUCCESS if success else Verdict.FAILED
