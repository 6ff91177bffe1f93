"""The left hierarchy: section rows, indentation and what `headers` attributes say."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import compress, count
from operator import itemgetter
from typing import NamedTuple

from tab2xml.model.grid import BOLD, CENTRED, FLAGS, ITALIC, LINKED, MARKED, SHADED, Grid
from tab2xml.segment.margins import Lone, has_pictures_beside, lone_cell, lone_cells
from tab2xml.segment.settings import SegmentSettings

# Differences of indentation under this many ems are accidents.
_LEAST_INDENT = 0.2
# A long table that indents does so within this many rows.
_ROWS_PROBED = 200
_DEEPEST = 12
# What else sets a section label apart, as flags above those of its look.
_CAPITALS, _OVER_VALUES = 1 << 60, 1 << 61
_FIRST_CHARACTER, _LAST_CHARACTER = itemgetter(slice(1)), itemgetter(slice(-1, None))
_DASHED = re.compile(r"\n(?:[-–—•·…]|\.\.+) ?[^\W\d]")


class Parent(NamedTuple):
    text: str
    anchor: int


@dataclass(slots=True)
class Nesting:
    records: Sequence[int]
    """The rows that are records."""
    parents: list[tuple[Parent, ...]] = field(default_factory=list)
    """For each record, the labels above it. Empty if the table is flat."""
    heads: set[int] = field(default_factory=set)
    """The anchors of the labels that have rows under them."""
    asides: list[Lone] = field(default_factory=list)
    """Rows of running text between the records."""


@dataclass(slots=True)
class _Open:
    """A row that later rows may fall under."""

    path: tuple[Parent, ...]
    """The labels above it, then its own."""
    indent: float
    look: int | None
    """A section row's look; None for a record."""
    has_rows: bool = False
    indents_rows: bool = False


def nest_rows(grid: Grid, first: int, stub_columns: int, settings: SegmentSettings) -> Nesting:
    """Find the section rows of the body, and the parents of each record."""
    body = range(first, grid.height)
    if grid.width < 2:
        return Nesting(body)
    # Beside a column of line numbers or codes, the labels are in the second.
    named = int(stub_columns > 1 and not _has_words(grid.column(0)[first : first + _ROWS_PROBED]))
    indents = _indents(grid, body, named) if stub_columns else {}
    sections, asides = _sections(grid, body, indents, settings)
    if not (sections or asides or indents):
        return _with_declared_parents(grid, Nesting(body), stub_columns)
    records = [row for row in body if row not in sections and row not in asides]
    nesting = Nesting(records, asides=list(asides.values()))
    labels, anchors = grid.column(named), grid.column_anchors(named)
    looks = dict(zip(sections, grid.written.looks([lone.anchor for lone in sections.values()]))) if sections else {}
    totals = set(compress(count(), map(settings.total.match, labels)))
    stack: list[_Open] = []
    used: set[int] = set()
    for row in body:
        indent = indents.get(row, 0.0)
        if lone := sections.get(row):
            look = looks[row] & ~LINKED | _OVER_VALUES * bool(lone.start) | _CAPITALS * lone.text.isupper()
            _close_for_section(stack, indent, look, followed=row + 1 in sections)
            del stack[_DEEPEST - 1 :]
            label = Parent(lone.text.rstrip(":： ") or lone.text, lone.anchor)
            stack.append(_Open((*stack[-1].path, label) if stack else (label,), indent, look))
        elif row not in asides:
            is_total = row in totals
            if labels[row]:
                is_set_in = is_total and (
                    indents.get(row + 1, 0.0) < indent
                    or row + 1 in totals
                    or _ends_section(stack[:-1], labels[row], settings)
                )
                _close_for_record(stack, indent, is_set_in, is_total)
            parents = stack[:-1] if stack and stack[-1].look is None and not labels[row] else stack
            nesting.parents.append(parents[-1].path if parents else ())
            is_last = is_total and bool(stack) and stack[-1].has_rows and indents.get(row + 1, 0.0) <= indent
            inner = indent
            for each in reversed(parents):
                if each.has_rows:
                    break
                each.has_rows, each.indents_rows, inner = True, inner > each.indent, each.indent
                used.add(each.path[-1].anchor)
            if is_total and _ends_section(stack, labels[row], settings, is_last=is_last):
                stack.pop()
            elif labels[row] and len(stack) < _DEEPEST:
                stack.append(_Open((*nesting.parents[-1], Parent(labels[row], anchors[row])), indent, None))
    nesting.heads = used
    nesting.asides += [lone for lone in sections.values() if lone.anchor not in used]
    return _with_declared_parents(grid, nesting, stub_columns)


