"""Closing in and striking hand to hand."""

from operator import attrgetter

from game.ai.monsters.blows import MOST_TARGETS, Blow, blow_at
from game.ai.monsters.great_blows import charge_ready, has_a_run_at, is_in_line, wind_up
from game.ai.monsters.ground import gap, stride, ways
from game.ai.monsters.hazards import will_hurt
from game.ai.monsters.searching import thwarted
from game.ai.monsters.situation import Decision, Situation, on_its_next_turn, pause
from game.ai.walking import advance, along, leaves_action, way_to_any
from game.core.grid import Square, around, distance
from game.engine.ecs.creature import Creature
from game.engine.messages.basic_actions import Move
from game.engine.space.paths import Path, route, straight_way
from game.engine.space.position import flanks
from game.engine.space.walkability import is_hazard

POOR_ODDS = 0.25
SHORT_SEARCH = 16  # squares tried for a way that must fit in one turn
_HELD_BACK = "held-back"
_WORTH = attrgetter("worth")


def brawl(situation: Situation, rooted: bool = False) -> Decision:
    world, me = situation.world, situation.me
    if not situation.can_act:
        return pause("catch its breath")
    weapon = world.rules.contests.weapons(me)[0]
    blow = None
    for foe in situation.beside()[:MOST_TARGETS]:
        other = blow_at(situation, foe, weapon)
        if blow is None or other.worth > blow.worth:
            blow = other
    if not (rooted or situation.has_moved or situation.mind.aimed_at) and (rush := _rush(situation, blow)):
        return rush
    if blow:
        return strike(situation, blow)
    return pause("hold its ground") if rooted else approach(situation)


def strike(situation: Situation, blow: Blow) -> Decision:
    if _keeps_guard(situation, blow):
        return pause("keep its guard up", blow.foe.id)
    situation.stop_waiting()
    verb = "shoot" if blow.weapon.missile else "attack"
    return wind_up(situation, blow) or Decision(blow.attack(), f"{verb} {blow.foe.name}")


def _keeps_guard(situation: Situation, blow: Blow) -> bool:
    """With one point left it may strike or defend. It strikes if it can't miss, or held back last round too."""
    me = situation.me
    if (
        not situation.world.rules.turns.band(me, me.turn.points)
        or situation.behaviour.reckless
        or not situation.has_moved
    ):
        return False
    if blow.hit > 0.99 or situation.memory.get(_HELD_BACK) == situation.now - 1:
        return False
    situation.memory[_HELD_BACK] = situation.now
    return True


def _rush(situation: Situation, at_hand: Blow | None) -> Decision | None:
    """To a better target that it can reach and strike this turn."""
    world, me, behaviour = situation.world, situation.me, situation.behaviour
    guards_drop = len(world.rules.turns.bands) > 1
    content = behaviour.picks == "nearest"
    if not behaviour.cunning or (content and not guards_drop and (at_hand is None or at_hand.hit >= POOR_ODDS)):
        return None
    here, weapon, farthest = (
        me.position.square,
        world.rules.contests.weapons(me)[0],
        stride(world, me, guarded=False) + 1,
    )
    near = [foe for foe in situation.foes[:MOST_TARGETS] if 1 < distance(here, foe.position.square) <= farthest]
    if not near:
        return None
    to_beat = at_hand.worth * (2 if content else 1.25) if at_hand else 0
    for blow in sorted([blow_at(situation, foe, weapon) for foe in near], key=_WORTH, reverse=True):
        if blow.worth <= to_beat:
            break
        guarded = not behaviour.reckless and blow.hit < 0.99
        if path := _way_behind(situation, blow.foe) or way_beside(situation, blow.foe, guarded):
            return Decision(along(path), f"attack {blow.foe.name}", blow.foe.id)
    return None


def way_beside(situation: Situation, other: Creature, guarded: bool) -> Path | None:
    """A way up to the creature that leaves this turn's action."""
    world, me = situation.world, situation.me
    if distance(me.position.square, other.position.square) > stride(world, me, guarded) + 1:
        return None
    path = route(world, me, other.position.square, beside=True, swaps=False, effort=SHORT_SEARCH)
    return path if path and leaves_action(world, me, path, guarded) else None


