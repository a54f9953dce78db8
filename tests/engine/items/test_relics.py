"""Relics, under both rulesets. Each expected value follows from the relic's text and the books' arithmetic.

support/relics.py has the fighters' figures. Under 3d6 a bonus is halved, a D6 is 2 and a D4 is 1, and a share of a
sword's 3 is rounded to the nearest.
"""

import re
from fractions import Fraction

import pytest
from support.adventures import adventure
from support.relics import APART, BESIDE, CASTER, FIRST, FOE, HERO, SHOT, Trial, mean, names_in
from support.shipped import CATALOG, catalog_with
from support.stories import problems
from support.stunts import WINNING, either_rules

from game import Attack, Cast, EndTurn, Game, GameError, Healed, InputError, Move, Resolved, Stunt, TakeRelic
from game.content.media import pictures
from game.content.relics import read_relic
from game.defs.level import Fixture
from game.engine.actions.great_blows import plan_great_blow
from game.engine.ecs.components.things import Thing
from game.engine.items.relics import on_offer
from tools.relic_tables import PAGE, page_with_table

RELICS = CATALOG.relics
ALONE = BESIDE.replace("2", ".").replace("n", ".")
SPREAD = BESIDE.replace("#.2.", "#...").replace("#..........#", "#2.........#", 1)
MOBBED = BESIDE.replace("#.2..", "#...2")
CLOSE = BESIDE.replace("#.....n", "#......").replace("#.2..", "#.2.n")
AFAR = {"drawing": APART}
WEB = {"drawing": APART.replace("1..m", "1w.m"), "w": {"terrain": "web"}}
PIT = {"drawing": APART.replace("1..m", "1O.m")}
MAGE = {"m": {"caster_level": 1}}
PLAIN, THIRD_MORE, THIRD_LESS = (27, 3), (36, 4), (18, 2)


def same(value):
    return value, value


def lay(trial, surface, key):
    with trial.world as world:
        world.ground.put(trial[key].square, CATALOG.surfaces[surface])
        world.ground.note_changes()
    return trial


def walk(trial, steps=1):
    x, y = trial[1].square
    trial.do(Move((x + steps, y)))
    return trial


def step_aside(trial):
    trial.do(Move((3, 1)))
    return trial


def ticks(trial, key):
    """The harm that it takes in each of the next three rounds."""
    return [trial.next_round().harm(key) for _ in range(3)]


def trap_against(trial):
    with trial.world as world:
        trial.cards.append(plan := world.rules.contests.plan_trap(0, trial[1], 14, (2, 6, 0)))
    return plan


def great_blow(trial):
    with trial.world as world:
        trial.cards.append(plan := plan_great_blow(world, trial["m"], trial[1]))
    return plan


def sees_in_the_dark(trial):
    return trial.world.rules.living.senses(trial[1]).dark


