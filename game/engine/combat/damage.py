"""Falling, rising and getting away. The ruleset says when; this says what follows."""

from game.defs.monsters import Monster
from game.defs.traits import FALLS
from game.engine.combat.bonds import loosen_ties
from game.engine.combat.conditions import Occasion
from game.engine.combat.followers import drops_out
from game.engine.combat.mercy import is_merciful
from game.engine.combat.phases import rises_again
from game.engine.combat.reactions import react, will_rise
from game.engine.combat.statuses import end_status, vanish
from game.engine.combat.truces import break_truce
from game.engine.ecs.components.creatures import HEROES, Condition, State
from game.engine.ecs.components.things import Heap
from game.engine.ecs.creature import DOWN, UP, Creature
from game.engine.ecs.world import World
from game.engine.items.inventory import leave_heap, pack_of, take_what_is_needed
from game.engine.messages.events import Fell, Noted, Rose
from game.engine.senses.alarm import alert
from game.engine.space.landing import land
from game.engine.story.deeds import do_deed


def provoke(world: World, target: Creature, by: Creature) -> None:
    """The target has been attacked, whether or not it was hit."""
    if target.mind is None:
        return
    if target.statuses and by.body.side == HEROES:
        if Condition.SWAYED in target.statuses:
            end_status(world, target, Condition.SWAYED)
            world.events.append(Noted("charm-spoilt", target.id))
        end_status(world, target, Condition.CHARMED)
        if Condition.PEACEFUL in target.statuses:
            break_truce(world, target.id, by)
    if target.mind.alert:
        target.mind.last_seen = by.position.square
    else:
        alert(world, target, by.square)


def wound(world: World, target: Creature, amount: int, source: int | None, element: str) -> None:
    if target.body.state is not UP and not target.present:
        return
    if target.statuses and Condition.DECOY in target.statuses:
        vanish(world, target)
        return
    if amount > 0 and world.terms.patience:
        for creature in (target, world.creatures.get(source or 0)):
            if creature and creature.mind:
                creature.mind.quiet_rounds = -1  # this round is not a quiet one
    world.rules.health.harm(world, target, amount, source, element)


def fall(world: World, creature: Creature, dead: bool) -> None:
    if Condition.SUMMONED in creature.statuses:
        vanish(world, creature)
        return
    if drops_out(world, creature) or rises_again(world, creature):
        return
    world.set_body(creature, State.DEAD if dead else DOWN)
    world.events.append(Fell(creature.id, dead))
    if creature.statuses:
        for name in (Condition.HIDDEN, Condition.INVISIBLE, Condition.DISGUISED, Condition.CHARMED):
            end_status(world, creature, name)
        creature.pop_status(Condition.PEACEFUL)
        creature.pop_status(Condition.PRONE)
        creature.pop_status(Condition.STEADY)
        creature.pop_status(Condition.SWAYED)
        creature.pop_status(Condition.CHANGING)
        for lent in creature.statuses.keys() & world.rules.book.traits.keys():
            creature.pop_status(lent)
        loosen_ties(world)
    if dead:
        world.board.lift(creature)
    else:
        land(world, creature)
    world.stir()
    if creature.mind:
        creature.mind.asleep, creature.mind.quiet_rounds, creature.mind.aimed_at = False, 0, []
        creature.intent.set()
    if FALLS in creature.stats.hooks:
        react(world, FALLS, Occasion(creature))
        if will_rise(world, creature):
            return
    if creature.mind:
        _defeat(world, creature)
    is_lost = dead and creature.mind is None and not is_merciful(world)
    if is_lost:
        world.count("Heroes lost")
    if (creature.mind or is_lost) and world.terms.spoils:
        leave_heap(world, creature.square, creature.pack, Heap())
    if creature.id == world.party.leader:
        world.party.leader = next((hero.id for hero in world.heroes if hero.up), creature.id)


def rise(world: World, creature: Creature) -> None:
    world.set_body(creature, State.UP)
    world.events.append(Rose(creature.id))
    world.stir()


def escape(world: World, monster: Creature) -> None:
    """A routed monster counts as defeated. It keeps its loot, but not what the party may need."""
    if drops_out(world, monster):
        return
    leave_heap(world, monster.square, take_what_is_needed(world, monster.pack), Heap())
    _defeat(world, monster)
    vanish(world, monster)


def _yield_weapon(world: World, monster: Creature, kind: Monster) -> None:
    """It joins the loot only now, so that nobody can steal it from the hand that still strikes with it."""
    for item in pack_of(world, (kind.weapon,)).items if kind.weapon else ():
        item.enchantment, item.identified = max(item.enchantment, kind.enchantment), True
        monster.pack.add(item)


def fall_in(world: World, creature: Creature) -> None:
    """It has gone over the edge on which it stands. A hero hangs on there, and a boss may climb back."""
    if creature.mind is None:
        if creature.up:
            world.rules.health.knock_out(world, creature)
        return
    if drops_out(world, creature) or rises_again(world, creature):
        return
    if Condition.SUMMONED not in creature.statuses and Condition.DECOY not in creature.statuses:
        _defeat(world, creature)
        if world.terms.spoils:
            leave_heap(world, creature.square, creature.pack, Heap())
    creature.mind.aimed_at = []
    vanish(world, creature)
    loosen_ties(world)


def _defeat(world: World, monster: Creature) -> None:
    if monster.mind and not monster.mind.beaten:
        monster.mind.beaten = True
        if world.terms.spoils and not monster.mind.inert:
            _yield_weapon(world, monster, monster.mind.kind)
            world.count("Monsters defeated")
            world.rules.living.reward_victory(world, monster)
        if world.terms.spoils:
            do_deed(world, monster.id)
