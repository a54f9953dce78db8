"""How long hiding holds. In the open it fools one foe until that foe's turn; in concealment it must be searched out."""

from typing import Final

from game.core.dice import Modifier
from game.core.grid import distance
from game.core.plans import Plan, Task
from game.engine.combat.intents import is_intent_on_another
from game.engine.combat.rolling import attempt, resolve
from game.engine.combat.statuses import end_status
from game.engine.ecs.components.creatures import HEROES, SEARCHES, Condition, Mind
from game.engine.ecs.creature import Creature
from game.engine.ecs.world import World
from game.engine.messages.events import Noted
from game.engine.senses.perception import id_if_known, is_veiled, party_knows_of, sees_square
from game.engine.space.concealment import concealment

SEARCHING: Final = 5  # ★ added to a monster's Awareness for each search that it has made in this fight


def has_open_view(world: World, watcher: Creature, hider: Creature) -> bool:
    return sees_square(world, watcher, hider.square) and not concealment(world, hider, hider.square, watcher)


def blind_spot_of(world: World, hider: Creature) -> Creature | None:
    """Of the foes that it has fooled and that have an open view of it, the nearest."""
    fooled = hider.statuses[Condition.HIDDEN].fooled
    near = [foe for foe in world.foes_of(hider) if foe.id in fooled and has_open_view(world, foe, hider)]
    return min(near, key=lambda foe: (distance(foe.square, hider.square), foe.id), default=None)


def plan_search(world: World, searcher: Creature, hider: Creature) -> Plan:
    """The hider's roll to stay hidden from the monster's next search."""
    searches = searcher.mind.memory.get(SEARCHES, 0) + 1 if searcher.mind else 1
    awareness = world.rules.living.awareness(searcher)
    plan = world.rules.contests.plan_task(hider, Task.HIDE, awareness, id_if_known(world, searcher), None)
    against = plan.against and plan.against._replace(
        modifiers=(*plan.against.modifiers, Modifier("searching", SEARCHING * searches))
    )
    return plan._replace(name="Stay hidden", against=against)


def judge_hiding(world: World, watcher: Creature, hider: Creature) -> None:
    """As a watcher gets a view of a hidden creature's square."""
    hidden = hider.statuses.get(Condition.HIDDEN)
    if hidden is None or watcher.id in hidden.wise or not sees_square(world, watcher, hider.square):
        return
    in_the_open = not concealment(world, hider, hider.square, watcher)
    if watcher.id in hidden.fooled:
        # In a fight it has until the watcher's turn.
        if in_the_open and not world.fighting and blind_spot_of(world, hider) is not watcher:
            _find(world, watcher, hider)
        return
    is_looking = world.actor is watcher and not is_intent_on_another(watcher, hider)
    may_roll = not (in_the_open and (is_looking or blind_spot_of(world, hider)))
    awareness = world.rules.living.awareness(watcher)
    if may_roll and attempt(world, hider, Task.HIDE, awareness, id_if_known(world, watcher), None):
        hidden.fooled.append(watcher.id)
    else:
        _find(world, watcher, hider)


def look_for_hiders(world: World, monster: Creature, mind: Mind) -> None:
    """As its turn begins. It searches for one at most: its own target, or else the nearest."""
    concealed = []
    for hider in world.standing(HEROES):
        if not (hider.statuses and _is_hidden_from(world, hider, monster)):
            continue
        is_busy = is_intent_on_another(monster, hider)
        if has_open_view(world, monster, hider):
            if not (is_busy and blind_spot_of(world, hider) is monster):
                _find(world, monster, hider)
        elif mind.alert and not is_busy:
            concealed.append(hider)
    if concealed:
        sought = min(concealed, key=lambda one: (distance(one.square, monster.square), one.id))
        stays_hidden = resolve(world, [plan_search(world, monster, sought)])[0].success
        mind.memory[SEARCHES] = mind.memory.get(SEARCHES, 0) + 1
        if not stays_hidden:
            _find(world, monster, sought)


def _is_hidden_from(world: World, hider: Creature, watcher: Creature) -> bool:
    hidden = hider.statuses.get(Condition.HIDDEN)
    return hidden is not None and watcher.id in hidden.fooled and is_veiled(world, watcher, hider)


def _find(world: World, watcher: Creature, hider: Creature) -> None:
    hidden = hider.statuses[Condition.HIDDEN]
    if watcher.id in hidden.fooled:
        hidden.fooled.remove(watcher.id)
        if party_knows_of(world, watcher):
            world.events.append(Noted("finds-hider", watcher.id, hider.id))
        world.board.stale = True
    hidden.wise.append(watcher.id)
    if not hidden.fooled:
        end_status(world, hider, Condition.HIDDEN)
