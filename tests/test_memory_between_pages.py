import gc
import tracemalloc

import pytest

import tab2xml

SCHEMA = """<xs:schema xmlns:xs="http://www.w3.org/2001/XMLSchema"><xs:element name="stock">
<xs:complexType><xs:sequence>
<xs:element name="reportDate" type="xs:date" minOccurs="0"/>
<xs:element name="tea" maxOccurs="unbounded"><xs:complexType><xs:sequence><xs:element name="name" type="xs:string"/>
</xs:sequence></xs:complexType></xs:element></xs:sequence></xs:complexType></xs:element></xs:schema>"""
PAGE = """<html lang="{lang}"><title>{title}</title><table><tr><th>Name<th>{header}
<tr><td>Assam<td>1,200<tr><td>Uva<td>3,400</table></html>"""
HUGE = 300_000


@pytest.mark.parametrize("place", ["lang", "title", "header"])
def test_no_memo_keeps_a_huge_text_of_a_page(tmp_path, place):
    def convert(**texts):
        (tmp_path / "a.html").write_text(PAGE.format_map({"lang": "en", "title": "Teas", "header": "Stock"} | texts))
        assert not tab2xml.convert(tmp_path / "a.html", tmp_path / "a.xml", into=tmp_path / "a.xsd").failures

    (tmp_path / "a.xsd").write_text(SCHEMA)
    convert(**{place: "unknown"})  # loads what stays for good
    tracemalloc.start()
    try:
        convert(**{place: "z" * HUGE})
        gc.collect()
        largest = max(trace.size for trace in tracemalloc.take_snapshot().traces)
    finally:
        tracemalloc.stop()
    assert largest < HUGE
