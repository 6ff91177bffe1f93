"""How a note starts when its mark is typed and not raised."""

import re

NOTE_MARK = re.compile(
    r"([*†‡§¶]+|[⁰¹²³⁴⁵⁶⁷⁸⁹]+) ?(?=\S)|[(\[](\d{1,2}|[a-zA-Z])[)\]] ?(?=\S)|(\d{1,2}|[a-z])\) (?=\S)"
)
