"""A game's entities on one level, with the indexes that find them quickly."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from typing import TYPE_CHECKING, Any, NamedTuple

import esper

from game.core.dice import Dice
from game.core.grid import Grid, Square, grid_of
from game.defs.level import Fixture, Level, MapObject
from game.defs.monsters import Monster
from game.defs.weights import Build
from game.engine.ecs.board import Board, Piece
from game.engine.ecs.components.common import Identity, Position
from game.engine.ecs.components.creatures import HEROES, Acting, Body, Relics, Seat, Shape, State, Talents
from game.engine.ecs.components.game import Fight, Fog, Party, Place, Progress
from game.engine.ecs.components.story import Presence, Trigger
from game.engine.ecs.components.things import Lamp, Smoke, Thing
from game.engine.ecs.creature import UP, Creature
from game.engine.ecs.ground import Ground
from game.engine.ecs.outlook import Outlook
from game.engine.ecs.stats import Variants
from game.engine.ecs.store import C, Store
from game.engine.ecs.terms import Terms
from game.engine.ecs.turn_order import TurnOrder
from game.engine.ecs.work import Backlog, Expires, Joining, PendingEffect, Shoved, Walking
from game.engine.messages.events import Event

if TYPE_CHECKING:
    from game.engine.ecs.brain import Brain
    from game.engine.ecs.fortune import Fortune
    from game.engine.ecs.object_kind import ObjectKind
    from game.engine.ecs.ruleset import Ruleset

ROOT = 0  # the entity that holds the game-wide components


class LevelFacts(NamedTuple):
    """What follows from a level's objects."""

    deeds: dict[int, str]  # by map id
    thins_out: bool  # some monsters come only against a larger party
    inhabited: bool
    is_town: bool  # it has people and no monsters, and so nothing to hide
    has_story: bool = False  # something here may come, go, fire or talk
    triggers: tuple[MapObject, ...] = ()
    has_relics: bool = False


def _facts_of(level: Level, is_of_an_adventure: bool) -> LevelFacts:
    if not level.objects:
        return LevelFacts({}, False, False, False)
    triggers = tuple([placed for placed in level.objects if placed.fixture == Fixture.TRIGGER])
    comes_or_goes = any((one.after or one.until) and one.fixture != Fixture.QUEST for one in level.objects)
    classes = {placed.fixture for placed in level.objects}
    return LevelFacts(
        deeds={placed.id: placed.deed for placed in level.objects if placed.deed and placed.fixture != Fixture.QUEST},
        thins_out=any(placed.monster and placed.monster.party > 1 for placed in level.objects),
        inhabited=Fixture.PERSON in classes,
        is_town=Fixture.PERSON in classes and Fixture.MONSTER not in classes,
        has_story=is_of_an_adventure or comes_or_goes or bool(triggers),
        triggers=triggers,
        has_relics=Fixture.RELIQUARY in classes,
    )


def grid_for(level: Level) -> Grid:
    return grid_of(level.rows, tuple(one.square for one in level.objects if one.fixture == Fixture.DOOR))


