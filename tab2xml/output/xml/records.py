"""A table's `<record>` and `<group>` elements, built a column at a time."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import repeat

from tab2xml.model.operations import group_paths
from tab2xml.model.table import AttributePath, Cells, Column, Table
from tab2xml.output.links import address_lists
from tab2xml.output.spelling import spelled
from tab2xml.output.xml.escaping import escape, escape_all
from tab2xml.output.xml.shape import Tag
from tab2xml.structure.attribute_tree import merge_equal_parents

INDENT = "  "
# Stands for the tables inside a cell until they are written. Escaped text never holds it.
NESTED = "\0"


def records_xml(table: Table, tags: Sequence[Tag], margin: str, generic: bool) -> str:
    """The records and their groups. `margin` is the line break and indentation that go before the outermost ones."""
    columns: list[Iterable[str]] = []
    before = f"{margin}<record>"
    for element, attribute, depth, is_entering in tags:
        line = margin + INDENT * (depth + 1)
        name = "field" if generic else element
        if not is_entering:
            before += f"{line}</{name}>"
            continue
        if generic:
            start = f'{before}{line}<field name="{escape(attribute.label)}"'
        else:
            start = f"{before}{line}<{name}" + (
                "" if name == attribute.label else f' label="{escape(attribute.label)}"'
            )
        if attribute.children:
            before = f"{start}{note_attribute(attribute.marks)}>"
        else:
            cells = table.cells[attribute.column]
            references = _references(cells, attribute.marks, table.context.base_url)
            columns.append(_leaves(table.columns[attribute.column], cells, start, references, f"</{name}>"))
            before = ""
    records: Iterable[str] = map("".join, zip(*columns, repeat(f"{before}{margin}</record>", len(table))))
    if table.totals:
        records = (
            record.replace("<record>", '<record total="true">', 1) if number in table.totals else record
            for number, record in enumerate(records)
        )
    groups = table.groups or group_paths(table.columns, table.cells)
    return "".join(_grouped(table, groups, records, margin) if groups else records)


def note_attribute(marks: Sequence[str]) -> str:
    return f' note="{escape(" ".join(dict.fromkeys(marks)))}"' if marks else ""


def _leaves(column: Column, cells: Cells, start: str, references: Iterable[str], end: str) -> Iterable[str]:
    """A column's elements. They are made one at a time, so a long table never holds a string for each cell."""
    texts = escape_all(cells.texts)
    if cells.nested:
        texts = [text + NESTED if record in cells.nested else text for record, text in enumerate(texts)]
    if column.type == "string":
        return (f"{start}{more}>{text}{end}" if text else f"{start}{more}/>" for text, more in zip(texts, references))
    typed = f'{start} value="'
    measures = [_after_value(column.unit, column.scale)] * len(texts)
    for record, own in cells.measures.items():
        measures[record] = _after_value(*own)
    missing = f'{start} missing="true"'
    return (
        f"{typed}{spelling}{measure}{more}>{text}{end}"
        if spelling
        else f"{missing if value is None and text != NESTED else start}{more}>{text}{end}"
        if text
        else f"{start}{more}/>"
        for text, spelling, value, measure, more in zip(
            texts, spelled(column, cells), cells.values, measures, references
        )
    )


def _after_value(unit: str | None, scale: int | None) -> str:
    return '"' + (f' unit="{escape(unit)}"' if unit else "") + (f' scale="{scale}"' if scale else "")


def _references(cells: Cells, header_marks: tuple[str, ...], base: str | None) -> Iterable[str]:
    """The `note`, `href` and `src` of each cell. A mark on the column's attribute holds for all its cells."""
    if not (cells.marks or cells.hrefs or cells.srcs):
        return repeat(note_attribute(header_marks))
    references = [note_attribute(header_marks)] * len(cells.texts)
    for record, marks in cells.marks.items():
        references[record] = note_attribute(header_marks + marks)
    for name, addresses in (("href", cells.hrefs), ("src", cells.srcs)):
        if addresses:
            for record, listed in zip(addresses, escape_all(address_lists(addresses.values(), base), quotes=True)):
                references[record] += f' {name}="{listed}"'
    return references


def _grouped(table: Table, groups: Sequence[AttributePath], records: Iterable[str], margin: str) -> list[str]:
    """Neighbouring records share the groups that their paths have in common."""
    references = _group_references(table)
    pieces = []
    stack: AttributePath = ()
    for number, (path, record) in enumerate(zip([*groups, ()], [*records, ""])):
        if path != stack:
            shared = merge_equal_parents(stack, path)
            pieces += [f"{margin}{INDENT * depth}</group>" for depth in reversed(range(shared, len(stack)))]
            for depth in range(shared, len(path)):
                more = references.get((number, path[depth]), "")
                pieces.append(f'{margin}{INDENT * depth}<group label="{escape(path[depth])}"{more}>')
            stack = path
        pieces.append(record.replace("\n", "\n" + INDENT * len(path)))
    return pieces


def _group_references(table: Table) -> Mapping[tuple[int, str], str]:
    return {
        (record, text): more
        for column, cells in zip(table.columns, table.cells)
        if column.role == "group" and (cells.marks or cells.hrefs or cells.srcs)
        for record, (text, more) in enumerate(zip(cells.texts, _references(cells, (), table.context.base_url)))
    }
