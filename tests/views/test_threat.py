"""The threat forecast, against sums worked out by hand and against rounds that are really rolled."""

from collections import Counter
from fractions import Fraction
from itertools import product

import pytest

from game import Game, GameError, Move
from game.engine.ecs.components.creatures import Condition, Status
from tests.support.monsters import Room, either_rules
from tests.support.rooms import monster, thing
from tools.prove_forecast import faults, is_all_in_sight, random_fight, rolled_rounds

# A 200 lb monster has +1 to hit and one damage die. Agility 10 gives AC 5, so it hits on 4 or more.
SOLDIER = {"weight": 200, "die": 6, "behaviour": "mindless"}
BARE = {"classes": {"fighter": 1}, "scores": {"agility": 10}, "gear": []}
HIT = Fraction(17, 20)
ONE_BLOW = {0: 1 - HIT, **dict.fromkeys(range(1, 7), HIT / 6)}
FIRST = (20, 1)


def d20_room(drawing, hp=30, **legend):
    return Game.drawn(drawing, legend or {"m": SOLDIER}, [{**BARE, "hp": hp}], "d20", dice=FIRST)


def threat_to_leader(game, after=None):
    return game.threat(after)[game.view().actor]


def test_one_blow_has_the_books_odds():
    odds = threat_to_leader(d20_room("#1m.>#"))
    assert dict(odds.damage) == ONE_BLOW
    assert (odds.hit, odds.mean_damage, odds.knockout) == (HIT, HIT * Fraction(7, 2), 0)


def test_two_blows_add_up_and_may_fell_though_neither_could_alone():
    odds = threat_to_leader(d20_room("#1m.>#\n#m...#", hp=8))
    both = Counter()
    for (first, one), (second, other) in product(ONE_BLOW.items(), repeat=2):
        both[first + second] += one * other
    assert dict(odds.damage) == both
    assert odds.knockout == HIT * HIT * Fraction(15, 36)  # two D6 make 8 or more in 15 ways


def test_a_blow_above_the_heros_full_hp_kills():
    odds = threat_to_leader(d20_room("#1m.>#", hp=4))
    assert (odds.knockout, odds.kill) == (HIT * Fraction(3, 6), HIT * Fraction(2, 6))


def test_under_3d6_the_first_wound_makes_the_second_likelier():
    hero = {"scores": {"attack": 10, "defend": 12, "move": 9}, "gear": []}
    foe = {"weight": 380, "behaviour": "mindless"}  # Attack 10
    game = Game.drawn("#1m.>#\n#m...#", {"m": foe}, [hero], "3d6", dice=(6, 2, 1))
    (damage,) = {blow.plan.damage.bonus for blow in game.coming().blows[game.view().actor]}
    three = Counter(map(sum, product(range(1, 7), repeat=3)))

    def beats(defend):
        ways = sum(a * d for (attack, a), (roll, d) in product(three.items(), repeat=2) if attack > roll + defend - 10)
        return Fraction(ways, 216**2)

    fresh, wounded = beats(12), beats(12 - damage)
    assert dict(threat_to_leader(game).damage) == {
        0: (1 - fresh) ** 2,
        damage: fresh * (1 - wounded) + (1 - fresh) * fresh,
        2 * damage: fresh * wounded,
    }


def test_a_walk_out_of_reach_leaves_no_threat_and_one_within_it_does():
    game = d20_room("#......1...m..>#")
    assert threat_to_leader(game, Move((4, 0))).mean_damage == HIT * Fraction(7, 2)  # six steps bring it beside
    assert threat_to_leader(game, Move((3, 0))).damage == ((0, 1),)


def test_a_walk_that_is_not_allowed_is_refused():
    with pytest.raises(GameError):
        d20_room("#........1m.>#").threat(Move((1, 0)))


def test_outside_a_fight_nothing_threatens():
    game = Game.drawn("#@...>#")
    assert [odds.hit for odds in game.threat().values()] == [0] * 4


def test_a_hidden_trap_that_would_fell_the_foe_on_its_way_is_not_given_away():
    plain = d20_room("#1....m>#")
    trapped = d20_room("#1..t.m>#", m=SOLDIER, t=thing("trap", dc=30))
    assert threat_to_leader(trapped) == threat_to_leader(plain)


@either_rules
def test_an_unseen_foe_is_not_given_away(rules):
    room = Room("#i.1m..>#", rules, m=monster(kind="orc"), i=monster(kind="orc"))
    room.arrange(lambda world: room["i"].set_status(Condition.INVISIBLE, Status()))
    room["i"].mind.exposed = False
    coming = room.game.coming()
    assert list(coming.intents) == [room["m"].id]
    assert coming.threat[room[1].id].hit == coming.blows[room[1].id][0].odds.hit


@pytest.mark.parametrize("seed", range(100, 108))
def test_looking_ahead_changes_nothing_and_its_chances_make_one(seed):
    game = random_fight(seed)
    before, reach = game.digest(), sorted(game.reach().squares)
    for after in (None, *map(Move, reach[:1])):
        for odds in game.threat(after).values():
            assert sum(chance for _, chance in odds.damage) == 1 and 0 <= odds.kill <= odds.knockout <= 1
    assert game.digest() == before


@pytest.mark.parametrize("first_seed", [2, 3])  # the even are D20, and the odd 3d6
def test_rolled_rounds_bear_it_out(first_seed):
    game = next(filter(is_all_in_sight, map(random_fight, range(first_seed, 99, 2))))
    threat = game.threat()
    assert [fault for hero, rolled in rolled_rounds(game, 60).items() for fault in faults(threat[hero], rolled)] == []


def test_the_proof_would_catch_a_wrong_forecast():
    near, far = d20_room("#1m.>#"), d20_room("#1.........m>#")
    (rolled,) = rolled_rounds(near, 20).values()
    assert list(faults(threat_to_leader(far), rolled))
