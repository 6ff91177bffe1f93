from tests.drawing import converted, paths


def test_a_name_wrapped_over_two_rows_is_one_step():
    table = converted("!Delivery | !Last | !Days \n !month | !trade | !open \n March | 15 | 22 \n June | 21 | 20")
    assert paths(table) == ["Delivery month", "Last trade", "Days open"]


def test_a_main_attribute_with_blanks_beside_it_covers_its_sub_attributes():
    table = converted("# | #Barley | # | #Oats | # \n #Farm | #Area | #Yield | #Area | #Yield \n Ashby | 1 | 2 | 3 | 4")
    assert paths(table) == ["Farm", "Barley / Area", "Barley / Yield", "Oats / Area", "Oats / Yield"]


def test_a_column_number_and_the_units_under_names_that_span_rows_are_steps_of_their_own():
    assert paths(converted("| (1) | (2) \n | OLS | IV \n Age | 0.18 | 0.21 \n Pay | 0.03 | 0.02"))[1:] == [
        "(1) / OLS",
        "(2) / IV",
    ]
    table = converted("""
        {r2} | Dividend{c2} | Sum{r2}
        Half | Final
        | yen | yen | million
        2018 | 12.0 | 14.0 | 612
        2019 | 13.0 | 14.0 | 636
    """)
    assert paths(table)[2:] == ["Dividend / Final / yen", "Sum / million"]
