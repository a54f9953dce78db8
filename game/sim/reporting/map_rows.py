"""The rows of a map's report: levels, fights, bosses, quests, and the places where runs were stuck."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from math import inf
from typing import NamedTuple

from game.core.grid import Square
from game.sim.scoring.map_tally import ONE, GroupId, LevelId, MapTally, PartyState, Toll


@dataclass(frozen=True, slots=True)
class Arrival:
    """The living heroes as they come to a level or a fight, as means over the times that they do."""

    heroes: float
    level: float | None  # of one hero; None in a book that has no levels
    points: float | None  # in such a book, the sum of one hero's attributes
    health: float  # of one hero, from 1 when unhurt to 0 when down
    gold: float  # of the whole party


@dataclass(frozen=True, slots=True)
class LevelRow:
    """`runs` reached the level, and `fights` to `deaths` are means for one of those. The rest count runs."""

    name: str
    file: str  # empty in the endless vault
    runs: int
    fights: float
    rounds: float
    damage_dealt: float
    damage_taken: float
    falls: float
    deaths: float
    losses: int
    losses_outside_fights: int
    stuck: int
    arrival: Arrival | None  # the first, in each run
    harm: dict[str, float]  # each source's share of the damage taken, largest first
    harm_outside_fights: dict[str, float]


@dataclass(frozen=True, slots=True)
class FightRow:
    """`runs` met it, `fights` times in all. `rounds` to `deaths` are means for one fight."""

    level: str
    name: str  # of its chief monster
    monsters: str  # such as "Orc chief, 3 × Goblin". This and the next two are only for monsters that a maker placed
    object_id: int | None  # the chief's, in Tiled
    square: Square | None
    boss: bool
    runs: int
    fights: int
    rounds: float
    damage_dealt: float
    damage_taken: float
    falls: float
    deaths: float
    losses: int
    arrival: Arrival | None
    harm: dict[str, float]

    @property
    def label(self) -> str:
        """Tells it from the level's other fights."""
        return self.name if self.object_id is None else f"{self.name} #{self.object_id}"


@dataclass(frozen=True, slots=True)
class BossRow:
    level: str
    name: str
    object_id: int | None
    square: Square | None
    beaten: int  # in all runs
    left_standing: int  # in the wins


@dataclass(frozen=True, slots=True)
class QuestRow:
    title: str
    taken: int
    done: int


@dataclass(frozen=True, slots=True)
class StuckRow:
    """Runs that one obstacle stopped. `square`, and all from `detail` on, are those of the run with the lowest seed."""

    runs: int
    level: str
    square: Square
    lacking: str  # such as "the iron key"
    detail: str  # such as where that key is
    seed: int
    party_level: str  # the level on which the party gave up
    party_square: Square


class PlaceOfLoss(NamedTuple):
    name: str
    losses: int
    arrival: Arrival | None  # None outside a fight
    worst_harm: str  # such as "Troll 70%, Orc 22%"


def places_of_loss(levels: Sequence[LevelRow], fights: Sequence[FightRow]) -> list[PlaceOfLoss]:
    """Where runs were lost, the worst first."""
    places = [(fight.label, fight.level, fight.losses, fight.arrival, fight.harm) for fight in fights]
    places += [
        ("Outside a fight", one.name, one.losses_outside_fights, None, one.harm_outside_fights) for one in levels
    ]
    rows = [
        PlaceOfLoss(
            f"{name}, {level}" if len(levels) > 1 else name,
            losses,
            arrival,
            ", ".join(f"{source} {share:.0%}" for source, share in list(harm.items())[:2]),
        )
        for name, level, losses, arrival, harm in places
        if losses
    ]
    return sorted(rows, key=lambda row: -row.losses)


def costliest(fights: Sequence[FightRow], most: int) -> list[FightRow]:
    """By losses and then by damage. They keep their order."""
    worst_first = sorted(range(len(fights)), key=lambda index: (-fights[index].losses, -fights[index].damage_taken))
    return [fights[index] for index in sorted(worst_first[:most])]


