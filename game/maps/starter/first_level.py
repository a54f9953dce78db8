"""A small level that shows one of each common thing and surface, and templates for more."""

from collections.abc import Mapping
from itertools import product
from random import Random
from xml.etree.ElementTree import Element

from game.maps.starter.drop_downs import OF_PROPERTIES
from game.maps.writing.elements import add_tile_layer, as_bytes, child
from game.maps.writing.map_parts import add_marker, blank_map, set_next_ids, standing_on
from game.maps.writing.own_tiles import FIRST_MARKER, RING, SIZE, brush_tile, marker, room_tile, tileset

_SKETCH = (
    "##################################",
    "##################################",
    "##################################",
    "##################################",
    "####i###i########i######i#########",
    "###.......#####...........o#######",
    "###..?..W.#####..r.....g...#######",
    "###..@......+T........a....#######",
    "###.......#####w...m.....k.#######",
    "###.......#####............#######",
    "####################L#############",
    "####################.#############",
    "####################t#############",
    "#####i##########i###.###i#########",
    "###$....######...........p########",
    "###.......G.......b...B...########",
    "###.....######/........>..########",
    "##############............########",
    *["#" * 34] * 6,
)
_GATE_ID = 100
_Entry = tuple[str, Mapping[str, object], Mapping[str, object]]  # a class, its marker's properties, and its own
_LEGEND: Mapping[str, _Entry] = {
    "@": ("start", {}, {}),
    ">": ("exit", {}, {}),
    "?": ("sign", {}, {"text": "Goblins hold the bronze key. Their chief holds the stairs."}),
    "W": ("person", {}, {"name": "Old Wick", "sprite": "elder", "dialogue": "old-wick"}),
    "T": ("trigger", {}, {"name": "A draught", "text": "Great soft wings are beating in the dark.", "sound": "hiss"}),
    "i": ("light", {}, {}),
    "+": ("door", {}, {}),
    "L": ("door", {"locked": True}, {"key": "bronze"}),
    "G": ("door", {"locked": True}, {}),
    "/": ("lever", {}, {"target": _GATE_ID}),
    "k": ("key", {}, {"key": "bronze"}),
    "t": ("trap", {}, {"dc": 11, "damage": "1d4"}),
    "$": ("chest", {}, {"gold": 30, "items": "potion-of-healing, sword"}),
    "w": ("barrel", {"holds": "water"}, {}),
    "o": ("barrel", {"holds": "oil"}, {}),
    "p": ("barrel", {"holds": "powder"}, {}),
    "b": ("brazier", {}, {}),
    "r": ("monster", {"kind": "rat"}, {}),
    "m": ("monster", {}, {"kind": "lamp-moth"}),
    "g": ("monster", {"kind": "goblin"}, {}),
    "a": ("monster", {"kind": "goblin-archer"}, {"party": 3}),
    "B": ("monster", {"kind": "goblin"}, {"name": "Goblin chief", "weight": 180.0, "ac": 12}),
}
# A terrain brush, and the left, top, width and height of what it paints.
_PATCHES = (
    ("water", 8, 8, 2, 2),
    ("ice", 16, 8, 3, 2),
    ("rubble", 18, 5, 2, 2),
    ("dry grass", 22, 5, 4, 3),
    ("oil", 19, 15, 3, 2),
    ("lava", 24, 16, 2, 2),
    ("web", 5, 14, 2, 2),
)
_TEMPLATES: Mapping[str, _Entry] = {
    "locked-door": _LEGEND["L"],
    "key": _LEGEND["k"],
    "chest": _LEGEND["$"],
    "trap": _LEGEND["t"],
    "powder-barrel": _LEGEND["p"],
    "trigger": ("trigger", {}, {"text": "Something stirs."}),
    "secret-door": ("door", {"secret": True}, {"dc": 12}),
    "sleeping-goblin": ("monster", {"kind": "goblin"}, {"asleep": True}),
    "shopkeeper": ("person", {}, {"name": "Pedlar", "sprite": "merchant", "service": "shop", "items": "torch, rope"}),
    "boss": ("monster", {"kind": "orc-chief"}, {"drops": "key:bronze, gold:20"}),
}
_NOTES = {
    (2, 1, 11): "The party begins on the start. These notes are not shown in play.",
    (15, 1, 14): "Select a monster to choose its kind, or to give it any weight in pounds.",
    (2, 11, 17): "Old Wick's words are in dialogue/old-wick.toml. The bolt is a trigger: stretch it to cover more.",
    (22, 11, 12): "This door opens to the bronze key.",
    (28, 5, 6): "Grass, rubble, ice, oil, lava and webs are terrain brushes too.",
    (27, 14, 7): "Tip the brazier: fire runs along the oil. Powder blows up.",
    (2, 18, 11): "The lever's target is the gate. Rooms are carved with the Rooms terrain brush: hold Ctrl.",
    (15, 19, 14): 'Reaching the exit wins. Set its "to" to another map, and it leads there instead.',
}
_LAST_PICTURES = "i+G"  # of the markers that fit: the torch on a wall, the door seen from its side, the gate


