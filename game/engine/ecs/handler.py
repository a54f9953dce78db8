"""The shape of whatever checks an action and carries it out."""

from collections.abc import Iterable, Sequence
from typing import ClassVar, Generic, TypeVar

from game.core.grid import Square
from game.core.plans import Plan
from game.engine.ecs.ability import Ability, Handiwork
from game.engine.ecs.course import Course
from game.engine.ecs.creature import Creature
from game.engine.ecs.upshot import Upshot
from game.engine.ecs.world import World
from game.engine.messages.action import Action
from game.engine.messages.descriptions import Choice, Dial
from game.engine.messages.sketch import Sketch

A = TypeVar("A", bound=Action)


class Handler(Generic[A]):
    any_time: ClassVar[bool] = False  # a hero may do it out of turn
    keeps_talking: ClassVar[bool] = False  # any other action walks away from a conversation
    even_when_down: ClassVar[bool] = False
    ends_spells: ClassVar[bool] = False  # its `target` is freed of the actor's own spells
    move: ClassVar[str] = ""  # its id in `never`, if the bots can do without it

    def check(self, world: World, actor: Creature, action: A) -> None:
        """Raises GameError with the reason if it isn't allowed. Changes nothing."""

    def run(self, world: World, actor: Creature, action: A) -> None:
        raise NotImplementedError

    def offers(self, world: World, actor: Creature) -> Iterable[Choice]:
        """Its buttons, with whatever they might be aimed at. `check` sifts them afterwards."""
        return ()

    def abilities(self, world: World, actor: Creature) -> Sequence[Ability]:
        """Those of its actions that come down to effects. The bots weigh whatever is listed here."""
        return ()

    def handiwork(self, world: World, actor: Creature) -> Sequence[Handiwork]:
        """Those of its actions that make or improve an item, for the bots."""
        return ()

    def preparations(self, world: World, actor: Creature) -> Sequence[Action]:
        """Those of its actions that cost nothing and are worth taking before any fight, for the bots."""
        return ()

    def sketch(self, world: World, actor: Creature, action: A) -> Sketch | None:
        """Of the spell that it would make, whether or not it is allowed."""
        return None

    def dials(self, world: World, actor: Creature, action: A) -> Iterable[Dial]:
        return ()

    def plans(self, world: World, actor: Creature, action: A) -> Sequence[Plan]:
        """What `run` would roll, one plan a target."""
        return ()

    def courses(self, world: World, actor: Creature, action: A) -> Sequence[Course]:
        """Of the shoves that it would give if it worked."""
        return ()

    def area(self, world: World, actor: Creature, action: A) -> tuple[Square, ...]:
        return ()

    def upshot(self, world: World, actor: Creature, action: A) -> Upshot | None:
        """What `run` would do to the ground, and the ground to those on it."""
        return None
