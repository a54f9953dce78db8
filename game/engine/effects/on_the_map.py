"""Effects that light, screen, lure and move."""

from collections.abc import Sequence
from dataclasses import replace

from game.engine.alarm import alert, make_noise
from game.engine.components import (
    HEROES,
    Condition,
    Exit,
    Heap,
    Identity,
    Pack,
    Place,
    Position,
    Smoke,
    Status,
    Thing,
    Weight,
)
from game.engine.creature import Creature
from game.engine.descriptions import Blank, Option
from game.engine.effects.base import EffectKind, Pending, source_of, square_of, target_of, until
from game.engine.errors import GameError, refuse
from game.engine.events import Arrived, Noted
from game.engine.fixtures import is_locked, open_up, pull, slide, toggle_light
from game.engine.footing import free_square_near, is_free, is_ground, known_occupant
from game.engine.grid import ROCK
from game.engine.inventory import take_loot
from game.engine.kinds import Effect, Monster
from game.engine.level import Fixture, Square
from game.engine.naming import tell_apart
from game.engine.spawning import spawn_monster
from game.engine.statuses import add_status, expect_expiry
from game.engine.stepping import place, tread
from game.engine.world import World

LURE_CARRIES = 8
POUNDS_A_LEVEL = 100
SHOVE = 3  # squares
_DECOY = Monster("Decoy", 1, ac=10, behaviour="inert", text="A trick of the light.")


class Kindle(EffectKind):
    def check(self, world: World, pending: Pending) -> None:
        thing = world.find(pending.target, Thing)
        if thing is None or thing.fixture is not Fixture.LIGHT:
            raise GameError("Aim it at a brazier or a sconce.")

    def apply(self, world: World, pending: Pending) -> None:
        toggle_light(world, source_of(world, pending), pending.target or 0)


class Puff(EffectKind):
    def apply(self, world: World, pending: Pending) -> None:
        x, y = square_of(world, pending)
        for square in ((x, y), (x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)):
            if world.grid.terrain(square) not in ROCK:
                world.add(Identity(world.new_id(), "Smoke"), Position(square), Smoke(until(world, pending)))
        expect_expiry(world, until(world, pending))


class Lure(EffectKind):
    def apply(self, world: World, pending: Pending) -> None:
        make_noise(world, square_of(world, pending), LURE_CARRIES)


class _OntoGround(EffectKind):
    def check(self, world: World, pending: Pending) -> None:
        square, caster = square_of(world, pending), source_of(world, pending)
        if not is_ground(world, square) or square == caster.square or known_occupant(world, caster, square):
            raise GameError("Choose an empty square of floor.")


class Decoy(_OntoGround):
    def apply(self, world: World, pending: Pending) -> None:
        if square := free_square_near(world, square_of(world, pending)):
            status = Status(until(world, pending), pending.potency, source=pending.source)
            conjure_creature(world, source_of(world, pending), _DECOY, square, Condition.DECOY, status)


def conjure_creature(world: World, caster: Creature, kind: Monster, square: Square, name: str, status: Status) -> None:
    creature = spawn_monster(world, replace(kind, drops=()), square, caster.body.side)
    if mind := creature.mind:
        mind.conjured = mind.beaten = mind.alert = True
        mind.met = caster.body.side == HEROES
        mind.engaged = not mind.inert
        world.recruits = True
        if mind.met:
            tell_apart(world, creature)
    world.events.append(Arrived(creature.id, square))
    add_status(world, creature, name, status)


def _send(world: World, creature: Creature, near: Square) -> None:
    if creature.square != near and (square := free_square_near(world, near)):
        place(world, creature, square, "teleport")
        if creature.mind is None:
            tread(world, creature, square)


class Blink(_OntoGround):
    def apply(self, world: World, pending: Pending) -> None:
        caster, square = source_of(world, pending), square_of(world, pending)
        if is_free(world, square):
            place(world, caster, square, "teleport")
            if caster.mind is None:
                tread(world, caster, square)
        else:
            _send(world, caster, square)


