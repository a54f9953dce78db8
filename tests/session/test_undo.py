import random

import esper
import pytest
from support.rooms import Statues, Table, fighter, monster, thief, thing

from game import EndTurn, Game, GameError, Move
from game.core.grid import around
from game.engine.ecs.components.creatures import Body, Mind
from game.engine.ecs.components.things import Lock
from game.session.undo import Undo

HALL = """
    ##########
    #21......#
    #........#
    #.......>#
    ##########"""


class Walker:
    def __init__(self, game):
        self.game, self.undo = game, Undo(game)

    def do(self, action, same_walk=False):
        return self.undo.perform(action, self.game.view(), same_walk)[0]

    def go(self, *squares):
        for square in squares:
            self.do(Move(square))
        return self.undo.why_not


def test_moves_are_taken_back_one_by_one_to_the_very_same_game():
    walker = Walker(Table(HALL, [fighter(), thief()]).game)
    digests = []
    for square in ((4, 1), (7, 2), (2, 3)):
        digests.append(walker.game.digest())
        walker.go(square)
    for digest in reversed(digests):
        walker.undo.take_back()
        assert walker.game.digest() == digest
    with pytest.raises(GameError, match="no move"):
        walker.undo.take_back()


def test_the_steps_of_one_walk_are_taken_back_together():
    walker = Walker(Table(HALL, [fighter(), thief()]).game)
    digest = walker.game.digest()
    for x in (3, 4, 5):
        walker.do(Move((x, 1)), same_walk=x > 3)
    walker.undo.take_back()
    assert walker.game.digest() == digest


@pytest.mark.parametrize(
    ("drawing", "legend", "reason"),
    [
        ("#####\n#1..#\n###.#\n###.#\n###>#\n#####", {}, "something new"),
        ("#####\n#1.^#\n#>..#\n#####", {}, "dice were rolled"),
        ("######\n#1..k#\n#>...#\n######", {"k": thing("item", item="gold:5")}, "something came of it"),
    ],
)
def test_a_move_that_did_more_says_why_it_stands(drawing, legend, reason):
    assert reason in Walker(Table(drawing, [fighter()], **legend).game).go((2, 1), (3, 1))


def test_no_move_is_taken_back_past_another_action():
    walker = Walker(Table(HALL, [fighter(), thief()]).game)
    walker.go((4, 1))
    walker.do(EndTurn())
    assert "Only a move" in walker.undo.why_not


def test_movement_comes_back_in_a_fight():
    drawing = "##########\n#1......o#\n##########"
    table = Table(drawing, [fighter()], o=monster(kind="orc"), dice=[20, 1], brain=Statues())
    walker = Walker(table.game)
    assert not walker.go((6, 1))
    assert table.game.preview(Move((4, 1))).why_not  # 5 of the turn's 6 squares are spent
    walker.undo.take_back()
    assert not table.game.preview(Move((7, 1))).why_not


def test_a_secret_roll_neither_blocks_undo_nor_is_rolled_again():
    table = Table(HALL.replace("#........#", "#......t.#"), [fighter(), thief()], t=thing("trap", dc=30))
    walker, dice = Walker(table.game), table.world.dice.generator
    untouched = dice.getstate()
    assert not walker.go((5, 1))
    rolled = dice.getstate()
    assert rolled != untouched
    walker.undo.take_back()
    assert table[1].square == (2, 1)
    walker.go((5, 1))
    assert dice.getstate() == rolled


def test_a_patrol_out_of_sight_is_put_back_and_so_is_the_door_it_opened():
    drawing = "#########\n#1.....>#\n#########\n#o.+...w#\n#########"
    table = Table(drawing, [fighter()], o=monster(kind="orc"), w=thing("waypoint"))
    table["o"].mind.route = [(7, 3), (1, 3)]
    walker, digest = Walker(table.game), table.game.digest()
    assert not walker.go((6, 1))
    assert table["o"].square[0] > 3
    walker.undo.take_back()
    assert table.game.digest() == digest


@pytest.mark.parametrize("rules", ["d20", "3d6"])
def test_undo_never_touches_the_dice_and_leaves_the_party_knowing_what_it_knew(rules):
    walker, chance, undone = Walker(Game.start("gatehouse", rules, 2)), random.Random(2), {False: 0, True: 0}
    game, dice = walker.game, walker.game.world.dice.generator
    for step in range(200):
        if step >= 22 and all(undone.values()):
            break
        before, digest, untouched = game.view(), game.digest(), dice.getstate()
        move = Move(chance.choice([*around(game.creature(before.actor).square, 2)]))
        if not game.preview(move).why_not and not walker.go(move.square):
            rolled = dice.getstate()
            walker.undo.take_back()
            assert (game.view(), dice.getstate()) == (before, rolled)
            assert rolled != untouched or game.digest() == digest
            undone[bool(before.round)] += 1
        walker.do(game.suggest())
    assert min(undone.values()) > 0


BEHIND_A_WALL = "#########\n#1.....>#\n#########\n#o.+....#\n#########"


def test_fields_and_components_that_undo_does_not_name_are_put_back():
    table = Table(BEHIND_A_WALL, [fighter()], o=monster(kind="orc"))
    walker, digest, orc = Walker(table.game), table.game.digest(), table["o"]
    assert not walker.go((2, 1))
    with table.game.world as world:
        world.party.deeds.append("a deed")
        table[1].sheet.pools.clear()
        orc.mind.route.append((7, 3))
        orc.mind.memory["a note"] = 1
        [(entity, _)] = esper.get_component(Mind)
        esper.add_component(entity, Lock())
        esper.remove_component(entity, Body)
    walker.undo.take_back()
    assert table.game.digest() == digest


def test_a_hero_who_has_crept_past_a_sleeper_does_not_roll_again():
    table = Table(BEHIND_A_WALL, [fighter()], o=monster(kind="orc"))
    walker = Walker(table.game)
    assert not walker.go((2, 1))
    table["o"].mind.crept_past.append(table[1].id)
    walker.undo.take_back()
    assert table["o"].mind.crept_past == [table[1].id]


def test_on_a_level_with_ore_whose_component_has_no_fields():
    walker = Walker(Game.drawn("######\n#1..>#\n##*###", {"*": {"terrain": "ore"}}, [fighter()]))
    before = walker.game.digest()
    walker.go((2, 1))
    walker.undo.take_back()
    assert walker.game.digest() == before
