"""What the engine asks of a rulebook."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, ClassVar, Final, NamedTuple, Protocol

from game.core.dice import Dice, Formula
from game.core.grid import Direction
from game.core.plans import PHYSICAL, Plan, Task
from game.core.records import Record
from game.defs.catalog import Book, Catalog
from game.defs.gear import Gear
from game.defs.heroes import HeroEntry
from game.defs.monsters import Monster, Senses
from game.defs.spells import Spell
from game.defs.stunts import StuntKind
from game.engine.ecs.components.common import Item
from game.engine.ecs.components.creatures import State
from game.engine.ecs.creature import Creature
from game.engine.ecs.world import World
from game.engine.messages.action import Action, Dials
from game.engine.messages.descriptions import Dial, Draft, Fact, Gauge, Look, Numbers, Option

if TYPE_CHECKING:
    from game.engine.ecs.effect_kind import EffectKind
    from game.engine.ecs.handler import Handler


MOST_MIGHT: Final = 3000  # lb


class Order(NamedTuple):
    """A standing order that a hero may be given."""

    id: str
    label: str
    text: str
    options: tuple[Option, ...]
    current: str
    readies: str = ""  # what any option but the first prepares: a "save", or a "counter" to a spell


class Rank(NamedTuple):
    """How far a hero has come. A book has either classes and levels, or points."""

    main_class: str = ""  # the id of the class in which the hero is highest
    level: int = 0
    points: int = 0
    classes: tuple[tuple[str, int], ...] = ()  # each with its level
    species: str = ""

    def level_in(self, calling: str) -> int:
        return sum([level for name, level in self.classes if name == calling])


class Attempt(NamedTuple):
    """A stunt that is about to be tried."""

    stunt: StuntKind
    actor: Creature
    target: int  # a creature or a thing
    pounds: float  # the target's weight
    squares: int  # how far it would go with no effort, if that is the point of the stunt
    lingers: bool = False  # it doesn't touch its target, so effort can only make it last


class SheetCodec(Protocol):
    """Converts a ruleset's sheet to the record that a save holds, and back."""

    def write(self, sheet: Any) -> Record: ...

    def read(self, table: object) -> Any: ...


class Making(Protocol):
    """Heroes and monsters. Faults in what users typed are raised as InputError."""

    hero_entry: ClassVar[type[HeroEntry]]
    sheet_type: ClassVar[type[Any]]
    sheet_codec: ClassVar[SheetCodec]
    classes: ClassVar[tuple[str, ...]]

    def hero_sheet(self, entry: Any, dice: Dice) -> Any: ...

    def rank(self, hero_sheet: Any) -> Rank: ...

    def talents_due(self, rank: Rank) -> int:
        """That a hero has earned or, where they are bought, has usually bought by then."""

    def grown_entry(self, entry: Any, sheet: Any) -> HeroEntry:
        """The entry that a sheet was made from, with all that the hero has gained since but gear and money."""

    def monster_sheet(self, monster: Monster) -> Any: ...

    def lighter(self, monster: Monster, share: float) -> Monster:
        """With that share of its weight, and whatever follows from that."""

    def monster_figures(self, monster: Monster) -> dict[str, int | float | bool]: ...


class Turns(Protocol):
    """Who goes when, and what a turn allows. `Turn.points` are spent on steps."""

    sharp_turns_cost: ClassVar[bool]
    bands: ClassVar[tuple[str, ...]]  # what a creature can still do after a move, from best to worst
    settles_at_once: ClassVar[bool]  # a fight can end in the middle of a round

    def roll_initiative(self, world: World, fighters: Sequence[Creature]) -> list[int]: ...

    def seat(self, world: World, latecomer: Creature) -> int:
        """Its index in the order."""

    def begin_turn(self, world: World, creature: Creature) -> None: ...

    def recover(self, creature: Creature) -> None:
        """Gives back whatever it may use once a round."""

    def step_cost(self, heading: Direction | None, direction: Direction) -> int: ...

    def band(self, creature: Creature, points_left: int) -> int: ...

    def band_names(self, creature: Creature) -> tuple[str, ...]:
        """`bands`, as they stand for this creature this turn."""

    def why_no_action(self, creature: Creature) -> str: ...

    def spend_action(self, creature: Creature) -> None: ...

    def nothing_left(self, creature: Creature) -> bool: ...

    def end_turn(self, world: World, creature: Creature) -> None: ...

    def end_round(self, world: World) -> None: ...

    def end_fight(self, world: World) -> None: ...


