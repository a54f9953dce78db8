"""A handle on one creature's components, so that the hot path needs no query."""

import weakref
from collections.abc import Container, Mapping
from typing import Any, Final

from mypy_extensions import mypyc_attr

from game.defs.catalog import Book
from game.defs.gear import Slot
from game.defs.monsters import Monster
from game.defs.traits import Trait
from game.defs.weights import Build, build_of
from game.engine.ecs.components.common import Identity, Item, Pack, Position
from game.engine.ecs.components.creatures import (
    EVERY_CONDITION,
    MONSTERS,
    Body,
    Condition,
    Intent,
    Mind,
    Relics,
    Shape,
    State,
    Status,
    Statuses,
    Talents,
    Turn,
)
from game.engine.ecs.stats import Stats, Variants

UP: Final = State.UP
DOWN: Final = State.DOWN
NO_TALENTS: Final = Talents()
_UNSTEADY: Final = frozenset(EVERY_CONDITION) - {Condition.PRONE, Condition.STEADY}  # a plan may turn on their details


@mypyc_attr(weakrefs=True)
class Creature:
    __slots__ = (
        "__weakref__", "_active", "_book", "_variants", "body", "build", "form", "id", "identity", "intent", "mind",
        "pack", "position", "relics", "sheet", "stats", "statuses", "talents", "turn",
    )  # fmt: skip

    def __init__(
        self, components: Mapping[type, Any], sheet: Any, book: Book, variants: Variants | None = None
    ) -> None:
        self._book = book
        self.identity: Identity = components[Identity]
        self.id: int = self.identity.id
        self.position: Position = components[Position]
        self.body: Body = components[Body]
        self.turn: Turn = components[Turn]
        self.pack: Pack = components[Pack]
        self.mind: Mind | None = components.get(Mind)
        self.intent: Intent = components.get(Intent) or Intent()  # a hero's stays empty
        self.talents: Talents = components.get(Talents, NO_TALENTS)
        self.relics: tuple[str, ...] = components[Relics].ids if Relics in components else ()
        self.sheet = sheet  # the ruleset's own component
        self._active: dict[str, Status] = components[Statuses].active
        self.statuses: Mapping[str, Status] = self._active
        kind = components[Shape].kind if Shape in components else self.mind.kind if self.mind else None
        self.form: Monster | None = kind  # what it fights as: a monster's own kind, or an animal's shape
        self.build: Build | None = build_of(kind.weight, kind.boss_dice) if kind else None
        self._variants: Variants = {} if variants is None else variants
        self.stats: Stats = self._find_stats()
        self.pack.bearer = weakref.ref(self)

    def _find_stats(self) -> Stats:
        key = (self.talents.ids, *self.statuses)
        stats = self._variants.get(key)
        if stats is None:
            stats = self._variants[key] = Stats(self._traits(), self.form, _UNSTEADY.isdisjoint(self.statuses))
        return stats

    def forget_stats(self) -> None:
        """Its gear, its level or its shape has changed."""
        self._variants = {}
        self.stats = self._find_stats()

    def _traits(self) -> list[Trait]:
        """From its kind or its gear, talents and relics, and from its statuses. A borrowed shape has no talents."""
        book, ids = self._book, list[str]()
        if self.mind is None:
            worn = (book.gear[item.gear] for item in self.pack.items if item.equipped and item.identified)
            ids += [trait for gear in worn if gear.slot is not Slot.WEAPON for trait in gear.traits]
        elif Condition.POLYMORPHED not in self.statuses:
            ids += [name for name in self.mind.kind.traits if not book.traits[name].seal]
        ids += [name for name in self.statuses if name in book.traits]
        traits = [book.traits[name] for name in dict.fromkeys(ids)]
        if self.talents.ids and self.form is None:
            traits += [book.talents[name].trait for name in self.talents.ids if name in book.talents]
        if self.relics:
            traits += [book.relics[name].trait for name in self.relics if name in book.relics]
        return traits

    def take_talents(self, talents: Talents) -> None:
        """Use `World.set_talents`, which also keeps the component."""
        self.talents = talents
        self.stats = self._find_stats()

    def take_relics(self, relics: Relics) -> None:
        """Use `World.set_relics`, which also keeps the component."""
        self.relics = relics.ids
        self.forget_stats()

    def lent(self, trait: Trait) -> "Pretence":
        """For a `with` block it has this trait too. Nothing else about it may change meanwhile."""
        own = self.stats
        if trait.id not in own.with_trait:
            own.with_trait[trait.id] = Stats((*own.traits, trait), self.form, own.is_steady)
        pretence = Pretence(self)
        self.stats = own.with_trait[trait.id]
        return pretence

    def set_status(self, name: str, status: Status) -> None:
        """Nobody is told, and nothing follows from it: rules use `add_status`."""
        self._active[name] = status
        self.stats = self._find_stats()

    def pop_status(self, name: str) -> Status | None:
        """Nobody is told, and nothing follows from it: rules use `end_status`."""
        status = self._active.pop(name, None)
        if status is not None:
            self.stats = self._find_stats()
        return status

    def take_shape(self, shape: Shape | None) -> None:
        """Use `World.set_shape`, which also keeps the components."""
        self.form = form = shape.kind if shape else self.mind.kind if self.mind else None
        self.build = build_of(form.weight, form.boss_dice) if form else None
        self.forget_stats()

    def without_statuses(self, names: Container[str]) -> "Pretence":
        """For a `with` block, to see what would follow."""
        return self.as_if({name: status for name, status in self._active.items() if name not in names}, None)

    def as_if(self, statuses: Mapping[str, Status], shape: Monster | None) -> "Pretence":
        """For a `with` block it has these statuses and, if one is given, this shape."""
        pretence = Pretence(self)
        self.statuses = statuses
        if shape:
            self.take_shape(Shape(shape))
        else:
            self.stats = self._find_stats()
        return pretence

    @property
    def name(self) -> str:
        return self.identity.name

    @property
    def square(self) -> tuple[int, int]:
        return self.position.square

    @property
    def up(self) -> bool:
        return self.body.state is UP

    @property
    def present(self) -> bool:
        """On the map, standing or not."""
        return self.body.state is UP or self.body.state is DOWN

    @property
    def hostile(self) -> bool:
        """An enemy of the party that no charm or truce holds back."""
        if self.statuses and (Condition.CHARMED in self.statuses or Condition.PEACEFUL in self.statuses):
            return False
        return self.body.side == MONSTERS

    @property
    def stands_firm(self) -> bool:
        """It is at peace, but has agreed to nothing, and lets nobody by."""
        return Condition.PEACEFUL in self.statuses and not self.statuses[Condition.PEACEFUL].detail

    def item(self, item_id: int | None) -> Item | None:
        return next((item for item in self.pack.items if item.id == item_id), None)

    def best_of(self, gear: str) -> Item | None:
        """Its finest item of one kind, the one in use winning a tie."""
        best = None
        for item in self.pack.items:
            if item.gear == gear and (best is None or (item.bonus, item.equipped) > (best.bonus, best.equipped)):
                best = item
        return best


class Pretence:
    """As its `with` block ends, the creature has its own statuses, shape and stats back.

    The bots pretend so often that `contextmanager` is too slow.
    """

    __slots__ = ("_own", "_who")

    def __init__(self, who: Creature) -> None:
        self._who = who
        self._own = who.statuses, who.form, who.build, who.stats, who._variants

    def __enter__(self) -> None:
        pass

    def __exit__(self, *_: object) -> None:
        who = self._who
        who.statuses, who.form, who.build, who.stats, who._variants = self._own
