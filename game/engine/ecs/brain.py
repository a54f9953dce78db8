"""What the engine asks of whatever thinks for the monsters."""

from typing import Protocol

from game.core.grid import Square
from game.core.plans import Plan
from game.engine.ecs.creature import Creature
from game.engine.ecs.world import World
from game.engine.messages.action import Action


class Brain(Protocol):
    """Chooses for every creature that is not a hero. All that it remembers is in the creature's Mind."""

    def decide(self, world: World, creature: Creature) -> Action:
        """Its next action in a fight."""

    def stroll(self, world: World, creature: Creature) -> Square | None:
        """Its one step while the party explores."""

    def retort(self, world: World, monster: Creature, hero: Creature) -> Plan:
        """The harm that it would choose to do to this hero on its next turn. Changes nothing."""

    def intention(self, world: World, creature: Creature) -> str:
        """What it means to do next, in a few words. Changes nothing."""
