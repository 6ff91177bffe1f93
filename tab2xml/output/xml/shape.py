"""The tree of elements that each record of a table has, and the name of its type."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from zlib import crc32

from tab2xml.model.names import unique_names
from tab2xml.model.table import Column
from tab2xml.output.xml.names import element_name

_WORD = re.compile(r"_?[^_]{1,24}")


@dataclass(slots=True)
class Node:
    """An attribute: a parent with `children`, or the leaf of column number `column`."""

    name: str
    label: str
    marks: tuple[str, ...]
    children: "list[Node]"
    column: int = -1


def record_shape(columns: Sequence[Column]) -> list[Node]:
    """A record's children. Equal neighbouring parents merge; leaves never do."""
    top: list[Node] = []
    families = [top]
    place = 0
    for number, column in enumerate(columns):
        if column.role == "group":
            continue
        place += 1
        siblings = top
        last_step = len(column.path) - 1
        if last_step < 0:
            top.append(Node(element_name(column.name) or f"column_{place}", "", (), [], number))
        for step, label in enumerate(column.path):
            marks = column.marks[step] if column.marks else ()
            if step == last_step:
                siblings.append(Node(element_name(label) or f"column_{place}", label, marks, [], number))
                break
            if not (siblings and siblings[-1].children and siblings[-1].label == label):
                siblings.append(Node(element_name(label) or f"column_{place}", label, marks, []))
                families.append(siblings[-1].children)
            siblings = siblings[-1].children
    for siblings in families:
        for node, name in zip(siblings, unique_names([node.name for node in siblings])):
            node.name = name
    return top


def walk(shape: Sequence[Node]) -> Iterator[tuple[Node, int, bool]]:
    """Depth first: each node with its depth and True, and each parent again with False after its children."""
    stack = [(node, 0, True) for node in reversed(shape)]
    while stack:
        node, depth, entering = step = stack.pop()
        yield step
        if entering and node.children:
            stack.append((node, depth, False))
            stack += [(child, depth + 1, True) for child in reversed(node.children)]


def type_name(columns: Sequence[Column], shape: Sequence[Node]) -> str:
    """`Country_Exports_5c1e09`: the first word of the first two attributes, and a checksum of all paths."""
    paths = "\n".join(["\t".join(column.path) or f"\r{column.name}" for column in columns if column.role != "group"])
    words = [word[0] for node in shape[:2] if (word := _WORD.match(node.name))]
    return f"{'_'.join(words)}_{crc32(paths.encode(errors='replace')) & 0xFFFFFF:06x}"
