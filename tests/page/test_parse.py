import pytest

import tab2xml
from tab2xml.model.errors import IncompleteError, LimitError
from tests.page.reading import rows

FRENCH, RUSSIAN = "Crème brûlée à 4 € — déjà épuisée", "Население города по данным переписи"
KOREAN, JAPANESE = "서울특별시의 인구와 면적 통계", "東京都の人口と面積の統計です"


@pytest.mark.parametrize("declared", ["", "<meta charset={}>"])
@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        *((FRENCH, name) for name in ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "windows-1252")),
        *((RUSSIAN, name) for name in ("windows-1251", "koi8-r")),
        (KOREAN, "euc-kr"),
        (JAPANESE, "shift_jis"),
    ],
)
def test_encodings_declared_or_not(text, encoding, declared):
    assert rows(f"{declared.format(encoding)}<table><tr><td>{text}</table>".encode(encoding)) == [[text]]


@pytest.mark.parametrize(
    ("declared", "encoding"),
    [("iso-8859-1", "utf-8"), ("utf-8", "cp1252"), ("iso-8859-1", "cp1252"), ("utf-16", "utf-8")],
)
def test_a_wrong_declaration(declared, encoding):
    assert rows(f"<meta charset={declared}><table><tr><td>{FRENCH}</table>".encode(encoding)) == [[FRENCH]]


@pytest.mark.parametrize(
    ("text", "encoding"), [("Łódź, Śląsk", "iso-8859-2"), ("4 € œuf", "iso-8859-15"), (RUSSIAN, "ibm866")]
)
def test_a_right_declaration_of_a_rarer_encoding_holds(text, encoding, caplog):
    assert rows(f"<meta charset={encoding}><table><tr><td>{text}</table>".encode(encoding)) == [[text]]
    assert caplog.messages == []


def test_a_guess_is_told(caplog):
    rows(f"<table><tr><td>{RUSSIAN}</table>".encode("cp1251"), source="a.html")
    rows(f"<table><tr><td>{RUSSIAN}</table>".encode(), source="b.html")
    assert caplog.messages == [
        "tab2xml: a.html: the encoding Windows-1251 is a guess; if letters come out wrong, give --encoding"
    ]


def test_the_encoding_option_overrules():
    assert rows(b"<table><tr><td>\xa4", encoding="iso-8859-15") == [["€"]]


@pytest.mark.parametrize(("start", "source"), [('<?xml version="1.0"?>', ""), ("", "a.XHTML"), ("", "a.html")])
def test_xhtml(start, source):
    markup = (
        f'{start}<html xmlns="http://www.w3.org/1999/xhtml"><head><title/><script src="a.js"/></head><body>'
        "<table><tr><td/><td><![CDATA[a < b & c]]></td><td><sup/>1<br/>2</td></tr></table></body></html>\n"
    )
    assert rows(markup, source=source) == [["", "a < b & c", "1 2"]]


def test_both_parsers_mend_broken_markup_alike():
    markup = "<table><td><b>a<td>b</b><tr><th>c</td><td><p>d<td>e"
    assert rows(markup) == rows(markup, parser="html5lib") == [["a", "b", ""], ["c", "d", "e"]]


@pytest.mark.parametrize(
    ("markup", "options", "message"),
    [
        ("<font>" * 600 + "<table><tr><td>a", {}, "limit of 512 elements deep"),
        ("<table><tr><td>a<td>" + "<div>" * 506 + "<table><tr><th>b<th>c", {}, "limit of 512 elements deep"),
        ("<table><tr><td>" + "<span>" * 600 + "450<sup>1</sup>", {}, "limit of 512 elements deep"),
        ("<div role=table>" + "<div role=row><b role=cell>a</b>" * 600, {}, "limit of 512 elements deep"),
        ("<div>" * 20 + "<table><tr><td>a", {"max_depth": 20}, "limit of 20 elements deep"),
        ("<table><tr><td>a", {"max_bytes": 10}, "limit of 10 bytes"),
    ],
    ids=["parser", "an inner table", "in a cell", "aria", "depth", "bytes"],
)
def test_a_limit_is_named(markup, options, message):
    with pytest.raises(LimitError, match=message):
        rows(markup, **options)


def test_a_page_that_is_cut_anywhere_in_a_table_is_refused():
    page = """<html><table><tr><th>Tea</th><th><!-- kg -->Stock</th></tr>
    <tr><td><a href="a" title='a > b'>Uva</a></td><td>123454</td></tr>
    <tr><td><script>draw()</script></td><td><table><tr><td>7</td></tr></table></td></tr></table>"""
    for end in range(page.index("<table>") + 1, len(page)):
        with pytest.raises(IncompleteError, match="cut short: the page ends inside"):
            rows(page[:end])


@pytest.mark.parametrize(
    "markup",
    [
        "<!doctype html><table><tr><td>a<td>1<tr><td>b<td>2",
        "<table><tr><td>a</td><td>1</td></tr><tr><td>b</td><td>2</td></tr>",
        "<html><table><tr><td>a</td><td>1</td></tr><tr><td>b</td><td>2</body>",
        "<html><table><tr><td>a</td><td>1</td></tr><tr><td>b</td><td>2</td></tr></table><div><p>1 < 2</p>",
        "<html><table><tr><td>a</td><td>1</td></tr><tr><td>b</td><td>2</td></tr></html><!--" + " " * 9999,
    ],
    ids=["no end tags", "snippet", "body", "after the table", "after the page"],
)
def test_a_page_that_only_omits_end_tags_is_whole(markup):
    assert rows(markup) == [["a", "1"], ["b", "2"]]


@pytest.mark.parametrize(
    ("end", "place"),
    [("<head><meta>", "<head>"), ("<div><p>Menu</p>", "<div>"), ("<table><td>1</table><main><p>More", "<main>")],
)
def test_a_page_that_is_cut_ahead_of_a_table_is_refused(end, place):
    with pytest.raises(IncompleteError, match=f"ends inside {place}"):
        rows(f"<html>{end}")


@pytest.mark.parametrize("markup", ["<!doctype html><title>Teas</title><script src=a.js></script>", "<html><p>Closed"])
def test_a_short_page_without_tables_is_whole(markup):
    assert tab2xml.fromstring(markup) == []


def test_a_table_without_end_tags_is_cut_inside_a_link_that_it_elsewhere_closes():
    start = "<table><tr><th>Tea<th>Stock<tr><td>Assam<td><a href=a>310</a><tr><td>Uva<td><a href=b>18"
    with pytest.raises(IncompleteError, match="inside a cell"):
        rows(start)
    assert rows(f"{start}8</a>")[-1] == ["Uva", "188"]
