"""A table for each named rule, with its kind, header rows and header columns. `;` ends a row."""

# ruff: noqa: E501

import pytest

from tab2xml import UsageError
from tab2xml.segment.rule import NAMED_RULES
from tab2xml.settings import Rules
from tests.drawing import analysed, html

LAYOUT = (None, 0, 0)
FORM = "Name: | <input> ; Town: | <input> ; Street: | <input> ; Date: | 21.10.2018"
SENTENCE = "One director took no pay in the year, and is left out of the count above."
CHAPTERS = ["Tides", "Piers", "Knots", "Sails", "Oars", "Buoys", "Masts", "Keels", "Ropes", "Decks", "Hulls"]
CONTENTS = "About this book | 1-a ; " + " ; ".join(f"{name} | {7 * page}" for page, name in enumerate(CHAPTERS, 1))
# fmt: off
CASES = {
    # genuine
    "title_block": ("!Balance sheet{c2} ; 31 December 2021{c2} ; Alder Ltd | (Unit: thousands)", LAYOUT),
    "list_of_notes": (f"Note 1) | {SENTENCE} ; Note 2) | {SENTENCE}", LAYOUT),
    "block_of_numbers": ("Lot | A | B ; Oak | 1 | 2 ; Elm | 3 | 4 ; Ash | 5 | 6", ("column-wise", 1, 1)),
    "full_grid_of_text": ("#Tree | #Leaf | #Bark ; Oak | lobed | rough ; Elm | oval | grey ; Ash | long | pale", ("column-wise", 1, 1)),
    "column_of_numbers": ("Tree | Leaf | Age ; Oak | lobed | 120 ; Elm | oval | 45", ("column-wise", 1, 1)),
    "labelled_cells": ("Wind: east ; Sky: clear ; Sea: calm", ("mix-cell", 0, 0)),
    "th_over_values": ("#Tree | #Leaf ; Oak | lobed", ("column-wise", 1, 1)),
    "th_over_numbers": ("#Pick | #Floor | #Rent ; <input type=checkbox> | 1 | 620 ; <input type=checkbox> | 2 | 650", ("column-wise", 1, 1)),
    "presentation_role": (html("Winter news | Our hall \n It opens on Monday. | Read more", "role=presentation"), LAYOUT),
    "empty_form": (FORM, LAYOUT),
    "labelled_values": ("Type: | Filed: | Due: ; Motion | 17.05.2015 | 10.06.2015 ; <input type=submit>{c3}", ("column-wise", 1, 1)),
    "formulas": (html("a | = b + c | (1) \n d | = e + f | (2)", "class=equation"), LAYOUT),
    "previous_and_next": ("#Previous | <a href=1>Spring meeting</a> ; #Next | <a href=3>New hours</a>", LAYOUT),
    "message_box": (html(f"<img src=note.png alt=Note>{{r2}} | #Note \n {SENTENCE}"), LAYOUT),
    "bare_calendar": (" ; ".join(" | ".join([f"#{week}", *(str(7 * week + day) for day in range(-6, 1))]) for week in range(1, 6)), LAYOUT),
    "labelled_fields": ("#From | <input value=1.1.2021> | #To | <input value=1.2.2021> ; #Town | <input value=Hull> | #Age | <input value=3>", LAYOUT),
    # header_rows
    "periods_over_amounts": ("TEUR | 31.12.2022 | 31.12.2021 ; Sales | 1.200 | 1.100 ; Costs | 900 | 850", ("time", 1, 1)),
    "beside_empty_corner": ("| 1 | 2 | Final ; Leeds | 37 | 46 | 83 ; Hull | 43 | 33 | 76", ("time", 1, 1)),
    "column_numbers": ("#Port | #Ships | #Boats ; 1 | 2 | 3 ; Alder | 120 | 130 ; Brine | 90 | 95", ("time", 2, 1)),
    "th_starts_each_row": ("#Tree | Leaf | Age ; #Oak | lobed | 120 ; #Elm | oval | 45", ("row-wise", 0, 1)),
    "th_row": ("#10 | #20 ; 11 | 21 ; 12 | 22", ("column-wise", 1, 1)),
    "stub_head_beside_spans": ("Farm{r2} | Barley{c2} ; Area | Yield ; Ashby | 12 | 61", ("column-wise", 2, 1)),
    "label_beside_value": ("Client: | Rowing club{c2} ; Terms: | net{c2} ; Item | Qty | Price ; Oar | 4 | 86 ; Pin | 2 | 3", ("composite", 0, 1)),
    "starts_with_date": ("21/06/2025 | No task{c3} ; 20/06/2025 | Task 11 | Daily | Total ; 19/06/2025 | Task 10 | Daily | Total", ("column-wise", 0, 0)),
    "only_missing_values": ("Net assets | N/A ; Beta | 1.17 ; Yield | 3.51% ; Turnover | 94.00% ; Inception date | Oct 16, 2009", ("row-wise", 0, 1)),
    "numbered_columns": ("Lane | 1 | 2 | 3 ; Heat | 27 | 28 | 27 ; Final | 74 | 64 | 74", ("time", 1, 1)),
    "words_over_numbers": ("Lot | Qx | Zy ; Quince | 14 | 3.25 ; Damson | 9 | 4.75", ("column-wise", 1, 1)),
    "over_tallies": ("Zone | Catch ; Ashby | 15 ; Corve | 17 ; Esk | 12", ("column-wise", 1, 1)),
    "like_second_row": ("1. | Alder | north ; 2. | Brine | south ; 3. | Corve | east", ("column-wise", 0, 0)),
    "unlike_rows_below": ("QX | ZY | VW | KJ ; Quince | gold | firm | big ; Damson | blue | soft | small ; Sloe | blue | hard | wee", ("column-wise", 1, 1)),
    "under_sparse_row": ("| !Stock list | ; Item | Qty | Price ; Oar | 4 | 86 ; Pin | 2 | 3", ("column-wise", 2, 1)),
    "under_rowspan": ("Farm{r2} | Barley | Oats ; 2019 | 2020 ; Ashby | 12 | 61 ; Corve | 30 | 58", ("time", 2, 1)),
    "unit_across_values": ("# | #2021 | #2022 ; | thousands{c2} ; Goods | 98.1 | 99.4 ; Services | 314.5 | 320.9", ("time", 2, 1)),
    "section_across_values": ("# | #2021 | #2022 ; | tonnes{c2} ; Oats | 98 | 99 ; | percent{c2} ; Oats | 3.5 | 3.9", ("time", 1, 1)),
    "sub_attributes": ("# | #Barley{c2} ; Farm | Area | Yield ; Ashby | 12 | 61 ; Corve | 30 | 58", ("time", 2, 1)),
    "units_over_amounts": ("#Site | #Depth | #Flow ; | m | m3/s ; Alder | 12 | 3.4 ; Brine | 9 | 1.2", ("time", 2, 1)),
    "row_of_amounts": ("Lot | Qx | Zy ; !Quince | !14 | !3.25 ; Damson | 9 | 4.75", ("column-wise", 1, 1)),
    "years_under_corner": ("| Plan | Actual ; Crop | 2019 | 2020 ; Oats | 12 | 61 ; Rye | 30 | 58", ("time", 2, 1)),
    "after_complete_row": ("!Tree | !Leaf | !Bark | !Age ; Oak | lobed | rough | 120 ; Elm | oval | grey | 45", ("column-wise", 1, 1)),
    "like_rows_below": ("!Tree | !Leaf | !Bark ; Oak | lobed | rough ; Elm | oval | ; Ash | long | pale", ("column-wise", 1, 1)),
    # header_cols
    "th_column": ("#Coast | #Port | #Ships ; #North | #Alder | 140 ; #South | #Brine | 92", ("column-wise", 1, 2)),
    "beside_spanning_label": ("#Hull{r2} | Length | 12 m ; Timber | oak ; #Sail | Cloth | flax", ("row-wise", 0, 2)),
    "after_th_columns": ("# | #Port | #Ships ; #North | Alder | 140 ; #North | Brine | 92", ("column-wise", 1, 1)),
    "left_attributes": ("Colour | Red ; Size | Large ; Material | Wool", ("row-wise", 0, 1)),
    "key_column": ("Arsenal | 2 | 0 | 6 ; Leeds | 0 | 1 | 1 ; Derby | 1 | 1 | 4", ("column-wise", 0, 1)),
    "rank_and_name": ("Rank | State | Total ; 1 | Ohio | 31,821 ; 2 | Utah | 13,627", ("column-wise", 1, 2)),
    "under_stub_head": ("#{c2} | #2019 | #2020 ; North | Alder | 140 | 150 ; South | Brine | 92 | 88", ("time", 1, 2)),
    "key_is_complete": ("#Port | #Coast | #Ships ; Alder | North | 140 ; Brine | South | 92", ("column-wise", 1, 1)),
    "column_without_names": ("| 2019 | 2020 ; Apples | 1,840 | 2,015 ; Pears | 610 | 745", ("time", 1, 1)),
    # kind
    "delimiter_in_each_cell": ("Name: Alder | Height: 21 ; Name: Rowan | Height: 9", ("mix-cell", 0, 0)),
    "words_and_number_in_each_cell": ("Wins 3 | Losses 4 ; Draws 1 | Points 10", ("mix-cell", 0, 0)),
    "repeating_labels": ("Name: | Ada ; Town: | Leeds ; Name: | Bo ; Town: | Hull", ("row-wise", 0, 1)),
    "stressed_pairs": ("#Make | Wisp | #Year | 2019 ; #Fuel | Petrol | #Doors | 5", ("row-wise", 0, 1)),
    "pairs_beside_picture": ("#Name | Ann Lee | <img src=a.jpg alt=Portrait>{r3} ; #Party | Green ; #Seat | Hull", ("row-wise", 0, 1)),
    "named_pairs": ("Colour | Red | Material | Wool ; Size | Large | Country | Portugal", ("row-wise", 0, 1)),
    "labels_under_values": ("Moorshire | 001-395 | 85-180 ; (Home county) | (File number) | (Tax number)", ("row-wise", 0, 1)),
    "tallies": ("Anna | 34 ; Ben | 28 ; Carl | 45", ("column-wise", 0, 1)),
    "repeated_first_cells": ("#Alder works{r3} | Unit A | 12.5 | on ; Unit B | 12.5 | off ; Unit C | 30.0 | on", ("column-wise", 0, 1)),
    "rows_of_one_type": ("Channel | 1 | 2 | 3 ; Status | Up | Up | Down ; Frequency | 410 MHz | 386 MHz | 394 MHz ; Power | 3 dB | 2 dB | 1 dB", ("row-wise", 1, 1)),
    "th_labels": ("#Alder | north ; #Brine | 92", ("row-wise", 0, 1)),
    "names_of_one_class": ("Portugal | Lisbon ; Spain | Madrid ; France | Paris ; Italy | Rome", ("column-wise", 0, 0)),
    "alphabetical_entries": ("!Abaft | Aft ; !Bilge | The lowest part ; !Cleat | A fitting ; !Davit | A crane ; !Fid | A spike", ("column-wise", 0, 0)),
    "dated_records": ("#01/14/2020 | Judgment ; #08/21/2019 | Petition ; #08/23/2019 | Citation", ("column-wise", 0, 1)),
    "labels_beside_main_labels": ("Taho{r2} | Tunnus | 3.76.58 ; Nimi | Kaupunki ; Työ{r2} | Hinta | 12 480 ; Koko | 4 km", ("row-wise", 0, 2)),
    "numbered_names": (" ; ".join(f"!Chapter {number} | {name}" for number, name in enumerate(CHAPTERS, 1)), ("column-wise", 0, 0)),
    "long_list_of_numbers": (CONTENTS, ("column-wise", 0, 1)),
    "amounts_beside_names": ("Sales | 1,200 | 1,300 ; Costs | 900 | 950 ; Tax | 30 | 40", ("column-wise", 0, 1)),
    "numbers_under_years": ("Fruit | 2019 | 2020 ; Apples | 1,840 | 2,015 ; Pears | 610 | 745", ("time", 1, 1)),
    "numbers_beside_corner": ("| Qx | Zy ; Quince | 14 | 3.25 ; Damson | 9 | 4.75", ("time", 1, 1)),
    "unlike_columns": ("Qx | Zy | Vw ; Quince | 2021-04-02 | 14 ; Damson | 2020-11-17 | 9", ("column-wise", 1, 1)),
    "named_columns": ("Metal | Colour | Country ; Copper | Red | Chile ; Gold | Yellow | Ghana", ("column-wise", 1, 1)),
    "later_attribute_rows": ("#Fruit | #Price ; Apple | 1.20 ; Pear | 0.90 ; #Leek | #Weight ; Giant | 200", ("composite", 1, 1)),
    "repeating_attributes": ("#Name | #Score | #Name | #Score ; Ada | 1 | Cy | 3 ; Bo | 2 | Di | 4", ("composite", 1, 1)),
    "th_in_each_part": ("#Present{c2} | #Past{c2} ; #I | go | #I | went ; #she | goes | #she | went", ("composite", 1, 1)),
    "apart_by_empty_column": ("#Year | #Sales | | #Region | #Staff ; 2019 | 10 | | North | 300 ; 2020 | 20 | | South | 400", ("composite", 1, 1)),
    "repeated_under_headings": ("North{c2} ; #Port | #Ships ; Alder | 140 ; Esk | 7 ; South{c2} ; #Port | #Ships ; Brine | 92", ("composite", 2, 1)),
    "headings_like_title": ("#North{c2} ; #Port | #Ships ; Alder | 140 ; #South{c2} ; Brine | 92 ; Esk | 7", ("composite", 2, 1)),
}
# fmt: on


def rules_used(analysis):
    return " ".join(f"[{each.rule}] {each.evidence}" for each in analysis.decisions.values())


def test_every_rule_has_a_table():
    assert CASES.keys() == NAMED_RULES.keys()


@pytest.mark.parametrize("name", CASES)
def test_a_rule_settles_its_table_until_it_is_switched_off(name):
    drawing, expected = CASES[name]
    drawing = drawing.replace(" ; ", "\n")
    found = analysed(drawing)
    assert (found.kind, found.header_rows, found.header_cols) == expected
    assert f"[{name}]" in rules_used(found)
    assert f"[{name}]" not in rules_used(analysed(drawing, rules=Rules({"segment": {"rules_off": [name]}})))


def test_an_unknown_rule_cannot_be_switched_off():
    with pytest.raises(UsageError, match="'tally' is no rule"):
        analysed("a | b", rules=Rules({"segment": {"rules_off": ["tally"]}}))
