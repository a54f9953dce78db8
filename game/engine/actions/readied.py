"""What each of a monster's actions needs, and the readied attack that a walk or a spell sets off."""

from game.core.errors import GameError
from game.defs.traits import MAGIC, WALKING, WEAPON
from game.engine.actions.attacking import weapon_of
from game.engine.actions.great_blows import Unleash, WindUp, is_charging
from game.engine.actions.monsters import Escape
from game.engine.actions.powers import UsePower
from game.engine.combat.bonds import bonds_on, loosen_ties, other_end
from game.engine.combat.intents import spoil
from game.engine.combat.statuses import end_status
from game.engine.combat.wariness import FELL_FOR, count
from game.engine.ecs.components.creatures import Status, Turn
from game.engine.ecs.creature import Creature
from game.engine.ecs.world import World
from game.engine.effects.binding import READY, can_be_stopped, is_spell
from game.engine.messages.action import Action
from game.engine.messages.basic_actions import Attack, Move
from game.engine.messages.events import Noted, Resolved


def need_of(world: World, monster: Creature, action: Action) -> str:
    """One of BARS, or nothing."""
    if isinstance(action, (Move, Escape)) or (isinstance(action, Unleash) and is_charging(monster)):
        return WALKING
    if isinstance(action, Attack):
        return MAGIC if is_spell(weapon_of(world, monster, action.weapon)) else WEAPON
    if isinstance(action, (WindUp, Unleash)):
        return WEAPON
    return MAGIC if isinstance(action, UsePower) or hasattr(action, "spell") else ""


def is_cut_short(world: World, monster: Creature) -> bool:
    """It is moving or working magic, so an attack readied for it is made if it can be. A hit may end its turn."""
    for trait, status in bonds_on(world, monster) if monster.stats.ties else ():
        hero = other_end(world, monster, trait, status) if trait.tie else None
        readied = hero.statuses[trait.tie] if hero else None
        if hero and readied and readied.detail and (attack := _attack(world, hero, monster, readied)):
            hits = _let_fly(world, hero, attack)
            end_status(world, monster, trait.id)
            loosen_ties(world)
            if hits and can_be_stopped(world, monster):
                count(world, monster, FELL_FOR, READY)
                world.events.append(Noted("spoiled-stopped", monster.id, hero.id))
                spoil(world, monster)
                monster.turn.over = True
                return True
    return False


def _attack(world: World, hero: Creature, foe: Creature, readied: Status) -> Attack | None:
    """None while it can't be made. Dice that have been spent meanwhile are left out."""
    handler, attack = world.rules.handlers[Attack], Attack(foe.id, readied.detail)
    turn, hero.turn = hero.turn, Turn(points=1)  # the action was paid for in its own turn
    try:
        handler.check(world, hero, attack)
    except GameError:
        return None
    finally:
        hero.turn = turn
    dials = [dial for dial in handler.dials(world, hero, attack) if dial.name in readied.dials]
    return attack.dialled(**{dial.name: max(dial.low, min(dial.high, readied.dials[dial.name])) for dial in dials})


def _let_fly(world: World, hero: Creature, attack: Attack) -> bool:
    """It counts as the end of the hero's own turn, so a slow weapon is no slower for it."""
    world.events.append(Noted("lets-fly", hero.id, attack.target))
    told, points = len(world.events), hero.turn.points
    world.rules.handlers[Attack].run(world, hero, attack)
    hero.turn.points = points
    world.rules.turns.end_turn(world, hero)
    return next((event.success for event in world.events[told:] if isinstance(event, Resolved)), False)
