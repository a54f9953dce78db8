"""What talents do in a fight. The dummies weigh 2,000 lb, and so have 100 HP, and AC 10."""

from fractions import Fraction

import pytest
from support.d20 import Script
from support.rooms import Table, caster, fighter, hero, thief
from support.shipped import CATALOG

from game import Attack, Cast, EndTurn, GameError, Hurt, Move, Resolved, Stunt, UseTalent

CROWD = """
    #########
    #.b.....#
    #.1ac..d#
    #.2.....#
    #########"""
DUMMY = {"weight": 2000, "ac": 10, "die": 4}
WEAKLING = {"weight": 20, "ac": 10, "die": 4}


def fight(first, drawing=CROWD, rules="d20", **legend):
    """The first hero's turn. The monsters do only what `table.brain` is told."""
    legend = {mark: legend.get(mark, DUMMY) for mark in "abcd" if mark in drawing}
    if rules == "d20":
        heroes, dice = [first | {"hp": 60}, fighter(name="Isolde", hp=60)], (20, 2, 1)
    else:
        heroes, dice = [first | {"scores": {"move": 30}}, hero("Isolde", scores={"move": 20})], ()
    brain = Script()
    table = Table(drawing, heroes, rules, dice, brain=brain, **legend)
    table.brain = brain
    return table


def plans(table, action):
    return [one.plan for one in table.game.preview(action).forecasts]


def harm(table):
    return [(table.game.name(one.creature), one.amount) for one in table.all(Hurt)]


def struck(table):
    return [one.plan.target for one in table.all(Resolved)]


def button(table, name):
    return next(one for one in table.game.choices() if one.label == name)


def test_a_sweep_rolls_for_each_foe_beside_the_hero_and_spares_friends():
    table = fight(fighter(4, talents=["sweep"]))
    table.rolls(20, 8, 8, 8, 1).do(UseTalent("sweep", table["a"].id))
    assert struck(table) == [table["a"].id, table["b"].id]
    assert [amount for _, amount in harm(table)] == [24]  # three of four dice


def test_a_button_shows_its_limits_and_a_cooldown_runs_out():
    table = fight(fighter(4, talents=["sweep", "rage"]))
    assert [button(table, name).cost for name in ("Sweep", "Rage")] == ["Every 2", "1 die"]
    table.do(UseTalent("rage"), UseTalent("sweep", table["a"].id), EndTurn(), EndTurn())
    assert [button(table, name).cost for name in ("Sweep", "Rage")] == ["Wait 1", "Used"]
    assert table[1].sheet.pools == {"fury": 5 + 4 - 1}
    with pytest.raises(GameError, match="ready next round"):
        table.do(UseTalent("sweep", table["a"].id))
    table.do(EndTurn(), EndTurn())
    assert not button(table, "Sweep").why_not


def test_a_charge_runs_for_nothing_and_drives_the_foe_back():
    table = fight(fighter(2, talents=["charge"]), "########\n#1...a.#\n#2.....#\n########", a={"weight": 400, "ac": 10})
    charge = UseTalent("charge", table["a"].id)
    assert table.game.preview(charge).shoves[0].path == ((6, 1),)
    table.rolls(20, 1, 1, 1).do(charge)
    assert (table[1].square, table["a"].square, table[1].turn.points) == ((4, 1), (6, 1), 6)
    assert harm(table)[0][1] == 3


def test_a_charge_needs_room():
    table = fight(fighter(2, talents=["charge"]))
    assert "too close" in table.game.preview(UseTalent("charge", table["a"].id)).why_not


@pytest.mark.parametrize("rules", ["d20", "3d6"])
def test_a_lunge_runs_through_two_with_the_books_own_advantage(rules):
    table = fight((fighter() if rules == "d20" else hero(gear=["sword"])) | {"talents": ["lunge"]}, rules=rules)
    first, second = table.game.preview(UseTalent("lunge", table["a"].id)).forecasts
    assert (first.plan.target, second.plan.target) == (table["a"].id, table["c"].id)
    if rules == "d20":
        assert first.odds.hit == 1 - Fraction(8, 20) ** 2
    else:
        assert dict(first.plan.roll.modifiers)["Lunge"] == 2


def test_pool_dice_go_to_the_first_blow_and_leave_enough_for_the_cost():
    table = fight(fighter(1, talents=["flurry", "surge"]))
    flurry = UseTalent("flurry", table["a"].id).dialled(fury=2)
    assert [len(plan.roll.dice) for plan in plans(table, flurry)] == [2, 1]
    assert [dial.high for dial in table.game.preview(UseTalent("surge", table["a"].id)).dials] == [6 - 2]
    table.do(UseTalent("surge", table["a"].id), flurry)
    assert table[1].sheet.pools == {"fury": 2}


def test_a_felling_blow_carries_on_once_and_a_lesser_one_does_not():
    for face, carried in ((1, False), (8, True)):
        table = fight(fighter(talents=["follow-through"]), a={"weight": 100, "ac": 10})
        assert "If it fells: Follow Through." in plans(table, Attack(table["a"].id))[0].notes
        table.rolls(20, face).do(Attack(table["a"].id))
        assert struck(table) == [table["a"].id, table["b"].id][: 1 + carried]


