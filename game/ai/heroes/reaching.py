"""Magic for what no walk reaches: a lever or a key across a chasm, and an exit."""

from collections.abc import Iterator, Sequence

from game.ai.heroes.errands import Errands
from game.ai.heroes.repertoire import Repertoire
from game.ai.heroes.scouting import Scout
from game.core.grid import Square, distance
from game.engine.actions.interacting import Interact
from game.engine.actions.party import Lead
from game.engine.combat.reactions import spare_dice
from game.engine.ecs.ability import Ability
from game.engine.ecs.creature import Creature
from game.engine.ecs.outcomes import Moves, Works
from game.engine.ecs.world import World
from game.engine.effects.foresight import outcomes_of
from game.engine.messages.action import Action
from game.engine.senses.perception import clear_shot
from game.engine.space.walkability import is_hazard
from game.engine.systems.choices import why_not


def from_afar(scout: Scout, errands: Errands) -> Action | None:
    """The next action towards doing one of the errands by an ability that works things from a distance."""
    world = scout.world
    things = dict.fromkeys([deed.target for deed in errands.values() if isinstance(deed, Interact) and deed.target])
    for hero, ability in _abilities(world, world.heroes, ("thing", "anything")) if things else ():
        for thing in things:
            if Works(thing) in outcomes_of(world, hero, ability, thing):
                action = ability.action.but(target=thing)
                if step := _within_reach(scout, hero, action, world.square_of(thing), ability.reach):
                    return step
    return None


def leap(scout: Scout, heroes: Sequence[Creature], exits: Sequence[Square]) -> Action | None:
    """The next action towards one of these heroes carrying the whole party to the side of an exit."""
    world, party = scout.world, {hero.id for hero in scout.world.heroes}
    for hero, ability in _abilities(world, heroes, ("square",)) if exits else ():
        for square in [near for one in exits for near in world.grid.steps_from(one) if near in world.fog.known]:
            outcomes = outcomes_of(world, hero, ability, hero.id, square)
            carried = {one.who.id for one in outcomes if isinstance(one, Moves)}
            fits = carried == party and not is_hazard(world, hero, square)
            if fits and (step := _within_reach(scout, hero, ability.action.but(square=square), square, ability.reach)):
                return step
    return None


def _abilities(world: World, heroes: Sequence[Creature], at: Sequence[str]) -> Iterator[tuple[Creature, Ability]]:
    for hero in heroes:
        for ability in Repertoire(world, hero).abilities() if hero.up else ():
            if ability.at in at and ability.dice <= spare_dice(world, hero):
                yield hero, ability


def _within_reach(scout: Scout, hero: Creature, action: Action, mark: Square, reach: int) -> Action | None:
    """The action if it is allowed. Or else the hero takes the lead, and walks to where it should be."""
    world = scout.world
    action = action if hero is world.actor else action.but(by=hero.id)
    if not why_not(world, action):
        return action
    if world.fighting:
        return None

    def will_do(square: Square) -> bool:
        return distance(square, mark) <= reach and clear_shot(world, square, mark)

    path = None if will_do(hero.square) else scout.way_to(will_do)
    if path is None:
        return None
    return scout.follow(path) if hero is world.actor else Lead(by=hero.id)
