"""The statistics of a batch."""

import json
import math
from dataclasses import asdict, dataclass
from typing import Any, Self

from game.core.errors import InputError, require_known
from game.core.names import matching
from game.engine.ecs.components.creatures import HEROES
from game.sim.reporting.map_rows import BossRow, FightRow, LevelRow, MapRows, QuestRow, StuckRow
from game.sim.reporting.measures import (
    FatalBlow,
    Measure,
    MoveRow,
    blow_measure,
    fatal_blows,
    fight_measures,
    loss_measure,
    move_measures,
    move_rows,
)
from game.sim.reporting.paired_intervals import Z
from game.sim.scoring.tally import Deeds, Tally, Who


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
    wins_all_alive: int = 0
    measures: tuple[Measure, ...] = ()
    fight_lengths: tuple[int, ...] = ()  # how many fights took 1 round, how many 2, and so on
    moves: tuple[MoveRow, ...] = ()
    fatal_blows: tuple[FatalBlow, ...] = ()
    # The rest are only for a map.
    levels: tuple[LevelRow, ...] = ()
    fights: tuple[FightRow, ...] = ()
    bosses: tuple[BossRow, ...] = ()
    bosses_left_standing: float = 0  # the mean for a win
    quests: tuple[QuestRow, ...] = ()
    quests_done: float = 0  # the mean for a run
    stuck_at: tuple[StuckRow, ...] = ()

    @classmethod
    def of(cls, tally: Tally, seed: int) -> Self:
        outcomes = tally.outcomes
        runs, wins = outcomes.total(), outcomes["won"]
        cast = sorted(tally.deeds, key=lambda who: (who.side, not who.seat, who.seat, who.name))
        rows, lengths = MapRows(tally.map), tally.fight_lengths
        levels, fights, moves, blows = rows.levels(), rows.fights(), move_rows(tally), fatal_blows(tally, rows.names)
        measures = (*fight_measures(tally), *move_measures(moves), *loss_measure(levels, fights), blow_measure(blows))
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
            wins_all_alive=tally.wins_all_alive,
            measures=measures if lengths else (),
            fight_lengths=tuple(lengths.get(rounds, 0) for rounds in range(1, max(lengths, default=0) + 1)),
            moves=moves,
            fatal_blows=blows,
            levels=levels,
            fights=fights,
            bosses=rows.bosses(),
            bosses_left_standing=tally.map.bosses_spared.total() / (wins or 1),
            quests=rows.quests(),
            quests_done=tally.map.quests_done.total() / runs,
            stuck_at=rows.stuck(),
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
        return as_json(self)


def as_json(record: Any) -> dict[str, Any]:
    """A dataclass as JSON would give it back, with lists for its tuples."""
    table: dict[str, Any] = json.loads(json.dumps(asdict(record)))
    return table


def wilson(wins: int, runs: int) -> tuple[float, float]:
    centre = (wins + Z**2 / 2) / (runs + Z**2)
    half = Z * math.sqrt(wins * (runs - wins) / runs + Z**2 / 4) / (runs + Z**2)
    return centre - half if wins else 0.0, centre + half if wins < runs else 1.0


def runs_in_words(number: int) -> str:
    return f"{number:,} run{'' if number == 1 else 's'}"
