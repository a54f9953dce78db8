"""Stunts and the ground, each in a room where the right move is plain."""

import pytest
from support.rooms import caster, fighter, hero, monster, thing
from support.shipped import CATALOG

from game import Attack, Cast, Ignite, Interact, Stunt

BRUTE = monster(weight=380, ac=19, die=12)  # hard to hit, and light enough to shove
BOTH = pytest.mark.parametrize("rules", ["d20", "3d6"])


def knight(rules="d20", gear=("sword",), **table):
    if rules == "d20":
        return fighter(3, hp=60, gear=list(gear), scores={"strength": 16}, **table)
    return hero(scores={"attack": 13, "defend": 13, "move": 6}, gear=list(gear), **table)


def deed(table):
    """The turn's one action, as against its walking. It is not carried out."""
    while not isinstance(action := table.choice(), Attack | Cast | Ignite | Interact | Stunt):
        table.do(action)
    return action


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
        table = room(self.ROOM.replace("X", mark), [knight(rules)], rules=rules, a=BRUTE)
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
        foe = monster(weight=100, ac=ac, die=6)
        table = room(self.ROOM.replace("X", "b"), [knight(gear=["dagger"], never=["trip"])], a=foe, b=foe)
        assert isinstance(deed(table), Stunt) == shoves

    @pytest.mark.parametrize("never", ["ground", "stunts", "shove"])
    def test_never_keeps_it_from_the_pit(self, room, never):
        table = room(self.ROOM.replace("X", "O"), [knight(never=[never])], a=BRUTE)
        assert ends_in(table, deed(table)) != ["pit"]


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