# The relic, the scene, what is done and then read, and what that comes to under D20 and under 3d6.
CASES = [
    ("tinderbox", {}, lambda t: ticks(t.hit(), "m"), ([2, 2, 0], [1, 1, 0])),
    ("tinderbox", {}, lambda t: (t.miss().bears(), t.next_hero().shoot().bears()), same((set(), {"burning"}))),
    ("leaky-lamp", AFAR, lambda t: (t.shoot().bears(), t.ground()), same(({"oiled"}, "oil"))),
    ("leaky-lamp", {}, lambda t: (t.hit().bears(), t.next_hero().shoot().bears()), same((set(), {"oiled"}))),
    ("bellows", {}, lambda t: (t.deals(), t.give("burning").deals()), ((27, 40.5), (3, 5))),
    ("bellows", {}, lambda t: t.dodge().bears(), same({"burning"})),
    ("salamander-egg", {}, lambda t: (t.edge(), lay(t, "fire", 1).edge(), t.next_round().harm(1)), same((0, 1, 0))),
    ("salamander-egg", {"m": {"element": "fire"}}, lambda t: t.suffer().harm(1), (3, 1)),
    ("funeral-candle", {}, lambda t: (t.hit().bears("n"), t.afresh().fell().bears("n")), same((set(), {"burning"}))),
    ("powder-horn", {}, lambda t: t.fell().harm("n", "fire"), (3, 2)),  # a die for each two levels
    ("powder-horn", {}, lambda t: lay(t, "oil", "n").fell().ground("n"), same("fire")),
    ("rain-stone", {}, lambda t: (t.hit().bears(), t.turns_with("slowed")), same(({"wet", "slowed"}, 1))),
    ("copper-rod", {},
     lambda t: (t.bears(), t.bears("n"), t.hit().harm("m", "lightning")), (({"wet"}, set(), 4), ({"wet"}, set(), 1))),
    ("copper-rod", {}, lambda t: t.shoot("n").harm("n", "lightning"), same(0)),
    ("winters-tooth", {}, lambda t: t.hit().turns_with("frozen"), same(1)),
    ("otter-pelt", {}, lambda t: (t.ground(1), t.ground(), t.ground("n")), same(("water", "water", ""))),
    ("otter-pelt", {}, lambda t: (t.takes(), lay(t, "oil", 1).takes()), ((18, 27), (2, 3))),
    ("otter-pelt", {"m": {"element": "lightning"}}, lambda t: t.suffer().harm(1), same(0)),
    ("storm-glass", {}, lambda t: (t.dodge().harm("m", "lightning"), t.suffer().harm()), ((3, 0), (2, 0))),
    ("hoarfrost", {}, lambda t: (t.suffer().ground(), t.turns_with("numbed")), same(("ice", 1))),
    ("ox-yoke", {}, lambda t: dict(t.card(Stunt("trip", t["m"].id)).roll.modifiers)["Ox yoke"], (4, 2)),
    ("ox-yoke", {"hero": "novice"}, lambda t: t.stunt("shove").moved(), same(1)),  # 3 × 400 lb, or more under 3d6
    ("juggling-ball", {}, lambda t: (t.stunt().may_act(), t.stunt("taunt").may_act()), same((True, False))),
    ("juggling-ball", {}, lambda t: t.stunt(hits=False).may_act(), same(False)),
    ("knuckle-duster", {}, lambda t: mean(t.stunt("taunt", then_hits=True).all(Resolved)[1].plan.damage), (20, 2)),
    ("knuckle-duster", AFAR, lambda t: len(t.stunt("taunt").all(Resolved)), same(1)),
    ("hobnails", {}, lambda t: (t.deals(), t.give("prone").deals()), ((27, 54), (3, 6))),
    ("skittle", {}, lambda t: t.hit().bears(), same({"prone"})),
    ("rams-horn", {}, lambda t: (t.hit().moved(), t.next_hero().shoot().moved()), same((2, 2))),
    ("rams-horn", {"m": {"weight": 1501}}, lambda t: t.hit().moved(), same(0)),
    ("gale-feather", {}, lambda t: (t.hit().moved(), t.afresh().shoot().moved()), same((0, 2))),
    ("crab-claw", {"drawing": MOBBED}, lambda t: t.deals(), THIRD_MORE),
    ("crab-claw", {}, lambda t: t.deals(), PLAIN),
    ("old-banner", {}, lambda t: t.takes(), (20, 2)),
    ("old-banner", {"drawing": SPREAD}, lambda t: t.takes(), PLAIN),
    ("hermits-lantern", {"drawing": SPREAD}, lambda t: (t.edge(), sees_in_the_dark(t)), same((1, 8))),
    ("hermits-lantern", {}, lambda t: t.edge(), same(0)),
    ("tortoise-shell", {}, lambda t: (t.deals(), step_aside(t).deals()), ((36, 27), (4, 3))),
    ("winged-sandal", PIT, lambda t: (t.points(), walk(t, 2).moved(1)), ((8, 2), (11, 2))),
    ("winged-sandal", {}, lambda t: lay(t, "embers", 1).next_round().harm(1), same(0)),
    ("duelling-glove", {}, lambda t: (t.intend(1).deals(), t.intend(2).deals()), ((40.5, 27), (5, 3))),
    ("keyhole", {}, lambda t: (t.intend(1).edge(), t.intend(2).edge()), same((0, 1))),
    ("witch-pin", MAGE, lambda t: (t.deals(), t.hit().turns_with("rattled")), ((40.5, 1), (5, 1))),
    ("witch-pin", {}, lambda t: (t.deals(), t.hit().bears()), ((27, set()), (3, set()))),
    ("spindle", AFAR, lambda t: (t.shoot().ground(), t.turns_with("held")), same(("web", 1))),
    ("spindle", WEB, lambda t: (walk(t, 2).moved(1), t.bears(1), t.hit().bears()), same((2, set(), set()))),
    ("vultures-eye", {}, lambda t: (t.give("burning").deals(), t.give("dazed").deals()), ((27, 40.5), (3, 5))),
    ("dawn-bell", {}, lambda t: (t.deals(), t.leave("m", 59, 17).deals()), ((40.5, 27), (5, 3))),
    ("headsmans-coin", {}, lambda t: (t.leave("m", 31, 10).deals(), t.leave("m", 30, 9).deals()), ((27, 40.5), (3, 5))),
    ("tally-stick", {}, lambda t: (t.hit().may_act(), t.afresh().fell().may_act()), same((False, True))),
    ("leech-jar", {}, lambda t: t.leave(1, 60, 12).fell().healing(), (20, 2)),
    ("death-knell", {}, lambda t: t.fell().turns_with("dazed", "n"), same(1)),
    ("death-knell", {"drawing": BESIDE.replace("n..", "..n")}, lambda t: t.fell().bears("n"), same(set())),
    ("bone-whistle", {},
     lambda t: [t.fell().hounds(), *(t.next_round().hounds() for _ in range(4))], same([1, 1, 1, 1, 0])),
    ("bone-whistle", {"drawing": ALONE}, lambda t: t.fell().hounds(), same(0)),
    ("adders-tongue", {}, lambda t: ticks(t.hit(), "m"), ([3, 3, 0], [1, 1, 0])),
    ("adders-tongue", {}, lambda t: t.leave("m", 59, 17).hit().bears(), same(set())),
    ("skipping-stone", {"drawing": CLOSE}, lambda t: t.hit(hits=False, then_hits=True).harm("n"), (6, 3)),
    ("skipping-stone", {}, lambda t: len(t.miss().all(Resolved)), same(1)),
    ("bent-penny", {}, lambda t: (t.miss().next_round().deals(), t.miss().next_round().deals()), ((30, 27), (4, 3))),
    ("thorn-wreath", {}, lambda t: ticks(t.suffer(), "m"), ([3, 3, 0], [1, 1, 0])),
    ("thorn-wreath", AFAR | {"m": {"reach": 6}}, lambda t: t.suffer().bears(), same(set())),
    ("smoke-pearl", {"drawing": ALONE.replace("..1m...", "m1.....")}, lambda t: t.suffer().moved(1), same(4)),
    ("oath-ring", {"drawing": MOBBED}, lambda t: mean(t.suffer(key=2).all(Resolved)[1].plan.damage), (13, 1)),
    ("oath-ring", {}, lambda t: len(t.suffer().all(Resolved)), same(1)),  # Wren can't reach it
    ("cracked-hourglass", {},
     lambda t: [t.points(), t.next_round().points(), t.next_round().points()], ([12, 12, 6], [13, 13, 10])),
    ("cracked-hourglass", {},
     lambda t: [t.next_hero().points(), *(t.next_round().next_hero().points() for _ in "12")],
     ([12, 12, 6], [13, 13, 10])),
    ("pilgrims-bread", {"drawing": ALONE.replace("..#", ".>#", 1)},
     lambda t: t.leave(1, 60, 12).fell().healing() or t.next_round().healing(), (20, 2)),
    ("mirror-shard", {},
     lambda t: (dict(trap_against(t).against.modifiers)["Mirror shard"], great_blow(t).half_on_failure),
     ((4, False), (2, False))),
    ("glass-crown", {}, lambda t: (t.deals(), t.takes()), ((40.5, 36), (5, 4))),
    ("iron-shoes", {}, lambda t: (t.takes(), t.points()), ((18, 3), (2, 9))),
    ("ashen-heart", {}, lambda t: (t.bears(), t.bears("n")), same(({"burning"}, set()))),
    ("ashen-heart", {"m": {"element": "cold", "immune": ["fire"], "traits": ["fireproof"]}},
     lambda t: t.suffer().harm(1), (9, 4)),
    ("hungry-tooth", {}, lambda t: t.leave(1, 60, 8).hit().healing(), (15, 2)),
    ("hungry-tooth", {}, lambda t: t.leave(1, 60, 8).fell().healing(), (15, 2)),
    ("hungry-tooth", {}, lambda t: (t.bears(1), t.bears(2)), same(({"dazed"}, {"dazed"}))),
    ("bear-mask", {},
     lambda t: (t.edge(), t.leave(1, 61, 13).edge(), t.deals(), t.leave(1, 60, 12).deals()),
     ((-1, 0, 27, 54), (-1, 0, 3, 6))),
    ("blindfold", {}, lambda t: (t.edge(), t.deals()), ((1, 34), (1, 4))),
    ("blindfold", AFAR, lambda t: t.edge("shot"), same(-1)),
    ("cowards-cloak", {}, lambda t: t.deals(), THIRD_LESS),
    ("cowards-cloak", AFAR, lambda t: mean(t.shoot().cards[0].damage), (40.5, 3)),  # a Flying Fist deals 2
    ("ninth-life", {"drawing": ALONE},
     lambda t: (t.leave(1, 1, 1).suffer().healing(), t[1].up, t.game.outcome), ((48, True, None), (5, True, None))),
    ("ninth-life", {"drawing": ALONE},
     lambda t: t.leave(1, 1, 1).suffer().leave(1, 1, 1).suffer().game.outcome, same("lost")),
    ("ninth-life", {}, lambda t: dict(t.blow().against.modifiers)["Ninth life"], (-2, -1)),
]  # fmt: skip
NOVICE = {"d20": {"classes": {"fighter": 1}, "gear": ["sword"]}, "3d6": {"scores": {"move": 10}, "gear": ["sword"]}}
ON_NO_CARD = {"winged-sandal", "cracked-hourglass", "pilgrims-bread"}  # they bear on no roll but through a status