def _close_for_section(stack: list[_Open], indent: float, look: int, *, followed: bool) -> None:
    while stack and stack[-1].look is None and (stack[-1].indent >= indent or look & (BOLD | MARKED)):
        stack.pop()
    if stack and not stack[-1].has_rows and stack[-1].look is not None and stack[-1].indent <= indent:
        return
    while stack and stack[-1].indent > indent and not (stack[-1].look or 0) & CENTRED:
        stack.pop()
    peers = [depth for depth, each in enumerate(stack) if each.look == look and each.indent == indent]
    if peers:
        del stack[peers[0] if followed else peers[-1] :]
        return
    while stack and stack[-1].indent >= indent and (stack[-1].look is None or _rank(stack[-1].look) <= _rank(look)):
        stack.pop()


def _rank(look: int) -> int:
    """How much a section label stands out."""
    return (
        4 * bool(look & _OVER_VALUES)
        + 2 * bool(look & (BOLD | MARKED))
        + bool(look & SHADED)
        + bool(look & _CAPITALS)
        - bool(look & ITALIC)
    )


def _close_for_record(stack: list[_Open], indent: float, is_set_in: bool, is_total: bool) -> None:
    while stack:
        top = stack[-1]
        if top.look is None:
            # Statements indent a total under the last item that it sums.
            stays = top.indent < indent and (not is_set_in or top.has_rows)
        elif not top.has_rows or top.look & CENTRED:
            stays = True
        else:
            stays = (
                top.indent < indent
                or (top.indent == indent and not top.indents_rows)
                or (is_total and top.indent == indent)
            )
        if stays:
            return
        stack.pop()


def _ends_section(stack: list[_Open], total: str, settings: SegmentSettings, *, is_last: bool = False) -> bool:
    """`Total current assets` closes `Current assets:`, and so does a bare `Total` after its items."""
    if not stack or stack[-1].look is None:
        return False
    summed = settings.total.sub("", total, count=1).strip(" :,-").casefold()
    section = stack[-1].path[-1].text.casefold()
    return (summed in section or section in summed) if summed else is_last


def _has_words(labels: list[str]) -> bool:
    return any(map(str.isalpha, map(_FIRST_CHARACTER, labels))) or any(map(str.isalpha, map(_LAST_CHARACTER, labels)))


def _indents(grid: Grid, body: range, column: int) -> dict[int, float]:
    """The indentation of each label, in levels; nothing if all are alike."""
    labels, anchors = grid.column(column)[body.start :], grid.column_anchors(column)[body.start :]
    probed = labels[:_ROWS_PROBED]
    # Padding that lines up numbers is no hierarchy.
    if not _has_words(probed):
        return {}
    widths = _indent_widths(grid, column, probed, anchors)
    if len(set(widths)) < 2:
        return {}
    if len(labels) > _ROWS_PROBED:
        widths += _indent_widths(grid, column, labels[_ROWS_PROBED:], anchors[_ROWS_PROBED:])
    levels: dict[float, float] = {}
    level, previous = 0.0, None
    for width in sorted(set(widths)):
        level += previous is not None and width - previous >= _LEAST_INDENT
        levels[width], previous = level, width
    return dict(zip(compress(body, labels), map(levels.__getitem__, widths))) if level else {}


def _indent_widths(grid: Grid, column: int, texts: list[str], cells: Sequence[int]) -> list[float]:
    """For each text that is not empty. Formatting indents it, and so do a leading dash and empty cells before it."""
    labels, anchors = list(filter(None, texts)), list(compress(cells, texts))
    stride, first_value = grid.written.stride, grid.cols[column + 1]
    widths = grid.written.indents(anchors)
    if first_value > column + 1:
        widths = [width + (anchor % stride) * (anchor % stride < first_value) for width, anchor in zip(widths, anchors)]
    if _DASHED.search("\n" + "\n".join(labels)):
        widths = [width + bool(_DASHED.match("\n" + label)) for width, label in zip(widths, labels)]
    return widths


