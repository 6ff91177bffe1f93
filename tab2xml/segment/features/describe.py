"""Describes a table, or one line of it, by its structure and by the three kinds of consistency."""

from operator import eq

from tab2xml.model.patterns import lazy_pattern
from tab2xml.segment.body import TableBody
from tab2xml.segment.features import formatting, syntactic
from tab2xml.segment.features.consistency import Boundary, Features, Overview
from tab2xml.segment.features.sample import Sample
from tab2xml.segment.features.traits import FILLED, NUMERIC, YEAR, counts
from tab2xml.segment.settings import EVIDENCE_KINDS

_DAY = lazy_pattern(r"[1-3]?\d(?![\d,]|\.\d)")
DAYS_OF_WEEK = 7


def row_features(body: TableBody, number: int) -> Features:
    return _line_features(body, body.sample_for(number), number, body.height, body.grid.width)


def column_features(body: TableBody, columns: Sample, number: int, attribute_rows: int) -> Features:
    return _line_features(body, columns, number, body.grid.width, body.height - attribute_rows)


def left_features(body: TableBody, columns: Sample, attribute_rows: int) -> Features:
    """The first column, and the attributes over the others: are those values of one attribute, as years are?"""
    sample = body.sample_for(attribute_rows)
    start = max(attribute_rows - 1, 0) * sample.width
    over_values = slice(start + 1, start + sample.width)
    names, traits = sample.texts[over_values], counts(sample.traits[over_values])
    size = traits[FILLED] or 1
    scores = body.settings.meanings.scores(sample, slice(start, over_values.stop))
    words = " ".join(names).split()
    features = column_features(body, columns, 0, attribute_rows)
    features |= {
        "top_rows": attribute_rows,
        "top_titles": body.titles,
        "top_corner_empty": not sample.texts[start],
        "top_corner_attribute": scores[0],
        "top_attributes": sum(scores[1:]) / size,
        "top_years": traits[YEAR] / size,
        "top_numeric": traits[NUMERIC] / size,
        "top_spans": len(set(sample.anchors[: sample.width])) < sample.width,
        "top_shapes": len(set(sample.shapes[over_values])) / size,
        "top_shared_words": 1 - len(set(words)) / (len(words) or 1),
        "top_length": len(words) / size,
    }
    return features


def _line_features(body: TableBody, sample: Sample, number: int, lines: int, length: int) -> Features:
    """The line must have another after it. There are `lines` in the table, each of `length` cells."""
    at, stats, meanings = Boundary(sample, number), body.grid.written.stats, body.settings.meanings
    width, texts, anchors = sample.width, sample.texts, sample.anchors
    filled, own = at.in_line[FILLED], anchors[at.line]
    previous = anchors[at.line.start - width : at.line.start]
    above = [texts[start : start + width] for start in range(0, at.line.start, width)]
    named = len(set(zip(*above))) / width
    features = {
        "line": number,
        "lines_left": lines - number,
        "line_length": length,
        "filled": filled / width,
        "next_filled": at.in_next[FILLED] / width,
        "first_empty": not texts[at.line.start],
        "corner_empty": not texts[0],
        "distinct": (len(set(texts[at.line])) - (filled < width)) / at.line_size,
        "spans_along": 1 - len(set(own)) / width,
        "from_previous": sum(map(eq, own, previous)) / width,
        "previous_spans": 1 - len(set(previous)) / width if number else 0,
        "names_repeat": 1 - named,
        "tells_apart": len(set(zip(*above, texts[at.line]))) / width - named,
        "depth": stats.depth,
        "styled": stats.border or stats.padded or len(stats.names) > 1,
    }
    return _with_evidence(
        features, body, formatting.line_features(at), syntactic.line_features(at), meanings.line_features(at)
    )


def table_features(body: TableBody) -> Features:
    grid, sample = body.grid, body.sample
    written, stats = grid.written, grid.written.stats
    whole = Overview(sample)
    semantic = body.settings.meanings.table_features(whole)
    filled, slots, cells = whole.in_all[FILLED], len(sample.texts), stats.cells or 1
    rows = zip(*[iter(sample.texts)] * sample.width)
    features = {
        "height": body.height,
        "width": grid.width,
        "written_height": written.height,
        "written_width": written.stride,
        "titles": body.titles,
        "filled": filled / slots,
        "lone_rows": sum([len({*row, ""}) < 3 for row in rows]) / sample.height,
        "distinct": len(set(sample.texts)) / (filled or 1),
        "spanned": 1 - len(set(sample.anchors)) / slots,
        "cells_per_slot": cells / (written.height * written.stride),
        "calendar": is_calendar(body),
        "caption": bool(written.caption),
        "depth": stats.depth,
        "inner_tables": stats.inner_tables,
        "header_cells": stats.header_cells / cells,
        "fields": stats.fields / body.height,
        "images": stats.images / cells,
        "links": stats.links / cells,
        "breaks": stats.breaks / cells,
        "border": stats.border,
        "presentation": stats.presentation,
        "layout_name": bool(body.settings.layout_names.search(stats.names)),
        "data_name": bool(body.settings.data_names.search(stats.names)),
        "headings": stats.headings / cells,
    }
    return _with_evidence(features, body, formatting.table_features(whole), syntactic.table_features(whole), semantic)


def _with_evidence(features: Features, body: TableBody, *of_each_kind: Features) -> Features:
    """A kind of evidence that the rules leave out gives zeros."""
    for kind, found in zip(EVIDENCE_KINDS, of_each_kind):
        features |= found if kind in body.settings.evidence else dict.fromkeys(found, 0.0)
    return features


def is_calendar(body: TableBody) -> bool:
    """Whether the table is a month: about five weeks of day numbers, perhaps each after the number of its week."""
    if not 0 <= body.grid.width - DAYS_OF_WEEK <= 1 or not 5 <= body.height <= 8:
        return False
    week = [_DAY.match(text) for text in body.grid.row(body.end - 3)[-DAYS_OF_WEEK:]]
    days = [int(day[0]) for day in week if day]
    return len(days) == DAYS_OF_WEEK and days == list(range(days[0], days[0] + DAYS_OF_WEEK))
