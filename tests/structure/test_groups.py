import pytest

from tab2xml.model.table import Note
from tests.drawing import converted, lefts


def test_sections_nest_and_end_at_their_peers():
    table = converted("""
        #Port | #Ships | #Cranes
        !Europe{c3}
        North{c3}
        Alder | 140 | 6
        South{c3}
        Brine | 92  | 4
        !Asia{c3}
        East{c3}
        Corve | 31  | 1
    """)
    assert lefts(table) == ["Europe / North / Alder", "Europe / South / Brine", "Asia / East / Corve"]
    assert [column.name for column in table.columns][:3] == ["Group", "Group_2", "Port"]


@pytest.mark.parametrize(
    "indented",
    [
        "<td>&nbsp;&nbsp;{}</td>",
        "<td style='padding-left: 2em'>{}</td>",
        "<td><p style='margin: 0 0 0 12pt'>{}</p></td>",
        "<td class=sub1>{}</td>",
    ],
)
def test_a_parent_with_values_is_its_groups_first_record(indented):
    roads, drains = indented.format("Roads"), indented.format("Drains")
    table = converted(
        f"<table><tr><th>Item<th>Cost<tr><td>Works<td>30<tr>{roads}<td>20<tr>{drains}<td>10<tr><td>Parks<td>5</table>"
    )
    assert lefts(table) == ["Works", "Works / Roads", "Works / Drains", "Parks"]
    assert table.groups == [("Works",), ("Works",), ("Works",), ()]


def test_empty_cells_and_dashes_indent():
    by_cells = converted("#Item{c2} | #Cost \n Works{c2} | 30 \n | Roads | 20 \n Parks{c2} | 5")
    by_dashes = converted("#Item | #Cost \n Works | 30 \n - Roads | 20 \n Parks | 5")
    assert lefts(by_cells) == ["Works", "Works / Roads", "Parks"]
    assert lefts(by_dashes) == ["Works", "Works / - Roads", "Parks"]


def test_a_total_closes_its_section_and_is_no_child_of_the_last_item():
    table = converted("""
                         | #2024 | #2023
        Revenues:        |       |
        >Products        | 48    | 44
        >Services        | 6     | 5
        >>Total revenues | 54    | 49
        Interest         | (8)   | (9)
    """)
    assert lefts(table) == ["Revenues / Products", "Revenues / Services", "Revenues / Total revenues", "Interest"]


def test_row_headers_that_span_records_are_groups_without_a_column():
    table = converted("#Depot | #Route \n Quay{r2} | R1 \n R2 \n Cross | R7")
    assert (table.groups, table.rows[1]) == ([("Quay",), ("Quay",), ()], ["Quay", "R2"])


def test_headers_attributes_outrank_inference():
    table = converted(
        "<table><tr><th>Item<th id=c>Cost<tr><th id=w>Works<td headers='c w'>30"
        "<tr><th id=r>Roads<td headers='c w r'>20<tr><th id=p>Parks<td headers='c p'>5</table>"
    )
    assert lefts(table) == ["Works", "Works / Roads", "Parks"]


def test_running_text_between_records_is_a_note():
    sentence = "The pier was closed for repairs. " * 6
    table = converted(f"#Port | #Ships \n Alder | 140 \n {sentence}{{c2}} \n Brine | 92")
    assert (lefts(table), table.notes) == (["Alder", "Brine"], (Note(sentence.strip()),))


def test_depth_is_bounded():
    rows = "\n".join(f"{'>' * depth}Item | {depth}" for depth in range(100))
    assert max(map(len, converted(f"#Item | #Cost \n {rows}").groups)) == 12


def test_a_row_of_ticks_without_text_is_a_record():
    table = converted("#Plan | #Free | #Team \n Backups | <img src=no.png> | <img src=yes.png> \n Seats | 1 | 25")
    assert (lefts(table), table.cells[2].srcs) == (["Backups", "Seats"], {0: ("yes.png",)})


def test_a_staircase_of_totals_does_not_hang_under_the_last_item():
    table = converted("""
        #Item | #2024 | #2023
        Costs: | |
        >Rope | 30 | 28
        >Tar | 5 | 4
        >>Total costs | 35 | 32
        >>>Gross margin | 13 | 9
        Tax | 2 | 1
    """)
    assert list(table.groups) == [("Costs",), ("Costs",), ("Costs",), (), ()]


def test_a_section_outlasts_the_indented_rows_of_its_first_subsection():
    table = converted("""
        #Item | #2020 | #2019
        !Assets | |
        Current assets: | |
        >Cash | 1 | 2
        >>Total current assets | 1 | 2
        Plant | 5 | 5
        >>Total assets | 6 | 7
        Equity | 6 | 7
    """)
    assert lefts(table)[2:] == ["Assets / Plant", "Assets / Total assets", "Equity"]


def test_a_bare_total_after_its_items_ends_a_section():
    table = converted("#Item|#2020|#2019\nCosts:||\nRent|1|2\nPay|1|2\nTotal|2|4\nNet income|3|3")
    assert lefts(table)[2:] == ["Costs / Total", "Net income"]


def test_labels_beside_line_numbers_nest():
    table = converted("#Line|#Item|#2020|#2019\n1|Output|10|9\n2|>Goods|6|5\n3|>Services|4|4\n4|Imports|3|2")
    assert table.groups == [("Output",), ("Output",), ("Output",), ()]


