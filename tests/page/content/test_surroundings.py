import pytest

import tab2xml
from tab2xml.model.table import Context
from tests.page.reading import reader

ROWS = "<tr><th>Tea<th>Stock<tr><td>Assam<td>310<tr><td>Uva<td>188<tr><td>Rize<td>95"
TABLE = f"<table>{ROWS}</table>"
SENTENCE = "<p>The shop counts its stock at the end of each month, and the figures are these:</p>"


def around(markup, index=0, **options):
    page = reader(markup, **options)
    return page.take(index, page.grid(index, even_layout=True))


def last(markup):
    return tab2xml.fromstring(markup)[-1]


def notes(markup):
    return [tuple(note) for note in tab2xml.fromstring(markup)[0].notes]


def test_a_title_and_its_unit_may_share_the_top_row_of_the_table_around():
    table = last(f"<table><tr><th>Tea in store<th>(in thousands)<tr><td colspan=2>{TABLE}</table>")
    assert (table.caption, table.columns[1].scale) == ("Tea in store (in thousands)", 1000)


def test_the_page_around_a_table():
    found = around(
        '<html lang=de><title> Zoo\n list </title><base href="/img/"><h1>Zoo</h1><h2>Birds</h2><p>Counted in May.</p>'
        f"<div><table><td>a</table></div>By hand.<script>x()</script>{TABLE}Not this.",
        source="zoo.html",
        url="https://example.org/a/zoo",
    )
    assert found.context == Context(
        "zoo.html", "Zoo list", "Birds", "Zoo Birds Counted in May.", "By hand.",
        "https://example.org/a/zoo", "https://example.org/img/", "de",
    )  # fmt: skip


def test_a_saved_page_has_its_canonical_address():
    context = around('<link rel=canonical href="https://example.org/z"><table><td>a</table>').context
    assert context.url == context.base_url == "https://example.org/z"


