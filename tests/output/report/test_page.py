from dataclasses import replace
from pathlib import Path

from lxml import html

import tab2xml
from tab2xml.model.document import Options
from tab2xml.output.report import page
from tab2xml.output.report.page import Command, Report, page_section
from tests.output.tables import EARNINGS, TRADE, strings, table

PRICES = "<table><tr><th>Tea<th>Price<tr><td>Assam<td>18.50<tr><td>Sencha<td>42.00</table>"


def texts(markup, path):
    return [" ".join(element.text_content().split()) for element in html.fromstring(markup).xpath(path)]


def section(markup, source="a.html"):
    return page_section(tab2xml.inspect(tab2xml.Document(source, markup))[0])


def test_a_table_shows_its_decisions_attributes_and_xml():
    found = section(PRICES).html
    assert texts(found, "//h3") == ["Table 0 Tea · Price · Assam · Sencha"]
    assert texts(found, "//dt")[:2] == ["genuine: true", "header rows: 1"]
    assert texts(found, "//ul[@class='tree']/li")[1] == "Price decimal"
    assert '<Price value="18.50">18.50</Price>' in texts(found, "//pre")[0]


def test_header_rows_without_attributes_are_explained():
    found = section(PRICES.replace("<tr>", "<tr><td><td><tr><th colspan=2>Our teas<tr>", 1)).html
    assert texts(found, "//label[input/@name='header_rows']") == ["header rows (1 empty, 1 title)"]


def test_skipped_tables_show_some_text_or_say_that_they_have_none():
    found = section(f"<table><tr><td>Welcome {'home ' * 100}</table><table><tr><td></table>").html
    [text] = texts(found, "//details[@class='skipped']//td")
    assert (text[:12], len(text)) == ("Welcome home", 200)
    assert texts(found, "//details/p") == ["Without any text: table 1."]


def test_the_command_repeats_the_options_but_not_the_choice_of_table():
    options = Options(table=3, locale="de", match="it's", grids=("dl", "comments"), all=True, header_rows=0)
    assert Command.of(options) == (
        """--match 'it'"'"'s' --all --locale de --grids dl --grids comments""",
        ("header_rows",),
    )


def test_a_large_run_has_a_file_a_document_and_leaves_none_of_an_earlier_run(tmp_path, monkeypatch):
    def save(count):
        report = Report(sections=[section(PRICES, f"{number}.htm") for number in range(count)], failures=["x: gone"])
        report.save(tmp_path / "a b.html", lambda path, content: Path(path).write_bytes(content))
        return sorted(path.name for path in folder.iterdir())

    folder = tmp_path / "a b_pages"
    folder.mkdir()
    (folder / "9.html").write_text("mine", encoding="utf-8")
    monkeypatch.setattr(page, "MOST_BYTES", 1)
    assert save(3) == ["1.html", "2.html", "3.html", "9.html"]
    assert save(2) == ["1.html", "2.html", "9.html"]
    index = (tmp_path / "a b.html").read_bytes()
    assert html.fromstring(index).xpath("//summary/a/@href") == ["a%20b_pages/1.html", "a%20b_pages/2.html"]
    assert texts(index, "//*[@class='failures']") == ["1 document failed x: gone"]
    assert html.fromstring((folder / "2.html").read_bytes()).xpath("//h1/a/@href") == ["../a%20b.html"]


def test_a_notebook_shows_the_same_areas():
    view = html.fromstring(TRADE._repr_html_())
    assert [(cell.text, cell.get("class"), cell.get("colspan")) for cell in view.xpath("//td")] == [
        ("Exports by country", "caption", "5"),
        ("Group", "attribute", None),
        ("Country", "attribute", None),
        ("Exports (USD m)", "attribute", "3"),
        *((text, "attribute", None) for text in ("2019", "2020", "2021", "Europe", "France")),
        ("1,200.5", "value typed", None),
        ("(87)", "value typed", None),
        ("n/a", "value missing", None),
        ("1 Provisional.", "note", "5"),
    ]


def test_a_notebook_shows_both_ends_of_a_long_table():
    long = table(strings("n", *map(str, range(100))))
    assert texts(long._repr_html_(), "//td")[30:33] == ["29", "… 62 more …", "92"]
    assert long.cells[0].slots == ()


def test_a_column_is_not_said_to_have_a_scale_that_some_rows_lack():
    view = replace(EARNINGS, caption="Results")._repr_html_()
    assert texts(view, "//ul[@class='tree']/li")[1] == "2024 decimal, $, scales differ"
    assert texts(view, "//td[contains(@class, 'total')]") == ["Total", "9,100"]