def way_onto(situation: Situation, place: Square) -> Path | None:
    """A way to the square that costs it nothing: no harm, no door to open, and neither its action nor its guard."""
    world, me = situation.world, situation.me
    if distance(me.square, place) > me.turn.points or will_hurt(world, me, place):
        return None
    path = route(world, me, place, swaps=False, effort=SHORT_SEARCH)
    if not path or not leaves_action(world, me, path, guarded=True):
        return None
    return None if any(square in world.board.barriers or is_hazard(world, me, square) for square in path) else path


def _way_behind(situation: Situation, foe: Creature) -> Path | None:
    """Those who surround flank if they can. If not, they go farthest, and leave the nearer for their friends."""
    world, me = situation.world, situation.me
    if not situation.behaviour.surrounds:
        return None
    here, there = me.square, foe.square
    places = [near for near in around(there) if near not in world.board.occupant and world.grid.adjacent(near, there)]
    for place in sorted(places, key=lambda near: (not flanks(world, me, near, foe), -distance(here, near))):
        path = straight_way(world, me, place) if distance(here, place) <= me.turn.points else None
        if path and leaves_action(world, me, path, guarded=True):
            return path
    return None


def approach(situation: Situation) -> Decision:
    world, me, foe = situation.world, situation.me, situation.foes[0]
    if situation.has_moved and world.rules.turns.band(me, me.turn.points):
        return pause("keep its guard up", foe.id)
    path = way_to_any(world, me, situation.foes[:MOST_TARGETS]) if me.turn.points else ()
    words = f"close on {foe.name}"
    if situation.behaviour.stalks and not situation.has_moved and (steps := _stalking_steps(situation, path)):
        return Decision(along(path[:steps], last=True), f"stalk {foe.name}", foe.id)
    if run_up := _line_up(situation, path):
        return run_up
    if move := advance(world, me, path):
        situation.stop_waiting()
        kind = situation.mind.kind
        # With no foe in reach at the end, and nothing to throw, there is no more to think about.
        falls_short = gap(move.square, [one.position.square for one in (foe, *situation.threats)]) > 1
        done = falls_short and kind.reach == 1 and not kind.caster_level
        short = _short_of_harm(situation, move) if falls_short else None
        return Decision(short or along((*move.via, move.square), done), words, foe.id)
    return pause(words, foe.id) if situation.has_moved else thwarted(situation)


def _line_up(situation: Situation, path: Path) -> Decision | None:
    """A charger that can't strike this turn goes where it will have a straight run at its foe."""
    world, me, foe = situation.world, situation.me, situation.foes[0]
    great = charge_ready(situation)
    if great is None or situation.has_moved or not path or leaves_action(world, me, path, guarded=False):
        return None
    for way in ways(world, me, stride(world, me, guarded=False)):
        if is_in_line(way[-1], foe.square, great.reach) and leaves_action(world, me, way, guarded=False):
            with world.board.as_if_at(me, way[-1]):
                if has_a_run_at(situation, foe, great.reach):
                    return Decision(along(way, last=True), f"line up on {foe.name}", foe.id)
    return None


def _short_of_harm(situation: Situation, move: Move) -> Move | None:
    """If the walk would end on ground that hurts: as far as the last square before that, if there is one."""
    world, me = situation.world, situation.me
    if not will_hurt(world, me, move.square):
        return None
    safe = [steps for steps, square in enumerate(move.via, 1) if not will_hurt(world, me, square)]
    return along(move.via[: safe[-1]], last=True) if safe else None


def _stalking_steps(situation: Situation, path: Path) -> int:
    """Against a slower foe it stops just out of reach, so as to have the first blow. 0 if that gains nothing."""
    world, me, foe = situation.world, situation.me, situation.foes[0]
    if len(path) <= me.turn.points - 1 or world.rules.contests.weapons(foe)[0].missile:
        return 0
    mine = stride(world, me, guarded=True)
    with on_its_next_turn(world, foe):
        theirs = stride(world, foe, guarded=False)
    steps = len(path) - theirs - 1
    if theirs < mine < len(path) and 0 < steps <= mine and leaves_action(world, me, path[:steps], guarded=False):
        return steps
    return 0
