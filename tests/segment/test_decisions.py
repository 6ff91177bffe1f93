import pytest

from tests.drawing import analysed, converted, html, paths


def areas(drawing, **options):
    analysis = analysed(drawing, **options)
    return analysis.kind, analysis.header_rows, analysis.header_cols


@pytest.mark.parametrize(
    ("drawing", "expected"),
    [
        pytest.param(
            "!Ring | !Holder \n Alpha | Moor \n Beta | Fell \n Gamma | Tarn", ("column-wise", 1, 1), id="formatting"
        ),
        pytest.param("Lot | Qx | Zy \n Quince | 14 | 3.25 \n Damson | 9 | 4.75", ("column-wise", 1, 1), id="syntax"),
        pytest.param(
            "Animal | Colour \n Badger | Silver \n Parrot | Green", ("column-wise", 1, 1), id="meaning on top"
        ),
        pytest.param("Colour | Red \n Size | Large \n Material | Wool", ("row-wise", 0, 1), id="meaning at the left"),
        pytest.param("색상 | 빨강 \n 가격 | 12,000원 \n 크기 | 대", ("row-wise", 0, 1), id="Korean"),
        pytest.param("| 2019 | 2020 \n Apples | 1,840 | 2,015 \n Pears | 610 | 745", ("time", 1, 1), id="years"),
        pytest.param(
            "| Mon | Tue | Wed \n 09:00 | Maths | Art | Gym \n 10:00 | Gym | Music | Art",
            ("time", 1, 1),
            id="timetable",
        ),
        pytest.param(
            "Alder | 140 | 2021-04-02 \n Brine | 92 | 2020-11-17 \n Corve | 311 | 2022-01-09",
            ("column-wise", 0, 0),
            id="none",
        ),
        pytest.param("Zone | Catch \n Ashby | 15 \n Corve | 17 \n Esk | 12", ("column-wise", 1, 1), id="over tallies"),
        pytest.param(
            "Name | Anna \n Age | 34 \n Height | 170 \n Weight | 60", ("row-wise", 0, 1), id="numeric infobox"
        ),
        pytest.param("Anna | 34 \n Ben | 28 \n Carl | 45", ("column-wise", 0, 1), id="tallies"),
    ],
)
def test_attribute_areas_without_markup(drawing, expected):
    assert areas(drawing) == expected


@pytest.mark.parametrize(
    ("drawing", "expected"),
    [
        pytest.param(
            "Name | Colour | Weight \n Quince | gold | 14 \n Damson | blue | 9", ("column-wise", 1, 1), id="records"
        ),
        pytest.param("| Qx | Zy \n Quince | 14 | 3.25 \n Damson | 9 | 4.75", ("time", 1, 1), id="matrix"),
        pytest.param(
            "Qx | Zy | Vw \n Quince | 2021-04-02 | 14 \n Damson | 2020-11-17 | 9",
            ("column-wise", 1, 1),
            id="columns of different types",
        ),
    ],
)
def test_plain_cases_need_no_model(drawing, expected):
    assert areas(drawing) == expected
    assert "trees" not in {each.rule for each in analysed(drawing).decisions.values()}


def test_a_first_row_of_other_shapes_names_a_grid_of_words():
    drawing = (
        "QX | ZY | VW | KJ \n Quince | gold | firm | big \n Damson | blue | soft | small \n Sloe | blue | hard | wee"
    )
    assert areas(drawing)[1] == 1


def test_amounts_of_different_sizes_do_not_settle_that_a_table_lists_records():
    drawing = "Item | This term | Last term \n Cash | 204.42 | 1,869,400.13 \n Loans | 851.24 | 1,540,660.93"
    assert analysed(drawing).decisions["kind"].rule == "trees"


def test_a_rank_names_a_row_together_with_its_name():
    table = converted("Rank | State | Total \n 1 | Ohio | 31,821 \n 2 | Utah | 13,627 \n 3 | Iowa | 10,724")
    assert table.facts()[0].left == ("1", "Ohio")


def test_a_unit_row_is_a_sub_attribute():
    table = converted("# | #2021 | #2022 \n | thousands{c2} \n Goods | 98.1 | 99.4 \n Services | 314.5 | 320.9")
    assert paths(table) == ["", "2021 / thousands", "2022 / thousands"]


@pytest.mark.parametrize(
    "markup",
    [
        html("<a href=/>Home</a> | <a href=/a>About</a> \n <a href=/s>Shop</a> | <a href=/c>Contact</a>"),
        html("User | <input name=u> \n Password | <input type=password> \n | <input type=submit value=Go>"),
        html("Winter news | Our hall \n It opens again on Monday. | Read more", "role=presentation"),
        html("#Mo|#Tu|#We|#Th|#Fr|#Sa|#Su\n" + "\n".join("|".join(map(str, range(d, d + 7))) for d in (1, 8, 15, 22))),
    ],
    ids=["links", "form", "declared", "calendar"],
)
def test_layout_is_skipped_unless_all_is_asked_for(markup):
    assert (analysed(markup).genuine, analysed(markup).parts) == (False, ())
    assert len(analysed(markup, all=True).parts) == 1


