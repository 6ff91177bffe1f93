import pytest

from tab2xml.model.errors import LimitError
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
