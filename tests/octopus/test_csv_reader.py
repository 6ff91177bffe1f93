from pathlib import Path

import pytest

import tab2xml
from tab2xml import InputError
from tab2xml.octopus.csv_reader import read_csv

ROWS = [["Peru", "007", "1,5"], ["Côte d'Ivoire", "12", "a;b"]]


@pytest.mark.parametrize(
    "text",
    [
        'Land,No,Note\nPeru,007,"1,5"\nCôte d\'Ivoire,12,a;b',
        'Land;No;Note\r\nPeru;007;1,5\r\nCôte d\'Ivoire;12;"a;b"\r\n',
        "Land\tNo\tNote\rPeru\t007\t1,5\rCôte d'Ivoire\t12\ta;b\r",
        'Land,,\nAs of May, 2020\n\nLand,No,Note\n,,\nPeru,007,"1,5"\n  \nCôte d\'Ivoire,12,a;b\n\n',
        'sep=;\nLand;No;Note;\nPeru;007;1,5;\nCôte d\'Ivoire;12;"a;b";',
        'Land, No, Note\nPeru, 007, "1,5"\nCôte d\'Ivoire, 12, a;b',
    ],
)
def test_files_as_people_save_them(text):
    table = read_csv(text, "own.csv", "LAND")
    assert ([column.name for column in table.columns], table.rows) == (["Land", "No", "Note"], ROWS)


def test_a_list_of_one_column_keeps_its_commas():
    assert read_csv("Name\nHamilton, Lewis\nMassa\n", "own.csv", "name").rows == [["Hamilton, Lewis"], ["Massa"]]


def test_ragged_rows_lose_nothing():
    table = read_csv("A,A\n1\n2,3\n4,5\n6,7,8\n", "own.csv")
    assert [column.name for column in table.columns] == ["A", "A_2", "column_3"]
    assert table.rows == [["1", "", ""], ["2", "3", ""], ["4", "5", ""], ["6", "7", "8"]]


@pytest.mark.parametrize(("text", "cause"), [("\n \n", "empty"), ('Land,No\nPeru,"7\nChad,8\n', "quotation marks")])
def test_a_file_that_cannot_be_read_names_the_cause(text, cause):
    with pytest.raises(InputError, match=cause):
        read_csv(text, "own.csv", "Land")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_own_cells_are_not_typed_and_all_text_stays_text(lake, add, encoding):
    add("a.html", "Lands", "Country|Motto", "Côte d'Ivoire|=1+1", "Pérou|Firme")
    own = "Pays,Téléphone,Numéro\r\nCôte d'Ivoire,+225 27 20,007\r\nPérou,@réception, 1.50\r\n"
    Path("own.csv").write_bytes(own.encode(encoding))
    table = lake.extend("own.csv", "pays", "motto")
    assert tab2xml.render([table], "csv").decode().splitlines()[1:] == [
        "Côte d'Ivoire,'+225 27 20,007,'=1+1,a.html#0,Motto",
        "Pérou,'@réception, 1.50,Firme,a.html#0,Motto",
    ]
    assert tab2xml.render([table], "csv", tab2xml.OutputOptions(formula_guard=False)).decode().splitlines()[1:] == [
        "Côte d'Ivoire,+225 27 20,007,=1+1,a.html#0,Motto",
        "Pérou,@réception, 1.50,Firme,a.html#0,Motto",
    ]


def test_a_workbook_is_to_be_saved_as_csv(lake, add):
    add("a.html", "Lands", "Country|Motto", "Chile|Razón", "Pérou|Firme")
    Path("own.xlsx").write_bytes(tab2xml.render(tab2xml.read("a.html"), "xlsx"))
    with pytest.raises(InputError, match=r"own.xlsx: .*an Excel workbook \(.xlsx\); save it as CSV first"):
        lake.extend("own.xlsx", "Country", "motto")
