"""Which table is the feed's."""

import pytest

from tab2xml.model.errors import LimitError

OTHERS = [("Ince", 33, 9), ("Jarrow", 410, 1), ("Kelso", 9, 5), ("Looe", 77, 0), ("Mold", 150, 3)]


def test_the_table_is_followed_past_a_new_look_alike(site):
    report = site.run(site.page(before=site.table(site.head, OTHERS, "Permits in the next county")))
    assert (report.status, report.table, report.findings) == ("repaired", 1, ("the table moved from 0 to 1",))


@pytest.mark.parametrize(
    ("page", "finding"),
    [
        (b"<h1>503 Service unavailable</h1>", "the page has no tables"),
        (b"<table><tr><th>Town<th>Permits<th>Appeals</table>", ""),
        (b"<table><tr><th>Code<th>Reason<tr><td>500<td>Fault<tr><td>502<td>Gateway</table>", "no table is the feed's"),
    ],
)
def test_error_pages_and_shells(site, page, finding):
    report = site.run(page)
    assert (report.status, report.data) == ("broken", None)
    assert report.findings[0].startswith(finding)


def test_a_look_alike_in_the_tables_place(site):
    report = site.run(site.page(rows=OTHERS, heading="Licences in the next county"))
    assert report.findings == (
        "no table is the feed's; the nearest is table 0, but its heading and its records have both changed",
    )


def test_records_that_always_carried_over_must_go_on_doing_so(site):
    site.run(site.page(rows=[(town, permits + 1, appeals) for town, permits, appeals in site.rows]))
    assert site.run(site.page(rows=OTHERS)).status == "broken"


