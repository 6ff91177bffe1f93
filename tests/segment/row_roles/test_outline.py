from tests.drawing import converted, lefts


def test_numbering_gives_the_levels_of_labels_that_are_not_set_in():
    table = converted("""
        #                | #2022 | #2021
        A. Fixed assets  |       |
        I. Intangibles   |       |
        Licences         | 3     | 4
        II. Tangibles    |       |
        1. Land          | 5     | 6
        2. Plant         | 58    | 62
        B. Cash          | 65    | 362
    """)
    assert lefts(table) == [
        "A. Fixed assets / I. Intangibles / Licences",
        "A. Fixed assets / II. Tangibles / 1. Land",
        "A. Fixed assets / II. Tangibles / 2. Plant",
        "B. Cash",
    ]


def test_initials_are_no_numbering():
    table = converted("#Name | #Age \n A. Moor | 31 \n I. Fell | 45 \n C. Tarn | 22 \n V. Beck | 50")
    assert lefts(table) == ["A. Moor", "I. Fell", "C. Tarn", "V. Beck"]


def test_a_label_beside_line_numbers_may_open_a_section():
    table = converted("""
        #Line  | #Item | #2023
        Line 1 | Homes | 48.9
               | Memo: |
        Line 2 | Land  | 4.1
    """)
    assert table.rows == [["", "Line 1", "Homes", "48.9"], ["Memo", "Line 2", "Land", "4.1"]]


def test_one_row_that_is_set_in_far_down_is_nested():
    rows = [f"{'>' * (number == 33)}Port {number} | {number % 7}" for number in range(60)]
    assert lefts(converted("\n".join(["#Port | #Ships", *rows])))[33] == "Port 32 / Port 33"
