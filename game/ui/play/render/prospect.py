"""What is coming, as the screen shows it just now."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from fractions import Fraction

from game.core.grid import Square
from game.core.odds import Odds
from game.ui.graphics.lettering import percent
from game.views.records import Intent

DEADLY = Fraction(1, 10)  # the chance of falling at which the screen starts to warn


@dataclass(frozen=True, slots=True)
class Prospect:
    intents: Mapping[int, Intent] = field(default_factory=dict)
    now: Mapping[int, Odds] = field(default_factory=dict)  # the threat to each hero
    then: Mapping[int, Odds] = field(default_factory=dict)  # and after the walk, if there is one
    walk_to: Square | None = None  # where the acting hero is supposed to stand
    singled_out: frozenset[int] = frozenset()  # monsters whose intents are drawn strongly
    in_full: bool = False  # the player has asked for all of it, so no line is quiet
    at_rest: bool = False  # everyone is where the intents took them to be
    is_pending: bool = False  # the odds after the walk are not ready, and `then` is the same as `now`

    def changes(self, hero: int) -> bool:
        """The walk would make a difference to that hero."""
        now, then = self.now.get(hero), self.then.get(hero)
        return (harm_of(now), fall_of(now)) != (harm_of(then), fall_of(then))


def harm_of(odds: Odds | None) -> float:
    return float(odds.mean_damage) if odds else 0


def fall_of(odds: Odds | None) -> Fraction:
    return odds.knockout if odds else Fraction(0)


def is_threat(odds: Odds | None) -> bool:
    """A hero may be about to fall from wounds already taken."""
    return bool(harm_of(odds) or fall_of(odds))


def harm_in_words(harm: float) -> str:
    """Only no harm at all is 0."""
    if 0 < harm < 0.1:
        return "0.1"
    return f"{harm:.0f}" if harm >= 10 or not harm else f"{harm:.1f}"


def short_percent(chance: Fraction) -> str:
    """Whole numbers, for a badge. Only the impossible is 0%, and only the certain 100%."""
    if chance in (0, 1):
        return percent(chance)
    return "<1%" if chance < 0.01 else f"{min(99, round(100 * chance))}%"
