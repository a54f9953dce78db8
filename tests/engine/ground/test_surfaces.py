"""What the elements do to each surface, and what each does to those on it."""

import random

import pytest
from support.ground import bearer, happen, lying, room, throw_oil
from support.rooms import Table, caster, monster, thing

from game import Cast, EndTurn, Game, GameError, GroundChanged, Hurt, Ignite, Move, Resolved, StatusChanged, Stunt, Use
from game.engine.ecs.components.common import Pack
from game.engine.ecs.components.things import Heap
from game.engine.ground.changes import lay, touch
from game.engine.ground.consequences import consequences
from game.engine.space.paths import route
from game.engine.space.surfaces import gives_cover, harms, is_slippery
from game.session.undo import Undo

BOTH = pytest.mark.parametrize("rules", ["d20", "3d6"])
FOE = monster(weight=1000)
FIRST = [20, 1]  # the hero wins the initiative under D20
SLICK = """
    #########
    #1.%%%%.#
    #########"""


@BOTH
def test_fire_runs_along_oil_uses_it_up_leaves_smoke_and_goes_out(rules):
    table = room(SLICK, rules=rules)
    table.do(Ignite((3, 1)))
    assert GroundChanged("fire", ((3, 1),), "fire") in table.events
    assert lying(table, "fire") == {(3, 1), (4, 1)}  # lighting it took a moment
    assert table.game.view().catching == ((5, 1),)
    table.do(EndTurn())
    assert lying(table, "smoke") == {(3, 1)}
    assert (5, 1) not in table.game.view().visible
    table.do(*[EndTurn()] * 6)
    view = table.game.view()
    assert not view.surfaces
    assert set(view.bared) == {(3, 1), (4, 1), (5, 1), (6, 1)}
    assert view.round == 0


@pytest.mark.parametrize("seed", range(8))
def test_a_square_burns_for_two_rounds_from_its_distance_through_the_fuel(seed):
    dice = random.Random(seed)
    field = {(x, y): dice.choice(",,%&.#:") for x in range(3, 12) for y in range(1, 8)} | {(7, 4): ","}
    marks = field | {(1, 1): "1"}
    table = room("\n".join("".join(marks.get((x, y), "#") for x in range(13)) for y in range(9)))

    def joined(a, b):
        corners = marks.get((a[0], b[1]), "#"), marks.get((b[0], a[1]), "#")
        return max(abs(a[0] - b[0]), abs(a[1] - b[1])) == 1 and "#" not in corners

    lit = {(7, 4): 0}
    for turn in range(1, len(field)):
        lit |= {a: turn for a in field if field[a] in ",%&" and a not in lit and any(joined(a, b) for b in lit)}
    happen(table, touch, [(7, 4)], "fire")
    ground = table.world.ground
    for turn in range(max(lit.values()) + 5):
        assert set(ground.timers) == {square for square, when in lit.items() if 0 <= turn - when < 2}
        assert table.world.board.smoke == {square for square, when in lit.items() if 2 <= turn - when < 4}
        table.do(EndTurn())


def test_flames_light_the_dark():
    table = room("###########\n#1.......%#\n###########", [bearer(gear=[])], light="dark")
    assert (9, 1) not in table.game.view().visible
    happen(table, touch, [(9, 1)], "fire")
    assert lying(table, "fire") == {(9, 1)}


def test_the_party_remembers_ground_as_it_last_saw_it():
    table = room("########\n#%%1...#\n#####..#\n#####..#\n########")
    table.do(Move((6, 1)), Move((6, 3)))
    happen(table, touch, [(1, 1)], "fire")
    assert not table.all(GroundChanged)
    table.do(*[EndTurn()] * 6)
    assert lying(table, "oil") == {(1, 1), (2, 1)}
    table.do(Move((4, 1)))
    assert not lying(table, "oil")


def test_a_firebolt_that_misses_still_lights_the_oil_under_its_target():
    table = room("#######\n#1..o.#\n#######", [caster()], dice=FIRST, o=[FOE, {"terrain": "oil"}])
    bolt = Cast("firebolt", table["o"].id)
    assert [one.plan.name for one in table.game.preview(bolt).forecasts] == ["Firebolt", "Fire"]
    table.rolls(1, 5).do(bolt)
    assert [(one.amount, one.element) for one in table.all(Hurt)] == [(5, "fire")]


def test_lightning_runs_four_squares_through_water_to_friend_and_foe():
    wet = {"terrain": "water"}
    legend = {"a": [FOE, wet], "b": [FOE, wet], "c": [FOE, wet], "f": [monster(weight=90, flies=True), wet], "2": wet}
    heroes = [caster(), bearer()]
    table = room("###########\n#1.a2f~bc.#\n###########", heroes, dice=[20, 1, 1], **legend)
    with table.world as world:
        shocked = [plan.target for plan in consequences(world, [(3, 1)], "lightning").plans]
    assert shocked == [table["a"].id, table[2].id, table["b"].id]


