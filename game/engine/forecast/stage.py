"""A private world on which a forecast plays its scenes, so that the real one is never touched."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace

import esper

from game.core.dice import Dice
from game.engine.ecs.brain import Brain
from game.engine.ecs.components.common import Pack
from game.engine.ecs.components.creatures import HEROES, MONSTERS, Condition, Shape, Statuses
from game.engine.ecs.components.game import Fog
from game.engine.ecs.creature import Creature
from game.engine.ecs.fortune import Fortune
from game.engine.ecs.ground import Ground
from game.engine.ecs.ruleset import Health
from game.engine.ecs.world import World
from game.engine.forecast.copies import copied, overwrite
from game.engine.forecast.scenes import Parts, Scene, copy_of_ground, parts_in
from game.engine.senses.party_sight import refresh_outlook
from game.engine.systems.effects import is_landing
from game.engine.systems.loop import PROCESSORS, new_world
from game.engine.systems.sight import Sight, keep_watch


class _Watch(esper.Processor):
    """Stands in for `Sight`. The party finds nothing new, and its eyes are worked out again only if they move."""

    def __init__(self) -> None:
        self.looked_from: object = None

    def process(self, world: World) -> None:
        while world.board.stale and not is_landing(world):
            world.board.stale = False
            party = world.standing(HEROES)
            self.look(world)
            is_hiding = any(Condition.HIDDEN in one.statuses for one in party)
            for monster in world.standing(MONSTERS):
                mind = monster.mind
                if mind and not mind.inert and monster.hostile and (is_hiding or not mind.alert):
                    keep_watch(world, monster, mind, party)

    def look(self, world: World) -> None:
        if (eyes := _eyes_of(world)) != self.looked_from:
            self.looked_from = eyes
            refresh_outlook(world)


def _eyes_of(world: World) -> object:
    return [hero.position.square for hero in world.heroes if hero.up], world.board.screens


class Stage:
    def __init__(self, real: World, brain: Brain, dice: Dice, health: Health, fortune: Fortune) -> None:
        self._level, self._grid, self._brain, self._dice, self._fortune = real.level, real.grid, brain, dice, fortune
        self._known, self._outlook = real.fog.known.copy(), replace(real.outlook, only=None)
        self._rules = replace(real.rules, health=health)
        self._terms = replace(real.terms, spoils=False, brain_is_checked=False, brain_plays_heroes=False)
        self._watch = _Watch()
        self._world: World | None = None
        self._built_for: Scene | None = None
        self._live: dict[int, Parts] = {}
        self._board_revision = 0

    @contextmanager
    def showing(self, scene: Scene) -> Iterator[World]:
        world = self._world
        if world is None or not self._fits(world, scene):
            world = self._world = self._build(scene)
        with world:
            self._put_back(world, scene)
            yield world

    def capture(self, world: World, before: Scene) -> Scene:
        """Call it while `before` is showing."""
        creatures = {}
        for entity in world.creatures:
            now, then = self._parts_of(world, entity), before.creatures.get(entity, {})
            if now != then:
                then = {kind: then[kind] if then.get(kind) == part else copied(part) for kind, part in now.items()}
            creatures[entity] = then
        things = before.things
        if world.board.revision != self._board_revision:
            placed = sorted(entity for entities in world.board.things_at.values() for entity in entities)
            things = {entity: copied(parts_in(world, entity)) for entity in placed}
        root = (before.root[0], copied(world.progress), copied(world.fight))
        ground = before.ground if world.ground.is_like(before.ground) else copy_of_ground(world)
        return Scene(creatures, things, root, ground, tuple(world.turns.order), world.turns.index)

    def _parts_of(self, world: World, entity: int) -> Parts:
        """A creature gains or loses a component only as it changes shape."""
        live, creature = self._live.get(entity), world.creatures[entity]
        if live is None or Shape in live or Condition.POLYMORPHED in creature.statuses:
            return parts_in(world, entity)
        return live

    def _fits(self, world: World, scene: Scene) -> bool:
        """Whether the world can be put back in place: nothing has come or gone, and no thing or pack has changed."""
        built = self._built_for
        if built is None or world.board.revision != self._board_revision or not _is_idle(world):
            return False
        if scene.things is not built.things or tuple(world.turns.order) != scene.order:
            return False
        if world.creatures.keys() != scene.creatures.keys():
            return False
        for entity, parts in scene.creatures.items():
            live, creature = self._live.get(entity, {}), world.creatures[entity]
            is_changed = Condition.POLYMORPHED in creature.statuses or Condition.POLYMORPHED in parts[Statuses].active
            if is_changed or len(live) != len(parts) or live[Pack] != parts[Pack]:
                return False
        return True

    def _build(self, scene: Scene) -> World:
        ground = Ground(self._grid, self._rules.catalog.surfaces)
        ground.take_after(scene.ground)
        root = (*(copied(part) for part in scene.root), Fog(self._known), ground)
        processors = [self._watch if isinstance(one, Sight) else one for one in PROCESSORS]
        world = new_world(self._level, self._rules, self._brain, self._dice, root, self._terms, processors)
        world.fortune = self._fortune
        with world:
            world.restore(copied(parts).values() for parts in (*scene.creatures.values(), *scene.things.values()))
            world.turns.resume(world, scene.order, scene.index)
            self._live = {entity: parts_in(world, entity) for entity in scene.creatures}
        is_first = self._built_for is None
        world.outlook = replace(self._outlook, lamplight={})
        self._watch.looked_from = _eyes_of(world) if is_first else None
        self._built_for, self._board_revision = scene, world.board.revision
        return world

    def _put_back(self, world: World, scene: Scene) -> None:
        for entity, parts in scene.creatures.items():
            live = self._live[entity]
            if live != parts:
                _put_back_creature(world, world.creatures[entity], live, parts)
        world.board.rearrange({one.position.square: one for one in world.creatures.values() if one.present})
        world.set_body(world.actor)  # so that the world works out afresh who is standing
        for component, model in zip((world.party, world.progress, world.fight), scene.root, strict=True):
            if component != model:
                overwrite(component, model)
        if not world.ground.is_like(scene.ground):
            world.ground.take_after(scene.ground)
            world.board.set_haze(world.ground.haze())
        if world.turns.index != scene.index:
            world.turns.give_turn(world, scene.index)
        self._watch.look(world)
        world.events, world.board.stale = [], False


def _is_idle(world: World) -> bool:
    """A run that was broken off may have left work in hand."""
    return not (world.backlog.walker or world.backlog.joiners or is_landing(world) or world.departure)


def _put_back_creature(world: World, creature: Creature, live: Parts, parts: Parts) -> None:
    for kind, model in parts.items():
        if live[kind] == model:
            continue
        if kind is Statuses:  # through the creature, whose stats follow from them
            for name in list(creature.statuses):
                creature.pop_status(name)
            for name, status in model.active.items():
                creature.set_status(name, copied(status))
            world.expect_expiries(creature)
        else:
            overwrite(live[kind], model)
