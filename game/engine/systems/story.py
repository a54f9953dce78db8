"""Keeps a level in step with its story: what is there, which doors are barred, and what fires anywhere."""

import esper

from game.defs.conditions import Standing
from game.engine.combat.followers import call_back_followers
from game.engine.ecs.world import World
from game.engine.objects.presence import update_presence
from game.engine.objects.triggers import fire_those_for_anywhere, step_into_triggers
from game.engine.story.standing import standing_of
from game.engine.systems.effects import is_landing


class Story(esper.Processor):
    """Only a level that has a story is given it."""

    def process(self, world: World) -> None:
        if not is_landing(world):
            advance_story(world)


def _moment(world: World) -> tuple[Standing, bool]:
    return standing_of(world), world.party.conversation is None


def story_lags(world: World) -> bool:
    return world.facts.has_story and world.fortune is None and world.story_moment != _moment(world)


def advance_story(world: World) -> None:
    """One change may set off the next."""
    while story_lags(world) and not world.progress.outcome:
        world.story_moment = moment = _moment(world)
        update_presence(world, moment[0])
        fire_those_for_anywhere(world, moment[0])
    if world.facts.has_story and not (world.fighting or world.progress.outcome):
        call_back_followers(world)


def arrive(world: World) -> None:
    """The party has just been set down on the level."""
    if world.facts.has_story:
        update_presence(world, standing_of(world))
        for hero in world.heroes:
            step_into_triggers(world, hero, None, is_following=hero.id != world.party.leader)
