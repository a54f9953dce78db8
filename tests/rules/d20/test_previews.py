"""Previews agree with what is rolled: exactly, over every fall of the dice, and in a sample of random scenes."""

import math
import random
from collections import Counter, defaultdict
from copy import copy
from fractions import Fraction

import pytest
from support.d20 import HALL, MELEE, fight, ogre, orc
from support.rooms import caster, fighter, hero, thief
from support.shipped import load_ruleset

from game import Attack, Cast, EndTurn, Hide, Hurt, Move, Resolved, SetOrder
from game.engine.ecs.components.creatures import Status


class Odometer:
    """Dice that go through every way that they can fall. Dice of the `pinned` size always show 1."""

    def __init__(self, pinned):
        self.wheels, self.turned, self.pinned = [], 0, pinned

    def die(self, sides):
        if self.turned == len(self.wheels):
            self.wheels.append([1, 1 if sides == self.pinned else sides])
        self.turned += 1
        return self.wheels[self.turned - 1][0]

    def __iter__(self):
        while True:
            self.turned = 0
            yield
            while self.wheels and self.wheels[-1][0] == self.wheels[-1][1]:
                self.wheels.pop()
            if not self.wheels:
                return
            self.wheels[-1][0] += 1


def every_outcome(play, action, pinned):
    """Performs the action for each fall of the dice, putting the creatures back in between."""
    odometer, target = Odometer(pinned), play["o"]
    play.world.dice.die = odometer.die
    creatures = [(one, copy(one.sheet), dict(one.sheet.pools), dict(one.statuses)) for one in (play[1], target)]
    counts = defaultdict(Counter)
    for _ in odometer:
        events = play.game.perform(action)
        results = [event for event in events if isinstance(event, Resolved)]
        seen = counts[math.prod(sides for _, sides in odometer.wheels)]
        seen["hit"] += any(result.success and result.plan.name != "Counterspell" for result in results)
        seen["countered"] += any(result.success and result.plan.name == "Counterspell" for result in results)
        seen["knockout"] += target.sheet.hp == 0
        seen["kill"] += target.sheet.doomed
        seen[sum(event.amount for event in events if isinstance(event, Hurt))] += 1
        for one, sheet, pools, statuses in creatures:
            one.sheet.hp, one.sheet.doomed, one.sheet.has_cast, one.sheet.pools = sheet.hp, False, False, dict(pools)
            for name in list(one.statuses):
                one.pop_status(name)
            one.statuses.update(statuses)
        play[1].turn.acted = False
    chances = Counter()
    for ways, seen in counts.items():
        chances.update({what: Fraction(count, ways) for what, count in seen.items()})
    return chances


RAT = {"weight": 60}  # 3 HP, so that knockouts and kills are both likely
SHAMAN = {**RAT, "caster_level": 2}
SCENES = {
    "a sword and a Fury die": (fighter(), RAT, Attack().dialled(fury=1), 0),
    "disadvantage": (fighter(gear=["sling"]), RAT, Attack(), 0),
    "a sneak attack with advantage": (thief(gear=["dagger"]), {}, Attack(), 4),
    "a bolt": (caster(), {}, Cast("lightning-bolt"), 0),
    "a bolt and a Focus die": (caster(), RAT, Cast("firebolt").dialled(focus=1), 0),
    "a bolt and a counterspell": (caster(), SHAMAN, Cast("lightning-bolt"), 0),
    "a smiting blow": (caster(gear=["dagger"]), {}, Cast("smite", option="weapon"), 0),
    "a blast": (caster(), RAT, Cast("fireball"), 0),
    "a blast and a counterspell": (caster(), SHAMAN, Cast("fireball"), 10),
    "a charm": (caster(), {}, Cast("charm", option="stay"), 0),
    "an illusion and a counterspell": (caster(), SHAMAN, Cast("invisibility"), 0),
}


@pytest.mark.parametrize("scene", SCENES)
def test_the_odds_are_exact(scene):
    who, foe, action, pinned = SCENES[scene]
    play = fight("####\n#1o#\n####", who, o=orc(**foe))
    if "sneak" in scene:
        play[1].set_status("hidden", Status(fooled=[play["o"].id]))
    action = action.but(target=play[1 if "illusion" in scene else "o"].id)
    odds = play.game.preview(action).forecasts[0].odds
    chances = every_outcome(play, action, pinned)
    assert (odds.hit, odds.countered) == (chances["hit"], chances["countered"])
    assert 0 < odds.hit < 1
    if not pinned:
        assert dict(odds.damage) == {amount: chance for amount, chance in chances.items() if isinstance(amount, int)}
        assert (odds.knockout, odds.kill) == (chances["knockout"], chances["kill"])


def test_the_odds_of_a_plain_blow_by_hand():
    play = fight(MELEE, fighter(), o=orc(weight=100))
    odds = play.game.preview(Attack(play["o"].id)).forecasts[0].odds
    assert (odds.hit, odds.mean_damage) == (Fraction(10, 20), Fraction(1, 2) * Fraction(9, 2))
    assert (odds.knockout, odds.kill) == (Fraction(1, 2) * Fraction(4, 8), Fraction(1, 2) * Fraction(3, 8))


CROWD = """
    #######
    #.1o.>#
    #.2p..#
    #.....#
    #######"""
WEAPONS = ("sword", "shortbow", "greatsword")
ITEMS = ("potion-of-healing", "scroll-of-fireball", "wand-of-firebolts", "potion-of-invisibility")
# These are set against nobody, and need more than this room has.
UNOPPOSED = {"augury", "identify", "conjure", "portal", "recall"}
SPELLS = [spell.id for spell in load_ruleset("d20").book.spells.values() if spell.level and spell.id not in UNOPPOSED]


