from urllib.request import urlopen

import bs4
import httpx
import parsel
import pytest
import requests
import turbohtml
import urllib3
from scrapy.http import HtmlResponse

import tab2xml

TABLE = '<table><tr><th>City</th><th>Stock</th></tr><tr><td><a href="b">{}</a></td><td>310</td></tr></table>'
PAGE = TABLE.format("Łódź")


def scrapy_get(url):
    response = requests.get(url)
    return HtmlResponse(response.url, response.status_code, dict(response.headers), response.content)


def read(source, **options):
    (table,) = tab2xml.read(source, table=0, header_rows=1, **options)
    return table


@pytest.mark.parametrize("get", [httpx.get, requests.get, scrapy_get])
class TestResponses:
    def test_one_comes_with_its_address_and_charset(self, server, get):
        body = TABLE.encode().replace(b"{}", b"\xad\xa1\xc5\xec")
        server.replies.append((200, {"Content-Type": "text/html; charset=EUC-JP"}, body))
        table = read(get(f"{server.url}/a?api_key=k"))
        assert (table.rows, table.context.source) == ([["①東", "310"]], f"{server.url}/a")
        assert f'href="{server.url}/b"'.encode() in tab2xml.to_xml([table])

    def test_without_a_charset_the_page_decides(self, server, get):
        server.replies.append((200, {"Content-Type": "text/html"}, f"<meta charset=latin2>{PAGE}".encode("latin2")))
        assert read(get(server.url)).rows == [["Łódź", "310"]]

    @pytest.mark.parametrize(("status", "cause"), [(404, "HTTP 404"), (206, "the server sent only a part")])
    def test_a_failure_raises(self, server, get, status, cause):
        server.replies.append((status, {}, PAGE.encode()))
        with pytest.raises(tab2xml.InputError, match=f"{server.url}/a: {cause}"):
            read(get(f"{server.url}/a"))


@pytest.mark.parametrize("get", [httpx.get, requests.get])
def test_an_encoding_that_the_user_has_set_holds(server, get):
    server.replies.append((200, {"Content-Type": "text/html; charset=koi8-r"}, PAGE.encode("cp852")))
    response = get(server.url)
    response.encoding = "cp852"
    assert read(response).rows == [["Łódź", "310"]]


@pytest.mark.parametrize(
    "held",
    [
        bs4.BeautifulSoup(PAGE, "html.parser"),
        bs4.BeautifulSoup(PAGE, "lxml").table,
        bs4.BeautifulSoup(PAGE, "html5lib").tbody,
        bs4.BeautifulSoup(PAGE, "lxml").find_all("tr"),
        parsel.Selector(PAGE),
        parsel.Selector(PAGE).css("table"),
        HtmlResponse("https://example.org/", body=PAGE, encoding="utf-8").css("table")[0],
        HtmlResponse("https://example.org/", body=f"<meta charset=latin2>{PAGE}", encoding="utf-8"),
        httpx.Response(200, html=PAGE),
        turbohtml.parse(PAGE).find("table"),
    ],
    ids=lambda held: type(held).__name__,
)
def test_what_a_scraper_holds_is_read_and_url_resolves_its_links(held):
    table = read(held, url="https://example.org/a/?token=t")
    assert (table.rows, table.context.url) == ([["Łódź", "310"]], "https://example.org/a/")
    assert b'href="https://example.org/a/b"' in tab2xml.to_xml([table])


def test_fromstring_takes_a_url():
    (table,) = tab2xml.fromstring(PAGE, url="https://example.org/a", table=0)
    assert (table.context.source, table.context.url) == ("https://example.org/a", "https://example.org/a")


@pytest.mark.parametrize(
    "held", [None, {}, ["a.html"], parsel.Selector(PAGE).css("td::text"), httpx.Request("GET", "/")]
)
def test_anything_else_gets_a_clear_error(held):
    with pytest.raises(TypeError, match=f"expected a path, .*, not {type(held).__name__}"):
        tab2xml.read(held)


def test_what_urlopen_gives_comes_with_its_address_and_charset(server):
    server.replies.append((200, {"Content-Type": "text/html; charset=latin2"}, PAGE.encode("latin2")))
    with urlopen(f"{server.url}/a") as response:
        table = read(response)
    assert (table.rows, table.context.url) == ([["Łódź", "310"]], f"{server.url}/a")


WHOLE_PAGE = (
    "<html lang=de><head><base href=https://example.org/c/><style>body > .list .key{display:none}</style></head>"
    f"<body><div class='wide list'>{PAGE.replace('310', '<b class=key>9</b>1.200')}</div></body></html>"
)


@pytest.mark.parametrize(
    "held",
    [
        bs4.BeautifulSoup(WHOLE_PAGE, "html.parser").table,
        bs4.BeautifulSoup(WHOLE_PAGE, "lxml").find_all("tr"),
        parsel.Selector(WHOLE_PAGE).css("table"),
        turbohtml.parse(WHOLE_PAGE).find("table"),
    ],
    ids=lambda held: type(held).__name__,
)
def test_an_element_keeps_the_language_style_sheets_and_base_of_its_page(held):
    table = read(held)
    assert table.values == [["Łódź", 1200]]
    assert b'href="https://example.org/c/b"' in tab2xml.to_xml([table])


@pytest.mark.parametrize("preload", [True, False])
def test_a_response_of_urllib3_comes_with_its_charset(server, preload):
    server.replies.append((200, {"Content-Type": "text/html; charset=latin2"}, PAGE.encode("latin2")))
    with urllib3.PoolManager() as pool:
        assert read(pool.request("GET", f"{server.url}/a", preload_content=preload)).rows == [["Łódź", "310"]]
