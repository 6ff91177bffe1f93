"""N-Triples in which each value `depends` on its column and row headers."""

import re
from collections.abc import Iterator, Sequence
from urllib.parse import quote

from tab2xml.model.names import unique_names
from tab2xml.model.patterns import lazy_pattern
from tab2xml.model.table import AttributePath, Table
from tab2xml.output.formats import OutputOptions
from tab2xml.output.measures import record_measures
from tab2xml.output.provenance import provenance
from tab2xml.output.spelling import XSD_TYPES, spelled

VOCABULARY = "urn:tab2xml:vocabulary#"
DEPENDS = f"<{VOCABULARY}depends>"
TABLE = f"<{VOCABULARY}table>"
LABEL = "<http://www.w3.org/2000/01/rdf-schema#label>"
VALUE = "<http://www.w3.org/1999/02/22-rdf-syntax-ns#value>"
XSD = "http://www.w3.org/2001/XMLSchema#"
_ESCAPED = lazy_pattern('["\\\\\x00-\x1f\x7f-\x9f\u2028\u2029]')
_SHORT_ESCAPES = {'"': '\\"', "\\": "\\\\", "\n": "\\n", "\r": "\\r"}


def write(tables: Sequence[Table], options: OutputOptions) -> bytes:
    names = unique_names(f"urn:tab2xml:source:{quote(table.context.source)}#table-{table.address}" for table in tables)
    return "".join([line for name, table in zip(names, tables) for line in _lines(name, table)]).encode()


def _literal(text: str) -> str:
    return '"' + _ESCAPED.sub(_escaped, text) + '"'


def _escaped(found: re.Match[str]) -> str:
    return _SHORT_ESCAPES.get(found[0]) or f"\\u{ord(found[0]):04X}"


def _lines(name: str, table: Table) -> Iterator[str]:
    for key, about in provenance(table).items():
        if about not in (None, ""):
            yield f"<{name}> <{VOCABULARY}{key}> {_literal(str(about))} .\n"
    headers = _Headers(name)
    beside = [headers.links("row", path) for path in table.record_paths()]
    for record in table.totals:
        beside[record].append(f' <{VOCABULARY}total> "true"^^<{XSD}boolean> .\n')
    for number, (column, cells) in enumerate(zip(table.columns, table.cells)):
        if column.role != "value":
            continue
        shared = [f" {TABLE} <{name}> .\n", *headers.links("column", column.path)]
        measures = record_measures(column, cells)
        described = {measure: [*shared, *_measure(*measure)] for measure in set(measures)}
        datatype = f"^^<{XSD}{XSD_TYPES.get(column.type)}>"
        for record, (text, spelling) in enumerate(zip(cells.texts, spelled(column, cells))):
            if text:
                typed = (f' {VALUE} "{spelling}"{datatype} .\n',) if spelling else ()
                # Each statement is held without its subject, which joins them.
                subject = f"<{name}/value-{record}-{number}>"
                label = f" {LABEL} {_literal(text)} .\n"
                yield subject.join(("", label, *typed, *described[measures[record]], *beside[record]))
    yield from headers.lines


def _measure(unit: str | None, scale: int | None) -> Iterator[str]:
    if unit:
        yield f" <{VOCABULARY}unit> {_literal(unit)} .\n"
    if scale:
        yield f' <{VOCABULARY}scale> "{scale}"^^<{XSD}integer> .\n'


class _Headers:
    """One node for each distinct path on each axis. A sub-attribute depends on its main attribute."""

    def __init__(self, table_name: str) -> None:
        self.table_name = table_name
        self.lines: list[str] = []
        self._nodes: dict[tuple[str, str], str] = {}

    def links(self, axis: str, path: AttributePath) -> list[str]:
        """The `depends` statements, without their subject, of a value under this path."""
        links = []
        parent = axis
        for label in path:
            node = self._nodes.get((parent, label))
            if node is None:
                node = self._nodes[parent, label] = f"<{self.table_name}/{axis}-header-{len(self._nodes)}>"
                self.lines.append(f"{node} {LABEL} {_literal(label)} .\n{node} {TABLE} <{self.table_name}> .\n")
                if parent != axis:
                    self.lines.append(f"{node} {DEPENDS} {parent} .\n")
            links.append(f" {DEPENDS} {node} .\n")
            parent = node
        return links
