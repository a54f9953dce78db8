"""What a map's triggers do, and when."""

from game.core.grid import Square
from game.defs.conditions import Standing
from game.defs.level import MapObject
from game.defs.traits import Effect
from game.engine.combat.elements import as_taken_by
from game.engine.combat.mercy import mend_the_party
from game.engine.combat.rolling import resolve
from game.engine.ecs.components.common import Identity
from game.engine.ecs.components.story import Trigger
from game.engine.ecs.creature import Creature
from game.engine.ecs.effect_kind import HARM
from game.engine.ecs.work import PendingEffect
from game.engine.ecs.world import World
from game.engine.ground.changes import lay
from game.engine.messages.events import Noted, Told
from game.engine.objects.mechanisms import work_targets
from game.engine.story.quests import record_deeds
from game.engine.story.standing import standing_of
from game.engine.story.texts import text_of
from game.engine.talk.conversations import begin_conversation

USUAL_SECONDS = 60  # that a status lasts


def _entity_of(world: World, placed: MapObject) -> int:
    return next(entity for entity, _ in world.every(Trigger) if world.get(entity, Identity).map_id == placed.id)


def step_into_triggers(world: World, hero: Creature, start: Square | None, is_following: bool = False) -> None:
    """`start` is None for a hero who has just come to the level."""
    for placed in world.facts.triggers:
        if not placed.covers(hero.square) or placed.setting("anywhere"):
            continue
        repeats, entity = placed.setting("repeats"), _entity_of(world, placed)
        if world.get(entity, Trigger).spent or (repeats and start is not None and placed.covers(start)):
            continue
        if not standing_of(world).allows(placed.after, placed.until) or _must_wait(world, placed):
            continue
        world.get(entity, Trigger).spent = not repeats
        if not (repeats and is_following):  # or a party in file would hear it four times
            _tell(world, placed, entity, hero)
        _afflict(world, placed, entity, hero)


def fire_those_for_anywhere(world: World, standing: Standing) -> None:
    for placed in world.facts.triggers:
        if placed.setting("anywhere"):
            entity = _entity_of(world, placed)
            trigger, holds = world.get(entity, Trigger), standing.allows(placed.after, placed.until)
            if holds and not trigger.spent and not _must_wait(world, placed):
                trigger.spent = True
                _tell(world, placed, entity, world.creatures[world.party.leader])
                for hero in world.heroes:
                    _afflict(world, placed, entity, hero)
            elif not holds and placed.setting("repeats"):
                trigger.spent = False


def _must_wait(world: World, placed: MapObject) -> bool:
    return bool(placed.dialogue) and world.party.conversation is not None


def _tell(world: World, placed: MapObject, entity: int, hero: Creature) -> None:
    world.triggers_fired += 1
    world.stir()
    if sound := placed.setting("sound"):
        world.events.append(Noted("sound", detail=sound))
    if text := text_of(world, placed):
        world.events.append(Told(world.name_of(entity), text))
        _halt_the_party(world)
    record_deeds(world, placed.deed)
    if surface := placed.setting("lays"):
        lay(world, filter(world.grid.holds, placed.squares()), surface, None)
    if percent := placed.setting("mends"):
        mend_the_party(world, percent / 100)
    work_targets(world, hero, placed.works)
    begin_conversation(world, hero, entity)


def _afflict(world: World, placed: MapObject, entity: int, hero: Creature) -> None:
    """With a `dc`, the hero avoids both the damage and the status as a trap is avoided."""
    damage, status = placed.setting("damage"), placed.setting("status")
    if not (hero.up and (damage or status)):
        return
    _halt_the_party(world)
    plan = world.rules.contests.plan_trap(entity, hero, placed.dc or 1, damage or (1, 1, 0))
    plan = plan._replace(name=world.name_of(entity), damage=plan.damage if damage else None)
    if not placed.dc:
        plan = plan._replace(roll=None, against=None, resisted=False)
    result = resolve(world, [as_taken_by(plan, hero)])[0] if placed.dc or damage else None
    if result and result.damage:
        world.queue(PendingEffect(HARM, None, hero.id, result.dealt, element=plan.element))
    if status and (result is None or result.success):
        seconds = placed.setting("seconds") or USUAL_SECONDS
        world.queue(PendingEffect(Effect("grant", status), None, hero.id, seconds=seconds))


def _halt_the_party(world: World) -> None:
    if (walk := world.walk) and walk.mover.mind is None:
        world.stop_walking()
