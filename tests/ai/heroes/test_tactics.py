"""Each tactic in a room small enough that the right move is plain."""

import pickle

import pytest
from support import rooms
from support.rooms import caster, hero, monster, thing

from game import simulate
from game.core.grid import distance
from game.engine.actions.hiding import Hide
from game.engine.actions.party import SetOrder
from game.engine.actions.talents import UseTalent
from game.engine.messages.basic_actions import Attack, Move
from game.rules.d20.aiming import Cast

ORC = monster(weight=200, ac=12, die=8)
OGRE = monster(weight=640, ac=13, die=8)
BETWEEN_TWO = """
    #######
    #.....#
    #.a1b.#
    #.....#
    #######"""
FACE_TO_FACE = """
    ##########
    #........#
    #.....1a.#
    #.....2..#
    ##########"""


def fighter(level=1, **table):
    """With walls so near, a shove would often be best. Stunts have tests of their own."""
    return rooms.fighter(level, never=["stunts"], **table)


def thief(**table):
    return rooms.thief(never=["stunts"], **table)


def only(kind, actions):
    (action,) = (action for action in actions if isinstance(action, kind))
    return action


def plain(name="Ash", gear=("sword",), attack=10, defend=10, move=5):
    return hero(name, scores={"attack": attack, "defend": defend, "move": move}, gear=list(gear), never=["stunts"])


@pytest.mark.parametrize("wounded", "ab")
def test_it_finishes_the_wounded_first(room, wounded):
    table = room(BETWEEN_TWO, [fighter(hp=40)], a=ORC, b=ORC).hurt(wounded, 7)
    assert only(Attack, table.turn()).target == table[wounded].id


@pytest.mark.parametrize(("spent", "other"), ["ab", "ba"])
def test_it_wastes_no_blow_on_a_foe_that_falls_as_the_round_ends(room, spent, other):
    table = room(BETWEEN_TWO, [fighter(hp=40)], a=ORC, b=ORC).hurt(spent, 10)
    assert only(Attack, table.turn()).target == table[other].id


def test_the_simple_bot_just_hits_the_nearest(room):
    table = room(BETWEEN_TWO, [fighter(hp=40, gear=["dagger", "greatsword"])], "simple", a=ORC, b=ORC)
    attack = only(Attack, table.turn())
    assert (attack.weapon, attack.dials) == ("", ())


def test_it_draws_its_best_weapon(room):
    table = room(BETWEEN_TWO, [fighter(hp=40, gear=["dagger", "greatsword"])], a=ORC, b=ORC)
    assert only(Attack, table.turn()).weapon == "greatsword"


def test_a_thief_goes_for_the_foe_that_a_friend_has_engaged(room):
    drawing = """
        #########
        #.......#
        #a1..b2.#
        #########"""
    table = room(drawing, [thief(hp=40), fighter(hp=40)], a=ORC, b=ORC)
    assert only(Attack, table.turn()).target == table["b"].id


def test_a_thief_with_no_help_hides_before_striking(room):
    actions = room(BETWEEN_TWO, [thief(hp=40)], a=ORC, b=ORC).turn()
    assert [type(action) for action in actions[:2]] == [Hide, Attack]


def test_an_archer_steps_clear_before_shooting(room):
    table = room(FACE_TO_FACE, [fighter(gear=["longbow"]), fighter(name="Ida", hp=40)], a=ORC)
    table.do(table.choice())
    assert distance(table[1].square, table["a"].square) > 1
    assert isinstance(table.choice(), Attack)


def test_pool_dice_go_where_they_pay(room):
    party = [fighter(hp=20), fighter(name="Ida", hp=20)]
    hard = room(FACE_TO_FACE, party, a=monster(weight=380, ac=16, die=10))
    sure = room(FACE_TO_FACE, party, a=monster(weight=380, ac=2, die=10))
    assert dict(only(Attack, hard.turn()).dials)["fury"] >= 1
    assert only(Attack, sure.turn()).dials == ()


def test_a_hero_whom_one_blow_would_fell_strikes_and_steps_back(room):
    table = room(FACE_TO_FACE, [fighter(hp=20), fighter(name="Ida", hp=20)], a=ORC).hurt(1, 17)
    assert [type(action) for action in table.turn()] == [Attack, Move]
    assert distance(table[1].square, table["a"].square) > 2


