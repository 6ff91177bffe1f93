"""Regular expressions that are compiled when they are first used.

Modules define hundreds of them, and one page needs few. Compiling them all would take a sixth of a short run.
"""

import re
from typing import Any, AnyStr, cast

_COMPILED_NAMES = (
    *("search", "match", "fullmatch", "findall", "finditer", "split", "sub", "subn"),
    *("flags", "groups", "groupindex"),
)


class _Pattern:
    """Holds a compiled pattern's own methods, so that no Python code runs between a caller and them."""

    __slots__ = ("_flags", "pattern", *_COMPILED_NAMES)

    def __init__(self, pattern: str | bytes, flags: int) -> None:
        self.pattern, self._flags = pattern, flags


class _UncompiledPattern(_Pattern):
    __slots__ = ()

    def __getattr__(self, name: str) -> Any:
        if name not in _COMPILED_NAMES:
            raise AttributeError(name)
        compiled = re.compile(self.pattern, self._flags)
        for each in _COMPILED_NAMES:
            setattr(self, each, getattr(compiled, each))
        # Every look-up is slower in a class that has `__getattr__`, so the object leaves this one.
        self.__class__ = _Pattern  # type: ignore[assignment]
        return getattr(self, name)


def lazy_pattern(pattern: AnyStr, flags: int = 0) -> re.Pattern[AnyStr]:
    """As `re.compile`. Call the result's methods: functions such as `re.sub` do not take it."""
    return cast("re.Pattern[AnyStr]", _UncompiledPattern(pattern, flags))
