import pytest

import tab2xml

TABLE = "<table><tr><th>Tree<th>Age<tr><td>Ash<td><b class=k>900</b>12<tr><td>Elm<td><i class=d-none>4</i>7</table>"
HIDE, SHOW = ".k{display:none}", ".k{display:inline}"


def ages(folder, head, **sheets):
    for name, css in sheets.items():
        (folder / f"{name}.css").write_text(css)
    (folder / "page.html").write_text(head + TABLE)
    return [row[1] for row in tab2xml.read(folder / "page.html")[0].rows]


@pytest.mark.parametrize(
    ("head", "age"),
    [
        ("<link rel=stylesheet href=hide.css>", "12"),
        (f"<style>{SHOW}</style><link rel=stylesheet href=hide.css>", "12"),
        (f"<link rel=stylesheet href=hide.css><style>{SHOW}</style>", "90012"),
        ("<link rel=stylesheet href=hide.css media=print>", "90012"),
        ("<link rel=stylesheet href=hide.css media=print onload=\"this.media='all'\">", "12"),
        ('<link rel="alternate stylesheet" href=hide.css>', "90012"),
        ("<link rel=stylesheet href=outer.css>", "12"),
        ('<link rel=stylesheet href="data:text/css;base64,Lmt7ZGlzcGxheTpub25lfQ==">', "12"),
        ('<style>@import url("hide.css") screen;</style>', "12"),
        ("<style>@import url(hide.css) (max-width:600px);</style>", "90012"),
        ('<style>@import "hide.css" layer(base); b{display:inline}</style>', "90012"),
    ],
)
def test_sheets_saved_with_the_page_count_in_their_order(tmp_path, head, age):
    assert ages(tmp_path, head, hide=HIDE, outer='@import "outer.css"; @import "hide.css";') == [age, "47"]


def test_common_classes_are_assumed_only_where_a_sheet_is_missing(tmp_path):
    links = "<link rel=stylesheet href=hide.css><link rel=stylesheet href=gone.css>"
    assert ages(tmp_path, links, hide=HIDE) == ["12", "7"]


def test_a_damaged_data_url_is_a_missing_sheet(tmp_path):
    assert ages(tmp_path, '<link rel=stylesheet href="data:text/css;base64,L">') == ["900 12", "7"]
