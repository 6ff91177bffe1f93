"""The XSD 1.0 schema of the XML that some tables give.

It depends only on attribute paths and column types, so it also holds for later tables with the same columns.
"""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from tab2xml.model.table import ColumnType, Table
from tab2xml.output.spelling import XSD_TYPES
from tab2xml.output.xml.nesting import inner_tables
from tab2xml.output.xml.shape import record_tags, type_name
from tab2xml.output.xml.writer import Style
from tab2xml.settings import RULES_FOLDER

Step = tuple[str, int, bool]
"""An element's name, its depth, and whether it opens or closes there."""
_LABEL_AND_NOTE = '<xs:attributeGroup ref="labelled"/>'


class TableType(NamedTuple):
    """What a schema needs to know of a table."""

    name: str
    steps: tuple[Step, ...]
    leaves: tuple[ColumnType | None, ...]
    """The column type at each step; None for a parent."""


def to_xsd(tables: Iterable[Table] | Table, *, style: Style = "named") -> bytes:
    """The schema that `to_xml(tables, style=style)` is valid against."""
    if style == "generic":
        return (RULES_FOLDER / "generic.xsd").read_bytes()
    return schema_of(table_types([tables] if isinstance(tables, Table) else list(tables)))


def table_types(tables: Sequence[Table]) -> set[TableType]:
    found = set()
    for table in [*tables, *inner_tables(tables)]:
        tags = record_tags(table.columns)
        steps = tuple((name, depth, is_entering) for name, _, depth, is_entering in tags)
        leaves = tuple(None if each.children else table.columns[each.column].type for _, each, _, _ in tags)
        found.add(TableType(type_name(table.columns, tags), steps, leaves))
    return found


def schema_of(types: Iterable[TableType]) -> bytes:
    """Like tables share a type, in which a `value` may be of any type that its column has in one of them."""
    alike: dict[str, set[TableType]] = {}
    for each in types:
        alike.setdefault(each.name, set()).add(each)
    cell_types: set[tuple[str, ...]] = set()
    definitions = [_table_type(name, _record(alike[name], cell_types)) for name in sorted(alike)]
    frame = (RULES_FOLDER / "frame.xsd").read_text(encoding="utf-8").removesuffix("</xs:schema>\n")
    return "".join([frame, *map(_cell_type, sorted(cell_types)), *definitions, "</xs:schema>\n"]).encode()


def _record(alike: set[TableType], cell_types: set[tuple[str, ...]]) -> Iterator[str]:
    shapes = {each.steps for each in alike}
    if len(shapes) > 1:
        # Unlike tables whose names and checksums happen to agree.
        yield '      <xs:any processContents="skip" minOccurs="0" maxOccurs="unbounded"/>\n'
        return
    for (name, depth, entering), leaves in zip(shapes.pop(), zip(*(each.leaves for each in alike))):
        margin = "  " * (depth + 3)
        if leaves[0] is not None:
            members = _value_types(set(leaves))
            if members:
                cell_types.add(members)
            yield f'{margin}<xs:element name="{name}" type="{"-or-".join(members) or "text"}"/>\n'
        elif entering:
            yield f'{margin}<xs:element name="{name}"><xs:complexType><xs:sequence>\n'
        else:
            yield f"{margin}</xs:sequence>{_LABEL_AND_NOTE}</xs:complexType></xs:element>\n"


def _value_types(column_types: set[str]) -> tuple[str, ...]:
    covered = {"string", "integer"} if "decimal" in column_types else {"string"}
    return tuple(sorted(XSD_TYPES[each] for each in column_types - covered))


def _cell_type(members: tuple[str, ...]) -> str:
    listed = " ".join(f"xs:{member}" for member in members)
    union = f'><xs:simpleType><xs:union memberTypes="{listed}"/></xs:simpleType></xs:attribute>'
    return f"""
  <xs:complexType name="{"-or-".join(members)}" mixed="true">
    <xs:complexContent>
      <xs:extension base="typed">
        <xs:attribute name="value"{union if len(members) > 1 else f' type="{listed}"/>'}
      </xs:extension>
    </xs:complexContent>
  </xs:complexType>
"""


def _table_type(name: str, record: Iterable[str]) -> str:
    return f"""
  <xs:complexType name="{name}">
    <xs:complexContent>
      <xs:extension base="table">
        <xs:sequence>
          <xs:element name="caption" type="caption" minOccurs="0"/>
          <xs:group ref="{name}.body" minOccurs="0" maxOccurs="unbounded"/>
          <xs:element name="note" type="note" minOccurs="0" maxOccurs="unbounded"/>
        </xs:sequence>
      </xs:extension>
    </xs:complexContent>
  </xs:complexType>
  <xs:group name="{name}.body">
    <xs:choice>
      <xs:element name="record" type="{name}.record"/>
      <xs:element name="group" type="{name}.group"/>
    </xs:choice>
  </xs:group>
  <xs:complexType name="{name}.group">
    <xs:group ref="{name}.body" maxOccurs="unbounded"/>
    <xs:attributeGroup ref="linked"/>
  </xs:complexType>
  <xs:complexType name="{name}.record">
    <xs:sequence>
{"".join(record)}    </xs:sequence>
    <xs:attributeGroup ref="record"/>
  </xs:complexType>
"""
