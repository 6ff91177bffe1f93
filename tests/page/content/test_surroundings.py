from tab2xml.model.table import Context
from tests.page.reading import reader


def taken(markup, **options):
    page = reader(markup, **options)
    found = page.grid(0, even_layout=True)
    return page.take(0, found).context, found.written.outside_notes


def test_the_page_around_a_table():
    context, _ = taken(
        '<html lang=de><title> Zoo\n list </title><base href="/img/"><h1>Zoo</h1><h2>Birds</h2><p>Counted in May.</p>'
        "<div><table><td>a</table></div>By hand.<script>x()</script><table><td>b</table>Not this.",
        source="zoo.html",
        url="https://example.org/a/zoo",
    )
    assert context == Context(
        "zoo.html", "Zoo list", "Birds", "Zoo Birds Counted in May.", "By hand.",
        "https://example.org/a/zoo", "https://example.org/img/", "de",
    )  # fmt: skip


def test_a_saved_page_has_its_canonical_address():
    context, _ = taken('<link rel=canonical href="https://example.org/z"><table><td>a</table>')
    assert context.url == context.base_url == "https://example.org/z"


def test_notes_by_link_and_by_leading_mark():
    _, notes = taken(
        '<table><td>1<sup><a href="#x">[a]</a><a href="#y">[b]</a></sup><td>450<sup>2</sup><td>7<sup>c</sup></table>'
        "<p><sup>2</sup> Rounded.</p><ol><li id=x>^ <a href=#cite_ref-0>a</a> <a href=#cite_ref-1>b</a> Revised."
        "<li><a name=y></a>Provisional. ↩</ol>"
    )
    assert notes == {"a": "Revised.", "b": "Provisional.", "2": "Rounded."}


def test_notes_that_share_a_paragraph():
    _, notes = taken(
        '<table><td>1<a href="#_ftn1">[1]</a><td>2<a href="#_ftn2">[2]</a></table>'
        "<p>Notes<br><sup><a name=_ftn1>1</a></sup> Rounded <i>up</i>.<br><a name=_ftn2>[2]</a> Revised.</p>"
    )
    assert notes == {"1": "Rounded up.", "2": "Revised."}
