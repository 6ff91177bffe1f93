import pytest

from tab2xml.model.table import Note
from tests.drawing import analysed, converted, html, paths


def test_titles_become_the_caption_whether_or_not_they_span():
    analysis = analysed("""
        Harbour traffic{c3}
        (May 2024) |        |
        Port       | Ships  | Cranes
        Alder      | 140    | 6
        Brine      | 92     | 4
    """)
    [table] = analysis.parts
    assert (table.caption, paths(table)) == ("Harbour traffic (May 2024)", ["Port", "Ships", "Cranes"])
    assert analysis.header_rows == 3


def test_a_spreadsheets_numbered_title_and_note():
    table = converted("""
        3     | Plastic waste by method of treatment, per cent |      |
              | 1995                                           | 1996 | 1997
        Burnt | 15                                             | 15   | 14
        Kept  | 63                                             | 66   | 60
        1     | Source: returns from the municipal waste plants |     |
    """)
    assert table.caption == "3 Plastic waste by method of treatment, per cent"
    assert table.notes == (Note("1 Source: returns from the municipal waste plants"),)
    assert paths(table) == ["", "1995", "1996", "1997"]


def test_everything_under_a_note_is_a_note_but_a_name_without_values_is_a_record():
    table = converted("""
        #Port              | #Ships | #Cranes
        Alder              | 140    | 6
        Brine              |        |
        Source: the ports  |        |
        Counted each May   |        |
    """)
    assert table.rows == [["Alder", "140", "6"], ["Brine", "", ""]]
    assert table.notes == (Note("Source: the ports"), Note("Counted each May"))


def test_a_main_attribute_over_the_value_columns_is_no_title():
    table = converted("""
               | Exports{c2}
        Port   | 2019 | 2020
        Alder  | 140  | 150
        Brine  | 92   | 88
    """)
    assert (table.caption, paths(table)) == ("", ["Port", "Exports / 2019", "Exports / 2020"])


def test_a_last_record_with_a_long_name_and_no_values_is_no_note():
    meeting = "June 20, 2019, in the board room on the second floor of the town hall"
    table = converted(f"#Meeting | #Minutes \n {meeting} | Adopted \n {meeting} again |")
    assert (len(table), table.notes) == (2, ())


STOCK = "Item | Code | Qty | Price \n Rope | R-1 | 2 | 38.00 \n Pin | P-7 | 10 | 2.00"


@pytest.mark.parametrize(
    ("banner", "caption"),
    [
        ("Branch: Leeds{c2} | Date: 4 May{c2}", "Branch: Leeds Date: 4 May"),
        ("!Harbour Trust{c2} | Page 1{c2} \n !Stock list{c4}", "Harbour Trust Page 1 Stock list"),
        ("Harbour Trust{c3} | (Unit: pounds)", "Harbour Trust (Unit: pounds)"),
        ("| | | (Unit: pounds)", "(Unit: pounds)"),
    ],
)
def test_a_banner_over_the_header_is_a_title(banner, caption):
    table = converted(f"{banner} \n {STOCK}")
    assert (table.caption, paths(table)) == (caption, ["Item", "Code", "Qty", "Price"])


@pytest.mark.parametrize("row", ["#Goods{c2} | #Sales{c2}", "#Goods (n = 2){c2} | #Sales (n = 12){c2}"])
def test_main_attributes_are_no_banner(row):
    assert converted(f"{row} \n {STOCK}").caption == ""


def test_a_mark_beside_its_text_at_the_foot_is_a_note():
    table = converted(f"{STOCK} \n Source: | the store{{c3}}")
    assert (len(table), table.notes) == (2, (Note("Source: the store"),))


@pytest.mark.parametrize(
    ("top", "caption"),
    [
        ("| | As of 31 March 2024", "As of 31 March 2024"),
        ("!Fleet | | 2024-03-31", "Fleet 2024-03-31"),
        ("Owner: Alder Ltd{c2} | 4 March 2021", "Owner: Alder Ltd 4 March 2021"),
        ("Fleet{c3} \n | | Form 1 \n Owner: Alder Ltd | | Unit: tonnes", "Fleet Form 1 Owner: Alder Ltd Unit: tonnes"),
    ],
)
def test_a_date_or_a_unit_at_the_end_of_a_top_row_speaks_of_the_whole_table(top, caption):
    table = converted(f"{top} \n Port | Ships | Boats \n Alder | 120 | 130 \n Brine | 90 | 95")
    assert (table.caption, [column.name for column in table.columns]) == (caption, ["Port", "Ships", "Boats"])


@pytest.mark.parametrize("second", ["| (n = 120) | (n = 130)", "| 31/12/2022 | 31/12/2021", "Unit | kg | m"])
def test_a_row_that_qualifies_the_header_is_no_record(second):
    assert len(converted(f"#Port | #Ships | #Boats \n {second} \n Alder | 12.5 | 130 \n Brine | 9.5 | 95")) == 2


@pytest.mark.parametrize(
    ("aside", "names"), [("Tonnes", "!Port | !Plan | !Spent"), ("тис. грн", "Port | Plan | Spent")]
)
def test_words_over_the_last_name_that_are_set_unlike_it_belong_to_the_caption(aside, names):
    table = converted(f"| | {aside} \n {names} \n Alder | 140 | 126 \n Brine | 92 | 94")
    assert (table.caption, paths(table)) == (aside, ["Port", "Plan", "Spent"])


def test_a_last_link_under_records_without_links_is_no_record():
    table = converted("#Port | #Ships | #Boats \n Alder | 140 | 6 \n Brine | 92 | 4 \n <a href=all>Show all</a> | |")
    assert (len(table.rows), table.notes) == (2, (Note("Show all"),))


@pytest.mark.parametrize(("first", "shown"), [("!Table 1", "Table 1"), ("<img src=logo.png alt=Trust>", "Trust")])
def test_a_title_may_stand_beside_its_number_or_a_logo(first, shown):
    table = converted(html(f"{first} | !Traffic{{c2}} \n Port | Ships | Boats \n Alder | 140 | 6 \n Brine | 92 | 4"))
    assert (table.caption, paths(table)) == (f"{shown} Traffic", ["Port", "Ships", "Boats"])


def test_a_source_may_share_the_last_row_with_another_remark():
    table = converted("#Port | #Ships | #Boats \n Alder | 140 | 6 \n Brine | 92 | 4 \n Source: the trust{c2} | 4 May")
    assert table.notes == (Note("Source: the trust 4 May"),)


def test_a_row_of_signatures_is_a_note():
    table = converted("""
        Firm  | Staff | Rate | Refund
        Alder | 80    | 1.8  | 1,139
        Brine | 60    | 1.7  | 2,366
        Checked by: Lee{c2} | Filled in by: Wang{c2}
    """)
    assert (len(table), table.notes) == (2, (Note("Checked by: Lee Filled in by: Wang"),))
