"""Each trait in a drawn room, under both rulesets. Where two numbers are given, they are D20's and 3d6's."""

import pytest
from support.rooms import monster
from support.traits import ARENA, GAP, RULES, Bout

from game import Attack, EndTurn, Experience, Fell, FightEnded, Game, Healed, Rose
from game.engine.ecs.components.creatures import Condition, Cooldowns, Status
from game.engine.senses.perception import is_veiled
from game.engine.space.paths import step_cost

pytestmark = pytest.mark.parametrize("rules", RULES)
TOP = None
PAIR = ARENA.replace("1o.", "1op")


def beast(*traits, **properties):
    return monster(**{"name": "Beast", "weight": 380, "ac": 10, "die": 4, "traits": list(traits), **properties})


def either(rules, d20, three_d6):
    return d20 if rules == "d20" else three_d6


def bonus(formula, name):
    return dict(formula.modifiers).get(name, 0)


@pytest.mark.parametrize(
    ("trait", "status", "turns"),
    [
        ("venom", "poisoned", 2),
        ("numbing", "numbed", 2),
        ("grip", "held", 1),
        ("web", "slowed", 3),
        ("flame", "burning", 1),
        ("curse", "cursed", 3),
        ("acid", "corroded", 3),
        ("dazing", "dazed", 1),
    ],
)
def test_a_wound_lays_a_status_for_so_many_of_the_victims_turns(rules, trait, status, turns):
    bout = Bout(rules, o=beast(trait))
    bout.is_struck_by("o", 1)
    assert any("Brann" in line and "Beast" not in line for line in bout.log())
    for _ in range(turns):
        assert status in bout[1].statuses
        bout.do(EndTurn())
    assert status not in bout[1].statuses


def test_it_can_be_resisted(rules):
    bout = Bout(rules, o=beast("venom"))
    bout.is_struck_by("o", TOP)
    assert (bout.resisted(), bout[1].statuses) == ([True], {})
    assert "Beast's venom is in Brann's wound." in bout.log()


def test_a_miss_sets_nothing_off(rules):
    bout = Bout(rules, o=beast("thorns", ac=20))
    bout.face(*either(rules, (1,), (1, 1, 1, TOP))).do(Attack(bout["o"].id))
    assert (bout.resisted(), bout.harm_to(1)) == ([], [])


def test_poison_harms_as_each_turn_begins(rules):
    bout = Bout(rules, o=beast("venom"))
    bout.is_struck_by("o", 1)
    bout.face(TOP).do(EndTurn())
    assert bout.harm_to(1) == [either(rules, 4, 1)]


def test_a_held_hero_can_hardly_move_but_still_fights(rules):
    bout = Bout(rules, o=beast("grip"))
    bout.is_struck_by("o", 1)
    assert bout[1].turn.points == either(rules, 1, 2)
    assert not bout.game.preview(Attack(bout["o"].id)).why_not


def test_a_curse_shows_on_both_sides_of_the_odds_card(rules):
    bout = Bout(rules, o=beast("curse"))
    bout.is_struck_by("o", 1)
    card = bout.game.preview(Attack(bout["o"].id))
    assert bonus(card.forecasts[0].plan.roll, "Cursed") == either(rules, -2, -1)
    assert bonus(card.retort.plan.against, "Cursed") == either(rules, -2, -1)


def test_a_shell_turns_missiles_only(rules):
    bow = either(rules, "shortbow", "bow")
    archer, fencer = Bout(rules, GAP, [bow], o=beast("shell")), Bout(rules, o=beast("shell"))
    assert bonus(archer.plan(1, "o").roll, "Shell") == either(rules, -6, -3)
    assert bonus(fencer.plan(1, "o").roll, "Shell") == 0
    if rules == "d20":  # 1D20 + 1 − 6 meets AC 10 on a 15
        assert archer.game.preview(Attack(archer["o"].id)).forecasts[0].odds.hit * 20 == 6


@pytest.mark.parametrize(
    ("trait", "name", "drawing"),
    [("ranks", "In ranks", PAIR), ("pack", "Pack hunter", ARENA.replace(".1o", "p1o"))],
)
def test_company_helps_its_aim(rules, trait, name, drawing):
    together, alone = Bout(rules, drawing, o=beast(trait), p=beast()), Bout(rules, o=beast(trait))
    assert [bonus(one.plan("o", 1).roll, name) for one in (together, alone)] == [either(rules, 2, 1), 0]


