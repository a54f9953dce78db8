"""How two creatures fight toe to toe, with nobody near and nothing declared, and what a change would do to that."""

from typing import Any, NamedTuple

from game.ai.heroes.likeness import Likeness, lore_of
from game.ai.heroes.prospects import Prospect
from game.ai.heroes.prowess import bleeding, plain_blow
from game.engine.ecs.ability import Ability
from game.engine.ecs.components.creatures import Cooldowns, Intent
from game.engine.ecs.creature import Creature
from game.engine.ecs.outcomes import Alters
from game.engine.ecs.world import World
from game.engine.effects.foresight import altered

Tried = dict[object, Any]  # one hero's findings in one fight: those that the likenesses alone don't settle


class Shift(NamedTuple):
    """What a change does to a foe."""

    blunted: float  # the share of its damage that it loses
    softened: float  # the share that is added to the hero's
    bleeds: float  # damage a round
    reach: int | None  # after a move, if that changes


class Trials:
    """Good for one choice."""

    def __init__(self, world: World, tried: Tried) -> None:
        self.world, self.lore, self._tried = world, lore_of(world.rules), tried
        self._likenesses: dict[int, Likeness] = {}
        self._prospects: dict[int, dict[str, Prospect]] = {}  # by target and stunt

    def likeness(self, one: Creature) -> Likeness:
        likeness = self._likenesses.get(one.id)
        if likeness is None:
            likeness = self._likenesses[one.id] = self.lore.likeness_of(self.world, one)
        return likeness

    def range_of(self, foe: Creature) -> int:
        return self.likeness(foe).range

    def settles_stunts(self, hero: Creature, target: Creature) -> bool:
        """Their odds are the same from anywhere."""
        return self.likeness(hero).settles_stunts and self.likeness(target).settles_stunts

    def prospect(self, hero: Creature, stunt: Ability, target: Creature) -> Prospect:
        """It is kept only if nothing bears on it but the two likenesses, and what the target has fallen for."""
        known = self._prospects.get(target.id)
        if known is None:
            ours, theirs = self.likeness(hero), self.likeness(target)
            if not (ours.settles_stunts and theirs.settles_stunts):
                return Prospect(self.world, hero, stunt, target)
            counts = self.world.find(target.id, Cooldowns)
            wariness = frozenset([(name, one.uses) for name, one in counts.by_hook.items()]) if counts else None
            if (known := self.lore.facts.get(key := (ours, theirs, target is hero, wariness))) is None:
                self.lore.learn(key, known := {})
            self._prospects[target.id] = known
        prospect = known.get(stunt.ids[0])
        if prospect is None:
            prospect = known[stunt.ids[0]] = Prospect(self.world, hero, stunt, target)
        return prospect

    def blow(self, attacker: Creature, target: Creature) -> float:
        """The damage of its plain attack."""
        return self._blow(attacker, self.likeness(attacker), target, self.likeness(target))

    def blow_if(self, attacker: Creature, target: Creature, status: str) -> float:
        """If the target had that status."""
        theirs = self.likeness(attacker)
        key = theirs, self.likeness(target), status
        damage: float | None = self.lore.facts.get(key)
        if damage is None:
            with altered(Alters(target, 0, status)):
                changed = self.lore.likeness_of(self.world, target)
                damage = self._blow(attacker, theirs, target, changed)
            if theirs.settles_blows and changed.settles_blows:
                self.lore.learn(key, damage)
        return damage

    def shift(self, change: Alters, hero: Creature, victim: Creature) -> Shift:
        """The foe's blows are set against the armour of its `victim`."""
        foe, what = change.who, (change.status, change.amount, change.lifts, change.shape)
        before, ours, victims = self.likeness(foe), self.likeness(hero), self.likeness(victim)
        key = before, ours, victims, what
        shift: Shift | None = self.lore.facts.get(key)
        if shift is not None:
            return shift
        is_settled = before.settles_blows and ours.settles_blows and victims.settles_blows
        case = _roughly(foe), victim.id, what, is_settled  # so a rough answer never stands in for one that may be known
        rough: Shift | None = self._tried.get(case)
        if rough is not None:
            return rough
        world = self.world
        deals, takes, bleeds = self.blow(foe, victim), self.blow(hero, foe), bleeding(world, foe)
        with altered(change):
            after = self.lore.likeness_of(world, foe)
            shift = Shift(
                1 - (self._blow(foe, after, victim, victims) + 0.1) / (deals + 0.1),
                (self._blow(hero, ours, foe, after) + 0.1) / (takes + 0.1) - 1,
                bleeding(world, foe) - bleeds,
                None if after.range == before.range else after.range,
            )
        if is_settled and after.settles_blows:
            self.lore.learn(key, shift)
        else:
            self._tried[case] = shift
        return shift

    def _blow(self, attacker: Creature, attackers: Likeness, target: Creature, targets: Likeness) -> float:
        damage: float | None
        if attackers.settles_blows and targets.settles_blows:
            if (damage := self.lore.facts.get((attackers, targets))) is None:
                self.lore.learn((attackers, targets), damage := _toe_to_toe(self.world, attacker, target))
        elif (damage := self._tried.get(case := (_roughly(attacker), _roughly(target)))) is None:
            damage = self._tried[case] = _toe_to_toe(self.world, attacker, target)
        return damage


def _roughly(one: Creature) -> object:
    return one.form or one.id, *[(name, status.amount) for name, status in one.statuses.items()]


def _toe_to_toe(world: World, attacker: Creature, target: Creature) -> float:
    monster, other = (target, attacker) if attacker.mind is None else (attacker, target)
    intents, sight = (monster.intent, other.intent), world.outlook.by_hero
    world.outlook.by_hero = {other.id: frozenset([other.square])}
    monster.intent = other.intent = Intent()
    try:
        with world.board.imagining(only=()), world.board.as_if_at(monster, other.square):
            return plain_blow(world, attacker, target)
    finally:
        monster.intent, other.intent = intents
        world.outlook.by_hero = sight
