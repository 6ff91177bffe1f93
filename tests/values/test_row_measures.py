import pytest
from lxml import etree

import tab2xml

STATEMENT = """<table><tr><th>Item<th>2024
<tr><td>Net income<td>$5,745<tr><td>Repurchase of common shares<td>310
<tr><td>Earnings per diluted share<td>$1.25<tr><td>Weighted average shares<td>4,596</table>"""


@pytest.mark.parametrize(
    ("exception", "shares"),
    [("per-share amounts", "1000000"), ("share and per share data", None), ("shares, in thousands", "1000")],
)
def test_rows_about_shares_have_their_own_unit_and_scale(exception, shares):
    tables = tab2xml.fromstring(f"<p>(In millions, except {exception})</p>{STATEMENT}")
    cells = etree.fromstring(tab2xml.to_xml(tables)).iter("_2024")
    assert [(cell.get("unit"), cell.get("scale")) for cell in cells] == [
        ("$", "1000000"),
        ("$", "1000000"),
        ("$", None),
        (None, shares),
    ]


def test_the_triples_scale_only_what_is_scaled():
    tables = tab2xml.fromstring(f"<p>(In millions, except per share amounts)</p>{STATEMENT}")
    lines = tab2xml.render(tables, "triples").decode().splitlines()
    assert [line.split()[0][-4] for line in lines if "scale>" in line] == ["0", "1", "3"]
