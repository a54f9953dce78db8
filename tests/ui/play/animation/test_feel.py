import pygame
import pytest
from support.rooms import caster, fighter, monster, thing
from support.shipped import load_ruleset

from game import Cast
from game.engine.messages.events import Travelled
from game.ui.play.animation.spell_animations import FAMILIES

HALL = """
    ###l######
    #1.......#
    #.~~~....#
    #.......>#
    ##########"""


def picture(seat):
    seat.app.step()
    return pygame.image.tobytes(seat.app.surface.subsurface(seat.scene.state.stage.camera.viewport), "RGB")


def test_each_family_of_spells_has_a_figure_of_its_own():
    assert {spell.family for spell in load_ruleset("d20").book.spells.values()} <= FAMILIES.keys()
    shapes = {frozenset(map(tuple, family.shape(0.5))) for family in FAMILIES.values()}
    assert len(shapes) == len(FAMILIES)


@pytest.mark.parametrize("calm", [False, True])
def test_the_dungeon_stirs_unless_motion_is_reduced(app, room, calm):
    app.settings.reduced_motion = calm
    seat = room(HALL, [fighter()], l=thing("light"))
    before = picture(seat)
    seat.scene.update(0.3)
    assert (picture(seat) == before) == calm


@pytest.mark.parametrize("calm", [False, True])
def test_a_blast_shakes_and_flashes_unless_motion_is_reduced(app, room, calm):
    app.settings.reduced_motion = calm
    seat = room(HALL.replace("l", "#").replace("~....", "~..o."), [caster(2)], o=monster(weight=900), dice=[20, 1])
    table, shook, flashed = seat.scene.state, False, False
    table.act(Cast("fireball", square=(7, 2)))
    while table.playback.busy:
        seat.scene.update(0.02)
        shook |= table.stage.camera.jolt > 0
        flashed |= any(actor.flash for actor in table.stage.actor_sprites.values())
    assert (shook, flashed) == (not calm, not calm)


def test_a_boss_is_announced_and_keeps_a_bar(room):
    boss = monster(name="Old Grim", weight=400, boss_dice=1)
    seat = room("#######\n#1.+.b#\n#######", [fighter()], b=boss)
    seat.room.rolls(20, 1)
    seat.keys("right")
    seat.player.keys("right")
    seat.scene.update(0.2)
    assert seat.scene.state.stage.banner == "Old Grim"
    seat.settle()
    assert "Old Grim" in seat.reads().splitlines()[:40]


def test_stairs_fade_through_black(room):
    seat = room(HALL, [fighter()], l=thing("light"))
    playback, darkness = seat.scene.state.playback, []
    playback.play([Travelled("Below")], seat.view)
    for _ in range(16):
        seat.scene.update(0.05)
        darkness.append(playback.stage.curtain)
    assert darkness[0] < 0.5 and max(darkness) == 1 and darkness[-1] == 0
