"""Stunts. What each one does is data, and the ruleset says what is rolled."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache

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
from game.engine.combat.wariness import FELL_FOR, USED, count, is_boss, times
from game.engine.ecs.ability import Ability
from game.engine.ecs.components.common import Item, Pack
from game.engine.ecs.components.creatures import Status
from game.engine.ecs.components.things import Heap, Thing, Weight
from game.engine.ecs.course import Course
from game.engine.ecs.creature import Creature
from game.engine.ecs.effect_kind import HARM
from game.engine.ecs.handler import Handler
from game.engine.ecs.object_kind import Footprint
from game.engine.ecs.outcomes import Lays, Outcome
from game.engine.ecs.ruleset import Attempt
from game.engine.ecs.work import PendingEffect
from game.engine.ecs.world import World
from game.engine.effects.binding import Bind, Ready, weapon_to_ready
from game.engine.effects.foresight import courses_of
from game.engine.effects.impacts import pounds_of
from game.engine.effects.shoves import Heave, might_of, squares_heaved
from game.engine.items.inventory import gear_of, item_name, leave_heap, may_be_needed
from game.engine.messages.action import Action
from game.engine.messages.basic_actions import Attack
from game.engine.messages.descriptions import Aim, Choice, Dial
from game.engine.senses.alarm import din_of_battle
from game.engine.senses.perception import clear_shot, known_foes

AT_HAND = "at hand"  # the family of a rare stunt's choice, which is offered only where it could be done
_AIMS = {"self": Aim.NONE, "square": Aim.SQUARE}


@dataclass(frozen=True, slots=True)
class Stunt(Action):
    """Try a stunt, such as "shove" or "trip", in place of an attack. It takes effect at once."""

    name: str
    target: int | None = None
    square: Square | None = None


def stunts_of(world: World, creature: Creature) -> list[StuntKind]:
    taught = [name for trait in creature.stats.traits for name in trait.stunts]
    return [
        stunt
        for stunt in world.rules.catalog.stunts.values()
        if not stunt.taught or stunt.id in taught or world.rules.stunts.is_schooled_in(creature, stunt)
    ]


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
    if target is None and _carries(world, stunt):
        target = _lightest_at_hand(world, actor, stunt)
    elif target is None and action.square is None and stunt.at == "ally":
        target = actor.id
    elif target is None and action.square is not None:
        there = world.board.occupant.get(action.square)
        target = there.id if there else world.board.barriers.get(action.square)
    if target is not None and target not in world.creatures and world.find(target, Thing) is not None:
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
    square = action.square if stunt.at == "square" or _carries(world, stunt) else world.square_of(target)
    further = world.rules.stunts.further(action.dials) if _sends_flying(world, stunt) or _lingers(world, stunt) else 0
    effects, dials = [], action.dials if _readies(world, stunt) else ()
    for effect in stunt.effects:
        pending = PendingEffect(effect, actor.id, target, 0, square)
        pending.seconds, pending.further, pending.dials = effect.seconds[0] if effect.seconds else 0, further, dials
        effects.append(pending)
    return effects


def outcomes_of_stunt(world: World, actor: Creature, action: Stunt) -> list[Outcome]:
    """If it works."""
    stunt = _kind(world, actor, action.name)
    effects = _effects(world, actor, stunt, _target(world, actor, stunt, action), action)
    return [one for pending in effects for one in world.rules.effects[pending.effect.do].outcomes(world, pending)]


def _carries(world: World, stunt: StuntKind) -> bool:
    return world.rules.effects[stunt.effects[0].do].carries


def _readies(world: World, stunt: StuntKind) -> bool:
    return isinstance(world.rules.effects[stunt.effects[0].do], Ready)


def _lingers(world: World, stunt: StuntKind) -> bool:
    touches = stunt.reach == 1 or stunt.hurts or stunt.throws_item
    return bool(stunt.contest) and not touches and isinstance(world.rules.effects[stunt.effects[0].do], Bind)


def _foes_at_hand(world: World, actor: Creature) -> list[int]:
    """The lightest first."""
    near = [foe.id for foe in known_foes(world) if foe.up and world.grid.adjacent(actor.square, foe.square)]
    return sorted(near, key=lambda one: pounds_of(world, one))


def _lightest_at_hand(world: World, actor: Creature, stunt: StuntKind) -> int:
    if not (near := _foes_at_hand(world, actor)):
        raise GameError(f"Stand next to a foe of up to {_heaviest(world, actor, stunt):,} lb first.")
    return near[0]


def _loose_items(world: World, actor: Creature) -> list[Item]:
    """Those that aren't in use, and would be none the worse for being thrown. The cheapest is first."""
    loose = [item for item in actor.pack.items if not (item.equipped or item.charges or gear_of(world, item).learnt)]
    loose = [item for item in loose if not may_be_needed(world, item)]
    return sorted(loose, key=lambda item: gear_of(world, item).price)


