"""`check`, for the command and for a script."""

from collections.abc import Collection, Generator, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import NamedTuple

from game.content.adventures.packs import as_packed
from game.content.parties import PartySource, find_party, hero_tables, party_for_map
from game.content.rulesets import chosen_ruleset, load_ruleset
from game.core.errors import InputError
from game.core.grid import Terrain
from game.defs.catalog import Catalog
from game.defs.heroes import HeroEntry
from game.defs.level import Level, MapObject
from game.maps.checks.inspection import Inspection
from game.maps.checks.linked_maps import LinkedMaps
from game.maps.checks.story.review import Ending
from game.maps.diagnostics.problems import printable
from game.maps.files.finding import catalog_of_map, find_map, project_named_by
from game.maps.routes.approaches import Winnings, winnings
from game.maps.routes.flood_fill import UNWALKABLE
from game.session.arguments import typed
from game.sim.batches import checked_jobs
from game.sim.checking.arrivals import Travellers, arrivals, setting_out
from game.sim.checking.killing_blows import Killer, deadly_traps
from game.sim.checking.rating import party_in_words, rate_fights
from game.sim.checking.results import ArrivingParty, DeadlyTrap, FightRating, MapCheck, MapProblem, StoryEnding
from game.sim.running.workers import hire

_GRID = str.maketrans({terrain.value: "#" if terrain in UNWALKABLE else "." for terrain in Terrain})


@typed
def check(
    path: str | Path, *, rules: str | None = None, party: PartySource | None = None, jobs: int | None = None
) -> MapCheck:
    """What `starvault check --json` gives for a map. `party` is the one that sets out from it."""
    jobs = checked_jobs(jobs) or 1
    if isinstance(content := content_of(path), str):
        return unopened(path, content)
    return Checker([path], rules, party).records(jobs)[0]


def content_of(name: str | Path) -> Catalog | str:
    """What a map plays with, or else what is wrong with its adventure."""
    try:
        return catalog_of_map(name)
    except InputError as error:
        return printable(as_packed(str(error)))


def unopened(name: str | Path, fault: str) -> MapCheck:
    problems = [MapProblem(level="error", message=fault)]
    return MapCheck(
        map=str(name), ok=False, width=0, height=0, grid=[], objects=[], problems=problems,
        leads_to=[], parties=[], fights=[], traps=[], endings=[],
    )  # fmt: skip


@dataclass(frozen=True, slots=True)
class CheckedMap:
    """All that is quick to find out about one map."""

    inspection: Inspection  # with a warning for each deadly trap
    arrival: Travellers
    party: ArrivingParty
    traps: list[DeadlyTrap]


class _Task(NamedTuple):
    """All that a worker needs to rate one map."""

    level: Level
    catalog: Catalog
    rules: str
    heroes: tuple[HeroEntry, ...]


def _rate(task: _Task | None) -> list[FightRating]:
    return rate_fights(task.level, load_ruleset(task.rules, task.catalog), task.heroes) if task else []


