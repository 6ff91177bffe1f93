"""Remembers the answers to small questions that recur, such as what a cell's shape means."""

from collections.abc import Callable
from typing import Any, Generic, TypeVar

Key = TypeVar("Key")
Answer = TypeVar("Answer")
_LONGEST_KEY = 1000


class Memo(dict[Key, Answer]):
    """Works an answer out when its key is first looked up, and starts afresh when full.

    A hit costs half of what it does in `lru_cache`, which counts where each cell is looked up.
    A long text is not kept: it seldom recurs, and a memo outlives the page that it came from.
    """

    __slots__ = ("_most", "_work_out")

    def __init__(self, work_out: Callable[[Key], Answer], most: int) -> None:
        self._work_out, self._most = work_out, most

    def __missing__(self, key: Key) -> Answer:
        answer = self._work_out(key)
        if _length(key) <= _LONGEST_KEY:
            if len(self) >= self._most:
                self.clear()
            self[key] = answer
        return answer


class cached(Generic[Answer]):
    """As `functools.cached_property`, which takes a lock in Python 3.11 and slows the object's other attributes."""

    def __init__(self, work_out: Callable[[Any], Answer]) -> None:
        self._work_out, self.__doc__ = work_out, work_out.__doc__

    def __get__(self, instance: object, owner: type) -> Answer:
        if instance is None:
            raise AttributeError(self._work_out.__name__)
        answer = self._work_out(instance)
        object.__setattr__(instance, self._work_out.__name__, answer)  # also on a frozen dataclass
        return answer


def _length(key: object) -> int:
    if type(key) is tuple:
        return sum(map(_length, key))
    return len(key) if type(key) is str or type(key) is bytes else 0