def _loose_item(world: World, actor: Creature) -> Item:
    if not (loose := _loose_items(world, actor)):
        raise GameError(f"{actor.name} has nothing loose to throw.")
    return loose[0]


def _readied_attack(world: World, actor: Creature, target: int, action: Stunt) -> Attack:
    weapon = weapon_to_ready(world, actor, world.creatures[target])
    return Attack(target, weapon.id if weapon else "", dials=action.dials)


def _plans_of_readied(world: World, actor: Creature, attempt: Attempt, action: Stunt) -> Sequence[Plan]:
    """The attack as it would be made from where the two now stand."""
    tie = world.rules.book.traits[attempt.stunt.effects[0].status].tie
    with actor.as_if({**actor.statuses, tie: Status()}, None):
        return world.rules.handlers[Attack].plans(world, actor, _readied_attack(world, actor, attempt.target, action))


def _check_limits(world: World, actor: Creature, stunt: StuntKind) -> None:
    if stunt.uses and times(world, actor, USED, stunt.id) >= stunt.uses:
        raise GameError(f"{actor.name} has none left until a fight has ended.")
    if stunt.throws_item:
        _loose_item(world, actor)


def _sends_flying(world: World, stunt: StuntKind) -> bool:
    """Its point is how far the target goes, so that is what effort buys."""
    return not stunt.hurts and isinstance(world.rules.effects[stunt.effects[0].do], Heave)


def _heaviest(world: World, actor: Creature, stunt: StuntKind) -> int:
    return int(stunt.heft * might_of(world, actor))


def _attempt(world: World, actor: Creature, action: Stunt) -> Attempt:
    stunt = _kind(world, actor, action.name)
    target = _target(world, actor, stunt, action)
    squares = squares_heaved(world, actor, target, stunt.effects[0].count) if _sends_flying(world, stunt) else 0
    return Attempt(stunt, actor, target, pounds_of(world, target), squares, _lingers(world, stunt))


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
    stunt = _kind(world, actor, action.name)
    _check_limits(world, actor, stunt)
    target = _target(world, actor, stunt, action)
    other, pounds = world.creatures.get(target), pounds_of(world, target)
    if stunt.wary and other and times(world, other, FELL_FOR, stunt.id) and is_boss(world, other):
        raise GameError(f"{other.name} won't fall for that twice.")
    if stunt.at == "square":
        _check_square(world, actor, stunt, action.square)
    if stunt.heft and pounds > (most := _heaviest(world, actor, stunt)):
        raise GameError(f"{world.name_of(target)} weighs {pounds:,.10g} lb, and {actor.name} can manage {most:,}.")
    for condition in stunt.only:
        if not holds(world, condition, Occasion(actor, other)):
            raise GameError(f"{stunt.name} can't be done now. {stunt.text}".strip())
    if _carries(world, stunt):  # where it could go depends on where its user stands
        _check_reach(world, actor, stunt, world.square_of(target), world.name_of(target))
    for pending in _effects(world, actor, stunt, target, action):
        world.rules.effects[pending.effect.do].check(world, pending)
    if target != actor.id:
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
        return [one.id for one in sorted(world.standing(actor.body.side), key=lambda one: one is actor)]
    found = [foe.id for foe in known_foes(world) if foe.up]
    if stunt.at == "anything":
        for entity, _ in world.every(Weight):
            thing = world.get(entity, Thing)
            in_sight = not world.terms.fog or world.square_of(entity) in world.outlook.visible
            if thing.seen and in_sight and _can_be_pushed(world, entity, thing):
                found.append(entity)
    return sorted(found, key=lambda one: distance(actor.square, world.square_of(one)))


def _plans(world: World, attempt: Attempt, action: Stunt) -> Sequence[Plan]:
    stunt, actor, target = attempt.stunt, attempt.actor, attempt.target
    if _readies(world, stunt):
        return _plans_of_readied(world, actor, attempt, action)
    if stunt.contest:
        plan = world.rules.stunts.plan_stunt(world, attempt, action.dials)
    else:
        damage = world.rules.stunts.impact(actor) if stunt.hurts else None
        plan = Plan("stunt", stunt.name, actor.id, target, None, None, damage=damage)
    if stunt.heft:
        plan = _with_limit(plan, attempt.pounds, actor.name, _heaviest(world, actor, stunt))
    if stunt.throws_item and (loose := _loose_items(world, actor)):  # the bot asks for odds before it checks
        thrown = f"It throws: {item_name(world, loose[0])}, which can be picked up again."
        plan = plan._replace(notes=(*plan.notes, thrown), look="stone")
    other = world.creatures.get(target)
    return [as_taken_by(plan, other) if other else plan]