def first_level() -> bytes:
    width, height, random = len(_SKETCH[0]), len(_SKETCH), Random(1)
    letters = {(x, y): letter for y, row in enumerate(_SKETCH) for x, letter in enumerate(row)}
    floor = {square for square, letter in letters.items() if letter not in "#i"}
    settings = {"title": "My First Dungeon", "light": "dark", "depth": 1, "music": "depths"}
    root = blank_map(width, height, "tilesets", "vault", settings)
    add_tile_layer(root, 1, "rooms", [[room_tile((x, y), floor, random) for x in range(width)] for y in range(height)])
    add_tile_layer(root, 2, "dressing", _dressing(width, height, random))
    things, notes = child(root, "objectgroup", id=3, name="things"), child(root, "objectgroup", id=4, name="notes")
    for square, letter in letters.items():
        if letter in _LEGEND:
            class_name, marked, own = _LEGEND[letter]
            gid = marker(class_name, marked, -1 if letter in _LAST_PICTURES else 0)
            add_marker(things, gid, own, id=_GATE_ID if letter == "G" else len(things) + 1, **standing_on(square))
    for id_, ((x, y, across), words) in enumerate(_NOTES.items(), len(things) + 1):
        note = child(notes, "object", id=id_, x=x * SIZE, y=y * SIZE, width=across * SIZE, height=3 * SIZE)
        child(note, "text", pixelsize=9, wrap=1, color="#f0e0b0").text = words
    set_next_ids(root)
    return _with_drop_downs(root)


def _dressing(width: int, height: int, random: Random) -> list[list[int]]:
    rows = [[0] * width for _ in range(height)]
    for brush, left, top, across, down in _PATCHES:
        for x, y in product(range(across), range(down)):
            inner = [0 <= x + dx < across and 0 <= y + dy < down and 0 not in (dx, dy) for dx, dy in RING]
            rows[top + y][left + x] = brush_tile(brush, tuple(map(int, inner)), random)
    return rows


def templates() -> dict[str, bytes]:
    files = {}
    for name, (class_name, marked, own) in _TEMPLATES.items():
        root = Element("template")
        child(root, "tileset", firstgid=1, source="../tilesets/objects.tsx")
        add_marker(root, marker(class_name, marked, 0) - FIRST_MARKER + 1, own)
        files[name] = _with_drop_downs(root)
    return files


def markers() -> bytes:
    return _with_drop_downs(tileset("objects.tsx"))


def _with_drop_downs(root: Element) -> bytes:
    """Ties its properties to the project's lists of choices."""
    for entry in root.iter("property"):
        if enum := OF_PROPERTIES.get(entry.attrib["name"]):
            entry.set("propertytype", enum)
    return as_bytes(root)
