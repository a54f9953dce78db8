"""The statistics of a batch."""

import math
from dataclasses import asdict, dataclass
from typing import Any, Self

from game.core.errors import InputError, require_known
from game.core.names import matching
from game.engine.ecs.components.creatures import HEROES
from game.sim.tally import Deeds, Tally, Who

_Z = 1.959963984540054  # the normal distribution's 97.5th percentile


@dataclass(frozen=True, slots=True)
class Combatant:
    """Means for one run. A map's monsters, and the summoned, are pooled by name."""

    name: str
    side: str  # "heroes" or "monsters"
    attacks: float
    damage_dealt: float
    damage_taken: float
    falls: float
    deaths: float
    resources: dict[str, float]  # such as pool dice, potions and rations

    @classmethod
    def of(cls, who: Who, deeds: Deeds, runs: int) -> Self:
        means = (total / runs for total in (deeds.attacks, deeds.dealt, deeds.taken, deeds.falls, deeds.deaths))
        attacks, dealt, taken, falls, deaths = means
        used = {resource: total / runs for resource, total in sorted(deeds.spent.items())}
        return cls(who.name, "heroes" if who.side == HEROES else "monsters", attacks, dealt, taken, falls, deaths, used)


@dataclass(frozen=True, slots=True)
class Report:
    runs: int
    wins: int
    losses: int
    draws: int
    stuck: int  # those of the draws in which the bot found nothing more to try
    routs: int  # those of an encounter's wins in which a foe never fell: it fled, or was charmed
    win_rate: float
    interval: tuple[float, float]  # 95%, by Wilson's method
    mean_rounds: float
    attacks: int  # attack rolls and damaging spells, by both sides, in all runs
    hero_deaths: int  # in all runs
    seed: int
    combatants: tuple[Combatant, ...]

    @classmethod
    def of(cls, tally: Tally, seed: int) -> Self:
        outcomes = tally.outcomes
        runs, wins = outcomes.total(), outcomes["won"]
        cast = sorted(tally.deeds, key=lambda who: (who.side, not who.seat, who.seat, who.name))
        return cls(
            runs=runs,
            wins=wins,
            losses=outcomes["lost"],
            draws=outcomes["draw"] + outcomes["stuck"],
            stuck=outcomes["stuck"],
            routs=tally.routs,
            win_rate=wins / runs,
            interval=wilson(wins, runs),
            mean_rounds=tally.rounds / runs,
            attacks=tally.attacks,
            hero_deaths=tally.hero_deaths,
            seed=seed,
            combatants=tuple(Combatant.of(who, tally.deeds[who], runs) for who in cast),
        )

    def combatant(self, name: str, side: str | None = None) -> Combatant:
        """`side` is "heroes" or "monsters", for a name that is on both."""
        if side is not None:
            require_known("side", side, {one.side for one in self.combatants})
        among = [one for one in self.combatants if side in (None, one.side)]
        found = matching(str(name), among, lambda one: one.name, "combatant")
        if len(found) > 1:
            mend = 'Add side="heroes" or side="monsters".' if found[0].side != found[-1].side else "Rename one."
            raise InputError(f'{len(found)} combatants are named "{name}". {mend}')
        return found[0]

    def as_dict(self) -> dict[str, Any]:
        """What `starvault sim --json` prints."""
        return asdict(self) | {"interval": list(self.interval), "combatants": list(map(asdict, self.combatants))}


def wilson(wins: int, runs: int) -> tuple[float, float]:
    centre = (wins + _Z**2 / 2) / (runs + _Z**2)
    half = _Z * math.sqrt(wins * (runs - wins) / runs + _Z**2 / 4) / (runs + _Z**2)
    return centre - half if wins else 0.0, centre + half if wins < runs else 1.0
