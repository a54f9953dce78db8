"""Being knocked prone, and getting up."""

from typing import Final

from game.core.clock import ROUND_SECONDS
from game.engine.combat.intents import spoil
from game.engine.combat.reactions import is_warded
from game.engine.combat.statuses import add_status, end_status
from game.engine.ecs.components.creatures import Condition, Status
from game.engine.ecs.creature import Creature
from game.engine.ecs.world import World
from game.engine.space.courses import TOO_BIG_FOR_A_PIT
from game.engine.space.surfaces import flies

# Either status ends with its bearer's next turn. This is for one whose turn never comes.
AT_MOST: Final = 2 * ROUND_SECONDS


def why_not_prone(world: World, creature: Creature) -> str:
    if not creature.up:
        return f"{creature.name} is down."
    if Condition.PRONE in creature.statuses:
        return f"{creature.name} is prone already."
    if Condition.STEADY in creature.statuses:
        return f"{creature.name} has just got up, and is wary until its next turn ends."
    if flies(world, creature):
        return f"{creature.name} flies."
    return f"{creature.name} can't be knocked down." if is_warded(creature, Condition.PRONE) else ""


def can_be_snared(world: World, creature: Creature) -> bool:
    """A snare hurts the others, but doesn't bring them down."""
    is_huge = creature.form is not None and creature.form.weight >= TOO_BIG_FOR_A_PIT
    return not (is_huge or why_not_prone(world, creature))


def knock_down(world: World, creature: Creature) -> None:
    """Outside a fight, a hero is up again at once."""
    if not why_not_prone(world, creature) and (creature.mind or world.fighting):
        add_status(world, creature, Condition.PRONE, Status(world.progress.seconds + AT_MOST))
        spoil(world, creature)


def find_feet(world: World, creature: Creature) -> None:
    """As its turn ends. Whoever gets up is steady for a round, so that nobody can be kept on the floor."""
    end_status(world, creature, Condition.STEADY)
    if Condition.PRONE in creature.statuses:
        end_status(world, creature, Condition.PRONE)
        add_status(world, creature, Condition.STEADY, Status(world.progress.seconds + AT_MOST))