def random_scene(generator):
    def foe():
        weight, level = generator.choice([20, 100, 300]), generator.choice([0, 0, 1, 3])
        return orc(weight=weight, ac=generator.randint(10, 20), awareness=generator.randint(8, 20), caster_level=level)

    classes = {"spellcaster": generator.randint(3, 4), "thief": generator.randint(0, 1), "fighter": 1}
    star = hero(species=generator.choice(["human", "gnome"]), classes=classes, gear=(*WEAPONS, *ITEMS, "robes"), hp=30)
    light, seed = generator.choice(["lit", "daylight"]), generator.random()
    play = fight(CROWD, star, fighter(hp=20), o=foe(), p=foe(), light=light, seed=seed).hurt(1, 9)
    play.game.perform(SetOrder("saves", generator.choice("012"), by=play[2].id))
    play["p"].set_status("protected", Status(potency=generator.randint(8, 20), amount=1))
    if generator.random() < 0.3:
        play[1].set_status("hidden", Status(fooled=[play["o"].id], wise=[play["p"].id]))
    return play


def random_action(play, what, generator):
    foe, items = play[generator.choice("op")].id, {item.gear: item for item in play[1].pack.items}
    if what in WEAPONS:
        action = Attack(foe, what)
    else:
        spell = play.world.rules.book.spells[items[what].spell if what in ITEMS else what]
        target = play["p"].id if what == "dispel" else play[1].id if spell.at == "ally" else foe
        action = Cast(
            spell.id, target, (4, 2) if spell.at == "square" else None, item=items[what].id if what in ITEMS else None
        )
    if dials := play.game.preview(action).dials:
        dial = generator.choice(dials)
        action = action.dialled(**{dial.name: generator.randint(0, min(2, dial.high))})
    return action


def test_every_attack_and_spell_rolls_the_plan_that_was_shown_as_often_as_it_said():
    generator, surprise, variance = random.Random(20), Counter(), Counter()
    for what in [*WEAPONS * 4, *ITEMS, *SPELLS] * 12:
        play = random_scene(generator)
        action = random_action(play, what, generator)
        # A crash follows only if the shove works.
        forecasts = [one for one in play.game.preview(action).forecasts if one.plan.kind != "crash"]
        results = [event for event in play.game.perform(action) if isinstance(event, Resolved)]
        countered = any(result.success for result in results if result.plan.name == "Counterspell")
        results = [result for result in results if result.plan.kind not in ("check", "crash")]
        assert [result.plan for result in results] == ([] if countered else [one.plan for one in forecasts])
        assert all(result.dealt in dict(one.odds.damage) for one, result in zip(forecasts, results, strict=False))
        assert min(min(one.sheet.pools.values(), default=0) for one in play.world.creatures.values()) >= 0
        odds, first = forecasts[0].odds, results[0] if results else None
        spread = sum(chance * (amount - odds.mean_damage) ** 2 for amount, chance in odds.damage)
        for figure, happened, expected, varies in (
            ("hit", bool(first and first.success), odds.hit, odds.hit * (1 - odds.hit)),
            ("countered", countered, odds.countered, odds.countered * (1 - odds.countered)),
            ("damage", first.dealt if first else 0, odds.mean_damage, spread),
        ):
            for key in ((figure, what), (figure, "all")):
                surprise[key] += float(happened - expected)
                variance[key] += float(varies)
    assert {key for key in surprise if abs(surprise[key]) > 4 * math.sqrt(variance[key]) + 1e-9} == set()


@pytest.mark.parametrize(
    "foe", [orc(), ogre(boss_dice=1, enchantment=2), orc(reach=6, behaviour="mindless"), orc(weight=6400)]
)
def test_the_blow_in_return_is_the_one_that_was_shown(foe):
    play = fight(MELEE, fighter(hp=200, gear=["sword", "mail"]), o=foe)
    play.do(SetOrder("saves", "2"))
    shown = play.game.preview(Attack(play["o"].id)).retort.plan
    play.rolls(1).attack("o")
    play.orders("o", Attack(play[1].id)).do(EndTurn())
    assert play.result.plan == shown


@pytest.mark.parametrize("foe", [orc(), orc(reach=6)])
def test_the_blow_in_return_allows_for_a_lost_shield_and_a_lost_hiding_place(foe):
    play = fight(HALL, fighter(hp=200, gear=["sword", "shortbow", "shield"]), o=foe)
    play.rolls(20).do(Hide())
    before = play.game.digest()
    shown = play.game.preview(Attack(play["o"].id, "shortbow")).retort.plan
    assert (shown.against.bonus, shown.roll.edge, play.game.digest()) == (5, 0, before)


@pytest.mark.parametrize(("via", "engaged"), [((), True), (((1, 2), (1, 1)), False)])
def test_the_odds_after_a_walk_allow_for_the_friend_who_changes_places(via, engaged):
    """The friend steps back to where the Thief came from: beside the orc, or out of its reach."""
    play = fight("######\n#.2o>#\n#.1..#\n######", thief(), fighter(), o=orc())
    walk, blow = Move((2, 1), via), Attack(play["o"].id)
    (shown,) = play.game.preview(blow, after=walk).forecasts
    assert shown.plan.notes == ("Sneak attack: the target is engaged.",) * engaged
    play.game.perform(walk)
    assert play.attack("o").plan == shown.plan
