"""The best use of any ability in a fight: the odds of its preview, times the worth of its outcomes, less its price.

Nothing here knows one spell from another. A preview is slow, so one is asked for only while it might beat the best yet.
"""

from collections.abc import Sequence
from typing import Final

from game.ai.appraisal import estimate
from game.ai.heroes.aims import Aim, aims_of, chance_of, foes_for, outcomes_at, pushes
from game.ai.heroes.blows import coarse, tuned, tuned_for
from game.ai.heroes.ground import worth_of_stirring, worth_of_upshot
from game.ai.heroes.hindering import hindrance_left
from game.ai.heroes.openings import Opening, openings
from game.ai.heroes.placing import placings
from game.ai.heroes.positioning import standing_at
from game.ai.heroes.scales import worth_of
from game.ai.heroes.shapes import shaped_placings
from game.ai.heroes.sides import from_each_side
from game.ai.heroes.stakes import DOUBT, Luck, Stakes
from game.ai.heroes.threat import Deed
from game.core.grid import Square
from game.core.plans import Plan
from game.core.shapes import BLOCK, WALL
from game.defs.families import STUNTS
from game.defs.surfaces import LAY
from game.engine.combat.elements import as_taken_by
from game.engine.combat.reactions import spare_dice
from game.engine.ecs.ability import Ability
from game.engine.ecs.creature import Creature
from game.engine.ecs.effect_kind import HARM
from game.engine.ecs.outcomes import Harms, Slides
from game.engine.ecs.world import World
from game.engine.ground.consequences import consequences
from game.engine.messages.action import Action, Dials
from game.engine.senses.perception import party_knows_of
from game.engine.space.paths import Path
from game.engine.systems.choices import why_not

SPELL_PRICE: Final = 3  # a casting die is worth this many ordinary ones, as it may yet save a life
MOST_PREVIEWS: Final = 3  # for each group of aims


def best_use(stakes: Stakes, abilities: Sequence[Ability], strikes: Sequence[Ability], to_beat: float) -> Deed | None:
    """None unless one is worth more than `to_beat`. `strikes` are weighed only for what they do to the ground."""
    weighing = _Weighing(stakes, to_beat)
    affordable = [ability for ability in abilities if not ability.dice or ability.dice <= weighing.dice]
    for ability in affordable:
        if ability.effects and (ability.at != "foe" or foes_for(stakes, ability)):
            weighing.weigh(ability)
    for opening in openings(stakes):
        for ability in (*strikes, *affordable):
            weighing.weigh_opening(ability, opening)
    return weighing.dialled()


