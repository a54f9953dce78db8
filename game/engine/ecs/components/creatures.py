"""The components of heroes and monsters."""

from dataclasses import dataclass, field
from enum import StrEnum
from typing import Final, NamedTuple

from game.core.grid import Direction, Square
from game.defs.monsters import Monster

HEROES: Final = 0
MONSTERS: Final = 1


# Keys of Mind.memory that these actions set.
FLEEING: Final = "fleeing"
LOOT: Final = "loot"
PHASES: Final = "enraged"  # how many it has begun, after its first
CALLED: Final = "called"
CHARGES: Final = "charges"  # how far, if the marked squares are the line of a charge
SEARCHES: Final = "searches"  # for hiders, in this fight


class State(StrEnum):
    UP = "up"
    DOWN = "down"
    DEAD = "dead"
    GONE = "gone"


@dataclass(slots=True)
class Body:
    side: int
    state: State = State.UP


@dataclass(slots=True)
class Turn:
    points: int = 0
    heading: Direction | None = None
    acted: bool = False
    over: bool = False
    tried_hiding: bool = False
    last_struck: int = 0  # whom, if it was hand to hand


class Condition:
    """The statuses that the engine knows. It is no enum, because an enum's members are slow to look up."""

    HIDDEN: Final = "hidden"
    SPOTTED: Final = "spotted"  # it failed to hide in the open, and those in `wise` are ready for its attack
    INVISIBLE: Final = "invisible"
    DISGUISED: Final = "disguised"
    DECOY: Final = "decoy"
    CHARMED: Final = "charmed"
    SWAYED: Final = "swayed"  # it will be charmed as the round ends
    CHANGING: Final = "changing"  # and polymorphed
    SUMMONED: Final = "summoned"
    PROTECTED: Final = "protected"
    POLYMORPHED: Final = "polymorphed"
    GLOWING: Final = "glowing"
    PRONE: Final = "prone"
    STEADY: Final = "steady"  # it has just got up, and can't be knocked down
    PEACEFUL: Final = "peaceful"  # it fights only if it is attacked, or if talk comes to that
    MAKES_WAY: Final = "makes way"  # the detail of that status, once peace has been agreed


EVERY_CONDITION: Final = (
    Condition.HIDDEN, Condition.SPOTTED, Condition.INVISIBLE, Condition.DISGUISED, Condition.DECOY,
    Condition.CHARMED, Condition.SWAYED, Condition.CHANGING, Condition.SUMMONED, Condition.PROTECTED,
    Condition.POLYMORPHED, Condition.GLOWING, Condition.PRONE, Condition.STEADY, Condition.PEACEFUL,
)  # fmt: skip


@dataclass(slots=True)
class Status:
    until: int | None = None
    potency: int = 0  # the roll that made it; 0 if it is no spell
    amount: int = 0
    detail: str = ""
    source: int | None = None
    fooled: list[int] = field(default_factory=list)  # watchers that it was hidden from
    wise: list[int] = field(default_factory=list)  # watchers that see through it
    dials: dict[str, int] = field(default_factory=dict)  # those of a readied attack


@dataclass(slots=True)
class Statuses:
    active: dict[str, Status] = field(default_factory=dict)


@dataclass(slots=True)
class Mind:
    """What a monster is, knows and wants. Heroes have none."""

    kind: Monster
    home: Square
    asleep: bool = False
    inert: bool = False
    conjured: bool = False
    alert: bool = False  # knows that foes are about
    engaged: bool = False  # has a place in the fight
    met: bool = False  # the party has seen it
    glanced_at: bool = False  # the party has had its roll to notice it lying in wait
    exposed: bool = False  # gave its place away, and hasn't moved since
    bored: bool = False  # gave up on foes that it can still see
    beaten: bool = False  # the party has had its reward
    outwitted: bool = False  # the party has had the part of it that clever play earns
    quiet_rounds: int = 0  # without dealing or taking damage
    last_seen: Square | None = None
    errand: Square | None = None  # a noise to look into
    route: list[Square] = field(default_factory=list)
    crept_past: list[int] = field(default_factory=list)
    aimed_at: list[Square] = field(default_factory=list)  # a signalled attack
    memory: dict[str, int] = field(default_factory=dict)  # its behaviour's own notes

    def leave_the_fight(self) -> None:
        self.alert, self.engaged, self.last_seen, self.aimed_at = False, False, None, []
        self.memory.pop(SEARCHES, None)


@dataclass(slots=True)
class Shape:
    """The animal that a creature has been turned into."""

    kind: Monster


@dataclass(slots=True)
class Never:
    """The spells, moves, items and families that a bot may not use when it plays this hero. A player still may."""

    ids: tuple[str, ...]


@dataclass(slots=True)
class Talents:
    """Those that a hero has learnt, in order. `World.set_talents` changes them."""

    ids: tuple[str, ...] = ()
    build: str = ""  # that the hero set out to follow


@dataclass(slots=True)
class Relics:
    """Those that work for a hero, in the order that they were taken. `World.set_relics` changes them."""

    ids: tuple[str, ...] = ()


@dataclass(slots=True)
class Seat:
    """A place in a fight's order, from 0."""

    number: int


@dataclass(slots=True)
class Acting:
    """It is this fighter's turn."""

    fighter: int = field(default=0, init=False, compare=False)  # its own id, which spares a query the join


class Aims:
    """The kinds of Intent."""

    ATTACK: Final = "attack"
    SPELL: Final = "spell"
    POWER: Final = "power"
    STEAL: Final = "steal"
    STUNT: Final = "stunt"  # a shove into harm
    BARREL: Final = "barrel"  # a blow or a spell at whichever barrel or brazier will catch its target
    CLOSE: Final = "close"  # on a foe who was out of reach, and whom it strikes if it gets there after all
    # These bind it to nothing, but it harms nobody until it has declared one of the others.
    MOVE: Final = "move"
    FLEE: Final = "flee"
    WAIT: Final = "wait"


@dataclass(slots=True)
class Intent:
    """What a monster has declared that it will do on its next turn. Its `kind` is empty until it has."""

    kind: str = ""
    target: int = 0  # only an intent that binds has one
    means: str = ""  # the id of the weapon, spell, power or stunt; empty for the weapon in hand
    words: str = ""

    def set(self, kind: str = "", target: int = 0, means: str = "", words: str = "") -> None:
        self.kind, self.target, self.means, self.words = kind, target, means, words


class Cooldown(NamedTuple):
    uses: int
    ready_at: int


@dataclass(slots=True)
class Cooldowns:
    """Of the hooks that have `uses` or `every`. It goes when a monster calms down, or a hero's fight ends."""

    by_hook: dict[str, Cooldown] = field(default_factory=dict)