@either_rules
@pytest.mark.parametrize("relic", RELICS)
def test_it_does_what_its_text_says_and_is_named_on_a_card(rules, relic):
    cards, cases = [], [case[1:] for case in CASES if case[0] == relic]
    assert cases, "Add a case for it."
    for number, (scene, play, expected) in enumerate(cases):
        trial = Trial(rules, relic, **(scene | {"hero": NOVICE[rules]} if "hero" in scene else scene))
        assert (number, play(trial)) == (number, expected[rules == "3d6"])
        cards += trial.cards
    assert any(RELICS[relic].name in names_in(plan) for plan in cards) == (relic not in ON_NO_CARD)


def test_there_are_forty_and_more_with_icons_and_the_page_lists_them():
    assert len(RELICS) >= 40 and any(relic.curse for relic in RELICS.values())
    assert {case[0] for case in CASES} == RELICS.keys() == pictures("relic", CATALOG) - {"generic"}
    assert PAGE.read_text(encoding="utf-8") == page_with_table(CATALOG), "Run python -m tools.relic_tables."


# Limits

# For each round in turn, whether it goes off. The foes are made whole between rounds, so that only the limit tells.
LIMITS = [
    ("tinderbox", "x..x", lambda t: "burning" in t.hit().bears()),
    ("leaky-lamp", "x.x", lambda t: "oiled" in t.shoot().bears()),
    ("bellows", "x..", lambda t: "burning" in t.dodge().bears()),
    ("rain-stone", "x.x", lambda t: "wet" in t.hit().bears()),
    ("winters-tooth", "x..", lambda t: "frozen" in t.hit().bears()),
    ("winters-tooth", "xxx", lambda t: "frozen" in t.give("wet").hit().bears()),
    ("juggling-ball", "x.x", lambda t: t.stunt().may_act()),
    ("skittle", "x.x", lambda t: "prone" in t.hit().bears()),
    ("rams-horn", "xx", lambda t: t.hit().moved() == 2),
    ("spindle", "x..x", lambda t: "held" in t.shoot().bears()),
    ("tally-stick", "x..", lambda t: t.fell().may_act()),
    ("hoarfrost", "x.x", lambda t: "numbed" in t.suffer().bears()),
    ("smoke-pearl", "x..x", lambda t: t.suffer().moved(1) > 0),
]


