from tests.drawing import analysed, converted, paths


def test_spacer_rows_rule_lines_and_empty_columns_go_but_are_still_counted():
    analysis = analysed("""
               | |
        #Hive  | | #Frames
        -----  | | -----
        Amber  | | 10
               | |
        Clover | | 8
    """)
    [table] = analysis.parts
    assert (paths(table), table.rows) == (["Hive", "Frames"], [["Amber", "10"], ["Clover", "8"]])
    assert analysis.header_rows == 2
    assert [column.position for column in table.columns] == [0, 2]
    assert [(fact.row, fact.col) for fact in table.facts()] == [(3, 2), (5, 2)]


def test_an_oversized_colspan_makes_no_columns():
    table = converted("""
        #Hives in May{c100}
        #Hive  | #Frames{c99}
        Amber  | 10
        Clover | 8
    """)
    assert (table.caption, paths(table), table.rows[0]) == ("Hives in May", ["Hive", "Frames"], ["Amber", "10"])


def test_numbers_split_over_cells_are_joined():
    table = converted("""
        #Segment | #Result{c3}   | #Margin{c2}
        Retail   | $ | (415 | )  | 12.5 | %
        Freight  | 4,075{c2} |   | (3.0 | )%
    """)
    assert table.rows == [["Retail", "$(415)", "12.5%"], ["Freight", "4,075", "(3.0)%"]]
    assert [row[1] for row in table.values] == [-415, 4075]


def test_a_column_of_currencies_or_units_is_no_fragment():
    table = converted("""
        #Country | #Sign | #Name  | #Unit
        Peru     | $     | dollar | %
        Italy    | €     | euro   | %
    """)
    assert table.rows == [["Peru", "$", "dollar", "%"], ["Italy", "€", "euro", "%"]]


def test_a_column_of_separators_goes():
    table = converted("""
        Date   | : | 16 May 2001
        Index  | : | 300.25
        Change | : | -7.22
    """)
    assert (paths(table), table.rows) == (["Date", "Index", "Change"], [["16 May 2001", "300.25", "-7.22"]])


def test_sparse_columns_with_names_of_their_own_stay_apart():
    table = converted("""
        #Entry | #Amount{c2}
        #      | #Debit | #Credit
        Rent   | 400    |
        Sales  |        | 900
    """)
    assert table.rows == [["Rent", "400", ""], ["Sales", "", "900"]]


def test_a_sign_in_a_column_of_its_own_name_stays_there():
    table = converted("#Item | #Value | #Unit\nGrowth | 3.1 | %\nMass | 200 | kg")
    assert table.rows == [["Growth", "3.1", "%"], ["Mass", "200", "kg"]]
    table = converted("#Country | #Symbol | #Rate\nUSA | $ | 1.00\nUK | £ | 0.80")
    assert table.rows == [["USA", "$", "1.00"], ["UK", "£", "0.80"]]


def test_a_percent_sign_that_heads_a_column_is_no_piece_of_the_year_beside_it():
    table = converted("#Party | #2020 | #%\nRed | 120 | 60\nBlue | 80 | 40")
    assert [column.name for column in table.columns] == ["Party", "2020", "%"]


def test_a_currency_sign_may_follow_its_amount():
    table = converted("#Ware | #Netto{c2} | #Brutto{c2}\nTee | 3,50 | € | 4,20 | €\nBrot | 2,00 | € | 2,40 | €")
    assert table.rows == [["Tee", "3,50€", "4,20€"], ["Brot", "2,00€", "2,40€"]]


def test_a_column_of_icons_beside_the_labels_stays():
    table = converted("# | #Basic | #Pro \n Mail | <img src=y.png> | 5 \n Chat | <img src=n.png> | 9")
    assert [column.path for column in table.columns] == [(), ("Basic",), ("Pro",)]


def test_a_line_between_every_two_rows_starts_no_new_header():
    rows = ["#Product | #Price", "Fern | 29.98", "Pot | 20.25", "Payment | Card", "Total | 50.23"]
    assert len(converted("\n <hr>{c2} \n".join(rows)).rows) == 4