class Contests(Protocol):
    """Plans. Making one changes nothing."""

    tasks: ClassVar[Mapping[Task, str]]  # those that this book has, with their names

    def weapons(self, creature: Creature) -> Sequence[Gear]:
        """The one in hand first."""

    def bearing(self, world: World, creature: Creature) -> tuple[object, ...]:
        """All in its sheet, or in this book's view of the fight, that bears on its pace or on plans by or against it.

        The bots take two creatures that are alike in this, and in all that the engine knows, to have the same odds.
        """

    def why_no_weapon(self, gear: Gear) -> str:
        """What this book needs of a weapon's entry and doesn't find, with the mend."""

    def reach(self, weapon: Gear) -> int:
        """The farthest that it can be used, at whatever penalty."""

    def attack_dials(
        self, world: World, attacker: Creature, weapon: Gear, target: Creature | None
    ) -> Iterable[Dial]: ...

    def plan_attack(self, world: World, attacker: Creature, weapon: Gear, target: Creature, dials: Dials) -> Plan: ...

    def plan_retort(self, world: World, monster: Creature, hero: Creature, dials: Dials = ()) -> Plan:
        """The monster's own weapon, used on the hero once it knows where the hero is."""

    def plan_great_blow(self, world: World, monster: Creature, victim: Creature) -> Plan:
        """It hurts more than the monster's ordinary attack, and the victim may roll to halve it."""

    def after_attack(self, world: World, attacker: Creature, weapon: Gear) -> None: ...

    def task_dials(self, creature: Creature) -> Iterable[Dial]: ...

    def plan_task(self, creature: Creature, task: Task, dc: int, target: int | None, dials: Dials | None) -> Plan:
        """`dials` is None for a roll that the player had no chance to declare."""

    def blunted(self, plan: Plan, victim: Creature) -> Plan:
        """Harm that is dodged and not parried, such as a power's, less whatever the victim's armour stops."""

    def plan_trap(self, trap: int, victim: Creature, dc: int, damage: tuple[int, int, int]) -> Plan: ...

    def points(self, adds: int) -> int:
        """What a bonus in D20 points comes to."""

    def hazard(self, damage: tuple[int, int, int]) -> Formula:
        """A map's dice of damage, in this book's terms."""

    def pay_for(self, world: World, creature: Creature, formula: Formula) -> None:
        """Uses up whatever dice the creature added to the roll."""


class Stunts(Protocol):
    """Feats of strength and skill. Nothing here changes the game."""

    def might(self, creature: Creature) -> int:
        """The most pounds that it can shove, up to MOST_MIGHT."""

    def is_schooled_in(self, creature: Creature, stunt: StuntKind) -> bool:
        """It is of one of the stunt's classes."""

    def impact(self, creature: Creature) -> Formula:
        """The damage of a fall that it has caused, a thing that it has sent sliding, or its stunt that hurts."""

    def crash(self, creature: Creature, halved: bool) -> Formula:
        """The damage to one whom it has shoved into something or, if `halved`, to whoever that one hits."""

    def further(self, dials: Dials) -> int:
        """The squares that these dials add to a shove."""

    def dials(self, attempt: Attempt) -> Iterable[Dial]: ...

    def plan_stunt(self, world: World, attempt: Attempt, dials: Dials) -> Plan: ...


HealthState = tuple[int, ...]


class Health(Protocol):
    """Wounds, healing and falling."""

    defeat_kills: ClassVar[bool]  # the heroes die when all are down

    def harm(
        self, world: World, target: Creature, amount: int, source: int | None, element: str = PHYSICAL
    ) -> None: ...

    def heal(self, world: World, target: Creature, amount: int) -> None: ...

    def knock_out(self, world: World, target: Creature) -> None:
        """It is down at once, however strong it was."""

    def status_ended(self, creature: Creature, status: str) -> None: ...

    def thresholds(self, target: Creature) -> tuple[int | None, int | None]:
        """The least damage from one hit that would fell it, and that would kill it outright."""

    def fatal_blow(self, target: Creature) -> int | None:
        """The least damage from one hit that would kill it outright if it were unhurt."""

    def vigour(self, creature: Creature) -> float:
        """From 1, unhurt, to 0, about to fall."""

    def endurance(self, creature: Creature) -> tuple[int, int, int]:
        """In points of damage: what it can still take, the most of that which one hit takes, and what can be healed."""

    def settle(self, world: World) -> None:
        """Lets the hurt fall: after each round, and after each step outside a fight."""

    def state_of(self, creature: Creature) -> HealthState:
        """All that harm and healing change on its sheet. A forecast follows many of these at once."""

    def set_state(self, creature: Creature, state: HealthState) -> None:
        """Nobody is told, and nothing follows from it."""

    def after_harm(self, creature: Creature, state: HealthState, amount: int) -> HealthState:
        """What `harm` would leave of that state."""

    def fate(self, creature: Creature) -> State:
        """Whether its wounds leave it up, down or dead, once they have settled."""

    def bearing(self, creature: Creature) -> HealthState:
        """The part of its state on which a plan against it depends."""


