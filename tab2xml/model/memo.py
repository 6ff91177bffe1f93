"""Remembers the answers to small questions that recur, such as what a cell's shape means."""

from collections.abc import Callable
from typing import TypeVar

Key = TypeVar("Key")
Answer = TypeVar("Answer")


class Memo(dict[Key, Answer]):
    """Works an answer out when its key is first looked up, and starts afresh when full.

    A hit costs half of what it does in `lru_cache`, which counts where each cell is looked up.
    """

    __slots__ = ("_most", "_work_out")

    def __init__(self, work_out: Callable[[Key], Answer], most: int) -> None:
        self._work_out, self._most = work_out, most

    def __missing__(self, key: Key) -> Answer:
        if len(self) >= self._most:
            self.clear()
        answer = self[key] = self._work_out(key)
        return answer
