import random
from dataclasses import replace

import pygame
import pytest
from support import tiled
from support.rooms import fighter, monster

from game import Equip, Game
from game.ui.devices.keymap import DEFAULT_KEYS, Command
from game.ui.graphics.sprites import sprite
from game.ui.play.dialogs.action_list import ActionList
from game.ui.play.hud.action_slots import choices_for_slots
from game.ui.shell.launch import Launch

CELLS = """
    ###############
    #1......#.....#
    #.......#...o.#
    ###.#####.....#
    #>..#####.....#
    ###############"""
HALL = ("########", "#......#", "########")


def colour_of(seat, square):
    return seat.app.surface.get_at(seat.scene.state.stage.camera.point(square))[:3]


def test_the_unknown_is_black_and_the_remembered_is_dim_and_blue(room):
    seat = room(CELLS, [fighter()], o=monster(weight=100))
    assert colour_of(seat, (10, 2)) == (0, 0, 0)
    assert seat.room["o"].id not in seat.scene.state.stage.actor_sprites
    seen = colour_of(seat, (7, 1))
    seat.keys("c", "right", "down", "down", "left")
    red, green, blue = colour_of(seat, (7, 1))
    assert 0 < red + green + blue < sum(seen)
    assert blue / red > seen[2] / seen[0]


def test_a_dwarf_senses_a_room_through_stone_in_its_own_tint(room):
    seat = room(CELLS, [fighter(species="dwarf")], light="dark", o=monster(weight=100))
    seat.click((7, 1))
    red, green, _ = colour_of(seat, (10, 3))
    assert green > 1.5 * red
    assert seat.room["o"].id in seat.scene.state.stage.actor_sprites


def test_the_wheel_zooms_by_whole_numbers_from_three(room):
    seat = room(CELLS, [fighter()], o=monster(weight=100))
    camera = seat.scene.state.stage.camera
    assert camera.cell == 48
    seat.hover((2, 2))
    seat.player.post(pygame.MOUSEWHEEL, x=0, y=1)
    seat.app.step()
    assert camera.cell == 64
    seat.keys(*[","] * 6, ".")
    assert camera.cell == 32


@pytest.mark.parametrize("rules", ["d20", "3d6"])
def test_every_choice_of_every_hero_is_in_the_list(sit, rules):
    seat = sit(Launch("training-ground", rules, 1, "veterans").start())
    seat.keys("v")
    assert isinstance(seat.app.top, ActionList)
    for hero in seat.view.heroes:
        seat.press(f"hero {hero.id}")
        rows = [control.press.args[0] for control in seat.app.top.focus.controls if control.scroll and control.press]
        names = {item.id: item.name for item in hero.items}
        listed, offered = (
            {(one.label, one.group, names[one.item]) if one.item else one for one in choices}
            for choices in (rows, seat.game.choices(hero.id))
        )
        assert listed == offered
        assert len(rows) == len(listed)  # items that are alike share a row


def test_taking_an_exit_swaps_the_level(sit, tmp_path):
    start = tiled.thing("start", 1, 1)
    tiled.write_map(
        tmp_path, tiled.properties(title="Below"), tiled.things(start, tiled.thing("exit", 4, 1)), file="b.tmx"
    )
    above = tiled.write_map(tmp_path, tiled.things(start, tiled.thing("exit", 5, 1, to="b.tmx")), rows=HALL)
    seat = sit(Launch(above, seed=1, party="lone").start())
    seat.click((5, 1))
    assert seat.scene.state.stage.view.rows == tiled.ROOM
    assert "Below" in seat.reads().splitlines()


