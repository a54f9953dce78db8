"""Reads a map, tileset or template, in either of Tiled's formats, as XML."""

import codecs
from pathlib import Path
from typing import BinaryIO
from xml.etree.ElementTree import Element, TreeBuilder
from xml.parsers import expat

from game.core.errors import InputError
from game.maps.diagnostics import limits
from game.maps.files.paths import is_file
from game.maps.tiled.formats.from_json import parse_json
from game.maps.tiled.formats.values import RESAVE, switch, whole

DAMAGED = "The file is damaged or cut short: save it again from Tiled, or restore a copy."
_SUFFIXES = (".tmx", ".tmj", ".tsx", ".tsj", ".tx", ".tj", ".xml", ".json")


def read_document(path: Path, tag: str) -> Element:
    """Errors leave the file for the caller to name."""
    if not is_file(path):
        raise InputError(f"there is no such file. Put the {tag} there, or correct the path.")
    try:
        if not (size := path.stat().st_size):
            raise InputError("the file is empty. Save it again from Tiled, or restore a copy.")
        if size > limits.FILE_BYTES:
            raise limits.LimitError(
                f"the file is past the limit of {limits.FILE_BYTES // limits.MEGABYTE} MB. "
                "Choose a compressed Tile Layer Format in the map's properties."
            )
        with path.open("rb") as file:
            is_json = file.peek(256).removeprefix(codecs.BOM_UTF8).lstrip().startswith((b"{", b"["))
            root = parse_json(file, tag) if is_json else _XmlReader().parse(file)
    except OSError as error:
        raise InputError(f"it can't be read ({error.strerror}). Check its permissions.") from error
    except (expat.ExpatError, ValueError, LookupError, RecursionError) as error:
        if path.suffix.casefold() not in _SUFFIXES:
            raise InputError(f"it is not a Tiled {tag}. Choose a {tag} that Tiled saved, as XML or JSON.") from error
        raise InputError(f"it can't be read as a Tiled {tag} ({error}). {DAMAGED}") from error
    if root.tag != tag:
        raise InputError(f"it holds a <{root.tag}>, not a Tiled {tag}. Choose a {tag} file.")
    return root


class _XmlReader:
    """Builds the tree while watching the limits, so that a huge file is dropped part-way."""

    def __init__(self) -> None:
        self._builder = TreeBuilder()
        self._open: list[str] = []
        self._elements = 0
        self._objects = 0

    def parse(self, file: BinaryIO) -> Element:
        parser = expat.ParserCreate()
        parser.buffer_text = True
        parser.StartElementHandler = self._start
        parser.EndElementHandler = self._end
        parser.CharacterDataHandler = self._text
        parser.EntityDeclHandler = self._refuse_entity
        while block := file.read(limits.MEGABYTE):
            parser.Parse(block, False)
        parser.Parse(b"", True)
        return self._builder.close()

    def _start(self, tag: str, attributes: dict[str, str]) -> None:
        if tag == "tile" and self._open[-1:] in (["data"], ["chunk"]):
            # An element a square would take gigabytes, so these become comma-separated text.
            self._builder.data(attributes.get("gid", "0") + ",")
            self._open.append("")
            return
        node = self._builder.start(tag, attributes)
        if tag == "map" and not switch(node, "infinite"):
            limits.check_size(whole(node, "width"), whole(node, "height"))
        self._open.append(tag)
        self._elements += 1
        self._objects += tag == "object" and "tileset" not in self._open
        limits.check_count(self._objects, limits.OBJECTS, "objects")
        limits.check_count(self._elements, limits.ELEMENTS, "elements")
        limits.check_count(len(self._open), limits.NESTING, "levels of nesting")

    def _end(self, tag: str) -> None:
        if self._open.pop():
            self._builder.end(tag)

    def _text(self, text: str) -> None:
        if not text.isspace() or self._open[-1] in ("property", "text"):
            self._builder.data(text)

    def _refuse_entity(self, *_declaration: object) -> None:
        raise InputError(f"it declares an XML entity, which Tiled never does. {RESAVE}")
