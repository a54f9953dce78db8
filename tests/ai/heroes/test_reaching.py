"""Magic for what no walk reaches."""

import pytest
from support.rooms import caster, fighter, monster, thief, thing

from game import Cast

CHASM = """
    ###########
    #321..OO.x#
    ##d########
    ##>########
    ###########"""
GATE = thing("door", locked=True, key="iron")


def spells(actions):
    return [action.spell for action in actions if isinstance(action, Cast)]


def party(level=1, **table):
    return [fighter(), thief(), caster(level, **table)]


@pytest.mark.parametrize("beyond", [thing("lever", target="d"), thing("key", key="iron")])
def test_telekinesis_pulls_a_lever_or_fetches_a_key_across_a_chasm(room, beyond):
    table = room(CHASM, party(), d=GATE, x=beyond)
    assert spells(table.play()) == ["telekinesis"]
    assert table.game.outcome == "won"


def test_the_caster_comes_forward_if_it_is_out_of_range(room):
    drawing = """
        ######################
        #321.....OOOOOOOOOOOx#
        ##d###################
        ##>###################
        ######################"""
    table = room(drawing, [fighter(species="elf"), thief(), caster()], d=GATE, x=thing("lever", target="d"))
    assert spells(table.play()) == ["telekinesis"]
    assert table.game.outcome == "won"


def test_no_spell_is_spent_on_what_can_be_walked_to(room):
    table = room(CHASM.replace("O", "."), party(3), d=GATE, x=thing("lever", target="d"))
    assert (spells(table.play()), table.game.outcome) == ([], "won")


@pytest.mark.parametrize(("never", "cast", "outcome"), [([], ["teleport"], "won"), (["teleport"], [], None)])
def test_the_party_teleports_to_an_exit_across_a_chasm(room, never, cast, outcome):
    table = room("##########\n#321.OO.>#\n##########", party(3, never=never))
    assert (spells(table.play()), table.game.outcome) == (cast, outcome)


def test_a_losing_party_teleports_past_a_foe_that_bars_its_way(room):
    drawing = "###########\n#21..a.O.>#\n###########"
    table = room(drawing, [caster(3), fighter()], a=monster(kind="colossus"))
    assert (spells(table.play()), table.game.outcome) == (["teleport"], "won")
