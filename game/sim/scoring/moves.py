"""What counts as a hero's move: an action together with its weapon, spell, item, stunt or talent."""

from typing import Final

from game.engine.actions.attacking import weapon_of
from game.engine.actions.party import Hold, Lead, SetOrder
from game.engine.ecs.creature import Creature
from game.engine.ecs.world import World
from game.engine.messages.action import Action
from game.engine.messages.basic_actions import Attack, EndTurn, Move

MoveName = tuple[str, str]  # the action, and what it was done with, if anything
ATTACK: Final = "Attack"
NOT_MOVES: Final = (Move, EndTurn, Lead, Hold, SetOrder)
_NAMING_FIELDS: Final = ("spell", "name", "talent")  # an action that has one is a different move for each value


def move_of(world: World, hero: Creature, action: Action) -> MoveName | None:
    """None for walking, waiting and giving orders. Targets and dials make no difference."""
    if isinstance(action, NOT_MOVES):
        return None
    if isinstance(action, Attack):
        return ATTACK, weapon_of(world, hero, action.weapon).name
    kind = type(action).__name__
    for field in _NAMING_FIELDS:
        if named := getattr(action, field, ""):
            return kind, str(named)
    item = hero.item(getattr(action, "item", None))
    return kind, item.gear if item else ""


def move_in_words(move: MoveName) -> str:
    action, means = move
    return f"{action} ({means})" if means else action
