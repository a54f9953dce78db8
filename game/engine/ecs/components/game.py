"""The components of the game as a whole."""

from dataclasses import dataclass, field

from game.core.grid import Square
from game.defs.difficulty import STANDARD
from game.defs.level import Quest
from game.engine.ecs.components.common import Item
from game.engine.ecs.components.story import Conversation


@dataclass(frozen=True, slots=True)
class Place:
    """Somewhere that the party can be sent."""

    source: str
    square: Square | None = None
    name: str = ""
    found_at: int = 0  # in seconds, for a level's entrance


@dataclass(frozen=True, slots=True)
class VaultRun:
    """The options of a run of the endless vault, apart from the challenges, which its levels' addresses name."""

    relics: tuple[str, ...] | None = None  # those that may be offered; None for all
    day: str = ""  # as in 2027-01-31, if it is that day's run on that day's terms


@dataclass(slots=True)
class Party:
    heroes: list[int] = field(default_factory=list)
    leader: int = 0
    following: bool = True
    keys: list[str] = field(default_factory=list)
    stash: list[Item] = field(default_factory=list)
    places: list[Place] = field(default_factory=list)  # entrances and camps that it knows
    trail: list[Place] = field(default_factory=list)  # where it left each level that led to this one
    tally: dict[str, int] = field(default_factory=dict)
    shortcuts: list[Place] = field(default_factory=list)
    deepest: int = 1
    size_on_arrival: int = 4  # at its newest level, which is stocked before the first heroes exist
    deeds: list[str] = field(default_factory=list)
    quests: list[Quest] = field(default_factory=list)  # taken, and not yet paid for
    quests_done: list[Quest] = field(default_factory=list)
    lessons: dict[int, int] = field(default_factory=dict)  # by hero
    fallen: list[str] = field(default_factory=list)  # the dead whose places were taken
    identified: list[str] = field(default_factory=list)  # kinds of magic gear that it can name
    guise_seed: int = 0  # decides what unknown magic looks like
    xp_remainder: int = 0  # what is left when a small party's XP is divided
    left_behind: list[int] = field(default_factory=list)  # followers who have said that they can't keep up
    conversation: Conversation | None = None
    difficulty: str = STANDARD
    vault: VaultRun | None = None


@dataclass(slots=True)
class Progress:
    seconds: int = 0
    last_id: int = 0
    outcome: str | None = None
    ending: str = ""  # the words of the exit that won


@dataclass(slots=True)
class Fight:
    round: int = 0
    surprised: int | None = None  # the side that has yet to learn of the fight


@dataclass(slots=True)
class Fog:
    known: set[Square] = field(default_factory=set)
