"""Formatting consistency: where tags and styles change between neighbouring lines."""

from operator import eq

from tab2xml.model import grid
from tab2xml.segment.features.consistency import NOT_MEASURED, Boundary, Features, Overview
from tab2xml.segment.features.traits import FILLED, HEADER_CELL, LINKED, SHADED, STRESSED


def line_features(at: Boundary) -> Features:
    formats, width, start = at.sample.formats, at.sample.width, at.next.start
    firsts, lasts = formats[start::width], formats[start + width - 1 :: width]
    previous = formats[start - 2 * width : start - width]
    stressed, rest_stressed = at.in_line[STRESSED] / at.line_size, at.in_rest[STRESSED] / at.rest_size
    return {
        "look_agreement": at.with_rest.agreement(formats),
        "look_like_next": at.with_next.agreement(formats),
        "look_agreement_next": at.next_with_rest.agreement(formats),
        "first_look_like_rest": firsts.count(formats[start - width]) / len(firsts),
        "last_look_like_rest": lasts.count(formats[start - 1]) / len(lasts),
        "line_stressed": stressed,
        "next_stressed": at.in_next[STRESSED] / at.next_size,
        "rest_stressed": rest_stressed,
        "stress_drop": stressed - rest_stressed,
        "rest_first_stressed": at.in_first[STRESSED] / len(firsts),
        "line_marked": at.in_line[HEADER_CELL] / at.line_size,
        "shade_drop": at.in_line[SHADED] / at.line_size - at.in_rest[SHADED] / at.rest_size,
        "line_linked": at.in_line[LINKED] / at.line_size,
        "rest_linked": at.in_rest[LINKED] / at.rest_size,
        "look_like_previous": sum(map(eq, formats[at.line], previous)) / width if at.line.start else NOT_MEASURED,
    }


def table_features(whole: Overview) -> Features:
    formats, texts = whole.sample.formats, whole.sample.texts
    size, top, left = whole.in_all[FILLED] or 1, whole.in_top[FILLED] or 1, whole.in_left[FILLED] or 1
    linked_length = sum([len(text) for text, each in zip(texts, formats) if each & grid.LINKED])
    return {
        "looks_down": whole.down.agreement(formats),
        "looks_across": whole.across.agreement(formats),
        "top_look_agreement": whole.top_with_rest.agreement(formats),
        "all_stressed": whole.in_all[STRESSED] / size,
        "top_stressed": whole.in_top[STRESSED] / top,
        "left_stressed": whole.in_left[STRESSED] / left,
        "all_linked": whole.in_all[LINKED] / size,
        "top_linked": whole.in_top[LINKED] / top,
        "left_linked": whole.in_left[LINKED] / left,
        "all_shaded": whole.in_all[SHADED] / size,
        "linked_text": linked_length / (len("".join(texts)) or 1),
    }