def test_a_miss_is_answered_once_a_round_and_a_wounded_friend_is_avenged():
    table = fight(
        fighter(4, talents=["riposte", "retribution"], gear=["sword", "plate"]), **dict.fromkeys("ab", WEAKLING)
    )
    table.brain.orders = {table["a"].id: [Attack(table[2].id)], table["b"].id: [Attack(table[1].id)]}
    table.do(EndTurn())
    table.rolls(1, 1, 20, 1, 1).do(EndTurn())
    assert struck(table) == [table[1].id, table["b"].id, table[2].id, table["a"].id]
    assert str(table.all(Resolved)[1].plan.damage) == "3D8"


def test_the_braced_take_a_third_less_as_a_named_term():
    table = fight(fighter(talents=["shield-wall"]), a={"weight": 1200, "die": 6})
    table.do(UseTalent("shield-wall"))
    with table.world as world:
        blow = world.rules.contests.plan_retort(world, table["a"], table[2])
    assert dict(blow.damage.modifiers) == {"Braced": -7}  # of 6D6, which average 21
    assert not table[1].turn.acted


def test_a_trick_shot_is_a_sneak_attack():
    table = fight(thief(3, talents=["twin-shot"], gear=["shortsword", "longbow"]))
    assert [str(plan.damage) for plan in plans(table, UseTalent("twin-shot", table["d"].id))] == ["1D8 + 4D8"] * 2


def test_a_bomb_grows_with_level_and_evasion_leaves_no_harm_on_a_save():
    table = fight(thief(5, talents=["firebomb", "evasion"]))
    by_target = {plan.target: plan for plan in plans(table, UseTalent("firebomb", square=table["a"].square))}
    own, friends = by_target[table[1].id], by_target[table[2].id]
    assert str(own.damage) == "6D8"
    assert (own.half_on_failure, own.against.bonus, friends.half_on_failure) == (False, 4, True)


def test_felling_gives_a_thief_another_action_and_a_die_back():
    table = fight(thief(talents=["dance-of-death"]), a=WEAKLING)
    table.rolls(20).do(Attack(table["a"].id).dialled(finesse=1))
    assert (table[1].turn.acted, table[1].sheet.pools) == (False, {"finesse": 6})


def test_a_stunt_that_works_earns_a_wrestler_a_blow():
    table = fight(fighter(9, talents=["wrestler"]), a={"weight": 400})
    table.rolls(20).do(Stunt("trip", table["a"].id))
    assert [one.plan.kind for one in table.all(Resolved)] == ["stunt", "attack"]


@pytest.mark.parametrize(("spell", "dazed"), [("lightning-bolt", True), ("firebolt", False)])
def test_a_spells_hook_keeps_to_its_element(spell, dazed):
    table = fight(caster(3, talents=["thunderclap"]))
    table.rolls(20, 1, 1, 1, 1).do(Cast(spell, table["a"].id))
    assert ("dazed" in table["a"].statuses) == dazed


def test_a_snap_shot_needs_no_reloading():
    for talent, reloading in (("snap-shot", 0), ("pinning-shot", 1)):
        table = fight(hero(gear=["bow"], talents=[talent]), rules="3d6")
        table.do(UseTalent(talent, table["d"].id))
        assert table[1].sheet.reloading == reloading


def test_the_bot_sweeps_a_crowd_but_not_one_foe():
    alone = "######\n#1a..#\n#....#\n#...2#\n######"
    for room, expected in ((CROWD, UseTalent), (alone, Attack)):
        game = fight(fighter(4, talents=["sweep"], never=["stunts"]), room).game
        while isinstance(action := game.suggest(), Move):
            game.perform(action)
        assert isinstance(action, expected)


@pytest.mark.parametrize("rules", ["d20", "3d6"])
def test_every_move_rolls_what_its_card_showed(rules):
    gear = ["sword", "shield", "longbow"] if rules == "d20" else ["sword", "shield", "bow", "flying-fist"]
    ogres = {mark: {"weight": 400} for mark in "abc"}
    base = fighter(classes={"fighter": 3, "thief": 3}) if rules == "d20" else hero()
    for talent in (one for one in CATALOG.books[rules].talents.values() if one.trait.power):
        room = "########\n#.b....#\n#.1..ac#\n#2.....#\n########"
        table = fight(base | {"gear": gear, "talents": [talent.id]}, room, rules, **ogres)
        with table.world as world:
            for one, amount in (
                (table[1], 22),
                (table[1], 3),
                (table["b"], 12 if rules == "d20" else 3),
                (table["b"], 3),
            ):
                world.rules.health.harm(world, one, amount, None)
            world.events.clear()
        actions = [one for one in table.game.legal_actions() if isinstance(one, UseTalent)]
        shown = [(plan.target, plan.roll, plan.damage) for plan in plans(table, actions[0]) if plan.kind != "crash"]
        table.do(actions[0])
        rolled = [(one.plan.target, one.plan.roll, one.plan.damage) for one in table.all(Resolved)]
        assert rolled[: len(shown)] == shown, talent.id
        assert f"Brann uses {talent.name}." in table.log()
