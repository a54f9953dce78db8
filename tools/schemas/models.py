"""From one of our models to the definitions of a JSON Schema."""

import tomllib
from collections.abc import Collection, Iterator
from dataclasses import MISSING, fields, is_dataclass
from enum import Enum
from functools import cache
from pathlib import Path
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, NamedTuple, Union, get_args, get_origin, get_type_hints

from pydantic import BeforeValidator

from game.core.forms import Form
from game.maps.starter.schemas import OFFERED
from tools.schemas.choices import SORTS, choices

Schema = dict[str, Any]
_TYPES = {bool: "boolean", int: "integer", float: "number", str: "string"}
_BOUNDS = {"ge": "minimum", "le": "maximum", "gt": "exclusiveMinimum"}


class Key(NamedTuple):
    names: tuple[str, ...]  # by which its description and its choices are looked for, the most exact first
    hint: Any
    is_required: bool
    description: str
    is_in_a_form: bool


def keys_of(model: Any) -> dict[str, Key]:
    def names(name: str) -> tuple[str, ...]:
        return (*(f"{base.__name__}.{name}" for base in model.__mro__), name)

    if is_dataclass(model):
        hints = get_type_hints(model)
        return {
            one.name: Key(names(one.name), hints[one.name], one.default is MISSING, "", False) for one in fields(model)
        }
    return {
        name: Key(names(name), one.rebuild_annotation(), one.is_required(), one.description or "", True)
        for name, one in model.model_fields.items()
    }


@cache
def _descriptions() -> dict[str, str]:
    tables = tomllib.loads(Path(__file__).with_name("descriptions.toml").read_text(encoding="utf-8"))
    return {f"{model}.{key}": text for model, table in tables.items() for key, text in table.items()}


def one_or_many(many: Schema) -> Schema:
    """A list, or else one entry by itself. For a list of words, that is text with commas."""
    about = {key: value for key, value in many.items() if key == "description"}
    return {**about, "anyOf": [{key: many[key] for key in many if key not in about}, many["items"]]}


class Definitions:
    """Gathers those that one schema refers to."""

    def __init__(self) -> None:
        self.found: dict[str, Schema] = {}
        self._choices = choices()

    def define(self, name: str, schema: Schema) -> Schema:
        self.found[name] = schema
        return {"allOf": [{"$ref": f"#/definitions/{name}"}]}  # beside a bare $ref, a description would be ignored

    def properties(self, model: Any, without: Collection[str] = (), **inner: Schema) -> dict[str, Schema]:
        """`inner` has the schemas of the keys that the model leaves for another to read."""
        found = {}
        for name, key in keys_of(model).items():
            if name not in without:
                about = key.description or next(filter(None, map(_descriptions().get, key.names)), "")
                found[name] = {"description": about} | (inner.get(name) or self._value(key.hint, key))
        return found

    def table(self, model: Any, without: Collection[str] = (), needs: Collection[str] = (), **inner: Schema) -> Schema:
        required = [name for name, key in keys_of(model).items() if key.is_required and name not in without]
        return table_of(self.properties(model, without, **inner), [*required, *needs], issubclass(model, Form))

    def _value(self, hint: Any, key: Key) -> Schema:
        origin, parts = get_origin(hint), get_args(hint)
        if origin is Annotated:
            return _refined(self._value(parts[0], key), list(_flattened(parts[1:])))
        if origin in (Union, UnionType):
            (only,) = (part for part in parts if part is not NoneType)
            return self._value(only, key)
        if origin is Literal or (origin is None and issubclass(hint, Enum)):
            return {"enum": list(map(str, parts or hint))}
        if origin is dict:
            return {"type": "object", "additionalProperties": self._value(parts[1], key)}
        if origin is tuple:
            length = {} if parts[-1] is ... else {"minItems": len(parts), "maxItems": len(parts)}
            return {"type": "array", "items": self._value(parts[0], key), **length}
        if hint is str:
            return self._text(key)
        if hint in _TYPES:
            return {"type": _TYPES[hint]}
        name = hint.__name__
        while self.found.get(name, table := self.table(hint, without=("id",))) != table:
            name += "-2"  # each ruleset has its own Scores
        return self.define(name, table)

    def _text(self, key: Key) -> Schema:
        """An id that isn't offered is allowed all the same, since an adventure may have added it."""
        for name in key.names:
            sort = SORTS.get(name) or (name if name in self._choices and name not in SORTS.values() else "")
            if sort:
                self.define(OFFERED.format(sort), {"enum": sorted(self._choices[sort])})
                return {"anyOf": [{"$ref": f"#/definitions/{OFFERED.format(sort)}"}, {"type": "string"}]}
        return {"type": ["string", "number"] if key.is_in_a_form else "string"}


def table_of(properties: dict[str, Schema], required: Collection[str] = (), any_case: bool = False) -> Schema:
    table: Schema = {"type": "object", "properties": properties, "additionalProperties": False}
    needs = {"required": list(required)} if required else {}
    if not any_case:
        return table | needs
    table["patternProperties"] = {f"^({'|'.join(map(_in_any_case, properties))})$": {}}
    return table | ({"if": {"propertyNames": {"pattern": "^[^A-Z]*$"}}, "then": needs} if required else {})


def _in_any_case(key: str) -> str:
    return "".join("[-_ ]" if letter == "_" else f"[{letter}{letter.upper()}]" for letter in key)


def _flattened(notes: Collection[Any]) -> Iterator[Any]:
    for note in notes:
        yield from getattr(note, "metadata", [note])


def _refined(schema: Schema, notes: list[Any]) -> Schema:
    """With its limits, and with each shorthand that its validators turn out to take."""
    unit = "Items" if schema.get("type") == "array" else "Length"
    limits = _BOUNDS | {"min_length": f"min{unit}", "max_length": f"max{unit}"}
    schema = schema | {
        word: getattr(note, name) for note in notes for name, word in limits.items() if hasattr(note, name)
    }
    for note in notes:
        if isinstance(note, BeforeValidator):
            convert: Any = note.func
            if schema.get("type") == "array" and convert("a, b") == ["a", "b"]:
                schema = one_or_many(schema)
            elif isinstance(convert(["a"]), str):
                schema = {"anyOf": [schema, {"type": "array", "items": {"type": "string"}}]}
            elif schema.get("type") == "integer" and convert("d6") == "6":
                schema = {"anyOf": [schema, {"type": "string", "pattern": "^(1?[dD])?[0-9]+$"}]}
            elif "enum" in schema and convert("A") == "a":
                schema = {
                    "anyOf": [
                        schema,
                        {"type": "string", "pattern": f"^({'|'.join(map(_in_any_case, schema['enum']))})$"},
                    ]
                }
    return schema
