import pygame
import pytest
from support.tiled import layer, save_image, tag, things, write_map

from game.maps.loading import load_scenery
from game.ui.scenery import Painter, render

BELOW, ABOVE = (204, 102, 51), (51, 153, 255)  # 0.8, 0.4, 0.2 and 0.2, 0.6, 1
# Worked out from the formulas of SVG compositing.
MIXED = {
    "normal": (0.2, 0.6, 1),
    "unheard-of": (0.2, 0.6, 1),
    "add": (1, 1, 1),
    "multiply": (0.16, 0.24, 0.2),
    "screen": (0.84, 0.76, 1),
    "overlay": (0.68, 0.48, 0.4),
    "darken": (0.2, 0.4, 0.2),
    "lighten": (0.8, 0.6, 1),
    "color-dodge": (1, 1, 1),
    "color-burn": (0, 0, 0.2),
    "hard-light": (0.32, 0.52, 1),
    "soft-light": (0.704, 0.446, 0.448),
    "difference": (0.6, 0.2, 0.8),
    "exclusion": (0.68, 0.52, 0.8),
}


def scenery_of(folder, *parts, colours=(BELOW, ABOVE), **image):
    """Two squares of one pixel each. Only the first has ground."""
    save_image(folder / "art.png", [colours])
    tiles = tag("tileset", tag("image", source="art.png", **image), firstgid=1, tilewidth=1, tileheight=1)
    return load_scenery(
        write_map(folder, layer([[1, 0]]), *parts, rows=[".."], tilesets=tiles, tilewidth=1, tileheight=1)
    )


def near(*parts):
    return pytest.approx([255 * part for part in parts], abs=2.5)


@pytest.mark.parametrize("mode", MIXED)
def test_each_mode_in_a_picture_and_in_play(tmp_path, mode):
    scenery = scenery_of(tmp_path, layer([[2, 2]], mode=mode))
    picture, screen = render(scenery), pygame.Surface((8, 4))
    Painter(scenery).draw(screen, pygame.Rect(0, 0, 2, 1), 4)
    assert list(picture.get_at((0, 0))) == list(screen.get_at((1, 1))) == near(*MIXED[mode], 1)
    assert picture.get_at((1, 0)) == (*ABOVE, 255)  # over nothing, a layer is itself


@pytest.mark.parametrize(("mode", "mixed"), [("color-dodge", (0.25, 0.5, 0)), ("color-burn", (0, 0.5, 1))])
def test_dodge_and_burn_short_of_their_limits(tmp_path, mode, mixed):
    below, above = ((51, 51, 0), (51, 153, 255)) if mode == "color-dodge" else ((51, 204, 255), (51, 102, 0))
    picture = render(scenery_of(tmp_path, layer([[2, 0]], mode=mode), colours=(below, above)))
    assert list(picture.get_at((0, 0))) == near(*mixed, 1)


def test_opacity_weakens_a_mode(tmp_path):
    picture = render(scenery_of(tmp_path, layer([[2, 2]], mode="multiply", opacity=0.5)))
    assert list(picture.get_at((0, 0))) == near(0.48, 0.32, 0.2, 1)
    assert list(picture.get_at((1, 0))) == near(0.2, 0.6, 1, 0.5)


def test_over_translucent_ground_a_mode_holds_in_part(tmp_path):
    picture = render(scenery_of(tmp_path, layer([[2, 0]], mode="multiply"), colours=((*BELOW, 128), ABOVE)))
    assert list(picture.get_at((0, 0))) == near(0.18, 0.42, 0.6, 1)


def test_objects_blend_one_by_one(tmp_path):
    shadow = tag("object", gid=2, x=0, y=1, width=1, height=1)
    picture = render(scenery_of(tmp_path, things(shadow, shadow, mode="multiply")))
    assert list(picture.get_at((0, 0))) == near(0.032, 0.144, 0.2, 1)


def test_a_repeating_image_blends(tmp_path):
    save_image(tmp_path / "fog.png", [[ABOVE]])
    fog = tag("imagelayer", tag("image", source="fog.png"), mode="screen", repeatx=1, offsetx=5)
    assert list(render(scenery_of(tmp_path, fog)).get_at((0, 0))) == near(*MIXED["screen"], 1)


@pytest.mark.parametrize(("alpha", "left"), [(255, 1), (128, 0.5)])
def test_a_colour_key_removes_only_opaque_pixels(tmp_path, alpha, left):
    scenery = scenery_of(tmp_path, layer([[2, 0]]), colours=(BELOW, (0, 0, 0, alpha)), trans="000000")
    assert list(render(scenery).get_at((0, 0))) == near(0.8 * left, 0.4 * left, 0.2 * left, 1)


def test_a_tile_with_an_image_of_its_own_has_no_colour_key(tmp_path):
    save_image(tmp_path / "own.png", [[(0, 0, 0)]])
    own = tag("tileset", tag("tile", tag("image", source="own.png", trans="000000"), id=0), firstgid=9)
    assert render(scenery_of(tmp_path, own, layer([[9, 0]]))).get_at((0, 0)) == (0, 0, 0, 255)
