"""After anything moves: what the party now sees and finds, and which monsters notice it."""

import esper

from game.core.field_of_view import FARTHEST_SIGHT, environs
from game.core.grid import Square, distance, nearest_of
from game.core.plans import USUAL_DC, Task
from game.defs.level import Fixture
from game.engine.combat.ambushes import AMBUSH_DC, ambusher_at, uncover
from game.engine.combat.hiding import judge_hiding
from game.engine.combat.rolling import attempt, best_at, resolve
from game.engine.ecs.components.creatures import HEROES, MONSTERS, Condition, Mind
from game.engine.ecs.components.game import Place
from game.engine.ecs.components.things import Vein
from game.engine.ecs.creature import Creature
from game.engine.ecs.world import World
from game.engine.ground.changes import look_at_ground
from game.engine.messages.events import Looked, Spotted
from game.engine.objects.masks import fit_masks
from game.engine.objects.mechanisms import reveal
from game.engine.senses.alarm import CLATTER, alert, engage, lies_in_wait, look_for_foes
from game.engine.senses.numbering import tell_apart
from game.engine.senses.party_sight import refresh_outlook
from game.engine.senses.perception import (
    id_if_known,
    in_line_of_sight,
    is_open_to_view,
    is_veiled,
    may_be_veiled,
    party_sees,
    sees_square,
)
from game.engine.systems.effects import is_landing

GLANCE = 2  # squares within which a hero may notice a trap or a secret door in passing


class Sight(esper.Processor):
    def process(self, world: World) -> None:
        while world.board.stale and not is_landing(world):
            world.board.stale = False
            if world.terms.fog:
                _look(world)
            if world.party.conversation and not world.fighting:
                continue  # no fight begins until the player has read it
            party = world.standing(HEROES)
            near = _within_sight(world, party) if world.terms.fog else world.standing(MONSTERS)
            in_the_open = _squares_in_the_open(world, party)
            for monster in near:
                if (mind := monster.mind) and not mind.inert and monster.hostile:
                    if in_the_open and mind.alert and not mind.asleep:  # it has nothing to find out
                        mind.last_seen = nearest_of(monster.position.square, in_the_open)
                    else:
                        keep_watch(world, monster, mind, party)
            for monster in near:
                if monster.mind and not monster.mind.met and party_sees(world, monster):
                    _meet(world, monster, monster.mind)


def _squares_in_the_open(world: World, party: list[Creature]) -> tuple[Square, ...]:
    """Empty unless any watcher could see them all."""
    if not is_open_to_view(world) or any(map(may_be_veiled, party)):
        return ()
    return tuple([one.position.square for one in party])


def _within_sight(world: World, party: list[Creature]) -> list[Creature]:
    columns, rows = environs([one.square for one in party], FARTHEST_SIGHT)
    return [
        monster
        for monster in world.standing(MONSTERS)
        if (square := monster.position.square)[0] in columns
        and square[1] in rows
        and any(distance(square, one.square) <= FARTHEST_SIGHT for one in party)
    ]


def _look(world: World) -> None:
    before, creatures = world.outlook, world.outlook.creatures
    refresh_outlook(world)
    fit_masks(world)
    now = world.outlook
    if now is not before or [one for one, _ in now.creatures] != [one for one, _ in creatures]:
        world.events.append(Looked(now.visible, now.sensed, now.creatures))
    look_at_ground(world)
    _glance_at_ambushers(world)
    for square in sorted(world.board.things_at.keys() & (now.visible | now.sensed)):
        for entity, thing in world.board.things_on(square):
            if not thing.concealed:
                if not thing.seen and thing.fixture == Fixture.CAMP:
                    world.party.places.append(Place(world.level.source, square, f"{world.level.title}: the camp"))
                thing.seen = True
            elif world.find(entity, Vein) and _is_seen_in_stone(world, entity):
                reveal(world, entity)
            elif not thing.glanced_at and square in now.visible:
                _glance(world, entity)


def _is_seen_in_stone(world: World, entity: int) -> bool:
    square = world.square_of(entity)
    return any(
        hero.up and distance(hero.square, square) <= world.rules.living.senses(hero).stone for hero in world.heroes
    )


def _glance(world: World, entity: int) -> None:
    square = world.square_of(entity)
    if _is_near_a_hero(world, square, GLANCE):
        thing = dict(world.board.things_on(square))[entity]
        thing.glanced_at = True
        if _noticed_by(world, thing.dc or USUAL_DC):
            reveal(world, entity)


def _glance_at_ambushers(world: World) -> None:
    """Just before the party would be close enough for one to spring."""
    for monster in world.standing(MONSTERS):
        mind = monster.mind
        if not (monster.statuses and mind and not mind.glanced_at and ambusher_at(world, monster.square)):
            continue
        if _is_near_a_hero(world, monster.square, mind.kind.lurks + GLANCE):
            mind.glanced_at = True
            if spotter := _noticed_by(world, AMBUSH_DC):
                uncover(world, monster, spotter)


def _is_near_a_hero(world: World, square: Square, squares: int) -> bool:
    return any(hero.up and distance(hero.square, square) <= squares for hero in world.heroes)


def _noticed_by(world: World, dc: int) -> Creature | None:
    """The party's best eye gets one roll. A failure is rolled in secret, or it would give the place away."""
    heroes = [hero for hero in world.heroes if hero.up]
    spotter = best_at(world, heroes if world.party.following or world.actor.mind else [world.actor], Task.SPOT)
    if resolve(world, [world.rules.contests.plan_task(spotter, Task.SPOT, dc, None, ())])[0].success:
        return spotter
    world.events.pop()
    return None


def keep_watch(world: World, monster: Creature, mind: Mind, party: list[Creature]) -> None:
    if mind.asleep:
        _stir(world, monster, mind, party)
        return
    for one in party:
        if one.statuses and (Condition.HIDDEN in one.statuses or not mind.alert):
            judge_hiding(world, monster, one)
            if not mind.alert and one.id not in mind.crept_past and _slips_by(world, monster, one):
                mind.crept_past.append(one.id)
    look_for_foes(world, monster, mind, party)


def _slips_by(world: World, monster: Creature, one: Creature) -> bool:
    """It would have been seen, but for hiding or an illusion."""
    return one.mind is None and is_veiled(world, monster, one) and sees_square(world, monster, one.square)


def _stir(world: World, sleeper: Creature, mind: Mind, party: list[Creature]) -> None:
    """Each hero who comes close rolls once to move silently."""
    for one in party:
        if one.mind or one.id in mind.crept_past or distance(one.square, sleeper.square) > CLATTER:
            continue
        if in_line_of_sight(world, one.square, sleeper.square):
            mind.crept_past.append(one.id)
            if not attempt(
                world, one, Task.SNEAK, world.rules.living.awareness(sleeper), id_if_known(world, sleeper), None
            ):
                alert(world, sleeper, one.square)
                return


def _meet(world: World, monster: Creature, mind: Mind) -> None:
    mind.met = True
    tell_apart(world, monster)
    world.events.append(Spotted(monster.id))
    if (walk := world.walk) and walk.mover.mind is None:
        world.stop_walking()
    sneaking = world.actor.statuses.keys() & {Condition.HIDDEN, Condition.INVISIBLE}
    if not (mind.asleep or sneaking or lies_in_wait(monster) or Condition.PEACEFUL in monster.statuses):
        engage(world, monster)
