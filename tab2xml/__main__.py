"""The `tab2xml` process, which `python -m tab2xml` also starts."""

import gc
import sys

# New objects before the first collection, which are more than the imports make, and before each later one.
_FIRST_THRESHOLD, _LATER_THRESHOLD = 100_000, 10_000


def run() -> None:
    # What is imported lives as long as the process. Searching it for garbage, while it loads and again on the way out,
    # would take a tenth of the time for a small page.
    gc.set_threshold(_FIRST_THRESHOLD)
    gc.callbacks.append(lambda _phase, _info: gc.set_threshold(_LATER_THRESHOLD))
    from tab2xml.cli.app import main

    status = main()
    gc.freeze()
    sys.exit(status)


if __name__ == "__main__":
    run()
