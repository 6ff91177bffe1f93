"""Columns that move, are renamed, come and go."""

from itertools import permutations

import pytest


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
    )
    assert places(report) == [("Town", 0, 0), ("Permits", 1, 1), ("Appeals", 2, 3), ("Fees", None, 2)]
    assert report.data.values[0] == ["Ashby", 120, 4]
    assert site.run(page).status == "ok"


def test_renamed_and_reordered_columns_are_known_by_their_values(site):
    report = site.run(site.page(("Place", "Contested", "Granted"), [(t, a + 1, p + p // 5) for t, p, a in site.rows]))
    assert (report.status, report.data.values[0]) == ("repaired", ["Ashby", 144, 5])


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
    page = site.page(("Town", "Permits", "Open", "Heard"), [(t, p, a + 1, a) for t, p, a in site.rows])
    assert site.run(page).findings == ("'Appeals' could be 'Open' or 'Heard'",)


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
