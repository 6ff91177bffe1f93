import pytest

from tab2xml.settings import Rules
from tests.drawing import converted, html, paths


def test_a_label_over_its_value_is_an_attribute_and_a_heading_is_a_main_attribute():
    table = converted("""
        #Gull Point{c2}
        #Built    | 1871
        #Website{c2}
        gull.example{c2}
        #Light{c2}
        #Range    | 18 km
        #• Colour | white
        #Keeper{c2}
        Harbour trust{c2}
    """)
    assert paths(table) == ["Built", "Website", "Light / Range", "Light / Range / Colour", "Light / Keeper"]
    assert table.rows == [["1871", "gull.example", "18 km", "white", "Harbour trust"]]
    assert (table.caption, table.notes) == ("Gull Point", ())


@pytest.mark.parametrize("label", ["#{}", "!{}", "{}:"])
def test_pairs_side_by_side_are_one_record(label):
    make, year, fuel, doors = map(label.format, ("Make", "Year", "Fuel", "Doors"))
    table = converted(f"{make} | Wisp | {year} | 2019 \n {fuel} | Petrol | {doors} | 5")
    assert (paths(table), table.values) == (["Make", "Year", "Fuel", "Doors"], [["Wisp", 2019, "Petrol", 5]])


def record(drawing):
    table = converted(drawing)
    [row] = table.rows
    return dict(zip(paths(table), row))


def test_pairs_may_span_and_lack_values_and_running_text_is_a_value_without_a_label():
    assert record("""
        #Subject | Pier closed{c3}
        #Author  |            | #Fax  |
        #Posted  | 2024-01-02 | #Read | 123
        The north pier is closed until the end of May.{c4}
        #File    | notice.pdf{c3}
    """) == {
        "Subject": "Pier closed", "Author": "", "Fax": "", "Posted": "2024-01-02", "Read": "123",
        "": "The north pier is closed until the end of May.", "File": "notice.pdf",
    }  # fmt: skip


def test_a_label_that_spans_rows_is_over_all_their_pairs():
    assert record("#Owner{r2} | #Name | Ada | #Born | 1980 \n #Town | Leeds{c3}") == {
        "Owner / Name": "Ada", "Owner / Born": "1980", "Owner / Town": "Leeds",
    }  # fmt: skip


def test_rows_of_labels_over_rows_of_values_are_one_record():
    assert record("#Name | #Born \n Ada | 1990 \n #Team | #Role \n Reds | Keeper \n Motto: Hold fast{c2}") == {
        "Name": "Ada", "Born": "1990", "Team": "Reds", "Role": "Keeper", "Motto": "Hold fast",
    }  # fmt: skip


def test_a_label_in_brackets_names_the_value_over_it():
    assert record("Moorshire | 001-395 \n (Home county) | (File number)") == {
        "Home county": "Moorshire", "File number": "001-395",
    }  # fmt: skip


@pytest.mark.parametrize(
    ("drawing", "labels"),
    [
        ("姓名 | 张三 | 性别 | 男 \n 民族 | 汉 | 电话 | 1380", ["姓名", "性别", "民族", "电话"]),
        (
            "Eröffnung | 101,20 | Tageshoch | 103,00 \n Vortag | 100,10 | Tagestief | 99,80 \n"
            "Umsatz | 12,3 Mio. | Stück | 120",
            ["Eröffnung", "Tageshoch", "Vortag", "Tagestief", "Umsatz", "Stück"],
        ),
    ],
    ids=["by meaning", "by the trees"],
)
def test_pairs_that_nothing_marks(drawing, labels):
    assert list(record(drawing)) == labels


def test_pairs_of_words_are_known_only_by_their_meaning():
    drawing = "Colour | Red | Material | Wool \n Size | Large | Country | Portugal"
    assert record(drawing) == {"Colour": "Red", "Material": "Wool", "Size": "Large", "Country": "Portugal"}
    without_meaning = Rules({"segment": {"evidence": ["formatting", "syntactic"]}})
    assert "Material" not in paths(converted(drawing, all=True, rules=without_meaning))[1:2]


