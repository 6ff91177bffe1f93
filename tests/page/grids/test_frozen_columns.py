import pytest

from tests.page.reading import all_rows

WHOLE = [["Depot", "Part", "Stock"], ["East", "Bolt", "120"], ["West", "Washer", "45"]]


def table(columns=(0, 1, 2), rows=(0, 1, 2), hidden=(), blank=(), around=""):
    markup = ""
    for row in rows:
        markup += "<tr>"
        for column in columns:
            style = "visibility:hidden" * (column in hidden)
            markup += (
                f'<{"td" if row else "th"}><div style="{style}">{WHOLE[row][column] * (column not in blank)}</div>'
            )
    return f'<div class="{around}"><table>{markup}</table></div>'


def apart(**case):
    return table(rows=[0], **case) + table(rows=[1, 2], **case)


@pytest.mark.parametrize(
    "markup",
    [
        table() + table([0], around="frozen"),
        table([0], around="pinned") + table(hidden=[0]),
        table() + table([0], around="fixed-left") + table([2], around="fixed-right"),
        table(blank=[0]) + table([0, 1], around="clone"),
        apart(hidden=[0]) + apart(hidden=[1, 2], around="grid__fixed"),
        apart() + apart(columns=[0], around="cloned"),
        table() + table(rows=[0], around="clone") + table([0], around="clone") + table([0], [0], around="clone"),
        table([0], around="locked") + table([1, 2]),
        table([0], [0], around="locked")
        + table([1, 2], [0])
        + table([0], [1, 2], around="locked")
        + table([1, 2], [1, 2]),
    ],
    ids=range(9),
)
def test_frozen_columns_and_their_table_are_one(markup):
    assert list(filter(None, all_rows(markup))) == [WHOLE]


def test_like_tables_without_such_a_name_stay_two():
    assert all_rows(table() + table()) == [WHOLE, WHOLE]
