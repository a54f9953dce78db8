"""The classes and enums of a map's Tiled project. Tiled saves a value in a map only where it differs from these."""

from dataclasses import dataclass
from pathlib import Path
from xml.etree.ElementTree import Element, SubElement

from game.content.files import shipped
from game.core.errors import InputError
from game.maps.diagnostics import limits
from game.maps.diagnostics.problems import Report, quoted
from game.maps.files.paths import is_file, locate
from game.maps.files.project_files import projects_of, read_json
from game.maps.tiled.formats.documents import read_document
from game.maps.tiled.formats.from_json import Json, json_text, property_element, records
from game.maps.tiled.formats.property_kinds import WORDED_KEYS, is_placeholder
from game.maps.tiled.formats.values import Properties, properties_of, property_name

_EVERY_USE = ("property", "map", "layer", "object", "tile", "tileset")
_SWITCH_WORDS = ("true", "false", "yes", "no")
_LONGEST_NUMBER = 10  # digits: Tiled keeps an enum in 32 bits


@dataclass(frozen=True, slots=True)
class _Enum:
    values: tuple[str, ...]
    are_flags: bool

    def words(self, number: int) -> str:
        if self.are_flags:
            return ", ".join(value for bit, value in enumerate(self.values[:32]) if number >> bit & 1)
        return self.values[number] if number < len(self.values) else str(number)


@dataclass(frozen=True, slots=True)
class _Class:
    uses: tuple[str, ...]
    members: tuple[Element, ...]  # each a <property>
    folder: Path  # of the file that defines it


class Project:
    """A map that has no project, or one that can't be read, gets an empty one."""

    def __init__(self, map_path: Path, report: Report) -> None:
        self._map_folder, self._report = map_path.parent, report
        self._enums: dict[str, _Enum] = {}
        self._classes: dict[str, _Class] = {}
        self._defaults: dict[str, Properties] = {}
        self._filled = 0  # members copied into properties of a class type
        # A maker's project may lie in a folder above the game's own.
        is_ours = map_path.resolve().is_relative_to(shipped("levels").resolve())
        paths = [] if is_ours else projects_of(map_path, report.project)
        if len(paths) > 1:
            fault = f"it is in {len(paths)} Tiled projects, and takes its classes only from {quoted(paths[0].name)}."
            report.warn("", f"{fault} If it needs those of {quoted(paths[1].name)}, keep only that one.")
        if paths:
            self._load(paths[0])

    def defaults(self, class_name: str, *uses: str) -> Properties:
        """The values that a class gives, if it is meant for one of these uses."""
        defined = self._classes.get(class_name)
        if defined is None or set(uses).isdisjoint(defined.uses):
            return {}
        return self._defaults[class_name]

    def spell_out(self, document: Element, folder: Path) -> None:
        """Rewrites a file's properties so that they mean the same without the project, and from the map's folder."""
        for entry in list(document.iter("property")):
            name = property_name(entry)
            for value in (entry, *entry.iterfind("item")):
                self._name_choice(value, name)
            if entry.get("type") == "class":
                self._fill_class(entry)
            elif entry.get("type") == "file" and name == "to":  # the only file that the game opens
                self._anchor_file(entry, folder)

    def _name_choice(self, entry: Element, name: str) -> None:
        type_name, written = entry.get("propertytype"), entry.get("value", "")
        if not (type_name and entry.get("type") == "int" and written.isdecimal() and len(written) <= _LONGEST_NUMBER):
            return
        if enum := self._enums.get(type_name):
            words = enum.words(int(written))
            if name in WORDED_KEYS or words.isdecimal() or words.casefold() in _SWITCH_WORDS:
                entry.attrib |= {"type": "string", "value": words}
        elif name in WORDED_KEYS:
            fault = f"the property {quoted(name)} is a number from the enum {quoted(type_name)}, which is unknown."
            self._report.warn("", f"{fault} Open the map through its Tiled project, or keep the two together.")

    def _fill_class(self, entry: Element) -> None:
        inherited = Element("properties")
        members = self._members(entry.get("propertytype", ""))
        self._filled += len(members)
        limits.check_count(self._filled, limits.ELEMENTS, "members of classes")
        for name, value in members.items():
            SubElement(inherited, "property", name=name, value=value)
        entry.insert(0, inherited)

    def _anchor_file(self, entry: Element, folder: Path) -> None:
        written = entry.get("value", "").strip()
        if not written or folder == self._map_folder:
            return
        path = locate(folder, written)
        # A maker may have typed it from the map's folder, where release 0.1.0 looked.
        if is_file(path) or not is_file(locate(self._map_folder, written)):
            entry.set("value", str(path))

    def _members(self, class_name: str) -> Properties:
        """A class's values, with those of the classes within it."""
        if class_name not in self._defaults and (defined := self._classes.get(class_name)):
            self._defaults[class_name] = {}  # so that a class within itself adds nothing
            holder = Element("class")
            SubElement(holder, "properties").extend(defined.members)
            self.spell_out(holder, defined.folder)
            members = {key: value for key, value in properties_of(holder).items() if not is_placeholder(key, value)}
            limits.check_count(len(members), limits.CLASS_MEMBERS, "members in one class")
            self._defaults[class_name] = members
        return self._defaults.get(class_name, {})

    def _load(self, path: Path) -> None:
        self._report.files[path] = None
        try:
            settings = read_json(path)
            if not isinstance(settings, dict):
                raise InputError("it is not a Tiled project.")
            for record in records(settings, "propertyTypes"):
                self._add_type(record, path.parent)
            if written := json_text(settings.get("objectTypesFile")):
                self._load_object_types(locate(path.parent, written))
            for class_name in self._classes:
                self._members(class_name)
        except (InputError, RecursionError) as error:
            self._enums, self._classes, self._defaults, self._filled = {}, {}, {}, 0
            fault = "its classes are nested too deeply." if isinstance(error, RecursionError) else error
            self._report.warn(f"project {quoted(path)}", f"{fault} The map plays without its classes and enums.")

    def _add_type(self, record: Json, folder: Path) -> None:
        name = str(record.get("name", "")).strip()
        if not name:
            return
        if record.get("type") == "class":
            members = tuple(map(property_element, records(record, "members")))
            self._classes[name] = _Class(_texts(record.get("useAs", _EVERY_USE)), members, folder)
        else:
            self._enums[name] = _Enum(_texts(record.get("values")), bool(record.get("valuesAsFlags")))

    def _load_object_types(self, path: Path) -> None:
        """Before Tiled 1.9, the classes of objects and tiles had a file of their own. Tiled still lets it win."""
        self._report.files[path] = None
        try:
            found = _object_types(path)
        except InputError as error:
            self._report.warn(f"object types {quoted(path)}", f"{error} The map plays without them.")
            return
        for name, members in found.items():
            if name:
                self._classes[name] = _Class(("object", "tile"), tuple(members), path.parent)


def _object_types(path: Path) -> dict[str, list[Element]]:
    if path.suffix.casefold() == ".json":
        return {
            str(record.get("name", "")): [property_element(member) for member in records(record, "properties")]
            for record in records({"types": read_json(path)}, "types")
        }
    root = read_document(path, "objecttypes")
    for member in root.iterfind("objecttype/property"):
        member.set("value", member.get("default", ""))
    return {node.get("name", ""): node.findall("property") for node in root.iterfind("objecttype")}


def _texts(values: object) -> tuple[str, ...]:
    return tuple(map(json_text, values)) if isinstance(values, list | tuple) else ()
