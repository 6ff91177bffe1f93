import re
import subprocess
import sys
from dataclasses import replace
from decimal import Decimal
from xml.etree import ElementTree

import pytest
from hypothesis import given, settings

from tab2xml.model.errors import UsageError
from tab2xml.model.table import Cells, Column, Context, Table
from tab2xml.output.xml.escaping import allowed
from tab2xml.output.xml.writer import to_xml
from tests.output.tables import EVERY_TYPE, TRADE, any_table, strings, table, typed


def body(*tables: Table) -> str:
    """The root's content without line breaks, indentation, kinds and type names."""
    lines = to_xml(tables).decode().splitlines()[2:-1]
    return re.sub(r' xsi:type="\w+_\w{6}"| kind="column-wise"', "", "".join(map(str.strip, lines)))


def record(*filled: tuple[Column, Cells], **about: object) -> str:
    return body(table(*filled, **about)).partition("<record>")[2].partition("</record>")[0]


def type_of(one: Table) -> str:
    return ElementTree.fromstring(to_xml(one))[0].attrib["{http://www.w3.org/2001/XMLSchema-instance}type"]


def test_a_whole_document() -> None:
    assert (
        to_xml([TRADE]).decode()
        == """\
<?xml version="1.0" encoding="UTF-8"?>
<tables xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" source="trade.html" title="Trade in goods" version="1">
  <table index="2" kind="time" xsi:type="Country_Exports_620d26">
    <caption>Exports by country</caption>
    <group label="Europe">
      <record>
        <Country>France</Country>
        <Exports_USD_m label="Exports (USD m)">
          <_2019 label="2019" value="1200.5">1,200.5</_2019>
          <_2020 label="2020" value="-87" note="1">(87)</_2020>
          <_2021 label="2021" missing="true">n/a</_2021>
        </Exports_USD_m>
      </record>
    </group>
    <note mark="1">Provisional.</note>
  </table>
</tables>
"""
    )


def test_the_generic_style_is_the_same_tree_of_fields() -> None:
    root = ElementTree.fromstring(to_xml([TRADE], style="generic"))
    assert [field.attrib for field in root.findall("table/group/record/field[@name='Exports (USD m)']/field")] == [
        {"name": "2019", "value": "1200.5"},
        {"name": "2020", "value": "-87", "note": "1"},
        {"name": "2021", "missing": "true"},
    ]
    assert root[0].attrib == {"index": "2", "kind": "time"}


def test_an_unknown_style_is_refused() -> None:
    with pytest.raises(UsageError, match="named, generic"):
        to_xml([], style="plain")  # type: ignore[arg-type]


def test_a_page_without_tables_is_still_named() -> None:
    root = ElementTree.fromstring(to_xml([], source='a"\x01\udcff.html', title="T"))
    assert (root.attrib, len(root)) == ({"source": 'a"\ufffd\ufffd.html', "title": "T", "version": "1"}, 0)


def test_only_equal_neighbouring_parents_merge() -> None:
    paths = [("A", "x"), ("A", "x"), ("A",), ("B", "y"), ("A", "z")]
    assert record(*(strings(path, "v") for path in paths)) == (
        '<A><x>v</x><x_2 label="x">v</x_2></A><A_2 label="A">v</A_2><B><y>v</y></B><A_3 label="A"><z>v</z></A_3>'
    )


def test_columns_without_a_usable_name_are_numbered() -> None:
    assert record(strings((), "a"), strings("*", "")) == '<column_1 label="">a</column_1><column_2 label="*"/>'


def test_values_units_and_misfits() -> None:
    column = typed("n", "decimal", [Decimal("1E-7"), "<5", None], unit="€", scale=1000)
    assert body(table(column)) == (
        '<table index="0"><record><n value="0.0000001" unit="€" scale="1000">1E-7</n></record>'
        "<record><n>&lt;5</n></record><record><n/></record></table>"
    )


def test_moments_have_the_spelling_of_xsd() -> None:
    first = ElementTree.fromstring(to_xml(EVERY_TYPE)).findall(".//record")[0]
    assert [cell.get("value") for cell in first[4:]] == ["2020-03-04", "09:30:00", "2020-03-04T09:30:00+00:00"]


def test_groups_nest_and_only_neighbours_merge() -> None:
    groups = [("A",), ("A", "x"), ("B", "x"), (), ("A",)]
    assert re.sub("</?record>|</?n>", "", body(table(strings("n", *"12345"), groups=groups))) == (
        '<table index="0"><group label="A">1<group label="x">2</group></group>'
        '<group label="B"><group label="x">3</group></group>4<group label="A">5</group></table>'
    )


