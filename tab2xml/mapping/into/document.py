"""Writes a mapped table as a document of the consumer's schema."""

from collections.abc import Sequence
from typing import NamedTuple

from tab2xml.mapping.into.fields import MappingError, SchemaMapping
from tab2xml.mapping.into.schema import Node
from tab2xml.model.table import Table
from tab2xml.output.spelling import plain
from tab2xml.output.xml.escaping import escape, escape_all
from tab2xml.output.xml.parsing import XML_NAMESPACE

_NIL = ' xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:nil="true"'
_INDENT = "  "


class Written(NamedTuple):
    xml: bytes
    record_path: Sequence[Node]
    """The path of the element that was written once for each record."""
    order: list[int]
    """The records, in the order of those elements."""


def write_document(table: Table, mapping: SchemaMapping) -> Written:
    """`table` has a column for each field, under the field's name."""
    writer = _Writer(table, mapping)
    body = writer.spine_element(0, range(len(table)))
    return Written(f'<?xml version="1.0" encoding="UTF-8"?>\n{body}'.encode(), writer.spine, writer.order)


class _Writer:
    """Writes each element for all the records at once, and then nests those that group the records."""

    def __init__(self, table: Table, mapping: SchemaMapping) -> None:
        by_name = {column.name: plain(column, cells) for column, cells in zip(table.columns, table.cells)}
        # A table without records still has the elements around them, so it is written as one that is empty.
        self._texts = {each.node: escape_all(by_name[each.name], quotes=True) or [""] for each in mapping.fields}
        self._count = len(table) or 1
        self.order: list[int] = []
        self.spine = mapping.schema.record_path
        # Where a book's authors have no column, it is the book that repeats for each record.
        while not self._is_filled(self.spine[-1]) and any(node.repeats for node in self.spine[:-1]):
            self.spine = self.spine[:-1]
        if not any(node.repeats for node in self.spine) and self._count > 1:
            raise MappingError(f"<{self.spine[-1].name}> does not repeat, and there are {self._count:,} records")
        last = len(self.spine) - 1
        self._records = self._elements(self.spine[last], last, self._namespace(last - 1), is_needed=True)
        self._frames = [self._frame(depth) for depth in range(last)]

    def spine_element(self, depth: int, records: Sequence[int]) -> str:
        """The elements at this depth of the spine, for these records."""
        node = self.spine[depth]
        if depth == len(self._frames):
            self._check_count(node, len(records))
            self.order += records
            return "".join([self._records[record] for record in records])
        groups: dict[tuple[str, str], list[int]] = {}
        for record in records:
            groups.setdefault(self._frames[depth][record], []).append(record)
        if not groups and not node.repeats:
            groups[self._frames[depth][0]] = []
        if len(groups) > 1 and not node.repeats:
            raise MappingError(
                f"the records differ in {self._differing(depth, records)}, which the schema has once: "
                "give it a constant in a mapping file, or convert each table on its own"
            )
        self._check_count(node, len(groups))
        return "".join(f"{start}{self.spine_element(depth + 1, own)}{end}" for (start, end), own in groups.items())

    def _check_count(self, node: Node, count: int) -> None:
        if node.max_occurs is not None and count > node.max_occurs:
            raise MappingError(f"the schema allows {node.max_occurs:,} <{node.name}>, and there are {count:,}")

    def _differing(self, depth: int, records: Sequence[int]) -> str:
        own = [path[-1] for path in self.spine[depth].paths() if self.spine[depth + 1] not in path]
        nodes = [node for node in own if node in self._texts and len({self._texts[node][at] for at in records}) > 1]
        return ", ".join(f"<{node.name}>" for node in nodes)

    def _namespace(self, depth: int) -> str:
        return self.spine[depth].namespace if depth >= 0 else ""

    def _is_filled(self, node: Node) -> bool:
        return any(any(self._texts.get(path[-1], ())) for path in node.paths())

    def _frame(self, depth: int) -> list[tuple[str, str]]:
        """For each record, what an element of the spine has before and after the next one."""
        node, inner = self.spine[depth : depth + 2]
        elements = [child for child in node.children if not child.is_attribute]
        place = elements.index(inner)
        before, after = (
            self._children([each for each in side if not _excludes(inner, each)], depth, node.namespace)
            for side in (elements[:place], elements[place + 1 :])
        )
        starts, end = self._start_tags(node, depth, self._namespace(depth - 1)), f"{_INDENT * depth}</{node.name}>\n"
        return [(f"{start}>\n{head}", tail + end) for start, head, tail in zip(starts, before, after)]

    def _elements(self, node: Node, depth: int, outer_namespace: str, *, is_needed: bool = False) -> list[str]:
        """The element for each record; empty where it has nothing to hold and may be left out."""
        filled = [self._texts[path[-1]] for path in node.paths() if any(self._texts.get(path[-1], ()))]
        is_needed = is_needed or node.required
        if not (filled or is_needed):
            return [""] * self._count
        starts = self._start_tags(node, depth, outer_namespace)
        if node.type:
            contents, opening, closing = self._values(node, is_needed), ">", f"</{node.name}>\n"
            # A unit without its number is no reason to write the element.
            filled = [contents] if node.type.kind != "string" else filled
        else:
            elements = [child for child in node.children if not child.is_attribute]
            contents = self._children(elements, depth, node.namespace)
            opening, closing = ">\n", f"{_INDENT * depth}</{node.name}>\n"
        empty = f"{_NIL}/>\n" if node.nillable and node.type else "/>\n"
        wanted = [True] * self._count if is_needed else map(any, zip(*filled))
        return [
            (f"{start}{opening}{content}{closing}" if content else start + empty) if is_wanted else ""
            for start, content, is_wanted in zip(starts, contents, wanted)
        ]

    def _children(self, nodes: Sequence[Node], depth: int, namespace: str) -> list[str]:
        written = [self._elements(node, depth + 1, namespace) for node in nodes]
        for place, node in enumerate(nodes):
            # Of the alternatives of a choice, a record has the first that it can fill.
            if earlier := [written[at] for at in range(place) if _excludes(nodes[at], node)]:
                written[place] = ["" if any(others) else own for own, *others in zip(written[place], *earlier)]
        return list(map("".join, zip(*written))) if written else [""] * self._count

    def _values(self, node: Node, is_needed: bool) -> Sequence[str]:
        texts = self._texts.get(node) or [""] * self._count
        return [text or escape(node.preset) for text in texts] if is_needed and node.preset else texts

    def _start_tags(self, node: Node, depth: int, outer_namespace: str) -> list[str]:
        """Each without its closing bracket."""
        declared = f' xmlns="{escape(node.namespace)}"' if node.namespace != outer_namespace else ""
        tags = [f"{_INDENT * depth}<{node.name}{declared}"] * self._count
        for number, attribute in enumerate(child for child in node.children if child.is_attribute):
            name = attribute.name
            if attribute.namespace == XML_NAMESPACE:
                name = f"xml:{name}"
            elif attribute.namespace:
                name = f'xmlns:a{number}="{escape(attribute.namespace)}" a{number}:{name}'
            values = self._values(attribute, attribute.required)
            tags = [
                f'{tag} {name}="{value}"' if value or attribute.required else tag for tag, value in zip(tags, values)
            ]
        return tags


def _excludes(one: Node, other: Node) -> bool:
    return bool(one.branch and other.branch and one.branch[0] == other.branch[0] and one.branch != other.branch)
