"""The best use of a spell, a potion, a scroll or a wand in a fight."""

from collections.abc import Callable, Iterator, Sequence

from game.ai.appraisal import estimate
from game.ai.heroes.positioning import Footwork, standing_at
from game.ai.heroes.repertoire import spare_dice
from game.ai.heroes.threat import Deed, Situation
from game.core.grid import Square, around
from game.core.plans import Plan
from game.defs.gear import Slot
from game.defs.traits import ATTACK_ROLL, DAMAGE, DEFENCE
from game.engine.ecs.ability import Ability
from game.engine.ecs.components.creatures import Condition
from game.engine.ecs.creature import Creature
from game.engine.items.inventory import in_slot
from game.engine.messages.action import Action
from game.engine.senses.perception import party_knows_of
from game.engine.space.paths import Path
from game.engine.systems.choices import why_not

SPELL_PRICE = 3  # a casting die is worth this many ordinary ones, as it may yet save a life
MOST_TARGETS = 4
PER_POINT = 0.1  # the share of blows that a point on a roll or on AC turns


def best_magic(situation: Situation, footwork: Footwork, powers: Sequence[Ability], trick: str) -> Deed | None:
    magic = _Magic(situation, footwork, trick)
    deeds = (
        deed._replace(worth=deed.worth - (0 if trick else magic.price(power)))
        for power in powers
        if (use := _USES.get(power.effects[0].status if power.effects[0].do == "status" else power.effects[0].do))
        for deed in use(magic, power)
    )
    return max((deed for deed in deeds if deed.worth > 0), key=lambda deed: deed.worth, default=None)


