"""The `tab2xml` process, which `python -m tab2xml` also starts."""

import gc
import sys


def run() -> None:
    # What is imported lives as long as the process. Searching it for garbage, while it loads and again on the way out,
    # would take a tenth of the time for a small page.
    gc.set_threshold(10_000)
    from tab2xml.cli.app import main

    status = main()
    gc.freeze()
    sys.exit(status)


if __name__ == "__main__":
    run()
