"""Monsters keep out of harm, and turn the ground on the party with a turn's warning."""

import pytest
from support.ground import bearer, happen, lying
from support.rooms import Table, monster, thing

from game import Attack, EndTurn, Game, Hurt, Move, Resolved, ThingChanged
from game.engine.ground.changes import lay

BOTH = pytest.mark.parametrize("rules", ["d20", "3d6"])
THUG = monster(weight=200, move=6, behaviour="guard")
ARCHER = monster(weight=200, reach=8)
OIL, WATER, LEDGE = ({"terrain": name} for name in ("oil", "water", "ledge"))


def fight(drawing, rules="d20", heroes=1, **legend):
    """The party acts first."""
    party = [bearer(rules, name=name) for name in ("Brann", "Wren")[:heroes]]
    for seed in range(200):
        table = Table(drawing, party, rules, seed=seed, **legend)
        if set(table.world.turns.order[:heroes]) == set(table.world.party.heroes):
            return table
    raise AssertionError("The party never has the initiative.")


def declared(table, mark="o"):
    intent = table[mark].intent
    return intent.kind, intent.target


def pass_the_round(table):
    table.do(*[EndTurn()] * len(table.world.party.heroes))


def rolled_by(table, mark="o"):
    return [one.plan for one in table.all(Resolved) if one.plan.actor == table[mark].id]


def sure_to_win(table, rules):
    return table.rolls(*([20] if rules == "d20" else [6, 6, 6, 1, 1, 1]))


BRINK = """
    ########
    #O.....#
    #O1..o.#
    #O.....#
    ########"""


@BOTH
@pytest.mark.parametrize("terrain", ["pit", "lava"])
def test_it_declares_a_shove_into_harm_and_gives_it(rules, terrain):
    table = fight(BRINK.replace("O", "x"), rules, o=THUG, x={"terrain": terrain})
    assert declared(table) == ("stunt", table[1].id)
    pass_the_round(sure_to_win(table, rules))
    assert [plan.name for plan in rolled_by(table)] == ["Shove"]
    assert not table[1].up if terrain == "pit" else table.all(Hurt)[0].element == "fire"


@BOTH
def test_the_card_shows_no_blow_in_return_from_one_that_means_to_shove(rules):
    table = fight("######\n#O1o.#\n######", rules, o=THUG)
    assert declared(table) == ("stunt", table[1].id)
    assert table.game.preview(Attack(table["o"].id)).retort is None


@BOTH
def test_stepping_from_the_edge_spoils_the_shove_and_draws_a_plain_attack(rules):
    table = fight("##########\n#O1...o..#\n##########", rules, o=THUG)
    assert declared(table) == ("stunt", table[1].id)
    table.do(Move((4, 1)), EndTurn())
    assert any("can't shove Brann into harm" in line for line in table.log())
    assert [plan.kind for plan in rolled_by(table)] == ["attack"]


@pytest.mark.parametrize("traits", [{"weight": 99}, {"animal": True}, {"behaviour": "mindless"}])
def test_the_small_the_dumb_and_animals_only_attack(traits):
    assert declared(fight(BRINK, o=THUG | traits))[0] == "attack"


def test_a_wall_is_no_reason_to_shove_and_nor_is_a_trap_that_the_party_has_not_found():
    assert declared(fight("#######\n#t1.o.#\n#######", o=THUG, t=thing("trap", dc=30, damage="9d6")))[0] == "attack"


def test_a_monster_that_acts_before_the_party_does_not_shove():
    table = Table(BRINK, [bearer()], dice=[1, 20], o=THUG)
    assert [plan.kind for plan in rolled_by(table)] == ["attack"]
    assert declared(table) == ("stunt", table[1].id)


def test_nor_does_one_that_acts_before_its_victim():
    table = Table(BRINK.replace("#O.....#", "#O....2#", 1), [bearer(), bearer(name="Wren")], dice=[1, 20, 10], o=THUG)
    assert table.world.turns.order == [table[2].id, table["o"].id, table[1].id]
    assert declared(table)[0] == "attack"


@BOTH
def test_the_party_is_shown_a_ploy_and_its_harm(rules):
    table = fight(BRINK.replace("O", "x"), rules, o=THUG, x={"terrain": "lava"})
    intent = table.game.creature(table["o"].id).intent
    assert (intent.kind, intent.target) == ("stunt", table[1].id)
    assert [x for x, _ in intent.squares] == [1]
    table = fight(POWDER, rules, o=ARCHER, p=thing("barrel", holds="powder"))
    intent = table.game.creature(table["o"].id).intent
    assert (intent.kind, (4, 2) in intent.squares) == ("area", True)
    assert table.game.threat()[table[1].id].mean_damage >= (5 if rules == "d20" else 3)  # half of 3D6, or of 6


POWDER = """
    ###########
    #1p......o#
    #.........#
    ###########"""