class World(Store):
    """Make one with `systems.loop.new_world`, which installs its processors."""

    def __init__(
        self,
        level: Level,
        rules: Ruleset,
        brain: Brain,
        dice: Dice,
        terms: Terms,
        board: Board,
        object_kinds: Mapping[str, ObjectKind],
        root: Iterable[object],
    ) -> None:
        super().__init__()
        self.level, self.rules, self.brain, self.dice, self.terms = level, rules, brain, dice, terms
        self.facts = _facts_of(level, rules.catalog.adventure is not None)
        self.grid = grid_for(level)
        self.board = board
        self.object_kinds = object_kinds
        self.turns = TurnOrder()

        given: dict[type, Any] = {type(part): part for part in root}
        self.party: Party = given.get(Party) or Party()
        self.progress: Progress = given.get(Progress) or Progress()
        self.fight: Fight = given.get(Fight) or Fight()
        self.fog: Fog = given.get(Fog) or Fog()
        self.ground: Ground = given.get(Ground) or Ground(self.grid, rules.catalog.surfaces)
        if self.ground.air:
            board.set_haze(self.ground.haze())

        self.creatures: dict[int, Creature] = {}
        self._standing: list[list[Creature]] = []  # by side; empty until asked for
        self.shared_stats: dict[int, Variants] | None = None  # by id, while an encounter's creatures are set out
        self.outlook = Outlook()
        self.fortune: Fortune | None = None  # only a forecast's copy of the world has one
        self.foreseen: Any = None  # the views' picture of the monsters' intents, which stands until anything happens
        self.story_moment: object = None  # the facts that the story was last brought in step with
        self.triggers_fired = 0  # so that no such move is taken back

        # Whenever a player has a choice to make, these are empty.
        self.events: list[Event] = []
        self.elapsed = 0  # seconds that the party has spent outside a fight, and the rest of the level has yet to
        self.departure: Place | None = None
        self.backlog = Backlog()

    def new_id(self) -> int:
        self.progress.last_id += 1
        return self.progress.last_id

    def add(self, identity: Identity, *components: object) -> int:
        parts: dict[type, Any] = {Identity: identity}
        for part in components:
            parts[type(part)] = part
        if Body in parts:
            variants = None if self.shared_stats is None else self.shared_stats.setdefault(identity.id, {})
            sheet = parts[self.rules.making.sheet_type]
            self._add_creature(Creature(parts, sheet, self.rules.book, variants), components)
        else:
            self.create(identity, *components)
            if Trigger not in parts and not (Presence in parts and parts[Presence].away):
                self.put_on_board(identity.id)
            if Smoke in parts:
                self.expire_at(identity.id, parts[Smoke].until)
        return identity.id

    def put_on_board(self, entity: int) -> None:
        """For something that is no creature."""
        position, is_smoke = self.get(entity, Position), self.find(entity, Smoke) is not None
        self.board.add_piece(entity, Piece(position, self.find(entity, Thing), self.find(entity, Lamp), is_smoke))

    def every(self, kind: type[C]) -> list[tuple[int, C]]:
        """Less those that the story has not brought on, or has taken off."""
        found = self.every_even_if_away(kind)
        return [pair for pair in found if not self.is_away(pair[0])] if self.facts.has_story else found

    def is_away(self, entity: int) -> bool:
        presence = self.find(entity, Presence)
        return presence is not None and presence.away

    def _add_creature(self, creature: Creature, components: Sequence[object]) -> None:
        if creature.build:
            components = (*components, creature.build)
        if creature.mind:
            components = (*components, creature.intent)
        self.create(creature.identity, *components)
        self.creatures[creature.id], self._standing = creature, []
        if creature.present:
            self.board.put(creature, creature.position.square)
        self.expect_expiries(creature)

    def restore(self, entities: Iterable[Iterable[Any]]) -> None:
        """Adds them in order of id, which is the order that the processors rely on, and seats any fight afresh."""
        split = [{type(part): part for part in parts} for parts in entities]
        seats: list[tuple[int, int]] = []
        acting: list[int] = []
        for parts in sorted(split, key=lambda parts: parts[Identity].id):
            identity = parts.pop(Identity)
            if seat := parts.pop(Seat, None):
                seats.append((seat.number, identity.id))
            if parts.pop(Acting, None):
                acting.append(identity.id)
            self.add(identity, *parts.values())
        if seats or acting:
            (actor,) = acting
            order = [fighter for _, fighter in sorted(seats)]
            self.turns.resume(self, order, order.index(actor))

    def set_shape(self, creature: Creature, kind: Monster | None) -> None:
        """With None, it goes back to its own."""
        shape = Shape(kind) if kind else None
        creature.take_shape(shape)
        for kind_of_part, part in ((Shape, shape), (Build, creature.build)):
            if part is None:
                self.detach(creature.id, kind_of_part)
            else:
                self.attach(creature.id, part)

    def set_talents(self, hero: Creature, talents: Talents) -> None:
        hero.take_talents(talents)
        self.attach(hero.id, talents)

    def set_relics(self, hero: Creature, relics: Relics) -> None:
        hero.take_relics(relics)
        self.attach(hero.id, relics)

    def remove_thing(self, thing: int) -> None:
        self.board.remove_piece(thing)
        self.delete(thing)

    def remove_creature(self, creature: int) -> None:
        """One that is dead or gone."""
        del self.creatures[creature]
        self.delete(creature)

    def stir(self) -> None:
        """Something has happened that could change who knows of whom. Without fog, everyone knows already."""
        if self.terms.fog:
            self.board.stale = True

    def square_of(self, entity: int) -> Square:
        creature = self.creatures.get(entity)
        return (creature.position if creature else self.get(entity, Position)).square

    def name_of(self, entity: int) -> str:
        return self.get(entity, Identity).name

    def queue(self, effect: PendingEffect, first: bool = False) -> None:
        """It lands after all that is waiting or, if `first`, before."""
        backlog = self.backlog
        backlog.effects += 1
        backlog.ever_queued += 1
        effect.place = -backlog.ever_queued if first else backlog.ever_queued
        esper.create_entity(effect)

    def expire_at(self, entity: int, when: int) -> None:
        if expires := self.find(entity, Expires):
            expires.at = min(expires.at, when)
        else:
            self.attach(entity, Expires(entity, when))
            self.backlog.expiries += 1

    def expect_expiries(self, creature: Creature) -> None:
        """Of its statuses, and of the blessings on its gear."""
        for status in creature.statuses.values():
            if status.until is not None:
                self.expire_at(creature.id, status.until)
        for item in creature.pack.items:
            if item.blessing:
                self.expire_at(creature.id, item.blessed_until)

    def join_fight(self, creature: Creature) -> None:
        if self.find(creature.id, Joining) is None:
            self.attach(creature.id, Joining(creature))
            self.backlog.joiners += 1

    def shove(self, shoved: Shoved) -> None:
        self.attach(shoved.entity, shoved)
        self.backlog.shoves += 1

    def start_walking(self, walk: Walking) -> None:
        """Only one creature walks at a time."""
        self.attach(walk.mover.id, walk)
        self.backlog.walker = walk.mover.id

    @property
    def walk(self) -> Walking | None:
        return esper.get_component(Walking)[0][1] if self.backlog.walker else None

    def stop_walking(self) -> None:
        if self.backlog.walker:
            self.detach(self.backlog.walker, Walking)
            self.backlog.walker = 0

    @property
    def is_puzzle(self) -> bool:
        """A party that walks into such a map from another finds an ordinary level."""
        return self.level.one_fight and self.terms.one_fight

    @property
    def fighting(self) -> bool:
        return bool(self.turns.order)

    @property
    def actor(self) -> Creature:
        """Whose turn it is or, outside a fight, the leader."""
        turns = self.turns
        return self.creatures[turns.order[turns.index] if turns.order else self.party.leader]

    @property
    def heroes(self) -> list[Creature]:
        """Those who are still alive, in party order."""
        return [hero for entity in self.party.heroes if (hero := self.creatures[entity]).present]

    def standing(self, side: int) -> list[Creature]:
        return (self._standing or self._find_standing())[side].copy()

    def number_standing(self) -> int:
        heroes, monsters = self._standing or self._find_standing()
        return len(heroes) + len(monsters)

    def _find_standing(self) -> list[list[Creature]]:
        sides: list[list[Creature]] = [[], []]
        for one in self.creatures.values():
            if one.body.state is UP:
                sides[one.body.side].append(one)
        self._standing = sides
        return sides

    def set_body(self, creature: Creature, state: State | None = None, side: int | None = None) -> None:
        """The one way to change who stands on which side."""
        creature.body.state = state or creature.body.state
        creature.body.side = creature.body.side if side is None else side
        self._standing = []

    def foes_of(self, creature: Creature) -> list[Creature]:
        return self.standing(1 - creature.body.side)

    def knows(self, creature: Creature, square: Square) -> bool:
        """Monsters know their own dungeon."""
        return not self.terms.fog or creature.body.side != HEROES or square in self.fog.known

    def levels_behind(self) -> list[str]:
        """Those that the party found before this one."""
        found = list(dict.fromkeys(place.source for place in self.party.places))
        return found[: found.index(self.level.source)] if self.level.source in found else found

    def count(self, what: str, amount: int = 1) -> None:
        self.party.tally[what] = self.party.tally.get(what, 0) + amount
