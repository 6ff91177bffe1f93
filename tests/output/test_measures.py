import io

import openpyxl
import pytest
from lxml import etree

from tab2xml.model.errors import UsageError
from tab2xml.output.formats import OutputOptions, render, scale_remark
from tests.output.tables import EARNINGS, measured, strings, table

CAPS = [("53.71B", 53.71, None, 10**9), ("900M", 900, None, 10**6), ("12", 12, None, None)]
SIZES = [("94 MB", 94, "MB", None), ("1.2 GB", 1.2, "GB", None)]
WEIGHTS = [("610 kg", 610, "kg", None), ("n/a", None, "kg", None)]


def lines(*columns, **options):
    return render([table(*columns)], "csv", OutputOptions(**options)).decode().splitlines()


@pytest.mark.parametrize(
    ("cells", "written"),
    [
        (CAPS, ["53.71B", "900M", "12"]),
        (CAPS[:1], ["53.71B"]),
        (SIZES, ["94 MB", "1.2 GB"]),
        ([("$5", 5, "$", None), ("€6", 6, "€", None)], ["$5", "€6"]),
        ([("$5", 5, "$", 1000), ("6", 6, "$", 1000), ("7%", 7, "%", None)], ["5", "6", "7%"]),
        ([("12.5%", 12.5, "%", None)], ["12.5"]),
    ],
)
def test_a_number_is_bare_only_if_its_cell_loses_nothing(cells, written):
    assert lines(measured("n", *cells)) == ["n", *written]
    sheet = openpyxl.load_workbook(io.BytesIO(render([table(measured("n", *cells))], "xlsx"))).worksheets[0]
    assert [str(cell.value) for cell in sheet["A"]] == ["n", *written]


def test_a_unit_word_of_the_whole_column_comes_last_unless_the_header_has_it():
    assert lines(measured("Crop", *WEIGHTS), strings("Tea", "a", "b")) == ["Crop,Tea,Crop_unit", "610,a,kg", ",b,"]
    assert lines(measured("Crop (kg)", *WEIGHTS[:1])) == ["Crop (kg)", "610"]


def test_an_applied_scale_leaves_bare_numbers_and_keeps_unlike_units():
    assert lines(measured("n", *CAPS), apply_scale=True) == ["n", "53710000000", "900000000", "12"]
    mixed = measured("n", ("$2M", 2, "$", 10**6), ("€3", 3, "€", None))
    assert lines(mixed, apply_scale=True) == ["n", "2000000 $", "3 €"]


def test_scales_are_applied_in_xml_also_inside_cells():
    host = table(strings("host", "text", nested={0: (EARNINGS,)}), index=1)
    root = etree.fromstring(render([host, EARNINGS], "xml", OutputOptions(apply_scale=True)))
    assert (root.xpath("//@value"), root.xpath("//@scale")) == (["9100000000", "9100000000", "6.07"], [])
    assert host.cells[0].nested[0] == (EARNINGS,)


def test_a_scale_cannot_be_applied_to_text():
    with pytest.raises(UsageError, match="only one"):
        EARNINGS.to_pandas(text=True, apply_scale=True)


def test_a_scale_that_is_left_out_is_remarked_on():
    remark = "CSV leaves out that some numbers have a scale (x 1,000,000): add --apply-scale or --long"
    assert scale_remark([EARNINGS], ["xml", "csv"], OutputOptions()) == remark
    assert scale_remark([EARNINGS], ["parquet"], OutputOptions()) == ""
    assert scale_remark([EARNINGS], ["csv"], OutputOptions(apply_scale=True)) == ""
    assert scale_remark([table(measured("n", *CAPS))], ["csv"], OutputOptions()) == ""
