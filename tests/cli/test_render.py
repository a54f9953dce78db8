import pygame
import pytest
from support.tiled import COLOURS, SIZE, thing, things, write_map

from game.cli import render
from game.core.errors import InputError
from game.ui.scenery.overlay import MARGIN


@pytest.mark.parametrize(("square", "side"), [(None, SIZE), (3, 3)])
def test_even_an_unplayable_map_is_drawn(tmp_path, square, side):
    path = write_map(tmp_path, things(thing("monster", 0, 0, kind="nothing")), rows=["#_"])
    render.command(str(path), tmp_path / "out.png", square)
    picture = pygame.image.load(tmp_path / "out.png")
    assert picture.size == (2 * side, side)
    assert (*picture.get_at((0, 0)), *picture.get_at((side, 0))) == pytest.approx(COLOURS[1] + COLOURS[3], abs=3)


@pytest.mark.parametrize(
    ("output", "words"),
    [("map.tmx", "ends in .png"), ("tiles.png", "reads this file"), ("no/out.png", "can't be written")],
)
def test_a_bad_output_is_refused_and_nothing_is_lost(tmp_path, output, words):
    path = write_map(tmp_path)
    before = {file: file.read_bytes() for file in tmp_path.iterdir()}
    with pytest.raises(InputError, match=words):
        render.command(str(path), tmp_path / output)
    assert {file: file.read_bytes() for file in tmp_path.iterdir()} == before


def test_too_large_a_picture_is_refused(tmp_path):
    path = write_map(tmp_path, rows=["." * 5] * 5, tilewidth=4000, tileheight=4000)
    with pytest.raises(InputError, match="--square"):
        render.command(str(path), tmp_path / "out.png")


def overlaid(tmp_path, *objects, rows):
    render.command(str(write_map(tmp_path, things(*objects), rows=rows)), tmp_path / "out.png", overlay=True)
    picture = pygame.image.load(tmp_path / "out.png")
    return lambda x, y: pygame.image.tobytes(picture.subsurface(MARGIN + 40 * x, MARGIN + 40 * y, 40, 40), "RGB")


def test_the_overlay_marks_only_the_squares_of_walls_and_objects(tmp_path):
    rows = ["." * 15, "." * 14 + "#"]
    bare = overlaid(tmp_path, thing("start", 0, 0), rows=rows)
    marked = overlaid(tmp_path, thing("start", 0, 0), thing("door", 4, 0), thing("statue", 9, 0), rows=rows)
    assert [(x, y) for y in range(2) for x in range(15) if bare(x, y) != marked(x, y)] == [(4, 0)]
    assert bare(14, 1)[3 * (40 * 20 + 1) :][:3] == bytes((255, 50, 50))  # its edge, half way down, inside the rule


def test_an_object_in_a_wall_is_crossed_out(tmp_path, capsys):
    square = overlaid(tmp_path, thing("start", 0, 0), thing("chest", 2, 0), rows=["..#"])(2, 0)
    assert square[3 * (40 * 20 + 20) :][:3] == bytes((255, 70, 70))
    assert "starvault check" in capsys.readouterr().out


@pytest.mark.parametrize("square", [1, 7, 23])
def test_the_overlay_fits_any_size_of_square(tmp_path, square):
    render.command(str(write_map(tmp_path, rows=["#.~^_*"] * 20)), tmp_path / "out.png", square, overlay=True)
    assert pygame.image.load(tmp_path / "out.png").height > 20 * square + 2 * MARGIN


def test_the_overlay_marks_all_of_a_triggers_area(tmp_path):
    trigger = '<object id="9" type="trigger" x="16" y="0" width="24" height="8"><properties>'
    trigger += '<property name="deed" value="in"/></properties></object>'
    bare = overlaid(tmp_path, thing("start", 0, 0), rows=["." * 15])
    marked = overlaid(tmp_path, thing("start", 0, 0), trigger, rows=["." * 15])
    assert [x for x in range(1, 15) if bare(x, 0) != marked(x, 0)] == [2, 3, 4]
