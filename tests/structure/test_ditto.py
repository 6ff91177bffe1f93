from tests.drawing import converted


def labels(drawing):
    return [row[0] for row in converted(drawing).rows]


def test_a_blank_label_over_records_with_names_of_their_own_means_as_above():
    table = converted(
        "#Country | #Tea | #Stock\nIndia | Assam | 310\n | Nilgiri | 95\n | Sikkim | 12\nChina | Yunnan | 188"
    )
    assert [row[0] for row in table.rows] == ["India", "India", "India", "China"]
    assert table.groups == [("India",), ("India",), ("India",), ()]


def test_errors_under_their_estimates_take_their_label():
    drawing = " | #A | #B\nrain | 0.41 | 0.37\n | (0.15) | (0.09)\nsun | 1.20 | 0.95\n | (0.87) | (0.80)"
    assert labels(drawing) == ["rain", "rain", "sun", "sun"]


def test_errors_take_their_label_over_many_rows_without_one():
    estimates = [f"{name} | 0.41 | 0.37\n | (0.15) | (0.09)" for name in ("rain", "sun", "wind", "fog")]
    fit = [f"fit {name} | 2.5 | 3.5" for name in "abcdefgh"]
    assert labels("\n".join([" | #A | #B", *estimates, *fit]))[:4] == ["rain", "rain", "sun", "sun"]


def test_the_blank_labels_of_a_statements_subtotals_stay_blank():
    drawing = "#Item | #2024 | #2023\nStock | 1,200 | 900\n | 1,725 | 1,550\nLoans | 300 | 280\n | 1,425 | 1,270"
    assert labels(drawing) == ["Stock", "", "Loans", ""]


def test_a_day_is_written_once_for_its_times():
    table = converted("""
        #Day  | #Time | #Height
        1 May | 03:10 | 4.2
              | 09:22 | 0.8
              | 15:31 | 4.4
        2 May | 03:58 | 4.1
              | 10:05 | 0.9
    """)
    assert [row[0] for row in table.rows] == ["1 May", "1 May", "1 May", "2 May", "2 May"]