def test_a_fresh_hero_takes_a_hurt_friends_place_in_a_corridor(room):
    table = room("######\n#.12a#\n######", [fighter(hp=20), fighter(name="Ida", hp=20)], a=ORC).hurt(2, 15)
    assert only(Attack, table.turn()).target == table["a"].id


def test_it_lets_a_distant_foe_come_and_so_strikes_first(room):
    table = room("###########\n#1.......a#\n###########", [fighter(hp=30)], a=ORC)
    table.turn()
    assert distance(table[1].square, table["a"].square) > 7  # six steps and a blow


def test_a_blast_catches_the_foes_and_spares_the_friend(room):
    drawing = """
        ###########
        #.......a.#
        #1.....2b.#
        #.......c.#
        #.........#
        ###########"""
    table = room(drawing, [caster(3, hp=30), fighter(hp=40)], a=ORC, b=ORC, c=ORC)
    caught = {forecast.plan.target for forecast in table.game.preview(table.choice()).forecasts}
    assert caught == {table[foe].id for foe in "abc"}


def test_a_friend_at_no_hit_points_is_healed_before_the_round_ends(room):
    table = room(FACE_TO_FACE, [caster(), fighter(hp=16)], a=ORC).hurt(2, 16)
    cast = only(Cast, table.turn())
    assert (cast.spell, cast.target) == ("heal", table[2].id)


def test_a_hero_about_to_fall_drinks_a_potion(room):
    table = room(FACE_TO_FACE, [fighter(gear=["sword", "potion-of-healing"]), thief()], a=ORC).hurt(1, 12)
    assert only(Cast, table.turn()).item is not None


def test_a_scroll_is_kept_for_a_fight_that_deserves_it(room):
    drawing = """
        ##########
        #......ab#
        #1.....cd#
        ##########"""
    reader = [fighter(hp=60, gear=["sword", "scroll-of-fireball"])]
    rats, orcs = dict.fromkeys("abcd", monster(kind="rat")), dict.fromkeys("abcd", ORC)
    assert not any(isinstance(action, Cast) for action in room(drawing, reader, **rats).turn())
    assert only(Cast, room(drawing, reader, **orcs).turn()).spell == "fireball"


@pytest.mark.parametrize("spell", ["protection", "summon"])
def test_a_long_fight_is_worth_a_ward_or_a_helper(room, spell):
    reader = fighter(name="Ida", hp=90, gear=["wand-of-firebolts"])
    table = room(FACE_TO_FACE, [reader, fighter(hp=90)], a=monster(weight=1400, ac=20, die=4))
    wand = table[1].pack.items[0]
    wand.spell, wand.level = spell, 3
    assert only(Cast, table.turn()).spell == spell


def test_a_brute_with_company_is_charmed(room):
    table = room(BETWEEN_TWO, [caster(hp=200)], a=monster(kind="rat"), b=monster(kind="troll"))
    cast = only(Cast, table.turn())
    assert (cast.spell, cast.target) == ("charm", table["b"].id)


def test_a_caster_stands_ready_to_counter_a_rival(room):
    table = room(FACE_TO_FACE, [caster(2, hp=30), fighter(hp=30)], a=monster(kind="cultist"))
    assert SetOrder("counterspell", "always") in table.turn()


@pytest.mark.parametrize(("rules", "party"), [("d20", [fighter(5, hp=90)]), ("3d6", [plain(attack=14, defend=14)])])
def test_it_ends_its_turn_outside_a_signalled_area_and_still_strikes(room, rules, party):
    table = room(BETWEEN_TWO.replace("b", "."), party, rules=rules, a=OGRE)
    table["a"].mind.aimed_at = [(3, 1), (3, 2), (4, 1), (4, 2)]
    only((Attack, UseTalent), table.turn())
    assert table[1].square not in [(3, 1), (3, 2), (4, 1), (4, 2)]


def test_under_3d6_effort_follows_the_odds(room):
    alone = BETWEEN_TWO.replace("b", ".")
    master = room(alone, [plain(gear=["dagger"], attack=18)], rules="3d6", a=monster(weight=1000, ac=10))
    # A goblin's scores are 6, so a single point is all that a hit can use.
    novice = room(alone, [plain(attack=7)], rules="3d6", a=monster(kind="goblin"))
    assert dict(master.choice().dials)["effort"] > 0
    assert dict(novice.choice().dials)["effort"] == -2


