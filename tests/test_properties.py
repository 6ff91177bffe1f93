"""What holds for any page. Set TAB2XML_EXAMPLES for a longer search."""

import os
import re
from itertools import count

import html5lib
from hypothesis import given, settings
from hypothesis import strategies as st
from lxml import etree

import tab2xml
from tests.page.reading import all_rows

seeded = settings(derandomize=True, database=None, deadline=None, max_examples=int(os.getenv("TAB2XML_EXAMPLES", 200)))

STRUCTURE = [
    *("<table>", "</table>", "<tr>", "</tr>", "<thead>", "<tbody>", "</tbody>", "<tfoot>", "</td>", "<caption>"),
    *("<td>", "<th>", "<td colspan=2>", "<th colspan=3>", "<td rowspan=2>", "<td rowspan=0>", "<td colspan=0>"),
    *("<td colspan=2 rowspan='3;'>", "<tr><td>", "<tr><th>", "<td>W", "<td>W", "<tr><td>W", "<th>W"),
    *("W", "W", " ", "<b>", "</b>", "<p>", "</p>", "<br>", "<div>", "</div>", "<!-- c -->", "<col>"),
]
ANYTHING = [
    *STRUCTURE,
    *("<sup>", "</sup>", "<sub>", "<sup>1</sup>", "<a href='#n'>", "<a href>", "</a>", "<i id=n>", "[1]", "<pre>"),
    *("<img alt='<&\x01' src='\x02'>", "<input value='\x0b'>", "<select>", "<option>", "<svg>", "<math><msup>", "<s>"),
    *("<tr hidden>", "<td hidden>", "<col hidden>", "<span hidden>", "<span class=sr-only>", "<template>", "<form>"),
    *("<div role=table>", "<p role=row>", "<b role=cell aria-colindex=3>", "<dl><dt>", "<dd>", "<!--<table><td>c-->"),
    *("<div style='display:table'>", "<div style='display:table-row'>", "<i style='display:table-cell'>", "<h1>"),
    *("<td>12", "<td>(3,5)", "<td>1 May 2020", "<td>a: b", "<td>$", "<td>xml", "<td>]]>", "&#0;", "\ufdd0", "\ufdd3"),
]


def numbered(markup):
    """Each W becomes a word of its own."""
    numbers = count()
    return re.sub("W", lambda _: f"w{next(numbers)}z", markup)


def soups(pieces):
    return st.lists(pieces, max_size=60).map(lambda chosen: numbered(f"<!doctype html><table>{''.join(chosen)}</body>"))


CONTENTS = ["W", "W", "W W", "", "<b>W</b>", "W: W", "W:", "12", "2020", "4.5", "$", "&nbsp;&nbsp;W", "W<sup>a</sup>"]
CONTENTS += [
    "Total W",
    "Note: W",
    "Name",
    "<table><tr><td>W<td>W</table>",
    "<table><tr><th>W<th>W<tr><td>W<td>1</table>",
]
OPENINGS = ["<td>"] * 6 + ["<th>", "<th>", "<td colspan=2>", "<th colspan=4>", "<td rowspan=2>", "<th rowspan=3>"]
cells = st.builds(str.__add__, st.sampled_from(OPENINGS), st.sampled_from(CONTENTS))
tables = st.lists(st.lists(cells, max_size=5).map("".join), min_size=1, max_size=8).map(
    lambda rows: numbered(f"<table><tr>{'<tr>'.join(rows)}</table>")
)


@seeded
@given(soups(st.sampled_from(ANYTHING) | st.text(max_size=3)) | tables, st.booleans())
def test_any_markup_gives_well_formed_xml(markup, everything):
    found = tab2xml.fromstring(markup, all=everything, grids=["dl", "comments"] if everything else ())
    assert etree.fromstring(tab2xml.to_xml(found)).tag == "tables"


def words(text):
    return re.findall(r"w\d+z", text)


def span(cell, name):
    digits = re.match(r"\d+", cell.get(name, "1"))
    return int(digits[0])


def reference_grid(table):
    """The standard's algorithm, slot by slot."""
    heads = table.findall("thead")
    bodies = [group for group in table if group.tag == "tbody" or group in heads[1:]]
    slots = {}
    top = 0
    for group in heads[:1] + bodies + table.findall("tfoot"):
        rows = group.findall("tr")
        end = top + len(rows)
        for y, row in enumerate(rows, top):
            x = 0
            for cell in (child for child in row if child.tag in ("td", "th")):
                while (y, x) in slots:
                    x += 1
                across = span(cell, "colspan") or 1
                for below in range(y, min(end, y + (span(cell, "rowspan") or end))):
                    slots |= {(below, x + offset): words("".join(cell.itertext())) for offset in range(across)}
                x += across
        top = end
    width = max((x + 1 for _, x in slots), default=0)
    return [[slots.get((y, x), []) for x in range(width)] for y in range(top)]


def reference_tree(markup):
    return html5lib.parse(markup, namespaceHTMLElements=False)


@seeded
@given(soups(st.sampled_from(STRUCTURE)) | tables)
def test_the_grid_equals_one_built_from_html5libs_tree(markup):
    # Text between tables keeps a header from being joined to the next one.
    markup = markup.replace("<table>", "x<table>").replace("</table>", "</table>x")
    expected = [reference_grid(table) for table in reference_tree(markup).iter("table")]
    found = [[list(map(words, row)) for row in rows] for rows in all_rows(markup)]
    assert list(map(len, found)) == list(map(len, expected))
    for ours, theirs in zip(found, expected):
        for number, row in enumerate(theirs):
            # A row whose cells all reach further down has no height, and is blank.
            shown = [word for other in ours for cell in other for word in cell]
            is_flat = not any(ours[number]) and all(word in shown for cell in row for word in cell)
            assert ours[number] == row or is_flat


@seeded
@given(soups(st.sampled_from(STRUCTURE)) | tables)
def test_no_visible_text_is_lost(markup):
    shown = {word for table in reference_tree(markup).iter("table") for word in words("".join(table.itertext()))}
    assert shown <= set(words(tab2xml.to_xml(tab2xml.fromstring(markup, all=True)).decode()))
