"""What is an alarm and what is not, from whole pages."""

import pytest

from tab2xml.model.operations import value_measures


def test_growing_counts_and_new_rows_are_ok(site):
    rows = [(town, f"{permits * 3 + 900:,}", appeals * 2) for town, permits, appeals in site.rows] + [("Ince", 8, 1)]
    report = site.run(site.page(rows=rows))
    assert (report.status, report.findings) == ("ok", ())
    assert report.data.values[0] == ["Ashby", 1260, 8]


def test_a_table_of_three_rows_is_ok(site):
    site.run(site.page(rows=[(town, permits + 1, appeals) for town, permits, appeals in site.rows]))
    report = site.run(site.page(rows=site.rows[:3]))
    assert (report.status, report.findings) == ("ok", ("the table has shrunk from 8 records to 3",))


def test_a_new_date_in_a_header_is_ok_and_the_name_stays(site):
    site.learn(site.page(("Town", "Permits to 30 March", "Appeals")))
    report = site.run(site.page(("Town", "Permits to 2 April", "Appeals")))
    assert (report.status, report.data.columns[1].name) == ("ok", "Permits to 30 March")


def test_wholly_new_records_under_the_same_heading_are_ok(site):
    rows = [(f"{town}ford", permits + 7, appeals + 1) for town, permits, appeals in site.rows[:6]]
    assert site.run(site.page(rows=rows)).status == "ok"


def test_a_word_in_fingerprint_of_a_columns_numbers_is_delivered_as_text(site):
    report = site.run(site.page(rows=[(town, permits, "Withheld") for town, permits, _ in site.rows]))
    assert (report.status, report.findings) == ("ok", ("'Appeals' holds no values",))
    assert report.data.values[0] == ["Ashby", 120, "Withheld"]


def test_a_date_that_the_page_leaves_open_is_read_as_earlier_ones_were(site):
    site.learn(site.page(("Town", "Opened"), [("Ashby", "25/03/2020"), ("Brill", "14/02/2020")]), table=0)
    report = site.run(site.page(("Town", "Opened"), [("Ashby", "03/04/2020"), ("Brill", "05/04/2020")]))
    assert [str(day) for day in report.data.cells[1].values] == ["2020-04-03", "2020-04-05"]


@pytest.mark.parametrize(
    ("change", "finding"),
    [
        (lambda t, p, a: (t, a, p), "the values of 'Permits' are now under 'Appeals'"),
        (lambda t, p, a: (p, t, a), "the values of 'Town' are now under 'Permits'"),
        (lambda t, p, a: (t, p * 1000, a), "'Permits' is about 1,000 times larger in most records"),
        (lambda t, p, a: (t, f"{p / 57:.1f}%", a), "'Permits' changed its unit from none to %"),
        (lambda t, p, a: (t, f"{p / 31:.2f}", a), "'Permits' changed its number format"),
        (lambda t, p, a: (t, f"{p} to {p + 9} or so", a), "'Permits' no longer holds integer values"),
        (lambda t, p, a: (t, "", ""), "table 0 has its headers but no values"),
        (lambda t, p, a: (t, "Loading", "Loading"), "table 0 has its headers but no values"),
    ],
)
def test_alarms(site, change, finding):
    report = site.run(site.page(rows=[change(*row) for row in site.rows]))
    assert report.status == "broken"
    assert report.findings[0].startswith(finding)


def test_another_currency_breaks_the_feed(site):
    site.learn(site.page(rows=[(town, f"${permits}", appeals) for town, permits, appeals in site.rows]))
    report = site.run(site.page(rows=[(town, f"€{permits}", appeals) for town, permits, appeals in site.rows]))
    assert report.status == "broken"
    assert report.findings[0].startswith("'Permits' changed its unit from $ to €")


def test_a_point_for_thousands_is_not_read_as_a_fraction(site):
    site.learn(site.page(rows=[(town, f"{permits + 1001:,}", appeals) for town, permits, appeals in site.rows]))
    rows = [(town, f"{permits + 1001:,}".replace(",", "."), appeals) for town, permits, appeals in site.rows]
    assert site.run(site.page(rows=rows)).status == "broken"


