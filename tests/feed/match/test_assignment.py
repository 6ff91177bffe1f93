"""Columns that move, are renamed, come and go."""

from itertools import permutations

import pytest

from tab2xml.feed.match import assignment
from tab2xml.feed.verify.continuity import sameness


def places(report):
    return [tuple(column) for column in report.columns]


@pytest.mark.parametrize("order", list(permutations(range(3)))[1:])
def test_reordered_columns_are_delivered_in_the_learned_order(site, order):
    before = site.run().data.values
    page = site.page([site.head[n] for n in order], [[row[n] for n in order] for row in site.rows])
    report = site.run(page)
    assert (report.status, report.data.values) == ("repaired", before)
    assert places(report) == [(name, n, order.index(n)) for n, name in enumerate(site.head)]
    assert site.run(page).status == "ok"


def test_a_new_column_is_reported_and_left_out(site):
    page = site.page(("Town", "Permits", "Fees", "Appeals"), [(t, p, 9 * p, a) for t, p, a in site.rows])
    report = site.run(page)
    assert report.findings == (
        "'Appeals' moved from column 2 to column 3",
        "'Fees' is new at column 2, and is left out until it is accepted",
        f"to add the new columns, run: tab2xml feed accept {site.feed} PAGE",
    )
    assert places(report) == [("Town", 0, 0), ("Permits", 1, 1), ("Appeals", 2, 3), ("Fees", None, 2)]
    assert report.data.values[0] == ["Ashby", 120, 4]
    assert site.run(page).status == "ok"


def test_renamed_and_reordered_columns_are_known_by_the_very_same_values(site):
    rows = [("Ashby", 5, 125), *((t, a, p) for t, p, a in site.rows[1:])]
    report = site.run(site.page(("Place", "Contested", "Granted"), rows))
    assert (report.status, report.data.values[0]) == ("repaired", ["Ashby", 125, 5])


def grown(site):
    return [(t, p + p // 10, a + 1) for t, p, a in site.rows]


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("Appeals", "Number of appeals"),
        ("Population", "Pop."),
        ("Population", "Einwohner"),
        ("Appeals", "Confirmed appeals"),
        ("Appeals (all kinds)", "Appeals"),
        ("Appeals by town", "Appeals"),
        ("Number of appeals", "Confirmed"),
        ("Appeals", "Appeals (as of 3 May)"),
    ],
)
def test_a_header_that_means_the_same_is_a_rename(site, old, new):
    site.learn(site.page(("Town", "Permits", old)))
    report = site.run(site.page(("Town", "Permits", new), grown(site)))
    assert (report.data.columns[2].name, report.data.values[0]) == (old, ["Ashby", 132, 5])


@pytest.mark.parametrize("new", ["Contested", "Appeals won", "Total", "Appeals in 2024"])
def test_like_values_in_the_same_place_are_no_evidence(site, new):
    report = site.run(site.page(("Town", "Permits", new), grown(site)))
    assert (report.status, report.missing, report.data.values[0]) == ("repaired", ("Appeals",), ["Ashby", 132, None])


@pytest.mark.parametrize(
    ("old", "new", "objection"),
    [
        ("Fee (USD)", "Fee (EUR)", "another unit"),
        ("Walls (ft)", "Walls (m)", "another unit"),
        ("Appeals", "Appeals per 1,000 homes", "another unit"),
        ("Fees (thousands)", "Fees (millions)", "another scale"),
        ("2022", "2024", "another period"),
        ("Appeals 2022", "Appeals 2023", "another period"),
        ("Appeals", "New appeals", "another meaning"),
        ("Under 18", "Under 21", "another meaning"),
    ],
)
def test_some_headers_rule_out_even_the_very_same_values(site, old, new, objection):
    site.learn(site.page(("Town", "Permits", old)))
    report = site.run(site.page(("Town", "Permits", new)))
    assert report.data.values[0] == ["Ashby", 120, None]
    assert report.findings[1].startswith(f"{new!r} has {objection}; ")


def test_a_currency_does_not_change_by_way_of_none(site):
    site.learn(site.page(("Town", "Permits", "Fee (USD)")))
    assert site.run(site.page(("Town", "Permits", "Fee"))).missing == ()
    assert site.run(site.page(("Town", "Permits", "Fee (EUR)"))).missing == ("Fee (USD)",)


