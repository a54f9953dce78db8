"""Fills objects in from their templates."""

from collections.abc import Callable
from pathlib import Path
from xml.etree.ElementTree import Element

from game.core.errors import InputError
from game.maps.diagnostics.problems import Report, quoted
from game.maps.files.paths import locate
from game.maps.tiled.formats.documents import read_document
from game.maps.tiled.formats.project import Project
from game.maps.tiled.formats.values import RESAVE, class_of, whole
from game.maps.tiled.normaliser.elements import SHAPE_TAGS

AdoptTileset = Callable[[Element, Path], int]  # adds a template's tileset to the map's, and gives its first gid


class Templates:
    def __init__(self, folder: Path, adopt: AdoptTileset, project: Project, report: Report) -> None:
        self._folder, self._adopt, self._project, self._report = folder, adopt, project, report
        self._read: dict[str, Element | str] = {}  # the template's object, or its fault

    def detach(self, node: Element) -> None:
        """Makes the object as it would be saved with no template. Its own values win."""
        written = node.get("template")
        if not written:
            return
        if written not in self._read:
            try:
                self._read[written] = self._load(locate(self._folder, written))
            except InputError as error:
                self._read[written] = f"template {quoted(written)}: {error}"
        base = self._read[written]
        if isinstance(base, str):
            raise InputError(base)
        inherited = {key: value for key, value in base.items() if key not in ("id", "x", "y")}
        node.attrib = {**inherited, **node.attrib, "class": class_of(node) or class_of(base)}
        shapes = [child for child in [*node, *base] if child.tag in SHAPE_TAGS]
        node[:] = [*base.findall("properties"), *node.findall("properties"), *shapes]

    def _load(self, path: Path) -> Element:
        self._report.files[path] = None
        root = read_document(path, "template")
        self._project.spell_out(root, path.parent)
        base, tileset = root.find("object"), root.find("tileset")
        if base is None:
            raise InputError(f"it holds no object. {RESAVE}")
        if whole(base, "gid") and tileset is not None:
            tile_id = whole(base, "gid") - whole(tileset, "firstgid", 1)
            base.set("gid", str(self._adopt(tileset, path.parent) + tile_id))
        return base
