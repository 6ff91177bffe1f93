import pytest

from tests.values.reading import read, shown, table


@pytest.mark.parametrize(
    "cell",
    [
        *(
            "2024-03-05",
            "2024/3/5",
            "2024. 03. 05.",
            "2024年3月5日",
            "2024年3月5日(火)",
            "2024년 3월 5일",
            "２０２４／０３／０５",
        ),
        *("5 March 2024", "March 5th, 2024", "Tue, 05-MAR-2024", "the 5th of Mar. 2024", "5 mars 2024", "5. März 2024"),
        *("mar., 5 de marzo de 2024", "5 марта 2024 г.", "2024. március 5.", "5 Mart 2024 Salı", "٥ مارس ٢٠٢٤"),
        *("5 मार्च 2024", "ngày 5 tháng 3 năm 2024", "terça-feira, 5 de março de 2024", "5 มี.ค. 2024"),
    ],
)
def test_spellings_of_a_date(cell):
    assert read(cell) == "date: 2024-03-05"


@pytest.mark.parametrize(
    "cell",
    [
        *("March 2024", "5 March", "5-Mar-24", "13/04/20", "2024-03", "yesterday", "3 days ago", "5–7 March 2024"),
        *(
            "5 March 2024 –",
            "before 5 March 2024",
            "1st Sunday of March 2024",
            "March 2024 (5)",
            "5 x 2000",
            "5 May 2024 7:30",
            "12 Main 2020",
        ),
        *(
            "2023-02-29",
            "1402/05/12",
            "5 March 2567",
            "113/03/05",
            "do 05.03.2024",
            "4711-10-12",
            "2024-03-05 09:00-10:30",
            "5 March 2024 9:00 EST",
        ),
    ],
)
def test_what_is_not_one_whole_date_stays_text(cell):
    assert read(cell) == "text"


@pytest.mark.parametrize(
    ("cells", "context", "expected"),
    [
        ("03/04/2020|05/06/2020", {}, "text"),
        ("03/04/2020", {"language": "en"}, "text"),
        ("03/04/2020", {"language": "ja"}, "text"),
        ("03.04.2020", {"language": "en-US"}, "text"),
        ("03/04/2020", {"language": "en-US"}, "date: 2020-03-04"),
        ("03/04/2020", {"language": "en-GB"}, "date: 2020-04-03"),
        ("3.4.2020", {"language": "de"}, "date: 2020-04-03"),
        ("03/04/2020", {"language": "de", "locale": "en_US"}, "date: 2020-03-04"),
        ("03/04/2020|13/04/2020", {"locale": "en-US"}, "date: 2020-04-03|2020-04-13"),
        ("03/04/2020|4/13/2020", {}, "date: 2020-03-04|2020-04-13"),
        ("13/04/2020|04/13/2020|01/02/2020", {"language": "de"}, "text"),
        ("Thu, 01/11/2024|Fri, 10/13/2023", {}, "date: 2024-01-11|2023-10-13"),
        ("01/01/2020|02/02/2021", {}, "date: 2020-01-01|2021-02-02"),
        ("13.04.2020|14.04.2020|03/04/2020", {}, "date: 2020-04-13|2020-04-14|'03/04/2020'"),
        ("2020-04-13|2020-04-14|03/04/2020", {}, "date: 2020-04-13|2020-04-14|'03/04/2020'"),
    ],
)
def test_day_and_month_are_told_apart_by_evidence_only(cells, context, expected):
    assert read(cells, **context) == expected


def test_a_sibling_column_in_the_same_format_settles_the_order():
    sent, _, other = table({"Sent": "03/04/2020", "Paid": "25/04/2020", "Due": "03-04-2020"})
    assert (shown(sent), shown(other)) == ("date: 2020-04-03", "text")


def test_a_month_name_that_languages_disagree_on_needs_evidence():
    assert read("5 listopada 2020") == "text"
    assert read("5 listopada 2020", language="hr") == "date: 2020-10-05"
    assert read("5 listopada 2020|6 grudnia 2020") == "date: 2020-11-05|2020-12-06"


def test_a_date_that_does_not_exist_keeps_its_text():
    assert read("2020-02-28|2020-02-30|2020-02-29|n/a") == "date: 2020-02-28|'2020-02-30'|2020-02-29|None"


@pytest.mark.parametrize(
    ("cells", "expected"),
    [
        ("2024-03-05T10:00:00Z", "2024-03-05 10:00:00+00:00"),
        ("2024-03-05T10:00:01.25-05:30", "2024-03-05 10:00:01.250000-05:30"),
        ("Tue, 5 Mar 2024 10:00:00 +0100", "2024-03-05 10:00:00+01:00"),
        ("March 5, 2024 at 12:15 a.m.", "2024-03-05 00:15:00"),
        ("25.03.2024, 14:30 Uhr", "2024-03-25 14:30:00"),
        ("2024-03-05 10:00|2024-03-05 11:00|2024-03-06", "2024-03-05 10:00:00|2024-03-05 11:00:00|'2024-03-06'"),
    ],
)
def test_dates_with_times(cells, expected):
    assert read(cells) == f"datetime: {expected}"