@pytest.mark.parametrize(
    ("above", "caption", "heading"),
    [
        ("<b>Tea stock</b><br><br>", "Tea stock", ""),
        ("<p>Tea stock</p>", "Tea stock", ""),
        ("<h2>Shop</h2><div class=box-title><a href=/t>Tea stock</a></div>", "Tea stock", "Shop"),
        ("<table><tr><td>Tea stock<td>(in kg)</table>", "Tea stock (in kg)", ""),
        ("<p>3. 재고 현황</p><table><tr><td>(단위 : 천원)</table>", "3. 재고 현황 (단위 : 천원)", ""),
        ("<center>Leaf Ltd</center><center>Tea stock</center><center>at 31 May 2024</center>",
         "Tea stock at 31 May 2024", "Leaf Ltd"),
        ("<div><span>Table 2</span><p class=caption>Stock of each tea, counted at the end of the month.</p></div>",
         "Table 2 Stock of each tea, counted at the end of the month.", ""),
        (f"<p><b>Tea stock</b></p>{SENTENCE}", "Tea stock", ""),
        ("<p><b>Tea stock</b></p><div>Show <select><option>10</select> entries</div>", "Tea stock", ""),
        (f"<p><b>Tea stock</b></p>{SENTENCE}{SENTENCE}", "", "Tea stock"),
        ("<p><b>Tea stock</b></p><p hidden>Coffee stock</p>", "Tea stock", ""),
        ("<h2>Tea stock</h2>", "", "Tea stock"),
        (SENTENCE, "", ""),
        ("<p>Table 2 shows the stock.</p>", "", ""),
        ("<p>(in kg)</p>", "", ""),
        ("<p><a href=/>Home</a> &gt; Shop and stock</p>", "", ""),
        ("<div>Advertisement</div>", "", ""),
        ('<center>Leaf Ltd | Report | 36</center><hr style="page-break-after: always">', "", ""),
        ("<style>.off {display: none}</style><p><b>Tea stock</b></p><p class=off>Coffee</p>", "Tea stock", ""),
        (f"<style>.big {{font-weight: bold}}</style><p class=big>Tea stock</p>{SENTENCE}", "Tea stock", ""),
        ("<p>Items found: 3</p>", "", ""),
        ("<ul><li>Free delivery<li>Gift wrapping</ul>", "", ""),
        ("<ul><li>Tea stock</ul>", "Tea stock", ""),
        ("<p>New teas!</p>", "New teas!", ""),
        ("<p>▣ Tea stock</p>", "▣ Tea stock", ""),
        ("<p>a) Tea stock</p>", "a) Tea stock", ""),
        ("<p>and of the tea stock</p>", "", ""),
        ("<p>[Tea stock by sort]</p>", "[Tea stock by sort]", ""),
        ("<p>[2] The stock of the second shop is a guess</p>", "", ""),
        ("<h1>Tea stock</h1><h2><a>Sorts</a> <a href=s>Shops</a> <a href=y>Years</a></h2>", "", "Tea stock"),
        ("<p>３．2025年（2025年３月31日）</p>", "３．2025年（2025年３月31日）", ""),
        ("<p>[tonnes]</p>", "", ""),
        ("<div>Tea stock</div><div>Leeds, 2020</div>", "Tea stock Leeds, 2020", ""),
        ("<div>Tea stock</div><div>Thousand boxes</div>", "Tea stock Thousand boxes", ""),
        ("<div>Tea stock</div><div>Last updated: 1 May</div>", "Tea stock Last updated: 1 May", ""),
        ("<div>Welcome</div><div>Tea stock</div>", "Tea stock", ""),
        ("<p><b>Stock of each tea in the three shops, as a mean of the year.</b></p>",
         "Stock of each tea in the three shops, as a mean of the year.", ""),
        ("<p><b>2019/20</b></p>", "2019/20", ""),
        ("<p>As of 31 May 2024, the stock of each tea in the shop was as follows:</p>", "", ""),
        ("<h1>Shop</h1><h2>2019</h2>", "", "2019"),
        ("<h2>Tea stock</h2><h4>As of 1 May</h4>", "As of 1 May", "Tea stock"),
        ("<h1>Shop</h1><h2 id=share-price>Share price</h2>", "", "Share price"),
        ("<h1>Shop</h1><div class=modal-header><h4>Tea stock</h4></div>", "", "Tea stock"),
        ("<div class=sidebar-title>Tea stock</div>", "Tea stock", ""),
        ("<div class=head><h3>Tea stock</h3><a href=/all>See all</a></div>", "", "Tea stock"),
        ("<div class=panel-heading>Tea stock <button>Export</button></div>", "Tea stock", ""),
        ("<h1>Shop</h1><h3><button aria-expanded=true>Tea stock</button></h3>", "", "Tea stock"),
        ("<h1>Shop</h1><h3><img src=t.gif alt='Tea stock'></h3>", "", "Tea stock"),
        ("<div role=heading>Tea stock</div>", "", "Tea stock"),
        ("<label>Tea stock</label>", "Tea stock", ""),
        ("<table><tr><td>Tea stock<td><a href=a>Tools</a><td><a href=b>Search here</a></table>", "Tea stock", ""),
        ("<h2>Tea stock</h2><h4>in packets</h4>", "in packets", "Tea stock"),
        ("<h2>Tea stock</h2><h4>January to March 2024</h4>", "January to March 2024", "Tea stock"),
        ("<h2>Tea stock</h2><div><h4>Filter</h4><select><option>All</select></div>", "", "Tea stock"),
        (f"<h2>{'Tea by sort, ' * 14}in May</h2>", "", f"{'Tea by sort, ' * 14}in May"),
        ("<p><b>Tea stock.</b> It was counted by hand at the end of the month.</p>", "Tea stock.", ""),
        ("<p>Table 3</p><p>Tea stock by sort.</p>", "Table 3 Tea stock by sort.", ""),
        (f"{SENTENCE}<p>Tea stock</p><p>All shops</p><p>Packets</p>", "Tea stock All shops Packets", ""),
        (f"<div class='text-lg font-semibold'>Tea stock</div>{SENTENCE}", "Tea stock", ""),
        (f"<div style='font-size: 20px'>Tea stock</div>{SENTENCE}", "Tea stock", ""),
        ("<div>245 items, page 1 of 25</div>", "", ""),
        ("<figure><img src=a.png><figcaption>Our shop</figcaption></figure>", "", ""),
        (f"<p><b>Coffee stock</b></p>{TABLE}", "", ""),
    ],
)  # fmt: skip
def test_the_title_right_above_a_table_is_its_caption(above, caption, heading):
    table = last(above + TABLE)
    assert (table.caption, table.context.heading) == (caption, heading)


