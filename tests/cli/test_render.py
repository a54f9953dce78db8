import pygame
import pytest
from support.tiled import COLOURS, SIZE, thing, things, write_map

from game.cli import render
from game.core.errors import InputError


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
