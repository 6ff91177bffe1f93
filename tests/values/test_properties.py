"""Each typed value agrees with its text: in every supported locale, and for whatever is thrown at the readers."""

import random
import re
import unicodedata
from datetime import date, datetime, time, timedelta
from decimal import Decimal
from importlib import import_module

import pytest
from dateparser.data import language_order
from hypothesis import given, settings
from hypothesis import strategies as st

from tab2xml.settings import DEFAULT_RULES
from tab2xml.text.tokens import character_classes, shape_of, tokenize
from tab2xml.values.column import Hints, type_columns
from tab2xml.values.locales import Locales

LOCALES = {tag: locale for tag, locale in Locales(DEFAULT_RULES).by_tag.items() if tag.startswith(locale.language)}
CONVENTIONS = sorted({(locale.decimal_separator, locale.order or "") for locale in LOCALES.values()})
ZEROS = "0٠۰०০๐０"
MONTHS = "january february march april may june july august september october november december"


def typed(texts, **hints):
    return type_columns([texts], [Hints(**hints)], DEFAULT_RULES)[0]


def in_script(text, zero):
    return text.translate({ord("0") + digit: ord(zero) + digit for digit in range(10)})


@pytest.mark.parametrize(("mark", "order"), CONVENTIONS)
def test_numbers_and_dates_come_back_in_each_locale(mark, order):
    other = "," if mark == "." else "."
    for tag in [tag for tag, each in LOCALES.items() if (each.decimal_separator, each.order or "") == (mark, order)]:
        rng = random.Random(tag)
        for _ in range(3):
            zero, places, size = rng.choice(ZEROS), rng.randrange(5), rng.randint(1, 4)
            marks = str.maketrans({",": rng.choice([other, " ", "'"]), ".": mark, "-": rng.choice("-−")})
            frame = rng.choice(["{}", "{} %", "€{}", "{} kg"])
            numbers = [
                Decimal(rng.randint(-(10**8), 10**8) // 10 ** rng.randrange(8)).scaleb(-places) for _ in range(size)
            ]
            texts = [frame.format(in_script(f"{number:,f}".translate(marks), zero)) for number in numbers]
            assert typed(texts, locale=tag).values == numbers, (tag, texts)

            days = [date(1900, 1, 1) + timedelta(rng.randrange(49_000)) for _ in range(size)]
            pattern = {"day_first": "%d/%m/%Y", "month_first": "%m/%d/%Y", "": "%Y/%m/%d"}[order]
            texts = [
                in_script(day.strftime(pattern.replace("/", rng.choice("/-.") if size == 1 else "/")), zero)
                for day in days
            ]
            assert typed(texts, locale=tag).values == days, (tag, texts)


def test_month_names_give_the_right_date_or_none_in_each_language():
    dates = [date(2021, month, month + 10) for month in range(1, 13)]
    unread = []
    for language in language_order:
        info = import_module(f"dateparser.data.date_translation_data.{language}").info
        texts = [f"{day.day} {max(info[month], key=len)} 2021" for day, month in zip(dates, MONTHS.split())]
        for hints in ({"language": language}, {}):
            values = typed(texts, **hints).values
            assert all(value in (day, text) for value, day, text in zip(values, dates, texts)), texts
        if typed(texts, language=language).values != dates:
            unread.append(language)
    # The others number their months, as in 3月, or use several words for some.
    assert len(unread) < len(language_order) / 5, unread


PIECES = [
    *"0123456789" * 3,
    *".,.,  '-–−+()%$€:/eETZ*<³٫٣５\u200e",
    *(
        "000",
        "123",
        "12",
        "30",
        "2020",
        "1999",
        "Rs.",
        "kr.",
        " kg",
        "m",
        " pm",
        "am",
        "h",
        "March",
        " mai ",
        "年",
        "月",
        "日",
    ),
]
NEAR_VALUES = st.one_of(
    st.lists(st.sampled_from(PIECES), max_size=9).map("".join),
    st.from_regex(r"[-+(]?(\$|Rs\.)? ?[0-9]{0,4}([., '][0-9]{2,3}){0,3}(e-?[0-9])?\)? ?%?", fullmatch=True),
    st.from_regex(
        r"([0-3]?[0-9][-./ ]([01]?[0-9]|Mar)[-./ ]20[0-9]{2} )?[012]?[0-9]:[0-6][0-9]( pm|Z)?", fullmatch=True
    ),
    st.text(max_size=8),
)


def assert_agrees(text, value):
    plain = "".join(str(unicodedata.decimal(character, character)) for character in text).replace("\u200e", "")
    runs = [int(run) for run in re.findall("[0-9]+", plain)]
    if isinstance(value, date | time):
        if isinstance(value, date):
            assert {value.year, value.day} <= set(runs)
        if isinstance(value, datetime | time):
            assert value.hour % 12 in [run % 12 for run in runs]
            assert value.minute in [*runs, 0]
    elif value is None:
        assert not runs
    elif not isinstance(value, str):
        mantissa = re.split(r"(?<=[0-9])[eE](?=[-−+＋]?[0-9])", plain)[0]
        assert int("".join(re.findall("[0-9]", mantissa))) == int("".join(map(str, Decimal(value).as_tuple().digits)))
        assert value == 0 or (value < 0) == bool(re.search("[-–−(]", mantissa))
        assert not re.search("[0-9][²³]|:", plain)
    else:
        assert value == text


@settings(derandomize=True, max_examples=300, deadline=None, database=None)
@given(
    st.lists(st.lists(NEAR_VALUES, min_size=1, max_size=3), min_size=1, max_size=2),
    st.sampled_from([None, "en-US", "de", "es"]),
)
def test_any_text_is_kept_or_gives_a_value_with_its_digits_and_sign(columns, language):
    for texts, column in zip(columns, type_columns(columns, [Hints(language=language)] * len(columns), DEFAULT_RULES)):
        for text, value in zip(texts, column.values, strict=True):
            assert_agrees(text, value)


@settings(derandomize=True, max_examples=100, deadline=None, database=None)
@given(NEAR_VALUES)
def test_tokens_keep_every_visible_character_and_any_text_has_a_shape(text):
    assert "".join(tokenize(text)) == "".join(text.split())
    shape, _ = shape_of(character_classes(text))
    assert ("9" in shape) == any(character.isdecimal() for character in text)
