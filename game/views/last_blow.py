"""What felled the party's last hero, and what the odds of that were."""

from collections.abc import Callable, Container, Iterable
from fractions import Fraction
from typing import NamedTuple

from game.core.odds import exact_odds
from game.engine.messages.events import Event, Fell, Healed, Hurt, Resolved, Rose


class Cause(NamedTuple):
    what: str
    lands: Fraction | None = None  # the chance that the blow had, if it was rolled
    as_hard: Fraction = Fraction(0)  # its chance of dealing as much, or more


UNKNOWN = Cause("The last hero fell to wounds that were taken earlier.")


class _Wound(NamedTuple):
    hurt: Hurt
    blow: Resolved | None
    victim: str
    attacker: str


class LastBlow:
    """Tell it of every action's events."""

    def __init__(self) -> None:
        self._rolled: dict[int | None, Resolved] = {}  # by target, until the harm lands
        self._wounds: dict[int, _Wound] = {}  # by hero
        self._fatal: _Wound | None = None

    def note(self, events: Iterable[Event], heroes: Container[int], name: Callable[[int], str]) -> None:
        for event in events:
            if isinstance(event, Resolved) and event.plan.target in heroes and event.dealt and not event.plan.helps:
                self._rolled[event.plan.target] = event
            elif isinstance(event, Hurt) and event.creature in heroes:
                self._wound(event, name)
            elif isinstance(event, Healed | Rose):
                self._wounds.pop(event.creature, None)
            elif isinstance(event, Fell) and event.creature in heroes:
                self._fatal = self._wounds.get(event.creature)
        self._rolled.clear()

    def _wound(self, hurt: Hurt, name: Callable[[int], str]) -> None:
        """Where a round is simultaneous, further blows may land on a hero who is past saving. They don't count."""
        earlier, blow = self._wounds.get(hurt.creature), self._rolled.get(hurt.creature)
        if earlier is None or earlier.hurt.left > 0:
            attacker = name(hurt.source) if hurt.source and hurt.source != hurt.creature else ""
            self._wounds[hurt.creature] = _Wound(hurt, blow, name(hurt.creature), attacker)

    def cause(self) -> Cause:
        if self._fatal is None:
            return UNKNOWN
        hurt, blow, victim, attacker = self._fatal
        dealt, means = (blow.dealt, blow.plan.name) if blow else (hurt.amount, "")
        by = f"{attacker} ({means})" if attacker and means else attacker or means or "a hazard"
        what = f"{victim}, the last on their feet, fell to {by}, for {dealt} damage."
        if blow is None:
            return Cause(what)
        odds = exact_odds(blow.plan, to_fell=dealt)
        return Cause(what, odds.hit, odds.knockout)
