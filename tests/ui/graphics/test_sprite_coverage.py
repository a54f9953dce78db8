"""Whatever the tables name has a picture of its own."""

import re
import tomllib

import pytest

from game.content.files import shipped
from game.ui.graphics.sprites import has_sprite, hero_sprite, sprite
from tests.ui.graphics.test_sprites import MONSTERS, pixels

ASSETS = shipped("assets")


def table(name):
    return tomllib.loads((ASSETS / name).read_text(encoding="utf-8"))


GEAR = [entry for book in ("d20", "3d6") for entry in table(f"{book}/gear.toml").items()]
GUISES = {f"{look.lower()}-{base}" for base, looks in table("guises.toml").items() for look in looks}
GRANTED = {
    name for path in ASSETS.rglob("*.toml") for name in re.findall(r'\bstatus = "(.+?)"', path.read_text("utf-8"))
}
IDS = {
    "monster": set(MONSTERS),
    "item": {name for name, _ in GEAR} | {gear["base"] for _, gear in GEAR if "base" in gear} | GUISES,
    "spell": set(table("d20/spells.toml")),
    "status": GRANTED | set(table("phrases.toml")["gains"]),
    "thing": {kind["disguise"] for kind in table("bestiary.toml").values() if "disguise" in kind},
}


@pytest.mark.parametrize("group", IDS)
def test_every_id_has_a_picture_like_no_other(group):
    names = [f"{group}/{each}" for each in sorted(IDS[group])]
    assert names
    assert [name for name in names if not has_sprite(name)] == []
    pictures = [pixels(sprite(name)) for name in [*names, f"{group}/generic"]]
    assert len(set(pictures)) == len(pictures)


@pytest.mark.parametrize("species", ["human", "dwarf", "gnome"])
def test_magic_arms_and_armour_show_on_a_hero(species):
    slots = {"weapon": "weapon", "body": "armour", "shield": "shield"}
    magic = [(name, gear) for name, gear in GEAR if "base" in gear and gear.get("slot") in slots]
    assert magic
    for name, gear in magic:
        kit = {"weapon": "", "armour": "", "shield": "", "outfit": ""} | {slots[gear["slot"]]: gear["base"]}
        plain = hero_sprite(species, "fighter", **kit)
        assert pixels(hero_sprite(species, "fighter", **kit, named=(name,))) != pixels(plain), name


def test_magic_gear_with_no_look_shows_as_its_base():
    kit = "elf", "thief", "sword", "mail", "shield", ""
    assert pixels(hero_sprite(*kit, named=("unheard-of",))) == pixels(hero_sprite(*kit))
