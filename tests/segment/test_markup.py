from tests.drawing import converted, paths


def test_th_outranks_what_the_values_suggest():
    assert paths(converted("#10 | #20 \n 11 | 21 \n 12 | 22")) == ["10", "20"]


def test_thead_marks_td_cells():
    table = converted("<table><thead><tr><td>Oak<td>Elm<tbody><tr><td>Pine<td>Fir<tr><td>Ash<td>Yew</table>")
    assert paths(table) == ["Oak", "Elm"]


def test_th_in_the_first_column_alone_makes_a_record_of_each_other_column():
    table = converted("#Variety | Amber | Russet \n #Harvest | August | October \n #Trees | 120 | 340")
    assert (table.kind, table.values) == ("row-wise", [["Amber", "August", 120], ["Russet", "October", 340]])


def test_th_on_every_cell_is_misuse():
    table = converted("#Port | #Ships | #Cranes \n #Alder | #140 | #6 \n #Brine | #92 | #4")
    assert table.rows == [["Alder", "140", "6"], ["Brine", "92", "4"]]


def test_totals_in_th_are_records():
    table = converted("#Port | #Ships \n #All | #232 \n Alder | 140 \n Brine | 92 \n #Total | #232")
    assert [row[0] for row in table.rows] == ["All", "Alder", "Brine", "Total"]


def test_sub_attributes_in_td_complete_a_marked_row():
    table = converted("#Farm{r2} | #Barley{c2} \n Area | Yield \n Ashby | 12 | 61 \n Corve | 30 | 58")
    assert paths(table) == ["Farm", "Barley / Area", "Barley / Yield"]


def test_one_column_under_a_th_is_data():
    assert converted("#Departments \n Foreign trade \n Consumer affairs").rows == [
        ["Foreign trade"],
        ["Consumer affairs"],
    ]
