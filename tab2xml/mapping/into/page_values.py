"""The values that come from the page and not from a column: its title, its address, its date."""

import re
from datetime import date
from functools import lru_cache
from typing import get_args

from tab2xml.mapping.headers import HeaderReader
from tab2xml.mapping.into.fields import ContextPart, Field, Origin
from tab2xml.mapping.into.lexical import Converter
from tab2xml.mapping.vocabulary import plain_words
from tab2xml.model.memo import Memo
from tab2xml.model.patterns import lazy_pattern
from tab2xml.model.table import Table
from tab2xml.settings import Rules
from tab2xml.text.numbers import YEAR_PATTERN

_YEAR = lazy_pattern(r"\d{4}")
# A day, a month in any language and a year; or the same in Chinese, Japanese or Korean.
_DAY_IN_WORDS = lazy_pattern(r"\b\d\d?\.?(?: de)? [^\W\d]{3,}\.?(?: de)? \d{4}|\d{4}[年년] ?\d\d?[月월] ?\d\d?[日일]")
_DAY_IN_NAME = lazy_pattern(rf"(?<!\d)({YEAR_PATTERN})([-_/]?)(0[1-9]|1[0-2])\2([0-3]\d)(?!\d)")


@lru_cache(maxsize=2**10)
def context_part(field: Field, rules: Rules) -> ContextPart | None:
    """The part of a page that a field outside the records is named for: `sourceUrl`, `reportDate`."""
    lists = rules.section("align")["into"]["context"]
    words = plain_words(field.node.name)
    qualifiers = {*lists["qualifiers"].split(), *(word for node in field.path[:-1] for word in plain_words(node.name))}
    for part in get_args(ContextPart):
        names = set(lists[part].split())
        if names.intersection(words) and set(words) <= names | qualifiers:
            found: ContextPart = part
            return found
    return None


def page_value(origin: Origin, table: Table, rules: Rules) -> str:
    """Empty if the page does not have it."""
    context = table.context
    if origin.constant is not None:
        return origin.constant
    if origin.file_name is not None:
        found = re.search(origin.file_name, context.source)
        return (found and found[min(found.re.groups, 1)]) or ""
    if origin.context == "date":
        headers = " ; ".join(column.name for column in table.columns)
        notes = " ; ".join(note.text for note in table.notes)
        texts = table.caption, headers, context.before, notes, context.heading, context.after, context.title
        return _PAGE_DATES[texts, context.url or context.source, context.language, rules]
    parts = {
        "title": context.title,
        "caption": table.caption or context.heading,
        "heading": context.heading,
        "url": context.url or context.source,
        "source": context.source,
    }
    return parts[origin.context or "source"]


def _page_date(texts: tuple[str, ...], address: str, language: str | None, rules: Rules) -> str:
    """The date in the first text that has any, or else in the page's address. Of several, none is the one."""
    day = rules.built(HeaderReader).day
    for text in filter(_YEAR.search, texts):
        written = [found[0] for pattern in (day, _DAY_IN_WORDS) for found in pattern.finditer(text)]
        values = [rules.built(Converter).moment(each, language) for each in dict.fromkeys(written)]
        if dates := {value.isoformat() for value in values if isinstance(value, date)}:
            return dates.pop() if len(dates) == 1 else ""
    named = {f"{year}-{month}-{day}" for year, _, month, day in _DAY_IN_NAME.findall(address)}
    return named.pop() if len(named) == 1 else ""


_PAGE_DATES = Memo[tuple[tuple[str, ...], str, str | None, Rules], str](lambda key: _page_date(*key), 16)
