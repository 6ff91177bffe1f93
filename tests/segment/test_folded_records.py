from tests.drawing import analysed, converted, paths


def test_each_row_of_a_folded_header_names_one_row_of_each_record():
    analysis = analysed("""
        Members{c3}
        #No{r2} | #Name | #Phone
                  #Address{c2}
        1{r2}   | Ada   | 555-1
                  1 Mill Row{c2}
        2{r2}   | Bo    | 555-2
                  2 Net Lane{c2}
        Source: the club{c3}
    """)
    [table] = analysis.parts
    assert paths(table) == ["No", "Name", "Phone", "Address"]
    assert table.rows == [["1", "Ada", "555-1", "1 Mill Row"], ["2", "Bo", "555-2", "2 Net Lane"]]
    assert (analysis.header_rows, table.caption, table.notes[0].text) == (3, "Members", "Source: the club")
    assert [(fact.row, fact.col) for fact in table.facts() if fact.top == ("Address",)] == [(4, 1), (6, 1)]


def test_a_wide_cell_under_each_record_is_one_of_its_values():
    table = converted("""
        #Title      | #Date      | #Pages
        Harbour map | 2024-01-02 | 12
        Shows the new piers{c3}
        Tide list   | 2024-03-01 | 3
        Pier survey | 2024-02-03 | 7
        What the divers found{c3}
    """)
    assert [row[::3] for row in table.rows] == [
        ["Harbour map", "Shows the new piers"],
        ["Tide list", ""],
        ["Pier survey", "What the divers found"],
    ]
    assert table.notes == ()


def test_a_wide_cell_over_each_record_is_its_section():
    table = converted("#Item | #Qty \n North{c2} \n Rope | 2 \n South{c2} \n Pin | 3 \n Counted in May{c2}")
    assert table.rows == [["North", "Rope", "2"], ["South", "Pin", "3"]]


def test_rows_under_one_spanning_name_stay_records():
    table = converted(
        "#Port | #Year | #Ships \n Alder{r2} | 2019 | 14 \n 2020 | 15 \n Brine{r2} | 2019 | 9 \n 2020 | 8"
    )
    assert len(table) == 4


def test_main_attributes_stay_over_both_lines():
    table = converted("""
        #Holding{r3} | #This year | #Last year
                       #Shares    | #Shares
                       #Worth     | #Worth
        Alder{r2}    | 1,150      | 380
                       32         | 31
        Brine{r2}    | 1,500      | 1,500
                       23         | 27
    """)
    assert paths(table)[1:] == ["This year / Shares", "Last year / Shares", "This year / Worth", "Last year / Worth"]
    assert table.values == [["Alder", 1150, 380, 32, 31], ["Brine", 1500, 1500, 23, 27]]


def test_a_record_may_fold_over_three_rows_of_which_two_start_alike():
    header = "#File{r2} | #Title{c2} \n #No | #Date \n #Case | #Author{c2}"
    table = converted(f"{header} \n a.pdf{{r2}} | Piers{{c2}} \n 6/15 | 2013-03-13 \n open | Ada{{c2}}")
    assert dict(zip(paths(table), *table.rows)) == {
        "File": "a.pdf", "Title": "Piers", "No": "6/15", "Date": "2013-03-13", "Case": "open", "Author": "Ada",
    }  # fmt: skip


def test_words_under_one_cell_of_each_record_belong_to_it():
    table = converted("#Name | #Street | #Age \n Ann | Mill Lane | 41 \n | Hull | \n Bo | High Street | 38 \n | York |")
    assert table.rows == [["Ann", "Mill Lane", "41", "Hull"], ["Bo", "High Street", "38", "York"]]


def test_a_menu_describes_each_dish_under_its_price():
    table = converted("!Soup | 4.50 \n Tomato{c2} \n !Pie | 11.50 \n Beef and ale{c2} \n !Fish | 14.00 \n Cod{c2}")
    assert table.rows == [["Soup", "4.50", "Tomato"], ["Pie", "11.50", "Beef and ale"], ["Fish", "14.00", "Cod"]]


def test_a_labelled_row_beside_the_number_of_its_record_is_a_column():
    table = converted("""
        #No | #Town | #Lot | #Area | #Price
        1{r2} | Hull | 412 | 1,286 | 5,120
        Remark | Farm land{c3}
        2{r2} | York | 415 | 96 | 386
        Remark | A road{c3}
    """)
    assert (table.columns[-1].name, [row[-1] for row in table.rows]) == ("Remark", ["Farm land", "A road"])
