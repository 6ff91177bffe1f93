from hypothesis import example, given, settings
from hypothesis import strategies as st
from lxml import html
from markdown_it import MarkdownIt

from tab2xml.model.table import Note
from tab2xml.output.formats import OutputOptions, render
from tests.output.tables import EARNINGS, TRADE, measured, strings, table

PARSER = MarkdownIt("commonmark").enable(["table", "strikethrough"])
PIECES = [*"\\`*_[]()<>|~$#-+=&;!:. a1", "<b>", "&amp;", "1. ", "http://a.b", "~~"]


def lines(one, **options):
    return render([one], "markdown", OutputOptions(**options)).decode().splitlines()


def test_a_table_stands_alone():
    assert lines(TRADE) == [
        "## Exports by country",
        "",
        "Source: Trade in goods, trade.html, table 2",
        "",
        "| Group | Country | Exports (USD m) > 2019 | Exports (USD m) > 2020 | Exports (USD m) > 2021 |",
        "| --- | --- | ---: | ---: | ---: |",
        r"| Europe | France | 1,200.5 | (87) \[1\] | n/a |",
        "",
        r"- \[1\] Provisional.",
    ]


def test_totals_are_bold_and_rows_give_their_own_measures():
    assert lines(EARNINGS)[4:] == [
        "| Item | 2024 | Unit of 2024 |",
        "| --- | ---: | --- |",
        "| Sales | $ 9,100 | $ in millions (× 1,000,000) |",
        "| **Total** | **9,100** | **$ in millions (× 1,000,000)** |",
        "| Per share | $ 6.07 | $ |",
    ]


def test_a_measure_of_whole_columns_is_said_once_unless_the_cells_show_it():
    amounts = [measured(name, ("5", 5, "USD", 1000)) for name in "ab"]
    one = table(*amounts, measured("c", ("$2M", 2, "$", 10**6)))
    assert lines(one)[4:6] == ["Unit of a; b: USD in thousands (× 1,000)", ""]
    applied = lines(one, apply_scale=True)
    assert (applied[4], applied[6], applied[-1]) == ("Unit of a; b: USD", "Unit of c: $", "| 5000 | 5000 | 2000000 |")


def test_a_line_break_does_not_end_the_row():
    assert lines(table(strings("n", "a\nb")))[-1] == "| a<br>b |"


@settings(derandomize=True, max_examples=300, deadline=None)
@given(st.lists(st.sampled_from(PIECES), min_size=1, max_size=6).map(lambda each: " ".join("".join(each).split())))
@example("![a](b)")
@example("a\\|b")
@example("a #")
def test_text_stays_text(text):
    text = text or "a"
    one = table(strings(text, text, text), caption=text, notes=(Note(text),), totals=frozenset({1}))
    page = html.fromstring(PARSER.render("\n".join(lines(one))))
    assert [each.text_content() for each in page.xpath("//h2 | //th | //td | //li")] == [text] * 5
    assert [each.tag for each in page.xpath("//h2/* | //th/* | //td//* | //li/*")] == ["strong"]
