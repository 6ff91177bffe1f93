"""The element names of a table's attribute tree, and the name of its schema type."""

import re
from collections.abc import Sequence
from typing import NamedTuple
from zlib import crc32

from tab2xml.model.attribute_tree import Attribute
from tab2xml.model.names import unique_names
from tab2xml.model.table import Column
from tab2xml.output.xml.names import element_name
from tab2xml.structure.attribute_tree import attribute_tree

_WORD = re.compile(r"_?[^_]{1,24}")


class Tag(NamedTuple):
    """A step of the depth-first search through a record, with the name of its element."""

    name: str
    attribute: Attribute
    depth: int
    is_entering: bool


def record_tags(columns: Sequence[Column]) -> list[Tag]:
    """The tags of each record, in document order. A leaf has one, and a main attribute has two."""
    tree = attribute_tree(columns)
    group_columns = tree.roots[0].column if tree.roots else 0
    names: dict[int, str] = {}

    def name_siblings(siblings: Sequence[Attribute], depth: int) -> None:
        wanted = [
            _wanted_name(each.label, columns[each.column], depth) or f"column_{each.column - group_columns + 1}"
            for each in siblings
        ]
        names.update(zip(map(id, siblings), unique_names(wanted)))

    name_siblings(tree.roots, 0)
    tags = []
    for attribute, depth, is_entering in tree.depth_first():
        if is_entering and attribute.children:
            name_siblings(attribute.children, depth + 1)
        tags.append(Tag(names[id(attribute)], attribute, depth, is_entering))
    return tags


def _wanted_name(label: str, column: Column, depth: int) -> str:
    return column.elements[depth] if column.elements else element_name(label if column.path else column.name)


def type_name(columns: Sequence[Column], tags: Sequence[Tag]) -> str:
    """`Country_Exports_5c1e09`: the first word of the first two attributes, and a checksum of all paths."""
    paths = "\n".join(["\t".join(column.path) or f"\r{column.name}" for column in columns if column.role != "group"])
    outermost = [tag.name for tag in tags if tag.is_entering and not tag.depth]
    words = [word[0] for name in outermost[:2] if (word := _WORD.match(name))]
    return f"{'_'.join(words)}_{crc32(paths.encode(errors='replace')) & 0xFFFFFF:06x}"
