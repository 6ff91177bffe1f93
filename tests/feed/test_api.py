import pytest

import tab2xml.feed
from tab2xml import InputError, UsageError


def test_learning_twice_gives_the_same_file(site):
    first = site.feed.read_bytes()
    site.learn()
    assert site.feed.read_bytes() == first


def test_learn_replaces_only_a_feed_and_only_by_force(site, tmp_path):
    with pytest.raises(UsageError, match="--force replaces it"):
        tab2xml.feed.learn(site.feed, site.page())
    page = tmp_path / "page.html"
    page.write_bytes(site.page())
    with pytest.raises(UsageError, match="FEED comes before PAGE"):
        tab2xml.feed.learn(page, site.page(), force=True)


def test_learn_needs_a_table_and_pages_that_agree(site, tmp_path):
    with pytest.raises(InputError, match="no data table"):
        site.learn(b"<p>Nothing here")
    with pytest.raises(InputError, match="does not have the first page's table"):
        tab2xml.feed.learn(tmp_path / "other.json", site.page(), b"<p>Nothing here")


def test_accept_adds_a_new_column_and_keeps_the_users_names(site):
    site.edit('"name": "Permits"', '"name": "granted"')
    page = site.page((*site.head, "Fees"), [(*row, 9 * row[1]) for row in site.rows])
    site.run(page)
    assert tab2xml.feed.status(site.feed).left_out == ("Fees",)
    assert list(tab2xml.feed.accept(site.feed, page).columns) == ["Town", "granted", "Appeals", "Fees"]
    report = site.run(page)
    assert (report.status, report.findings, report.data.values[0]) == ("ok", (), ["Ashby", 120, 4, 1080])


def test_accept_takes_a_changed_unit(site):
    page = site.page(rows=[(town, permits * 1000, appeals) for town, permits, appeals in site.rows])
    assert site.run(page).status == "broken"
    tab2xml.feed.accept(site.feed, page)
    assert site.run(page).status == "ok"


def test_a_user_can_point_at_the_table_and_its_columns(site):
    page = site.page(
        ("Lost", "Ward", "Won"), [(1, "North", 9000), (0, "South", 7000), (2, "East", 8000)], heading="New"
    )
    with pytest.raises(UsageError, match="say which with --table N"):
        tab2xml.feed.accept(site.feed, page)
    with pytest.raises(UsageError, match="has no column 'Wn', only 'Lost', 'Ward', 'Won'"):
        tab2xml.feed.accept(site.feed, page, table=0, columns={"Permits": "Wn"})
    tab2xml.feed.accept(site.feed, page, table=0, columns={"Town": "Ward", "Permits": "won", "Appeals": "Lost"})
    report = site.run(page)
    assert (report.status, report.data.values[0]) == ("ok", ["North", 9000, 1])


def test_status_has_every_run(site, tmp_path):
    site.run()
    site.run(b"<p>Down")
    with pytest.raises(InputError):
        site.run(tmp_path / "absent.html")
    history = tab2xml.feed.status(site.feed).history
    assert [(entry.status, entry.records) for entry in history] == [
        ("learned", None),
        ("ok", 8),
        ("broken", None),
        ("failed", None),
    ]
