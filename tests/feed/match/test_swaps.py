"""Values that change places under headers that stay."""

from random import Random

import pytest

HEAD = ("Town", "Bid", "Ask")


def test_close_columns_that_both_moved_are_known_by_their_ratio(site):
    site.learn(site.page(HEAD, [(t, 100 * p, 102 * p) for t, p, _ in site.rows]))
    assert site.run(site.page(HEAD, [(t, 150 * p, 153 * p) for t, p, _ in site.rows])).status == "ok"
    report = site.run(site.page(HEAD, [(t, 204 * p, 200 * p) for t, p, _ in site.rows]))
    assert report.findings == ("the values of 'Bid' are now under 'Ask'", "the values of 'Ask' are now under 'Bid'")


def test_one_column_may_overtake_another(site):
    site.learn(site.page(HEAD, [(t, 100 * p, 102 * p) for t, p, _ in site.rows]))
    assert site.run(site.page(HEAD, [(t, 160 * p, 104 * p) for t, p, _ in site.rows])).status == "ok"


def test_a_swap_among_wholly_new_records(site):
    site.learn(site.page(rows=site.rows[:7]))
    report = site.run(site.page(rows=[(f"{t}ford", a, p) for t, p, a in reversed(site.rows)]))
    assert report.findings[0] == "the values of 'Permits' are now under 'Appeals'"


@pytest.mark.parametrize("form", ["01{}{:02}", "1-{}-{:02}", "{} 1, {:02}"])
def test_a_swap_of_dates_that_stay_text(site, form):
    def page(month, first, second):
        rows = [
            (t, form.format(month, first + n), form.format(month, second + n)) for n, (t, *_) in enumerate(site.rows)
        ]
        return site.page(("Town", "Opened", "Closed"), rows)

    site.learn(page("MAY", 1, 9))
    assert site.run(page("JUL", 1, 9)).status == "ok"
    assert site.run(page("OCT", 9, 1)).findings[0] == "the values of 'Opened' are now under 'Closed'"


def test_values_that_all_shift_by_one_column(site):
    head = (*site.head, "Fees")
    site.learn(site.page(head, [(t, p, a, 3000 - p) for t, p, a in site.rows]))
    assert len(site.run(site.page(head, [(t, 3000 - p, p, a) for t, p, a in site.rows])).findings) == 3


def test_a_text_that_moves_into_an_empty_column(site):
    head = ("Town", "Permits", "Office", "Remark")
    site.learn(site.page(head, [(t, p, "Leeds", "") for t, p, _ in site.rows]))
    report = site.run(site.page(head, [(t, p, "", "Leeds") for t, p, _ in site.rows]))
    assert report.findings == ("the values of 'Office' are now under 'Remark'",)


@pytest.mark.parametrize("seed", range(3))
def test_figures_that_jump_are_no_swap(site, seed):
    draw = Random(seed).randint
    first, *later = (site.page(rows=[(t, draw(10, 999), draw(10, 999)) for t, _, _ in site.rows]) for _ in range(8))
    site.learn(first)
    assert [site.run(page).status for page in later] == ["ok"] * 7


def test_dates_that_moved_on_and_changed_places(site):
    def page(month, order):
        return site.page(
            ("Town", "Opens", "Closes"),
            [
                (t, *[f"2026-0{month}-1{n}", f"2026-0{month + 1}-2{n}"][::order])
                for n, (t, _, _) in enumerate(site.rows)
            ],
        )

    site.learn(page(1, 1))
    assert [site.run(page(month, order)).status for month, order in ((3, 1), (6, -1))] == ["ok", "broken"]


