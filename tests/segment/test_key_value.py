from tests.drawing import converted, paths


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