def gather_party_at(world: World, caster: Creature, square: Square) -> None:
    for hero in [caster, *(hero for hero in world.heroes if hero is not caster)]:
        _send(world, hero, square)


class Teleport(_OntoGround):
    def apply(self, world: World, pending: Pending) -> None:
        gather_party_at(world, source_of(world, pending), square_of(world, pending))


class Recall(EffectKind):
    def check(self, world: World, pending: Pending) -> None:
        if not world.party.places:
            raise GameError("The party knows of nowhere to go.")

    def blanks(self, world: World, caster: Creature, effect: Effect, level: int) -> Sequence[Blank]:
        places = tuple(Option(str(index), known.name) for index, known in enumerate(world.party.places))
        return [Blank("option", "Place", places)] if places else []

    def apply(self, world: World, pending: Pending) -> None:
        known = world.party.places[int(pending.option)]
        if known.source == world.level.source and known.square:
            gather_party_at(world, source_of(world, pending), known.square)
        else:
            world.departure = known


class Portal(EffectKind):
    def check(self, world: World, pending: Pending) -> None:
        if world.staged or any(way.back for _, way in world.every(Exit)):
            raise GameError("No portal opens from here.")

    def apply(self, world: World, pending: Pending) -> None:
        world.departure = Place(pending.effect.detail)


class Telekinesis(EffectKind):
    """With no target, it was aimed at a monster in disguise."""

    def shape_of(self, creature: Creature, born_as: Monster) -> Monster:
        return born_as

    def check(self, world: World, pending: Pending) -> None:
        if pending.target is None:
            return
        entity, most = pending.target, POUNDS_A_LEVEL * pending.level
        if creature := world.creatures.get(entity):
            if creature.mind is None:
                raise GameError("Aim it at a monster or a thing.")
            pounds = self.shape_of(creature, creature.mind.kind).weight
        else:
            thing, weight = world.get(entity, Thing), world.find(entity, Weight)
            lid = thing.fixture in (Fixture.DOOR, Fixture.CHEST) and not thing.used and not is_locked(world, entity)
            if not (lid or weight or thing.fixture is Fixture.LEVER or world.find(entity, Heap)):
                raise GameError("That won't move.")
            if world.find(entity, Pack):
                refuse(world.rules.why_not_carry(source_of(world, pending)))
            pounds = weight.pounds if weight else 0
        if pounds > most:
            raise GameError(f"It weighs {pounds:,.10g} lb, and at level {pending.level} the spell moves {most:,}.")

    def blanks(self, world: World, caster: Creature, effect: Effect, level: int) -> Sequence[Blank]:
        tip = f"A creature or a boulder goes up to {SHOVE} squares. Levers, lids and loot work either way."
        return [Blank("option", "Direction", (Option("push", "Push away", tip), Option("pull", "Pull closer", tip)))]

    def apply(self, world: World, pending: Pending) -> None:
        caster, entity = source_of(world, pending), pending.target or 0
        if pending.target is None:
            alert(world, world.occupant[square_of(world, pending)], caster.square)
        elif entity in world.creatures or world.find(entity, Weight) is not None:
            start = world.square_of(entity)
            end = slide_end(world, start, caster.square, 1 if pending.option == "push" else -1)
            if end == start:
                world.events.append(Noted("no-room", entity))
            elif entity in world.creatures:
                place(world, target_of(world, pending), end, "shove")
            else:
                slide(world, entity, end)
        elif world.find(entity, Heap):
            take_loot(world, caster, entity)
        elif world.get(entity, Thing).fixture is Fixture.LEVER:
            pull(world, caster, entity)
        else:
            open_up(world, caster, entity)


def slide_end(world: World, start: Square, caster: Square, sense: int, steps: int = SHOVE) -> Square:
    across, down = start[0] - caster[0], start[1] - caster[1]
    longer = max(abs(across), abs(down), 1)
    dx, dy = sense * round(across / longer), sense * round(down / longer)
    here = start
    for _ in range(steps):
        near = (here[0] + dx, here[1] + dy)
        if not is_free(world, near) or near in world.things_at or world.grid.cuts_corner(here, near):
            break
        here = near
    return here