@either_rules
@pytest.mark.parametrize(("relic", "rounds", "goes_off"), LIMITS, ids=[row[0] for row in LIMITS])
def test_it_keeps_to_its_limit_and_the_card_names_it_only_when_it_is_ready(rules, relic, rounds, goes_off):
    trial = Trial(rules, relic)
    for number, mark in enumerate(rounds, 1):
        while trial.world.fight.round < number:
            trial.next_round()
        assert goes_off(trial) == (RELICS[relic].name in " ".join(trial.cards[-1].notes)) == (mark == "x")
        trial.reset()


@either_rules
@pytest.mark.parametrize(
    ("relics", "status"), [("winters-tooth", "frozen"), ("spindle", "held"), ("witch-pin", "rattled")]
)
def test_a_boss_is_never_stopped_two_turns_running(rules, relics, status):
    trial = Trial(rules, relics, m={"boss_dice": 1, "caster_level": 1}).give("wet")
    for number in (1, 2, 3):
        trial.leave("m", 60, 18).shoot().next_hero().shoot()
        if trial.world.fight.round == number:  # under 3d6 an attack has ended the turn already
            trial.next_round()
    assert [status in trial.brain.borne[trial["m"].id, number] for number in (1, 2, 3)] == [True, False, True]


@either_rules
def test_a_blow_that_starts_a_fight_holds_for_its_first_turn_and_spends_no_once_a_fight(rules):
    trial = Trial(rules, "spindle winters-tooth", ALONE.replace("1m....", "1....m"), m={"asleep": True}, dice=())
    assert not trial.world.fighting
    trial.shoot(then=FIRST[rules][:1])
    assert trial.bears() == {"held"} and trial.turns_with("held") == 1
    assert "Winter's tooth" in names_in(trial.card(Attack(trial["m"].id, SHOT[rules])))


# D20 spells

SPELLS = [
    ("tinderbox", lambda t: t.cast().bears() - {"blinded"}, {"burning"}),
    ("rain-stone", lambda t: t.cast().bears() - {"blinded"}, {"wet", "slowed"}),
    ("winters-tooth", lambda t: "frozen" in t.cast().bears(), True),
    ("copper-rod", lambda t: [one.plan.name for one in t.cast().all(Resolved)][-1], "Copper rod"),
    ("gale-feather", lambda t: t.cast().moved(), 2),
    ("spindle", lambda t: "held" in t.cast().bears(), True),
    ("spindle", lambda t: "held" in t.cast().afresh().shoot().bears(), False),  # shots and spells share its limit
    ("adders-tongue", lambda t: "bleeding" in t.cast().bears(), True),
    ("hungry-tooth", lambda t: t.leave(1, 60, 0).cast().healing(), 15),
    ("leech-jar", lambda t: t.leave(1, 60, 0).leave("m", 1, 0).cast().healing(), 20),
    ("funeral-candle", lambda t: t.leave("m", 1, 0).cast().bears("n"), {"burning"}),
]


@pytest.mark.parametrize(("relic", "play", "expected"), SPELLS, ids=[row[0] for row in SPELLS])
def test_a_spell_sets_it_off(relic, play, expected):
    trial = Trial("d20", relic, hero=CASTER)
    assert play(trial) == expected
    assert RELICS[relic].name in names_in(trial.cards[0])


