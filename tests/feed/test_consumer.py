"""Feeds that deliver into their consumer's schema."""

import pytest
from lxml import etree

import tab2xml.feed
from tab2xml import InputError, UsageError

XSD = """<xs:schema xmlns:xs="http://www.w3.org/2001/XMLSchema">
<xs:element name="register"><xs:complexType><xs:sequence>
  <xs:element name="entry" minOccurs="0" maxOccurs="unbounded"><xs:complexType><xs:sequence>
    <xs:element name="town" type="xs:string"/>
    <xs:element name="permitCount" type="xs:positiveInteger"/>
    <xs:element name="appeals" type="xs:integer" minOccurs="0"/>
  </xs:sequence></xs:complexType></xs:element>
</xs:sequence></xs:complexType></xs:element></xs:schema>"""


@pytest.fixture
def into(site, tmp_path):
    (tmp_path / "register.xsd").write_text(XSD, encoding="utf-8")
    larger = site.table(("Code", "Reason"), [(500 + n, f"Fault {n}") for n in range(30)], "Errors")
    site.learn(site.page(after=larger), into=tmp_path / "register.xsd")
    (tmp_path / "register.xsd").unlink()
    return site


def first_entry(site):
    document = etree.parse(site.out)
    etree.XMLSchema(etree.fromstring(XSD)).assertValid(document)
    return [(each.tag, each.text) for each in document.iterfind("entry[1]/*")]


def test_runs_are_valid_through_a_redesign_and_an_edit(into):
    into.edit('"name": "Appeals"', '"name": "contested"')
    report = into.run(into.page(("Appeals", "Town", "Number of permits"), [(a, t, p + 5) for t, p, a in into.rows]))
    assert report.status == "repaired"
    assert first_entry(into) == [("town", "Ashby"), ("permitCount", "125"), ("appeals", "4")]


def test_a_record_that_cannot_be_valid_stops_the_feed(into):
    into.run()
    report = into.run(into.page(rows=[("Ashby", 0, 4), *into.rows[1:]]))
    assert (report.status, "permitCount" in report.findings[0]) == ("broken", True)
    assert first_entry(into)[1] == ("permitCount", "120")
    assert len(tab2xml.feed.changes(into.feed)) == 8


def test_an_optional_value_that_is_left_out_is_named(into):
    report = into.run(into.page(rows=[("Ashby", 120, "&lt;5"), *into.rows[1:]]))
    assert (report.status, "'<5'" in report.findings[-1]) == ("repaired", True)
    assert first_entry(into) == [("town", "Ashby"), ("permitCount", "120")]


def test_what_cannot_work_is_refused(into, tmp_path):
    with pytest.raises(UsageError, match="no place for --changes"):
        into.run(changes=True)
    (tmp_path / "register.xsd").write_text(
        XSD.replace('"appeals" type="xs:integer" minOccurs="0"', '"day" type="xs:date"')
    )
    with pytest.raises(InputError, match="<day>"):
        into.learn(into=tmp_path / "register.xsd")


def test_an_empty_list_is_an_empty_document(into):
    assert into.run(into.page(rows=[], after="<p>There are no permits.")).status == "ok"
    assert first_entry(into) == []


def test_unused_columns_are_not_followed_and_an_accepted_one_fills_its_element(site, tmp_path):
    (tmp_path / "register.xsd").write_text(XSD, encoding="utf-8")
    first = site.page(("Town", "Permits", "Colour"), [(t, p, "red") for t, p, _ in site.rows])
    assert list(site.learn(first, into=tmp_path / "register.xsd").columns) == ["Town", "Permits"]
    assert site.run().missing == ()
    tab2xml.feed.accept(site.feed, site.page())
    assert site.run().findings == ()
    assert first_entry(site) == [("town", "Ashby"), ("permitCount", "120"), ("appeals", "4")]