def test_a_group_column_gives_its_label_marks_and_links() -> None:
    group = strings((), "A", role="group", marks={0: ("*",)}, hrefs={0: ("a.html",)})
    assert '<group label="A" note="*" href="a.html"><record><n>1</n>' in body(table(group, strings("n", "1")))


def test_marks_on_attributes_and_the_caption_are_kept() -> None:
    column = Column("A b", ("A", "b"), marks=(("*",), ("1",)))
    written = body(table((column, Cells(["v"], ["v"], {0: ("2", "1")})), caption="C", caption_marks=("†",)))
    assert '<caption note="†">C</caption><record><A note="*"><b note="1 2">v</b></A></record>' in written


def test_addresses_are_resolved_and_listed() -> None:
    hrefs = ("/a b", "../c?x=1&y", "//other.example/d", "/e/../f", "http://[bad", "//[bad")
    cell = strings("n", "v", hrefs={0: hrefs}, srcs={0: ('i".png',)})
    assert record(cell, context=Context(base_url="https://example.org/p/q/")) == (
        '<n href="https://example.org/a%20b https://example.org/p/c?x=1&amp;y https://other.example/d '
        'https://example.org/f http://[bad //[bad" src="https://example.org/p/q/i&quot;.png">v</n>'
    )


def test_a_composite_holds_its_parts() -> None:
    parts = [table(strings("n"), index=1, part=part) for part in (0, 1)]
    assert body(*parts) == (
        '<table index="1" kind="composite" xsi:type="composite">'
        '<table index="1" part="0"></table><table index="1" part="1"></table></table>'
    )


def test_a_table_in_a_spanning_cell_is_written_once_and_there() -> None:
    inner = table(strings("i", "x"), index=1)
    host = table(strings("h", "text", "text", nested={0: (inner,), 1: (inner,)}))
    inner_xml = '<table index="1"><record><i>x</i></record></table>'
    expected = f'<table index="0"><record><h>text{inner_xml}</h></record><record><h>text</h></record></table>'
    assert body(host, inner) == body(host) == expected
    assert body(inner) == inner_xml
    assert ElementTree.fromstring(to_xml(host)).findtext(".//h") == "text"


def test_like_pages_without_a_name_each_keep_their_inner_table() -> None:
    hosts = [table(strings("h", "", nested={0: (table(strings("i", text), index=1),)})) for text in "ab"]
    assert [cell.text for cell in ElementTree.fromstring(to_xml(hosts)).iter("i")] == ["a", "b"]


def test_nesting_is_not_limited_by_the_call_stack() -> None:
    deepest = table(strings("n", "v"), index=1200)
    for index in reversed(range(1200)):
        deepest = table(strings("n", "v", nested={0: (deepest,)}), index=index)
    assert to_xml(deepest).count(b"</table>") == 1201


def test_tables_of_several_sources_each_name_their_own() -> None:
    root = ElementTree.fromstring(to_xml([TRADE, EVERY_TYPE]))
    assert [(each.get("source"), each.get("heading")) for each in [root, *root]] == [
        (None, None),
        ("trade.html", None),
        ("types.html", "Heading"),
    ]


def test_the_type_name_depends_on_the_paths_alone() -> None:
    without_groups = replace(TRADE, columns=TRADE.columns[1:], cells=TRADE.cells[1:], groups=(), kind="column-wise")
    assert type_of(without_groups) == type_of(TRADE)
    assert type_of(replace(TRADE, columns=TRADE.columns[:-1], cells=TRADE.cells[:-1])) != type_of(TRADE)


@settings(derandomize=True, deadline=None, max_examples=150)
@given(any_table())
def test_any_text_comes_back_from_a_parser(one: Table) -> None:
    root = ElementTree.fromstring(to_xml(one))
    rows = [[cell.text or "" for cell in row.iter() if not len(cell)] for row in root.iter("record")]
    assert rows == [list(map(allowed, row)) for row in one.rows]
    assert root.findtext("table/caption", "") == allowed(one.caption)


def test_the_xml_writer_imports_no_library() -> None:
    script = "import sys, tab2xml.output.formats; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True).stdout.split()
    assert "tab2xml.output.xml.writer" in loaded
    assert not {"lxml", "jinja2", "msgspec", "pandas", "pyarrow", "rich", "xmlschema"} & set(loaded)
