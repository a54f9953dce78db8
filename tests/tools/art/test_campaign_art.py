import pygame
import pytest

from game.ui.graphics.own_pictures import LARGEST_MONSTER
from tools.campaign.art import FOLDER, build, pictures, tileset_files

ADVICE = "run python -m tools.campaign"
LARGEST = {"monster": min(LARGEST_MONSTER), "folk": 24, "thing": 26, "item": 16}


@pytest.fixture(scope="module")
def fresh(tmp_path_factory):
    folder = tmp_path_factory.mktemp("campaign")
    build(folder)
    return folder


def sprites(folder):
    loaded = {path.relative_to(folder): pygame.image.load(path) for path in folder.glob("sprites/*/*.png")}
    return {name: (picture.size, pygame.image.tobytes(picture, "RGBA")) for name, picture in loaded.items()}


def test_the_committed_sprites_are_a_fresh_build(fresh):
    committed, built = sprites(FOLDER), sprites(fresh)
    assert set(committed) == set(built)
    assert not [name for name in built if committed[name] != built[name]], ADVICE


def test_the_tilesets_are_copies_of_the_shipped_ones(fresh):
    assert {"vault.tsx", "vault.png"} <= {path.name for path in tileset_files()}
    for path in tileset_files():
        copies = [folder / "tilesets" / path.name for folder in (fresh, FOLDER)]
        assert not [copy for copy in copies if copy.read_bytes() != path.read_bytes()], ADVICE


def test_every_sprite_keeps_its_pixels_and_creatures_have_two_frames():
    for name, strip in pictures().items():
        group = name.partition("/")[0]
        assert strip.height <= LARGEST[group], name
        if group in ("monster", "folk"):
            assert strip.width == 2 * strip.height, name
