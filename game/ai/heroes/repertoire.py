"""What a hero can do, less whatever its `never` or the bot's style rules out."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Any

from mypy_extensions import mypyc_attr

from game.ai.heroes.styles import TACTICAL, Style
from game.defs.families import GEAR, GROUND, SPELLS, TALENTS
from game.defs.gear import Gear
from game.defs.traits import Hook, Trait
from game.engine.actions.attacking import AttackHandler
from game.engine.actions.stunts import Stunt
from game.engine.actions.talents import common_moves, moves_of
from game.engine.ecs.ability import Ability, Handiwork
from game.engine.ecs.components.creatures import Never
from game.engine.ecs.creature import Creature
from game.engine.ecs.handler import Handler
from game.engine.ecs.ruleset import Ruleset
from game.engine.ecs.world import World
from game.engine.messages.action import Action
from game.engine.messages.basic_actions import Attack


def ids_of_weapon(weapon: Gear) -> tuple[str, ...]:
    """All that `never` may know an attack with it by."""
    if weapon.learnt and weapon.for_sale:
        return AttackHandler.move, weapon.id, SPELLS
    return AttackHandler.move, weapon.id


@lru_cache(maxsize=4)
def _with_other_abilities(rules: Ruleset) -> list[Handler[Any]]:
    """Few handlers have any."""
    others = [handler for kind, handler in rules.handlers.items() if kind is not Stunt]
    return [handler for handler in others if type(handler).abilities is not Handler.abilities]


@mypyc_attr(serializable=True)
class Repertoire:
    def __init__(self, world: World, hero: Creature, style: Style = TACTICAL) -> None:
        never = world.find(hero.id, Never)
        self.world, self.hero = world, hero
        self._never = never.ids if never else ()
        self._only = style.only
        self.limits = self._never, self._only
        self.uses_ground = self.allows((GROUND,))

    def allows(self, ids: Sequence[str]) -> bool:
        """Something that goes by all of these ids."""
        wanted = not self._only
        for one in ids:
            if one in self._never:
                return False
            wanted = wanted or one in self._only
        return wanted

    def allows_move(self, kind: type[Action]) -> bool:
        return self.allows((self.world.rules.handlers[kind].move,))

    def weapons(self) -> Sequence[Gear]:
        weapons = self.world.rules.contests.weapons(self.hero)
        if not (self._never or self._only):
            return weapons
        return [weapon for weapon in weapons if self.allows(ids_of_weapon(weapon))]

    def abilities(self) -> list[Ability]:
        return [*self.stunts(), *self.abilities_but_stunts()]

    def stunts(self) -> list[Ability]:
        return [
            one for one in self.world.rules.handlers[Stunt].abilities(self.world, self.hero) if self.allows(one.ids)
        ]

    def abilities_but_stunts(self) -> list[Ability]:
        found: list[Ability] = []
        for handler in _with_other_abilities(self.world.rules):
            for ability in handler.abilities(self.world, self.hero):
                if self.allows(ability.ids):
                    found.append(ability)
        return found

    def moves(self) -> list[tuple[Trait, Hook]]:
        """Those of its talents and its gear."""
        known, moves = self.hero.talents.ids, moves_of(self.world, self.hero)
        return [move for move in moves if self.allows((move[0].id, TALENTS if move[0].id in known else GEAR))]

    def common_moves(self) -> list[tuple[Trait, Hook]]:
        return [move for move in common_moves(self.world, self.hero) if self.allows((move[0].id,))]

    def strikes(self) -> list[Ability]:
        """Its weapons, as ways to break a barrel or to bring an element to the ground."""
        reach = self.world.rules.contests.reach
        return [
            Ability(Attack(weapon=one.id), ids_of_weapon(one), (), "anything", reach(one) if one.missile else 1)
            for one in self.weapons()
            if not one.thrown
        ]

    def handiwork(self) -> list[Handiwork]:
        handlers = self.world.rules.handlers.values()
        return [work for one in handlers for work in one.handiwork(self.world, self.hero) if self.allows(work.ids)]

    def opening_blow(self, target: int) -> Attack | None:
        """With the weapon in hand, or else the first that is allowed."""
        weapons = self.weapons()
        if not weapons:
            return None
        in_hand = weapons[0] is self.world.rules.contests.weapons(self.hero)[0]
        return Attack(target, "" if in_hand else weapons[0].id)
