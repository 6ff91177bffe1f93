"""Text that a terminal shows and does not obey."""

import re

# Control characters, line separators, bidirectional overrides, and the surrogates of undecodable file names.
_ACTIVE = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")


def inert(text: str) -> str:
    """`text` on one line, with control characters spelled out."""
    return _ACTIVE.sub(lambda found: ascii(found[0])[1:-1], text)
