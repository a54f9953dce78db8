"""The effects that traits and the powers of items add to those of spells."""

from dataclasses import replace
from itertools import takewhile

from game.engine.components import Condition, Status
from game.engine.creature import Creature
from game.engine.effects.base import EffectKind, Pending, source_of, square_of, target_of, until
from game.engine.effects.on_creatures import GiveStatus, Heal
from game.engine.effects.on_the_map import conjure_creature, slide_end
from game.engine.effects.triggers import is_warded
from game.engine.events import Noted
from game.engine.footing import free_square_near, is_free, spread_from
from game.engine.grid import around, distance
from game.engine.kinds import Effect
from game.engine.level import Square
from game.engine.perception import in_line_of_sight
from game.engine.statuses import ROUND_SECONDS, add_status, end_status
from game.engine.stepping import place
from game.engine.world import World

HEAVIEST_SHOVED = 1500  # lb


class Grant(GiveStatus):
    """Lends a trait, as a status. In a fight it lasts for as many of the target's turns as it has rounds."""

    def apply(self, world: World, pending: Pending) -> None:
        target, name, fight = target_of(world, pending), pending.effect.status, world.fight
        if target.up and not is_warded(world, target, name):
            has_had_turn = target.id in fight.order[: fight.index + 1]
            add_status(world, target, name, Status(until(world, pending) + ROUND_SECONDS * has_had_turn))
            for cured in world.rules.book.traits[name].wards:
                end_status(world, target, cured)


class Mend(Heal):
    """Heals a share of the target's full strength. Each ruleset says what that comes to."""

    def points(self, target: Creature, share: float) -> int:
        raise NotImplementedError

    def apply(self, world: World, pending: Pending) -> None:
        if (target := target_of(world, pending)).present:
            world.rules.heal(world, target, self.points(target, pending.effect.share))


class Drain(EffectKind):
    def apply(self, world: World, pending: Pending) -> None:
        world.effects.append(Pending(Effect("mend", share=pending.effect.share), pending.source, pending.source))


class Shove(EffectKind):
    """`count` squares away from its source, or towards it if negative. One that shoves itself recoils from its foe."""

    def apply(self, world: World, pending: Pending) -> None:
        source, target, count = source_of(world, pending), target_of(world, pending), pending.effect.count
        if target.up and not (target.mind and target.mind.kind.weight > HEAVIEST_SHOVED):
            origin = square_of(world, pending) if target is source else source.square
            end = slide_end(world, target.square, origin, 1 if count > 0 else -1, abs(count))
            if end != target.square:
                _displace(world, target, end, "shove")


def _displace(world: World, creature: Creature, end: Square, how: str) -> None:
    place(world, creature, end, how)
    if creature.mind and creature.mind.aimed_at and how == "shove":
        creature.mind.aimed_at = []
        world.events.append(Noted("falters", creature.id))


def _is_bare(world: World, square: Square) -> bool:
    return is_free(world, square) and square not in world.things_at


class Pounce(EffectKind):
    """Its source blinks to the far side of the target."""

    def apply(self, world: World, pending: Pending) -> None:
        source, there = source_of(world, pending), target_of(world, pending).square
        places = [near for near in around(there) if _is_bare(world, near) and world.grid.adjacent(near, there)]
        if places:
            _displace(world, source, max(places, key=lambda near: distance(near, source.square)), "teleport")


class Flit(EffectKind):
    """The target blinks up to `count` squares, as far from its foes as it can get while staying in sight."""

    def apply(self, world: World, pending: Pending) -> None:
        target = target_of(world, pending)
        here, foes = target.square, [foe.square for foe in world.foes_of(target)]
        near = takewhile(lambda found: found[1] <= pending.effect.count, spread_from(world, here))
        places = [one for one, _ in near if _is_bare(world, one) and in_line_of_sight(world, here, one)]
        if places and foes:
            end = max(places, key=lambda one: min(distance(one, foe) for foe in foes))
            _displace(world, target, end, "teleport")


class Spawn(EffectKind):
    """Calls up `count` of a kind, or small copies of its source. With `share`, each has that much of its weight."""

    def apply(self, world: World, pending: Pending) -> None:
        source, effect = source_of(world, pending), pending.effect
        own = source.mind.kind if source.mind else None
        kind = replace(own, traits=()) if own and not effect.detail else world.rules.book.bestiary[effect.detail]
        if own and effect.share:
            kind = replace(kind, name=f"Small {kind.name.lower()}", weight=max(1, round(own.weight * effect.share)))
        for _ in range(effect.count):
            if square := free_square_near(world, source.square):
                conjure_creature(world, source, kind, square, Condition.SUMMONED, Status(until(world, pending)))


class Survey(EffectKind):
    """Maps all that can be walked to, secret doors apart."""

    def apply(self, world: World, pending: Pending) -> None:
        reached, frontier = set[Square](), [source_of(world, pending).square]
        while frontier:
            for square, _ in spread_from(world, frontier.pop()):
                reached.add(square)
                doors = [near for near in around(square) if near in world.shut and near not in reached]
                reached.update(doors)
                frontier += [door for door in doors if not any(one.concealed for _, one in world.things_on(door))]
        open_ground = (
            one for one in reached if not any(thing.concealed and thing.blocks for _, thing in world.things_on(one))
        )
        world.fog.known |= {near for square in open_ground for near in around(square) if world.grid.holds(near)}
        for square in world.fog.known & world.things_at.keys():
            for _, thing in world.things_on(square):
                thing.seen |= not thing.concealed
        world.events.append(Noted("maps", pending.source))
        world.stale = True
