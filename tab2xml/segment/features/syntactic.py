"""Syntactic consistency: how a line's data types and lengths agree with the lines beyond it."""

from collections.abc import Sequence

from tab2xml.model.patterns import lazy_pattern
from tab2xml.segment.features import traits
from tab2xml.segment.features.consistency import NOT_MEASURED, Boundary, Features, Overview
from tab2xml.segment.features.traits import BRACKET, CAPITAL, COLON, DECIMAL, FILLED, NUMBER, NUMERIC, SIGN, WORDS, YEAR

_ENUMERATOR = lazy_pattern(r"\(?(?:\d{1,2}|[a-zA-Z]|[ivx]{2,4})[.)]|\W{1,3}")


def _counts_up(texts: Sequence[str]) -> bool:
    """Whether three texts are a numbering, such as 1, 2, 3 or 2021, 2020, 2019."""
    digits = "".join(texts)
    if len(texts) < 3 or not all(texts) or not digits.isdecimal() or len(digits) > 12:
        return False
    first, second, third = map(int, texts)
    return second - first == third - second != 0


def line_features(at: Boundary) -> Features:
    sample, line, rest = at.sample, at.in_line, at.in_rest
    types, texts, size, rest_size = sample.types, sample.texts, at.line_size, at.rest_size
    start = at.line.start
    openings = tuple([text[:3] for text in texts])
    firsts = types[at.next.start :: sample.width]
    own, following = "".join(texts[at.line]), "".join(texts[at.next])
    length, rest_length = len(own) / size, len("".join(texts[at.rest])) / rest_size + 1
    return {
        "type_agreement": at.with_rest.agreement(types),
        "type_like_next": at.with_next.agreement(types),
        "type_agreement_next": at.next_with_rest.agreement(types),
        "shape_agreement": at.with_rest.agreement(sample.shapes),
        "shape_agreement_next": at.next_with_rest.agreement(sample.shapes),
        "length": length,
        "length_ratio": length / rest_length,
        "next_length_ratio": len(following) / at.next_size / rest_length,
        "numeric_rise": rest[NUMERIC] / rest_size - line[NUMERIC] / size,
        "first_type": types[start],
        "last_type": types[at.line.stop - 1],
        "first_like_rest": firsts.count(types[start]) / len(firsts),
        "line_words": line[WORDS] / size,
        "line_number": line[NUMBER] / size,
        "line_numeric": line[NUMERIC] / size,
        "line_year": line[YEAR] / size,
        "line_decimal": line[DECIMAL] / size,
        "line_capital": line[CAPITAL] / size,
        "line_colon": line[COLON] / size,
        "line_bracket": line[BRACKET] / size,
        "next_words": at.in_next[WORDS] / at.next_size,
        "next_numeric": at.in_next[NUMERIC] / at.next_size,
        "rest_words": rest[WORDS] / rest_size,
        "rest_numeric": rest[NUMERIC] / rest_size,
        "rest_capital": rest[CAPITAL] / rest_size,
        "rest_decimal": rest[DECIMAL] / rest_size,
        "rest_first_colon": at.in_first[COLON] / len(firsts),
        "counts_up": line[NUMERIC] > 2 and _counts_up(texts[at.line][1:4]),
        "opening_agreement": at.with_rest.agreement(openings),
        "opening_agreement_next": at.next_with_rest.agreement(openings),
        "line_upper": own.isupper() - following.isupper(),
    }


def table_features(whole: Overview) -> Features:
    sample, everywhere = whole.sample, whole.in_all
    width, types, size = sample.width, sample.types, everywhere[FILLED] or 1
    sizes = list(map(len, sample.texts))
    columns = [traits.counts(sample.traits[place::width]) for place in range(width)]
    lengths = [sum(sizes[place::width]) / (column[FILLED] or 1) for place, column in enumerate(columns)]
    bodies = [body for place in range(width) if (body := [*filter(None, sizes[width + place :: width])])]
    return {
        "types_down": whole.down.agreement(types),
        "shapes_down": whole.down.agreement(sample.shapes),
        "types_across": whole.across.agreement(types),
        "top_type_agreement": whole.top_with_rest.agreement(types),
        "most_numeric_column": max([column[NUMERIC] for column in columns]) / sample.height,
        "column_types": len({*types[sample.line(sample.height // 2)], 0}),
        "mean_length": sum(sizes) / size,
        "longest": max(sizes),
        "top_length": sum(sizes[:width]) / (whole.in_top[FILLED] or 1),
        "left_length": lengths[0],
        "last_length": lengths[-1],
        "column_length_ratio": min(lengths) / (max(lengths) or 1),
        "length_spread": sum([min(body) / max(body) for body in bodies]) / len(bodies) if bodies else NOT_MEASURED,
        "left_shapes": len(set(sample.shapes[::width])) / sample.height,
        "enumerated": sum(map(bool, map(_ENUMERATOR.fullmatch, sample.texts[::width]))) / sample.height,
        "all_words": everywhere[WORDS] / size,
        "all_number": everywhere[NUMBER] / size,
        "all_numeric": everywhere[NUMERIC] / size,
        "all_decimal": everywhere[DECIMAL] / size,
        "all_capital": everywhere[CAPITAL] / size,
        "all_sign": everywhere[SIGN] / size,
        "left_colon": whole.in_left[COLON] / sample.height,
        "left_numeric": whole.in_left[NUMERIC] / sample.height,
        "top_numeric": whole.in_top[NUMERIC] / width,
    }
