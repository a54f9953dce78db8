"""Stunts and the ground, each in a room where the right move is plain."""

import pytest
from support.rooms import caster, fighter, hero, monster, thing
from support.shipped import CATALOG

from game import Attack, Cast, Equip, Game, Ignite, Interact, Move, Stunt, UseTalent
from game.core.grid import distance
from game.engine.ground.changes import lay

BRUTE = monster(weight=380, ac=19, die=12)  # hard to hit, and light enough to shove
BOTH = pytest.mark.parametrize("rules", ["d20", "3d6"])


def knight(rules="d20", gear=("sword",), **table):
    if rules == "d20":
        return fighter(3, hp=60, gear=list(gear), scores={"strength": 16}, **table)
    return hero(scores={"attack": 13, "defend": 13, "move": 6}, gear=list(gear), **table)


def deed(table):
    """The turn's one action, as against its walking. It is not carried out."""
    while not isinstance(action := table.choice(), Attack | UseTalent | Cast | Ignite | Interact | Stunt):
        table.do(action)
    return action


def laid(table, surface, *squares):
    with table.world as world:
        lay(world, squares, surface, None)
    return table


def ends_in(table, action):
    return [shove.ends_in for shove in table.game.preview(action).shoves]


class TestShoving:
    ROOM = """
        #########
        #.......#
        #.......#
        #1..aX..#
        #.......#
        #.......#
        #########"""

    @BOTH
    @pytest.mark.parametrize(("mark", "hazard"), [("O", "pit"), ("!", "lava")])
    def test_a_foe_goes_into_a_hazard(self, room, rules, mark, hazard):
        never = ["disarm", "grapple"] if hazard == "lava" else []  # on the first depth, those may well do more
        table = room(self.ROOM.replace("X", mark), [knight(rules, never=never)], rules=rules, a=BRUTE)
        assert ends_in(table, deed(table)) == [hazard]

    def test_it_walks_round_to_the_side_that_faces_the_pit(self, room):
        drawing = self.ROOM.replace("1..aX", ".1Oa.")
        table = room(drawing, [knight()], a=BRUTE)
        assert ends_in(table, deed(table)) == ["pit"]

    def test_lava_is_no_use_against_the_fireproof(self, room):
        table = room(self.ROOM.replace("X", "!"), [knight()], a=BRUTE | {"immune": ["fire"]})
        assert "lava" not in ends_in(table, deed(table))

    @pytest.mark.parametrize(("ac", "shoves"), [(10, False), (20, True)])
    def test_a_mere_crash_is_chosen_only_if_blows_would_seldom_land(self, room, ac, shoves):
        foe = monster(weight=380, ac=ac, die=6)
        table = room(
            self.ROOM.replace("X", "b"),
            [knight(gear=["greatsword"], never=["gear", "trip", "disarm", "grapple", "taunt", "throw", "ready"])],
            a=foe,
            b=foe,
        )
        assert isinstance(deed(table), Stunt) == shoves

    @pytest.mark.parametrize("never", ["ground", "stunts", "shove throw"])
    def test_never_keeps_it_from_the_pit(self, room, never):
        table = room(self.ROOM.replace("X", "O"), [knight(never=never.split())], a=BRUTE)
        assert ends_in(table, deed(table)) != ["pit"]

    @pytest.mark.parametrize(("never", "other"), [("shove", "throw"), ("throw", "shove")])
    def test_without_one_way_into_the_pit_it_takes_the_other(self, room, never, other):
        table = room(self.ROOM.replace("X", "O"), [knight(never=[never])], a=BRUTE | {"weight": 240})
        stunt = deed(table)
        assert (stunt.name, ends_in(table, stunt)) == (other, ["pit"])


class TestBarrels:
    ROOM = """
        ############
        #.......a..#
        #1......pb.#
        #.......c..#
        ############"""

    def table(self, room, drawing, party, rules="d20"):
        return room(drawing, party, rules=rules, p=thing("barrel", holds="powder"), **dict.fromkeys("abc", BRUTE))

    @pytest.mark.parametrize(("rules", "bow"), [("d20", "longbow"), ("3d6", "bow")])
    @pytest.mark.parametrize("allowed", [True, False])
    def test_powder_among_foes_is_shot(self, room, rules, bow, allowed):
        table = self.table(room, self.ROOM, [knight(rules, [bow], never=[] if allowed else ["ground"])], rules)
        assert (deed(table).target not in [table[foe].id for foe in "abc"]) == allowed

    def test_but_not_beside_friends(self, room):
        drawing = self.ROOM.replace("..a", ".2a").replace("..c", ".3c").replace(".pb", "4pb")
        party = [knight(gear=["longbow"]), *[knight(name=name) for name in ("Ida", "Jon", "Kit")]]
        table = self.table(room, drawing, party)
        assert deed(table).target in [table[foe].id for foe in "abc"]