@pytest.mark.parametrize(
    ("relic", "scene", "share", "for_an_area"),
    [
        ("bellows", lambda t: t.give("burning"), 1 / 2, False),
        ("hobnails", lambda t: t.give("prone"), 1, False),
        ("crab-claw", lambda t: t, 1 / 3, False),
        ("duelling-glove", lambda t: t.intend(1), 1 / 2, False),
        ("witch-pin", lambda t: t, 1 / 2, False),
        ("vultures-eye", lambda t: t.give("slowed"), 1 / 2, False),
        ("dawn-bell", lambda t: t, 1 / 2, False),
        ("headsmans-coin", lambda t: t.leave("m", 30, 0), 1 / 2, False),
        ("tortoise-shell", lambda t: t, 1 / 3, True),
        ("glass-crown", lambda t: t, 1 / 2, True),
        ("bear-mask", lambda t: t.leave(1, 60, 0), 1, True),
        ("cowards-cloak", lambda t: t, -1 / 3, True),
    ],
)
def test_a_share_counts_once_for_a_spell_and_for_an_area_only_if_it_asks_nothing_of_the_foe(
    relic, scene, share, for_an_area
):
    def damages(relics):
        trial = scene(Trial("d20", relics, MOBBED, CASTER, **MAGE))
        foe = trial["m"]
        spells = Cast("firebolt", foe.id), Cast("smite", foe.id, option="weapon"), Cast("fireball", square=foe.square)
        return [mean(trial.card(spell).damage) for spell in spells]

    gains = [
        after - before * (1 + its)
        for before, after, its in zip(damages(""), damages(relic), (share, share, share * for_an_area), strict=True)
    ]
    assert all(abs(gain) <= 0.6 for gain in gains)


def test_an_area_names_what_it_may_set_off_and_spares_the_friends_that_it_burns():
    trial = Trial("d20", "copper-rod rain-stone", MOBBED, CASTER)
    trial.cast("frost-blast", square=trial["m"].square)
    assert trial.cards[0].notes == ("A wound may set off: Copper rod, Rain stone.",)
    assert trial.harm("m", "lightning") and trial.harm(2) and not trial.bears(2)


def test_a_foe_that_is_felled_by_blow_and_spell_together_falls_once():
    trial = Trial("d20", "powder-horn", hero=CASTER).leave("m", 1, 0)
    assert trial.cast("smite", target=trial["m"].id, option="weapon").harm("n") == 3
    assert trial.cards[0].notes == ("If it fells: Powder horn.",)


def test_under_3d6_the_mirror_shard_helps_against_a_spell_though_that_is_an_attack():
    trial = Trial("3d6", "mirror-shard", **MAGE)
    with trial.world as world:
        plan = world.rules.contests.plan_spell(world, trial["m"], "magic-arrow", trial[1], ())
    assert ("Mirror shard", -2) in plan.roll.modifiers and "Mirror shard" not in names_in(trial.blow())


# Small numbers, and harm that nobody chose


@pytest.mark.parametrize(("relic", "expected"), [("glass-crown", 6.5), ("tortoise-shell", 5.5), ("blindfold", 5.5)])
def test_a_share_of_one_die_is_not_a_second_die(relic, expected):
    assert Trial("d20", relic, hero=NOVICE["d20"]).deals() == expected


def test_under_3d6_no_share_takes_the_last_point_of_a_blow():
    trial = Trial(
        "3d6",
        "iron-shoes old-banner cowards-cloak knuckle-duster",
        hero=HERO["3d6"] | {"gear": ["dagger"]},
        m={"die": 4},
    )
    assert (trial.takes(), trial.deals("dagger")) == (1, 1)
    assert trial.stunt("taunt", then_hits=True).harm() == 1


def test_a_ring_of_fire_that_catches_a_friend_sets_off_nothing():
    trial = Trial("3d6", "tinderbox thorn-wreath rams-horn", hero=HERO["3d6"] | {"gear": ["ring-of-fire"]})
    trial.act(Attack(weapon="ring-of-fire", squares=(trial[2].square,)))
    assert trial.harm(2) == 2 and not (trial.bears(1) or trial.bears(2) or trial.moved(2))


def test_the_fallen_feed_no_hungry_tooth():
    trial = Trial("3d6", "hungry-tooth", MOBBED).leave(2, 0, 8).fell()
    assert trial.hit().harm() and not trial.all(Healed)


@either_rules
def test_a_guard_is_no_stunt_for_the_juggling_ball(rules):
    trial = Trial(rules, "juggling-ball")
    trial.do(Stunt("guard", trial[2].id))
    assert not trial.may_act()


@either_rules
def test_no_foe_is_thrown_at_a_friend_or_at_a_barrel_that_would_catch_one(rules):
    flanked = Trial(rules, "rams-horn", BESIDE.replace("2", ".").replace("1m..", "1m.2")).hit()
    barrel = Trial(rules, "rams-horn", BESIDE.replace("1m.", "1mb"), b={"class": "barrel", "holds": "powder"}).hit()
    assert [(one.moved(), one.harm(1), one.harm(2)) for one in (flanked, barrel)] == [(0, 0, 0)] * 2


@either_rules
def test_lightning_holds_back_from_water_that_a_hero_stands_in_unless_it_cannot_hurt(rules):
    def struck(relics):
        trial = lay(lay(Trial(rules, relics), "water", 1), "water", "m").dodge()
        return trial.harm() > 0, trial.harm(1)

    assert (struck("storm-glass"), struck("storm-glass otter-pelt")) == ((False, 0), (True, 0))


