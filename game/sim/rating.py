"""A quick word on each of a level's fights, for the map checker."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from game.ai.simple import SimpleBrain
from game.content.encounters import Encounter
from game.content.parties import find_party
from game.core.dice import Dice
from game.core.grid import Square
from game.defs.heroes import HeroEntry
from game.defs.level import Level, MapObject
from game.defs.monsters import Monster
from game.engine.ecs.ruleset import Ruleset
from game.session.encounter import Stage, set_stage
from game.sim.monster_groups import lairs
from game.sim.runs import Skirmish
from game.sim.tally import Run, Tally

MOST_RUNS, FEWEST_RUNS = 20, 5
BUDGET = 8_000  # turns for a whole level: counted, not timed, so that the ratings repeat
LARGEST_GROUP = 16  # a larger one is judged by its heaviest
SETTING_UP = 2  # rounds that a run costs before its first
DISTANCE = 5

Group = tuple[tuple[Monster, int], ...]


@dataclass(frozen=True, slots=True)
class FightRating:
    square: Square  # of its heaviest monster
    monsters: str  # such as "Orc chief, 3 × Goblin"
    rating: str  # "easy", "fair", "hard", "deadly", or "unrated" past the limits
    runs: int
    win_rate: float | None
    fatal_runs: int  # those in which a hero died
    warning: str  # names a monster that can kill an unhurt hero with one blow; else empty


def rate_fights(level: Level, rules: Ruleset, party_path: str | Path | None = None) -> list[FightRating]:
    """Each fight is met by the rested party in an open room. The heaviest are rated first, while the budget lasts."""
    heroes = find_party(party_path, rules)
    fights = [(_heaviest(lair), _group(lair)) for lair in lairs(level, sum(hero.count for hero in heroes))]
    groups = sorted(dict.fromkeys(group for _, group in fights), key=_weight, reverse=True)
    verdicts: dict[Group, tuple[str, int, float | None, int, str]] = {}
    budget = BUDGET
    for index, group in enumerate(groups):
        if budget <= 0:
            break
        stage = Stage(Encounter(rules.catalog, rules.id, heroes, _heaviest_few(group), DISTANCE))
        runs, turns = _try_out(stage, budget // (len(groups) - index))
        budget -= turns
        wins = sum(run.outcome == "won" for run in runs) / len(runs)
        word = _word(runs, wins)
        if stage.encounter.monsters == group or word == "deadly":
            verdicts[group] = word, len(runs), wins, _fatal(runs), _warning(rules, heroes, stage.encounter.monsters)
    return [
        FightRating(square, _listed(group), *verdicts.get(group, ("unrated", 0, None, 0, "")))
        for square, group in fights
    ]


def _heaviest(lair: Sequence[MapObject]) -> Square:
    return max(lair, key=lambda placed: placed.monster.weight if placed.monster else 0).square


def _group(lair: Sequence[MapObject]) -> Group:
    """Heaviest first, and without what makes no odds once a fight has begun."""
    kinds = Counter(replace(placed.monster, drops=(), party=1, asleep=False) for placed in lair if placed.monster)
    return tuple(sorted(kinds.items(), key=lambda entry: (-entry[0].weight, entry[0].name)))


def _weight(group: Group) -> float:
    return sum(kind.weight * count for kind, count in group)


def _heaviest_few(group: Group) -> Group:
    everyone = [kind for kind, count in group[:LARGEST_GROUP] for _ in range(count)]
    return tuple(Counter(everyone[:LARGEST_GROUP]).items())


def _listed(group: Group) -> str:
    names: Counter[str] = Counter()
    for kind, count in group:
        names[kind.name] += count
    parts = [name if count == 1 else f"{count:,} × {name}" for name, count in names.items()]
    return ", ".join(parts[:6]) + (" and others" if parts[6:] else "")


def _try_out(stage: Stage, share: int) -> tuple[list[Run], int]:
    fighters = sum(hero.count for hero in stage.encounter.heroes) + sum(count for _, count in stage.encounter.monsters)
    trial, runs, turns = Skirmish(stage, "tactical"), list[Run](), 0
    while len(runs) < FEWEST_RUNS or (len(runs) < MOST_RUNS and turns < share):
        runs.append(trial.play(len(runs), Tally()))
        turns += (runs[-1].rounds + SETTING_UP) * fighters
    return runs, turns


def _fatal(runs: Sequence[Run]) -> int:
    return sum(run.hero_deaths > 0 for run in runs)


def _word(runs: Sequence[Run], wins: float) -> str:
    falls = sum(len(run.fallen) for run in runs) / len(runs)
    deaths = _fatal(runs) / len(runs)
    if wins < 0.6 or deaths >= 0.5:
        return "deadly"
    if wins < 0.9 or falls >= 1 or deaths >= 0.2:
        return "hard"
    return "fair" if wins < 1 or falls >= 0.15 else "easy"


def _warning(rules: Ruleset, heroes: tuple[HeroEntry, ...], group: Group) -> str:
    stage = Stage(Encounter(rules.catalog, rules.id, heroes, tuple((kind, 1) for kind, _ in group)))
    with set_stage(stage, SimpleBrain(), Dice(0)) as world:
        for monster in world.foes_of(world.actor):
            victims = []
            for hero in world.heroes:
                blow, lethal = (
                    world.rules.contests.plan_retort(world, monster, hero).damage,
                    world.rules.health.thresholds(hero)[1],
                )
                if blow and lethal and blow.bonus + sum(dice.number * dice.sides for dice in blow.dice) >= lethal:
                    victims.append(hero.name)
            if victims:
                return f"{monster.name} can kill {' or '.join(victims)} outright."
    return ""