def test_lightning_is_sent_through_the_water_that_the_foes_stand_in(room):
    drawing = """
        ###########
        #......~~~#
        #1.....~~~#
        #......~~~#
        ###########"""
    spells = CATALOG.books["d20"].spells
    bolts = [one.id for one in spells.values() if one.at == "foe" and one.effects[0].do == "harm"]
    party = [caster(3, hp=40, never=[one for one in spells if one not in bolts])]
    table = room(drawing.replace("#1.....~~~", "#1...abc~~"), party, **dict.fromkeys("abc", BRUTE))
    with table.world as world:
        for key, square in zip("abc", [(7, 1), (9, 2), (7, 3)], strict=True):
            world.board.move(world, table[key], square, "walk")
    assert spells[deed(table).spell].element == "lightning"


@pytest.mark.parametrize("fireproof", [False, True])
def test_the_oil_under_a_foe_is_lit_unless_fire_cannot_hurt_it(room, fireproof):
    foe = monster(weight=1400, ac=20, die=12, immune=["fire"] * fireproof)
    table = room("#######\n#.....#\n#.1a..#\n#.....#\n#######", [knight(gear=["dagger"], never=["stunts"])], a=foe)
    assert isinstance(deed(laid(table, "oil", table["a"].square)), Ignite) != fireproof


def test_a_brazier_is_sent_over_from_the_side_that_spills_it_on_the_foes(room):
    drawing = """
        #########
        #...1.a.#
        #....pb.#
        #.....c.#
        #########"""
    table = room(drawing, [knight(never=["stunts"])], p=thing("brazier"), **dict.fromkeys("abc", BRUTE))
    burnt = {forecast.plan.target for forecast in table.game.preview(deed(table)).forecasts}
    assert burnt == {table[foe].id for foe in "abc"}


class TestPosition:
    ROOM = """
        ###########
        #.........#
        #...1.....#
        #...2a....#
        #.........#
        ###########"""

    @BOTH
    def test_it_goes_round_to_flank(self, room, rules):
        party = [knight(rules, never=["stunts"]), knight(rules, name="Ida")]
        table = room(self.ROOM, party, rules=rules, a=BRUTE)
        assert isinstance(deed(table), Attack | UseTalent) and table[1].square == (6, 3)

    def test_it_trips_a_brute_and_steps_out_of_its_reach(self, room):
        party = [knight(never=[one for one in CATALOG.stunts if one != "trip"]), knight(name="Ida")]
        table = room(self.ROOM.replace("...2a", "2...a"), party, a=BRUTE).rolls(20)
        assert [action.name for action in table.turn() if isinstance(action, Stunt)] == ["trip"]
        assert distance(table[1].square, table["a"].square) == 2

    def test_an_archer_with_a_rope_climbs_a_ledge(self, room):
        drawing = "############\n#^.1......a#\n#^.........#\n############"
        table = room(drawing, [knight(gear=["longbow", "rope"], never=["stunts"])], a=BRUTE)
        assert isinstance(deed(table), Attack) and table[1].square[0] == 1

    def test_an_archer_who_is_shot_at_ends_its_turn_in_rubble(self, room):
        drawing = "##############\n#.:.1.......a#\n#............#\n##############"
        table = room(drawing, [knight(gear=["longbow"], never=["stunts"])], a=monster(kind="goblin-archer")).rolls(1)
        table["a"].intent.set("attack", table[1].id)
        table.turn()
        assert table[1].square == (2, 1)

    def test_it_bars_the_way_to_a_friend_who_would_fall(self, room):
        drawing = """
            ###########
            #....#....#
            #.2.....a.#
            #..1.#....#
            ###########"""
        table = room(drawing, [knight(), knight(name="Ida")], a=BRUTE).hurt(2, 58)
        table["a"].intent.set("attack", table[2].id)
        table[1].turn.acted = True
        table.turn()
        assert table[1].square == (5, 2)


