"""Compile dateparser's month and weekday names into `months.tsv` beside this script.

    python rules/compile_months.py

A line has a language, the names of each of its twelve months, its weekdays, and the other words that dateparser
allows in a date. The commonest languages come first.
"""

import re
from collections.abc import Iterator
from importlib import import_module
from pathlib import Path

from dateparser.data import language_order

from tab2xml.text.months import words_of

MONTHS = "january february march april may june july august september october november december"
WEEKDAYS = "monday tuesday wednesday thursday friday saturday sunday"
ROMAN = re.compile(r"[ivx]+")


def fields(language: str) -> Iterator[str]:
    info = import_module(f"dateparser.data.date_translation_data.{language}").info
    yield language
    for month in MONTHS.split():
        names = [words_of(name) for name in info[month] if not any(map(str.isdigit, name))]
        yield " ".join(sorted({"".join(words) for words in names if words and not ROMAN.fullmatch(words[0])}))
    yield " ".join(sorted({word for day in WEEKDAYS.split() for name in info[day] for word in words_of(name)}))
    others = [name for kind in ("skip", "pertain", "year", "month", "day") for name in info.get(kind, ())]
    yield " ".join(sorted({word for name in others for word in words_of(name) if word.isalpha()}))


if __name__ == "__main__":
    text = "".join("\t".join(fields(language)) + "\n" for language in language_order)
    Path(__file__).with_name("months.tsv").write_text(text, encoding="utf-8", newline="\n")
