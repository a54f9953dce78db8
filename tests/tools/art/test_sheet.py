import json
import random

import pygame
import pytest

from game.content.files import shipped
from game.ui.graphics.sprites import INK, SHADOW
from tools.art.grids import GridError
from tools.art.palette import BY_KEY, PALETTE
from tools.art.sheet import draw_all, pack

ART = shipped("assets") / "art"
KEYS = {(*colour, 255): key for key, colour in BY_KEY.items()} | {(0, 0, 0, 0): ".", SHADOW: "~"}


def pixels(surface):
    return surface.size, pygame.image.tobytes(surface, "RGBA")


def as_text(surface):
    return ["".join(KEYS[tuple(surface.get_at((x, y)))] for x in range(surface.width)) for y in range(surface.height)]


def drawn(folder, text):
    (folder / "source.txt").write_bytes(text.encode())
    return {name: [as_text(frame) for frame in frames] for name, frames in draw_all(folder).items()}


def test_the_committed_sheet_is_a_fresh_build():
    sheet, index = pack(draw_all())
    same = pixels(pygame.image.load(ART / "sprites.png")) == pixels(sheet)
    assert same, "run python -m tools.art"
    assert json.loads((ART / "sprites.json").read_bytes()) == index


def test_the_sheet_uses_only_the_palette_and_the_ground_shadow():
    _, data = pixels(pygame.image.load(ART / "sprites.png"))
    assert {tuple(data[start : start + 4]) for start in range(0, len(data), 4)} <= set(KEYS)


def test_the_palette_is_small_and_has_no_twins():
    assert 32 <= len(set(PALETTE.values())) == len(PALETTE) == len(BY_KEY) <= 48
    assert PALETTE["ink"] == INK


def test_a_drawing_is_outlined_and_centred(tmp_path):
    assert drawn(tmp_path, "= a/b size=6x4\nRy\nb") == {"a/b": [["..kk..", ".kRyk.", ".kbk..", "..k..."]]}


def test_a_creature_stands_on_its_shadow(tmp_path):
    [rows] = drawn(tmp_path, "= a/b size=12x8 shadow\nRRRRRRRRRR\n....R")["a/b"]
    assert rows[5] == "kRRRRRRRRRRk"
    assert rows[7][5] == "k"
    assert "~" in rows[7]


def test_a_bob_sinks_the_top_rows_and_leaves_the_feet(tmp_path):
    assert drawn(tmp_path, "= a/b flat bob=2\nR\ny\ng\nb") == {"a/b": [list("Rygb"), list(".Ryb")]}


def test_a_flicker_swaps_two_colours_in_the_second_frame(tmp_path):
    assert drawn(tmp_path, "= a/b flat flicker=Ry\nRyb") == {"a/b": [["Ryb"], ["yRb"]]}
    assert drawn(tmp_path, "= a/b flat bob=1 flicker=Ry\nR\ng\ny") == {"a/b": [list("Rgy"), list(".yR")]}


def test_a_source_saved_on_windows_reads_the_same(tmp_path):
    text = "\ufeffdefaults flat\r\n= a/b  # two frames\r\n  Ry \r\n--\r\nb\r\n"
    assert drawn(tmp_path, text) == {"a/b": [["Ry"], ["b."]]}


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("= a/b\nR?", "line 2: '\\?' is not in the palette"),
        ("= a/b\nR R", "line 2: expected"),
        ("RR", "line 1: expected"),
        ("= a/b size=big\nR", "line 1: 'size=big' is not an option"),
        ("= a/b flicker=R?\nR", "line 1: 'flicker=R\\?' is not an option"),
        ("= a/b\nR\n--", "a/b has a frame with no rows"),
        ("= a/b\nR\n= a/b\nR", "a/b is drawn twice"),
        ("= a/b size=300x1\nR\n--\nR", "a/b is wider than the sheet"),
    ],
)
def test_a_mistake_is_named(tmp_path, text, message):
    with pytest.raises(GridError, match=message):
        drawn(tmp_path, text)


@pytest.mark.parametrize("seed", range(5))
def test_every_frame_can_be_cut_back_out(seed):
    rng = random.Random(seed)
    sprites = {}
    for number in range(60):
        size = rng.randint(1, 48), rng.randint(1, 48)
        sprites[f"a/{number}"] = [pygame.Surface(size, pygame.SRCALPHA) for _ in range(rng.randint(1, 4))]
        for step, frame in enumerate(sprites[f"a/{number}"]):
            frame.fill((number, step, 0))
    sheet, index = pack(sprites)
    for name, frames in sprites.items():
        x, y, width, height, count = index[name]
        cut = [sheet.subsurface(x + step * width, y, width, height) for step in range(count)]
        assert list(map(pixels, cut)) == list(map(pixels, frames))
