"""Cut pages, empty lists and keys that stop being keys."""

import pytest

import tab2xml.feed

MANY = [
    (f"Town {first}{second}", 10 * n, n)
    for n, (first, second) in enumerate((a, b) for a in "abcdef" for b in "ghijklmnop")
]


def with_row(site, row):
    return site.page(rows=[]).replace(b"</table>", f"<tr>{row}</tr></table>".encode())


@pytest.mark.parametrize("end", ["<tr><td>Fowey", "10</td><td>12"])
def test_a_cut_page_stops_the_feed(site, end):
    assert site.run(site.page().partition(end.encode())[0]).status == "broken"


def test_a_page_that_has_lost_its_end_tags_and_some_records_is_cut(site):
    site.learn(site.page(after="</body></html>"))
    assert site.run(site.page(rows=site.rows[:5])).findings == ("the page is cut off: it has lost its end tags",)
    assert site.run(site.page()).status == "ok"


def test_a_page_that_never_had_end_tags_is_whole(site):
    def page(rows):
        return ("<table><tr><th>Town<th>Permits" + "".join(f"<tr><td>{t}<td>{p}" for t, p, _ in rows)).encode()

    site.learn(page(site.rows))
    assert len(site.run(page(site.rows[:6])).data) == 6


def test_a_long_list_that_ends_early_stops_the_feed(site):
    site.learn(site.page(rows=MANY))
    assert site.run(site.page(rows=MANY[:25])).findings == ("the table ends after 25 of its 60 records",)
    assert site.run(site.page(rows=MANY[::2])).status == "ok"


@pytest.mark.parametrize("row", ["<td colspan=3>No permits this week</td>", "<td>None</td><td></td><td></td>"])
def test_a_list_that_says_it_is_empty_is_delivered_and_fills_again(site, row):
    site.run()
    report = site.run(with_row(site, row), changes=True)
    assert (report.status, report.data.cells[0].texts) == ("ok", ["removed"] * 8)
    assert site.run(with_row(site, row)).data.rows == []
    report = site.run(site.page(rows=[("Ince", 8, 1), ("Looe", 77, 0)]))
    assert (report.status, report.data.values) == ("ok", [["Ince", 8, 1], ["Looe", 77, 0]])


@pytest.mark.parametrize("row", ["", "<td colspan=3>Loading…</td>", "<td colspan=3>No data available in table</td>"])
def test_a_shell_stops_the_feed(site, row):
    assert site.run(with_row(site, row)).findings == ("table 0 has its headers but no values",)


def test_a_remark_that_was_there_before_does_not_explain_an_empty_table(site):
    site.learn(site.page(after="<p>No appeals were heard in May.</p>"))
    assert site.run(site.page(rows=[], after="<p>No appeals were heard in May.</p>")).status == "broken"


def test_a_list_may_dwindle_to_nothing(site):
    site.run(site.page(rows=site.rows[5:]))
    assert site.run(site.page(rows=[])).data.rows == []


def test_an_empty_list_is_accepted_once(site):
    tab2xml.feed.accept(site.feed, site.page(rows=[]))
    assert [site.run(site.page(rows=rows)).status for rows in ([], MANY, [])] == ["ok"] * 3


def test_finer_rows_stop_the_feed_until_accept_widens_the_key(site):
    site.run()
    rows = [(t, half, p // 2, a // 2) for t, p, a in site.rows for half in ("North", "South")]
    page = site.page(("Town", "Ward", "Permits", "Appeals"), rows)
    assert site.run(page).findings == ("the key 'Ashby' names several records",)
    columns = tab2xml.feed.accept(site.feed, page).columns
    assert [name for name, column in columns.items() if column.key] == ["Town", "Ward"]
    assert site.run(page, changes=True).data.cells[0].texts == ["added"] * 16 + ["removed"] * 8


def test_a_key_column_must_be_there(site):
    report = site.run(site.page(site.head[1:], [row[1:] for row in site.rows]))
    assert (report.status, report.findings) == ("broken", ("'Town' is a key, and is gone",))


def test_a_rank_is_no_key(site):
    learned = site.learn(site.page(("Rank", *site.head), [(n, *row) for n, row in enumerate(site.rows, 1)]))
    assert [name for name, column in learned.columns.items() if column.key] == ["Town"]


def test_a_long_list_that_once_shrank_is_not_taken_to_be_empty(site):
    site.learn(site.page(rows=MANY))
    assert [site.run(site.page(rows=rows)).status for rows in (MANY[::3], [])] == ["ok", "broken"]
