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