class Checker:
    """Reads the named maps and all that they lead to. No fight is played until it is asked for."""

    def __init__(self, names: Sequence[str | Path], rules: str | None, party: PartySource | None) -> None:
        self._rules = chosen_ruleset(rules, catalog_of_map(names[0]))
        asked_for = find_party(party, self._rules)
        self._named = [find_map(name) for name in names]
        projects = {find_map(name): project for name in names if (project := project_named_by(name))}
        heroes_by_rules = {} if party is None else {self._rules.id: asked_for}
        self._linked = LinkedMaps(self._named, self._rules.catalog, projects, heroes_by_rules)
        self._maps: dict[Path, CheckedMap] = {}
        for first in self._linked.beginnings:
            chain = {inspection.path.resolve(): inspection for inspection in self._linked.chain(first)}
            levels = {path: inspection.level for path, inspection in chain.items() if inspection.level}
            heroes = party_for_map(party, levels[first], self._rules) if first in levels else asked_for
            start = setting_out(heroes, self._rules)
            parties = arrivals(levels, self._winnings(levels, first), start, self._rules) if first in levels else {}
            for path, inspection in chain.items():
                if path not in self._maps:
                    self._maps[path] = self._checked(inspection, parties.get(path, start))

    def _winnings(self, levels: Mapping[Path, Level], first: Path) -> Mapping[Path, Winnings]:
        review = self._linked.reviews.get(first)
        return (review and review.winnings(self._rules.id)) or winnings(levels, first)

    def endings(self, among: Collection[Path] | None = None) -> list[StoryEnding]:
        """Of each story, or only those `among` these maps."""
        endings = (ending for review in self._linked.reviews.values() for ending in review.endings)
        return [_ending(one) for one in endings if among is None or Path(one.source) in among]

    @property
    def may_have_missed_pitfalls(self) -> bool:
        return any(review.may_have_missed_pitfalls for review in self._linked.reviews.values())

    @property
    def maps(self) -> list[CheckedMap]:
        """Each once, with each series in order from its beginning."""
        return list(self._maps.values())

    def rated(self, jobs: int) -> Generator[list[FightRating], None, None]:
        """The fights of each of `maps`, in turn. The maps are shared among the jobs, which changes no result."""
        tasks = [self._task(checked) for checked in self.maps]
        busy = sum(any(thing.monster for thing in task.level.objects) for task in tasks if task)
        with hire(max(1, min(jobs, busy)), None) as crew:
            for fights in crew.each(_rate, tasks):
                for fight in fights:
                    fight["map"] = as_packed(fight.map)
                yield fights

    def _task(self, checked: CheckedMap) -> _Task | None:
        level = checked.inspection.level
        if level is None or not checked.inspection.ok:
            return None
        return _Task(replace(level, scenery=None), self._rules.catalog, self._rules.id, checked.arrival.heroes)

    def records(self, jobs: int) -> list[MapCheck]:
        """One for each named map."""
        fights = dict(zip(self._maps, self.rated(jobs), strict=True))
        return [self._record(path, fights) for path in self._named]

    def _record(self, path: Path, fights: Mapping[Path, list[FightRating]]) -> MapCheck:
        paths = [inspection.path.resolve() for inspection in self._linked.chain(path)]
        chain = [self._maps[one] for one in paths]
        first, opening = chain[0].inspection, self._linked.opening
        # An adventure is judged as a whole.
        whole = dict.fromkeys([*(one.path.resolve() for one in self._linked.chain(opening or path)), *paths])
        judged = [self._maps[one].inspection for one in whole]
        return MapCheck(
            map=as_packed(str(first.path)),
            ok=all(one.ok for one in judged),
            width=len(first.rows[0]) if first.rows else 0,
            height=len(first.rows),
            grid=[row.translate(_GRID) for row in first.rows],
            objects=[_object(thing) for thing in first.drawn],
            problems=[
                MapProblem(level=problem.level, message=problem.message) for one in judged for problem in one.problems
            ],
            leads_to=[one.party.map for one in chain[1:]],
            parties=[one.party for one in chain],
            fights=[fight for one in paths for fight in fights[one]],
            traps=[trap for one in chain for trap in one.traps],
            endings=self.endings(whole),
        )

    def _checked(self, inspection: Inspection, arrival: Travellers) -> CheckedMap:
        source = as_packed(str(inspection.path.resolve()))
        party = ArrivingParty(
            map=source,
            after=[as_packed(str(path)) for path in arrival.cleared],
            text=party_in_words(arrival.heroes, self._rules),
            heroes=hero_tables(arrival.heroes),
        )
        killers = deadly_traps(inspection.level, self._rules, arrival.heroes) if inspection.level else []
        inspection = inspection.warned_of((inspection.places[one.trap.id], _trap_warning(one)) for one in killers)
        traps = [
            DeadlyTrap(map=source, square=list(one.trap.square), victims=one.victims, chance=one.chance)
            for one in killers
        ]
        return CheckedMap(inspection, arrival, party, traps)


def _ending(ending: Ending) -> StoryEnding:
    way = ending.exit
    return StoryEnding(
        map=as_packed(ending.source),
        square=list(way.square) if way else None,
        name=way.name if way else "",
        verdict="proved" if ending.rules else "unreachable" if ending.is_unreachable else "not proved",
        rules=list(ending.rules),
    )


def _trap_warning(killer: Killer) -> str:
    chance = f"{killer.chance:.0%}" if killer.chance >= 0.01 else "under 1%"
    whose = " for the frailest" if killer.victims[1:] else ""
    return (
        f"this trap can kill {' or '.join(killer.victims)} outright, from full health. "
        f'The chance is {chance}{whose}. Lower its "damage", unless you mean it to.'
    )


def _object(thing: MapObject) -> dict[str, object]:
    weight = {"weight": thing.monster.weight} if thing.monster else {}
    return {"class": thing.fixture, "x": thing.square[0], "y": thing.square[1], **weight}