def _sections(
    grid: Grid, body: range, indents: dict[int, float], settings: SegmentSettings
) -> tuple[dict[int, Lone], dict[int, Lone]]:
    """The rows that label the rows below them, and the rows of running text."""
    if not grid.spanned and "" not in grid.texts:
        return {}, {}
    lones = lone_cells(grid, body.start)
    if grid.written.srcs:
        lones = {row: lone for row, lone in lones.items() if not has_pictures_beside(grid, row)}
    if not 0 < len(lones) < len(body):
        return {}, {}
    sections: dict[int, Lone] = {}
    asides: dict[int, Lone] = {}
    labels = []
    for row, lone in lones.items():
        if lone.width > 1 and (lone.width > 2 or lone.width == grid.width or not lone.start):
            (asides if len(lone.text) > settings.longest_section else sections)[row] = lone
        elif not lone.start:
            labels.append(row)
    if labels:
        sections |= {row: lones[row] for row in _opening_labels(grid, body, labels, lones, indents)}
    return sections, asides


def _opening_labels(
    grid: Grid, body: range, labels: list[int], lones: dict[int, Lone], indents: dict[int, float]
) -> list[int]:
    """Of the rows with a label and no values, those that open a section."""
    width = grid.width
    records = [row for row in body if row not in lones]
    labels = [row for row in labels if row < records[-1]]
    sampled = records[:50]
    is_dense = 4 * sum([grid.row(row).count("") for row in sampled]) < len(sampled) * (width - 1)
    looks = [
        look & FLAGS & ~LINKED
        for look in grid.written.looks([grid.anchors[row * width] for row in labels + records[:5]])
    ]
    record_looks = set(looks[len(labels) :])
    is_bold_rare = is_dense and not all(look & BOLD for look in record_looks)
    opening, plain = [], []
    for row, look in zip(labels, looks):
        stands_out = look not in record_looks or (is_bold_rare and look & BOLD)
        if stands_out or (lones[row].text[-1] in ":：" and width > 2) or indents.get(row + 1, 0) > indents.get(row, 0):
            opening.append(row)
        else:
            plain.append(row)
    # With nothing to set it apart, a label without values is a section only where the first rows are under one too,
    # and it has a peer or stands in for a missing stub head.
    is_no_record = sum(row < records[-1] for row in lones) > 1 or not any(grid.texts[: body.start * width : width])
    if is_dense and body.start in lones and width > 2 and is_no_record:
        has_peers = not indents or body.start in plain
        peers = [row for row in plain if has_peers and indents.get(row) == indents.get(body.start)]
        opening += [row for row in peers if row + 1 not in lones]
    return opening


def _with_declared_parents(grid: Grid, nesting: Nesting, stub_columns: int) -> Nesting:
    """Row headers in other rows that a value's `headers` names outrank what is inferred."""
    headers, width = grid.written.headers, grid.width
    if not nesting.records or not stub_columns or not headers(grid.anchors[nesting.records[0] * width + stub_columns]):
        return nesting
    body_start = min([nesting.records[0], *(row for row in range(nesting.records[0]) if lone_cell(grid, row))])
    labels = dict(zip(grid.anchors[body_start * width :], grid.texts[body_start * width :]))
    declared = []
    for row in nesting.records:
        own = grid.row_anchors(row)
        named = sorted(anchor for anchor in headers(own[stub_columns]) if labels.get(anchor) and anchor not in own)
        declared.append(tuple(Parent(labels[anchor], anchor) for anchor in named))
    if any(declared):
        # A section row that no cell names would otherwise be lost.
        unnamed = nesting.heads - {parent.anchor for parents in declared for parent in parents}
        unnamed -= {grid.anchors[row * width] for row in nesting.records}
        nesting.parents = [
            tuple(
                sorted([*named, *(each for each in inferred if each.anchor in unnamed)], key=lambda each: each.anchor)
            )
            for named, inferred in zip(declared, nesting.parents or [()] * len(declared))
        ]
        nesting.heads = {parent.anchor for parents in nesting.parents for parent in parents}
    return nesting
