import pygame
import pytest
from support.shipped import load_level
from support.tiled import (
    COLOURS,
    FLIP_DIAGONAL,
    FLIP_X,
    FLIP_Y,
    SIZE,
    layer,
    properties,
    save_image,
    tag,
    things,
    tile,
    tileset,
    write_map,
)

from game.maps.loading import load_scenery
from game.ui.scenery import Painter, render
from game.ui.scenery.surfaces import SurfaceCache

INKS = {
    "r": (255, 0, 0, 255),
    "g": (0, 255, 0, 255),
    "b": (0, 0, 255, 255),
    "w": (255, 255, 255, 255),
    ".": (0, 0, 0, 0),
}


def art(folder, sketch, body="", image=None, **attributes):
    save_image(folder / "art.png", [[INKS[letter] for letter in row] for row in sketch.split()])
    settings = {"firstgid": 1, "tilewidth": 2, "tileheight": 2} | attributes
    return tag("tileset", tag("image", source="art.png", **(image or {})) + body, **settings)


def sketch_of(surface):
    letters = {ink: letter for letter, ink in INKS.items()}
    rows = ([tuple(surface.get_at((x, y))) for x in range(surface.width)] for y in range(surface.height))
    return " ".join("".join(letters.get(ink, "?") if ink[3] else "." for ink in row) for row in rows)


def drawn(folder, tilesets, rows, *parts, **attributes):
    path = write_map(folder, *parts, rows=rows, tilesets=tilesets, tilewidth=2, tileheight=2, **attributes)
    return render(load_scenery(path))


@pytest.mark.parametrize(
    ("flips", "expected"),
    [
        (0, "rg bw"),
        (FLIP_X, "gr wb"),
        (FLIP_Y, "bw rg"),
        (FLIP_DIAGONAL, "rb gw"),
        (FLIP_DIAGONAL | FLIP_X, "br wg"),  # a quarter turn clockwise
        (FLIP_DIAGONAL | FLIP_X | FLIP_Y, "wg br"),
    ],
)
def test_flips(tmp_path, flips, expected):
    assert sketch_of(drawn(tmp_path, art(tmp_path, "rg bw"), [[1 | flips]])) == expected


def test_margin_spacing_and_colour_key(tmp_path):
    tiles = art(tmp_path, "wwwwwww wrrwgbw wrrwbgw wwwwwww", image={"trans": "0000ff"}, margin=1, spacing=1)
    assert sketch_of(drawn(tmp_path, tiles, [[2, 1]])) == "g.rr .grr"


@pytest.mark.parametrize(
    ("order", "expected"), [("right-down", "...... rrgggg rrgggg rrgggg"), ("left-up", "...... rrrrgg rrrrgg rrrrgg")]
)
def test_large_tiles_rise_from_the_bottom_left_in_render_order(tmp_path, order, expected):
    tiles = art(tmp_path, "rrrrgggg " * 3, tilewidth=4, tileheight=3)
    assert sketch_of(drawn(tmp_path, tiles, [[0, 0, 0], [1, 2, 0]], renderorder=order)) == expected


def test_tile_and_layer_offsets_add(tmp_path):
    tiles = art(tmp_path, "rg bw", tag("tileoffset", x=1, y=0))
    assert sketch_of(drawn(tmp_path, tiles, [[0, 0]], layer([[1, 0]], offsetx=1, offsety=1))) == ".... ..rg"


def test_a_tile_may_be_fitted_to_the_grid(tmp_path):
    tiles = art(tmp_path, "rg", tilewidth=1, tileheight=1, tilerendersize="grid")
    assert sketch_of(drawn(tmp_path, tiles, [[2, 1]])) == "ggrr ggrr"


def test_a_collection_tile_may_be_part_of_an_image(tmp_path):
    art(tmp_path, "rrgb rrwr")
    part = tag("tile", tag("image", source="art.png"), id=4, x=2, y=0, width=2, height=2)
    assert sketch_of(drawn(tmp_path, tag("tileset", part, firstgid=1), [[5]])) == "gb wr"


def test_layers_of_every_sort_keep_their_order(tmp_path):
    save_image(tmp_path / "sky.png", [[INKS["b"]]])
    sky = tag("imagelayer", tag("image", source="sky.png"), repeatx=1, offsetx=3)
    parts = things(tag("object", gid=2, x=1, y=2)), sky, layer([[1, 0]]), layer([[2, 2]], visible=0), tag("imagelayer")
    assert sketch_of(drawn(tmp_path, art(tmp_path, "rrgg rrgg"), [[0, 0]], *parts)) == "rrbb rrg."


def test_a_tile_object_is_stretched_and_turned_about_its_anchor(tmp_path):
    turned = things(tag("object", gid=1, x=0, y=0, width=4, height=2, rotation=90))
    assert sketch_of(drawn(tmp_path, art(tmp_path, "rg bw"), [[0], [0]], turned)) == "br br wg wg"


