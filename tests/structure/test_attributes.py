from tests.drawing import converted, paths


def test_a_name_wrapped_over_two_rows_is_one_step():
    table = converted("!Delivery | !Last | !Days \n !month | !trade | !open \n March | 15 | 22 \n June | 21 | 20")
    assert paths(table) == ["Delivery month", "Last trade", "Days open"]


def test_a_main_attribute_with_blanks_beside_it_covers_its_sub_attributes():
    table = converted("# | #Barley | # | #Oats | # \n #Farm | #Area | #Yield | #Area | #Yield \n Ashby | 1 | 2 | 3 | 4")
    assert paths(table) == ["Farm", "Barley / Area", "Barley / Yield", "Oats / Area", "Oats / Yield"]