@pytest.mark.parametrize(
    ("drawing", "records"),
    [
        ("Arsenal | 2 | Chelsea | 1 \n Leeds | 0 | Hull | 3 \n Derby | 1 | Stoke | 1", 3),
        ("Name | Age | City | Score \n Ada | 31 | Leeds | 7 \n Bo | 45 | Hull | 3", 2),
        ("#Item | #Qty | #Price \n Rope | 2 | 38 \n !Total | !2 | !38", 2),
    ],
    ids=["results", "header", "total"],
)
def test_records_are_no_pairs(drawing, records):
    table = converted(drawing)
    assert (table.kind, len(table)) == ("column-wise", records)


def test_labels_that_come_again_start_another_record_under_its_key():
    table = converted("""
        4 May{r2} | Subject: | Tides
                    Room:    | 12
        5 May{r2} | Room:    | 7
                    Subject: | Knots
    """)
    assert (paths(table), table.rows) == (["", "Subject", "Room"], [["4 May", "Tides", "12"], ["5 May", "Knots", "7"]])


def test_three_headings_over_the_same_labels_name_records_but_two_are_sections():
    cards = [f"#{name}{{c2}} \n #Phone | 555 \n #Town | Leeds" for name in ("Ada", "Bo", "Cy")]
    assert converted("\n".join(cards)).rows == [[name, "555", "Leeds"] for name in ("Ada", "Bo", "Cy")]
    assert len(converted("\n".join(cards[:2]))) == 1


def test_a_unit_after_each_value_is_a_part_of_its_label():
    table = converted("#Length | 4258 | mm \n #Seats | 5 | \n #Weight | 1320 | kg \n #Paint | red{c2}")
    assert paths(table) == ["Length / mm", "Seats", "Weight / kg", "Paint"]
    assert table.rows == [["4258", "5", "1320", "red"]]


def test_words_without_a_label_go_on_from_the_value_above():
    table = converted("Address: | 12 High Street \n | Leeds \n Boats: | 3 \n | 7")
    assert paths(table) == ["Address", "Address", "Boats", ""]


def test_labels_in_any_language_may_be_told_by_a_format_of_their_own():
    rows = [("Marka", "Fiat", "Seri", "Egea"), ("Yakıt", "Dizel", "Vites", "Manuel")]
    markup = "".join("<tr><td bgcolor=#ddd>{}<td>{}<td bgcolor=#ddd>{}<td>{}".format(*row) for row in rows)
    assert converted(f"<table>{markup}</table>").rows == [["Fiat", "Egea", "Dizel", "Manuel"]]


def test_unmarked_pairs_may_be_told_by_values_that_fill_their_rows():
    table = converted("Qx | Alder Ltd{c3} \n Zy | B 12 | Vw | fine \n Kj | 2021-03-04{c3}")
    assert (paths(table), len(table)) == (["Qx", "Zy", "Vw", "Kj"], 1)


def test_a_line_over_labelled_lines_is_their_title():
    table = converted("#Flat \n Price: 400 \n Rooms: 3")
    assert (table.caption, paths(table)) == ("Flat", ["Price", "Rooms"])


def test_th_beside_several_amounts_names_records():
    assert converted("#Sales | 1,200 | 1,300 \n #Costs | 900 | 950 \n #Tax | 30 | 40").rows[1] == [
        "Costs",
        "900",
        "950",
    ]


def test_one_row_of_labels_and_values_is_a_record():
    assert record("Bid: | 12.50 | Ask: | 12.55 | Size: | 40") == {"Bid": "12.50", "Ask": "12.55", "Size": "40"}


def test_a_picture_may_stand_before_the_pairs():
    found = record(html("<img src=a.jpg alt=Portrait>{r2} | #Name | Ann | #Age | 41 \n #Party | Green | #Seat | Hull"))
    assert found == {"": "Portrait", "Name": "Ann", "Age": "41", "Party": "Green", "Seat": "Hull"}


def test_the_odd_row_with_more_cells_makes_no_second_record_and_no_larger_number():
    table = converted("<html lang=fr>" + html("#Nom | Moulin \n #Taille | 120 | 450 \n #Prix | 4 \n #Ville | Lyon"))
    assert table.values == [["Moulin", "120 450", 4, "Lyon"]]