class _Magic:
    def __init__(self, situation: Situation, footwork: Footwork, trick: str) -> None:
        self.trick = trick
        self.situation, self.footwork = situation, footwork
        self.world, self.hero = situation.world, situation.hero
        self.die_price = SPELL_PRICE * situation.price_of_dice() / max(1, spare_dice(self.world, self.hero))

    def price(self, power: Ability) -> float:
        item = power.item
        if item is None:
            return self.die_price
        return (0.1 if self.world.terms.one_fight else 1.5) * max(1, item.level) ** 2 / item.charges

    def _plans(self, action: Action, path: Path = ()) -> Sequence[Plan]:
        """None at all if it isn't allowed."""
        world = self.world
        with standing_at(world, self.hero, path):
            return () if why_not(world, action) else world.rules.handlers[type(action)].plans(world, self.hero, action)

    def _upon(self, power: Ability, targets: Sequence[Creature]) -> Iterator[tuple[Creature, Action, Path, Plan]]:
        """Each target that the power can reach this turn."""
        action = power.action
        if power.options:
            action = action.but(option=power.options[0])
        for target in targets:
            if target is self.hero:
                path: Path | None = None if target.square in self.situation.signalled else ()
            else:
                path = self.footwork.way_within(power.reach, target.square)
            aimed = action.but(target=target.id)
            if path is not None and (plans := self._plans(aimed, path)):
                yield target, aimed, path, plans[0]

    def _choicest(self) -> list[Creature]:
        situation = self.situation
        return sorted(situation.targets, key=lambda foe: -situation.threats[foe.id] / situation.health[foe.id][0])

    def harm(self, power: Ability) -> Iterator[Deed]:
        if power.at == "area":
            yield from self._blast(power)
            return
        for _, action, path, plan in self._upon(power, self._choicest()[:MOST_TARGETS]):
            yield Deed(self.situation.worth(plan), action, path, from_afar=True)

    def _blast(self, power: Ability) -> Iterator[Deed]:
        """Slides each size of the area over the foes, and tries the likeliest placings in earnest."""
        world, situation = self.world, self.situation
        ways = ((foe, self.footwork.way_within(power.reach, foe.square)) for foe in self._choicest())
        foe, path = next(((foe, path) for foe, path in ways if path is not None), (None, ()))
        if foe is None or path is None:
            return
        action = power.action.but(square=foe.square)
        handler = world.rules.handlers[type(action)]
        placings: list[tuple[float, Action]] = []
        with standing_at(world, self.hero, path):
            if why_not(world, action):
                return
            sample = handler.plans(world, self.hero, action)[0]
            known = [one for one in world.board.occupant.values() if party_knows_of(world, one)]
            worths = {one.square: situation.worth(sample._replace(target=one.id)) for one in known}
            sizes = [dial for dial in handler.dials(world, self.hero, action) if dial.words]
            for sized in (action, *(action.dialled(**{d.name: n}) for d in sizes for n in range(1, d.high + 1))):
                shape = [(x - foe.square[0], y - foe.square[1]) for x, y in handler.area(world, self.hero, sized)]
                totals: dict[Square, float] = {}
                for (x, y), worth in worths.items():
                    for dx, dy in shape:
                        totals[x - dx, y - dy] = totals.get((x - dx, y - dy), 0) + worth
                placings += [
                    (totals[at], sized.but(square=at)) for at in sorted(totals, key=lambda at: -totals[at])[:3]
                ]
        for _, placed in sorted(placings, key=lambda placing: -placing[0])[:4]:
            yield Deed(sum(map(situation.worth, self._plans(placed, path))), placed, path, from_afar=True)

    def heal(self, power: Ability) -> Iterator[Deed]:
        situation, endurance = self.situation, self.world.rules.health.endurance
        blow = 2 * max(situation.threats.values())
        hurt = [hero for hero in self.world.heroes if endurance(hero)[2] and endurance(hero)[0] <= 2 * blow]
        for patient, action, path, plan in self._upon(power, hurt):
            left, _, missing = endurance(patient)
            gain = estimate(plan).up_to(missing)
            if left:
                worth = gain * (0.6 if left <= blow and left < missing and situation.targets else 0.1)
            elif patient.up:
                worth = gain + 0.6 * missing  # it keeps its feet, and its dice
            else:
                worth = gain * (0.8 if situation.rounds > 2 else 0.1)
            yield Deed(worth, action, path, from_afar=True)

    def charm(self, power: Ability) -> Iterator[Deed]:
        """A charm only puts a fight off, unless there are others to turn the charmed against."""
        situation = self.situation
        if len(situation.targets) > 1 or self.trick:
            strongest = sorted(situation.targets, key=lambda foe: -situation.prize(foe))[:2]
            for foe, action, path, plan in self._upon(power, strongest):
                lasting = 0.6 * (1 - self.world.rules.health.endurance(foe)[2] / 10)
                yield Deed(estimate(plan).hit * situation.prize(foe) * lasting, action, path, from_afar=True)

    def _beside_foes(self) -> list[Creature]:
        near = {square for foe in self.situation.targets for square in around(foe.square, 2)}
        return [hero for hero in self.world.heroes if hero.up and hero.square in near]

    def ward(self, power: Ability) -> Iterator[Deed]:
        situation, front = self.situation, self._beside_foes()
        bare = [hero for hero in front or [self.hero] if Condition.PROTECTED not in hero.statuses]
        exposure = situation.incoming * (situation.rounds - 1) / (len(front) + 1 if front else len(situation.friends))
        for _, action, path, plan in self._upon(power, bare[:2]):
            yield Deed(min(0.6, PER_POINT * estimate(plan).mean) * exposure, action, path, from_afar=True)

    def enchant(self, power: Ability) -> Iterator[Deed]:
        situation, slot = self.situation, Slot(power.effects[0].detail)
        plain = [one for one in self._beside_foes() if (item := in_slot(self.world, one, slot)) and not item.bonus]
        share = situation.incoming * (situation.rounds - 1) / len(situation.friends)
        for _, action, path, plan in self._upon(power, plain[:1]):
            yield Deed(PER_POINT * estimate(plan).mean * share, action, path, from_afar=True)

    def boon(self, power: Ability) -> Iterator[Deed]:
        situation, status = self.situation, power.effects[0].status
        trait = self.world.rules.book.traits[status]
        if status not in self.hero.statuses and self.hero.square not in situation.signalled:
            share = situation.incoming * (situation.rounds - 1) / len(situation.friends)
            points = trait.adds_to(ATTACK_ROLL) + trait.adds_to(DEFENCE) + trait.adds_to(DAMAGE) / 2
            yield Deed(PER_POINT * points * share, power.action.but(target=self.hero.id), from_afar=True)

    def summon(self, power: Ability) -> Iterator[Deed]:
        """Each creature that answers takes blows, and deals them, for the rest of the fight."""
        situation = self.situation
        if self.hero.square not in situation.signalled and len(situation.friends) < 2 * len(self.world.party.heroes):
            arrivals = sum(estimate(plan).hit for plan in self._plans(power.action))
            share = situation.incoming * max(0, situation.rounds - 2) / (len(situation.friends) + arrivals)
            yield Deed(0.7 * arrivals * share, power.action, from_afar=True)


_USES: dict[str, Callable[[_Magic, Ability], Iterator[Deed]]] = {
    "harm": _Magic.harm,
    "heal": _Magic.heal,
    "charm": _Magic.charm,
    Condition.PROTECTED: _Magic.ward,
    "enchant": _Magic.enchant,
    "grant": _Magic.boon,
    "summon": _Magic.summon,
}
