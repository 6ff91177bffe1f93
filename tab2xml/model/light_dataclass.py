"""Dataclasses that are quick to define.

`dataclass` writes and compiles an `__eq__` and a `__repr__` for each class. That is half its cost at start-up, and few
but tests and debuggers call them.
"""

from dataclasses import dataclass, field, fields
from reprlib import recursive_repr
from typing import Any, TypeVar, dataclass_transform

Instance = TypeVar("Instance")


@dataclass_transform(field_specifiers=(field,))
def light_dataclass(cls: type[Instance]) -> type[Instance]:
    """As `@dataclass(slots=True)`, with one `__eq__` and one `__repr__` for all classes."""
    for name, method in (("__eq__", _equals), ("__hash__", None), ("__repr__", _repr)):
        setattr(cls, name, method)
    return dataclass(slots=True, eq=False, repr=False)(cls)


def _equals(one: Any, other: Any) -> Any:
    if type(one) is not type(other):
        return NotImplemented
    names = [each.name for each in fields(one) if each.compare]
    return [getattr(one, name) for name in names] == [getattr(other, name) for name in names]


@recursive_repr()
def _repr(instance: Any) -> str:
    shown = [f"{each.name}={getattr(instance, each.name)!r}" for each in fields(instance) if each.repr]
    return f"{type(instance).__qualname__}({', '.join(shown)})"
