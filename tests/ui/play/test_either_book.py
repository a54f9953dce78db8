"""One map, read under each ruleset."""

import pytest
from support import tiled
from support.rooms import thing
from support.three_d6 import warrior

from game.ui.screens.party.growth import Growth
from game.ui.shell.launch import Launch


@pytest.mark.parametrize(("rules", "read"), [("d20", "Plain words"), ("3d6", "Three dice")])
def test_a_sign_may_have_other_words_for_one_ruleset(sit, tmp_path, rules, read):
    sign = tiled.thing("sign", 2, 1, text="Plain words", text_3d6="Three dice")
    path = tiled.write_map(tmp_path, tiled.things(tiled.thing("start", 1, 1), sign, tiled.thing("exit", 4, 1)))
    seat = sit(Launch(path, rules, 1, "lone").start())
    seat.click((2, 1))
    assert [words for words in ("Plain words", "Three dice") if words in seat.reads()] == [read]


@pytest.mark.parametrize("fixture", ["workshop", "forge"])
def test_under_3d6_a_workplace_takes_gold(room, fixture):
    seat = room("####\n#1x#\n####", [warrior()], rules="3d6", x=thing(fixture))
    seat.hover((2, 1))
    assert "Spend gold" in seat.reads()
    seat.click((2, 1))
    assert isinstance(seat.app.top, Growth)
