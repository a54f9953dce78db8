"""Takes a map's XML through every mend, with the cheapest refusals first."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from xml.etree.ElementTree import Element, SubElement

from game.core.errors import InputError
from game.maps.diagnostics import limits
from game.maps.diagnostics.problems import Report, quoted
from game.maps.tiled.formats.project import Project
from game.maps.tiled.formats.values import number, whole
from game.maps.tiled.normaliser.elements import LAYER_TAGS, mend_element, mend_whole_numbers
from game.maps.tiled.normaliser.images import Images
from game.maps.tiled.normaliser.objects import Fault, mend_objects
from game.maps.tiled.normaliser.templates import Templates
from game.maps.tiled.normaliser.tile_data import check_stored_size, find_bounds, mend_tile_data
from game.maps.tiled.normaliser.tilesets import MendedTileset, TilesetMender


@dataclass(frozen=True, slots=True)
class MendedMap:
    root: Element  # finite, with no templates, and without its tilesets
    tilesets: list[MendedTileset]
    origin: tuple[int, int]  # what the editor calls square (0, 0)
    faults: dict[Element, Fault]  # of objects and image layers
    images: Images
    project: Project


def normalise(root: Element, path: Path, report: Report) -> MendedMap:
    """Changes `root` in place. pytmx can read the result safely, for it is within every limit."""
    _check_orientation(root)
    project = Project(path, report)
    project.spell_out(root, path.parent)
    for side in ("tilewidth", "tileheight"):
        root.set(side, str(whole(root, side, None, 1, limits.TILE_PIXELS)))
    layers = list(_mend_layers(root))
    tile_layers = [layer for layer in layers if layer.tag == "layer"]
    objects = [node for layer in layers for node in layer.findall("object")]
    limits.check_count(len(layers), limits.LAYERS, "layers")
    limits.check_count(len(objects), limits.OBJECTS, "objects")
    for node in objects:
        mend_whole_numbers(node, "id")

    budget = limits.Budget()
    check_stored_size(tile_layers, root)
    bounds = find_bounds(root, tile_layers, budget)

    images = Images(report, budget)
    tilesets = TilesetMender(images, project)
    for node in root.findall("tileset"):
        tilesets.add(node, path.parent, whole(node, "firstgid", 1, least=1))
    faults: dict[Element, Fault] = {}
    for layer in layers:
        if layer.tag == "imagelayer":
            faults |= _mend_image_layer(layer, images, path.parent)
    templates = Templates(path.parent, tilesets.adopt, project, report)
    for layer in layers:
        if layer.tag == "objectgroup":
            faults |= mend_objects(layer, templates)

    # Tile data is the slow part, so it waits until every image has been counted.
    gids = {whole(node, "gid") for node in objects}
    for layer in tile_layers:
        gids |= mend_tile_data(layer, root, bounds)
        limits.check_count(len(gids) - (0 in gids), limits.DIFFERENT_TILES, "different tiles")
    root.attrib |= {"width": str(bounds.width), "height": str(bounds.height)}
    mend_element(root)
    return MendedMap(root, tilesets.finish(), (bounds.left, bounds.top), faults, images, project)


def _check_orientation(root: Element) -> None:
    orientation = root.get("orientation", "orthogonal")
    if orientation != "orthogonal":
        name = "staggered isometric" if orientation == "staggered" else orientation
        raise InputError(f"the map is {quoted(name)}, and only orthogonal maps play. Draw it on an orthogonal map.")


def _mend_layers(group: Element) -> Iterator[Element]:
    """Mends the attributes of the groups and layers within this one, and gives the layers."""
    for node in group:
        if node.tag not in LAYER_TAGS:
            continue
        mend_element(node)
        _mend_offset(node)
        number(node, "opacity")
        if node.tag == "group":
            yield from _mend_layers(node)
        else:
            yield node


def _mend_offset(layer: Element) -> None:
    """pytmx refuses a fraction in an offset, but it passes on an attribute of another name."""
    for name in ("offsetx", "offsety"):
        if name in layer.attrib:
            offset = number(layer, name)
            if offset.is_integer():
                layer.set(name, str(int(offset)))
            else:
                layer.set(f"exact{name}", layer.attrib.pop(name))


def _mend_image_layer(layer: Element, images: Images, folder: Path) -> dict[Element, Fault]:
    number(layer, "x")
    number(layer, "y")
    layer[:] = [child for child in layer if child.tag != "image" or child.get("source") or len(child)]
    faults = {}
    try:
        images.mend(layer, folder)
    except limits.LimitError:
        raise
    except InputError as error:
        faults[layer] = Fault(str(error))
    if layer.find("image") is None:
        SubElement(layer, "image")  # pytmx needs one, if only a blank one
    return faults
