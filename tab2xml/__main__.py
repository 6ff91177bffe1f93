"""The `tab2xml` process, which `python -m tab2xml` also starts."""

import atexit
import gc
import os
import sys

# New objects before the first collection, which are more than the imports make, and before each later one.
_FIRST_THRESHOLD, _LATER_THRESHOLD = 100_000, 10_000


def run() -> None:
    # What is imported lives as long as the process. Searching it for garbage while it loads, and taking it apart on the
    # way out, would each take a twentieth of the time for a small page.
    gc.set_threshold(_FIRST_THRESHOLD)
    gc.callbacks.append(lambda _phase, _info: gc.set_threshold(_LATER_THRESHOLD))
    status: list[int] = []
    # Exit handlers run in reverse order, so those of libraries come before this one.
    atexit.register(_leave, status)
    from tab2xml.cli.app import main

    status.append(main())
    sys.exit(status[0])


def _leave(status: list[int]) -> None:
    """A command that raised has no status, and ends in Python's own way."""
    if status:
        sys.stdout.flush()
        sys.stderr.flush()
        os._exit(status[0])


if __name__ == "__main__":
    run()
