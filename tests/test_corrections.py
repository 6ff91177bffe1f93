import pytest

import tab2xml
from tab2xml.settings import Rules

GLOSSARY = (
    "<table class=terms><tr><th>Bight<th>A wide bay<tr><td>Cay<td>A low island<tr><td>Firth<td>An estuary</table>"
)
PRICES = "<table><tr><th>Tea<th>Price<tr><td>Assam<td>18.50<tr><td>Sencha<td>42.00</table>"
MENU = "<table><tr><td><a href=/>Home</a></table>"


def lengths(*corrections, source="site/words/a[1].html", **options):
    rules = Rules({"corrections": {"tables": list(corrections)}})
    tables = tab2xml.read(tab2xml.Document(source, PRICES + GLOSSARY + MENU), rules=rules, **options)
    return list(map(len, tables))


@pytest.mark.parametrize("which", [{"table": 1}, {"select": ".terms"}, {"contains": "low island"}])
def test_a_correction_holds_for_the_table_that_it_names(which):
    assert (lengths(), lengths(which | {"header_rows": 0})) == ([2, 2], [2, 3])


@pytest.mark.parametrize(
    ("source", "holds"),
    [
        ("words/*.html", True),
        ("a[1].html", True),
        ("./site/words/a[1].html", True),
        ("ords/*", False),
        ("b.html", False),
    ],
)
def test_a_correction_holds_on_the_pages_that_it_names(source, holds):
    assert lengths({"source": source, "table": 0, "genuine": False}) == ([2] if holds else [2, 2])


def test_layout_can_be_called_data():
    assert lengths({"table": 2, "genuine": True}) == [2, 2, 1]


def test_a_later_correction_and_an_option_outrank_an_earlier_one():
    assert lengths({"table": 1, "genuine": False}, {"table": 1, "header_rows": 0}) == [2, 3]
    assert lengths({"table": 1, "header_rows": 0}, table=1, header_rows=1) == [2]


@pytest.mark.parametrize(
    ("entry", "cause"),
    [
        ({"table": "1", "genuine": True}, "table must be a whole number from 0, not '1'"),
        ({"header_rows": -1}, "header_rows must be a whole number from 0"),
        ({"header-rows": 1}, "unknown key 'header-rows'"),
        ({"kind": "wide"}, "kind must be one of column-wise"),
        ({"table": 1}, "corrects nothing"),
        ({"select": "[", "genuine": True}, "selector"),
    ],
)
def test_a_faulty_correction_is_refused_with_the_cause(entry, cause):
    with pytest.raises(tab2xml.UsageError, match=cause):
        lengths(entry)
