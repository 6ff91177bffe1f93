"""Reads CSS text: https://www.w3.org/TR/css-syntax-3/

tinycss2 takes half a second for a megabyte, and a table needs few of a sheet's rules. So one quick scan finds where
each statement ends, and tinycss2 reads those that are wanted.
"""

import re
from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

from tab2xml.model.patterns import lazy_pattern

Token = Any
"""A node of tinycss2, which has no type annotations."""

_COMMENT = r"/\*(?:[^*]++|\*(?!/))*+(?:\*/)?"
_ESCAPE = r"\\(?:[0-9a-fA-F]{1,6}\s?|\r\n|.)"
_STRING = rf""""(?:[^"\\\n]++|{_ESCAPE})*+"?|'(?:[^'\\\n]++|{_ESCAPE})*+'?"""
_OPAQUE = rf"""{_STRING}|\\.?|(?<=[uU][rR][lL])\((?!\s*+["'])[^)]*+"""
_COMMENT_OR_OPAQUE = lazy_pattern(rf"{_COMMENT}|({_OPAQUE})", re.DOTALL)
_PRELUDE = rf"""(?:[^{{}};"'\\/(]++|{_COMMENT}|{_OPAQUE}|[/(])*+"""
_CONTENT = rf"""(?:[^{{}}"'\\/(]++|{_COMMENT}|{_OPAQUE}|[/(])*+"""
_STATEMENT = lazy_pattern(rf"({_PRELUDE})(?:\{{({_CONTENT})\}}|([{{}};])|\Z)", re.DOTALL)
_BRACE = lazy_pattern(rf"{_CONTENT}([{{}}]|\Z)", re.DOTALL)
_HTML_COMMENT = lazy_pattern(r"^(?:\s*(?:<!--|-->))+")
# No comment, escape or block, and no semicolon in a string or in brackets: such text means what it seems to.
_PLAIN = lazy_pattern(r"""(?:[^"'\\{}/()\[]++|/(?!\*)|"[^";\\\n]*+"|'[^';\\\n]*+'|\([^;"'\\{}()/]*+\))*+""")
_IMPORTANT = lazy_pattern(r"!\s*important\s*$", re.IGNORECASE)


class Statement(NamedTuple):
    prelude: str
    """A selector list, or an at-rule with its condition."""
    block: str | None


class Declaration(NamedTuple):
    name: str
    value: str
    important: bool


def statements(css: str) -> Iterator[Statement]:
    """The outermost rules and at-rules."""
    position = 0
    stray = ""
    while position < len(css) and (found := _STATEMENT.match(css, position)):
        prelude, block, stop = found.groups()
        position = found.end()
        if stop == "{":
            end = _block_end(css, position)
            block, position = css[position:end], end + 1
        if "/*" in prelude:
            prelude = _COMMENT_OR_OPAQUE.sub(r"\1", prelude)
        if "--" in prelude:
            prelude = _HTML_COMMENT.sub("", prelude)
        prelude = prelude.strip()
        if block is None and not (stop == ";" and prelude.startswith("@")):
            stray = stop  # It becomes part of the next selector, which is then invalid.
        elif stray:
            stray = ""
        else:
            yield Statement(prelude, block)


def _block_end(css: str, start: int) -> int:
    depth = 1
    for brace in _BRACE.finditer(css, start):
        depth += 1 if brace[1] == "{" else -1
        if not depth:
            return brace.start(1)
    return len(css)


def tokens(css: str) -> list[Token]:
    """Without white space and comments."""
    import tinycss2

    return significant(tinycss2.parse_component_value_list(css, skip_comments=True))


def significant(nodes: Iterable[Token]) -> list[Token]:
    return [node for node in nodes if node.type not in ("whitespace", "comment")]


def split_at_commas(nodes: Iterable[Token]) -> list[list[Token]]:
    lists: list[list[Token]] = [[]]
    for node in nodes:
        if node == ",":
            lists.append([])
        else:
            lists[-1].append(node)
    return lists


def declarations(block: str) -> list[Declaration]:
    """The declarations of a block or a `style` attribute, in order."""
    if not _PLAIN.fullmatch(block):
        return [each for each in contents(block) if isinstance(each, Declaration)]
    found = []
    for declaration in block.split(";"):
        name, colon, value = declaration.partition(":")
        if colon:
            value, important = _IMPORTANT.subn("", value) if "!" in value else (value, 0)
            found.append(_declaration(name.strip(), value, bool(important)))
    return found


def contents(block: str) -> Iterator[Declaration | Statement]:
    """The declarations of a block, and the rules that are nested in it."""
    import tinycss2

    try:
        for node in tinycss2.parse_blocks_contents(tinycss2.parse_component_value_list(block, skip_comments=True)):
            if node.type == "declaration":
                yield _declaration(node.name, tinycss2.serialize(node.value), node.important)
            elif node.type in ("qualified-rule", "at-rule") and node.content is not None:
                keyword = f"@{node.lower_at_keyword} " if node.type == "at-rule" else ""
                yield Statement(keyword + tinycss2.serialize(node.prelude).strip(), tinycss2.serialize(node.content))
    except RecursionError:  # Browsers, too, give up on brackets that are nested hundreds deep.
        return


def _declaration(name: str, value: str, important: bool) -> Declaration:
    """Case counts only in custom properties and in generated content."""
    name = name if name.startswith("--") else name.lower()
    keeps_case = name == "content" or "--" in name or "--" in value
    return Declaration(name, value.strip() if keeps_case else value.strip().lower(), important)
