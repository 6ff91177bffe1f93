import pytest

import tab2xml.feed
from tab2xml import UsageError

BOOKS = [
    ("The Salt Road", "Ann Weller", "9780000000017", "2008"),
    ("Winter Bees", "Tom Okafor", "9780000000024", "1999"),
    ("A Short History of Gates", "Mei Lund", "9780000000031", "2015"),
    ("Harbour Lights: A Memoir", "Ida Brandt", "9780000000048", "2021"),
    ("Nine Wells (Second Edition)", "Raj Moss", "9780000000055", "1987"),
    ("Under the Quarry", "Eve Castro", "9780000000062", "2003"),
    ("1984", "Lou Finch", "9780000000079", "2011"),
]
NAMES = ["title", "author", "isbn", "year"]


def shop(title, author, isbn, year):
    code = f"<b>ISBN:</b> {isbn}<br>" if isbn else ""
    return f"""<title>{title} - Corner Books</title><ul><li><a>New Books</a><li><a>Gift Cards</a></ul>
    <div class=product><h1>{title}</h1><p>By <a>{author}</a></p>
    <p><b>Stock number:</b> 50{year}0000123<br>{code}<b>Published:</b> {year}<br></p></div><p>Since 1962</p>""".encode()


def restyled(title, author, isbn, year):
    return f"""<title>{title} - Corner Books</title><nav><span>New Books</span><span>Gift Cards</span></nav>
    <main><h2>{title}</h2><section>By <em>{author}</em></section><dl><dt>Published<dd>{year}
    <dt>Stock number<dd>50{year}0000123<dt>ISBN<dd>{isbn}</dl></main><footer>Since 1962</footer>""".encode()


@pytest.fixture
def feed(tmp_path):
    fields = dict(zip(NAMES, zip(*BOOKS[:3])))
    tab2xml.feed.learn(tmp_path / "books.json", *(shop(*book) for book in BOOKS[:3]), fields=fields)
    return tmp_path / "books.json"


def test_fields_are_read_from_other_pages_of_the_template(feed):
    reports = [tab2xml.feed.run(feed, shop(*book)) for book in BOOKS[3:]]
    assert [(report.status, *report.data.rows[0]) for report in reports] == [("ok", *book) for book in BOOKS[3:]]


def test_an_absent_field_is_empty_and_no_neighbour_takes_its_place(feed):
    for title, author, _, year in BOOKS[3:]:
        report = tab2xml.feed.run(feed, shop(title, author, "", year))
        assert report.data.rows == [[title, author, "", year]]
        assert report.findings == ("field 'isbn' is not found, and is delivered empty",)


def test_labels_and_headings_repair_a_field_at_once(feed):
    reports = [tab2xml.feed.run(feed, restyled(*book)) for book in BOOKS[3:]]
    assert [tuple(report.data.rows[0]) for report in reports] == BOOKS[3:]
    assert [report.status for report in reports] == ["repaired", "ok", "ok", "ok"]


def test_a_field_without_a_label_waits_for_three_pages_to_show_the_template(feed):
    pages = [restyled(*book).replace(b"h2>", b"div>").replace(b"Gift Cards", b"Vouchers") for book in BOOKS[3:]]
    rows = [tab2xml.feed.run(feed, page).data.rows[0] for page in pages]
    assert [row[0] for row in rows] == ["", "", "Under the Quarry", "1984"]


def test_an_error_page_breaks_the_feed_and_teaches_it_nothing(feed):
    before = feed.read_bytes()
    for number in range(4):
        page = f"<title>Error</title><h1>Page Not Found</h1><p>Request <b>{number}7</b></p>".encode()
        assert tab2xml.feed.run(feed, page).status == "broken"
    assert feed.read_bytes() == before


def test_a_user_can_give_a_new_example(feed):
    tab2xml.feed.accept(feed, restyled(*BOOKS[3]), fields={"title": BOOKS[3][0]})
    assert tab2xml.feed.run(feed, restyled(*BOOKS[4])).data.rows == [list(BOOKS[4])]


def test_an_example_must_be_on_its_page(tmp_path):
    with pytest.raises(UsageError, match="does not show 'Salt Roa'"):
        tab2xml.feed.learn(tmp_path / "books.json", shop(*BOOKS[0]), fields={"title": "Salt Roa"})
