"""Great blows and charges. A hero in the marked squares may step out, or stay and try to stagger the monster."""

from game.ai.monsters.blows import Blow
from game.ai.monsters.ground import stride
from game.ai.monsters.situation import Decision, Situation, on_its_next_turn, per_mille
from game.core.grid import ROCK, Square, around, distance
from game.defs.behaviours import GreatBlow
from game.engine.actions.great_blows import Falter, Unleash, WindUp
from game.engine.combat.intents import signal
from game.engine.ecs.components.creatures import FLEEING
from game.engine.ecs.creature import Creature
from game.engine.ecs.world import World
from game.engine.senses.perception import clear_shot
from game.engine.space.courses import course_of, direction_from

NIMBLE = 3  # steps
_WOUND_UP, _STAGGERS_AT, _FROM_X, _FROM_Y = "wound-up", "staggers-at", "from-x", "from-y"


def wind_up(situation: Situation, blow: Blow) -> Decision | None:
    """It signals as it makes an ordinary attack, so it loses nothing by a dodge."""
    great = situation.behaviour.wind_up
    if great is None or great.shape == "charge" or not _is_called_for(situation, great, blow):
        return None
    if blow.weapon.missile or not situation.me.hostile or situation.vigour <= 0:
        return None
    if not _is_rested(situation, great):
        return None
    _brace(situation, great)
    return Decision(WindUp(_squares(situation, great, blow.foe.square)), "wind up a great blow")


def _is_rested(situation: Situation, great: GreatBlow) -> bool:
    return situation.now - situation.memory.get(_WOUND_UP, -great.every) >= great.every


def _brace(situation: Situation, great: GreatBlow) -> None:
    memory = situation.memory
    memory[_WOUND_UP], memory[_STAGGERS_AT] = situation.now, per_mille(max(0, situation.vigour - great.stagger))
    memory[_FROM_X], memory[_FROM_Y] = situation.me.square


def charge_ready(situation: Situation) -> GreatBlow | None:
    great, me = situation.behaviour.wind_up, situation.me
    if great is None or great.shape != "charge" or not _is_rested(situation, great):
        return None
    is_able = me.hostile and situation.vigour > 0 and FLEEING not in situation.memory and not situation.mind.aimed_at
    return great if is_able and situation.mind.alert else None


def lower_its_head(situation: Situation) -> None:
    """As it declares: at the nearest foe that a straight run would meet. What lies beyond is the party's chance."""
    world, me, great = situation.world, situation.me, charge_ready(situation)
    for foe in situation.threats if great else ():
        if great and has_a_run_at(situation, foe, great.reach):
            with world.board.imagining(only=[me]):
                line = course_of(world, me.id, direction_from(me.square, foe.square), great.reach).path
            _brace(situation, great)
            situation.memory[_WOUND_UP] -= not world.turns.has_begun_turn(me.id)  # its turn is in this round
            signal(world, me, line, great.reach)
            return


def has_a_run_at(situation: Situation, foe: Creature, reach: int) -> bool:
    world, me = situation.world, situation.me
    if not is_in_line(me.square, foe.square, reach):
        return False
    return course_of(world, me.id, direction_from(me.square, foe.square), reach).struck == foe.id


def is_in_line(start: Square, end: Square, reach: int) -> bool:
    across, down = abs(start[0] - end[0]), abs(start[1] - end[1])
    return 0 < max(across, down) <= reach and (across == down or not across or not down)


def _is_called_for(situation: Situation, great: GreatBlow, blow: Blow) -> bool:
    """Always for a boss. Others keep it for a foe too well armoured to hit, or too slow to dodge with its guard up."""
    world = situation.world
    if great.if_odds_below is None or blow.hit < great.if_odds_below:
        return True
    if len(world.rules.turns.bands) == 1:
        return False
    with on_its_next_turn(world, blow.foe):
        return stride(world, blow.foe, guarded=True) < NIMBLE


def _squares(situation: Situation, great: GreatBlow, target: Square) -> tuple[Square, ...]:
    world, here = situation.world, situation.me.square
    if great.shape == "blast":
        foes = [foe.square for foe in situation.threats if distance(here, foe.square) <= great.reach]
        centres = [near for foe in foes or [target] for near in around(foe) if world.grid.terrain(near) not in ROCK]
        centres = [near for near in centres if clear_shot(world, here, near)]
        centre = max(centres, key=lambda near: (sum(distance(near, foe) <= 1 for foe in foes), near in foes))
        squares = [near for near in around(centre) if clear_shot(world, centre, near)]
    else:
        squares = [near for near in around(here) if world.grid.adjacent(here, near)]
        if great.shape == "arc":
            squares = [near for near in squares if distance(near, target) <= 1]
    return tuple(square for square in squares if square != here and world.grid.terrain(square) not in ROCK)


def follow_through(situation: Situation) -> Decision | None:
    memory, marked = situation.memory, situation.mind.aimed_at
    if memory.get(_WOUND_UP) == situation.now:
        return None
    if situation.me.square != (memory.get(_FROM_X), memory.get(_FROM_Y)) or not situation.can_act:
        return Decision(Falter(), "regain its footing")
    committed = any(foe.square in marked for foe in situation.threats)
    if committed and is_staggered(situation.world, situation.me):
        return Decision(Falter(last=True), "reel")
    return Decision(Unleash(), "strike the marked squares")


def is_staggered(world: World, monster: Creature) -> bool:
    """It has been hurt enough, since it signalled, that the blow will strike nobody."""
    mind = monster.mind
    if mind is None or not mind.aimed_at:
        return False
    return per_mille(world.rules.health.vigour(monster)) <= mind.memory.get(_STAGGERS_AT, -1)


def threatened_by(world: World, monster: Creature) -> list[Square]:
    return monster.mind.aimed_at if monster.mind and not is_staggered(world, monster) else []
