"""A monster in disguise is covered by a real thing, so that no path, click or preview can tell the two apart."""

from game.core.grid import Square, distance
from game.defs.level import Fixture, MapObject
from game.engine.ecs.components.common import Identity, Pack, Position
from game.engine.ecs.components.creatures import Condition
from game.engine.ecs.components.things import Lever, Mask, Prize, Thing, Weight
from game.engine.ecs.creature import Creature
from game.engine.ecs.world import World
from game.engine.senses.alarm import alert
from game.engine.senses.perception import party_knows_of


def fit_masks(world: World) -> None:
    """Gives one to each monster whose disguise fools the party, and takes the others away."""
    fooling = {
        one.id: one
        for one in world.board.occupant.values()
        if one.statuses and Condition.DISGUISED in one.statuses and not party_knows_of(world, one)
    }
    for entity, mask in world.every(Mask):
        wearer = fooling.get(mask.wearer)
        if wearer and wearer.square == world.square_of(entity):
            del fooling[mask.wearer]
        else:
            world.remove_thing(entity)
    for _, monster in sorted(fooling.items()):
        _add_mask(world, monster)


def _add_mask(world: World, monster: Creature) -> None:
    looks_like = monster.statuses[Condition.DISGUISED].detail
    parts_of: dict[str, list[object]] = {
        Fixture.CHEST: [Pack(), Prize()],
        Fixture.BOULDER: [Weight(MapObject(Fixture.BOULDER, monster.square).weight)],
        Fixture.LEVER: [Lever(())],
        Fixture.SIGN: [],
        Fixture.PLANT: [],
    }
    fixture = looks_like if looks_like in parts_of else Fixture.MONSTER
    thing = Thing(fixture, blocks=True, seen=monster.square in world.fog.known)
    identity = Identity(world.new_id(), _name(world, monster, looks_like))
    world.add(identity, Position(monster.square), thing, Mask(monster.id, looks_like), *parts_of.get(looks_like, ()))


def model_for(world: World, looks_like: str, square: Square) -> MapObject | None:
    """The nearest real thing of its kind, whose name and picture a mask copies."""
    real = (placed for placed in world.level.objects if placed.fixture == looks_like)
    return min(real, key=lambda placed: distance(placed.square, square), default=None)


def _name(world: World, monster: Creature, looks_like: str) -> str:
    """Whatever its maker called it, unless that says what it is."""
    usual = world.rules.catalog.bestiary.get(monster.mind.kind.kind) if monster.mind else None
    if usual and usual.name.casefold() not in monster.name.casefold():
        return monster.name
    model = model_for(world, looks_like, monster.square)
    return model.name if model and model.name.casefold() not in ("", looks_like) else looks_like.title()


def unmask(world: World, entity: int, meddler: Creature) -> bool:
    """Whether the thing was a monster, which then springs."""
    mask = world.find(entity, Mask)
    if mask:
        alert(world, world.creatures[mask.wearer], meddler.square)
    return mask is not None
