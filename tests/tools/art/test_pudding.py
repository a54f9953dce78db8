import pygame

from game.content.files import shipped
from tools.pudding.sprites import pictures
from tools.pudding.tilesets import treats

FOLDER = shipped("levels") / "adventures" / "runaway-pudding"


def pixels(surface):
    return surface.size, pygame.image.tobytes(surface, "RGBA")


def test_the_committed_pictures_are_a_fresh_build(tmp_path):
    treats().save(tmp_path)
    fresh = {f"sprites/{name}.png": picture for name, picture in pictures().items()}
    assert {path.relative_to(FOLDER).as_posix() for path in FOLDER.glob("sprites/*/*.png")} == set(fresh)
    fresh["tilesets/treats.png"] = pygame.image.load(tmp_path / "treats.png")
    stale = [name for name, picture in fresh.items() if pixels(pygame.image.load(FOLDER / name)) != pixels(picture)]
    assert not stale, "run python -m tools.pudding art"
