from decimal import Decimal

from lxml import etree

import tab2xml.feed


def changed_rows(site):
    return [("Ashby", 125, 4), *((t, f"{p:,}", a) for t, p, a in site.rows[2:]), ("Ince", 8, 1)]


def assert_valid(site, **options):
    etree.XMLSchema(etree.fromstring(tab2xml.feed.schema(site.feed, **options))).assertValid(etree.parse(site.out))


def test_a_users_names_and_nesting_hold_whatever_the_page_does(site):
    site.edit('"name": "Permits", "under": []', '"name": "granted", "under": ["Cases"]')
    site.edit('"name": "Appeals", "under": []', '"name": "appealed", "under": ["Cases"]')
    site.run(site.page(("Town", "Fee", "Permits"), [(t, "£9", p) for t, p, _ in site.rows]))
    record = etree.parse(site.out).find(".//record")
    assert [(each.tag, each.get("value")) for each in record.iter()] == [
        ("record", None),
        ("Town", None),
        ("Cases", None),
        ("granted", "120"),
        ("appealed", None),
    ]
    assert_valid(site)


def test_a_fraction_among_integers_keeps_its_text_and_the_xml_valid(site):
    report = site.run(site.page(rows=[("Ashby", "120.5", 4), *site.rows[1:]]))
    assert report.data.cells[1].values[:2] == ["120.5", 860]
    assert report.findings == ("'Permits' has fractions, which stay text until the page is accepted",)
    assert_valid(site)
    page = site.page(rows=[("Ashby", "120.5", 4), *site.rows[1:]])
    tab2xml.feed.accept(site.feed, page)
    assert site.run(page).data.values[0][1] == Decimal("120.5")


def test_whole_percentages_may_have_fractions_later(site):
    site.learn(site.page(rows=[(t, p, f"{a}%") for t, p, a in site.rows]))
    report = site.run(site.page(rows=[(t, p, f"{a}.5%") for t, p, a in site.rows]))
    assert (report.status, report.findings, report.data.values[0]) == ("ok", (), ["Ashby", 120, Decimal("4.5")])
    assert_valid(site)


def test_changes_are_by_key_and_by_value(site):
    assert site.run(changes=True).data.cells[0].texts == ["added"] * 8
    report = site.run(site.page(rows=changed_rows(site)), changes=True)
    assert report.data.values == [["changed", "Ashby", 125, 4], ["added", "Ince", 8, 1], ["removed", "Brill", 860, 31]]
    assert_valid(site, changes=True)
    assert site.run(site.page(rows=changed_rows(site)), changes=True).data.values == []
    assert_valid(site, changes=True)


def test_without_a_key_a_changed_record_is_added_and_removed(site):
    site.edit('"key": true', '"key": false')
    site.run()
    report = site.run(site.page(rows=[("Ashby", 125, 4), *site.rows[1:]]), changes=True)
    assert report.data.values == [["added", "Ashby", 125, 4], ["removed", "Ashby", 120, 4]]


def test_accepting_a_page_loses_none_of_its_changes(site):
    site.run()
    page = site.page(rows=changed_rows(site))
    tab2xml.feed.accept(site.feed, page)
    assert site.run(page, changes=True).data.cells[0].texts == ["changed", "added", "removed"]


def test_a_field_is_typed_and_repeated_but_changes_no_record(site):
    site.learn(site.page(before="<p>Last updated: 3 March 2026</p>"), fields={"updated": "3 March 2026"})
    site.run(site.page(before="<p>Last updated: 3 March 2026</p>"))
    page = site.page(rows=[("Ashby", 125, 4), *site.rows[1:]], before="<p>Last updated: 14 April 2026</p>")
    assert [list(map(str, row)) for row in site.run(page, changes=True).data.values] == [
        ["changed", "Ashby", "125", "4", "2026-04-14"]
    ]


def test_the_csv_header_does_not_depend_on_the_records(site):
    def lines():
        site.run(page, to="csv", changes=True)
        return site.out.read_text(encoding="utf-8-sig").splitlines()[:2]

    site.out = site.out.with_suffix(".csv")
    page = site.page(rows=[(t, f"{p} kg", a) for t, p, a in site.rows])
    site.learn(page)
    assert lines() == ["change,Town,Permits,Appeals,Permits_unit", "added,Ashby,120,4,kg"]
    assert lines() == ["change,Town,Permits,Appeals,Permits_unit"]
    site.learn(page)
    site.edit('"unit_columns": [2]', '"unit_columns": []')
    assert lines() == ["change,Town,Permits,Appeals", "added,Ashby,120,4"]
