"""When monsters declare what they will do, and what spoils it. The brain decides what they declare."""

from collections.abc import Sequence

from game.core.grid import Square
from game.engine.combat.bonds import bars_on, turn_intent
from game.engine.ecs.components.creatures import CHARGES, MONSTERS
from game.engine.ecs.creature import UP, Creature
from game.engine.ecs.world import World
from game.engine.messages.events import Noted
from game.engine.senses.perception import party_knows_of
from game.engine.space.courses import course_of, direction_from


def is_fighting(monster: Creature) -> bool:
    """Against the party. Its allies declare nothing."""
    mind, body = monster.mind, monster.body
    return mind is not None and mind.engaged and body.state is UP and body.side == MONSTERS


def declare(world: World, monster: Creature, may_signal: bool) -> None:
    if is_fighting(monster):
        world.brain.declare(world, monster, may_signal and not (monster.statuses and bars_on(monster)))
        if monster.statuses:
            turn_intent(world, monster)
    elif monster.intent.kind:
        monster.intent.set()


def declare_at_the_outset(world: World) -> None:
    """Those who act before every hero has had a turn can give no fair warning, so they signal nothing."""
    heroes_to_come = sum(hero.up for hero in world.heroes)
    for entity in world.turns.order:
        fighter = world.creatures[entity]
        if fighter.mind is None:
            heroes_to_come -= fighter.up
        else:
            declare(world, fighter, may_signal=not heroes_to_come)


def declare_where_unbound(world: World) -> None:
    """Whenever the party has a choice, and as a hero's turn ends: so no blow comes that the party couldn't foresee."""
    creatures = world.creatures
    for entity in world.turns.order:
        fighter = creatures[entity]
        if fighter.mind and (fighter.body.state is UP or fighter.intent.kind) and not is_bound(world, fighter):
            declare(world, fighter, may_signal=False)


def is_bound(world: World, monster: Creature) -> bool:
    """It has declared something against someone who is still there to suffer it, or for a friend."""
    target = world.creatures.get(monster.intent.target)
    if target is None:
        return False
    if target.body.side != monster.body.side:
        return target.body.state is UP
    return target.present and bool(monster.intent.means)


def is_intent_on_another(monster: Creature, hero: Creature) -> bool:
    """Someone else, friend or foe, holds its attention."""
    return monster.intent.target not in (0, hero.id, monster.id)


def signal(world: World, monster: Creature, squares: Sequence[Square], charge: int = 0) -> None:
    """Marks the squares of a great blow, or the line of a `charge` of so many squares."""
    if mind := monster.mind:
        mind.aimed_at = list(squares)
        mind.memory.pop(CHARGES, None)
        if charge:
            mind.memory[CHARGES] = charge
        if party_knows_of(world, monster):
            world.events.append(Noted("lowers-head" if charge else "winds-up", monster.id))


def lengthen_charges(world: World) -> None:
    """A way has opened, and a charge that is aimed at it will run on through."""
    for monster in world.standing(MONSTERS) if world.fighting else ():
        if (mind := monster.mind) and mind.aimed_at and CHARGES in mind.memory:
            direction = direction_from(monster.square, mind.aimed_at[0])
            with world.board.imagining(only=[monster]):
                line = course_of(world, monster.id, direction, mind.memory[CHARGES]).path
            mind.aimed_at = max(mind.aimed_at, list(line), key=len)


def spoil(world: World, monster: Creature) -> None:
    """It loses the great blow or the charge that it has signalled."""
    if monster.mind and monster.mind.aimed_at:
        monster.mind.aimed_at = []
        if party_knows_of(world, monster):
            world.events.append(Noted("falters", monster.id))