def test_a_first_record_without_values_is_no_section():
    table = converted("#Name|#Phone|#Room\nAnn||\nBo|555|A1\nCy|556|B2")
    assert table.rows == [["Ann", "", ""], ["Bo", "555", "A1"], ["Cy", "556", "B2"]]


def test_a_plain_first_section_of_an_indented_table_ends_at_its_peer():
    table = converted("#Status|#May|#June\nMEN||\nPeople|9|8\n>Employed|5|4\nWOMEN||\nPeople|7|6\n>Employed|3|2")
    assert lefts(table)[1:] == ["MEN / People / Employed", "WOMEN / People", "WOMEN / People / Employed"]


def test_a_section_without_records_is_no_parent_of_the_next():
    table = converted("#Period | #Class | #Room\nAbel{c3}\n1 | 7a | 101\nBerger{c3}\nConrad{c3}\n3 | 9c | 204")
    assert (table.groups, table.notes) == ([("Abel",), ("Conrad",)], (("Berger", None),))


def test_a_section_that_stands_out_less_is_part_of_the_open_one():
    drawing = "#Item | #2024 | #2023\n!Teas{c3}\nSamples | 5 | 9\nGreen{c3}\nSencha | 31 | 20\n!Cups{c3}\nMugs | 7 | 8"
    assert converted(drawing).groups == [("Teas",), ("Teas", "Green"), ("Cups",)]


def test_stripes_do_not_rank_the_sections():
    rows = [
        "Teas:<td><td>",
        "Assam<td>310<td>290",
        "Uva<td>18<td>20",
        "Cups:<td><td>",
        "Mugs<td>7<td>9",
        "Bowls<td>4<td>2",
    ]
    body = "".join(f"<tr bgcolor={'white' if number % 2 else 'azure'}><td>{row}" for number, row in enumerate(rows))
    table = converted(f"<table><tr><th>Item<th>2024<th>2023{body}</table>")
    assert table.groups == [("Teas",), ("Teas",), ("Cups",), ("Cups",)]


def sections(drawing):
    return [" / ".join(path) for path in converted(drawing.replace(" ; ", "\n")).groups]


def test_a_sections_label_may_be_in_two_cells():
    drawing = "#No | #Item | #Sum ; I | !Income | ; 1 | Fees | 12 ; II | !Spending{c2} ; 1 | Pay | 25 ; 2 | Rent | 9"
    assert sections(drawing) == ["I Income", "II Spending", "II Spending"]
    assert sections("#Year | #Won | #Lost ; 1917 | 4 | 2 ; 1918 | !No games{c2} ; 1919 | 3 | 3") == []


def test_units_over_the_values_may_be_sections():
    drawing = "# | #2019 | #2020 ; | number{c2} ; Men | 120 | 130 ; | percent{c2} ; Men | 57.1 | 57.8"
    assert sections(drawing) == ["number", "percent"]


def test_plain_labels_that_name_attributes_are_sections():
    drawing = "#Of | #Ill | #Fit ; N | 7 | 5 ; {} | | ; Qx | 9 | 8 ; Zy | 1 | 2 ; {} | | ; Vw | 6 | 5 ; Kj | 3 | 4"
    assert sections(drawing.format("Sex", "Education")) == ["", "Sex", "Sex", "Education", "Education"]
    assert sections(drawing.format("Alder", "Brine")) == []


def test_a_long_table_may_start_to_indent_far_down():
    flat = [f"Port {number} | 7" for number in range(300)]
    coves = [f">Cove {number} | 1" for number in range(9)]
    assert sections(" ; ".join(["#Place | #Ships", *flat, "Coast | 20", *coves]))[-1] == "Coast"


def test_blank_labels_mean_as_above_without_a_header_too():
    drawing = "Apr | 14 | Egg hunt ; | 15 | Brunch ; | 17 | Meeting ; May | 2 | Dance ; | 9 | Golf"
    assert sections(drawing) == ["Apr", "Apr", "Apr", "May", "May"]


def test_a_marked_note_between_records_is_no_section():
    table = converted("#Home | #Away \n Leeds | Hull \n * after extra time{c2} \n York | Bath")
    assert (list(table.groups), len(table.notes)) == ([], 1)


def test_a_stray_space_before_one_label_makes_no_group():
    rows = [f"{'&nbsp;' * (number == 4)}Port {number} | 7" for number in range(9)]
    assert sections(" ; ".join(["#Place | #Ships", *rows])) == []


def test_a_centred_label_of_two_paragraphs_is_not_set_in_by_its_padding():
    label = "<td style='padding-left:6pt'><p align=center>{}</p>{}<td>12"
    rows = [label.format("Lessons", ""), label.format("Free", "<p align=center>swimming</p>")]
    assert not any(converted(f"<table><tr><th>Sort<th>Price<tr>{'<tr>'.join(rows)}</table>").groups)


def test_the_only_total_stands_outside_sections_that_each_divide_the_same_cases():
    table = converted("""
        #Class | #Cases | #%
        Sex{c3}
        Men | 561 | 46.7
        Women | 640 | 53.3
        Age{c3}
        Young | 301 | 25.1
        Old | 900 | 74.9
        Total | 1,201 | 100
    """)
    assert table.groups[-2:] == [("Age",), ()]