@BOTH
def test_a_storm_flask_charges_a_pool(rules):
    wader = [FOE, {"terrain": "water"}]
    table = room("#########\n#1.~~~o.#\n#########", [bearer(rules, gear=["storm-flask"])], rules, o=wader)
    table.do(Use(table[1].pack.items[0].id, square=(3, 1)))
    assert ("Charged water", table["o"].id) in [(one.plan.name, one.plan.target) for one in table.all(Resolved)]


def test_cold_freezes_a_pool_so_that_it_is_not_waded_and_fire_thaws_it():
    table = room("#######\n#1~~.o#\n#######", dice=FIRST, o=FOE)
    assert table.game.preview(Move((4, 1))).cost == 5
    happen(table, touch, [(2, 1), (3, 1), (4, 1)], "cold")
    assert lying(table, "ice") == {(2, 1), (3, 1)}
    assert is_slippery(table.world, (2, 1))
    assert table.game.preview(Move((4, 1))).cost == 3
    happen(table, touch, [(2, 1)], "fire")
    assert lying(table, "water") == {(2, 1)}
    assert not table.game.view().bared


def test_water_puts_fire_out_and_oil_feeds_it():
    table = room("######\n#1...#\n######")
    happen(table, lay, [(3, 1), (4, 1)], "fire")
    happen(table, lay, [(3, 1)], "water")
    happen(table, lay, [(4, 1)], "oil")
    happen(table, lay, [(3, 1)], "fire")
    assert dict(table.game.view().surfaces) == {(3, 1): "water", (4, 1): "fire"}


@pytest.mark.parametrize(("save", "held"), [(2, True), (19, False)])
def test_a_web_ends_a_walk_and_holds_whoever_fails_the_save(save, held):
    table = room("########\n#1&...o#\n########", dice=FIRST, o=FOE)
    assert set(table.game.reach().squares) == {(1, 1), (2, 1)}
    table.rolls(save).do(Move((4, 1), ((2, 1), (3, 1))))
    assert table[1].square == (2, 1)
    assert [one.status for one in table.all(StatusChanged)] == ["held"] * held
    assert table[1].turn.points == (0 if held else 4)


def test_rubble_slows_and_gives_cover():
    table = room("#######\n#1::.o#\n#######", dice=FIRST, o=FOE)
    assert table.game.preview(Move((4, 1))).cost == 5
    assert gives_cover(table.world, (2, 1))


@pytest.mark.parametrize(("depth", "dice"), [(1, 3), (2, 3), (3, 4), (9, 7)])
def test_lava_asks_first_and_burns_more_the_deeper_it_lies(depth, dice):
    game = Game.drawn("#####\n#1!.#\n#####", party=[bearer()], depth=depth)
    assert game.preview(Move((3, 1))).why_not.startswith("There is no known way there.")
    preview = game.preview(Move((2, 1)))
    assert preview.confirm == "That way crosses lava."
    assert preview.forecasts[0].odds.mean_damage == 3.5 * dice
    rolled = [event.plan for event in game.perform(Move((2, 1))) if isinstance(event, Resolved)]
    assert rolled == [preview.forecasts[0].plan]


def test_fliers_and_the_immune_are_spared():
    legend = {"f": monster(weight=50, flies=True), "i": monster(weight=50, immune=["fire"]), "o": FOE}
    table = room("#######\n#1!fio#\n#######", **legend)
    with table.world as world:
        assert [harms(world, table[mark], (2, 1)) for mark in "fio"] == [False, False, True]


def test_gas_drifts_thins_out_and_poisons_at_the_start_of_a_turn():
    table = room("##########\n#1......o#\n##########", dice=FIRST, o=FOE)
    happen(table, lay, [(3, 1)], "gas")
    widths, poisoned = [], []
    for _ in range(5):
        table.do(EndTurn())
        widths.append(len(lying(table, "gas")))
        poisoned.append([one.element for one in table.all(Hurt)])
    assert widths == [3, 5, 3, 1, 0]
    assert poisoned == [[], ["poison"], [], [], []]


@BOTH
def test_a_flask_lays_the_oil_that_its_preview_shows(rules):
    table = room("#######\n#1....#\n#....~#\n#######", rules=rules)
    throw = throw_oil(table, (4, 1))
    area = set(table.game.preview(throw).area)
    table.do(throw)
    assert lying(table, "oil") == area == {(3, 1), (4, 1), (5, 1), (3, 2), (4, 2)}


