"""Whatever is put down goes where the party can walk, and nobody is left without a way back."""

import random

import pytest
from support.rooms import Statues, Table, caster, fighter, monster, thing
from support.shipped import load_ruleset

from game import Attack, Cast, Drop, FindWayBack, Game, GameError, Interact, Move, Noted
from game.defs.traits import Effect
from game.engine.combat.damage import fall
from game.engine.ecs.components.things import Heap
from game.engine.ecs.work import PendingEffect
from game.engine.space.landing import free_square_near
from game.engine.systems import loop

CHASM = """
    ###########
    #...___...#
    #1..__i...#
    #...___...#
    #.#########
    #>#########
    ###########"""


def heaps(table):
    with table.world as world:
        return [world.square_of(entity) for entity, _ in world.every(Heap)]


def on_foot(rows, start):
    """An oracle: diagonal steps add nothing where no corner may be cut, but for those between two pits."""
    reached, frontier = {start}, [start]
    while frontier:
        x, y = frontier.pop()
        for a, b in [(x + dx, y + dy) for dx in (-1, 0, 1) for dy in (-1, 0, 1)]:
            if (a, b) not in reached and rows[b][a] not in "#_" and "#" not in (rows[y][a], rows[b][x]):
                reached.add((a, b))
                frontier.append((a, b))
    return reached


@pytest.mark.parametrize("dead", [True, False])
@pytest.mark.parametrize("seed", range(25))
def test_a_fliers_key_lands_where_the_party_can_walk(seed, dead):
    chance = random.Random(seed)
    squares = [chance.choices("._#", (5, 4, 1), k=12) for _ in range(7)]
    squares[3][0:2], squares[2][0:2] = "1.", ".."
    for x in range(2, 12):
        squares[3][x] = chance.choice("._")
    squares[3][chance.randrange(3, 12)] = "i"
    rows = ["#" * 14, *(f"#{''.join(row)}#" for row in squares), "#" * 14]
    table = Table("\n".join(rows), [fighter()], brain=Statues(), i=monster(kind="fire-imp", drops="key:iron"))
    with table.world as world:
        fall(world, table["i"], dead)
    assert set(heaps(table)) <= on_foot(rows, (1, 4))
    assert len(heaps(table)) == 1


def test_loot_stays_put_on_a_far_side_that_a_bridge_leads_to():
    drawing = """
        #########
        #1..__.o#
        #...__..#
        #.......#
        #########"""
    table = Table(drawing, [fighter()], brain=Statues(), o=monster(kind="orc", drops="key:iron"))
    with table.world as world:
        fall(world, table["o"], dead=True)
    assert heaps(table) == [(7, 1)]


def test_a_key_does_not_land_behind_the_door_that_it_opens():
    drawing = """
        #########
        #1..__.o#
        #.#####.#
        #...D...#
        #########"""
    door, orc = thing("door", locked=True, key="iron"), monster(kind="orc", drops="key:iron")
    table = Table(drawing, [fighter()], brain=Statues(), o=orc, D=door)
    with table.world as world:
        fall(world, table["o"], dead=True)
    assert heaps(table) == [(3, 1)]


def test_a_thrown_weapon_is_not_lost_beyond_a_pit():
    drawing = """
        #######
        #1._o.#
        #######"""
    thrown = next(gear for gear in load_ruleset("3d6").book.gear.values() if gear.thrown)
    table = Table(drawing, [{"gear": [thrown.id]}], "3d6", brain=Statues(), o=monster(kind="ogre"))
    table.do(Attack(table["o"].id, thrown.id))
    assert heaps(table) == [(2, 1)]


def test_a_hero_who_stops_flying_catches_the_edge_that_leads_home():
    table = Table(CHASM.replace("i", "_"), [fighter(gear=["feather-charm"])])
    table.do(Move((6, 2)), Drop(table[1].pack.items[0].id))
    assert table[1].square[0] == 3
    assert heaps(table)[0][0] == 3


def test_the_party_is_not_set_down_across_a_pit():
    drawing = """
        ########
        #...1_.#
        ########"""
    table = Table(drawing.replace("...1", "4321"), [fighter()] * 4)
    with table.world as world:
        del world.board.occupant[1, 1]
        assert free_square_near(world, (4, 1)) == (1, 1)


def test_a_blink_across_a_chasm_has_a_way_back():
    table = Table(CHASM.replace("i", "_"), [fighter(gear=["scroll-of-blink"])])
    assert FindWayBack() not in table.game.legal_actions()
    with pytest.raises(GameError, match="Nobody is stranded"):
        table.do(FindWayBack())
    table.do(next(c.action for c in table.game.choices() if c.group == "use").but(square=(8, 2)))
    assert table[1].square == (8, 2)
    assert table.log()[-1].startswith("Brann can't walk back from here.")
    before = table.game.view().seconds
    table.do(next(choice.action for choice in table.game.choices() if choice.label == "Way back"))
    assert table[1].square[0] == 3
    assert table.game.view().seconds - before == 600
    table.do(Move((1, 5)))
    assert table.game.outcome == "won"


