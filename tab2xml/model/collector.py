"""Keeps Python's cyclic garbage collector from walking a long table again and again while it is built."""

import gc
from collections.abc import Callable
from functools import wraps
from typing import ParamSpec, TypeVar

Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")


def collector_paused(function: Callable[Arguments, Result]) -> Callable[Arguments, Result]:
    """No automatic collection during a call. Whoever switched the collector off, in any thread, switches it on."""

    @wraps(function)
    def paused(*args: Arguments.args, **kwargs: Arguments.kwargs) -> Result:
        if not gc.isenabled():
            return function(*args, **kwargs)
        gc.disable()
        try:
            return function(*args, **kwargs)
        finally:
            gc.enable()

    return paused
