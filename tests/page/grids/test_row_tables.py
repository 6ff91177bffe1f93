import pytest

from tests.page.reading import all_rows


def line(*cells):
    """A table of one row. A cell is its text and its width in percent; `>` before the text aligns it to the right."""
    markup = ""
    for text, width in cells:
        markup += f'<td style="width:{width}%" align={"right" if text[:1] == ">" else "left"}>{text.lstrip(">")}'
    return f"<table><tr>{markup}</table>\n"


def joined(*lines):
    return [rows for rows in all_rows("".join(lines)) if len(rows) > 1]


YEARS = line((">2031", 74), (">2030", 20), ("", 6))
SEED = line(("Seed", 50), ("4", 5), ("1,200", 20), ("", 2), ("950", 18), ("", 5))
TOOLS = line(("Tools", 60), ("(310", 15), (")", 2), ("-", 18), ("", 5))
SUM = line(("890", 75), ("950", 20), ("", 5))
BLANK = line(("", 100))


def test_columns_are_found_by_where_the_cells_stand():
    assert joined(YEARS, line(("Stock", 100)), SEED, TOOLS, BLANK, SUM) == [
        [
            ["", "", "2031", "2030"],
            ["Stock", "", "", ""],
            ["Seed", "4", "1,200", "950"],
            ["Tools", "", "(310)", "-"],
            ["", "", "890", "950"],
        ]
    ]


def test_the_first_table_with_figures_gives_the_index():
    assert list(map(len, all_rows(YEARS + SEED + SUM))) == [0, 3, 0]


def test_a_header_covers_the_columns_under_it():
    inner, outer = line(("Seed", 50), ("7", 20), ("", 30)), line(("Net", 50), ("9", 50))
    assert joined(line(("", 50), ("2031", 50)), inner, outer) == [
        [["", "2031", "2031"], ["Seed", "7", ""], ["Net", "", "9"]]
    ]


def test_dates_head_columns():
    assert joined(line((">31.3.31", 75), (">31.3.30", 20), ("", 5)), SEED)[0][0] == ["", "", "31.3.31", "31.3.30"]


def test_wrapped_lines_are_one_text():
    header = line(("", 80), ("Plant and", 20)) + line(("", 80), ("tools", 20))
    label = line(("At 1 May", 100)) + line(("and 30 June", 80), ("76", 20))
    assert joined(header, label) == [[["", "Plant and tools"], ["At 1 May and 30 June", "76"]]]


def test_cells_without_widths_line_up_by_their_number():
    markup = "<table><tr><td>Ash<td>4<td>9</table><table><tr><td>Elm<td><td>12</table>"
    assert joined(markup) == [[["Ash", "4", "9"], ["Elm", "", "12"]]]


@pytest.mark.parametrize(
    "between", [YEARS, line(("5.", 6), ("DEBTORS", 94)), line(("The seed was sold.", 100)), "<p>Debtors</p>"]
)
def test_a_header_a_title_or_a_sentence_starts_another_statement(between):
    assert len(joined(SEED, TOOLS, between, SEED, TOOLS)) == 2


def test_a_page_number_is_no_row():
    assert joined(SEED, TOOLS, line(("", 30), ("3", 2), ("", 68))) == joined(SEED, TOOLS)


def test_one_line_that_is_not_set_as_accounts_are_stays_apart():
    header = line(("Quantity", 8), ("Title", 55), ("Code", 12), ("Order", 17))
    assert joined(header, line(("", 8), ("", 8), ("Tea atlas", 55), ("4711", 12), ("", 17))) == []


def test_bars_of_links_stay_apart():
    assert joined(line(("Home", 50), ("News", 50)), line(("Shop", 50), ("Help", 50))) == []