@either_rules
def test_the_smoke_pearl_lands_on_no_hazard_and_no_stairs(rules):
    trial = Trial(rules, "smoke-pearl", "#########\n#m1.>ew.#\n#########", e={"terrain": "gas"}, w={"terrain": "web"})
    assert trial.suffer()[1].square == (3, 1)


@either_rules
def test_a_flier_who_falls_over_a_pit_lands_on_its_edge(rules):
    trial = walk(Trial(rules, "winged-sandal", BESIDE.replace("1m.", "1Om"))).leave(1, 1, 1).suffer()
    assert not trial[1].up and trial[1].square != (4, 2)


@either_rules
def test_a_hound_that_outlasts_its_fight_goes_in_its_time(rules):
    trial = Trial(rules, "bone-whistle", BESIDE.replace("..#", ".>#", 1)).fell()
    trial.next_hero().leave("n", 1, 1).shoot("n").next_round()
    assert not trial.world.fighting and trial.hounds() == 1
    trial.do(*[EndTurn()] * 4)
    assert trial.hounds() == 0


def test_ninth_life_is_no_help_against_death_outright():
    trial = Trial("d20", "ninth-life", ALONE, HERO["d20"] | {"hp": 5})
    assert trial.suffer().game.outcome == "lost"


# Combinations


@either_rules
def test_shares_add_up_and_a_status_from_one_relic_feeds_the_next(rules):
    trial = Trial(rules, "tinderbox skittle bellows hobnails vultures-eye", MOBBED).hit()
    assert trial.next_hero().deals() == {"d20": 27 + 13.5 + 27 + 13.5, "3d6": 3 + 2 + 3 + 2}[rules]


@either_rules
def test_rain_with_one_blow_brings_frost_and_lightning_with_the_next(rules):
    trial = Trial(rules, "rain-stone winters-tooth copper-rod", CLOSE).reset()
    assert not trial.hit("n").harm("n", "lightning")
    assert trial.next_round().hit("n").harm("n", "lightning") and trial.bears("n") == {"wet", "frozen"}


@either_rules
def test_the_horn_throws_a_foe_into_a_pit(rules):
    trial = Trial(rules, "rams-horn", BESIDE.replace("1m..", "1m.O"), m={"weight": 400}).hit()
    assert not trial["m"].present


@either_rules
def test_the_egg_cancels_the_hearts_weakness_to_fire(rules):
    trial = Trial(rules, "salamander-egg ashen-heart", m={"element": "fire", "traits": ["fireproof"]})
    assert trial.suffer().harm(1) == {"d20": 6, "3d6": 3}[rules]


# The card and the forecast

TEN = "tinderbox rain-stone skittle leech-jar tally-stick thorn-wreath hoarfrost storm-glass iron-shoes ninth-life"


def real_fight(rules, relics, drawing=BESIDE, hero=None):
    """With the monsters' own brain."""
    party = [(hero or HERO[rules]) | {"name": name, "relics": relics.split()} for name in ("Brann", "Wren")]
    return Game.drawn(drawing.replace("n", "."), {"m": FOE | {"name": "M"}}, party, rules, dice=FIRST[rules][:3])


@either_rules
def test_ten_relics_take_a_few_short_lines_on_the_card_the_retort_and_the_coming_blow(rules):
    game = real_fight(rules, TEN)
    preview = game.preview(Attack(game.creature("M").id))
    assert preview.forecasts[0].plan.notes == (
        "On a wound: Tinderbox, Rain stone, Skittle.",
        "If it fells: Leech jar, Tally stick.",
    )
    (coming,) = game.coming().blows[game.creature("Brann").id]
    assert preview.retort.plan.notes == coming.plan.notes == (
        "If it misses Brann: Storm glass.",
        "If it wounds Brann: Thorn wreath, Hoarfrost.",
        "Allowing for: Iron shoes, Ninth life.",
        "If Brann falls: Ninth life.",
    )  # fmt: skip


@either_rules
def test_the_pin_stops_a_spell_that_has_been_declared_and_the_forecast_knows(rules):
    def spells(relics):
        party = [HERO[rules] | {"relics": relics}] * 2
        mage = {"name": "M", "weight": 1200, "caster_level": 2, "spells": ["firebolt"], "die": 2}
        game = Game.drawn("#12...m#", {"m": mage}, party, rules, dice=FIRST[rules][:3])
        game.script_dice(*WINNING[rules])
        game.perform(Attack(game.creature("M").id, SHOT[rules]))
        coming = [one.plan for blows in game.coming().blows.values() for one in blows]
        rolled = [one.plan for _ in "12" for one in game.perform(EndTurn()) if isinstance(one, Resolved)]
        return [any(plan.name in ("Firebolt", "Flying Fist") for plan in plans) for plans in (coming, rolled)]

    assert (spells([]), spells(["witch-pin"])) == ([True, True], [False, False])


@either_rules
def test_a_great_blow_promises_no_answer(rules):
    assert not [note for note in great_blow(Trial(rules, TEN)).notes if note.startswith("If it")]


