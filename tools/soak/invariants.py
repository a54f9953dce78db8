"""What must hold whenever the player has a choice to make."""

from collections import Counter

from game.core.grid import ROCK, Square, Terrain
from game.defs.gear import Slot
from game.defs.level import Fixture
from game.engine.ecs.components.common import Item, Pack, Position
from game.engine.ecs.components.creatures import Acting, Seat
from game.engine.ecs.components.story import Trigger
from game.engine.ecs.components.things import Mask, Person, Thing
from game.engine.ecs.creature import Creature
from game.engine.ecs.world import World
from game.engine.senses.party_sight import refresh_outlook
from game.engine.senses.spreading import spread_from
from game.engine.space.landing import stranded
from game.engine.space.surfaces import flies
from game.engine.systems.effects import is_landing
from game.session.game import Game
from tools.soak.verdict import demand

LONGEST_FIGHT = 150  # rounds
_ONE_AT_A_TIME = (Slot.WEAPON, Slot.BODY, Slot.SHIELD, Slot.OUTFIT)


def check_quickly(game: Game) -> None:
    """Cheap enough for every action."""
    with game.world as world:
        _check_squares(world)
        _check_packs(world)
        if not game.outcome:
            _check_turn(world)


def check_closely(game: Game) -> None:
    with game.world as world:
        _check_things(world)
        _check_ground(world)
        _check_items(game, world)
        for hero in world.heroes:
            for gauge in world.rules.wording.gauges(hero):
                demand(gauge.value <= gauge.most, "A gauge is over its top.", hero.name, gauge)
        if not game.outcome:
            _check_outlook(world)
            _check_way_out(world)


def _check_squares(world: World) -> None:
    where: dict[Square, Creature] = {}
    for one in world.creatures.values():
        if one.present:
            square, terrain = one.square, world.grid.terrain(one.square)
            demand(where.setdefault(square, one) is one, "Two creatures share a square.", square)
            demand(terrain not in ROCK, "A creature is in a wall.", one.name, square)
            masked = world.find(world.board.barriers.get(square), Mask)
            demand(
                square not in world.board.barriers or masked is not None,
                "A creature is inside a thing.",
                one.name,
                square,
            )
            demand(terrain != Terrain.PIT or flies(world, one), "A creature stands on a pit.", one.name, square)
    demand(where == world.board.occupant, "The index of occupants is out of step.")
    for side in (0, 1):
        standing = [one for one in where.values() if one.up and one.body.side == side]
        demand(standing == world.standing(side), "The list of those standing is out of step.")


def _check_packs(world: World) -> None:
    gear, ids = world.rules.book.gear, []
    for hero in world.heroes:
        demand(hero.pack.coins >= 0, "A purse is negative.", hero.name)
        worn = [slot for item in hero.pack.items if item.equipped and (slot := gear[item.gear].slot) in _ONE_AT_A_TIME]
        demand(len(worn) == len(set(worn)), "Two things are worn in one place.", hero.name, worn)
        ids += [item.id for item in hero.pack.items]
    demand(len(ids) == len(set(ids)), "An item is duplicated.")


def _check_turn(world: World) -> None:
    actor, order = world.actor, world.turns.order
    demand(actor.id in world.party.heroes and actor.up, "The choice falls to one who can't act.", actor.name)
    demand(world.party.leader in world.party.heroes, "The leader is not in the party.")
    demand(
        not (world.backlog.walker or is_landing(world) or world.backlog.joiners or world.events or world.departure),
        "Work was left undone.",
    )
    if order:
        demand(len(order) == len(set(order)) and world.creatures.keys() >= set(order), "The turn order is wrong.")
        seats = [
            fighter for _, fighter in sorted((seat.number, fighter) for fighter, seat in world.every_even_if_away(Seat))
        ]
        acting = [fighter for fighter, _ in world.every(Acting)]
        demand((seats, acting) == (order, [actor.id]), "The index of seats is out of step.")
        demand(actor.turn.points >= 0 and not actor.turn.over, "The turn is overspent.", actor.turn)
        demand(world.fight.round <= LONGEST_FIGHT, "A fight never ends.")


def _check_things(world: World) -> None:
    elsewhere = {*world.creatures, *(entity for entity, _ in world.every(Trigger))}
    placed = (pair for pair in world.every(Position) if pair[0] not in elsewhere)
    lying = sorted((at.square, entity) for entity, at in placed)
    indexed = sorted((square, entity) for square, entities in world.board.things_at.items() for entity in entities)
    demand(lying == indexed, "The index of things is out of step.")
    blocked = {world.square_of(entity) for entity, thing in world.every(Thing) if thing.blocks}
    demand(blocked == world.board.barriers.keys(), "The index of barriers is out of step.")


def _check_ground(world: World) -> None:
    ground, grid = world.ground, world.grid
    changed = [
        (x, y)
        for y, (row, painted) in enumerate(zip(ground.floor, grid.painted, strict=True))
        if row != painted
        for x in range(grid.width)
        if row[x] != painted[x]
    ]
    demand(all(grid.terrain(one) not in ROCK for one in (*changed, *ground.air)), "A surface is inside a wall.")
    passing = {square for square in changed if (surface := ground.lying_at(square)) and surface.lasts}
    demand(passing == ground.timers.keys(), "A fire has no timer, or a timer no fire.")
    demand(not (ground.bare and (changed or ground.air)), "The ground passes for bare.")
    demand(ground.haze() <= world.board.smoke <= world.board.screens, "Smoke doesn't stop sight.")
    in_sight = world.outlook.visible if world.terms.fog and not world.progress.outcome else ()
    as_seen = all(ground.floor[y][x] == ground.seen_floor[y][x] for x, y in in_sight)
    demand(as_seen, "The party misremembers ground that it can see.")


def _check_items(game: Game, world: World) -> None:
    """On every level that the party has entered."""
    parts = [part for entity in world.everything().values() for part in entity]
    parts += [part for left in game.journey.visited.values() for entity in left.entities for part in entity]
    items: list[Item] = [*world.party.stash]
    for part in parts:
        if isinstance(part, Pack):
            demand(part.coins >= 0, "A purse is negative.")
            items += part.items
        elif isinstance(part, Person):
            items += part.bought
    counts = Counter(item.id for item in items)
    for item in items:
        demand(counts[item.id] == 1, "An item is duplicated.", item)
        demand(0 < item.id <= world.progress.last_id, "An item's id was never given out.", item)
        demand(item.charges >= 0, "An item's charges are negative.", item)


def _check_outlook(world: World) -> None:
    """A loaded game works it out afresh, so it must never lag behind."""
    outlook = world.outlook
    shown = outlook.visible, outlook.creatures
    outlook.basis = None
    refresh_outlook(world)
    demand(shown == (world.outlook.visible, world.outlook.creatures), "What the party sees is out of date.")


def _check_way_out(world: World) -> None:
    ways = {one.square for one in world.level.objects if one.fixture in (Fixture.START, Fixture.EXIT)}
    reached = (square for square, _ in spread_from(world, world.actor.square, through_doors=True))
    demand(not ways.isdisjoint(reached) or bool(stranded(world)), "The party is walled in.", world.actor.square)
