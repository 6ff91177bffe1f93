"""`python -m tab2xml`."""

import sys

from tab2xml.cli.app import main

if __name__ == "__main__":
    sys.exit(main())