def test_the_way_back_outlasts_a_save_and_the_bot_takes_it(tmp_path):
    table = Table(CHASM.replace("i", "_"), [fighter(gear=["scroll-of-blink"])])
    table.do(next(c.action for c in table.game.choices() if c.group == "use").but(square=(8, 2)))
    table.game.save(tmp_path / "save.json")
    game = Game.load(tmp_path / "save.json")
    for _ in range(20):
        if not game.outcome:
            game.perform(game.suggest())
    assert game.outcome == "won"


def test_the_way_back_brings_a_key_along():
    drawing = """
        ############
        #1..__....k#
        ############"""
    table = Table(drawing, [caster(2)], k=thing("key", key="iron"))
    table.do(Cast("blink", square=(6, 1)), FindWayBack())
    assert table.game.view().keys == ("iron key",)


def test_a_gate_whose_lever_is_at_hand_strands_nobody():
    drawing = """
        ########
        #1.G...#
        #L###M##
        ########"""
    levers = {"L": thing("lever", target="G"), "M": thing("lever", target="G")}
    table = Table(drawing, [fighter()], G=thing("door", locked=True), **levers)
    table.do(Interact(table["L"].id), Move((5, 1)), Interact(table["M"].id))
    assert table.world.board.shut == {(3, 1)}
    assert FindWayBack() not in table.game.legal_actions()


def test_a_fairy_beyond_a_chasm_is_not_stranded():
    table = Table(CHASM.replace("i", "_"), [caster(2, species="fairy")])
    table.do(Cast("blink", square=(8, 2)))
    assert FindWayBack() not in table.game.legal_actions()


def test_followers_cross_stairs_and_so_does_a_leader_who_walks_on():
    table = Table("##########\n#21.>....#\n##########", [fighter(), fighter()])
    table.do(Move((8, 1)))
    assert (table.game.outcome, table[1].square, table[2].square) == (None, (8, 1), (7, 1))


@pytest.mark.parametrize(("obstacle", "words"), [("t", "won't step on the trap"), ("_", "knows no way to follow")])
def test_a_follower_who_stays_says_why_once(obstacle, words):
    party = [caster(species="fairy"), fighter(), fighter(name="Cy")]
    table = Table(f"############\n#321.{obstacle}.....#\n############", party, t=thing("trap", dc=1))
    table.do(Move((4, 1)))
    table.do(Move((10, 1)))
    staying = [line for line in table.log() if "stays" in line]
    assert staying[0] == f"Brann stays behind, and {words}."
    assert [line.split()[0] for line in staying] == ["Brann", "Cy"]


def test_a_shove_passes_over_loot_and_says_when_it_cannot():
    drawing = """
        #########
        #1o.k.T##
        #########"""
    legend = {"o": monster(kind="orc"), "k": thing("key"), "T": monster(kind="troll", weight=2000)}
    table = Table(drawing, [fighter()], brain=Statues(), **legend)

    def shove(target):
        with table.world as world:
            world.queue(PendingEffect(Effect("shove", count=9), table[1].id, target.id))
            return [event.key for event in loop.run(world) if isinstance(event, Noted)]

    assert (shove(table["o"]), table["o"].square) == (["crashes-into"], (5, 1))
    assert shove(table["o"]) == ["crashes-into"]
    assert shove(table["T"]) == ["too-heavy"]


def test_a_boulder_rolls_over_loot():
    table = Table("#######\n#1Bk..#\n#######", [fighter()], B=thing("boulder"), k=thing("item", item="gold:1"))
    table.rolls(20).do(Interact(table["B"].id))
    assert (table[1].square, set(table.world.board.barriers)) == ((1, 1), {(3, 1)})


@pytest.mark.parametrize("command", ["fight", "stay", "flee"])
def test_charming_the_last_monster_wins_a_map_with_no_exit(command):
    table = Table("#########\n#1.....g#\n#########", [caster(3)], g=monster(kind="goblin", asleep=True))
    table.rolls(20, 1).do(Cast("charm", target=table["g"].id, option=command))
    assert table.game.outcome == "won"


def test_a_teleport_into_a_sealed_pocket_has_a_way_back():
    table = Table("#######\n#1.#..#\n#######", [caster(3, species="dwarf")])
    table.do(Cast("teleport", square=(5, 1)), FindWayBack())
    assert table[1].square == (1, 1)


def test_a_key_does_not_land_by_a_hero_who_is_stranded():
    imp = monster(kind="fire-imp", drops="key:iron", asleep=True)
    table = Table(CHASM, [caster(2)], brain=Statues(), i=imp)
    table.rolls(20, 20).do(Cast("blink", square=(9, 2)))
    with table.world as world:
        fall(world, table["i"], dead=True)
    assert heaps(table)[0][0] == 3
