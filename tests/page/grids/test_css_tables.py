import pytest

from tests.page.reading import all_rows, grid

SHEET = """<style>.t{display:table} .r{display:table-row} .c{display:table-cell} .h{display:table-header-group}
.g{display:table-row-group} .cap{display:table-caption}</style>"""


def row(name, *texts):
    return f"<div class={name}>{''.join(f'<div class=c>{text}</div>' for text in texts)}</div>"


@pytest.mark.parametrize(
    "markup",
    [
        f"<div class=t>{row('r', 'a', 'b')}{row('r', 1, 2)}</div>",
        f"<div class=t><div class=g>{row('r', 1, 2)}</div><div class=h>{row('r', 'a', 'b')}</div></div>",
        f"<div class=t>{row('h', 'a', 'b')}{row('r', 1, 2)}</div>",
        f"<h1>Title</h1>{row('r', 'a', 'b')} {row('r', 1, 2)}<p>After",
        f"{row('t', 'a', 'b')}{row('t', 1, 2)}",
        f"<div class=t>{row('plain', 'a', 'b')}{row('plain', 1, 2)}</div>",
        f"<div class=t><div class=r>a<b>b</b></div>{row('r', 1, 2)}</div>",
        '<ul style="display:table"><li style="display: table-row"><b>a</b><b>b</b><li class=r><b>1</b><b>2</b></ul>',
    ],
)
def test_a_css_table_with_or_without_each_of_its_boxes(markup):
    assert all_rows(SHEET + markup) == [[["a", "b"], ["1", "2"]]]


def test_its_caption():
    markup = f"{SHEET}<div class=t><p class=cap>Sizes</p>{row('r', 'a', 'b')}{row('r', 1, 2)}</div>"
    assert grid(markup).written.caption == "Sizes"


@pytest.mark.parametrize("markup", [row("t", "menu", "article"), f"<div class=t>{row('r', 'a')}{row('r', 'b')}</div>"])
def test_one_row_or_column_is_page_layout(markup):
    assert all_rows(SHEET + markup) == []