def test_a_sleeper_out_of_sight_wakes_and_steps_out_of_the_fire_and_no_fight_begins():
    sleeper = [monster(weight=1000, asleep=True), {"terrain": "oil"}]
    table = room("#########\n#1#%s...#\n#########", s=sleeper, x=thing("exit"))
    happen(table, touch, [(3, 1)], "fire")
    table.do(EndTurn())
    assert not table["s"].mind.asleep
    assert table["s"].square == (5, 1)
    assert table["s"].sheet.hp < table["s"].sheet.max_hp
    assert not table.log()
    assert table.game.view().round == 0


@BOTH
def test_a_monster_that_the_ground_fells_is_defeated(rules):
    table = room("######\n#1#s.#\n######", rules=rules, s=monster(weight=1, asleep=True))
    for _ in range(6):
        if not table.game.view().outcome:
            happen(table, lay, [(3, 1), (4, 1)], "fire")
            table.game.view().outcome or table.do(EndTurn())
    assert table.game.view().outcome == "won"
    assert table.game.view().tally["Monsters defeated"] == 1


def test_everyone_goes_round_fire_and_monsters_round_their_own_traps():
    table = room("########\n#1.t..o#\n#......#\n#......#\n########", dice=FIRST, o=FOE, t=thing("trap", dc=30))
    happen(table, lay, [(3, 2)], "fire")
    with table.world as world:
        assert (3, 3) in route(world, table["o"], (2, 1))
        assert (3, 2) not in route(world, table[1], (5, 2))


def test_a_monster_with_no_other_way_springs_its_own_trap():
    table = Table("#########\n#1...t.o#\n#########", [bearer()], dice=FIRST, o=FOE, t=thing("trap", dc=30))
    table.do(EndTurn())
    assert table["o"].id in [one.creature for one in table.all(Hurt)]


def test_a_follower_will_not_walk_into_gas():
    table = room("#########\n#21;....#\n#########", [bearer(), bearer(name="Wren")])
    table.do(Move((7, 1)))
    assert table[2].square == (2, 1)
    assert "Wren stays behind, and won't cross that ground." in table.log()


def test_a_step_while_something_burns_out_of_sight_cannot_be_taken_back():
    table = room("########\n#1..#%%#\n########")
    undo = Undo(table.game)
    undo.perform(Move((2, 1)), table.game.view())
    assert not undo.why_not
    happen(table, touch, [(5, 1)], "fire")
    undo.perform(Move((3, 1)), table.game.view())
    assert undo.why_not == "That move can't be undone: the ground has changed."


@BOTH
def test_a_loaded_twin_burns_in_step(rules, tmp_path):
    legend = {"b": thing("barrel", holds="oil"), "o": monster(weight=100, die=4, immune=["fire", "poison"])}
    table = Table("##########\n#1.,,,,b=#\n#..,,&;,o#\n##########", [bearer(rules)], rules, **legend)
    before = table.game.digest()
    happen(table, touch, [(3, 1)], "fire")
    assert table.game.digest() != before
    for _ in range(8):
        table.game.save(tmp_path / "twin.json")
        twin = Game.load(tmp_path / "twin.json")
        assert twin.view() == table.game.view()
        assert twin.perform(EndTurn()) == table.do(EndTurn())
        assert twin.digest() == table.game.digest()
    assert table.game.view().bared


@BOTH
def test_a_hero_with_no_torch_can_light_only_the_next_square(rules):
    table = room(SLICK, [bearer(rules, gear=[])], rules)
    with pytest.raises(GameError, match="only the next square"):
        table.do(Ignite((3, 1)))
    table.do(Move((2, 1)))
    assert next(one for one in table.game.choices() if one.action == Ignite()).squares == ((3, 1),)
    table.do(Ignite((3, 1)))
    assert (3, 1) in lying(table, "fire")


@BOTH
@pytest.mark.parametrize("terrain", ["pit", "lava"])
def test_what_a_monster_carried_is_left_on_the_near_side(rules, terrain):
    hazard, carrier = {"terrain": terrain}, monster(weight=1, drops=["key:bronze", "gold:7"])
    table = room("#########\n#1oxxx.>#\n#########", rules=rules, o=carrier, x=hazard)
    for _ in range(20):
        if table["o"].up:
            shove = Stunt("shove", table["o"].id)
            table.do(EndTurn() if table.game.preview(shove).why_not else shove)
    assert not table["o"].up
    with table.world as world:
        heaps = [(world.square_of(entity), world.get(entity, Pack)) for entity, _ in world.every(Heap)]
    assert [(square, list(pack.keys), pack.coins > 0) for square, pack in heaps] == [((2, 1), ["bronze"], True)]
