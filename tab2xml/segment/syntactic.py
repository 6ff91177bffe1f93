"""Syntactic consistency: how a line's data types and lengths agree with the lines beyond it."""

import re
from functools import lru_cache
from itertools import chain
from typing import TYPE_CHECKING, NamedTuple

from tab2xml.segment.consistency import NOT_MEASURED, agreement, pack, prefixed, shares
from tab2xml.values import tokens

if TYPE_CHECKING:
    from tab2xml.segment.sample import Sample

_TRAITS = ("words", "number", "numeric", "mixed", "sign", "year", "decimal", "colon", "capital", "bracket", "long")
_COUNT = len(_TRAITS)
_YEAR = re.compile(r"(?:19|20)\d\d(?![\d%]|[.,]\d)(?<![\d.,$]....)")
_DAY = re.compile(r"[1-3]?\d(?![\d,]|\.\d)")
_ENUMERATOR = re.compile(r"\(?(?:\d{1,2}|[a-zA-Z]|[ivx]{2,4})[.)]|\W{1,3}")
_LONG = 40

LINE_FEATURES = [
    *("type_agreement", "type_agreement_next", "type_like_next", "shape_agreement", "shape_agreement_next"),
    *("length", "length_ratio", "next_length_ratio", "numeric_rise", "first_type", "first_like_rest", "counts_up"),
    *("first_colon", "rest_first_colon", "shapes_in_line", "types_in_rest", "last_type", "last_length_ratio"),
    *prefixed(("line", "next", "rest"), _TRAITS),
]
TABLE_FEATURES = [
    *("types_down", "shapes_down", "types_across", "top_type_agreement", "best_column_digits"),
    *("mean_length", "longest", "top_length", "left_length", "length_spread", "day_numbers"),
    *("enumerated", "column_length_ratio", "column_types", "left_shapes", "last_length"),
    *prefixed(("all", "top", "left"), _TRAITS),
]


class Form(NamedTuple):
    type: int
    shape: str | int
    traits: int


def forms(texts: list[str]) -> list[Form]:
    """The form of each text. A year has a class of its own: years head columns, other numbers seldom do."""
    joined = _YEAR.sub("\1", "\0".join([text[:_LONG] for text in texts]))
    return list(map(_form, tokens.character_classes(joined).split("\0")))


@lru_cache(maxsize=2**14)
def _form(classes: str) -> Form:
    if not classes:
        return Form(0, 0, 0)
    shape, kind = tokens.shape_of(classes.replace("\1", "9999"))
    is_year = "\1" in classes
    if kind in (tokens.YEAR, tokens.INTEGER):
        kind = tokens.YEAR if is_year else tokens.NUMBER
    traits = (
        kind == tokens.WORDS,
        kind == tokens.NUMBER,
        kind in tokens.NUMERIC_TYPES,
        kind == tokens.MIXED,
        kind == tokens.PUNCTUATION,
        is_year,
        "9.9" in shape or "9,9" in shape,
        classes[-1] in ":：",
        classes[0] == "A",
        classes[0] in "([（",
        len(classes) >= _LONG - 6,
    )
    return Form(0 if kind == tokens.PUNCTUATION else kind, shape[:8], pack([True, *traits]))


def _mean_length(lines: "list[list[str]] | list[tuple[str, ...]]") -> float:
    texts = list(filter(None, chain.from_iterable(lines)))
    return len("".join(texts)) / len(texts) if texts else 0.0


def _counts_up(texts: "list[str] | tuple[str, ...]") -> bool:
    """1, 2, 3 or 2021, 2020, 2019: a numbering."""
    if len(texts) < 3 or not all(text.isdecimal() and len(text) < 5 for text in texts[-3:]):
        return False
    first, second, third = map(int, texts[-3:])
    return second - first == third - second != 0


def line_features(sample: "Sample", number: int) -> list[float]:
    types, shapes, sums = sample.types[number:], sample.shapes[number:], sample.form_sums
    own, rest = shares(sums[number], _COUNT), shares(sum(sums[number + 1 :]), _COUNT)
    length, rest_length = _mean_length(sample.texts[number : number + 1]), _mean_length(sample.texts[number + 1 :])
    return [
        agreement(types[0], types[1:]),
        agreement(types[1], types[2:]),
        agreement(types[0], types[1:2]),
        agreement(shapes[0], shapes[1:]),
        agreement(shapes[1], shapes[2:]),
        length,
        length / (rest_length + 1),
        _mean_length(sample.texts[number + 1 : number + 2]) / (rest_length + 1),
        rest[2] - own[2],
        types[0][0],
        agreement(types[0][:1], types[1:]),
        _counts_up(sample.texts[number][:6]),
        sample.texts[number][0].endswith((":", "：")),
        shares(sum([each[0] for each in sample.form_traits[number + 1 :]]), _COUNT)[7],
        len(set(shapes[0][1:])) / len(shapes[0]),
        len(set(types[-1][1:]) - {0}),
        types[0][-1],
        len(sample.texts[number][-1]) / (len(sample.texts[number + 1][-1]) + 1),
        *own,
        *shares(sums[number + 1], _COUNT),
        *rest,
    ]


def table_features(rows: "Sample", columns: "Sample") -> list[float]:
    texts = list(filter(None, chain.from_iterable(rows.texts)))
    last, middle = rows.types[-1], len(rows.types) // 2
    spreads = [
        (max(sizes) - min(sizes)) / max(sizes)
        for line in columns.texts
        if (sizes := [*filter(None, map(len, line[1:]))])
    ]
    return [
        agreement(rows.types[middle], rows.types[1:middle] + rows.types[middle + 1 :]),
        agreement(rows.shapes[middle], rows.shapes[1:middle] + rows.shapes[middle + 1 :]),
        agreement(columns.types[-1], columns.types[:-1]),
        agreement(rows.types[0], rows.types[1:]) if last else NOT_MEASURED,
        max(shares(total, _COUNT)[2] for total in columns.form_sums),
        len("".join(texts)) / (len(texts) or 1),
        max(map(len, texts), default=0),
        _mean_length(rows.texts[:1]),
        _mean_length(columns.texts[:1]),
        sum(spreads) / len(spreads) if spreads else NOT_MEASURED,
        len({found[0] for text in texts if (found := _DAY.match(text))}) if len(columns.texts) == 7 else 0,
        sum(map(bool, map(_ENUMERATOR.fullmatch, columns.texts[0]))) / len(rows.texts),
        min(lengths := [_mean_length([line]) for line in columns.texts]) / (max(lengths) or 1),
        len({line[middle] for line in columns.types} - {0}),
        len(set(columns.shapes[0])) / len(rows.texts),
        lengths[-1],
        *shares(sum(rows.form_sums), _COUNT),
        *shares(rows.form_sums[0], _COUNT),
        *shares(columns.form_sums[0], _COUNT),
    ]