def test_the_twin_that_stays_behind_is_not_taken(site):
    twin = site.table(site.head, [(t, p // 2, a // 2) for t, p, a in site.rows], "Permits by town for sheds")
    site.learn(site.page(after=twin), table=0)
    report = site.run(twin.encode())
    assert report.status == "broken"
    assert report.findings[0].endswith("it could be what was table 1 in the last good run")


def test_two_equally_good_tables_stop_the_feed(site):
    twin = site.table(site.head, [(t, p + 1, a) for t, p, a in site.rows])
    assert site.run(site.page(after=twin)).findings == ("tables 0 and 1 fit equally well",)


def test_a_copy_for_small_screens_does_not(site):
    assert site.run(site.page(after=site.table(site.head, site.rows))).status == "ok"


@pytest.mark.parametrize("tag", ["th", "td"])
def test_a_transposed_table(site, tag):
    before = site.run().data
    lines = (f"<tr><{tag}>{name}<td>{'<td>'.join(map(str, cells))}" for name, *cells in zip(site.head, *site.rows))
    page = f"<h2>Permits by town</h2><table>{''.join(lines)}</table>".encode()
    report = site.run(page)
    assert (report.status, report.findings) == ("repaired", ("the table is transposed",))
    assert (report.data.columns, report.data.values) == (before.columns, before.values)
    assert site.run(page).status == "ok"


def test_a_long_table_is_not_tried_as_thousands_of_columns(site):
    rows = [(f"Town {number}", number * 7 % 900, number % 13) for number in range(3000)]
    site.learn(site.page(rows=rows))
    report = site.run(site.page(("Place", "Granted", "Contested"), rows))
    assert (report.status, len(report.data)) == ("repaired", 3000)


def test_a_list_that_is_now_set_in_two_runs_loses_no_record(site):
    halves = [left + right for left, right in zip(site.rows[:4], site.rows[4:])]
    assert site.run(site.page(site.head * 2, halves)).data.values == list(map(list, site.rows))


def test_a_twin_that_moves_up_under_the_same_heading_is_not_taken(site):
    def figures(share):
        return [(t, p * share // 10, a * share // 10 + 1) for t, p, a in site.rows]

    site.learn(site.page(after=site.table(site.head, figures(7), "")), table=0)
    assert site.run(site.page(rows=figures(9))).status == "broken"
    assert site.run(site.page()).status == "ok"


def test_other_tables_are_not_analysed_while_the_page_keeps_its_shape(site):
    def page(length):
        return site.page(after=site.table(("Code", "Reason"), [(n, "Fault") for n in range(length)], "Errors"))

    site.learn(page(3), table=0, max_slots=100)
    assert site.run(page(200)).status == "ok"
    with pytest.raises(LimitError):
        site.run(page(200) + b"<table></table>")


def test_a_new_twin_under_the_old_heading_is_not_taken_on_that_alone(site):
    ours, twin = ([(t, p * share // 10, a + 1) for t, p, a in site.rows] for share in (12, 11))
    report = site.run(site.page(rows=twin, before=site.table(site.head, ours, "Final figures")))
    assert report.findings == ("tables 1 and 0 fit equally well",)


def scaled(site, tenths):
    return [(town, permits * tenths // 10, appeals * tenths // 10) for town, permits, appeals in site.rows]


def tables(site, *titled):
    """A page of tables with the same headers and towns, each given as its heading and the size of its figures."""
    return "".join(site.table(site.head, scaled(site, tenths), heading) for heading, tenths in titled).encode()


@pytest.mark.parametrize(
    ("then", "now", "finding"),
    [
        ([("Permits", 10)], [("New permits", 5)], "its heading has gained 'new', and its values have changed"),
        ([("Permits", 10)], [("Permits per 1,000", 5)], "its heading has gained 'per', and its values have changed"),
        ([("Imports by town", 10)], [("Exports by town", 9)], "and gained 'exports', and its values have changed"),
        ([("2024", 10), ("2023", 8)], [("2025", 12), ("2024", 10), ("2023", 8)], "fit equally well"),
        ([("For shops", 10), ("For farms", 3)], [("For schools", 7), ("For farms", 3)], "in the last good run"),
        ([("Sheds", 10), ("Sheds", 6), ("Barns", 3)], [("Huts", 1), ("Sheds", 8), ("Barns", 3)], "last good run"),
        ([("Permits", 10)], [("Permits", 8), ("Permits", 18)], "tables 0 and 1 fit equally well"),
        ([("Bulletin", 10)], [("Final figures", 80), ("Bulletin", 90)], "tables 1 and 0 fit equally well"),
        ([("Permits by town", 10)], [("New permits by town", 9), ("All to date", 19)], "fit equally well"),
    ],
)
def test_a_table_on_another_subject_is_not_taken(site, then, now, finding):
    site.learn(tables(site, *then), table=0)
    report = site.run(tables(site, *now))
    assert report.status == "broken"
    assert report.findings[0].endswith(finding)


@pytest.mark.parametrize(
    ("then", "now", "table"),
    [
        ([("Permits", 10)], [("Permits and new appeals", 11)], 0),
        ([("Permits", 10)], [("Permits (updated daily)", 25)], 0),
        ([("Permits", 10)], [("New permits", 2), ("All permits", 12)], 1),
        ([("This week", 10)], [("This week", 12), ("The week before", 10)], 0),
        ([("All to date", 10), ("New as of noon", 6)], [("All as of noon", 17)], 0),
        ([("Zone 1", 10), ("Zone 2", 12)], [("Zone 1", 12)], 0),
        ([("Permits", 10), ("Permits for sheds", 3)], [("Permits", 12)], 0),
        ([("3 May", 10), ("2 May", 8)], [("4 May", 12), ("3 May", 10), ("2 May", 8)], 0),
        ([("As of 3 May", 10)], [("As of 4 May", 30), ("As of 3 May", 10)], 0),
        ([("Zone 1", 10), ("Zone 2", 8)], [("Zone 2", 9), ("Zone 1", 13)], 1),
    ],
)
def test_the_title_tells_the_table_from_its_twin(site, then, now, table):
    site.learn(tables(site, *then), table=0)
    report = site.run(tables(site, *now))
    assert (report.table, report.missing, len(report.data)) == (table, (), 8)


def test_a_list_that_is_split_into_two_tables_is_not_delivered_in_part(site):
    report = site.run(site.page(rows=site.rows[:5], after=site.table(site.head, site.rows[5:], "South")))
    assert report.findings == ("the records are now spread over tables 0 and 1",)


def test_a_shared_total_does_not_make_other_records_familiar(site):
    def page(heading, *rows):
        return site.page(("", "Permits"), [*rows, ("Total", sum(count for _, count in rows))], heading=heading)

    site.learn(page("By town", ("Ashby", 120), ("Brill", 860), ("Corfe", 45)))
    assert site.run(page("By kind", ("Sheds", 700), ("Barns", 330))).status == "broken"


def test_other_records_on_a_page_with_another_title(site):
    site.learn(b"<title>Kent council</title>" + site.page())
    report = site.run(b"<title>Essex council</title>" + site.page(rows=OTHERS))
    assert report.findings[0].endswith("its page title and its records have both changed")


def test_other_records_under_other_headers(site):
    report = site.run(site.page(("Town", "Number of permits", "Appeals"), OTHERS))
    assert report.findings[0].endswith("its headers and its records have both changed")


def test_a_list_that_records_leave_may_turn_over_whole(site):
    site.run(site.page(rows=site.rows[:6] + OTHERS[:1]))
    assert site.run(site.page(rows=OTHERS[1:])).status == "ok"


@pytest.mark.parametrize(
    "change", [{"heading": "The three largest"}, {"head": ("Borough", "Granted", "Contested")}], ids=str
)
def test_a_few_of_the_records_under_another_name_are_another_table(site, change):
    report = site.run(site.page(rows=site.rows[1::2][1:], **change))
    assert report.findings[0].endswith("changed, and most records are gone")


def test_the_old_count_of_header_rows_does_not_swallow_a_record(site):
    site.learn(site.page().replace(b"<table>", b"<table><tr><th colspan=3>Permits by town</th></tr>"))
    assert len(site.run(site.page(("Borough", "Granted", "Contested"))).data) == 8


def test_records_with_new_names_are_known_by_their_order_and_values(site):
    site.run(site.page(rows=scaled(site, 11)))
    assert site.run(site.page(rows=[(f"{town}ton", *rest) for town, *rest in scaled(site, 12)])).status == "ok"


def test_a_twin_whose_figures_grow_into_some_of_the_feeds(site):
    site.learn(tables(site, ("Permits", 10), ("Permits", 7)), table=0)
    assert site.run(site.page(rows=site.rows[:5] + scaled(site, 9)[5:], heading="Permits")).status == "broken"
