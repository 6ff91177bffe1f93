import pytest

from tests.page.reading import rows

HEAD, BODY = "<tr><th>Item<th>Aisle", "<tr><td>Kettle<td>Kitchen<tr><td>Trowel<td>Garden"
SELECT = "<select><option>Any<option>Garden</select>"


def shown(markup):
    return [row for row in rows(f"<table>{markup}</table>") if any(row)]


@pytest.mark.parametrize(
    "markup",
    [
        f"<tr><th>Item<input type=search value=e><th><div>Aisle</div>{SELECT}{BODY}",
        f"<thead>{HEAD}<tr><td><input><td>{SELECT}<button>Go</button><tbody>{BODY}",
        f"{HEAD}<tr><td><input placeholder=Filter><td>{SELECT}{BODY}",
        f"{HEAD}<tr><td>from <input> to <input><td>{SELECT} <a href=x>Reset</a>{BODY}",
        f"<thead>{HEAD}<tr><th><input><th><div role=combobox>Any</div><tbody>{BODY}",
        f"{HEAD}{BODY}<tfoot><tr><th><input><th>{SELECT}",
        f'{HEAD}{BODY}<tr><td colspan=2>1 <a href="?p=2">2</a> <a href="?p=2">Next »</a>',
        f"{HEAD}{BODY}<tr><td colspan=2><button>Show 20 more</button>",
    ],
)
def test_controls_are_no_data(markup):
    assert shown(markup) == [["Item", "Aisle"], ["Kettle", "Kitchen"], ["Trowel", "Garden"]]


def test_the_rows_of_a_form_are_data():
    assert shown(HEAD + f"<tr><td><input><td>{SELECT}" * 2)[1:] == [["", "Any"], ["", "Any"]]


def test_the_one_row_of_a_form_is_no_filter():
    assert shown(f"{HEAD}<tr><td><input><td>{SELECT}<tr><td colspan=2>Press Go")[1] == ["", "Any"]


def test_a_link_in_a_last_row_is_no_pager():
    assert (
        shown(f"{HEAD}{BODY}<tr><td colspan=2><a href=x>All prices exclude tax</a>")[-1][0] == "All prices exclude tax"
    )


@pytest.mark.parametrize("control", ["<ul class=pagination><li><a>2</a></ul>", "<span class=more>Ещё</span>"])
def test_a_pager_or_a_scripted_text_shows_the_hidden_last_rows(control):
    more = "<tr hidden><td>Rake<td>Garden<tr hidden><td>Pan<td>Kitchen"
    assert rows(f"<table>{HEAD}{BODY * 2}{more}</table>{control}")[-1] == ["Pan", "Kitchen"]