def test_zeros_are_not_the_very_same_values(site):
    rows = [(t, p, int(t == "Dent")) for t, p, _ in site.rows]
    site.learn(site.page(rows=rows))
    assert site.run(site.page(("Town", "Permits", "Floods"), rows)).missing == ("Appeals",)


def test_days_that_tell_columns_apart_are_periods(site):
    site.learn(site.page(("Town", "Permits 30 March", "Permits 31 March")))
    report = site.run(site.page(("Town", "Permits 31 March", "Permits 1 April"), [(t, a, p) for t, p, a in site.rows]))
    assert report.data.values[0] == ["Ashby", None, 4]


def test_reworded_headers_over_the_same_prose(site):
    uses = [f"we keep your {thing} so that we can reach you" for thing in ("name", "address", "number")]
    laws = [f"this rests on {ground} under article six of the act" for ground in ("consent", "contract", "interest")]
    site.learn(site.page(("Item", "Use", "Ground"), zip("ABC", uses, laws)), table=0)
    rows = [(item, f"{law} today", f"{use} at home") for item, use, law in zip("ABC", uses, laws)]
    report = site.run(site.page(("Item", "Why we may", "What we do"), rows))
    assert report.data.rows[0] == ["A", rows[0][2], rows[0][1]]


def test_a_wide_table_compares_few_pairs_of_columns(site, monkeypatch):
    def page(name):
        rows = [(t, *((p * n + 7 * a * n * n) % 9973 for n in range(1, 401))) for t, p, a in site.rows]
        return site.page(("Town", *map(name, range(400))), rows)

    def letters(number):
        return "".join(chr(97 + int(digit)) * 2 for digit in f"{number:03}")

    site.learn(page(lambda n: f"x{letters(n)}"), table=0)
    compared = []
    monkeypatch.setattr(assignment, "sameness", lambda *pair: compared.append(pair) or sameness(*pair))
    report = site.run(page(lambda n: f"{letters(n)}zzzz" if n % 2 else f"x{letters(n)}"))
    assert all(column.found_at == column.learned_at for column in report.columns)
    assert len(compared) < 20 * 400


def test_another_measure_in_a_vanished_columns_place_is_not_taken_for_it(site):
    report = site.run(site.page(("Town", "Permits", "Homes"), [(t, p, 12 * p) for t, p, _ in site.rows]))
    assert places(report) == [("Town", 0, 0), ("Permits", 1, 1), ("Appeals", 2, None), ("Homes", None, 2)]
    assert report.data.values[0] == ["Ashby", 120, None]


def test_a_vanished_column_can_come_back(site):
    assert site.run(site.page(site.head[:2], [row[:2] for row in site.rows])).status == "repaired"
    report = site.run()
    assert (report.findings, report.data.values[0]) == (("'Appeals' is back",), ["Ashby", 120, 4])


def test_a_required_column_must_be_there(site):
    site.edit(
        '"Appeals", "under": [], "type": "integer", "key": false, "required": false', '"Appeals", "required": true'
    )
    report = site.run(site.page(site.head[:2], [row[:2] for row in site.rows]))
    assert (report.status, report.findings) == ("broken", ("'Appeals' is required, and is gone",))


def test_two_equally_good_columns_stop_the_feed(site):
    page = site.page(("Town", "Permits", "Open", "Heard"), [(t, p, a, a) for t, p, a in site.rows])
    assert site.run(page).findings[0] == "'Appeals' could be 'Open' or 'Heard'"


def test_a_window_of_years_keeps_each_year_under_its_name(site):
    site.learn(site.page(("Town", "2019", "2020")))
    report = site.run(site.page(("Town", "2020", "2021"), [(t, a, 30 * a + 500) for t, _, a in site.rows]))
    assert places(report) == [("Town", 0, 0), ("2019", 1, None), ("2020", 2, 1), ("2021", None, 2)]


def test_a_page_in_another_language(site):
    english = [("Login", "Keeps you signed in"), ("Basket", "Remembers what you chose"), ("Maps", "Shows our shops")]
    french = [("Connexion", "Vous garde connecté"), ("Panier", "Retient vos choix"), ("Cartes", "Montre nos magasins")]
    site.learn(site.page(("Cookie name", "Purpose"), english, heading="Cookies we set"), table=0)
    report = site.run(site.page(("Témoin", "Finalité"), french, heading="Nos témoins", lang="fr"))
    assert report.status == "repaired", report.findings
    assert report.data.rows == list(map(list, french))