def test_a_numbered_title_may_stand_under_its_table():
    assert last(f"{TABLE}<p>Table 2: Tea stock</p>{SENTENCE}").caption == "Table 2: Tea stock"
    assert [each.caption for each in tab2xml.fromstring(f"{TABLE}<p>Table 2: Tea</p>{TABLE}")] == ["", "Table 2: Tea"]


def test_a_title_may_have_a_link_beside_it_in_the_top_row_of_the_table_around():
    top = "<tr><td><b>Tea stock</b><td><a href=/all>See all</a>"
    assert last(f"<table>{top}<tr><td colspan=2>{TABLE}</table>").caption == "Tea stock"


def test_a_figures_caption_may_stand_under_its_table():
    assert last(f"<figure>{TABLE}<figcaption>Tea stock</figcaption></figure>").caption == "Tea stock"


def test_each_of_several_years_heads_its_own_section():
    tables = tab2xml.fromstring(f"<h2>Tea stock</h2><h3>2024</h3>{TABLE}<h3>2023</h3>{TABLE}")
    assert [table.context.heading for table in tables] == ["2024", "2023"]


def test_a_tabs_label_is_the_title_of_the_table_that_it_opens():
    tabs = "<ul><li><a href=#one>Tea</a><li><button id=b>Coffee</button></ul>"
    panels = f"<div class=tab-pane id=one>{TABLE}</div><div role=tabpanel aria-labelledby=b>{TABLE}{TABLE}</div>"
    assert [table.caption for table in tab2xml.fromstring(f"{tabs}<div>{panels}</div>")] == ["Tea", "Coffee", ""]


def test_a_figures_caption_may_be_a_note():
    table = last(f"<figure>{TABLE}<figcaption>Source: the shop</figcaption></figure>")
    assert (table.caption, [note.text for note in table.notes]) == ("", ["Source: the shop"])


def test_a_title_heads_a_table_that_has_a_caption_of_its_own():
    table = last(f"<p><b>Shop</b></p><table><caption>Tea stock</caption>{ROWS}</table>")
    assert (table.caption, table.context.heading) == ("Tea stock", "Shop")


def test_a_title_leads_a_caption_that_only_gives_the_unit():
    assert (
        last(f"<p><b>Tea stock</b></p><table><caption>(in kg)</caption>{ROWS}</table>").caption == "Tea stock (in kg)"
    )


def test_the_cell_beside_a_table_is_not_its_title():
    assert last(f"<table><tr><td><b>Menu of the shop</b><td>{TABLE}</table>").caption == ""


def test_a_titles_mark_finds_its_note():
    table = last(f"<p><b>Tea stock<sup>a</sup></b></p>{TABLE}<p><sup>a</sup> Counted by hand.</p>")
    assert (table.caption, table.caption_marks, table.notes) == ("Tea stock", ("a",), (("Counted by hand.", "a"),))


@pytest.mark.parametrize(
    ("above", "heading"),
    [
        (f"<h2>Stock</h2>{SENTENCE * 9}", "Stock"),
        (f"<div><h2>Stock</h2><a href=/edit>edit</a></div>{SENTENCE * 9}", "Stock"),
        (f"<h1>Shop</h1><section><h2>Opening hours</h2>{SENTENCE}</section>{SENTENCE * 9}", "Shop"),
        (f"<h2>Shop</h2><aside><h3>Recent posts</h3></aside>{SENTENCE * 9}", "Shop"),
        (f"<div><h3>Loading comments…</h3></div>{SENTENCE * 9}", ""),
        ("<h2>Stock</h2><h2>References</h2><ol><li>A book of tea.</ol>", ""),
    ],
)
def test_a_heading_holds_only_for_the_tables_under_it(above, heading):
    assert last(above + TABLE).context.heading == heading


