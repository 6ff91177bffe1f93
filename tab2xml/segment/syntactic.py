"""Syntactic consistency: how a line's data types and lengths agree with the lines beyond it."""

import re
from collections.abc import Sequence

from tab2xml.segment.consistency import NOT_MEASURED, Boundary, Overview
from tab2xml.segment.traits import BRACKET, CAPITAL, COLON, DECIMAL, FILLED, NUMBER, NUMERIC, SIGN, WORDS, YEAR, counts

_ENUMERATOR = re.compile(r"\(?(?:\d{1,2}|[a-zA-Z]|[ivx]{2,4})[.)]|\W{1,3}")

LINE_FEATURES = (
    *("type_agreement", "type_like_next", "type_agreement_next", "shape_agreement", "shape_agreement_next"),
    *("length", "length_ratio", "next_length_ratio", "numeric_rise", "first_type", "last_type", "first_like_rest"),
    *("line_words", "line_number", "line_numeric", "line_year", "line_decimal", "line_capital", "line_colon"),
    *("line_bracket", "next_words", "next_numeric", "rest_words", "rest_numeric", "rest_capital", "rest_decimal"),
    *("rest_first_colon", "counts_up", "opening_agreement", "opening_agreement_next", "line_upper"),
)
TABLE_FEATURES = (
    *("types_down", "shapes_down", "types_across", "top_type_agreement", "most_numeric_column", "column_types"),
    *("mean_length", "longest", "top_length", "left_length", "last_length", "column_length_ratio", "length_spread"),
    *("left_shapes", "enumerated", "all_words", "all_number", "all_numeric", "all_decimal", "all_capital", "all_sign"),
    *("left_colon", "left_numeric", "top_numeric"),
)


def counts_up(texts: Sequence[str]) -> bool:
    """1, 2, 3 or 2021, 2020, 2019: a numbering."""
    digits = "".join(texts)
    if len(texts) < 3 or not all(texts) or not digits.isdecimal() or len(digits) > 12:
        return False
    first, second, third = map(int, texts)
    return second - first == third - second != 0


def line_features(at: Boundary) -> list[float]:
    sample, line, rest = at.sample, at.in_line, at.in_rest
    types, texts, size, rest_size = sample.types, sample.texts, at.line_size, at.rest_size
    start = at.line.start
    openings = tuple([text[:3] for text in texts])
    firsts = types[at.next.start :: sample.width]
    length, rest_length = len("".join(texts[at.line])) / size, len("".join(texts[at.rest])) / rest_size + 1
    return [
        at.with_rest.agreement(types),
        at.with_next.agreement(types),
        at.next_with_rest.agreement(types),
        at.with_rest.agreement(sample.shapes),
        at.next_with_rest.agreement(sample.shapes),
        length,
        length / rest_length,
        len("".join(texts[at.next])) / at.next_size / rest_length,
        rest[NUMERIC] / rest_size - line[NUMERIC] / size,
        types[start],
        types[at.line.stop - 1],
        firsts.count(types[start]) / len(firsts),
        line[WORDS] / size,
        line[NUMBER] / size,
        line[NUMERIC] / size,
        line[YEAR] / size,
        line[DECIMAL] / size,
        line[CAPITAL] / size,
        line[COLON] / size,
        line[BRACKET] / size,
        at.in_next[WORDS] / at.next_size,
        at.in_next[NUMERIC] / at.next_size,
        rest[WORDS] / rest_size,
        rest[NUMERIC] / rest_size,
        rest[CAPITAL] / rest_size,
        rest[DECIMAL] / rest_size,
        at.in_first[COLON] / len(firsts),
        line[NUMERIC] > 2 and counts_up(texts[at.line][1:4]),
        at.with_rest.agreement(openings),
        at.next_with_rest.agreement(openings),
        "".join(texts[at.line]).isupper() - "".join(texts[at.next]).isupper(),
    ]


def table_features(whole: Overview) -> list[float]:
    sample, everywhere = whole.sample, whole.in_all
    width, types, size = sample.width, sample.types, everywhere[FILLED] or 1
    sizes = list(map(len, sample.texts))
    columns = [counts(sample.traits[place::width]) for place in range(width)]
    lengths = [sum(sizes[place::width]) / (column[FILLED] or 1) for place, column in enumerate(columns)]
    bodies = [body for place in range(width) if (body := [*filter(None, sizes[width + place :: width])])]
    return [
        whole.down.agreement(types),
        whole.down.agreement(sample.shapes),
        whole.across.agreement(types),
        whole.top_with_rest.agreement(types),
        max([column[NUMERIC] for column in columns]) / sample.height,
        len({*types[sample.line(sample.height // 2)], 0}),
        sum(sizes) / size,
        max(sizes),
        sum(sizes[:width]) / (whole.in_top[FILLED] or 1),
        lengths[0],
        lengths[-1],
        min(lengths) / (max(lengths) or 1),
        sum([min(body) / max(body) for body in bodies]) / len(bodies) if bodies else NOT_MEASURED,
        len(set(sample.shapes[::width])) / sample.height,
        sum(map(bool, map(_ENUMERATOR.fullmatch, sample.texts[::width]))) / sample.height,
        *[everywhere[trait] / size for trait in (WORDS, NUMBER, NUMERIC, DECIMAL, CAPITAL, SIGN)],
        whole.in_left[COLON] / sample.height,
        whole.in_left[NUMERIC] / sample.height,
        whole.in_top[NUMERIC] / width,
    ]
