"""Effects that push, pull and work things from afar."""

from collections.abc import Sequence

from game.core.errors import GameError, refuse
from game.core.grid import Square
from game.defs.level import Fixture
from game.defs.monsters import Monster
from game.defs.traits import Effect
from game.engine.ecs.components.common import Pack
from game.engine.ecs.components.things import Heap, Thing, Weight
from game.engine.ecs.creature import Creature
from game.engine.ecs.effect_kind import EffectKind, Pending, source_of, square_of, target_of
from game.engine.ecs.world import World
from game.engine.items.inventory import take_loot
from game.engine.messages.descriptions import Blank, Option
from game.engine.messages.events import Noted
from game.engine.objects.masks import unmask
from game.engine.objects.mechanisms import is_locked, open_up, pull, slide
from game.engine.senses.perception import party_knows_of
from game.engine.space.walkability import is_free

POUNDS_A_LEVEL = 100
SHOVE = 3  # squares
HEAVIEST_SHOVED = 1500  # lb


class Telekinesis(EffectKind):
    def shape_of(self, creature: Creature, born_as: Monster) -> Monster:
        return born_as

    def check(self, world: World, pending: Pending) -> None:
        entity, most = pending.target or 0, POUNDS_A_LEVEL * pending.level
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
        if unmask(world, entity, caster):
            return
        if entity in world.creatures or world.find(entity, Weight) is not None:
            start = world.square_of(entity)
            end = _slide_end(world, start, caster.square, 1 if pending.option == "push" else -1)
            if end == start:
                world.events.append(Noted("no-room", entity))
            elif entity in world.creatures:
                world.board.move(world, target_of(world, pending), end, "shove")
            else:
                slide(world, entity, end)
        elif world.find(entity, Heap):
            take_loot(world, caster, entity)
        elif world.get(entity, Thing).fixture is Fixture.LEVER:
            pull(world, caster, entity)
        else:
            open_up(world, caster, entity)


def _slide_end(world: World, start: Square, caster: Square, sense: int, steps: int = SHOVE) -> Square:
    across, down = start[0] - caster[0], start[1] - caster[1]
    longer = max(abs(across), abs(down), 1)
    dx, dy = sense * round(across / longer), sense * round(down / longer)
    here = start
    for _ in range(steps):
        near = (here[0] + dx, here[1] + dy)
        if not is_free(world, near) or world.grid.cuts_corner(here, near):
            break
        here = near
    return here


class Shove(EffectKind):
    """`count` squares away from its source, or towards it if negative. One that shoves itself recoils from its foe."""

    def apply(self, world: World, pending: Pending) -> None:
        source, target, count = source_of(world, pending), target_of(world, pending), pending.effect.count
        if not target.up:
            return
        origin = square_of(world, pending) if target is source else source.square
        end = _slide_end(world, target.square, origin, 1 if count > 0 else -1, abs(count))
        too_heavy = target.mind is not None and target.mind.kind.weight > HEAVIEST_SHOVED
        if too_heavy or end == target.square:
            if party_knows_of(world, target):
                world.events.append(Noted("too-heavy" if too_heavy else "no-room", target.id))
            return
        world.board.move(world, target, end, "shove")
        if target.mind and target.mind.aimed_at:
            target.mind.aimed_at = []
            world.events.append(Noted("falters", target.id))
