"""Quick copies of components. What is frozen is shared."""

from dataclasses import fields, is_dataclass
from functools import cache
from typing import Any


@cache
def _field_names(kind: type) -> tuple[str, ...] | None:
    """None for a type whose values never change."""
    if not is_dataclass(kind) or kind.__dataclass_params__.frozen:  # type: ignore[attr-defined]
        return None
    return tuple(field.name for field in fields(kind) if field.init)


def copied(value: Any) -> Any:
    kind: type = type(value)
    if kind is int or kind is bool or kind is str or value is None:
        return value
    if kind is list:
        return [copied(each) for each in value]
    if kind is dict:
        return {key: copied(each) for key, each in value.items()}
    names = _field_names(kind)
    return value if names is None else kind(*[copied(getattr(value, name)) for name in names])


def overwrite(component: Any, model: Any) -> None:
    kind: type = type(model)
    for name in _field_names(kind) or ():
        if getattr(component, name) != (value := getattr(model, name)):
            setattr(component, name, copied(value))