def test_damage_that_depends_on_wounds(rules):
    bout = Bout(rules, o=beast("grudge", "swagger", "first-blood"))
    names, big, small = ("Grudge", "Swagger", "First blood"), either(rules, 3, 1), either(rules, 2, 1)
    assert [bonus(bout.plan("o", 1).damage, name) for name in names] == [0, big, big]
    bout.weaken("o"), bout.weaken(1)
    assert [bonus(bout.plan("o", 1).damage, name) for name in names] == [small, 0, 0]


def test_a_swimmer_crosses_water_as_floor(rules):
    bout = Bout(rules, ARENA.replace("1o..", "1op~"), o=beast("swims"), p=beast())
    costs = [step_cost(bout.world, bout[one], (1, 0), (6, 2), (7, 2)) for one in "op"]
    assert costs == [1, 2]


def test_an_unblinking_eye_sees_the_hidden(rules):
    bout = Bout(rules, PAIR, o=beast("unblinking"), p=beast())
    bout[1].set_status(Condition.HIDDEN, Status(fooled=[bout["o"].id, bout["p"].id]))
    assert [is_veiled(bout.world, bout[one], bout[1]) for one in "op"] == [False, True]


def test_thorns_prick_a_sword_arm_but_not_an_archer(rules):
    bout = Bout(rules, o=beast("thorns"))
    bout.strikes("o", 1)
    assert bout.harm_to(1) == [1]
    archer = Bout(rules, GAP, [either(rules, "shortbow", "bow")], o=beast("thorns"))
    archer.strikes("o", 1)
    assert archer.harm_to("o")
    assert not archer.harm_to(1)


@pytest.mark.parametrize(("row", "lands"), [("...1o", (2, 2)), ("._.1o", (3, 2))])
def test_a_knock_back_stops_short_of_a_pit(rules, row, lands):
    bout = Bout(rules, ARENA.replace("...1o", row), o=beast("knock-back"))
    bout.is_struck_by("o", 1)
    assert bout[1].square == lands


def test_it_darts_off_after_stinging(rules):
    bout = Bout(rules, o=beast("darts"))
    bout.is_struck_by("o", 1)
    assert bout["o"].square == (8, 2)


def test_it_flits_away_when_struck(rules):
    bout = Bout(rules, o=beast("flits"))
    bout.strikes("o", 1)
    assert bout["o"].square[0] == 9


def test_a_keg_catches_friend_and_foe_and_may_set_off_another(rules):
    bout = Bout(rules, ARENA.replace("1o...", "1op.q"), o=beast("keg"), p=beast("keg"), q=beast())
    bout.weaken("o"), bout.weaken("p")
    bout.strikes("o", 1)
    assert (bout.harm_to(1), bout.harm_to("q")) == ([either(rules, 3, 2)], [])
    assert sum("drops the candle" in line for line in bout.log()) == 2
    assert not bout["p"].up


def test_the_last_foe_bursts_before_the_fight_ends(rules):
    bout = Bout(rules, o=beast("spores"))
    bout.weaken("o")
    bout.strikes("o", 1)
    assert "poisoned" in bout[1].statuses
    assert bout.log().index("Brann is poisoned.") < bout.log().index("The fight is over.")


def test_an_ooze_splits_once_into_two_small_ones(rules):
    bout = Bout(rules, o=beast("splits", weight=400))
    bout.weaken("o")
    bout.strikes("o", 1, 1, TOP, 1, TOP, TOP, 1)
    halves = [one.mind.kind for one in bout.world.standing(1)]
    assert [(kind.weight, kind.traits) for kind in halves] == [(100, ())] * 2
    assert bout.world.fighting


