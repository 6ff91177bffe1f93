"""The left hierarchy: nests the records by section rows, indentation and what `headers` attributes say."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from tab2xml.model.areas import Areas, SingleCellRow
from tab2xml.model.grid import BOLD, CENTRED, HEADER_CELL, ITALIC, LINKED, SHADED, Grid

_DEEPEST = 12
# What else sets a section label apart, as flags above those of its look.
_CAPITALS, _OVER_VALUES = 1 << 60, 1 << 61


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
    asides: list[SingleCellRow] = field(default_factory=list)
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


def nest_rows(areas: Areas) -> Nesting:
    """Find the parents of each record."""
    grid, stub_columns, roles = areas.grid, areas.attribute_cols, areas.roles
    body = range(areas.attribute_rows, grid.height)
    if grid.width < 2:
        return Nesting(body)
    named, indents, sections, asides = roles.label_column, roles.indents, roles.sections, roles.running_text
    if not (sections or asides or indents):
        return _with_declared_parents(grid, Nesting(body), stub_columns)
    records = [row for row in body if row not in sections and row not in asides]
    nesting = Nesting(records, asides=list(asides.values()))
    labels, anchors = grid.column(named), grid.column_anchors(named)
    looks = dict(zip(sections, grid.written.formats([lone.anchor for lone in sections.values()]))) if sections else {}
    totals = roles.total_labels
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
                    indents.get(row + 1, 0.0) < indent or row + 1 in totals or _ends_section(stack[:-1], totals[row])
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
            if is_total and _ends_section(stack, totals[row], is_last=is_last):
                stack.pop()
            elif labels[row] and len(stack) < _DEEPEST:
                stack.append(_Open((*nesting.parents[-1], Parent(labels[row], anchors[row])), indent, None))
    nesting.heads = used
    nesting.asides += [lone for lone in sections.values() if lone.anchor not in used]
    return _with_declared_parents(grid, nesting, stub_columns)


def _close_for_section(stack: list[_Open], indent: float, look: int, *, followed: bool) -> None:
    while stack and stack[-1].look is None and (stack[-1].indent >= indent or look & (BOLD | HEADER_CELL)):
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
        + 2 * bool(look & (BOLD | HEADER_CELL))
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


def _ends_section(stack: list[_Open], summed: str, *, is_last: bool = False) -> bool:
    """`Total current assets` closes `Current assets:`, and so does a bare `Total` after its items."""
    if not stack or stack[-1].look is None:
        return False
    section = stack[-1].path[-1].text.casefold()
    return (summed in section or section in summed) if summed else is_last


def _with_declared_parents(grid: Grid, nesting: Nesting, stub_columns: int) -> Nesting:
    """Row headers in other rows that a value's `headers` names outrank what is inferred."""
    headers, width = grid.written.headers, grid.width
    if not nesting.records or not stub_columns or not headers(grid.anchors[nesting.records[0] * width + stub_columns]):
        return nesting
    body_start = min([nesting.records[0], *(row for row in range(nesting.records[0]) if len(grid.row_cells(row)) == 1)])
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