@either_rules
def test_the_threat_counts_what_a_relic_takes_off(rules):
    bare, shod = (real_fight(rules, relics) for relics in ("", "iron-shoes"))
    before, after = (game.threat()[game.creature("Brann").id] for game in (bare, shod))
    less = {"d20": 9, "3d6": 1}[rules]
    assert {harm: odds for harm, odds in after.damage if harm} == {
        harm - less: odds for harm, odds in before.damage if harm > less
    }


@either_rules
@pytest.mark.parametrize("monster_first", [False, True])
def test_the_threat_knows_that_a_hero_with_a_life_to_spare_gets_up(rules, monster_first):
    def knockout(relics):
        frail = {"d20": {"hp": 48}, "3d6": {"scores": {"attack": 6, "defend": 5, "move": 5}}}[rules]
        party = [HERO[rules] | frail | {"relics": relics}]
        dice = {"d20": (20, 1), "3d6": (6, 1)}[rules]
        blow = {"d20": (20, *[4] * 6), "3d6": (1, 1, 1, 6, 6, 6)}[rules]
        game = Game.drawn("#1m#", {"m": FOE}, party, rules, dice=(*dice[::-1], *blow) if monster_first else dice)
        if rules == "d20":
            game.world.actor.sheet.hp = 1
        return game.threat()[game.view().actor].knockout

    assert knockout([]) > Fraction(1, 2) and knockout(["ninth-life"]) == 0


# Reliquaries

VAULT = "#######\n#1r..>#\n#2....#\n#######"
CURSES = {name for name, relic in RELICS.items() if relic.curse}


def shrine(rules="d20", relics=(), seed=0, drawing=VAULT, gold=0, **properties):
    party = [HERO[rules] | {"relics": list(relics), "gold": gold}, HERO[rules] | {"relics": list(relics)}]
    legend = {"r": {"class": "reliquary", **properties}} | ({"m": FOE} if "m" in drawing else {})
    return Game.drawn(drawing, legend, party, rules, seed, dice=FIRST[rules][:3] * ("m" in drawing))


def offers(game):
    return [choice.action for choice in game.choices() if isinstance(choice.action, TakeRelic)]


def offered(game):
    return [action.option for action in offers(game)]


def reliquary_in(game):
    return next(thing for thing in game.view().things if thing.fixture == Fixture.RELIQUARY)


@either_rules
def test_one_of_three_goes_to_every_hero_and_no_die_is_rolled(rules):
    game = shrine(rules, deed="blessed")
    first, *others = offers(game)
    game.script_dice(1)
    game.perform(first)
    assert len({first, *others}) == 3 and game.scripted_dice == (1,)
    assert [hero.relics for hero in game.world.heroes] == [(first.option,)] * 2
    assert "blessed" in game.world.party.deeds and not offers(game)
    with pytest.raises(GameError, match="is empty"):
        game.perform(others[0])


def test_it_offers_nothing_that_is_held_and_curses_only_if_it_is_cursed():
    plain, cursed = offered(shrine()), shrine(cursed=True, choices=4)
    assert not CURSES & set(plain) and len(CURSES & set(offered(cursed))) == 4
    assert offered(shrine(relics=plain[:1]))[:2] == plain[1:]
    assert offered(shrine(seed=1)) != plain and offered(shrine(seed=1, choices=1)) == offered(shrine(seed=1))[:1]
    assert "Each has a curse" in reliquary_in(cursed).text


def test_one_that_runs_short_of_curses_makes_up_its_number_and_does_not_say_that_each_has_one():
    game = shrine(relics=sorted(CURSES)[1:], cursed=True)
    assert [name in CURSES for name in offered(game)] == [True, False, False]
    assert "curse" not in reliquary_in(game).text


def test_a_list_is_offered_in_order_and_may_run_out():
    def listing(held):
        party = [HERO["d20"] | {"relics": held}]
        return Game.drawn(
            "#1r>#", {"r": {"class": "reliquary", "relics": "skittle, Keyhole, bear-mask, bellows"}}, party
        )

    assert offered(listing(["keyhole"])) == ["skittle", "bear-mask", "bellows"]
    assert reliquary_in(listing(["skittle", "keyhole", "bear-mask", "bellows"])).text == "It is empty."


@either_rules
def test_a_price_is_paid_or_the_relic_is_refused(rules):
    poor, rich = shrine(rules, price=20), shrine(rules, gold=30, price=20)
    with pytest.raises(GameError, match="costs"):
        poor.perform(offers(poor)[0])
    before = rich.view().gold
    rich.perform(offers(rich)[0])
    assert before - rich.view().gold == {"d20": 20, "3d6": 1}[rules]  # 20 × 5 silver


@either_rules
def test_it_is_refused_in_a_fight_from_afar_and_for_a_relic_that_is_not_on_offer(rules):
    near = shrine(rules)
    for drawing, words in ((VAULT.replace("2..", "2.m"), "fight"), (VAULT.replace("r..", "..r"), "next to")):
        game = shrine(rules, drawing=drawing)
        digest = game.digest()
        with pytest.raises(GameError, match=words):
            game.perform(TakeRelic(reliquary_in(game).id, offered(near)[0]))
        assert not offers(game) and game.digest() == digest
    with pytest.raises(GameError, match="glass-crown"):
        near.perform(TakeRelic(reliquary_in(near).id, "glass-crown"))