def test_groups_multiply_tint_and_opacity(tmp_path):
    group = tag("group", layer([[1]], opacity=0.5, tintcolor="#ff80ff"), opacity=0.8, tintcolor="#ff8000")
    pixel = drawn(tmp_path, art(tmp_path, "ww ww"), [[0]], group).get_at((0, 0))
    assert tuple(pixel) == pytest.approx((255, 64, 0, 102), abs=2)


def test_translucent_layers_blend_as_paint_does(tmp_path):
    surface = drawn(tmp_path, art(tmp_path, "rrbb rrbb"), [[0]], layer([[1]], opacity=0.5), layer([[2]], opacity=0.5))
    assert tuple(surface.get_at((0, 0))) == pytest.approx((85, 0, 170, 191), abs=2)


def test_any_window_of_the_play_screen_is_the_whole_picture_enlarged(tmp_path):
    tiles = art(tmp_path, "rgb.wr bwr.gg g.wrbb", tag("tileoffset", x=-1, y=1), tilewidth=3, tileheight=3)
    rows = [[(x * y + x) % 3 for x in range(40)] for y in range(40)]
    scenery = load_scenery(write_map(tmp_path, rows=rows, tilesets=tiles, tilewidth=2, tileheight=2))
    expected, target = pygame.Surface((90, 90), pygame.SRCALPHA), pygame.Surface((90, 90), pygame.SRCALPHA)
    expected.set_clip(-5, 3, 80, 60)
    expected.blit(pygame.transform.scale_by(render(scenery), 2), (-5 - 25 * 4, 3 - 28 * 4))
    Painter(scenery).draw(target, pygame.Rect(25, 28, 20, 15), 4, (-5, 3))
    assert sketch_of(target) == sketch_of(expected)


def test_animation_follows_the_clock(tmp_path):
    frames = tag("animation", tag("frame", tileid=2, duration=100) + tag("frame", tileid=3, duration=300))
    painter = Painter(load_scenery(write_map(tmp_path, rows=["o"], tilesets=tileset(tile(6, frames)))))
    target = pygame.Surface((4, 4))
    for seconds, shown in [(0, 2), (0.15, 3), (0.39, 3), (0.45, 2)]:
        painter.draw(target, pygame.Rect(0, 0, 1, 1), 4, seconds=seconds)
        assert target.get_at((1, 1)) == COLOURS[shown]


def test_known_objects_are_left_for_the_game_to_draw(tmp_path):
    cast = things(
        tag("object", id=1, type="start", gid=27, x=0, y=SIZE),
        tag("object", id=2, type="chest", gid=7, x=SIZE, y=SIZE),
        tag("object", id=3, type="statue", gid=8, x=2 * SIZE, y=SIZE),
    )
    tiles = tileset() + tileset(properties(markers="true"), firstgid=20)
    scenery = load_level(write_map(tmp_path, cast, rows=["..."], tilesets=tiles)).scenery
    painter, target = Painter(scenery), pygame.Surface((3, 1))
    painter.draw(target, pygame.Rect(0, 0, 3, 1), 1)
    assert [target.get_at((x, 0)) for x in range(3)] == [COLOURS[0], COLOURS[0], COLOURS[7]]
    assert (painter.picture(1, 24), painter.picture(3, 24)) == (None, None)
    assert (painter.picture(2, 24).size, painter.picture(2, 24).get_at((0, 0))) == ((24, 24), COLOURS[6])
    assert [render(scenery).get_at((x * SIZE, 0)) for x in range(3)] == [COLOURS[7], COLOURS[6], COLOURS[7]]


def test_a_tile_for_the_editor_only_is_left_out_in_play(tmp_path):
    tiles = art(tmp_path, "rr rr", tag("tile", properties(editor_only="true"), id=0))
    scenery = load_scenery(write_map(tmp_path, rows=[[1]], tilesets=tiles, tilewidth=2, tileheight=2))
    in_play = pygame.Surface((2, 2), pygame.SRCALPHA)
    Painter(scenery).draw(in_play, in_play.get_rect(), 2)
    assert sketch_of(render(scenery)) == "rr rr"
    assert "r" not in sketch_of(in_play)


def test_an_image_that_has_gone_since_the_map_was_read_is_still_drawn(tmp_path):
    scenery = load_scenery(write_map(tmp_path, rows=["."]))
    (tmp_path / "tiles.png").unlink()
    assert render(scenery).get_at((0, 0)) == COLOURS[0]


def test_the_cache_drops_what_was_used_longest_ago():
    cache, made = SurfaceCache(100_000), []
    for key in "abacab":
        cache.get(key, lambda key=key: made.append(key) or pygame.Surface((100, 100)))
    assert made == list("abcb")
