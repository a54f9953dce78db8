"""Traits and items, as the player meets them."""

import pytest
from support.rooms import monster, thing
from support.traits import GAP, RULES, Bout

from game import Interact
from game.ui.devices.keymap import Command

pytestmark = pytest.mark.parametrize("rules", RULES)


def choose(seat, item):
    seat.player.command(Command.SHEET)
    seat.press(f"item {item.id}")


def test_a_monsters_traits_are_named_on_its_card(sit, rules):
    bout = Bout(rules, GAP, o=monster(kind="giant-wasp"))
    seat = sit(bout.game)
    seat.hover(bout["o"].square)
    assert "Darting: Darts 3 squares away" in seat.reads()


def test_a_flask_is_thrown_from_the_party_sheet(sit, rules):
    bout = Bout(rules, GAP, ["fire-flask"], o=monster(kind="ogre"))
    seat = sit(bout.game)
    choose(seat, bout.item("fire-flask"))
    seat.press("Use")
    seat.click(bout["o"].square)
    assert "Brann uses Fire flask" in seat.log
    assert "Ogre loses" in seat.log


def test_an_unknown_potion_is_tried_and_a_ring_taken_off_on_the_party_sheet(sit, rules):
    chest = thing("chest", items=("potion-of-haste", "ring-of-warding"))
    bout = Bout(rules, "######\n#c1.>#\n######", c=chest)
    bout.do(Interact(bout["c"].id))
    seat = sit(bout.game)
    choose(seat, bout.item("potion-of-haste"))
    assert "haste" not in seat.reads()
    seat.press("Try it")
    assert "potion is Potion of haste" in seat.log
    assert [status.id for status in seat.view.heroes[0].statuses] == ["hasted"]
    choose(seat, bout.item("ring-of-warding"))
    seat.press("Take off")
    assert not bout.item("ring-of-warding").equipped
