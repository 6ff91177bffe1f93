"""The history of changes, and periods that are followed as data."""

import sqlite3
from contextlib import closing
from datetime import date

import feedparser
import pytest
from lxml import etree

import tab2xml
import tab2xml.feed
from tab2xml import InputError, UsageError
from tab2xml.feed.delivery import output_options
from tab2xml.feed.storage.feed_file import load_feed
from tab2xml.output.formats import OutputOptions
from tab2xml.output.measures import for_spreadsheets


@pytest.fixture
def followed(site):
    """Run 1 learned the feed, 2 added every record, 3 changed three, 4 was broken and 5 changed nothing."""
    page = site.page(rows=[("Ashby", 125, 4), *site.rows[2:], ("Ince &lt;b&gt;", 8, 1)])
    for each in (site.page(), page, b"<p>Down", page):
        site.run(each)
    return site


def without_time(table):
    return [[row[0], *row[2:]] for row in table.values]


def backdate(site, run, time):
    with closing(sqlite3.connect(f"{site.feed}.runs")) as database, database:
        database.execute("UPDATE runs SET time = ? WHERE rowid <= ?", [time, run])
        database.execute("UPDATE changes SET time = ? WHERE run <= ?", [time, run])


def test_changes_have_their_run_and_old_values_and_reading_uses_nothing_up(followed):
    for _ in range(2):
        table = tab2xml.feed.changes(followed.feed, since=2)
        assert without_time(table) == [
            [3, "changed", "Ashby", 125, 4, 120, 4],
            [3, "added", "Ince <b>", 8, 1, None, None],
            [3, "removed", "Brill", 860, 31, 860, 31],
        ]
    names = ["run", "time", "change", "Town", "Permits", "Appeals", "old Permits", "old Appeals"]
    assert [column.name for column in table.columns] == names
    assert table.rows[0][1] == tab2xml.feed.status(followed.feed).history[2].time
    assert [len(tab2xml.feed.changes(followed.feed, since)) for since in (None, 0, "3", 5)] == [11, 11, 0, 0]
    schema = etree.XMLSchema(etree.fromstring(tab2xml.feed.schema(followed.feed, history=True)))
    schema.assertValid(etree.fromstring(tab2xml.to_xml(table)))


@pytest.mark.parametrize(
    ("since", "count"),
    [(date(2001, 3, 1), 11), ("2001-03-02", 3), ("2001-03-01T13:00+01:00", 11), ("2001-03-01 12:01", 3)],
)
def test_since_a_date(followed, since, count):
    backdate(followed, 2, "2001-03-01T12:00:00+00:00")
    assert len(tab2xml.feed.changes(followed.feed, since)) == count


@pytest.mark.parametrize(("since", "message"), [("03/04/2026", "a date such as"), ("2026", "the last run is number 5")])
def test_an_unclear_since_is_refused(followed, since, message):
    with pytest.raises(UsageError, match=message):
        tab2xml.feed.changes(followed.feed, since)


def test_old_changes_are_dropped_and_never_left_out_in_silence(followed):
    backdate(followed, 2, "2001-03-01T12:00:00+00:00")
    followed.run(followed.page(rows=[("Ashby", 125, 4), *followed.rows[2:], ("Ince &lt;b&gt;", 8, 1)]))
    assert [len(tab2xml.feed.changes(followed.feed, since)) for since in (None, 2)] == [3, 3]
    with pytest.raises(InputError, match="the changes of run 2 are not kept"):
        tab2xml.feed.changes(followed.feed, since=1)


def test_atom_is_read_by_a_feed_reader(followed):
    parsed = feedparser.parse(tab2xml.feed.atom(followed.feed))
    assert (parsed.bozo, parsed.version) == (False, "atom10")
    assert [entry.title for entry in parsed.entries] == ["Run 3: 1 added, 1 changed, 1 removed", "Run 2: 8 added"]
    assert "<td>125 (was 120)</td>" in parsed.entries[0].content[0].value
    assert "<td>Ince &lt;b&gt;</td>" in parsed.entries[0].content[0].value
    followed.run()
    later = feedparser.parse(tab2xml.feed.atom(followed.feed, since=2))
    assert (later.feed.id, later.entries[1].id) == (parsed.feed.id, parsed.entries[0].id)


def test_an_accepted_column_reaches_the_changes(site):
    page = site.page((*site.head, "Fees"), [(*row, 9 * row[1]) for row in site.rows])
    site.run(page)
    tab2xml.feed.accept(site.feed, page)
    assert site.run(page, changes=True).data.values[0] == ["changed", "Ashby", 120, 4, 1080]
    rows = without_time(tab2xml.feed.changes(site.feed))
    assert (rows[0], rows[8]) == (
        [2, "added", "Ashby", 120, 4, None, None, None, None],
        [4, "changed", "Ashby", 120, 4, 1080, 120, 4, None],
    )


def test_totals_are_marked_and_can_be_left_out(site):
    page = site.page(rows=[*site.rows, ("Total", 5710, 196)])
    assert site.run(page).data.totals == {8}
    assert len(etree.parse(site.out).findall(".//record[@total='true']")) == 1
    assert len(site.run(page, no_totals=True).data) == 8
    assert site.run(changes=True).data.totals == {0}
    assert tab2xml.feed.changes(site.feed).totals == {8, 9}
    assert len(tab2xml.feed.changes(site.feed, no_totals=True)) == 8
    assert b"Total" not in tab2xml.feed.atom(site.feed, no_totals=True)


def test_in_the_long_shape_a_new_year_is_new_records(site):
    def page(first):
        years = range(first, first + 4)
        return site.page(("Town", *years), [(t, *(p + year - 2020 for year in years)) for t, p, _ in site.rows[:2]])

    site.learn(page(2020), long=True, table=0)
    assert site.run(page(2020)).data.values[:2] == [["Ashby", "2020", 120], ["Ashby", "2021", 121]]
    report = site.run(page(2021), changes=True)
    assert (report.status, report.findings) == ("ok", ())
    assert report.data.values == [
        ["added", "Ashby", "2024", 124],
        ["added", "Brill", "2024", 864],
        ["removed", "Ashby", "2020", 120],
        ["removed", "Brill", "2020", 860],
    ]
    with pytest.raises(UsageError, match="--long needs a table with periods"):
        site.learn(long=True)


def test_an_old_value_keeps_its_unit_in_csv(site):
    head = ("Town", "Waste")
    site.learn(site.page(head, [(t, f"{p} kg") for t, p, _ in site.rows]))
    for first in ("120 kg", "2 t"):
        site.run(site.page(head, [("Ashby", first), *((t, f"{p} kg") for t, p, _ in site.rows[1:])]))
    output = output_options(load_feed(site.feed), OutputOptions())
    table = for_spreadsheets(tab2xml.feed.changes(site.feed, since=2), False, output.unit_columns)
    assert [(column.name, text) for column, text in zip(table.columns, table.rows[-1])][-2:] == [
        ("Waste_unit", ""),
        ("old Waste_unit", "kg"),
    ]
