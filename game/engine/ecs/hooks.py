"""Which traits a creature has, from its kind, its gear and its statuses."""

from game.defs.catalog import Book
from game.defs.gear import Slot
from game.defs.traits import Trait
from game.engine.ecs.components.creatures import Condition
from game.engine.ecs.creature import Creature

Traits = tuple[Trait, ...]


def traits_of(book: Book, creature: Creature) -> Traits:
    """A weapon's are left out: they count only for attacks with it."""
    stats = creature.stats
    if stats.traits is not None:
        return stats.traits
    if creature.mind:
        ids = () if Condition.POLYMORPHED in creature.statuses else creature.mind.kind.traits
    else:
        ids = ()
        for item in creature.pack.items:
            if item.equipped and (gear := book.gear[item.gear]).traits and item.identified:
                ids += () if gear.slot is Slot.WEAPON else gear.traits
    if creature.statuses:
        ids += tuple(name for name in creature.statuses if name in book.traits)
    stats.traits = tuple(book.traits[name] for name in dict.fromkeys(ids))
    return stats.traits
