"""What the engine asks of whatever thinks for the monsters."""

from typing import Protocol

from game.core.grid import Square
from game.core.plans import Plan
from game.engine.ecs.creature import Creature
from game.engine.ecs.world import World
from game.engine.messages.action import Action


class Brain(Protocol):
    """Chooses for every creature that is not a hero. All that it remembers is in the creature's Mind."""

    def declare(self, world: World, monster: Creature, may_signal: bool) -> None:
        """Sets its Intent for its next turn. If the party will have time to answer, it `may_signal` a charge."""

    def decide(self, world: World, creature: Creature) -> Action:
        """Its next action in a fight, in keeping with its Intent."""

    def stroll(self, world: World, creature: Creature) -> Square | None:
        """Its one step while the party explores."""

    def retort(self, world: World, monster: Creature, hero: Creature) -> Plan:
        """The harm that it would choose to do to this hero on its next turn. Changes nothing."""

    def pastime(self, world: World, monster: Creature) -> str:
        """What it is doing outside a fight, in a few words."""
