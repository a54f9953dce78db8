"""The base of every table that users type, and the wording of its faults."""

import re
from collections.abc import Mapping
from typing import Annotated, Any, Self
from unicodedata import normalize

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field, ValidationError, model_validator
from pydantic_core import ErrorDetails

from game.core.errors import InputError, unknown
from game.core.text import JOINERS, without_controls

MOST_IN_A_GROUP = 200
LONGEST_NAME = 80


def as_id(text: str) -> str:
    """ "Magic Arrow" and "magic_arrow" both mean "magic-arrow"."""
    return "-".join(normalize("NFKC", text).casefold().replace("_", " ").split())


def _not_a_switch(value: object) -> object:
    if isinstance(value, bool):
        raise ValueError(f"should be a number, not {str(value).lower()}")
    return value


def entries_in(text: str) -> list[str]:
    """A typed list, parted by commas, semicolons or lines."""
    return [entry.strip() for entry in re.split(r"[,;\n]", text) if entry.strip()]


def _as_list(value: object) -> object:
    return entries_in(value) if isinstance(value, str) else value


def _printable(text: str) -> str:
    return " ".join(without_controls(normalize("NFC", text), JOINERS).split())


Id = Annotated[str, AfterValidator(as_id)]
Ids = Annotated[tuple[Id, ...], BeforeValidator(_as_list)]
Words = Annotated[tuple[str, ...], BeforeValidator(_as_list)]
Whole = Annotated[int, BeforeValidator(_not_a_switch)]
Number = Annotated[float, BeforeValidator(_not_a_switch), Field(allow_inf_nan=False)]
Name = Annotated[str, Field(max_length=LONGEST_NAME), AfterValidator(_printable)]
Count = Annotated[Whole, Field(ge=1, le=MOST_IN_A_GROUP)]


class Form(BaseModel):
    """Keys match in any letter case, and an unknown one is refused with the nearest right one."""

    model_config = ConfigDict(frozen=True, str_strip_whitespace=True, coerce_numbers_to_str=True, defer_build=True)

    @model_validator(mode="before")
    @classmethod
    def _match_keys(cls, table: Any) -> Any:
        if not isinstance(table, Mapping):
            return table
        matched = {}
        for typed, value in table.items():
            key = as_id(typed).replace("-", "_")
            if key not in cls.model_fields:
                raise ValueError(unknown("key", typed, cls.model_fields))
            if key in matched:
                raise ValueError(f'"{key}" is given twice. Keep one.')
            matched[key] = value
        return matched

    @classmethod
    def read(cls, table: object) -> Self:
        try:
            return cls.model_validate(table)
        except ValidationError as error:
            raise InputError(complaint(error.errors()[0])) from None


def complaint(fault: ErrorDetails) -> str:
    place = ".".join(str(part) for part in fault["loc"] if isinstance(part, str))
    if fault["type"] == "missing":
        return f'"{place}" is missing. Add it.'
    if fault["type"] == "value_error":
        problem = str(fault["msg"]).removeprefix("Value error, ")
        return f"{place}: {problem}" if place else problem
    if fault["type"] in ("too_short", "string_too_short") and fault["ctx"]["min_length"] == 1:
        return f"{place or 'this'} is empty. Fill it in."
    if fault["type"] == "too_long":
        return f"{place or 'this'} is too long. Keep its length to {fault['ctx']['max_length']:,}."
    wanted = _WANTED.get(fault["type"], fault["msg"].replace("Input should", "It should", 1))
    return f"{place or 'this'} is {_shown(fault['input'])}. {wanted}."


def _shown(value: object) -> str:
    text = f'"{value}"' if isinstance(value, str) else str(value)
    return text if len(text) <= 60 else text[:57] + "..."


_WANTED = {
    **dict.fromkeys(("int_parsing", "int_type", "int_from_float"), "Write a whole number in digits"),
    **dict.fromkeys(
        ("float_parsing", "float_type", "finite_number"), "Write a number in digits, with no comma or unit"
    ),
    **dict.fromkeys(("bool_parsing", "bool_type"), "Write true or false"),
    **dict.fromkeys(("model_type", "dict_type", "dataclass_type"), "Write a table: { key = value }"),
    **dict.fromkeys(("tuple_type", "list_type"), "Write a list in square brackets"),
    "string_type": "Write text in quotes",
}