def test_a_watched_map_reloads_and_a_broken_one_leaves_the_game_going(sit, tmp_path):
    objects = tiled.things(tiled.thing("start", 1, 1), tiled.thing("exit", 4, 1))
    path = tiled.write_map(tmp_path, objects)
    launch = Launch(path, seed=1, party="lone", watch=True)
    seat = sit(launch.start(), launch)
    path.write_text("<map")
    seat.player.wait(1)
    assert "map.tmx" in seat.app.notice
    seat.keys("right")
    assert seat.square == (2, 1)
    tiled.write_map(tmp_path, objects, rows=HALL)
    seat.player.wait(1)
    assert seat.scene.state.view.rows == HALL


@pytest.mark.parametrize("rules", ["d20", "3d6"])
def test_after_any_input_the_stage_catches_up_with_the_game(sit, rules):
    seat = sit(Launch("gatehouse", rules, 5).start())
    chance = random.Random(5)
    unwanted = (Command.FULL_SCREEN, Command.BACK, Command.SHEET, Command.SPELLS, Command.HELP, Command.ACTIONS)
    keys = [names[0] for command, names in DEFAULT_KEYS.items() if command not in unwanted and "+" not in names[0]]
    for _ in range(70):
        if seat.app.top is not seat.scene:
            seat.player.keys("escape")
        elif chance.random() < 0.3:
            seat.player.click((chance.randrange(980), chance.randrange(60, 720)))
        else:
            seat.player.keys(chance.choice([*keys, "x", "t", "up"] if chance.random() < 0.6 else ["x", "t", "up"]))
        seat.scene.update(chance.choice([0, 0.05, 0.25]))
    seat.settle()
    stage = seat.scene.state.stage
    shown = {key: actor.square for key, actor in stage.actor_sprites.items() if actor.present}
    assert shown == {creature.id: creature.square for creature in seat.view.creatures}
    assert stage.fog.known == seat.view.known


def test_a_hero_on_the_top_row_stands_clear_of_the_turn_order(room):
    seat = room("\n".join(["..1...o...", *["." * 10] * 30]), [fighter()], o=monster(weight=100))
    portraits = [one.rect for one in seat.scene.focus.controls if one.name.startswith("turn ")]
    top = seat.scene.state.stage.camera.rect(seat.square).top / seat.app.scale
    assert seat.square[1] == 0
    assert top > max(rect.bottom for rect in portraits)


def test_the_turn_order_shows_a_makers_own_monster_art(sit, tmp_path):
    own = tiled.tag("object", tiled.properties(kind="dummy", behaviour="mindless"), type="monster", id=9, gid=3,
                    x=4 * tiled.SIZE, y=2 * tiled.SIZE, width=tiled.SIZE, height=tiled.SIZE)  # fmt: skip
    path = tiled.write_map(tmp_path, tiled.things(tiled.thing("start", 1, 1), own))
    seat = sit(Launch(path, seed=1, party="lone").start())
    foe = next(one for one in seat.view.creatures if not one.hero)
    rect = next(one.rect for one in seat.scene.focus.controls if one.name == f"turn {foe.id}")
    middle = [round(along * seat.app.scale) for along in rect.center]
    assert seat.app.surface.get_at(middle)[:3] == tuple(tiled.COLOURS[2][:3])


def test_two_buttons_never_show_the_same_picture():
    first = Game.start("sanctuary", seed=1, party="lone").choices()[0]
    invented = [replace(first, group="spell", spell=name, label=name, icon="spell/custom") for name in "abcd"]
    pictures = [sprite(choice.icon) for choice in choices_for_slots(invented, [], [])]
    assert len({pygame.image.tobytes(picture, "RGBA") for picture in pictures}) == 4


def test_drawing_a_weapon_does_not_move_its_key():
    game = Game.start("sanctuary", seed=1, party="lone")
    hero = game.view().heroes[0]

    def bar():
        return [choice.label for choice in choices_for_slots(game.choices(), [], hero.items)][:2]

    assert bar() == ["Sword", "Sling"]
    game.perform(Equip(next(item.id for item in hero.items if item.name == "Sling")))
    assert bar() == ["Sword", "Sling"]
