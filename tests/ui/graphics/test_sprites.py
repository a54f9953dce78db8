import itertools
import tomllib

import pygame
import pytest

from game.content.files import shipped
from game.ui.graphics.sprites import INK, has_sprite, hero_sprite, sprite

MONSTERS = list(tomllib.loads((shipped("assets") / "bestiary.toml").read_text(encoding="utf-8")))
SPECIES = ["human", "dwarf", "elf", "gnome", "fairy"]
CHOICES = {
    "calling": ["fighter", "thief", "spellcaster"],
    "weapon": [
        *["", "dagger", "sling", "staff", "shortsword", "shortbow", "sword", "longbow", "polearm"],
        *["greatsword", "mace", "dart", "bow", "spear", "magic-arrow"],
    ],
    "armour": ["", "robes", "leather", "mail", "plate"],
    "shield": ["", "shield", "buckler"],
    "outfit": ["", "clothing"],
}
PLAIN = {slot: choices[0] for slot, choices in CHOICES.items()}


def pixels(surface):
    return pygame.image.tobytes(surface, "RGBA")


def solid_colours(surface):
    spots = itertools.product(range(surface.width), range(surface.height))
    return [colour for colour in map(surface.get_at, spots) if colour.a == 255]


@pytest.mark.parametrize("monster", MONSTERS)
def test_a_monster_has_two_idle_frames_and_stands_out_from_a_dark_floor(monster):
    name = f"monster/{monster}"
    assert has_sprite(name)
    assert pixels(sprite(name, 0)) != pixels(sprite(name, 1))
    assert pixels(sprite(name, 0)) == pixels(sprite(name, 2))
    body = [colour for colour in solid_colours(sprite(name)) if colour[:3] != INK]
    assert sum(0.299 * r + 0.587 * g + 0.114 * b for r, g, b, _ in body) / len(body) >= 80


def test_no_two_monsters_share_a_silhouette():
    assert len({pixels(sprite(f"monster/{monster}"))[3::4] for monster in MONSTERS}) == len(MONSTERS)


@pytest.mark.parametrize("group", ["monster", "item", "icon", "spell", "status", "fx", "die"])
def test_an_unknown_name_gives_its_groups_generic_picture(group):
    assert not has_sprite(f"{group}/unheard-of")
    assert has_sprite(f"{group}/generic")
    assert sprite(f"{group}/unheard-of") is sprite(f"{group}/generic")


def test_an_unknown_group_gives_the_generic_icon():
    assert sprite("") is sprite("no/such/thing") is sprite("icon/generic")


def test_scaling_repeats_pixels_without_blur():
    small, large = sprite("monster/rat"), sprite("monster/rat", scale=3)
    assert large.size == (48, 48)
    assert all(large.get_at((x, y)) == small.get_at((x // 3, y // 3)) for x in range(48) for y in range(48))


@pytest.mark.parametrize("species", SPECIES)
@pytest.mark.parametrize("slot", CHOICES)
def test_every_choice_shows_on_a_hero(species, slot):
    looks = {pixels(hero_sprite(species, **PLAIN | {slot: choice})) for choice in CHOICES[slot]}
    assert len(looks) == len(CHOICES[slot])


def test_each_species_and_idle_frame_has_its_own_silhouette():
    shapes = {pixels(hero_sprite(species, **PLAIN, frame=frame))[3::4] for species in SPECIES for frame in (0, 1)}
    assert len(shapes) == 2 * len(SPECIES)


def test_a_hero_with_unknown_gear_is_drawn_with_the_nearest_likeness():
    odd = hero_sprite("", "thief", "moonbeam", "bark", "lid", "poncho")
    assert pixels(odd) == pixels(hero_sprite("human", "thief", "magic-arrow", "leather", "shield", "clothing"))
