"""Actions in, events out."""

from collections.abc import Iterable

import esper

from game.core.dice import Dice
from game.core.errors import GameError, unknown
from game.defs.level import Level
from game.engine.combat.intents import declare_where_unbound
from game.engine.combat.truces import break_truce
from game.engine.ecs.board import Board
from game.engine.ecs.brain import Brain
from game.engine.ecs.components.common import Identity
from game.engine.ecs.creature import Creature
from game.engine.ecs.ruleset import Ruleset
from game.engine.ecs.terms import ON_A_MAP, Terms
from game.engine.ecs.world import ROOT, World
from game.engine.messages.action import Action
from game.engine.messages.events import Event
from game.engine.objects.entering import entered
from game.engine.objects.kinds.registry import OBJECT_KINDS
from game.engine.systems.effects import Effects, is_landing
from game.engine.systems.initiative import Initiative
from game.engine.systems.movement import Movement
from game.engine.systems.sight import Sight
from game.engine.systems.story import Story, story_lags
from game.engine.systems.thinking import Thinking

# They keep no state, so all worlds share them.
PROCESSORS = (Thinking(), Movement(), Effects(), Sight(), Initiative())
_STORY = Story()


def new_world(
    level: Level,
    rules: Ruleset,
    brain: Brain,
    dice: Dice,
    root: Iterable[object] = (),
    terms: Terms = ON_A_MAP,
    processors: Iterable[esper.Processor] = PROCESSORS,
) -> World:
    """An empty one. `root` has any components of the game as a whole that it carries on with."""
    world = World(level, rules, brain, dice, terms, Board(entered), OBJECT_KINDS, root)
    with world:
        world.create(Identity(ROOT, "The game"), world.party, world.progress, world.fight, world.fog)
        for processor in processors:
            if isinstance(processor, Sight) and world.facts.has_story:
                esper.add_processor(_STORY)
            esper.add_processor(processor)
    return world


def check(world: World, action: Action) -> Creature:
    """Returns who would do it, or raises GameError. Changes nothing."""
    if world.progress.outcome:
        raise GameError("The game is over.")
    handler = world.rules.handlers.get(type(action))
    if handler is None:
        raise GameError(f"The {world.rules.name} rules have no such action as {type(action).__name__}.")
    actor = world.actor
    if action.by is not None and action.by != actor.id:
        if action.by not in world.party.heroes or not world.creatures[action.by].present:
            raise GameError("That is no living hero.")
        if world.fighting and not handler.any_time:
            raise GameError(f"It is {actor.name}'s turn.")
        actor = world.creatures[action.by]
        if not actor.up and not handler.even_when_down:
            raise GameError(f"{actor.name} is down.")
    handler.check(world, actor, action)
    if action.dials:
        if len(dict(action.dials)) < len(action.dials):
            raise GameError("Set each dial once.")
        dials = {dial.name: dial for dial in handler.dials(world, actor, action)}
        for name, value in action.dials:
            if name not in dials:
                raise GameError(unknown("dial", name, dials) if dials else "This action has nothing to dial.")
            if not isinstance(value, int) or not dials[name].low <= value <= dials[name].high:
                raise GameError(f"{dials[name].label} must be from {dials[name].low} to {dials[name].high}.")
    return actor


def perform(world: World, action: Action) -> list[Event]:
    actor = check(world, action)
    try:
        handler = world.rules.handlers[type(action)]
        talk = None if handler.keeps_talking else world.party.conversation
        if talk:
            world.party.conversation = None  # the action may begin another
            world.stir()
        handler.run(world, actor, action)
        if talk and talk.fight:  # only now, or the action might no longer be allowed
            break_truce(world, talk.speaker, actor)
        if action.last and world.fighting and actor is world.actor:
            actor.turn.over = True
        return run(world)
    except GameError as refusal:  # it must not pass for a refusal, which changes nothing
        raise RuntimeError("An action failed half-way.") from refusal


def run(world: World) -> list[Event]:
    """Steps the systems until a hero has a choice to make, the party leaves the level or the game ends."""
    world.foreseen = None
    progress, turns = world.progress, world.turns
    while True:
        esper.process(world)
        if progress.outcome or world.departure:
            world.stop_walking()
            world.elapsed = 0
            break
        if turns.order and (world.terms.brain_plays_heroes or world.actor.mind):
            continue
        if is_at_rest(world) and not story_lags(world):
            declare_where_unbound(world)
            break
    events, world.events = world.events, []
    return events


def is_at_rest(world: World) -> bool:
    """No processor has work in hand."""
    return not (world.backlog.walker or world.backlog.joiners or world.board.stale or is_landing(world))