@BOTH
def test_an_archer_declares_a_shot_at_powder_and_a_loaded_twin_keeps_to_it(rules, tmp_path):
    table = fight(POWDER, rules, o=ARCHER, p=thing("barrel", holds="powder"))
    assert declared(table) == ("barrel", table[1].id)
    table.game.save(tmp_path / "twin.json")
    assert Game.load(tmp_path / "twin.json").perform(EndTurn()) == table.do(EndTurn())
    assert [one.how for one in table.all(ThingChanged)] == ["exploded"]


def test_it_spares_the_powder_once_the_hero_is_clear_or_while_a_friend_is_near():
    table = fight(POWDER, o=ARCHER, p=thing("barrel", holds="powder"))
    table.do(Move((5, 2)), EndTurn())
    assert not table.all(ThingChanged)
    assert [plan.target for plan in rolled_by(table)] == [table[1].id]
    friend = monster(weight=200, behaviour="inert")
    table = fight(POWDER.replace("#...", "#..f"), o=ARCHER, f=friend, p=thing("barrel", holds="powder"))
    assert declared(table)[0] == "attack"


PAIR = """
    ##########
    #.1.....o#
    #........#
    #2.......#
    ##########"""


@BOTH
@pytest.mark.parametrize(("element", "under"), [("fire", OIL), ("lightning", WATER)])
def test_a_shooter_picks_the_hero_whose_ground_answers_its_element(rules, element, under):
    shooter = ARCHER | {"element": element}
    table = fight(PAIR, rules, 2, o=shooter)
    assert declared(table) == ("attack", table[1].id)
    table = fight(PAIR, rules, 2, o=shooter, **{"2": under})
    assert declared(table) == ("attack", table[2].id)


@pytest.mark.parametrize(("spell", "under"), [("firebolt", OIL), ("lightning-bolt", WATER)])
def test_so_does_a_caster(spell, under):
    table = fight(PAIR, heroes=2, o=monster(weight=100, caster_level=2, spells=[spell]), **{"2": under})
    assert declared(table) == ("spell", table[2].id)


@BOTH
@pytest.mark.parametrize(("immune", "stays"), [([], False), (["fire"], True)])
def test_it_steps_out_of_fire_and_still_strikes_unless_it_is_immune(rules, immune, stays):
    table = fight("#####\n#1o.#\n#...#\n#####", rules, o=THUG | {"weight": 1000, "immune": immune})
    happen(table, lay, [(2, 1)], "fire")
    pass_the_round(table)
    assert (table["o"].square == (2, 1)) == stays
    assert [plan.kind for plan in rolled_by(table)] == ["attack"]


def test_with_nowhere_else_to_strike_from_it_strikes_and_then_leaves_the_fire():
    """Under 3d6 an attack ends all movement."""
    table = fight("######\n#1o..#\n######", o=THUG | {"weight": 1000})
    happen(table, lay, [(2, 1)], "fire")
    pass_the_round(table)
    assert [plan.kind for plan in rolled_by(table)] == ["attack"]
    assert table["o"].square == (3, 1)


def test_it_leaves_oil_that_is_about_to_catch():
    table = fight("#########\n#1....o%#\n#.......#\n#########", o=[ARCHER, OIL])
    happen(table, lay, [(7, 1)], "fire")
    pass_the_round(table)
    assert lying(table, "fire") == {(6, 1), (7, 1)}
    assert table["o"].id not in [one.creature for one in table.all(Hurt)]


def test_it_does_not_end_a_walk_in_fire():
    table = fight("###########\n#1.......o#\n###########", o=monster(weight=200, behaviour="mindless"))
    happen(table, lay, [(3, 1)], "fire")
    pass_the_round(table)
    assert table["o"].square == (4, 1)


@BOTH
def test_it_takes_the_square_across_from_a_friend(rules):
    table = fight("######\n#..o.#\n#f1..#\n#....#\n######", rules, o=THUG, f=THUG | {"behaviour": "mindless"})
    pass_the_round(table)
    assert table["o"].square == (3, 2)
    assert [name for name, _ in rolled_by(table)[0].position] == ["flanking"]


def test_but_not_if_that_square_burns():
    table = fight("######\n#..o.#\n#f1..#\n#....#\n######", o=THUG, f=THUG | {"behaviour": "mindless"})
    happen(table, lay, [(3, 2)], "fire")
    pass_the_round(table)
    assert table["o"].square == (3, 1)


@BOTH
def test_an_archer_steps_into_cover_and_shoots(rules):
    table = fight("##########\n#1......o#\n#......:.#\n##########", rules, o=ARCHER)
    pass_the_round(table)
    assert table["o"].square == (7, 2)
    assert len(rolled_by(table)) == 1


@BOTH
def test_an_archer_stays_on_its_ledge_when_the_party_comes_close(rules):
    table = fight("##########\n#1.o.....#\n##########", rules, o=[ARCHER, LEDGE])
    pass_the_round(table)
    assert table["o"].square == (3, 1)
    assert "high ground" in [name for name, _ in rolled_by(table)[0].position]