def test_pairs_in_any_language_show_by_values_of_every_sort():
    table = converted("""
        Merkki     | Wisp   | Malli | Kombi
        Vuosi      | 2012   | Väri  | Punainen
        Polttoaine | Diesel | Ovet  | 5
        Teho       | 120 kW | Hinta | 8 900 €
    """)
    assert paths(table) == ["Merkki", "Malli", "Vuosi", "Väri", "Polttoaine", "Ovet", "Teho", "Hinta"]


def test_a_label_may_start_with_a_figure():
    found = record("Price | 18.42 | Volume | 1,284 \n Yield | 2.1% | 52W range | 11 - 23 \n Size | 4.2B | Date | May 2")
    assert found["52W range"] == "11 - 23"


def test_one_th_may_span_all_the_labels():
    found = record("#Body{r3} | Length | 158 mm \n Weight | 187 g \n Build | Glass and plastic")
    assert list(found) == ["Body / Length", "Body / Weight", "Body / Build"]


def test_the_heading_of_the_first_section_is_no_part_of_the_title():
    table = converted("#Phone{c2} \n !Body{c2} \n Weight | 187 g \n Colour | red \n !Screen{c2} \n Size | 6.1 in")
    assert (table.caption, paths(table)) == ("Phone", ["Body / Weight", "Body / Colour", "Screen / Size"])


def test_two_sides_of_an_account_under_a_header_are_no_pairs():
    table = converted("#Assets | #€ | #Debts | #€ \n Cash | 310 | Loans | 390 \n Stock | 340 | Equity | 260")
    assert table.rows == [["Cash", "310", "Loans", "390"], ["Stock", "340", "Equity", "260"]]


def test_a_value_beside_inner_labels_is_no_label():
    found = record("#Name | Alder{c2} \n #Size{r2} | #Length | 12 m \n #Width | 3 m \n #Built | 1871{c2}")
    assert found == {"Name": "Alder", "Size / Length": "12 m", "Size / Width": "3 m", "Built": "1871"}


def test_a_label_may_have_a_small_table_beside_it():
    found = record("#Name | Alder{c2} \n #Size{r2} | #Length | #Width \n 12 m | 3 m \n #Built | 1871{c2}")
    assert found == {"Name": "Alder", "Size / Length": "12 m", "Size / Width": "3 m", "Built": "1871"}


def test_the_notes_of_a_form_are_one_of_its_values():
    found = record("#Name | Alder | #Built | 1871 \n #Town | Hull | #Staff | 4 \n #Notes | Closed in winter{c3}")
    assert found["Notes"] == "Closed in winter"


def test_a_column_of_colons_under_a_title_is_no_value():
    assert record("Flat{c3} \n Rooms | : | 2 \n Built | : | 1908 \n Town | : | Hull") == {
        "Rooms": "2", "Built": "1908", "Town": "Hull",
    }  # fmt: skip


def test_key_figures_may_stand_over_their_labels():
    assert record("4 cm | 26 cm | 58 cm \n Overnight | Last week | Base depth")["Base depth"] == "58 cm"


def test_a_bold_value_after_a_colon_is_no_label():
    assert record("State: | Used | Brand: | !Akari \n Model: | GX | Size: | 7 in")["Brand"] == "Akari"


def test_each_record_of_repeated_labels_may_have_a_number():
    rows = [f"{n}. | Case: | {n}-Z | Ward: | {n + 10} \n | Street: | Mill Lane {n}{{c3}}" for n in (1, 2, 3)]
    table = converted("\n".join(rows))
    assert (paths(table), table.rows[2]) == (["", "Case", "Ward", "Street"], ["3.", "3-Z", "13", "Mill Lane 3"])


def test_labels_that_nothing_marks_may_come_round_again():
    table = converted("\n".join(f"File | K {n}/20 \n Court | Alden \n Value | {n}48,000" for n in (1, 2, 3)))
    assert (paths(table), table.rows[1]) == (["File", "Court", "Value"], ["K 2/20", "Alden", "248,000"])
