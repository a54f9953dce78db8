from itertools import product

import pygame
import pytest

from game.content.catalog import shipped_catalog
from game.core.plans import ELEMENTS
from game.ui.graphics.ground_sprites import ground_sprite, variants
from game.ui.graphics.sprites import has_sprite, sprite
from tests.ui.graphics.test_sprites import pixels
from tools.art.sheet import draw_all

SURFACES = sorted(shipped_catalog().surfaces)


def everywhere(x, y):
    return True


def test_every_surface_has_variants_and_every_element_a_picture():
    assert all(has_sprite(f"ground/{surface}") and len(variants(surface)) > 1 for surface in [*SURFACES, "ash"])
    assert all(has_sprite(f"element/{element}") for element in ELEMENTS)


@pytest.mark.parametrize("surface", ["fire", "lava", "gas", "smoke", "water"])
def test_it_moves(surface):
    assert len({pixels(ground_sprite(surface, 0, 0, everywhere, frame)) for frame in range(4)}) > 2


@pytest.mark.parametrize("surface", ["oil", "ice", "water", "lava"])
def test_a_pool_draws_back_only_where_it_ends(surface):
    east_end = ground_sprite(surface, 4, 4, lambda x, y: x <= 4)
    assert all(east_end.get_at((x, y)).a for x, y in product(range(12), range(16)))
    assert not all(east_end.get_at((15, y)).a for y in range(16))


def test_a_patch_uses_every_variant():
    assert len({pixels(ground_sprite("oil", x, y, everywhere)) for x, y in product(range(4), repeat=2)}) == 3


def test_a_surface_that_nobody_has_drawn_still_shows():
    assert pixels(ground_sprite("treacle", 0, 0, everywhere)) == pixels(sprite("ground/generic"))


def test_no_two_intents_share_a_silhouette():
    icons = [frames[0] for name, frames in draw_all().items() if name.startswith("intent/")]
    assert len({pixels(pygame.mask.from_surface(icon).to_surface()) for icon in icons}) == len(icons) > 17
