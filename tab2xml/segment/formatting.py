"""Formatting consistency: where tags and styles change between neighbouring lines."""

from operator import eq

from tab2xml.model import grid
from tab2xml.segment.consistency import NOT_MEASURED, Boundary, Overview
from tab2xml.segment.traits import FILLED, HEADER_CELL, LINKED, SHADED, STRESSED

LINE_FEATURES = (
    *("look_agreement", "look_like_next", "look_agreement_next", "first_look_like_rest", "last_look_like_rest"),
    *("line_stressed", "next_stressed", "rest_stressed", "stress_drop", "rest_first_stressed"),
    *("line_marked", "shade_drop", "line_linked", "rest_linked", "look_like_previous"),
)
TABLE_FEATURES = (
    *("looks_down", "looks_across", "top_look_agreement"),
    *(
        "all_stressed",
        "top_stressed",
        "left_stressed",
        "all_linked",
        "top_linked",
        "left_linked",
        "all_shaded",
        "linked_text",
    ),
)


def line_features(at: Boundary) -> list[float]:
    looks, width = at.sample.looks, at.sample.width
    start = at.next.start
    firsts, lasts = looks[start::width], looks[start + width - 1 :: width]
    stressed, rest_stressed = at.in_line[STRESSED] / at.line_size, at.in_rest[STRESSED] / at.rest_size
    return [
        at.with_rest.agreement(looks),
        at.with_next.agreement(looks),
        at.next_with_rest.agreement(looks),
        firsts.count(looks[start - width]) / len(firsts),
        lasts.count(looks[start - 1]) / len(lasts),
        stressed,
        at.in_next[STRESSED] / at.next_size,
        rest_stressed,
        stressed - rest_stressed,
        at.in_first[STRESSED] / len(firsts),
        at.in_line[HEADER_CELL] / at.line_size,
        at.in_line[SHADED] / at.line_size - at.in_rest[SHADED] / at.rest_size,
        at.in_line[LINKED] / at.line_size,
        at.in_rest[LINKED] / at.rest_size,
        sum(map(eq, looks[at.line], looks[start - 2 * width : start - width])) / width
        if at.line.start
        else NOT_MEASURED,
    ]


def table_features(whole: Overview) -> list[float]:
    looks, texts = whole.sample.looks, whole.sample.texts
    parts = whole.in_all, whole.in_top, whole.in_left
    return [
        whole.down.agreement(looks),
        whole.across.agreement(looks),
        whole.top_with_rest.agreement(looks),
        *[part[trait] / (part[FILLED] or 1) for trait in (STRESSED, LINKED) for part in parts],
        whole.in_all[SHADED] / (whole.in_all[FILLED] or 1),
        sum([len(text) for text, look in zip(texts, looks) if look & grid.LINKED]) / (len("".join(texts)) or 1),
    ]