def test_a_column_that_is_replaced_has_not_changed_places_with_its_neighbour(site):
    site.learn(site.page(("Town", "Permits", "Fees"), [(t, p, 3 * p) for t, p, _ in site.rows]))
    assert site.run(
        site.page(("Town", "Permits", "Floods"), [(t, p + 2, p // 3) for t, p, _ in site.rows])
    ).missing == ("Fees",)


def test_the_old_figures_carry_on_under_a_new_header_that_means_the_same(site):
    rows = [(t, p * 4 // 10, p * 14 // 10, a) for t, p, a in site.rows]
    report = site.run(site.page(("Town", "Permits", "Total permits", "Appeals"), rows))
    assert report.findings == ("the values of 'Permits' are now under 'Total permits'",)


def test_the_names_have_moved_and_what_was_there_has_changed_too(site):
    head = ("Town", "Office")
    site.learn(site.page(head, [(t, "Leeds" if p % 2 else "York") for t, p, _ in site.rows]))
    report = site.run(site.page(head, [("Bath" if a % 2 else "Ripon", t) for t, _, a in site.rows]))
    assert report.findings[0] == "the values of 'Town' are now under 'Office'"


def test_a_column_without_a_header_takes_its_neighbours_place(site):
    site.learn(site.page(()))
    report = site.run(site.page((), [(t, a + 1, a // 3) for t, _, a in site.rows]))
    assert report.findings == ("the values of 'column_3' are now under 'column_2'",)


def test_dates_that_kept_company_with_a_third_column(site):
    def page(*years):
        rows = [(t, *(f"{year}-05-01" for year in own)) for (t, *_), own in zip(site.rows, years)]
        return site.page(("Town", "Sheds", "Barns", "Huts"), rows)

    site.learn(page((2010, 2010, 2008), (2011, 2011, 2010), (2012, 2001, 2005)))
    assert site.run(page((2013, 2009, 2013), (2014, 2011, 2014), (2015, 2002, 2009))).status == "broken"
    assert site.run(page((2013, 2013, 2009), (2014, 2014, 2011), (2015, 2009, 2002))).status == "ok"


def test_teams_that_now_play_away_are_no_swap(site):
    towns = [town for town, _, _ in site.rows]
    site.learn(site.page(("Home", "Away"), zip(towns[:4], towns[4:])))
    rows = zip([towns[0], *towns[4:7]], [towns[7], *towns[3:0:-1]])
    assert site.run(site.page(("Home", "Away"), rows)).status == "ok"


def test_figures_that_keep_their_units_are_no_swap(site):
    head = ("Town", "Low", "Rain")
    site.learn(site.page(head, [(t, f"{a % 5 + 12} °C", f"{p % 2} mm") for t, p, a in site.rows]))
    assert site.run(site.page(head, [(t, f"{p % 2} °C", f"{a % 4 + 13} mm") for t, p, a in site.rows])).status == "ok"


def test_today_becomes_yesterday_though_prices_fall_back(site):
    def page(today, yesterday):
        return site.page(("Town", "Today", "Yesterday"), [(t, p * today, p * yesterday) for t, p, _ in site.rows[:3]])

    site.learn(page(105, 100))
    assert site.run(page(101, 105)).status == "ok"


def test_a_steady_total_shows_a_swap_beside_figures_that_jump(site):
    head = ("Period", "Visits", "Permits", "Appeals")
    site.learn(site.page(head, [("Day", 9000, 1000, 40), ("Ever", 700_000, 300_000, 40_000)]))
    report = site.run(site.page(head, [("Day", 20_000, 150, 650), ("Ever", 850_000, 41_000, 307_000)]))
    assert report.findings[0] == "the values of 'Permits' are now under 'Appeals'"


def test_a_swap_in_a_table_of_two_records(site):
    head = ("Period", "Calls", "Callers", "Visits", "Letters", "Mails")

    def page(day, total):
        return site.page(head, [("Day", *day), ("Year", *total)])

    site.learn(page((8700, 6200, 320, 35, 50), (209000, 152000, 23000, 2700, 3300)))
    report = site.run(page((7700, 9100, 350, 15, 17), (182000, 258000, 24400, 2800, 3500)))
    assert report.findings[0] == "the values of 'Calls' are now under 'Callers'"


def test_dates_whose_order_turns_in_most_records_are_swapped(site):
    def page(north, south):
        rows = zip([town for town, *_ in site.rows], north, south)
        return site.page(("Town", "North", "South"), [(town, f"{a}-03-01", f"{b}-03-01") for town, a, b in rows])

    site.learn(page((1983, 1998, 1991, 1992, 1987), (1991, 2001, 1996, 1990, 1983)))
    report = site.run(page((1991, 1999, 1994, 1985, 1984), (1992, 1999, 1991, 1988, 1993)))
    assert report.findings[0] == "the values of 'North' are now under 'South'"


def test_a_swap_while_one_of_the_two_columns_is_reckoned_anew(site):
    head, towns = ("Town", "Lead", "Left"), [f"Ward {letter}" for letter in "ABCDEFGHIJKL"]
    leads = [7500, 4100, 1500, 12800, 39900, 83100, 52000, 61000, 23000, 31000, 45000, 70000]
    before = [0, 0, *(3 * lead for lead in leads[2:])]
    after = [3 * lead - 900 for lead in leads]
    site.learn(site.page(head, list(zip(towns, leads, before))))
    report = site.run(site.page(head, list(zip(towns, after, leads))))
    assert report.findings[0] == "the values of 'Lead' are now under 'Left'"


def test_today_may_become_yesterday_while_the_figures_grow_fast(site):
    head = ("Town", "Today", "Yesterday")
    site.learn(site.page(head, [(t, 150 * p, 100 * p) for t, p, _ in site.rows]))
    assert site.run(site.page(head, [(t, 220 * p, 150 * p) for t, p, _ in site.rows])).status == "ok"


def test_a_swap_of_two_records_whose_figures_moved_by_more_than_lies_between_them(site):
    head = ("Period", "In shops", "In all")
    site.learn(site.page(head, [("Day", 150, 170), ("Year", 28400, 34600)]))
    report = site.run(site.page(head, [("Day", 350, 175), ("Year", 36400, 29400)]))
    assert report.findings[0] == "the values of 'In shops' are now under 'In all'"