@pytest.mark.parametrize(
    ("cells", "expected"),
    [
        ("10:30, 5 March 2024|14:05, 15 April 2024", "datetime: 2024-03-05 10:30:00|2024-04-15 14:05:00"),
        ("Wed Apr 17 18:00:00 2024", "datetime: 2024-04-17 18:00:00"),
        ("on 5 March 2024|n/a", "date: 2024-03-05|None"),
        ("about 5 March 2024", "text"),
        ("Resigned January 7, 2021", "text"),
    ],
)
def test_dateparser_reads_what_our_forms_miss(cells, expected):
    assert read(cells) == expected


def test_nepali_dates_are_not_taken_for_gregorian_ones():
    assert read("2080-05-12|2081-01-03") == "text"
    assert read("2045/05/12|1998/01/03", language="ne") == read("2045/05/12", "Date (B.S.)") == "text"
    assert read("2045-05-12|2081-01-03") == "date: 2045-05-12|2081-01-03"


@pytest.mark.parametrize(
    ("cell", "language"),
    [
        ("Di., 05.03.2024", "de"),
        ("05.03.2024 (Di)", "de"),
        ("05.03.2024, вт", "ru"),
        ("terça-feira, 05/03/2024", "pt"),
        ("Tue 2024-03-05", None),
        ("March 5, 2024*", None),
        ("[2024-03-05]", None),
        ("令和6年3月5日", None),
        ("民國113年3月5日", None),
        ("113/03/05", "zh-TW"),
        ("5 มีนาคม 2567", None),
    ],
)
def test_weekdays_and_eras(cell, language):
    assert read(cell, language=language) == "date: 2024-03-05"


def test_the_first_year_of_an_era_and_words_that_are_no_weekday_or_era():
    assert read("令和元年5月7日") == "date: 2019-05-07"
    assert (
        read("do 05.03.2024", language="pl") == read("洪武3年3月5日") == read("618年6月18日", language="zh") == "text"
    )


def test_codes_that_start_like_dates():
    assert read("2024-03-05 A") == read("101-1-2", language="zh-TW") == "text"


def test_eight_digits_are_a_date_under_its_header():
    assert read("20240305|20231218", "Trade date") == "date: 2024-03-05|2023-12-18"
    assert read("20240305|20231218", "Sales") == "integer: 20240305|20231218"


@pytest.mark.parametrize(
    ("cells", "caption", "language", "expected"),
    [
        ("15.03.24|28.12.23", "Konto 2024", "de", "date: 2024-03-15|2023-12-28"),
        ("24.03.15|23.12.28", "2024년 공고", "ko", "date: 2024-03-15|2023-12-28"),
        ("12/27/99|1/26/00", "Expiries in 2000", "en", "date: 1999-12-27|2000-01-26"),
        ("5-Mar-24", "Meetings 2024", "en", "date: 2024-03-05"),
        ("15.03.24|28.12.23", "Konto", "de", "text"),
        ("15.03.24|28.12.61", "Konto 2024", "de", "text"),
        ("24.03.15|23.12.14", "2015년 공고", "ko", "text"),
        ("03/04/24", "Meetings 2024", "en", "text"),
        ("1.2.24", "Stand 2024", "de", "text"),
        ("R6.3.5|H30.12.25", "", "ja", "date: 2024-03-05|2018-12-25"),
        ("R6.3.5", "", "en", "text"),
        ("05/03/2567", "", "th", "date: 2024-03-05"),
        ("15:45 05/03/2024", "", "vi", "datetime: 2024-03-05 15:45:00"),
        ("2024年3月5日（火・祝）15:45", "", "ja", "datetime: 2024-03-05 15:45:00"),
    ],
)
def test_the_title_and_the_language_settle_a_year(cells, caption, language, expected):
    assert read(cells, caption=caption, language=language) == expected


def test_a_date_that_is_plain_by_itself_may_be_written_unlike_the_others():
    assert read("24/02/2014|3 May 2014|03/06/2014") == "date: 2014-02-24|2014-05-03|2014-06-03"


def test_under_a_header_of_dates_fewer_of_them_are_enough():
    texts = "3 May 2014|Ongoing|4–6 June 2014|5 May 2014"
    assert read(texts, "Date") == "date: 2014-05-03|'Ongoing'|'4–6 June 2014'|2014-05-05"
    assert read(texts, "Remark") == "text"
