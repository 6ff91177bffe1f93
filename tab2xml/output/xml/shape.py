"""The element names of a table's attribute tree, and the name of its schema type."""

from collections.abc import Sequence
from itertools import repeat
from zlib import crc32

from tab2xml.model.attribute_tree import Attribute
from tab2xml.model.names import unique_names
from tab2xml.model.patterns import lazy_pattern
from tab2xml.model.table import Column
from tab2xml.output.xml.names import element_name
from tab2xml.structure.attribute_tree import attribute_tree

_WORD = lazy_pattern(r"_?[^_]{1,24}")

Tag = tuple[str, Attribute, int, bool]
"""An element's name, its attribute, its depth, and whether the depth-first search enters it here or leaves it."""


def record_tags(columns: Sequence[Column]) -> list[Tag]:
    """The tags of each record, in document order. A leaf has one, and a main attribute has two."""
    tree = attribute_tree(columns)
    first = tree.roots[0].column if tree.roots else 0
    names = _sibling_names(tree.roots, columns, 0, first)
    if not any(root.children for root in tree.roots):
        return list(zip(names, tree.roots, repeat(0), repeat(True)))
    named = dict(zip(map(id, tree.roots), names))
    tags = []
    for attribute, depth, is_entering in tree.depth_first():
        if is_entering and attribute.children:
            names = _sibling_names(attribute.children, columns, depth + 1, first)
            named.update(zip(map(id, attribute.children), names))
        tags.append((named[id(attribute)], attribute, depth, is_entering))
    return tags


def _sibling_names(siblings: Sequence[Attribute], columns: Sequence[Column], depth: int, first: int) -> list[str]:
    """An attribute without a usable name is numbered, from the `first` column that is no group column."""
    names = []
    for each in siblings:
        column = columns[each.column]
        name = column.elements[depth] if column.elements else element_name(each.label if column.path else column.name)
        names.append(name or f"column_{each.column - first + 1}")
    return unique_names(names)


def type_name(columns: Sequence[Column], tags: Sequence[Tag]) -> str:
    """`Country_Exports_5c1e09`: the first word of the first two attributes, and a checksum of all paths."""
    paths = "\n".join(["\t".join(column.path) or f"\r{column.name}" for column in columns if column.role != "group"])
    outermost = [name for name, _, depth, is_entering in tags if is_entering and not depth]
    words = [word[0] for name in outermost[:2] if (word := _WORD.match(name))]
    return f"{'_'.join(words)}_{crc32(paths.encode(errors='replace')) & 0xFFFFFF:06x}"