class Living(Protocol):
    """Senses, loads, rest and growth."""

    coins_per_gold: ClassVar[int]  # what a map's gold piece pays
    coins_per_piece: ClassVar[int]  # what a hero's own gold piece is worth
    coins_per_xp: ClassVar[int]  # what a goal's or a quest's XP pays, in a book that has none
    rest_seconds: ClassVar[int]
    workplaces: ClassVar[Mapping[str, Option]]  # what a workshop and a forge offer: "craft" or "grow"

    def treasure(self, world: World, gold: int) -> int:
        """The coins that this party finds where a map puts gold."""

    def treasure_for(self, size: int, gold: int) -> int:
        """The same, for a party of this size on a map that is easier for a small one."""

    def senses(self, creature: Creature) -> Senses: ...

    def awareness(self, creature: Creature) -> int: ...

    def why_not_equip(self, creature: Creature, gear: Gear) -> str: ...

    def why_not_carry(self, creature: Creature) -> str: ...

    def spare_load(self, creature: Creature) -> float: ...

    def why_no_rest(self, world: World, at_camp: bool) -> str: ...

    def rest(self, world: World, hero: Creature) -> None: ...

    def spend_dice(self, world: World, creature: Creature, number: int) -> None:
        """Pool dice, of those that `Contests.task_dials` offers."""

    def regain_dice(self, world: World, creature: Creature, number: int) -> None: ...

    def reward_victory(self, world: World, monster: Creature) -> None: ...

    def reward_cunning(self, world: World, monster: Creature, how: str) -> None:
        """For outwitting it. A later victory over it brings only the rest."""

    def reward_find(self, world: World, name: str, hoard: str, xp: int) -> None: ...

    def growth(self, hero: Creature) -> Iterable[tuple[Option, str, str]]:
        """Each way to grow, with its cost in words and why the hero can't take it yet."""

    def grow(self, world: World, hero: Creature, option: str) -> None: ...

    def orders(self, hero: Creature) -> Iterable[Order]: ...

    def set_order(self, hero: Creature, order: str, option: str) -> None: ...


class TownLife(Protocol):
    """What a town's people can do for a hero."""

    resale: ClassVar[float]  # the share of an item's price that a shop pays

    def restore(self, world: World, hero: Creature) -> None:
        """Makes the hero whole."""

    def lessons(self, hero: Creature) -> Iterable[tuple[Option, int, str]]:
        """What a trainer can teach, with its price and why the hero can't learn it."""

    def teach(self, world: World, hero: Creature, lesson: str) -> None: ...

    def season(self, recruit: Creature, veterans: Sequence[Creature]) -> None:
        """Brings a newcomer nearly up to the party."""


class Wording(Protocol):
    """A creature, an item and money in the book's own terms."""

    def look(self, creature: Creature) -> Look: ...

    def entry_look(self, entry: Any) -> Look: ...

    def entry_summary(self, entry: Any) -> str:
        """How strong the hero is, in a few words."""

    def gauges(self, creature: Creature) -> tuple[Gauge, ...]: ...

    def facts(self, creature: Creature) -> tuple[Fact, ...]: ...

    def numbers(self, creature: Creature) -> Numbers: ...

    def marks(self, world: World, creature: Creature) -> Iterable[Option]:
        """States that only this book has, shown beside the statuses."""

    def turn_left(self, creature: Creature) -> str: ...

    def gear_summary(self, gear: Gear, item: Item | None) -> str: ...

    def money(self, coins: int) -> str: ...


@dataclass(frozen=True, slots=True, eq=False)
class Ruleset:
    """A rulebook with its content, as the groups of answers above."""

    id: str
    name: str
    blurb: str
    catalog: Catalog
    book: Book  # this ruleset's part of the catalog
    making: Making
    turns: Turns
    contests: Contests
    stunts: Stunts
    health: Health
    living: Living
    town: TownLife
    wording: Wording
    handlers: Mapping[type[Action], Handler[Any]]  # in the order of their buttons
    effects: Mapping[str, EffectKind]
    spell_contests: tuple[str, ...]  # what a spell may be rolled against
    draft: Callable[[Dice], Draft]  # starts the form that creates a hero
    # One plain use of a spell by a caster, named by id, on a target, wherever the two stand. It may raise InputError.
    plan_spell: Callable[[World, Creature, str, Creature, Dials], Plan]
    spells_of: Callable[[World, Creature], Sequence[Spell]]  # those that it knows; none where spells are weapons