@lru_cache(maxsize=1024)
def _with_limit(plan: Plan, pounds: float, name: str, most: int) -> Plan:
    return plan._replace(notes=(*plan.notes, f"It weighs {pounds:,.10g} lb, and {name} can manage {most:,}."))


class StuntHandler(Handler[Stunt]):
    def check(self, world: World, actor: Creature, action: Stunt) -> None:
        require_action(world, actor)
        _check_aim(world, actor, action)

    def dials(self, world: World, actor: Creature, action: Stunt) -> Iterable[Dial]:
        attempt = _attempt(world, actor, action)
        if _readies(world, attempt.stunt):
            return world.rules.handlers[Attack].dials(
                world, actor, _readied_attack(world, actor, attempt.target, action)
            )
        return world.rules.stunts.dials(attempt) if attempt.stunt.contest else ()

    def plans(self, world: World, actor: Creature, action: Stunt) -> Sequence[Plan]:
        return _plans(world, _attempt(world, actor, action), action)

    def courses(self, world: World, actor: Creature, action: Stunt) -> Sequence[Course]:
        stunt, _, target, *_ = _attempt(world, actor, action)
        return courses_of(world, _effects(world, actor, stunt, target, action))

    def area(self, world: World, actor: Creature, action: Stunt) -> tuple[Square, ...]:
        outcomes = outcomes_of_stunt(world, actor, action) if _kind(world, actor, action.name).at == "square" else []
        return tuple([square for one in outcomes if isinstance(one, Lays) for square in one.squares])

    def run(self, world: World, actor: Creature, action: Stunt) -> None:
        attempt = _attempt(world, actor, action)
        stunt, target = attempt.stunt, attempt.target
        if stunt.uses:
            count(world, actor, USED, stunt.id)
        if _readies(world, stunt):  # nothing is rolled or given away yet
            for pending in _effects(world, actor, stunt, target, action):
                world.queue(pending)
            spend_action(world, actor)
            return
        result, other = resolve(world, _plans(world, attempt, action))[0], world.creatures.get(target)
        for pending in _effects(world, actor, stunt, target, action) if result.success else ():
            world.queue(pending)
        if other and result.success and stunt.wary:
            count(world, other, FELL_FOR, stunt.id)
        if stunt.throws_item:
            actor.pack.remove(item := _loose_item(world, actor))
            leave_heap(world, world.square_of(target), Pack([item]), Heap(actor.id))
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
        found = []
        for stunt in stunts_of(world, actor):
            ability = Ability(
                Stunt(stunt.id), (stunt.id, STUNTS), stunt.effects, stunt.at, stunt.reach, hurts=stunt.hurts
            )
            if not stunt.throws_item or _loose_items(world, actor):
                found.append(ability._replace(heaviest=_heaviest(world, actor, stunt)) if stunt.heft else ability)
        return found

    def offers(self, world: World, actor: Creature) -> Iterable[Choice]:
        for stunt in stunts_of(world, actor):
            action, aim = Stunt(stunt.id), _AIMS.get(stunt.at, Aim.TARGET)
            left = f"{stunt.uses - times(world, actor, USED, stunt.id)} left" if stunt.uses else ""
            offer = Choice(action, stunt.name, "stunt", stunt.icon or f"icon/{stunt.id}", stunt.text, left, aim)
            if _carries(world, stunt):
                yield from _offers_to_carry(world, actor, stunt, offer)
            elif aim is Aim.TARGET:
                targets = _candidates(world, actor, stunt)
                if stunt.rare:
                    targets = [one for one in targets if suits_its_aim(world, actor, action.but(target=one))]
                if targets or not stunt.rare:
                    yield replace(offer, targets=tuple(targets), family=AT_HAND if stunt.rare else "")
            else:
                yield replace(offer, squares=_likely_squares(world, actor, stunt.reach) if aim is Aim.SQUARE else ())


def _likely_squares(world: World, actor: Creature, reach: int) -> tuple[Square, ...]:
    foes = [foe.square for foe in known_foes(world) if foe.up and distance(actor.square, foe.square) <= reach]
    return tuple(dict.fromkeys([*foes, *around(actor.square)]))


def _offers_to_carry(world: World, actor: Creature, stunt: StuntKind, offer: Choice) -> Iterator[Choice]:
    """Each is aimed at a square, so there is one for each foe that could be lifted."""
    near, most = _foes_at_hand(world, actor), _heaviest(world, actor, stunt)
    offer = replace(offer, aim=Aim.SQUARE, squares=_likely_squares(world, actor, stunt.effects[0].count))
    light = [one for one in near if not stunt.heft or pounds_of(world, one) <= most]
    for foe in light:
        squares = tuple([square for square in offer.squares if square != world.square_of(foe)])
        label = f"{stunt.name}: {world.name_of(foe)}"
        yield replace(offer, action=Stunt(stunt.id, foe), label=label, squares=squares)
    if not light:
        yield offer
