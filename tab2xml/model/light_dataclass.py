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
    return _made(cls, is_frozen=False)


@dataclass_transform(field_specifiers=(field,), frozen_default=True)
def frozen_dataclass(cls: type[Instance]) -> type[Instance]:
    """As `light_dataclass`, but frozen, and so with a hash."""
    return _made(cls, is_frozen=True)


def _made(cls: type[Instance], *, is_frozen: bool) -> type[Instance]:
    for name, method in (("__eq__", _equals), ("__hash__", _hash if is_frozen else None), ("__repr__", _repr)):
        if name not in vars(cls):
            setattr(cls, name, method)
    # Without a docstring, `dataclass` would work one out from the signature.
    cls.__doc__ = cls.__doc__ or cls.__name__
    return dataclass(slots=True, frozen=is_frozen, eq=False, repr=False)(cls)


def _compared(instance: Any) -> tuple[object, ...]:
    return tuple([getattr(instance, each.name) for each in fields(instance) if each.compare])


def _equals(one: Any, other: Any) -> Any:
    return _compared(one) == _compared(other) if type(one) is type(other) else NotImplemented


def _hash(instance: Any) -> int:
    return hash(_compared(instance))


@recursive_repr()
def _repr(instance: Any) -> str:
    shown = [f"{each.name}={getattr(instance, each.name)!r}" for each in fields(instance) if each.repr]
    return f"{type(instance).__qualname__}({', '.join(shown)})"