class TestHazards:
    @BOTH
    @pytest.mark.parametrize("surface", ["fire", "gas"])
    def test_it_leaves_harmful_ground_and_still_strikes(self, room, rules, surface):
        table = room(TestPosition.ROOM.replace("2", "."), [knight(rules, never=["stunts"])], rules=rules, a=BRUTE)
        actions = laid(table, surface, start := table[1].square).turn()
        assert any(isinstance(action, Attack | UseTalent) for action in actions) and table[1].square != start

    @BOTH
    def test_it_does_not_stop_where_a_cloud_is_about_to_drift(self, room, rules):
        table = room(TestPosition.ROOM.replace("2", "."), [knight(rules, never=["stunts"])], rules=rules, a=BRUTE)
        laid(table, "gas", (3, 2)).turn()
        assert table[1].square not in [(3, 2), (4, 2), (2, 2), (3, 1), (3, 3)]

    def test_it_walks_out_through_a_cloud(self, room):
        table = room("###########\n#....1a...#\n###########", [knight(never=["stunts"])], a=BRUTE).rolls(1)
        laid(table, "gas", (3, 1), (4, 1), (5, 1)).turn()
        assert table[1].square[0] < 3

    def test_it_steps_back_from_a_pit_when_a_shove_is_declared(self, room):
        drawing = "##########\n#........#\n#O1a.....#\n#........#\n#........#\n##########"
        table = room(drawing, [knight(never=["stunts"])], a=BRUTE).rolls(1)
        table["a"].intent.set("stunt", table[1].id, "shove")
        table.turn()
        assert table[1].square not in [(2, 2), (3, 2), (4, 2)]

    @BOTH
    def test_it_waits_for_a_fire_in_its_way_to_burn_out(self, room, rules):
        table = laid(room("#########\n#1..%%.>#\n#########", [knight(rules)], rules=rules), "fire", (3, 1))
        table.play()
        assert table.game.outcome == "won" and table.world.rules.health.vigour(table[1]) == 1

    def test_it_steps_out_of_a_fire_before_it_changes_its_gear(self, room):
        table = room("#######\n#1...>#\n#######", [fighter(hp=90, gear=["dagger", "greatsword"])])
        assert isinstance(table.choice(), Equip)
        assert isinstance(laid(table, "fire", (1, 1)).choice(), Move)

    def test_it_does_not_run_along_the_grass_ahead_of_a_fire(self, room):
        table = laid(room("########\n#,1,,,>#\n#,,,,,,#\n#......#\n########", [fighter(hp=90)]), "fire", (2, 1))
        assert table.choice().square[1] == 3

    @BOTH
    @pytest.mark.parametrize("mark", "&;")
    def test_it_gets_past_a_web_or_a_cloud_that_will_never_go(self, room, rules, mark):
        table = room(f"#######\n#1.{mark}.>#\n#######", [knight(rules)], rules=rules)
        table.play()
        assert table.game.outcome == "won"


def test_it_shuts_a_door_on_foes_who_are_about_to_come_through(room):
    drawing = """
        #########
        #...#...#
        #..1+.a.#
        #...#...#
        #########"""
    table = room(drawing, [knight(gear=["longbow"], never=["stunts"])], a=BRUTE)
    door = next(one.id for one in table.game.view().things if one.fixture == "door")
    table.do(Interact(door))
    while table.world.actor is not table[1]:
        table.turn()
    actions = table.rolls(1).turn()
    assert [type(action) for action in actions[:2]] == [Attack, Interact] and table.world.board.shut


@BOTH
def test_a_hero_who_takes_up_its_last_loose_item_in_mid_fight_still_finds_a_move(rules):
    table = {"gear": ["dagger"]} | ({"classes": {"fighter": 1}, "hp": 500} if rules == "d20" else {})
    game = Game.drawn("#####\n#1.o#\n#####", {"o": {"kind": "rat"}}, [table], rules, seed=1)
    (dagger,) = game.world.actor.pack.items
    dagger.equipped = False
    game.suggest()
    dagger.equipped = True
    action = game.suggest()
    assert game.perform(action) and getattr(action, "name", "") != "throw-item"