class MapRows:
    """Every list is in an order that follows from the totals alone, however they were gathered."""

    def __init__(self, totals: MapTally) -> None:
        self._totals = totals
        self._order = sorted(totals.levels, key=lambda level: (_order(totals.levels[level]), level))
        self.names = _told_apart(self._order)  # by key

    def levels(self) -> tuple[LevelRow, ...]:
        return tuple(map(self._level, self._order))

    def _level(self, level: LevelId) -> LevelRow:
        toll, outside = self._totals.levels[level], self._totals.between_fights.get(level, Toll())
        runs = toll.runs or 1
        return LevelRow(
            name=self.names[level.key],
            file=level.file,
            runs=toll.runs,
            fights=toll.fights / runs,
            **_means(toll, runs),
            losses=toll.losses,
            losses_outside_fights=outside.losses,
            stuck=sum(runs for obstacle, runs in self._totals.stuck.items() if obstacle.level == level),
            arrival=_arrival(toll),
            harm=_shares(toll.harm),
            harm_outside_fights=_shares(outside.harm),
        )

    def _place(self, group: GroupId, order: float = 0) -> tuple[int, float, int, str]:
        return self._order.index(group.level), order, group.object_id or 0, group.name

    def fights(self) -> tuple[FightRow, ...]:
        tolls = self._totals.fights
        groups = sorted(tolls, key=lambda group: self._place(group, _order(tolls[group])))
        return tuple(self._fight(group, tolls[group]) for group in groups)

    def _fight(self, group: GroupId, toll: Toll) -> FightRow:
        return FightRow(
            level=self.names[group.level.key],
            name=group.name,
            monsters=group.monsters,
            object_id=group.object_id,
            square=group.square,
            boss=group.boss,
            runs=toll.runs,
            fights=toll.fights,
            **_means(toll, toll.fights or 1),
            losses=toll.losses,
            arrival=_arrival(toll),
            harm=_shares(toll.harm),
        )

    def bosses(self) -> tuple[BossRow, ...]:
        beaten, spared = self._totals.bosses_beaten, self._totals.bosses_spared
        return tuple(
            BossRow(self.names[boss.level.key], boss.name, boss.object_id, boss.square, beaten[boss], spared[boss])
            for boss in sorted(beaten, key=self._place)
        )

    def quests(self) -> tuple[QuestRow, ...]:
        taken, done = self._totals.quests_taken, self._totals.quests_done
        order = sorted(taken, key=lambda quest: (-done[quest], -taken[quest], quest.title, quest.key))
        return tuple(QuestRow(quest.title, taken[quest], done[quest]) for quest in order)

    def stuck(self) -> tuple[StuckRow, ...]:
        rows = []
        for obstacle, runs in self._totals.stuck.items():
            seed, square, detail, party_level, party_square = self._totals.stuck_runs[obstacle]
            level = self.names.get(obstacle.level.key, obstacle.level.title)
            rows.append(StuckRow(runs, level, square, obstacle.lacking, detail, seed, party_level, party_square))
        return tuple(sorted(rows, key=lambda row: (-row.runs, row.seed)))


def _means(toll: Toll, times: int) -> dict[str, float]:
    """By the name of each field in a row."""
    return {
        "rounds": toll.rounds / times,
        "damage_dealt": toll.dealt / times,
        "damage_taken": toll.taken / times,
        "falls": toll.falls / times,
        "deaths": toll.deaths / times,
    }


def _order(toll: Toll) -> float:
    return toll.order / toll.runs if toll.runs else inf


def _told_apart(levels: list[LevelId]) -> dict[str, str]:
    """Maps that share a title are named by their files too, and by a number if even those are alike."""
    titles, files = Counter(level.title for level in levels), Counter((level.title, level.file) for level in levels)
    names = {}
    for number, (key, title, file) in enumerate(sorted(levels), 1):
        names[key] = title if titles[title] == 1 else f"{title} ({file if files[title, file] == 1 else number})"
    return names


def _arrival(toll: Toll) -> Arrival | None:
    if not toll.arrivals:
        return None
    totals, parts = PartyState(*toll.party), toll.arrivals * ONE
    return Arrival(
        heroes=totals.heroes / parts,
        level=totals.level / parts or None,
        points=totals.points / parts or None,
        health=totals.health / parts,
        gold=totals.gold / parts,
    )


def _shares(harm: Counter[str]) -> dict[str, float]:
    total = harm.total()
    return {source: harm[source] / total for source in sorted(harm, key=lambda source: (-harm[source], source))}