@either_rules
def test_a_save_keeps_the_offer_and_the_relic(rules, tmp_path):
    game = shrine(rules, relics=["keyhole"], seed=5)
    game.save(tmp_path / "before.save")
    loaded = Game.load(tmp_path / "before.save")
    assert offers(loaded) == offers(game) and loaded.world.actor.relics == ("keyhole",)


def test_a_smaller_pool_changes_only_the_offers_that_it_must():
    def first_offer(pool):
        with Game.start("endless", seed=3, relics=pool).world as world:
            entity = next(one for one, thing in world.every(Thing) if thing.fixture == Fixture.RELIQUARY)
            return [relic.id for relic in on_offer(world, entity)]

    usual = first_offer(None)
    others = [name for name in RELICS if name not in usual]
    lacking_one = first_offer([*usual[1:], *others[::2]])
    assert lacking_one[:2] == usual[1:] and lacking_one[2] in others[::2]
    assert first_offer([*usual, *others[::2]]) == usual


# An adventure's own

ROOM = "######\n#@r.>#\n#....#\n#....#\n######"


def example(language):
    return re.search(rf"```{language}\n(.*?)```", PAGE.read_text(encoding="utf-8"), re.DOTALL)[1]


def test_the_pages_examples_work(tmp_path):
    exec(example("python"), {})
    adventure(tmp_path, ROOM, {"r": {"class": "reliquary", "relics": "lead-bell"}}, {"relics.toml": example("toml")})
    game = Game.start(tmp_path, party=[HERO["d20"]])
    game.perform(*offers(game))
    assert [relic.name for relic in game.view().relics] == ["Lead bell"]
    trial = Trial("3d6", "lead-bell", catalog=game.world.rules.catalog)
    assert (trial.points(), trial.hit().turns_with("dazed")) == (9, 1)


@pytest.mark.parametrize(
    ("listed", "is_used"), [({}, True), ({"relics": "lead-bell"}, True), ({"relics": "skittle"}, False)]
)
def test_check_counts_a_relic_and_its_status_as_used_if_a_reliquary_may_offer_it(tmp_path, listed, is_used):
    files = {
        "relics.toml": example("toml").replace("dazed", "deaf"),
        "traits.toml": '[deaf]\nname = "Deaf"\nattack = -2',
    }
    found = problems(adventure(tmp_path, ROOM, {"r": {"class": "reliquary", **listed}}, files))
    assert ["[lead-bell]" in one and "no reliquary offers" in one for one in found] == [True] * (not is_used)


@pytest.mark.parametrize(
    ("table", "words"),
    [
        ({"name": None}, "name"),
        ({"attack": None}, "changes no rule"),
        ({"curs": "Ow."}, 'Did you mean "curse"?'),
        ({"makes": ["fier"]}, 'Did you mean "fire"?'),
        ({"spells_too": True}, "spells_too is for"),
        ({"power": {"on": "self", "effects": [{"do": "again"}]}}, "gives no move"),
        ({"bars": ["magic"]}, '"bars" does nothing'),
    ],
)
def test_a_bad_table_is_refused_in_plain_words(table, words):
    whole = {"name": "Bell", "text": "It rings.", "attack": 1} | table
    with pytest.raises(InputError, match=re.escape(words)):
        read_relic("bell", {key: value for key, value in whole.items() if value is not None})


def test_a_bad_hook_is_blamed_on_its_file_and_a_bad_id_is_corrected(tmp_path):
    with pytest.raises(InputError, match=r'relics\.toml.*lead-bell.*Did you mean "dazed"'):
        catalog_with(tmp_path, {"relics.toml": example("toml").replace('"dazed"', '"dazd"')})
    with pytest.raises(InputError, match='Did you mean "skittle"'):
        shrine(relics=["skitle"])
    with pytest.raises(InputError, match='Did you mean "skittle"'):
        Game.drawn("#1r>#", {"r": {"class": "reliquary", "relics": "skitle"}})
    with pytest.raises(InputError, match="choices"):
        shrine(choices=5)


@either_rules
@pytest.mark.parametrize(("relic", "halves"), [("mirror-shard", False), ("keyhole", True)])
def test_the_mirror_shard_evades_a_powder_blast(rules, relic, halves):
    trial = Trial(rules, relic, APART.replace("1..m", "1b.m"), b={"class": "barrel", "holds": "powder"})
    card = trial.game.preview(Attack(trial.thing_on("b"), SHOT[rules]))
    assert [one.plan.half_on_failure for one in card.forecasts if one.plan.target == trial[1].id] == [halves]


def test_a_stunt_that_cannot_fail_still_names_its_relic():
    trial = Trial("3d6", "juggling-ball")
    trial["m"].sheet.guarding = False
    plan = trial.game.preview(Stunt("trip", trial["m"].id)).forecasts[0].plan
    assert plan.roll is None and "Juggling ball" in names_in(plan)
