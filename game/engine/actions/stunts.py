"""Stunts. What each one does is data, and the ruleset says what is rolled."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from game.core.errors import GameError, OutOfReach, unknown
from game.core.grid import ROCK, Square, around, distance
from game.core.plans import Plan
from game.defs.families import STUNTS
from game.defs.stunts import StuntKind
from game.defs.traits import STUNT_WORKS
from game.engine.actions.checks import creature_at_hand, known_thing, require_action, spend_action
from game.engine.combat.conditions import Occasion, holds
from game.engine.combat.damage import provoke
from game.engine.combat.elements import as_taken_by
from game.engine.combat.reactions import react
from game.engine.combat.rolling import resolve
from game.engine.combat.statuses import give_away
from game.engine.ecs.ability import Ability
from game.engine.ecs.components.things import Thing, Weight
from game.engine.ecs.course import Course
from game.engine.ecs.creature import Creature
from game.engine.ecs.effect_kind import HARM
from game.engine.ecs.handler import Handler
from game.engine.ecs.object_kind import Footprint
from game.engine.ecs.ruleset import Attempt
from game.engine.ecs.work import PendingEffect
from game.engine.ecs.world import World
from game.engine.effects.foresight import courses_of
from game.engine.effects.impacts import pounds_of
from game.engine.effects.shoves import Heave, squares_heaved
from game.engine.messages.action import Action
from game.engine.messages.descriptions import Aim, Choice, Dial
from game.engine.senses.alarm import din_of_battle
from game.engine.senses.perception import clear_shot, known_foes

_AIMS = {"self": Aim.NONE, "square": Aim.SQUARE}


@dataclass(frozen=True, slots=True)
class Stunt(Action):
    """Try a stunt, such as "shove" or "trip", in place of an attack. It takes effect at once."""

    name: str
    target: int | None = None
    square: Square | None = None


def stunts_of(world: World, creature: Creature) -> list[StuntKind]:
    taught = [name for trait in creature.stats.traits for name in trait.stunts]
    return [stunt for stunt in world.rules.catalog.stunts.values() if not stunt.taught or stunt.id in taught]


def _kind(world: World, actor: Creature, name: str) -> StuntKind:
    stunt = world.rules.catalog.stunts.get(name)
    if stunt is None:
        raise GameError(unknown("stunt", name, world.rules.catalog.stunts))
    if stunt.taught and stunt not in stunts_of(world, actor):
        raise GameError(f"{actor.name} hasn't learnt {stunt.name}.")
    return stunt


def _can_be_pushed(world: World, entity: int, thing: Thing) -> bool:
    """Only what the party can get out of its way again, so that nothing seals a passage."""
    gives_way = world.object_kinds[thing.fixture].footprint is Footprint.GIVES_WAY
    return gives_way and thing.blocks and world.find(entity, Weight) is not None


def _target(world: World, actor: Creature, stunt: StuntKind, action: Stunt) -> int:
    """Its user, if it is aimed at a square or at nothing. A square stands for whoever is on it."""
    if stunt.at in _AIMS:
        return actor.id
    target = action.target
    if target is None and action.square is not None:
        there = world.board.occupant.get(action.square)
        target = there.id if there else world.board.barriers.get(action.square)
    if target is not None and world.find(target, Thing) is not None:
        thing = known_thing(world, target)
        if stunt.at != "anything":
            raise GameError(f"{stunt.name} is for {'friends' if stunt.at == 'ally' else 'foes'}.")
        if not _can_be_pushed(world, target, thing):
            raise GameError("That won't move.")
        return target
    other = creature_at_hand(world, actor, target)
    if (other.body.side == actor.body.side) != (stunt.at == "ally"):
        raise GameError(f"{stunt.name} is for friends." if stunt.at == "ally" else f"{other.name} is on your side.")
    if not other.up:
        raise GameError(f"{other.name} is down.")
    return other.id


def _effects(world: World, actor: Creature, stunt: StuntKind, target: int, action: Stunt) -> list[PendingEffect]:
    square = action.square if stunt.at == "square" else world.square_of(target)
    further = world.rules.stunts.further(action.dials) if _sends_flying(world, stunt) else 0
    return [
        PendingEffect(one, actor.id, target, 0, square, seconds=one.seconds[0] if one.seconds else 0, further=further)
        for one in stunt.effects
    ]


def _sends_flying(world: World, stunt: StuntKind) -> bool:
    """Its point is how far the target goes, so that is what effort buys."""
    return not stunt.hurts and isinstance(world.rules.effects[stunt.effects[0].do], Heave)


def _heaviest(world: World, actor: Creature, stunt: StuntKind) -> int:
    return int(stunt.heft * world.rules.stunts.might(actor))


def _attempt(world: World, actor: Creature, action: Stunt) -> Attempt:
    stunt = _kind(world, actor, action.name)
    target = _target(world, actor, stunt, action)
    squares = squares_heaved(world, actor, target, stunt.effects[0].count) if _sends_flying(world, stunt) else 0
    return Attempt(stunt, actor, target, pounds_of(world, target), squares)


def _check_reach(world: World, actor: Creature, stunt: StuntKind, square: Square, name: str) -> None:
    if stunt.reach == 1:
        if not world.grid.adjacent(actor.square, square):
            raise OutOfReach(f"{name} is out of reach.")
    elif distance(actor.square, square) > stunt.reach or not clear_shot(world, square, actor.square):
        raise OutOfReach(f"{stunt.name} reaches {stunt.reach} squares, in a clear line.")


def _check_square(world: World, actor: Creature, stunt: StuntKind, square: Square | None) -> None:
    if square is None:
        raise GameError(f"Aim {stunt.name} at a square.")
    if not world.grid.holds(square) or not world.knows(actor, square):
        raise GameError("The party hasn't seen that square.")
    if world.grid.terrain(square) in ROCK or square in world.board.shut:
        raise GameError("There is no clear line to that square.")
    _check_reach(world, actor, stunt, square, "That square")


def _check_aim(world: World, actor: Creature, action: Stunt) -> None:
    """Reach comes last, so that nobody is sent walking to a target that won't do."""
    stunt, _, target, pounds, _ = _attempt(world, actor, action)
    if stunt.heft and pounds > (most := _heaviest(world, actor, stunt)):
        raise GameError(f"{world.name_of(target)} weighs {pounds:,.10g} lb, and {actor.name} can manage {most:,}.")
    occasion = Occasion(actor, world.creatures.get(target))
    for condition in stunt.only:
        if not holds(world, condition, occasion):
            raise GameError(f"{stunt.name} can't be done now. {stunt.text}".strip())
    for pending in _effects(world, actor, stunt, target, action):
        world.rules.effects[pending.effect.do].check(world, pending)
    if stunt.at == "square":
        _check_square(world, actor, stunt, action.square)
    elif target != actor.id:
        _check_reach(world, actor, stunt, world.square_of(target), world.name_of(target))


