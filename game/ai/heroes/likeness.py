"""Creatures that are alike have the same odds, so what is worked out for one serves them all, in any fight."""

from functools import lru_cache
from typing import Any, Final

from game.ai.appraisal import mean_of
from game.ai.heroes.positioning import reach_of, speed_of
from game.ai.heroes.prowess import range_of
from game.defs.traits import FOOTING, STUNT_ROLL, Hook
from game.engine.ecs.components.creatures import FLEEING, Condition
from game.engine.ecs.creature import Creature
from game.engine.ecs.ruleset import Ruleset
from game.engine.ecs.world import World

MOST_FACTS: Final = 50_000
_SAME_TO_ALL: Final = (Condition.PRONE, Condition.STEADY, Condition.PROTECTED)  # unlike a veil, which fools only some
# The conditions that ask about nothing but the two likenesses and the weapon.
_OF_THE_CREATURES: Final = frozenset((
    "missiles", "melee", "two-handed", "learnt", "shield", "prone", "has",
    "other-prone", "other-has", "other-large", "other-hindered",
))  # fmt: skip
# And those that have one answer when the two stand on one square, with nobody near and nothing declared.
_OF_THE_PLACE: Final = frozenset((
    "ranks", "friend-beside", "flanking", "flanked", "higher", "lower", "pressed", "targeted",
    "other-beside", "other-caster",
))  # fmt: skip


class Likeness:
    """One stands for all creatures that are alike, and so it makes a quick key."""

    __slots__ = ("crash", "longest_weapon", "range", "reach", "settles_blows", "settles_stunts", "speed")

    def __init__(self, world: World, creature: Creature) -> None:
        traits, weapons = world.rules.book.traits, world.rules.contests.weapons(creature)
        of_weapons = [traits[name] for weapon in weapons for name in weapon.traits]
        hooks = [hook for trait in (*creature.stats.traits, *of_weapons) for hook in trait.hooks if not hook.effects]
        is_overt = all(name in traits or name in _SAME_TO_ALL for name in creature.statuses)
        # Whether the odds follow from the likenesses alone: of a blow toe to toe, and of a stunt from anywhere.
        self.settles_blows = is_overt and _ask_only(hooks, _OF_THE_CREATURES | _OF_THE_PLACE)
        self.settles_stunts = _ask_only([one for one in hooks if one.when in (STUNT_ROLL, FOOTING)], _OF_THE_CREATURES)
        self.longest_weapon = max([max(weapon.reach, world.rules.contests.reach(weapon)) for weapon in weapons])
        self.speed = speed_of(creature)
        self.reach, self.range = (reach_of(world, creature), range_of(world, creature)) if creature.mind else (0, 0)
        self.crash = mean_of(world.rules.stunts.crash(creature, halved=False))  # the damage of its shove into something


def _ask_only(hooks: list[Hook], conditions: frozenset[str]) -> bool:
    return all(name.removeprefix("not ").partition(":")[0] in conditions for hook in hooks for name in hook.only)


class Lore:
    """What is known under one ruleset and catalog. Each fact follows from its key alone, so any may be forgotten."""

    def __init__(self) -> None:
        self.facts: dict[object, Any] = {}

    def learn(self, key: object, fact: object) -> None:
        if len(self.facts) >= MOST_FACTS:
            self.facts.clear()
        self.facts[key] = fact

    def likeness_of(self, world: World, one: Creature) -> Likeness:
        key: list[object] = [one.form, one.body.side, one.up, one.talents.ids, one.relics]
        key.append(world.rules.contests.bearing(world, one))
        if mind := one.mind:
            key += mind.kind is one.form or mind.kind, mind.asleep, mind.alert, mind.inert, FLEEING in mind.memory
        for item in one.pack.items:
            key.append((item.gear, item.equipped, item.identified, item.enchantment, item.blessing, item.charges))
        for name, status in one.statuses.items():
            key.append((name, status.amount))
        whole = tuple(key)
        likeness: Likeness | None = self.facts.get(whole)
        if likeness is None:
            self.learn(whole, likeness := Likeness(world, one))
        return likeness


def likeness_of(world: World, creature: Creature) -> Likeness:
    return lore_of(world.rules).likeness_of(world, creature)


@lru_cache(maxsize=4)
def lore_of(rules: Ruleset) -> Lore:
    return Lore()