def test_it_rises_once_and_is_defeated_only_the_second_time(rules, tmp_path):
    bout = Bout(rules, o=beast("rises", drops=["gold:5"]))
    bout.weaken("o")
    bout.strikes("o", 1)
    assert [type(event) for event in bout.all(Fell | Rose | Experience | FightEnded)] == [Fell, Rose]
    assert bout["o"].pack.coins
    bout.game.save(tmp_path / "save")
    with Game.load(tmp_path / "save").world as world:
        assert world.get(bout["o"].id, Cooldowns).by_hook["rises"].uses == 1
    bout.weaken("o")
    bout.strikes("o", 1)
    assert [type(event) for event in bout.all(Fell | Rose | FightEnded)] == [Fell, FightEnded]


def test_regrowth_runs_out(rules):
    bout, heals = Bout(rules, o=beast("regrowth")), []
    for _ in range(6):
        bout.weaken("o")
        bout.do(EndTurn())
        heals.append(bool(bout.all(Healed)))
    assert heals == [True] * 4 + [False] * 2


def test_a_priest_spends_its_turn_raising_the_fallen(rules):
    bout = Bout(rules, PAIR, o=beast(), p=beast("raises", reach=5))
    bout.weaken("o")
    events = bout.strikes("o", 1)
    if not bout.all(Rose):  # the priest's turn had passed by the time that it fell
        bout.brain.orders[bout["p"].id] = [Attack(bout[1].id, last=True)]
        events = bout.do(EndTurn())
    assert (Rose(bout["o"].id) in events, bout.harm_to(1)) == (True, [])


def test_friends_are_tended_and_shielded(rules):
    bout = Bout(rules, PAIR, o=beast(), p=beast("bulwark", "tends"))
    bout.weaken("o")
    bout.do(EndTurn())
    assert {event.creature for event in bout.all(Healed)} == {bout["o"].id}
    for _ in range(3):
        shields = bonus(bout.plan(1, "o").against, "Shielded")
        if shields:
            break
        bout.do(EndTurn())
    assert shields == either(rules, 2, 1)


@pytest.mark.parametrize(("trait", "status"), [("hex", "cursed"), ("gaze", "slowed"), ("roots", "held")])
def test_a_power_reaches_across_the_room(rules, trait, status):
    bout = Bout(rules, GAP, o=beast(trait)).face(1)
    assert any(bout.do(EndTurn()) and status in bout[1].statuses for _ in range(5))


def test_a_song_draws_a_hero_in_and_a_void_step_goes_behind(rules):
    song = Bout(rules, GAP, o=beast("song")).face(1)
    step = Bout(rules, GAP, o=beast("void-step")).face(1)
    for _ in range(4):
        song.do(EndTurn()), step.do(EndTurn())
    assert (song[1].square, step["o"].square[0]) == ((7, 2), 3)


def test_growth_is_called_only_once_hurt_and_only_twice(rules):
    bout = Bout(rules, o=beast("growth", weight=1000))
    bout.do(EndTurn())
    assert len(bout.world.standing(1)) == 1
    bout.weaken("o")
    bout.do(*[EndTurn()] * 8)
    assert [one.mind.kind.weight for one in bout.world.standing(1)] == [1000, 200, 200]


def test_baying_brings_what_is_round_the_corner(rules):
    drawing = """
        #########
        #>.1o...#
        ######..#
        #..s....#
        #########"""
    bout = Bout(rules, drawing, o=beast("bays"), s=beast())
    bout.do(EndTurn())
    assert bout["s"].mind.errand == bout[1].square


def test_a_polymorphed_monster_loses_its_traits(rules):
    bout = Bout(rules, o=beast("swagger"))
    bout["o"].set_status(Condition.POLYMORPHED, Status())
    assert bonus(bout.plan("o", 1).damage, "Swagger") == 0


@pytest.mark.parametrize(
    ("trait", "words"), [("sticky", "is held"), ("ringing", "goes numb"), ("red-hot", "catches fire")]
)
def test_some_are_unwise_to_touch(rules, trait, words):
    bout = Bout(rules, o=beast(trait))
    bout.strikes("o", 1)
    assert any(line.startswith(f"Brann {words}") for line in bout.log())


def test_a_ward_keeps_a_status_off_with_no_roll(rules):
    bout = Bout(rules, gear=["amulet-of-vigour"], o=beast("venom", "curse", "grip"))
    bout.is_struck_by("o", 1)
    assert (bout.resisted(), list(bout[1].statuses)) == ([False], ["held"])