def suits_its_aim(world: World, actor: Creature, action: Stunt) -> bool:
    """It could be done from near enough, with an action to spend."""
    try:
        _check_aim(world, actor, action)
    except GameError as refusal:
        return isinstance(refusal, OutOfReach)
    return True


def _candidates(world: World, actor: Creature, stunt: StuntKind) -> list[int]:
    if stunt.at == "ally":
        return [one.id for one in world.standing(actor.body.side) if one is not actor]
    found = [foe.id for foe in known_foes(world) if foe.up]
    if stunt.at == "anything":
        for entity, _ in world.every(Weight):
            thing = world.get(entity, Thing)
            if thing.seen and world.square_of(entity) in world.outlook.visible and _can_be_pushed(world, entity, thing):
                found.append(entity)
    return sorted(found, key=lambda one: distance(actor.square, world.square_of(one)))


class StuntHandler(Handler[Stunt]):
    def check(self, world: World, actor: Creature, action: Stunt) -> None:
        require_action(world, actor)
        _check_aim(world, actor, action)

    def dials(self, world: World, actor: Creature, action: Stunt) -> Iterable[Dial]:
        attempt = _attempt(world, actor, action)
        return world.rules.stunts.dials(attempt) if attempt.stunt.contest else ()

    def plans(self, world: World, actor: Creature, action: Stunt) -> Sequence[Plan]:
        attempt = _attempt(world, actor, action)
        stunt, _, target, pounds, _ = attempt
        if stunt.contest:
            plan = world.rules.stunts.plan_stunt(world, attempt, action.dials)
        else:
            damage = world.rules.stunts.impact(actor) if stunt.hurts else None
            plan = Plan("stunt", stunt.name, actor.id, target, None, None, damage=damage)
        if stunt.heft:
            limit = f"It weighs {pounds:,.10g} lb, and {actor.name} can manage {_heaviest(world, actor, stunt):,}."
            plan = plan._replace(notes=(*plan.notes, limit))
        other = world.creatures.get(target)
        return [as_taken_by(plan, other) if other else plan]

    def courses(self, world: World, actor: Creature, action: Stunt) -> Sequence[Course]:
        stunt, _, target, _, _ = _attempt(world, actor, action)
        return courses_of(world, _effects(world, actor, stunt, target, action))

    def run(self, world: World, actor: Creature, action: Stunt) -> None:
        stunt, _, target, _, _ = _attempt(world, actor, action)
        result, other = resolve(world, self.plans(world, actor, action))[0], world.creatures.get(target)
        for pending in _effects(world, actor, stunt, target, action) if result.success else ():
            world.queue(pending)
        if other and result.dealt:
            world.queue(PendingEffect(HARM, actor.id, target, result.dealt))
        if other and result.success and STUNT_WORKS in actor.stats.hooks:
            react(world, STUNT_WORKS, Occasion(actor, other, means=stunt.id))
        spend_action(world, actor)
        if stunt.at in ("foe", "anything"):
            if other:
                provoke(world, other, actor)
                world.fight.surprised = None
            give_away(world, actor)
            din_of_battle(world, world.square_of(target))

    def abilities(self, world: World, actor: Creature) -> Sequence[Ability]:
        return [
            Ability(Stunt(stunt.id), (stunt.id, STUNTS), stunt.effects, stunt.at, stunt.reach)
            for stunt in stunts_of(world, actor)
        ]

    def offers(self, world: World, actor: Creature) -> Iterable[Choice]:
        for stunt in stunts_of(world, actor):
            action, aim = Stunt(stunt.id), _AIMS.get(stunt.at, Aim.TARGET)
            targets = _candidates(world, actor, stunt) if aim is Aim.TARGET else []
            if stunt.rare and aim is Aim.TARGET:
                targets = [one for one in targets if suits_its_aim(world, actor, action.but(target=one))]
                if not targets:
                    continue
            squares = tuple(around(actor.square)) if aim is Aim.SQUARE else ()
            icon = stunt.icon or f"icon/{stunt.id}"
            yield Choice(action, stunt.name, "stunt", icon, stunt.text, "", aim, tuple(targets), squares)