@pytest.mark.parametrize("gap", range(2, 9))
def test_under_3d6_it_keeps_a_point_to_defend(room, gap):
    table = room(f"###########\n#1{'.' * (gap - 1)}a{'.' * (8 - gap)}#\n###########", [plain()], rules="3d6", a=ORC)
    table.turn()
    assert table[1].sheet.guarding


def test_a_thrown_spear_is_fetched(room):
    drawing = """
        #######
        #.....#
        #1..a.#
        #.....#
        #b....#
        #######"""
    table = room(drawing, [plain(gear=["spear"], attack=15, defend=15)], rules="3d6", a=ORC, b=OGRE)
    table.hurt("a", 2).rolls(6, 6, 6, 1, 1, 1).do(Attack(table["a"].id, "spear"))
    assert not table[1].best_of("spear")
    table.turn()
    assert table[1].best_of("spear")


def test_an_outmatched_party_runs_for_the_exit(room):
    table = room("###########\n#>...1...a#\n###########", [fighter()], a=monster(kind="troll"))
    assert not any(isinstance(action, Attack) for action in table.play())
    assert table.game.outcome == "won"


def test_it_stands_and_fights_if_it_may_not_flee(room):
    table = room("###########\n#>...1a...#\n###########", [fighter()], a=monster(kind="troll"))
    assert isinstance(table.game.suggest(), Move)
    assert isinstance(table.game.suggest(may_flee=False), Attack)


def test_there_is_no_running_through_a_monster_that_stands_on_the_exit(room):
    table = room("######\n#1..a#\n######", [fighter()], a=(thing("exit"), monster(kind="troll")))
    assert only(Attack, table.turn()).target == table["a"].id


def test_an_unseen_monster_changes_no_choice(room):
    drawing = """
        #########
        #a1.+..b#
        #########"""
    choices = [
        room(drawing, [fighter()], a=ORC, b=beyond).choice() for beyond in (thing("sign"), monster(kind="troll"))
    ]
    assert [(type(choice), choice.dials) for choice in choices] == [(Attack, choices[0].dials)] * 2


class TestDanger:
    def table(self, room, foe=ORC):
        return room(FACE_TO_FACE, [fighter(hp=20), fighter(name="Ida", hp=20)], a=foe)

    def test_a_scratch_is_no_danger(self, room):
        assert self.table(room).hurt(2, 6).game.danger() == ""

    @pytest.mark.parametrize(("amount", "warning"), [(15, "Ida is badly hurt."), (20, "Ida is about to fall.")])
    def test_wounds(self, room, amount, warning):
        assert self.table(room).hurt(2, amount).game.danger() == warning

    def test_wounds_stop_mattering_once_the_last_foe_is_falling(self, room):
        assert self.table(room).hurt(2, 15).hurt("a", 10).game.danger() == ""

    def test_a_foe_that_can_kill_outright(self, room):
        assert "could kill Brann with one blow" in self.table(room, monster(kind="troll")).game.danger()

    def test_bad_odds(self, room):
        assert self.table(room, monster(weight=1000, ac=18, die=4)).game.danger() == "The odds are against the party."


def test_a_hero_with_no_way_out_of_a_signalled_area_still_strikes(room):
    table = room("#####\n#1a.#\n#####", [fighter(5, hp=90)], a=OGRE)
    table["a"].mind.aimed_at = [table[1].square]
    assert only(Attack, table.turn()).target == table["a"].id


def test_a_copy_of_the_simple_bot_is_still_simple(room):
    table = room(BETWEEN_TWO, [fighter(hp=40, gear=["dagger", "greatsword"])], "simple", a=ORC, b=ORC)
    table.bot = pickle.loads(pickle.dumps(table.bot))
    assert only(Attack, table.turn()).weapon == ""


def test_the_slow_and_armoured_close_with_archers_and_dont_taunt_for_ever():
    turtle = {"scores": {"attack": 6, "defend": 10, "move": 4}, "gear": ["sword", "mail", "shield", "invisible-armor"]}
    heroes = [turtle | {"name": name} for name in "ABCD"]
    fight = {"rules": "3d6", "distance": 8, "hero": heroes, "monster": [{"kind": "skeleton-archer", "count": 4}]}
    assert simulate(fight, runs=2, seed=1).draws == 0
