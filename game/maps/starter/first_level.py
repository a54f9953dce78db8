"""A small level that shows one of each common thing, and templates for more."""

from collections.abc import Mapping
from random import Random
from xml.etree.ElementTree import Element

from game.content.files import shipped
from game.maps.starter.project import ENUMS
from game.maps.starter.writing import add_properties, as_bytes, as_text, child
from game.maps.tiled.documents import read_document
from game.maps.tiled.values import class_of, number, properties_of, whole

_SKETCH = (
    "##################################",
    "##################################",
    "##################################",
    "##################################",
    "####i###i########i######i#########",
    "###.......#####............#######",
    "###..?....#####..r.....g...#######",
    "###..@......+.........a....#######",
    "###.......#####....r.....k.#######",
    "###.......#####............#######",
    "####################L#############",
    "####################.#############",
    "####################t#############",
    "#####i##########i###.###i#########",
    "###$....######............########",
    "###.......G...........B...########",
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
    "i": ("light", {}, {}),
    "+": ("door", {}, {}),
    "L": ("door", {"locked": True}, {"key": "bronze"}),
    "G": ("door", {"locked": True}, {}),
    "/": ("lever", {}, {"target": _GATE_ID}),
    "k": ("key", {}, {"key": "bronze"}),
    "t": ("trap", {}, {"dc": 11, "damage": "1d4"}),
    "$": ("chest", {}, {"gold": 30, "items": "potion-of-healing, sword"}),
    "r": ("monster", {"kind": "rat"}, {}),
    "g": ("monster", {"kind": "goblin"}, {}),
    "a": ("monster", {"kind": "goblin-archer"}, {"party": 3}),
    "B": ("monster", {"kind": "goblin"}, {"name": "Goblin chief", "weight": 180.0, "ac": 12}),
}
_TEMPLATES: Mapping[str, _Entry] = {
    "locked-door": _LEGEND["L"],
    "key": _LEGEND["k"],
    "chest": _LEGEND["$"],
    "trap": _LEGEND["t"],
    "secret-door": ("door", {"secret": True}, {"dc": 12}),
    "sleeping-goblin": ("monster", {"kind": "goblin"}, {"asleep": True}),
    "shopkeeper": ("person", {}, {"name": "Pedlar", "sprite": "merchant", "service": "shop", "items": "torch, rope"}),
    "boss": ("monster", {"kind": "orc-chief"}, {"drops": "key:bronze, gold:20"}),
}
_NOTES = {
    (2, 1, 11): "The party begins on the start. These notes are not shown in play.",
    (15, 1, 14): "Select a monster to choose its kind, or to give it any weight in pounds.",
    (22, 11, 12): "This door opens to the bronze key.",
    (2, 18, 11): "The lever's target is the gate. Rooms are carved with the Rooms terrain brush: hold Ctrl.",
    (15, 19, 14): 'Reaching the exit wins. Set its "to" to another map, and it leads there instead.',
}
_AROUND = ((0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1))  # in Tiled's order
_SIZE = 16
_FIRST_MARKER = 1025


def first_level() -> bytes:
    width, height = len(_SKETCH[0]), len(_SKETCH)
    grid = {"width": width, "height": height}
    settings = {"version": "1.8", "orientation": "orthogonal", "renderorder": "right-down", "infinite": 0}
    sizes = {"tilewidth": _SIZE, "tileheight": _SIZE, "backgroundcolor": "#140f1c"}
    root = child(Element("file"), "map", **settings, **grid, **sizes, nextlayerid=5, nextobjectid=_GATE_ID + 1)
    add_properties(root, {"title": "My First Dungeon", "light": "dark", "depth": 1}, ENUMS)
    child(root, "tileset", firstgid=1, source="tilesets/vault.tsx")
    child(root, "tileset", firstgid=_FIRST_MARKER, source="tilesets/objects.tsx")
    for id_, (name, rows) in enumerate({"rooms": _rooms(), "dressing": [[0] * width] * height}.items(), 1):
        data = child(child(root, "layer", id=id_, name=name, **grid), "data", encoding="csv")
        data.text = "\n" + ",\n".join(",".join(map(str, row)) for row in rows) + "\n"
    things, notes = child(root, "objectgroup", id=3, name="things"), child(root, "objectgroup", id=4, name="notes")
    for y, row in enumerate(_SKETCH):
        for x, letter in enumerate(row):
            if letter in _LEGEND:
                node = _add_object(things, _LEGEND[letter], _FIRST_MARKER, -1 if letter in "i+G" else 0)
                id_ = _GATE_ID if letter == "G" else len(things)
                node.attrib.update(id=str(id_), x=str(x * _SIZE), y=str((y + 1) * _SIZE))
    for id_, ((x, y, across), words) in enumerate(_NOTES.items(), len(things) + 1):
        note = child(notes, "object", id=id_, x=x * _SIZE, y=y * _SIZE, width=across * _SIZE, height=3 * _SIZE)
        child(note, "text", pixelsize=9, wrap=1, color="#f0e0b0").text = words
    return as_bytes(root)


def templates() -> dict[str, bytes]:
    files = {}
    for name, entry in _TEMPLATES.items():
        root = Element("template")
        child(root, "tileset", firstgid=1, source="../tilesets/objects.tsx")
        _add_object(root, entry, 1, 0)
        files[name] = as_bytes(root)
    return files


def markers() -> bytes:
    """The objects tileset, with its properties tied to the project's drop-downs."""
    root = _tileset("objects.tsx")
    for entry in root.iterfind("tile/properties/property"):
        if enum := ENUMS.get(entry.get("name", "")):
            entry.set("propertytype", enum)
    return as_bytes(root)


def _tileset(name: str) -> Element:
    return read_document(shipped("levels") / "tilesets" / name, "tileset")


def _add_object(parent: Element, entry: _Entry, first_gid: int, picture: int) -> Element:
    """Several markers may fit: `picture` picks among them."""
    class_name, marked, own = entry
    wanted = {key: as_text(value) for key, value in marked.items()}
    tiles = _tileset("objects.tsx").iterfind("tile")
    fitting = [tile for tile in tiles if class_of(tile) == class_name and properties_of(tile) == wanted]
    node = child(parent, "object", gid=first_gid + whole(fitting[picture], "id"), width=_SIZE, height=_SIZE)
    if "name" in own:
        node.set("name", str(own["name"]))
    add_properties(node, {key: value for key, value in own.items() if key != "name"}, ENUMS)
    return node


def _rooms() -> list[list[int]]:
    """The tiles that the Rooms brush would choose."""
    vault, random = _tileset("vault.tsx"), Random(1)
    chances = {whole(tile, "id"): number(tile, "probability", 1) for tile in vault.iterfind("tile")}
    brush = [(tile.get("wangid"), whole(tile, "tileid")) for tile in vault.iterfind(".//*[@name='Rooms']/wangtile")]
    floor = {(x, y) for y, row in enumerate(_SKETCH) for x, letter in enumerate(row) if letter not in "#i"}

    def tile_at(x: int, y: int) -> int:
        touching = ({(x, y), (x + dx, y), (x, y + dy), (x + dx, y + dy)} for dx, dy in _AROUND)
        pattern = ",".join("2" if squares & floor else "1" for squares in touching)
        tiles = [tile for wang_id, tile in brush if wang_id == pattern]
        return 1 + random.choices(tiles, [chances.get(tile, 1) for tile in tiles])[0]

    return [[tile_at(x, y) for x in range(len(row))] for y, row in enumerate(_SKETCH)]
