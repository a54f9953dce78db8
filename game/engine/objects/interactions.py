"""What `Interact` does with each class of thing: one row of `INTERACTIONS` each."""

from collections.abc import Callable
from typing import NamedTuple

from game.core.grid import distance
from game.defs.level import Fixture
from game.engine.ecs.components.common import Identity
from game.engine.ecs.components.things import Thing, Vein
from game.engine.ecs.creature import Creature
from game.engine.ecs.world import World
from game.engine.items.inventory import pack_of, share_out, take_loot
from game.engine.messages.events import ThingChanged, Told
from game.engine.objects.mechanisms import change, open_up, pull, slide, toggle_light
from game.engine.senses.alarm import SHOUT, make_noise
from game.engine.space.walkability import is_free
from game.engine.story.quests import talk

VEIN_GOLD = 12


class Interaction(NamedTuple):
    verb: str
    deed: Callable[[World, Creature, int], None]  # given who does it, and the thing
    takes_action: bool = False  # in a fight; otherwise it is free
    needs_peace: bool = False
    seconds: int = 1  # outside a fight


def _close(world: World, actor: Creature, door: int) -> None:
    change(world, door, "closed", actor, used=False)


def _read(world: World, actor: Creature, entity: int) -> None:
    identity = world.get(entity, Identity)
    world.events.append(Told(identity.name, identity.text or "It has nothing to say."))


def _push(world: World, actor: Creature, boulder: int) -> None:
    """It rolls on if there is room. If not, the pusher works round it, so that it never blocks a way for good."""
    square = world.square_of(boulder)
    pusher = actor if distance(actor.square, square) == 1 else world.actor
    here = pusher.square
    beyond = (2 * square[0] - here[0], 2 * square[1] - here[1])
    world.events.append(ThingChanged(boulder, "pushed", actor.id))
    if is_free(world, beyond) and not world.grid.cuts_corner(square, beyond):
        slide(world, boulder, beyond)
    else:
        slide(world, boulder, here)
        world.board.move(world, pusher, square, "walk")


def _mine(world: World, actor: Creature, vein: int) -> None:
    world.events.append(ThingChanged(vein, "mined", actor.id))
    world.remove_thing(vein)
    share_out(world, actor, pack_of(world, (), VEIN_GOLD))
    make_noise(world, actor.square, 2 * SHOUT)


# Each class's interaction while the thing is not `used`, and once it is. None leaves nothing to do.
INTERACTIONS: dict[str, tuple[Interaction, Interaction | None]] = {
    Fixture.DOOR: (Interaction("Open", open_up), Interaction("Close", _close)),
    Fixture.CHEST: (Interaction("Open", open_up, takes_action=True), None),
    Fixture.KEY: (Interaction("Take", take_loot), None),
    Fixture.ITEM: (Interaction("Take", take_loot), None),
    Fixture.LEVER: (Interaction("Pull", pull, takes_action=True),) * 2,
    Fixture.BOULDER: (Interaction("Push", _push, takes_action=True), None),
    Fixture.LIGHT: (
        Interaction("Put out", toggle_light, takes_action=True),
        Interaction("Light", toggle_light, takes_action=True),
    ),
    Fixture.SIGN: (Interaction("Read", _read), None),
    Fixture.PLANT: (Interaction("Speak with", _read), None),
    Fixture.PERSON: (Interaction("Talk to", talk, needs_peace=True), None),
}
_MINING = Interaction("Mine", _mine, needs_peace=True, seconds=600)


def interaction_with(world: World, entity: int, thing: Thing) -> Interaction | None:
    return _MINING if world.find(entity, Vein) else INTERACTIONS.get(thing.fixture, (None, None))[thing.used]


def verb_for(world: World, entity: int, thing: Thing) -> str:
    """Empty if there is nothing to do with it."""
    interaction = interaction_with(world, entity, thing)
    return interaction.verb if interaction else ""