def test_the_notes_right_below_a_table_are_its_own():
    below = "<p>Source: our shop</p><p>* Estimated.</p><div class=table-footnote>Counted by hand.</div><p>Cups.</p>"
    assert notes(f"{TABLE}{below}<p>Note: not this one.</p>") == [
        ("Source: our shop", None), ("Estimated.", "*"), ("Counted by hand.", None),
    ]  # fmt: skip


def test_a_numbered_line_is_a_note_only_if_a_cell_refers_to_it():
    below = "<p>(1) Includes samples.</p><p>(2) Coffee stock</p>"
    assert notes(TABLE.replace("Uva", "Uva (1)") + below) == [("Includes samples.", "1")]


def test_numbered_lines_go_on_with_a_list_of_notes():
    assert notes(f"{TABLE}<p>Notes:</p><p>1. Counted by hand.</p><p>2. Rounded.</p><p>3. Coffee</p>") == [
        ("Counted by hand.", "1"), ("Rounded.", "2"),
    ]  # fmt: skip


def test_a_chapter_of_accounts_is_no_note():
    assert notes(f"{TABLE}<p>Note 6. Pensions</p>") == []


def test_a_typed_mark_leaves_its_cell_for_a_note_in_a_table_below():
    table = tab2xml.fromstring(TABLE.replace("Uva", "Uva(*)") + "<table><tr><td>(*) In transit.</table>")[0]
    assert (table.rows[1][0], table.cells[0].marks, table.notes) == ("Uva", {1: ("*",)}, (("In transit.", "*"),))


def test_notes_by_link_and_by_leading_mark():
    rows = '<tr><td>Oolong<sup><a href="#x">[a]</a><a href="#y">[b]</a></sup><td>450<sup>2</sup>'
    below = (
        "<p><sup>2</sup> Rounded.</p><p>More text.</p><ol><li id=x>^ <a href=#cite_ref-0>a</a> "
        "<a href=#cite_ref-1>b</a> Revised.<li><a name=y></a>Provisional. ↩</ol>"
    )
    assert notes(f"<table>{ROWS}{rows}</table>{below}") == [("Rounded.", "2"), ("Revised.", "a"), ("Provisional.", "b")]


def test_notes_that_share_a_paragraph():
    rows = '<tr><td>Oolong<a href="#_ftn1">[1]</a><td>2<a href="#_ftn2">[2]</a>'
    below = "<p>More.</p><p><sup><a name=_ftn1>1</a></sup> Rounded <i>up</i>.<br><a name=_ftn2>[2]</a> Revised.</p>"
    assert notes(f"<table>{ROWS}{rows}</table>{below}") == [("Rounded up.", "1"), ("Revised.", "2")]


@pytest.mark.parametrize(
    ("between", "below_first", "above_second"),
    [
        ("<p>(in millions)</p>", (), ("(in millions)",)),
        ("<p>(in millions)</p><p>Coffee stock</p>", ("(in millions)",), ("Coffee stock",)),
        ("<p>Note: in millions.</p>", ("Note: in millions.",), ()),
        ("<p>Coffee stock</p><p>(in millions)</p>", (), ("(in millions)", "Coffee stock")),
    ],
)
def test_a_line_between_two_tables_belongs_to_one(between, below_first, above_second):
    page = TABLE + between + TABLE
    assert (around(page, 0).below, around(page, 1).above) == (below_first, above_second)


def test_a_long_base_is_refused_only_where_many_links_would_repeat_it():
    base = f"http://example.org/{'a' * 100_000}/"
    page = f"<base href='{base}'>{TABLE}"
    assert around(page).context.base_url == base
    with pytest.raises(tab2xml.LimitError, match="<base> past the limit of 200,000,000 characters"):
        reader(page + "<a href=x>y</a>" * 2000)
