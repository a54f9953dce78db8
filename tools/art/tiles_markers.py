"""The tiles that makers place as objects. Each carries its class, and the game draws its own sprite in its place."""

import pygame

from game.maps.writing.own_tiles import SIZE
from tools.art.grids import paint
from tools.art.sheet import Sprites
from tools.art.tiles_tsx import Properties, Tile, Tileset

# Maps refer to tiles by position, so add only at the ends of KINDS and LATER_FIXTURES.
FIXTURES: tuple[tuple[str, str, Properties], ...] = (
    ("thing/start", "start", {}),
    ("thing/exit", "exit", {}),
    ("thing/portal", "exit", {"portal": True}),
    ("thing/goal", "goal", {}),
    ("thing/door", "door", {}),
    ("thing/door-locked", "door", {"locked": True}),
    ("thing/door-side", "door", {}),
    ("thing/door-side-locked", "door", {"locked": True}),
    ("thing/gate", "door", {"locked": True}),
    ("thing/secret-marker", "door", {"secret": True}),
    ("thing/lever", "lever", {}),
    ("thing/trap", "trap", {}),
    ("thing/boulder", "boulder", {}),
    ("thing/chest", "chest", {}),
    ("thing/chest-locked", "chest", {"locked": True}),
    ("thing/hoard", "chest", {"hoard": "notable"}),
    ("item/key", "key", {}),
    ("item/generic", "item", {}),
    ("thing/light", "light", {}),
    ("thing/light-out", "light", {"lit": False}),
    ("thing/light-wall", "light", {}),
    ("thing/camp", "camp", {}),
    ("thing/sign", "sign", {}),
    ("thing/plant", "plant", {}),
    ("thing/workshop", "workshop", {}),
    ("thing/forge", "forge", {}),
    ("thing/stash", "stash", {}),
    ("thing/waypoint", "waypoint", {}),
    ("folk/generic", "person", {}),
    ("icon/quest", "quest", {}),
    ("thing/shortcut", "shortcut", {}),
    ("thing/ward", "ward", {}),
)
LATER_FIXTURES: tuple[tuple[str, str, Properties], ...] = (
    ("thing/barrel-powder", "barrel", {"holds": "powder"}),
    ("thing/barrel-oil", "barrel", {"holds": "oil"}),
    ("thing/barrel-water", "barrel", {"holds": "water"}),
    ("thing/brazier", "brazier", {}),
    ("marker/trigger", "trigger", {}),
    ("monster/generic", "monster", {}),  # for a kind of the maker's own
    ("thing/reliquary", "reliquary", {}),
)
LATER_ROW = 12  # which leaves room for 160 kinds of monster
KINDS = (
    *("rat", "bat", "kobold", "kobold-slinger", "goblin", "goblin-archer", "goblin-shaman", "goblin-cutpurse"),
    *("skeleton", "skeleton-archer", "zombie", "orc", "cultist", "wolf", "spider", "slime", "mimic", "shade"),
    *("dummy", "orc-chief", "tiger", "bear", "sentinel", "ogre", "troll", "dragon", "colossus"),
    *("toad", "hawk"),
    *("ghoul", "bone-hound", "grave-priest", "embalmer", "cave-crawler", "rock-beetle", "bugbear", "powder-kobold"),
    *("minotaur", "thorn-walker", "bog-serpent", "spore-cap", "giant-wasp", "bog-witch", "briar-queen"),
    *("clockwork-soldier", "brass-hound", "slag-ooze", "fire-imp", "forge-golem", "gargoyle", "hollow-armour"),
    *("basilisk", "watcher", "chimera", "cave-giant", "troll-whelp", "harpy", "star-knight", "void-stalker"),
    *("star-wisp", "wizard-king"),
    *("shield-bearer", "oil-thrower", "torch-bearer", "boar-rider", "web-spinner", "wasp-nest", "iron-ram", "gaoler"),
    *("bone-caller", "orc-shaman", "storm-caller", "cinder-priest", "rune-warder", "rime-witch", "void-weaver"),
    *("powder-baron", "widow", "gravel-mother", "eel-king", "kiln", "astronomer"),
)
# A trigger is never seen in play, so the game has no sprite for it.
TRIGGER = """
    yyy.yyy..yyy.yyy
    y..............y
    y.......kkkk...y
    .......kYYYk....
    y.....kYYYk....y
    y....kYYYk.....y
    y...kYYYYkkk...y
    ....kYYYYYYk....
    ....kkkkYYk.....
    y.....kYYk.....y
    y.....kYk......y
    y....kYk.......y
    .....kk.........
    y..............y
    y..............y
    yyy.yyy..yyy.yyy
"""


def markers(sprites: Sprites) -> Tileset:
    sprites = {**sprites, "marker/trigger": [paint(TRIGGER.split(), (SIZE, SIZE))]}
    tileset = Tileset("objects", {"markers": True})
    for name, fixture, properties in FIXTURES:
        tileset.add(Tile(_thumbnail(sprites, name), fixture, properties))
    tileset.start_section()
    for kind in KINDS:
        tileset.add(Tile(_thumbnail(sprites, f"monster/{kind}"), "monster", {"kind": kind}))
    for column, (name, fixture, properties) in enumerate(LATER_FIXTURES):
        tileset.put(Tile(_thumbnail(sprites, name), fixture, properties), column, LATER_ROW)
    return tileset


def _thumbnail(sprites: Sprites, name: str) -> pygame.Surface:
    """One square for even the largest monster, so that a maker can see which square it stands on."""
    art = (sprites.get(name) or sprites[f"{name.partition('/')[0]}/generic"])[0]
    picture = pygame.Surface((SIZE, SIZE), pygame.SRCALPHA)
    if max(art.size) > SIZE:
        art = art.subsurface(art.get_bounding_rect())
        art = pygame.transform.scale_by(art, min(1, SIZE / max(art.size)))
    picture.blit(art, art.get_rect(midbottom=picture.get_rect().midbottom))
    return picture
