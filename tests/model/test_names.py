from tab2xml.model.names import unique_names


def test_a_name_that_was_unique_is_never_taken_by_a_repeat():
    assert unique_names(["Goals", "Goals", "Goals_2", "Goals"]) == ["Goals", "Goals_3", "Goals_2", "Goals_4"]
