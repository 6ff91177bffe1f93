import pytest

from tests.values.reading import read, shown, table


@pytest.mark.parametrize(
    ("header", "cells", "expected"),
    [
        ("Ashby", "08:17|16:42|24:00", "08:17:00|16:42:00|'24:00'"),
        ("Time", "9:30|14:00", "09:30:00|14:00:00"),
        ("Departs", "9:41|13:02", "09:41:00|13:02:00"),
        ("Time", "12 am|12:05 PM|7.30 p.m.", "00:00:00|12:05:00|19:30:00"),
        ("Time", "9:30 pm|9:45 pm|10:30", "21:30:00|21:45:00|'10:30'"),
        ("Heure", "9h30|14h00", "09:30:00|14:00:00"),
        ("時間", "午後3:05", "15:05:00"),
        ("Time", "03:12 UTC", "03:12:00+00:00"),
    ],
)
def test_times_of_day(header, cells, expected):
    assert read(cells, header) == f"time: {expected}"


@pytest.mark.parametrize(
    ("header", "cells"),
    [
        ("Time", "3:45|4:12"),
        ("Time", "03:45|04:12"),
        ("Time", "12:47|13:02"),
        ("Time", "09:10|18:20|22:15|31:05"),
        ("Time", "09:33.35|10:08.50"),
        ("Start", "7:30|8:00"),
        ("Duration", "08:15|10:30"),
        ("Result", "21:15|09:21"),
        ("Hours", "09:00-10:30"),
        ("Time", "13:00 pm"),
    ],
)
def test_durations_scores_and_ranges_stay_text(header, cells):
    assert read(cells, header) == "text"


def test_a_time_beside_a_rank_is_a_result():
    assert shown(table({"Rank": "1|2", "Time": "09:15|10:30"})[1]) == "text"


def test_times_in_korean_and_with_points():
    assert read("13시 30분|오전 9시 5분|오후 3시 10분|오후 4시 00분") == "time: '13시 30분'|09:05:00|15:10:00|16:00:00"
    assert read("20.15|22.30", "Zeit") == read("20.15|22.30", "", caption="19 Jan 2008") == "time: 20:15:00|22:30:00"
    assert read("20.15|22.30", "Price") == read("20.15|22.30", "") == "decimal: 20.15|22.30"


def test_a_log_is_led_by_its_times():
    assert read("10:04|11:23|13:31", "Laikas") == "time: 10:04:00|11:23:00|13:31:00"
    assert read("13:31|10:04|11:23", "Laikas") == "text"


@pytest.mark.parametrize(
    ("header", "cells", "expected"),
    [
        ("Main St", "6:05a|12:10p", "06:05:00|12:10:00"),
        ("Hora", "21:00 h|18:30 h", "21:00:00|18:30:00"),
        ("Hora", "16h|20h|18h30", "16:00:00|20:00:00|18:30:00"),
        ("Aika", "klo 18.30|klo 9.00", "18:30:00|09:00:00"),
        ("Tijd", "20.00 uur|9.15 uur", "20:00:00|09:15:00"),
        ("時刻", "6:07発|6:25着", "06:07:00|06:25:00"),
        ("Partenza", "06.15|07.17|13.42", "06:15:00|07:17:00|13:42:00"),
        ("Zeit", "17:35:12|17:29:59", "17:35:12|17:29:59"),
    ],
)
def test_other_spellings_of_times(header, cells, expected):
    assert read(cells, header) == f"time: {expected}"


def test_a_fare_in_a_timetable_is_no_time():
    columns = table({"Ab": "13:12|14:19|15:31", "Ticket": "12.50|14.20|19.30"}, caption="Fahrplan")
    assert shown(columns[1]) == "decimal: 12.50|14.20|19.30"


def test_hours_under_time_are_durations():
    assert read("6h|12h|18h", "Time") == "integer: 6|12|18"


def test_a_morning_timetable_is_on_the_24_hour_clock_outside_english():
    morning = "8:42|9:45|11:50"
    assert read(morning, "Markt", caption="Fahrplan", language="de") == "time: 08:42:00|09:45:00|11:50:00"
    assert (
        read(morning, "Market", caption="Timetable", language="en") == read(morning, "Markt", language="de") == "text"
    )


def test_columns_show_each_other_the_24_hour_clock():
    assert shown(table({"Sunrise": "6:45|6:43", "Sunset": "17:41|17:43"})[0]) == "time: 06:45:00|06:43:00"
    assert list(map(shown, table({"Subuh": "04:42", "Isya": "19:22"}))) == ["time: 04:42:00", "time: 19:22:00"]


def test_a_time_right_after_a_date_is_a_time_of_day():
    assert shown(table({"Date": "5 March|9 March", "Time": "14:37|9:12"})[1]) == "time: 14:37:00|09:12:00"


def test_a_place_is_a_rank_in_the_first_column_and_otherwise_a_venue():
    assert shown(table({"Место": "1|2", "Время": "09:15|10:30"})[1]) == "text"
    assert shown(table({"Время": "09:15|10:30", "Место": "Зал|Сад"})[0]) == "time: 09:15:00|10:30:00"


def test_a_log_is_led_by_times_with_seconds_under_any_header():
    assert read("21:14:50|21:09:02|20:58:11", "Played") == "time: 21:14:50|21:09:02|20:58:11"