class _Weighing:
    def __init__(self, stakes: Stakes, to_beat: float) -> None:
        self.stakes, self.situation, self.world, self.hero = stakes, stakes.situation, stakes.world, stakes.hero
        self._dice: int | None = None
        self.to_beat = to_beat
        self._placed: list[object] = []  # two areas that differ in nothing that counts here need only one weighing
        self.best: tuple[Deed, Ability, Aim] | None = None
        self._rolls: Sequence[Plan] = ()  # the best's

    @property
    def dice(self) -> int:
        if self._dice is None:
            self._dice = spare_dice(self.world, self.hero)
        return self._dice

    @property
    def die_price(self) -> float:
        return SPELL_PRICE * self.situation.price_of_dice() / max(1, self.dice)

    def weigh(self, ability: Ability) -> None:
        price, self.stakes.stand = self._price(ability), self.hero.position.square
        if ability.at == "area":
            self._weigh_area(ability, price)
            return
        by_hand = ability.reach == 1 and ability.at in ("foe", "anything") and pushes(self.world, ability)
        for aims in (
            from_each_side(self.stakes, ability, self.to_beat + price)
            if by_hand
            else aims_of(self.stakes, ability, self.to_beat + price)
        ):
            if aims:
                self._weigh_group(ability, price, aims)

    def weigh_opening(self, ability: Ability, opening: Opening) -> None:
        aim, price = opening.aim(self.stakes, ability), self._price(ability)
        stirs = not ability.effects or any(effect.do in (HARM.do, LAY) for effect in ability.effects)
        if aim is None or not stirs or (aim.thing and DOUBT * aim.hope - price <= self.to_beat):
            return
        if (path := self._way(ability, aim)) is not None:
            self._consider(ability, price, aim, aim.action(ability), path)

    def _price(self, ability: Ability) -> float:
        item = ability.item
        if self.stakes.eager:
            return 0.0
        if item is None:
            return self.die_price * ability.dice if ability.dice else 0.0
        return (0.1 if self.world.terms.one_fight else 1.5) * max(1, item.level) ** 2 / max(1, item.charges)

    def _weigh_group(self, ability: Ability, price: float, aims: list[Aim]) -> None:
        """The first preview's odds stand in for the rest, to say which of them deserve one of their own."""
        previews, reranked = 0, False
        aims = sorted(aims, key=_hope_lost)
        while aims and previews < MOST_PREVIEWS and aims[0].hope - price > self.to_beat:
            aim = aims.pop(0)
            if self._is_too_unlikely(ability, aim, price) or (path := self._way(ability, aim)) is None:
                continue
            previews += 1
            plans = self._consider(ability, price, aim, aim.action(ability), path)
            if plans is not None and not reranked:
                hopeful = [other for other in aims if other.hope - price > self.to_beat]
                aims = sorted([self._judged_by(ability, other, aim, plans) for other in hopeful], key=_hope_lost)
                reranked = True

    def _is_too_unlikely(self, ability: Ability, aim: Aim, price: float) -> bool:
        """A stunt's odds are much the same from anywhere, so they can rule it out before a way is found."""
        if STUNTS not in ability.ids or aim.thing or aim.square or not self.stakes.is_foe(aim.target):
            return False
        return DOUBT * chance_of(self.stakes, ability, aim.target, aim.dials) * aim.hope - price <= self.to_beat

    def _judged_by(self, ability: Ability, aim: Aim, previewed: Aim, plans: Sequence[Plan]) -> Aim:
        if aim.square:
            return aim
        if aim.stand or _only_succeeds_or_fails(ability, plans):
            return aim._replace(hope=aim.hope * (DOUBT * estimate(plans[0]).hit if plans else 1))
        like = [plan._replace(target=aim.target.id) if plan.target == previewed.target.id else plan for plan in plans]
        return aim._replace(hope=DOUBT * self._worth(ability, aim, like))

    def _weigh_area(self, ability: Ability, price: float) -> None:
        situation, option = self.situation, ability.options[0] if ability.options else ""
        if situation.incoming * situation.rounds - price <= self.to_beat:
            return
        for foe in sorted(situation.targets, key=lambda one: -situation.threats[one.id] / situation.health[one.id][0]):
            if (path := self.stakes.footwork.way_within(ability.reach, foe.square)) is not None:
                break
        else:
            return
        aim = Aim(self.hero, foe.square, option, 0.0)
        action = aim.action(ability)
        plans = self._preview(action, path)
        if plans is None:
            return
        sample = next((plan for plan in plans if plan.target == foe.id), None)
        worths: dict[Square, float] = {}
        lays = [effect for effect in ability.effects if effect.do == LAY]
        for square, one in self.world.board.occupant.items():
            if party_knows_of(self.world, one):
                luck = Luck(as_taken_by(sample._replace(target=one.id), one) if sample else None)
                worth = self._landing(ability, aim, one, luck)
                if lays:
                    worth += worth_of_upshot(self.stakes, consequences(self.world, [square], "", lays))
                worths[path[-1] if path and one is self.hero else square] = worth
        if ability.shape != WALL and sum([worth for worth in worths.values() if worth > 0]) - price <= self.to_beat:
            return
        if ability.shape != BLOCK:
            for hope, placed, way in shaped_placings(self.stakes, ability, action, path, worths):
                if DOUBT * hope - price > self.to_beat:
                    self._consider(ability, price, aim, placed, way)
            return
        with standing_at(self.world, self.hero, path):
            case = self.world.rules.handlers[type(action)].area(self.world, self.hero, action), worths, price
            if case in self._placed:
                return
            self._placed.append(case)
            likeliest = placings(self.situation, action, foe.square, worths)
        for hope, placed in likeliest:
            if DOUBT * hope - price > self.to_beat:
                self._consider(ability, price, aim, placed, path)

    def _way(self, ability: Ability, aim: Aim) -> Path | None:
        footwork = self.stakes.footwork
        if aim.stand:
            return footwork.way_to(aim.stand)
        if aim.thing or aim.square:
            return footwork.way_within(ability.reach, aim.square or self.world.square_of(aim.thing))
        return () if aim.target is self.hero else footwork.way_within(ability.reach, aim.target.square)

    def _preview(self, action: Action, path: Path) -> Sequence[Plan] | None:
        """The plans that a player's card would show at the end of the walk. None if it isn't allowed."""
        world = self.world
        with standing_at(world, self.hero, path):
            return (
                None if why_not(world, action) else world.rules.handlers[type(action)].plans(world, self.hero, action)
            )

    def _consider(self, ability: Ability, price: float, aim: Aim, action: Action, path: Path) -> Sequence[Plan] | None:
        plans = self._preview(action, path)
        if plans is None:
            return None
        if (
            _only_succeeds_or_fails(ability, plans)
            and DOUBT * estimate(plans[0]).hit * aim.hope <= self.to_beat + price
        ):
            return plans
        if path and not aim.stand and pushes(self.world, ability):
            aim = aim._replace(stand=path[-1])
        worth = self._worth_after(ability, aim, action, path, plans) - price
        worth += worth_of_stirring(self.stakes, action, path, ability.effects) - self.stakes.risk_of_acting_at(path)
        if worth > self.to_beat:
            self._rolls = plans
            from_afar = ability.reach > 1 or ability.dice > 0
            self.to_beat, self.best = worth, (Deed(worth, action, path, from_afar), ability, aim)
        return plans

    def _worth_after(self, ability: Ability, aim: Aim, action: Action, path: Path, plans: Sequence[Plan]) -> float:
        world = self.world
        self.stakes.stand = path[-1] if path else self.hero.position.square
        if not ability.effects:
            return self.situation.worth_of_all(plans)
        if ability.at != "area":
            return self._worth(ability, aim, plans, world.rules.stunts.further(action.dials))
        if plans:
            caught = [(world.creatures[plan.target], Luck(plan)) for plan in plans if plan.target]
        else:  # there is nothing to roll
            with standing_at(world, self.hero, path):
                area = world.rules.handlers[type(action)].area(world, self.hero, action)
                caught = [(world.board.occupant[square], Luck()) for square in area if square in world.board.occupant]
        return sum([self._landing(ability, aim, one, luck) for one, luck in caught if party_knows_of(world, one)])

    def _worth(self, ability: Ability, aim: Aim, plans: Sequence[Plan], further: int = 0) -> float:
        """It lands once for each plan, unless they are set against onlookers: then it is an illusion."""
        target = aim.target
        if aim.thing:
            outcomes = outcomes_at(self.stakes, ability, aim, 0, further) if _only_pushes(self.world, ability) else []
            luck = Luck(plans[0] if plans else None)
            return sum([worth_of(self.stakes, one, luck) for one in outcomes if isinstance(one, Slides)])
        if onlookers := [plan for plan in plans if plan.target and plan.target != target.id]:
            fooled = {plan.target or 0: estimate(plan).hit for plan in onlookers}
            return self._landing(ability, aim, target, Luck(None, fooled))
        if not plans:
            return self._landing(ability, aim, target, Luck())
        return len(plans) * self._landing(ability, aim, target, Luck(plans[0], {}), further)

    def _landing(self, ability: Ability, aim: Aim, target: Creature, luck: Luck, further: int = 0) -> float:
        amount = round(estimate(luck.plan).mean / max(0.01, luck.chance)) if luck.plan else 0
        outcomes = outcomes_at(self.stakes, ability, aim._replace(target=target), amount, further)
        worths = [worth_of(self.stakes, outcome, luck) for outcome in outcomes]
        if luck.plan and luck.plan.damage and luck.plan.kind == "stunt" and self.stakes.is_foe(target):
            hurt, chance = self.situation.worth(luck.plan), max(0.01, luck.chance)
            share, first = hurt / self.situation.prize(target), worths[0] if worths else 0.0
            return hurt + hindrance_left(share, chance, first / chance, sum(worths) / chance)
        if len(worths) > 1 and luck.plan and isinstance(outcomes[0], Harms):
            return worths[0] + self._riders(target, luck.plan, sum(worths[1:]))
        return sum(worths)

    def _riders(self, target: Creature, plan: Plan, worth: float) -> float:
        """They are wasted on a foe whom the harm fells, and no gain on a friend."""
        if not self.stakes.is_foe(target):
            return min(0.0, worth)
        odds = estimate(plan)
        felled = odds.at_least(self.world.rules.health.endurance(target)[0])
        return worth * max(0.0, 1 - felled / max(0.01, odds.hit))

    def dialled(self) -> Deed | None:
        """The best deed, with a die added if that pays and leaves one for each round to come."""
        if self.best is None:
            return None
        deed, ability, aim = self.best
        if not (ability.dice or ability.item or ability.at == "area"):
            return self._tuned(deed, ability, aim)
        if self.dice - ability.dice < self.situation.rounds:
            return deed
        with standing_at(self.world, self.hero, deed.path):
            dials = list(self.world.rules.handlers[type(deed.action)].dials(self.world, self.hero, deed.action))
        price = self._price(ability) + (1 if self.world.terms.one_fight else 3) * self.die_price
        for dial in dials:
            if dial.high > 0 and not dial.words:
                self._consider(ability, price, aim, deed.action.dialled(**{dial.name: 1}), deed.path)
        return self.best[0]

    def _tuned(self, deed: Deed, ability: Ability, aim: Aim) -> Deed:
        """For one that costs nothing in itself, the dials are set as for a blow."""
        world, hero, handler = self.world, self.hero, self.world.rules.handlers[type(deed.action)]

        def plans_with(dials: Dials) -> Sequence[Plan]:
            with standing_at(world, hero, deed.path):
                return handler.plans(world, hero, deed.action.but(dials=dials))

        def by_its_worth(dials: Dials) -> tuple[float, Plan]:
            plans = plans_with(dials)
            return self._worth_after(ability, aim, deed.action.but(dials=dials), deed.path, plans), plans[0]

        def by_its_chance(dials: Dials) -> tuple[float, Plan]:
            plan = plans_with(dials)[0]
            return estimate(plan).hit, plan

        with standing_at(world, hero, deed.path):
            offered = tuple(handler.dials(world, hero, deed.action)) if self._rolls and not aim.dials else ()
        if not offered or deed.worth <= 0:
            return deed
        price, plan = self.situation.price_of_dice(), self._rolls[0]
        reshapes = any(world.rules.stunts.further(((dial.name, 1),)) for dial in offered)
        if _only_succeeds_or_fails(ability, self._rolls) and not reshapes:
            price = coarse(price * estimate(plan).hit / deed.worth)
            case = (
                ability.ids,
                plan.roll,
                plan.against,
                tuple([(one.name, one.low, one.high) for one in offered]),
                price,
            )
            dials = tuned_for(case, offered, by_its_chance, price)[0]
        else:
            dials = tuned(offered, by_its_worth, price)[0]
        return deed._replace(action=deed.action.but(dials=dials)) if dials else deed


def _only_succeeds_or_fails(ability: Ability, plans: Sequence[Plan]) -> bool:
    """So its worth is its chance times what success would bring."""
    return len(plans) == 1 and plans[0].damage is None and ability.at in ("foe", "anything")


def _only_pushes(world: World, ability: Ability) -> bool:
    """A spell that harms as well would break a barrel rather than move it."""
    return pushes(world, ability) and ability.effects[0].do != HARM.do


def _hope_lost(aim: Aim) -> float:
    return -aim.hope
