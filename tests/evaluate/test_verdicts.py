from dataclasses import replace

import pytest

from tab2xml.evaluate.answers import answer_of
from tab2xml.evaluate.corpora import LabelledPage
from tab2xml.evaluate.labels import Label, LabelledFact
from tab2xml.evaluate.verdicts import judge
from tab2xml.model.analysis import Analysis
from tab2xml.model.document import Document
from tab2xml.model.table import Cells, Column, Table

PAGE = LabelledPage("page", "site", "corpus", Document("page", ""), ())
#        | Net sales / 2019
#  Pears | 3
#  Plums | 4
TABLE = Table(
    (Column("Fruit", role="stub"), Column("Net sales 2019", ("Net sales", "2019"))),
    (Cells(["Pears", "Plums"], ["Pears", "Plums"]), Cells(["3", "4"], [3, 4])),
    kind="time",
)
FOUND = answer_of(Analysis(0, True, 1.0, "time", 2, 1, (TABLE,)))


def paths(*facts, header_cols=1):
    return judge(PAGE, Label(0, True, header_cols=header_cols, facts=facts), FOUND).credit["paths"]


def test_only_what_is_labelled_is_judged():
    verdict = judge(PAGE, Label(0, True, "row-wise", header_rows=2), FOUND)
    assert verdict.credit == {"areas": 1, "kind": 0, "whole": 0}
    assert verdict.faults == ("kind: found time, labelled row-wise",)


def test_areas_need_both_counts():
    assert judge(PAGE, Label(0, True, header_rows=1, header_cols=1), FOUND).credit["areas"] == 0
    assert judge(PAGE, Label(0, True, header_rows=2, header_cols=2), FOUND).credit["areas"] == 0


@pytest.mark.parametrize(
    "label", [Label(0, True, header_rows=2, header_cols=0), Label(0, True, "column-wise", header_rows=2, header_cols=2)]
)
def test_a_lists_key_column_is_not_judged(label):
    assert judge(PAGE, label, FOUND).credit["areas"] == 1


@pytest.mark.parametrize(
    ("analysis", "fault"),
    [(replace(FOUND, genuine=False), "taken for layout, but labelled data"), (None, "no such table was read")],
)
def test_a_table_that_was_not_found_earns_nothing(analysis, fault):
    verdict = judge(PAGE, Label(0, True, "time", 2, 1), analysis)
    assert (verdict.credit, verdict.faults) == ({"areas": 0, "kind": 0, "whole": 0}, (fault,))


def test_layout_taken_for_data_is_a_miss():
    assert judge(PAGE, Label(0, False), FOUND).faults == ("taken for data, but labelled layout",)


@pytest.mark.parametrize(
    ("top", "right"),
    [
        (("NET  SALES:", "２０１９"), True),
        (("Net", "sales 2019"), True),
        (("Net sales[note 12]", "2019"), True),
        (("Net(a) sales", "2019 p"), True),
        (("a Net sales", "2019"), False),
        (("Net sales total", "2019"), False),
        (("2019",), False),
        ((), False),
        (None, True),
    ],
)
def test_paths_are_compared_by_letters_without_footnote_marks(top, right):
    assert paths(LabelledFact("3", 0, 1, top)) == right


def test_paths_is_the_share_of_values_and_either_left_path_will_do():
    either = LabelledFact("3", 0, 1, left=("Total", "Pears"), left_alt=("Pears",))
    assert paths(either, LabelledFact("4", 1, 1, left=("Pears",)), LabelledFact("-", 9, 9)) == 0.5


def test_values_taken_as_row_names_count_only_where_the_left_area_is_labelled():
    facts = LabelledFact("Pears", 0, 0), LabelledFact("3", 0, 1)
    assert (paths(*facts, header_cols=None), paths(*facts, header_cols=1)) == (1, 0.5)
