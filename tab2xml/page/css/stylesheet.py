"""Reads CSS: the rules that apply on a wide screen, and their declarations."""

import re
from collections.abc import Iterator, Mapping
from functools import lru_cache

Rule = tuple[str, str]
"""A selector list and its declarations, as written."""

_COMMENT = re.compile(r"/\*.*?(?:\*/|\Z)", re.DOTALL)
_OTHER_MEDIA = re.compile(r"max-(?:device-)?width|width\s*<|\bnot\b|prefers|portrait|^(?!.*(?:screen|all|min-width))")


@lru_cache(maxsize=256)
def on_screen(media: str) -> bool:
    return any(not _OTHER_MEDIA.search(query) for query in media.lower().split(","))


def rules_on_screen(css: str) -> Iterator[Rule]:
    depth = 0
    skipping_from: int | None = None
    for chunk in _COMMENT.sub("", css).replace("<!--", "").replace("-->", "").split("}"):
        *preludes, block = chunk.split("{")
        for prelude in preludes[:-1]:
            keyword, _, condition = prelude.rpartition(";")[2].strip().lower().replace("(", " (", 1).partition(" ")
            applies = on_screen(condition or "all") if keyword == "@media" else keyword in ("@supports", "@layer")
            if not applies and skipping_from is None:
                skipping_from = depth
            depth += 1
        if not preludes:
            depth = max(depth - 1, 0)
            if skipping_from is not None and depth <= skipping_from:
                skipping_from = None
        elif skipping_from is None:
            yield preludes[-1].rpartition(";")[2], block


def selectors(selector_list: str) -> list[str]:
    """Splits at commas, but not at those of `:is(a, b)`."""
    found: list[list[str]] = []
    depth = 0
    for piece in selector_list.split(","):
        if depth <= 0:
            found.append([])
        found[-1].append(piece)
        depth += piece.count("(") - piece.count(")")
    return [",".join(pieces).strip() for pieces in found]


@lru_cache(maxsize=1024)
def declarations(block: str) -> Mapping[str, str]:
    """Values by property, in lower case and with any `!important` still on them."""
    pairs = [declaration.partition(":") for declaration in block.lower().split(";")]
    return {name.strip(): value.strip() for name, colon, value in pairs if colon}