def test_a_receipt_is_data_despite_its_role():
    receipt = html("!Item | !Qty | !Price \n Rope | 2 | £38.00 \n Shackle | 4 | £7.40", "role=presentation")
    assert converted(receipt).rows == [["Rope", "2", "£38.00"], ["Shackle", "4", "£7.40"]]


def test_each_kind_of_evidence_is_shown():
    decision = analysed("Animal | Colour \n Badger | Silver \n Parrot | Green").decisions["header_rows"]
    assert (
        "(100% formatted like the cells beyond, 100% of their type, 100% words that name attributes)"
        in decision.evidence
    )


def test_the_papers_cascade_goes_by_formatting_first():
    drawing = "!10 | !20 | !30 \n 11 | 21 | 31 \n 12 | 22 | 32"
    assert areas(drawing, rules="paper") == ("column-wise", 1, 1)
    assert areas(drawing.replace("!", ""), rules="paper") == ("column-wise", 0, 0)


def test_the_first_record_under_a_unit_row_is_no_row_of_sub_attributes():
    table = converted("""
                                   | !Shares | !Price
                                   | (in millions){c2}
        Balance as of Jan 28, 2024 | 367     | $24.59
        Granted                    | 89      | $87.99
        Vested                     | (173)   | $24.89
    """)
    assert len(table) == 3


def test_a_name_that_is_written_once_for_several_records_names_them_all():
    table = converted("Crop | Month | Price \n Oats | May | 1.5 \n | June | 1.6 \n | July | 1.4 \n | August | 1.2")
    assert [row[0] for row in table.rows] == ["Oats"] * 4


def test_words_over_numbers_are_a_header_though_only_the_first_column_is_th():
    assert areas("#Lane | Qx | Zy | Vw \n #3 | 1 | 0 | 4 \n #2 | 3 | 1 | 5 \n #1 | 4 | 2 | 6")[1] == 1


@pytest.mark.parametrize(
    ("drawing", "header_rows"),
    [
        ("Size | 36 | 38 | 40 \n Chest | 84 | 88 | 92 \n Waist | 66 | 70 | 74", 1),
        ("Gramm | 100 | 250 | 500 \n Inland | 1.20 | 2.10 | 3.40 \n Ausland | 1.50 | 2.60 | 4.10", 1),
        ("Ashby | 36 | 38 | 40 \n Corve | 84 | 81 | 92 \n Esk | 66 | 70 | 74", 0),
        ("#From | #To | #Rate \n $ | $ | % \n 0.01 | 746.04 | 1.92 \n 746.05 | 6,332.05 | 6.40", 2),
        ("#Town | #Men | #Women \n | '000 | '000 \n Ash | 12 | 14 \n Elm | 11 | 19", 2),
        ("#Town | #Plan | #Spent | #Share \n 1 | 2 | 4 | 5=4/2 \n Ash | 120 | 140 | 117 \n Elm | 110 | 99 | 90", 2),
        ("#Rank | #Won | #Drawn | #Lost \n 1 | 2 | 4 | 5 \n 2 | 1 | 1 | 9 \n 3 | 0 | 2 | 9", 1),
        ("#Time | #Air | #Wind \n UTC | °C | km/h \n 01:00 | 12.1 | 14 \n 02:00 | 11.0 | 22", 2),
    ],
)
def test_steps_and_units_that_nothing_marks_are_attributes(drawing, header_rows):
    assert analysed(drawing).header_rows == header_rows


@pytest.mark.parametrize(
    ("drawing", "header_rows"),
    [
        ("| 0,3 l | Soup | 35,- \n 1. | 150 g | Stew | 119,- Kč \n 2. | 120 g | Cheese | 125 Kč", 0),
        ("Shares | | Value \n | !Banks | \n 53 | Harbor | 1,187 \n | !Software | \n 105 | Quill | 2,335", 1),
        ("No | Item | Men | Women \n I. | Voters{c3} \n 1. | Listed | 3,254 | 2,284 \n 2. | Added | 12 | 9", 1),
        (
            "Mass | Dose for | Most a \n (kg) | one (mg) | day (mg) \n Adults{c3} \n 50 | 120 | 480 \n 70 | 180 | 720",
            2,
        ),
    ],
)
def test_the_header_ends_before_the_first_section_or_record(drawing, header_rows):
    assert analysed(drawing).header_rows == header_rows


def test_links_that_each_record_has_are_no_sub_attributes():
    rows = [f"{{c1}} | {name} | Browse | Drop | {size}" for name, size in (("users", 12), ("orders", 480), ("logs", 9))]
    drawing = "\n".join(["# | #Table | #Action{c2} | #Rows", *rows]).replace("{c1}", "<input type=checkbox>")
    assert analysed(drawing).header_rows == 1
