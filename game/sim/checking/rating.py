"""A quick word on each of a level's fights, for the map checker."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from game.content.encounters import Encounter
from game.core.grid import Square
from game.defs.conditions import DAYS, Standing, terms_in
from game.defs.heroes import HeroEntry
from game.defs.level import Level, MapObject
from game.defs.monsters import Monster
from game.engine.combat.spawning import scaled_for
from game.engine.ecs.ruleset import Ruleset
from game.maps.routes.story.talk import parts_of
from game.session.encounter import Stage
from game.sim.checking.killing_blows import monster_warning
from game.sim.checking.results import FightRating
from game.sim.running.runs import Skirmish
from game.sim.scoring.monster_groups import lairs
from game.sim.scoring.tally import Run, Tally

MOST_RUNS, FEWEST_RUNS = 20, 5
BUDGET = 8_000  # turns for a whole level: counted, not timed, so that the ratings repeat
LARGEST_GROUP = 16  # a larger one is judged by its heaviest
SETTING_UP = 2  # rounds that a run costs before its first
DISTANCE = 5

Group = tuple[tuple[Monster, int], ...]


class _Verdict(NamedTuple):
    rating: str = "unrated"
    runs: int = 0
    win_rate: float | None = None
    routs: int = 0
    fatal_runs: int = 0
    warning: str = ""


def rate_fights(level: Level, rules: Ruleset, heroes: tuple[HeroEntry, ...]) -> list[FightRating]:
    """The rested party meets each in an open room, or a puzzle's as it is drawn. The heaviest are rated first."""
    size = sum(hero.count for hero in heroes)
    places = lairs(replace(level, objects=tuple(one for one in level.objects if _may_fight(one, rules))), size)
    if level.one_fight and places:
        places = [[placed for lair in places for placed in lair]]
    fights = [(_heaviest(lair), _group(lair, size, rules)) for lair in places]
    groups = sorted(dict.fromkeys(group for _, group in fights), key=_weight, reverse=True)
    verdicts: dict[Group, _Verdict] = {}
    budget = BUDGET
    for index, group in enumerate(groups):
        if budget <= 0:
            break
        tried, tally = _heaviest_few(group), Tally()
        stage = Stage(Encounter(rules.catalog, rules.id, heroes, tried, DISTANCE))
        if level.one_fight and tried == group:
            stage = Stage(replace(stage.encounter, monsters=()), level)
        runs, turns = _try_out(stage, budget // (len(groups) - index), tally)
        budget -= turns
        wins = sum(run.outcome == "won" for run in runs) / len(runs)
        word = _word(runs, wins)
        if tried == group or word == "deadly":
            warning = monster_warning(rules, heroes, (kind for kind, _ in tried))
            verdicts[group] = _Verdict(word, len(runs), wins, tally.routs, _fatal(runs), warning)
    party = party_in_words(heroes, rules)
    return [
        FightRating(
            map=level.source,
            party=party,
            square=list(square),
            monsters=_listed(group),
            **verdicts.get(group, _Verdict())._asdict(),
        )
        for square, group in fights
    ]


def _may_fight(placed: MapObject, rules: Ruleset) -> bool:
    """Not one that is there to join the party, nor one for other rules, another difficulty or a later day."""
    standing, parts = Standing(rules.id), parts_of(rules.catalog.dialogues.get(placed.dialogue, {}))
    is_a_friend = any(part.brings.joins for part in parts) and not any(part.brings.fight for part in parts)
    if placed.monster and is_a_friend and not placed.hostile:
        return False
    is_for_the_slow = any(term.kind == DAYS and not term.negated for term in terms_in(placed.after))
    return not (is_for_the_slow or standing.rules_out(placed.after, placed.until))


def party_in_words(heroes: Sequence[HeroEntry], rules: Ruleset) -> str:
    return ", ".join(f"{hero.name} ({rules.wording.entry_summary(hero)})" for hero in heroes)


def _heaviest(lair: Sequence[MapObject]) -> Square:
    return max(lair, key=lambda placed: placed.monster.weight if placed.monster else 0).square


def _group(lair: Sequence[MapObject], party_size: int, rules: Ruleset) -> Group:
    """Heaviest first, and without what makes no odds once a fight has begun."""
    monsters = (scaled_for(placed.monster, party_size, rules) for placed in lair if placed.monster)
    kinds = Counter(replace(monster, drops=(), party=1, asleep=False) for monster in monsters)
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


def _try_out(stage: Stage, share: int, tally: Tally) -> tuple[list[Run], int]:
    fighters = sum(hero.count for hero in stage.encounter.heroes) + sum(count for _, count in stage.encounter.monsters)
    trial, runs, turns = Skirmish(stage, "tactical"), list[Run](), 0
    while len(runs) < FEWEST_RUNS or (len(runs) < MOST_RUNS and turns < share):
        runs.append(trial.play(len(runs), tally))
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
