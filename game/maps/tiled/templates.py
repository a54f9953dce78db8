"""Fills objects in from their templates."""

from pathlib import Path
from xml.etree.ElementTree import Element

from game.core.errors import InputError
from game.maps.diagnostics.problems import Report, quoted
from game.maps.files.paths import locate
from game.maps.tiled.formats.documents import read_document
from game.maps.tiled.formats.project import Project
from game.maps.tiled.formats.values import RESAVE, class_of, whole
from game.maps.tiled.shapes import FORMS
from game.maps.tiled.tilesets import Tilesets


class Templates:
    def __init__(self, folder: Path, tilesets: Tilesets, project: Project, report: Report) -> None:
        self._folder, self._tilesets, self._project, self._report = folder, tilesets, project, report
        self._read: dict[str, Element | str] = {}  # the template's object, or its fault

    def detach(self, node: Element) -> Element:
        """The object as it would be saved with no template. Its own values win."""
        written = node.get("template")
        if not written:
            return node
        if written not in self._read:
            try:
                self._read[written] = self._load(locate(self._folder, written))
            except InputError as error:
                self._read[written] = f"template {quoted(written)}: {error}"
        base = self._read[written]
        if isinstance(base, str):
            raise InputError(base)
        inherited = {key: value for key, value in base.items() if key not in ("id", "x", "y")}
        merged = Element("object", {**inherited, **node.attrib, "class": class_of(node) or class_of(base)})
        merged.extend([*base.iterfind("properties"), *node.iterfind("properties")])
        merged.extend(child for child in [*node, *base] if child.tag in FORMS)
        return merged

    def _load(self, path: Path) -> Element:
        self._report.files[path] = None
        root = read_document(path, "template")
        self._project.spell_out(root, path.parent)
        base, tileset = root.find("object"), root.find("tileset")
        if base is None:
            raise InputError(f"it holds no object. {RESAVE}")
        if whole(base, "gid") and tileset is not None:
            first = self._tilesets.adopt(tileset, path.parent)
            base.set("gid", str(whole(base, "gid") - whole(tileset, "firstgid", 1) + first))
        return base
