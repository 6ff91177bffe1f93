from dataclasses import replace
from datetime import date
from decimal import Decimal

import pytest
import xmlschema
from hypothesis import given, settings
from lxml import etree

from tab2xml.model.table import Table
from tab2xml.output.xml.writer import STYLES, Style, to_xml
from tab2xml.output.xml.xsd import schema_of, table_types, to_xsd
from tests.output.tables import EVERY_TYPE, TRADE, any_table, strings, table, typed


def verdicts(document: bytes, schema: bytes) -> tuple[bool, bool]:
    by_libxml2 = etree.XMLSchema(etree.fromstring(schema)).validate(etree.fromstring(document))
    return by_libxml2, xmlschema.XMLSchema(schema).is_valid(document)


@pytest.mark.parametrize("style", STYLES)
def test_unlike_composite_and_nested_tables_are_valid_together(style: Style) -> None:
    parts = tuple(table(strings("Country", "x", hrefs={0: ("a",)}), index=5, part=part) for part in (0, 1))
    tables = [TRADE, EVERY_TYPE, table(strings("host", "text", nested={0: parts}), index=4), table(index=6)]
    assert verdicts(to_xml(tables, style=style), to_xsd(tables, style=style)) == (True, True)
    assert verdicts(to_xml([], style=style), to_xsd([], style=style)) == (True, True)


@pytest.mark.parametrize(
    ("old", "new"),
    [
        (b"<Country>France</Country>", b"<Country>France</Country><Foreign/>"),
        (b"<Country>France</Country>", b"<Country><Foreign/></Country>"),
        (b"<Country>France</Country>", b""),
        (b"<record>", b'<record total="perhaps">'),
        (b'value="1200.5"', b'value="1,200.5"'),
        (b'value="-87"', b'value="-87.5"'),
        (b'kind="time"', b'kind="other"'),
        (b" xsi:type=", b" heading="),
    ],
)
def test_a_changed_document_is_invalid(old: bytes, new: bytes) -> None:
    assert verdicts(to_xml(TRADE).replace(old, new), to_xsd(TRADE)) == (False, False)


@pytest.mark.parametrize(("old", "new"), [(b"<record>", b"<record><Foreign/>"), (b'"-87"', b'"many"')])
def test_a_changed_generic_document_is_invalid(old: bytes, new: bytes) -> None:
    document = to_xml(TRADE, style="generic").replace(old, new)
    assert verdicts(document, to_xsd(TRADE, style="generic")) == (False, False)


@pytest.mark.parametrize("style", STYLES)
def test_a_total_is_marked_and_valid(style: Style) -> None:
    summed = table(typed("n", "integer", [1, 2, 3]), totals=frozenset({2}))
    document = to_xml(summed, style=style)
    assert [record.get("total") for record in etree.fromstring(document).iter("record")] == [None, None, "true"]
    assert verdicts(document, to_xsd(summed, style=style)) == (True, True)


@pytest.mark.parametrize("style", STYLES)
def test_every_element_may_gain_an_attribute(style: Style) -> None:
    root = etree.fromstring(to_xml(TRADE, style=style))
    for element in root.iter():
        element.set("later", "1")
    assert verdicts(etree.tostring(root), to_xsd(TRADE, style=style)) == (True, True)


def test_like_tables_share_a_type_whose_values_are_of_any_of_their_types() -> None:
    values = {"integer": 1, "decimal": Decimal("1.5"), "date": date(2020, 1, 2), "string": "x"}
    tables = [table(typed("n", kind, [value])) for kind, value in values.items()]
    schema = to_xsd(tables)
    assert schema == to_xsd(tables[::-1])
    assert verdicts(to_xml(tables), schema) == (True, True)
    assert verdicts(to_xml(tables).replace(b'"1.5"', b'"09:30:00"'), schema) == (False, False)


def test_the_schema_depends_on_the_columns_alone() -> None:
    bare = replace(TRADE, columns=TRADE.columns[1:], cells=TRADE.cells[1:], groups=(), caption="", notes=(), index=9)
    assert to_xsd(bare) == to_xsd(TRADE)


def test_unlike_tables_whose_type_names_collide_stay_valid() -> None:
    [first], [second] = table_types([TRADE]), table_types([EVERY_TYPE])
    document = to_xml([TRADE, EVERY_TYPE]).replace(second.name.encode(), first.name.encode())
    assert verdicts(document, schema_of([first, second._replace(name=first.name)])) == (True, True)


@settings(derandomize=True, deadline=None, max_examples=40)
@given(any_table(), any_table())
def test_any_document_is_valid_against_its_own_schema(first: Table, second: Table) -> None:
    assert verdicts(to_xml([first, second]), to_xsd([first, second])) == (True, True)
