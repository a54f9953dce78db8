"""How monsters learn that the party is there, and lose interest again."""

from game.core.grid import Square, distance
from game.engine.ecs.components.creatures import MONSTERS, Condition, Mind
from game.engine.ecs.components.story import Speaker
from game.engine.ecs.creature import Creature
from game.engine.ecs.world import World
from game.engine.messages.events import Noted
from game.engine.senses.perception import in_line_of_sight, party_knows_of, sees
from game.engine.senses.spreading import spread_from

SHOUT = 6  # steps that a cry carries
CLATTER = 3  # steps within which a noise wakes a sleeper


def engage(world: World, monster: Creature) -> None:
    """Gives it a place in the fight, and starts one if need be."""
    if monster.mind and not monster.mind.engaged and not monster.mind.inert:
        monster.mind.engaged, monster.mind.quiet_rounds = True, 0
        world.join_fight(monster)


def disengage(world: World, monster: Creature, mind: Mind, bored: bool) -> None:
    """A `bored` monster ignores the foes that it can see until one comes close."""
    if mind.alert and party_knows_of(world, monster):
        world.events.append(Noted("disengages", monster.id))
    mind.leave_the_fight()
    monster.intent.set()
    mind.bored = bored


def alert(world: World, monster: Creature, towards: Square) -> None:
    """It now knows of the party, and so do the waking friends that it can see."""
    pending = [monster]
    while pending:
        one = pending.pop()
        mind = one.mind
        if mind is None or mind.alert or mind.inert or not one.up or not one.hostile:
            continue
        note = "unmasked" if one.pop_status(Condition.DISGUISED) else "wakes" if mind.asleep else "notices"
        note = "springs" if one.pop_status(Condition.HIDDEN) else note
        mind.alert, mind.asleep, mind.bored, mind.quiet_rounds = True, False, False, 0
        mind.last_seen, mind.errand, mind.crept_past = towards, None, []
        engage(world, one)
        world.board.stale = True
        if party_knows_of(world, one):
            world.events.append(Noted(note, one.id))
        unaware = [friend for friend in world.standing(MONSTERS) if friend.mind and not friend.mind.alert]
        pending += [friend for friend in unaware if heeds_cry(world, friend, one) or _are_one_band(world, friend, one)]


def _are_one_band(world: World, friend: Creature, crier: Creature) -> bool:
    """A band wakes, springs and fights as one, however it is spread out."""
    if not world.facts.has_story:
        return False
    own, other = world.find(friend.id, Speaker), world.find(crier.id, Speaker)
    return own is not None and other is not None and own.band != "" and own.band == other.band


def heeds_cry(world: World, friend: Creature, crier: Creature) -> bool:
    if distance(crier.square, friend.square) > SHOUT or lies_in_wait(friend) or (friend.mind and friend.mind.asleep):
        return False
    return in_line_of_sight(world, crier.square, friend.square)


def nearest_seen(world: World, monster: Creature, party: list[Creature]) -> Creature | None:
    here = monster.position.square
    nearest, least = None, 0
    for one in party:
        away = distance(one.position.square, here)
        if (nearest is None or away < least) and sees(world, monster, one):
            nearest, least = one, away
    return nearest


def look_for_foes(world: World, monster: Creature, mind: Mind, party: list[Creature]) -> None:
    """A waking monster notes the nearest that it sees, and may take alarm."""
    nearest = nearest_seen(world, monster, party)
    if nearest is None:
        mind.bored = False
    elif mind.alert:
        mind.last_seen = nearest.position.square
    elif noticed(world, monster, mind, party):
        alert(world, monster, nearest.square)


def noticed(world: World, monster: Creature, mind: Mind, party: list[Creature]) -> bool:
    """An unaware monster now takes notice. One that is bored or lies in wait lets the party come close first."""
    nearest = nearest_seen(world, monster, party)
    if nearest is None:
        return False
    too_close = mind.kind.lurks if Condition.HIDDEN in monster.statuses else 1
    return distance(nearest.square, monster.square) <= too_close or not (mind.bored or lies_in_wait(monster))


def lies_in_wait(monster: Creature) -> bool:
    return Condition.DISGUISED in monster.statuses or Condition.HIDDEN in monster.statuses


def din_of_battle(world: World, square: Square) -> None:
    if world.terms.fog and not (world.fortune and _all_are_alert(world)):
        make_noise(world, square, SHOUT, wakes=1)


def _all_are_alert(world: World) -> bool:
    """Then a noise would change nothing before the next round, and a forecast need not follow it."""
    return all(one.mind is None or one.mind.alert for one in world.standing(MONSTERS))


def make_noise(world: World, square: Square, carries: int, wakes: int = CLATTER) -> list[Creature]:
    """Sends those who hear it to look, and returns them. Shut doors stop it."""
    hearers = []
    for near, steps in spread_from(world, square):
        if steps > carries:
            break
        one = world.board.occupant.get(near)
        if one is None or one.mind is None or not one.up or not one.hostile or one.mind.inert:
            continue
        if Condition.DISGUISED in one.statuses or (one.mind.asleep and steps > wakes):
            continue
        if one.mind.asleep and party_knows_of(world, one):
            world.events.append(Noted("wakes", one.id))
        one.mind.asleep, one.mind.errand = False, square
        if one.mind.alert:
            one.mind.last_seen = square
        hearers.append(one)
        world.board.stale = True
    return hearers