def test_another_decimal_mark_over_the_same_figures_is_repaired(site):
    site.learn(site.page(rows=[(town, f"{permits}.5", appeals) for town, permits, appeals in site.rows]))
    report = site.run(site.page(rows=[(town, f"{permits},5", appeals) for town, permits, appeals in site.rows]))
    assert (report.status, str(report.data.values[0][1])) == ("repaired", "120.5")


def test_today_becoming_yesterday_is_no_swap(site):
    head = ("Town", "Today", "Yesterday")
    site.learn(site.page(head))
    report = site.run(site.page(head, [(town, 3000 - permits, permits) for town, permits, _ in site.rows]))
    assert report.status == "ok"


def test_a_new_scale_shows_although_the_figures_also_grew(site):
    rows = [(t, p * (1000 + 300 * n), a) for n, (t, p, a) in enumerate(site.rows)]
    assert site.run(site.page(rows=rows)).findings[0].startswith("'Permits' is about 1,000 times larger")


def test_a_few_cells_in_an_unknown_unit_stay_text(site):
    site.learn(site.page(rows=[(t, f"{p} kg", a) for t, p, a in site.rows]))
    report = site.run(site.page(rows=[(t, f"{p} {'kg' if a > 3 else 'bales'}", a) for t, p, a in site.rows]))
    assert report.data.cells[1].values[:3] == [120, 860, "45 bales"]


def test_a_few_cells_in_a_larger_unit_are_delivered_with_it(site):
    def page(large):
        sizes = [f"{p / 1000} TB" if n < large else f"{p} GB" for n, (_, p, _) in enumerate(site.rows)]
        return site.page(("Town", "Archive"), zip((row[0] for row in site.rows), sizes))

    site.learn(page(0))
    table = site.run(page(2)).data
    assert [measure.unit for measure in value_measures(table.columns[1], table.cells[1])] == ["TB"] * 2 + ["GB"] * 6
    assert site.run(page(5)).data.columns[1].unit == "GB"
    assert site.run(page(8)).findings[0].startswith("'Archive' changed its unit from GB to TB")


def test_a_new_scale_shows_among_wholly_new_records(site):
    rows = [(f"{t}ford", 1000 * p, a) for t, p, a in site.rows[1:]]
    assert site.run(site.page(rows=rows)).findings[0].startswith("'Permits' is about 1,000 times larger")


@pytest.mark.parametrize(
    ("factors", "finding"),
    [([10] * 8, "'Permits' is about 10 times larger"), ([1000] * 5 + [1] * 3, "'Permits' is about 1,000 times larger")],
)
def test_exactly_ten_times_in_all_records_or_a_thousand_in_most(site, factors, finding):
    report = site.run(site.page(rows=[(t, p * factor, a) for (t, p, a), factor in zip(site.rows, factors)]))
    assert report.findings[0].startswith(finding)


def test_words_that_turn_into_numbers(site):
    head = ("Town", "Office")
    site.learn(site.page(head, [(t, f"{t}gate") for t, _, _ in site.rows]))
    assert site.run(site.page(head, [(t, 0) for t, _, _ in site.rows])).findings[0].startswith("'Office' no longer")


def test_a_status_may_change_in_every_record(site):
    head = ("Town", "Open")
    site.learn(site.page(head, [(t, ("Yes", "No")[p % 2]) for t, p, _ in site.rows]))
    assert site.run(site.page(head, [(t, "✓✗"[p % 2]) for t, p, _ in site.rows])).status == "ok"


def test_a_column_keeps_its_type_while_a_quarter_of_its_figures_fit(site):
    rows = [(t, p, a if a > 30 else "1 to 30") for t, p, a in site.rows]
    for _ in range(2):
        assert [row[2] for row in site.run(site.page(rows=rows)).data.values[:2]] == ["1 to 30", 31]