def test_a_table_without_headers(site):
    def page(extra):
        return f"<table>{''.join(f'<tr><td>{t}<td>{p + extra}<td>{a}' for t, p, a in site.rows)}</table>".encode()

    site.learn(page(0), table=0)
    report = site.run(page(5))
    assert (report.status, report.data.values[0]) == ("ok", ["Ashby", 125, 4])


def test_the_only_figures_of_a_table_need_no_noun(site):
    site.learn(site.page(("Town", "Appeal count"), [row[:2] for row in site.rows]))
    assert site.run(site.page(("Town", "Count"), [row[:2] for row in grown(site)])).data.values[0] == ["Ashby", 132]
    assert site.run(site.page(("Town", "Floods"), [(t, p + 40) for t, p, _ in site.rows])).status == "broken"


def test_a_title_that_names_both_does_not_make_two_headers_one(site):
    heading = "Exports to France and Germany"
    site.learn(site.page(("Town", "Permits", "Exports to France"), heading=heading))
    page = site.page(("Town", "Permits", "Exports to Germany"), grown(site), heading=heading)
    assert site.run(page).missing == ("Exports to France",)


def test_a_short_header_does_not_stand_in_while_the_columns_own_is_there(site):
    rows = [(t, a, 90000 - 30 * p, p + 9) for t, p, a in site.rows]
    assert site.run(site.page(("Town", "Appeals", "Number of permits", "Confirmed"), rows)).missing == ("Permits",)


def test_a_short_header_may_not_drop_a_qualifier(site):
    site.learn(site.page(("Town", "Permits", "New appeals")))
    assert site.run(site.page(("Town", "Permits", "Confirmed"), grown(site))).missing == ("New appeals",)


@pytest.mark.parametrize(("old", "new"), [("Today", "Yesterday"), ("Percent", "Floods")])
def test_a_ruled_out_header_with_nothing_in_common_is_neither_taken_nor_offered(site, old, new):
    site.learn(site.page(("Town", "Permits", old)))
    report = site.run(site.page(("Town", "Permits", new)))
    assert (report.missing, "--column" in "".join(report.findings)) == ((old,), False)


def shares(site, *names):
    """A page on which each party has its votes and then a column headed "%"."""
    sizes = {"Red": 7, "Blue": 3, "Green": 5}
    rows = [
        (
            town,
            *(
                cell
                for name in names
                for cell in (permits * sizes[name], f"{(permits + appeals) % 9 + 8 * sizes[name]}%")
            ),
        )
        for town, permits, appeals in site.rows
    ]
    return site.page(("Town", *(header for name in names for header in (name, "%"))), rows)


@pytest.mark.parametrize(
    ("then", "now", "places"),
    [
        (("Red", "Blue"), ("Blue", "Red"), [0, 3, 4, 1, 2]),
        (("Red", "Blue"), ("Red", "Green"), [0, 1, 2, None, None]),
        (("Red",), ("Green", "Red"), [0, 3, 4]),
    ],
)
def test_a_header_that_repeats_goes_with_the_column_before_it(site, then, now, places):
    site.learn(shares(site, *then))
    assert [column.found_at for column in site.run(shares(site, *now)).columns[: len(places)]] == places


@pytest.mark.parametrize(
    ("then", "now", "status", "is_kept"),
    [
        ("Pending", "Pending tests", "repaired", True),
        ("Negative test results", "Negative", "repaired", True),
        ("Tests", "People tested", "repaired", False),
        ("Positive", "Tests", "repaired", False),
        ("Permits (5,710)", "Permits (6,281)", "ok", True),
        ("Permits: 98", "Permits: 104", "ok", True),
        ("Permits (2023)", "Permits (2024)", "repaired", False),
    ],
)
def test_a_header_may_name_what_it_counts_and_how_many(site, then, now, status, is_kept):
    site.learn(site.page(("Town", then, "Appeals")))
    report = site.run(site.page(("Town", now, "Appeals"), [(t, p * 11 // 10, a) for t, p, a in site.rows]))
    assert (report.status, not report.missing) == (status, is_kept)
