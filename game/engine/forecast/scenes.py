"""A fight at one moment, as data that never changes. The first holds only what the party knows."""

from dataclasses import dataclass
from typing import Any

from game.core.field_of_view import environs
from game.engine.ecs.components.creatures import Acting, Cooldowns, Seat
from game.engine.ecs.components.things import Mask
from game.engine.ecs.ground import Cloud, Ground
from game.engine.ecs.world import World
from game.engine.forecast.copies import copied
from game.engine.senses.perception import party_knows_of

NEAR = 10  # squares from a fighter within which a thing could matter in one round
Parts = dict[type, Any]  # one entity's components


@dataclass(slots=True)
class Scene:
    """Scenes share whatever they have alike, which makes them quick to compare."""

    creatures: dict[int, Parts]
    things: dict[int, Parts]
    root: tuple[Any, ...]  # the party, the clock and the fight
    ground: Ground
    order: tuple[int, ...]
    index: int

    def is_like(self, other: "Scene") -> bool:
        return (
            self.index == other.index
            and self.creatures == other.creatures
            and self.things == other.things
            and self.root[1:] == other.root[1:]
            and self.order == other.order
            and (self.ground is other.ground or self.ground.is_like(other.ground))
        )


def parts_in(world: World, entity: int) -> Parts:
    """The very components, but for its place in the turn order, which a scene keeps for all at once."""
    parts = {type(part): part for part in world.parts_of(entity)}
    for kind in (Seat, Acting, Mask):
        parts.pop(kind, None)
    return parts


def copy_of_ground(world: World) -> Ground:
    ground = Ground(world.grid, world.rules.catalog.surfaces)
    ground.take_after(world.ground)
    return ground


def scene_known_to_party(world: World) -> Scene:
    known = [one for one in world.board.occupant.values() if party_knows_of(world, one)]
    seated = [world.creatures[entity] for entity in world.turns.order]
    lost = [one for one in seated if one.mind and one.mind.met and not one.present]  # their friends' nerve counts them
    ids = sorted({*world.party.heroes, *(one.id for one in (*known, *lost))})
    creatures = {entity: {Cooldowns: Cooldowns(), **copied(parts_in(world, entity))} for entity in ids}
    order = tuple(entity for entity in world.turns.order if entity in creatures)

    columns, rows = environs([one.square for one in seated if one.present and one.id in creatures], NEAR)
    things: dict[int, Parts] = {}
    for square, entities in world.board.things_at.items():
        if square[0] in columns and square[1] in rows:
            unknown = [one for one, thing in world.board.things_on(square) if thing.concealed and not thing.blocks]
            things |= {one: copied(parts_in(world, one)) for one in entities if one not in unknown}

    root = tuple(copied(part) for part in (world.party, world.progress, world.fight))
    return Scene(creatures, things, root, _ground_as_seen(world), order, order.index(world.actor.id))


def _ground_as_seen(world: World) -> Ground:
    """What has changed out of the party's sight is left out."""
    ground = copy_of_ground(world)
    if world.terms.fog and not ground.is_as_seen():
        floor, seen = ground.floor, ground.seen_floor
        ground.timers = {(x, y): left for (x, y), left in ground.timers.items() if floor[y][x] == seen[y][x]}
        ground.air = {square: ground.air.get(square, Cloud(mark, 1)) for square, mark in ground.seen_air.items()}
        ground.floor = seen.copy()
        ground.note_changes()
    return ground
