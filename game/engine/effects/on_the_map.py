"""Effects that light, screen, lure, map, or put a creature on a square."""

from collections.abc import Sequence
from dataclasses import replace
from typing import ClassVar

from game.core.errors import GameError, require_known
from game.core.grid import ROCK, Square, around
from game.defs.catalog import Catalog
from game.defs.level import Fixture
from game.defs.monsters import Monster
from game.defs.traits import Effect
from game.engine.combat.spawning import spawn_monster
from game.engine.combat.statuses import add_status
from game.engine.ecs.components.common import Identity, Position
from game.engine.ecs.components.creatures import HEROES, Condition, Status
from game.engine.ecs.components.things import Smoke, Thing
from game.engine.ecs.creature import Creature
from game.engine.ecs.effect_kind import EffectKind, source_of, square_of, until
from game.engine.ecs.outcomes import Brings, Outcome
from game.engine.ecs.work import PendingEffect
from game.engine.ecs.world import World
from game.engine.messages.events import Arrived, Noted
from game.engine.objects.mechanisms import toggle_light
from game.engine.senses.alarm import make_noise
from game.engine.senses.numbering import tell_apart
from game.engine.senses.spreading import spread_from
from game.engine.space.landing import free_square_near
from game.engine.space.walkability import is_ground, known_occupant

LURE_CARRIES = 8
_DECOY = Monster("Decoy", 1, ac=10, inert=True, text="A trick of the light.")


class Kindle(EffectKind):
    needs_a_creature = False
    needs_a_choice: ClassVar[bool] = True

    def check(self, world: World, pending: PendingEffect) -> None:
        thing = world.find(pending.target, Thing)
        if thing is None or thing.fixture != Fixture.LIGHT:
            raise GameError("Aim it at a brazier or a sconce.")

    def apply(self, world: World, pending: PendingEffect) -> None:
        toggle_light(world, source_of(world, pending), pending.target or 0)


class Puff(EffectKind):
    needs_a_creature = False

    def apply(self, world: World, pending: PendingEffect) -> None:
        x, y = square_of(world, pending)
        for square in ((x, y), (x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)):
            if world.grid.terrain(square) not in ROCK:
                world.add(Identity(world.new_id(), "Smoke"), Position(square), Smoke(until(world, pending)))


class Lure(EffectKind):
    needs_a_creature = False

    def apply(self, world: World, pending: PendingEffect) -> None:
        make_noise(world, square_of(world, pending), LURE_CARRIES)


class OntoGround(EffectKind):
    def check(self, world: World, pending: PendingEffect) -> None:
        square, caster = square_of(world, pending), source_of(world, pending)
        if not is_ground(world, square) or square == caster.square or known_occupant(world, caster, square):
            raise GameError("Choose an empty square of floor.")


class Decoy(OntoGround):
    needs_a_creature = False

    def outcomes(self, world: World, pending: PendingEffect) -> Sequence[Outcome]:
        return [Brings(_DECOY, square_of(world, pending), pending.seconds, lures=True)]

    def apply(self, world: World, pending: PendingEffect) -> None:
        if square := free_square_near(world, square_of(world, pending)):
            status = Status(until(world, pending), pending.potency, source=pending.source)
            conjure_creature(world, source_of(world, pending), _DECOY, square, Condition.DECOY, status)


def conjure_creature(world: World, caster: Creature, kind: Monster, square: Square, name: str, status: Status) -> None:
    creature = spawn_monster(world, replace(kind, drops=()), square, caster.body.side)
    if mind := creature.mind:
        mind.conjured = mind.beaten = mind.alert = True
        mind.met = caster.body.side == HEROES
        mind.engaged = not mind.inert
        world.join_fight(creature)
        if mind.met:
            tell_apart(world, creature)
    world.events.append(Arrived(creature.id, square))
    add_status(world, creature, name, status)


MOST_SPAWNED = 16  # on one side at once, so that no brood breeds without end


class Spawn(EffectKind):
    """Calls up `count` of a kind, or small copies of its source. With `share`, each has that much of its weight."""

    needs_a_creature = False

    def check_entry(self, effect: Effect, catalog: Catalog) -> None:
        if effect.detail:
            require_known("kind", effect.detail, catalog.bestiary)

    def outcomes(self, world: World, pending: PendingEffect) -> Sequence[Outcome]:
        source, effect = source_of(world, pending), pending.effect
        if not _can_spawn(source, effect):
            return ()
        return [Brings(_spawned(world, source, effect), source.square, pending.seconds)] * effect.count

    def apply(self, world: World, pending: PendingEffect) -> None:
        source, effect = source_of(world, pending), pending.effect
        if not _can_spawn(source, effect):
            return
        kind = _spawned(world, source, effect)
        called = sum([Condition.SUMMONED in one.statuses for one in world.standing(source.body.side)])
        for _ in range(min(effect.count, MOST_SPAWNED - called)):
            if square := free_square_near(world, source.square):
                conjure_creature(world, source, kind, square, Condition.SUMMONED, Status(until(world, pending)))


def _can_spawn(source: Creature, effect: Effect) -> bool:
    """A hero has no kind to copy."""
    return bool(effect.detail) or source.mind is not None


def _spawned(world: World, source: Creature, effect: Effect) -> Monster:
    own = source.mind.kind if source.mind else None
    kind = replace(own, traits=()) if own and not effect.detail else world.rules.catalog.bestiary[effect.detail]
    if own and effect.share:
        return replace(kind, name=f"Small {kind.name.lower()}", weight=max(1, round(own.weight * effect.share)))
    return kind


class Survey(EffectKind):
    """Maps all that can be walked to, secret doors apart."""

    needs_a_creature = False

    def apply(self, world: World, pending: PendingEffect) -> None:
        reached, frontier = set[Square](), [source_of(world, pending).square]
        while frontier:
            for square, _ in spread_from(world, frontier.pop()):
                reached.add(square)
                doors = [near for near in around(square) if near in world.board.shut and near not in reached]
                reached.update(doors)
                frontier += [door for door in doors if not any(one.concealed for _, one in world.board.things_on(door))]
        open_ground = (
            one
            for one in reached
            if not any(thing.concealed and thing.blocks for _, thing in world.board.things_on(one))
        )
        world.fog.known |= {near for square in open_ground for near in around(square) if world.grid.holds(near)}
        for square in world.fog.known & world.board.things_at.keys():
            for _, thing in world.board.things_on(square):
                thing.seen |= not thing.concealed
        world.events.append(Noted("maps", pending.source))
        world.board.stale = True
