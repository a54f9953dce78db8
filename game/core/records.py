"""The base of the tables that a save is made of."""

from dataclasses import dataclass
from functools import cache
from typing import Any, Self, dataclass_transform

from pydantic import ConfigDict, TypeAdapter


@dataclass_transform(kw_only_default=True)
class Record:
    """Its field names are the keys in the file. An unknown key is refused, so that no value is dropped in silence.

    A record is a dataclass that pydantic checks when it is read. Checking it when written too would double the time
    that a save takes. It shares its lists with whatever it was made from, so turn it into JSON at once.
    """

    __pydantic_config__ = ConfigDict(extra="forbid")

    def __init_subclass__(cls) -> None:
        dataclass(kw_only=True)(cls)

    @classmethod
    def read(cls, table: object) -> Self:
        """Raises pydantic's ValidationError, which is a ValueError."""
        kind: type = cls
        record: Self = _adapter(kind).validate_python(table)
        return record

    def table(self) -> dict[str, Any]:
        """The keys and values to write. Some of the values may be records."""
        return vars(self)


@cache
def _adapter(kind: type) -> TypeAdapter[Any]:
    return TypeAdapter(kind)
