"""Each shape starts aimed at the foes, so one press casts it by any device."""

import pytest
from support.rooms import caster, fighter, monster

from game.ui.devices.keymap import Command

ROOM = "#########\n#.......#\n#2..1oo>#\n#.......#\n#########"


@pytest.mark.parametrize(
    ("shape", "device"),
    [
        ("line", "pad"),
        ("cone", "keyboard"),
        ("burst", "pad"),
        ("chain", "mouse"),
        ("wall", "keyboard"),
        ("field", "pad"),
    ],
)
def test_a_shape_is_picked_from_the_book_and_cast_where_its_aim_starts(room, request, shape, device):
    mage = caster(4, inventions=[{"name": "Mine", "shape": shape}])
    seat = room(ROOM, [mage, fighter()], o=monster(name="Ogre", weight=3000), dice=[20, 1, 1])
    player = request.getfixturevalue(device)
    player.command(Command.SPELLS)
    player.press("spell Mine")
    pointer = seat.scene.controls.pointer
    assert (5, 2) in pointer.proposal.preview.area
    assert not pointer.proposal.confirm
    if device == "mouse":
        seat.click(pointer.square)
    else:
        player.command(Command.CONFIRM)
    while seat.scene.state.playback.busy:
        seat.scene.update(0.2)
        seat.app.step()
    seat.settle()
    assert "Orrin casts Mine" in seat.log
    assert seat.room["o"].sheet.hp < 150


def test_an_areas_card_says_who_is_immune_in_place_of_a_chance(room, keyboard):
    mage = caster(4, inventions=[{"name": "Mine", "school": "fire", "shape": "line"}])
    legend = {"o": monster(kind="orc"), "i": monster(kind="fire-imp")}
    seat = room(ROOM.replace("oo", "oi"), [mage, fighter()], **legend, dice=[20, 1, 1])
    keyboard.command(Command.SPELLS)
    keyboard.press("spell Mine")
    words = seat.reads().split("\n")
    assert words[words.index("Immune") - 1] == "Fire imp"
