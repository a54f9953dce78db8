"""Whole-number totals for each level, fight, boss and quest of a map, over runs.

Their keys come from the maps and the content, never from a run, so their number doesn't grow with the runs.
"""

from collections import Counter
from dataclasses import dataclass, field
from typing import Final, NamedTuple

from game.core.grid import Square

ONE: Final = 10**9  # shares and chances are summed as whole parts of this, which add up alike in any order


class LevelId(NamedTuple):
    key: str  # the map's full path, or a depth of the endless vault
    title: str
    file: str  # the map's file name; empty for a generated level


class GroupId(NamedTuple):
    """A fight, or a boss. One that a maker placed has the object id and the square of its chief monster."""

    level: LevelId
    name: str
    monsters: str = ""  # all that were placed with it
    object_id: int | None = None
    square: Square | None = None
    boss: bool = False


class QuestId(NamedTuple):
    key: str
    title: str


class PartyState(NamedTuple):
    """The living heroes at one moment. Each figure is in parts of ONE, and all but the last two are a hero's mean."""

    level: int
    points: int
    health: int
    heroes: int
    gold: int


@dataclass(slots=True)
class Toll:
    """What a level or a fight has cost."""

    runs: int = 0  # in which the party came to it
    order: int = 0  # the sum over those of how many others it had come to first
    arrivals: int = 0  # for a level, one a run; for a fight, one each time that it begins
    party: list[int] = field(default_factory=lambda: [0] * len(PartyState._fields))  # summed over the arrivals
    fights: int = 0
    rounds: int = 0
    dealt: int = 0
    taken: int = 0
    falls: int = 0
    deaths: int = 0
    losses: int = 0
    harm: Counter[str] = field(default_factory=Counter)  # `taken`, by the name of its source

    def arrive(self, party: PartyState) -> None:
        self.arrivals += 1
        self.party = [total + figure for total, figure in zip(self.party, party, strict=True)]

    def add(self, other: "Toll") -> None:
        self.runs += other.runs
        self.order += other.order
        self.arrivals += other.arrivals
        self.party = [ours + theirs for ours, theirs in zip(self.party, other.party, strict=True)]
        self.fights += other.fights
        self.rounds += other.rounds
        self.dealt += other.dealt
        self.taken += other.taken
        self.falls += other.falls
        self.deaths += other.deaths
        self.losses += other.losses
        self.harm.update(other.harm)


class Obstacle(NamedTuple):
    """What stopped a run. Runs that have the same one share a row."""

    level: LevelId
    lacking: str
    square: Square | None  # None on a generated level, where it differs from run to run


class StuckRun(NamedTuple):
    seed: int
    square: Square  # of the obstacle
    detail: str
    party_level: str
    party_square: Square


@dataclass(slots=True)
class MapTally:
    levels: dict[LevelId, Toll] = field(default_factory=dict)
    between_fights: dict[LevelId, Toll] = field(default_factory=dict)  # the part of each level's toll outside them
    fights: dict[GroupId, Toll] = field(default_factory=dict)
    # A boss or a quest that has been added with 0 still has its row.
    bosses_beaten: Counter[GroupId] = field(default_factory=Counter)
    bosses_spared: Counter[GroupId] = field(default_factory=Counter)  # in wins
    quests_taken: Counter[QuestId] = field(default_factory=Counter)
    quests_done: Counter[QuestId] = field(default_factory=Counter)
    stuck: Counter[Obstacle] = field(default_factory=Counter)
    stuck_runs: dict[Obstacle, StuckRun] = field(default_factory=dict)  # the one with the lowest seed

    def add_stuck(self, obstacle: Obstacle, run: StuckRun, runs: int = 1) -> None:
        self.stuck[obstacle] += runs
        self.stuck_runs[obstacle] = min(run, self.stuck_runs.get(obstacle, run))

    def add(self, other: "MapTally") -> None:
        for level, toll in other.levels.items():
            self.levels.setdefault(level, Toll()).add(toll)
        for level, toll in other.between_fights.items():
            self.between_fights.setdefault(level, Toll()).add(toll)
        for fight, toll in other.fights.items():
            self.fights.setdefault(fight, Toll()).add(toll)
        self.bosses_beaten.update(other.bosses_beaten)
        self.bosses_spared.update(other.bosses_spared)
        self.quests_taken.update(other.quests_taken)
        self.quests_done.update(other.quests_done)
        for obstacle, runs in other.stuck.items():
            self.add_stuck(obstacle, other.stuck_runs[obstacle], runs)
