"""The left hierarchy: nests the records by section rows, indentation, totals and what `headers` attributes say."""

from collections.abc import Mapping, Sequence
from dataclasses import field
from typing import NamedTuple

from tab2xml.model.areas import Areas, SingleCellRow
from tab2xml.model.grid import BOLD, CENTRED, FLAGS, HEADER_CELL, ITALIC, LINKED, SHADED, Grid
from tab2xml.model.light_dataclass import light_dataclass
from tab2xml.text.total_words import TotalLabel, TotalWords

_DEEPEST = 12
_FARTHEST_TOTAL = 40
_STRIPES = 4
# What else sets a section label apart, as flags above those of its format.
_CAPITALS, _OVER_VALUES = 1 << 60, 1 << 61
_COLONS = ":： "


class Parent(NamedTuple):
    text: str
    anchor: int


@light_dataclass
class Nesting:
    records: Sequence[int]
    """The rows that are records."""
    parents: list[tuple[Parent, ...]] = field(default_factory=list)
    """For each record, the labels above it. Empty if the table is flat."""
    heads: set[int] = field(default_factory=set)
    """The anchors of the labels that have rows under them."""
    running_text: list[SingleCellRow] = field(default_factory=list)
    """The rows that are neither records nor the label of any: sentences, and sections without records."""


@light_dataclass
class _OpenGroup:
    """A section row or a record that later rows may fall under."""

    row: int
    path: tuple[Parent, ...]
    """The labels above it, then its own."""
    indent: float
    section_format: int | None
    """None for a record."""
    first_record: int | None = None
    indents_records: bool = False


def nest_rows(areas: Areas, words: TotalWords, totals: Mapping[int, int | None]) -> Nesting:
    """The parents of each record. `totals` has the first row that each total sums, or None where that is not known."""
    grid, roles = areas.grid, areas.roles
    body = range(areas.attribute_rows, grid.height)
    if grid.width < 2:
        return Nesting(body)
    is_flat = not (roles.sections or roles.running_text or roles.indents)
    nesting = Nesting(body) if is_flat else _Nester(areas, words, totals).run(body)
    return _with_declared_parents(grid, nesting, areas.attribute_cols)


class _Nester:
    """Goes down the rows with a stack of the groups that are still open."""

    def __init__(self, areas: Areas, words: TotalWords, totals: Mapping[int, int | None]) -> None:
        grid, roles = areas.grid, areas.roles
        self._sections, self._running_text, self._indents = roles.sections, roles.running_text, roles.indents
        self._labels, self._anchors = grid.column(roles.label_column), grid.column_anchors(roles.label_column)
        self._totals, self._total_labels = totals, words.labels(self._labels)
        self._formats = _section_formats(areas) if self._sections else {}
        self._special = {*self._sections, *self._running_text, *self._total_labels}
        self._stack: list[_OpenGroup] = []
        self._nesting = Nesting(())

    def run(self, body: range) -> Nesting:
        nesting = self._nesting
        nesting.records = [row for row in body if row not in self._sections and row not in self._running_text]
        for row in body:
            if row in self._sections:
                self._open_section(row, self._sections[row])
            elif row not in self._running_text:
                self._add_record(row)
        empty = [label for label in self._sections.values() if label.anchor not in nesting.heads]
        nesting.running_text = [*self._running_text.values(), *empty]
        return nesting

    def _open_section(self, row: int, label: SingleCellRow) -> None:
        stack, indent = self._stack, self._indents.get(row, 0.0)
        self._close_before_section(row, indent, self._formats[row])
        del stack[_DEEPEST - 1 :]
        parent = Parent(label.text.rstrip(_COLONS) or label.text, label.anchor)
        stack.append(_OpenGroup(row, (*stack[-1].path, parent) if stack else (parent,), indent, self._formats[row]))

    def _close_before_section(self, row: int, indent: float, own_format: int) -> None:
        stack = self._stack
        is_stressed = own_format & (BOLD | HEADER_CELL)
        while stack and stack[-1].section_format is None and (stack[-1].indent >= indent or is_stressed):
            stack.pop()
        is_under_section = stack and stack[-1].section_format is not None and stack[-1].row == row - 1
        if is_under_section and stack[-1].indent <= indent and not self._is_empty_section(stack[-1].row):
            return  # A section right under another is a part of it.
        while stack and stack[-1].indent > indent and not (stack[-1].section_format or 0) & CENTRED:
            stack.pop()
        peers = [
            depth for depth, each in enumerate(stack) if (each.section_format, each.indent) == (own_format, indent)
        ]
        if peers:
            has_subsections = row + 1 in self._sections
            del stack[peers[0] if has_subsections else peers[-1] :]
            return
        while stack and stack[-1].indent >= indent and not _outranks(stack[-1].section_format, own_format):
            stack.pop()

    def _is_empty_section(self, row: int) -> bool:
        """A label has no records if the next is like it, or like the first and stands out more.

        That does not hold if the table started with two such levels.
        """
        label, first = self._sections[row], next(iter(self._sections))
        own, following = self._formats[row], self._formats[row + 1]
        if following == self._formats[first] and _outranks(following, own) and not own & (BOLD | HEADER_CELL):
            return True
        is_like_next = all(each.get(row) == each.get(row + 1) for each in (self._formats, self._indents))
        has_one_level = first + 1 not in self._sections and self._formats[first] == self._formats[row]
        return is_like_next and has_one_level and label.width > 1 and label.text[-1] not in _COLONS

    def _add_record(self, row: int) -> None:
        stack, nesting, indent = self._stack, self._nesting, self._indents.get(row, 0.0)
        label, first_summed = self._labels[row], self._totals.get(row)
        if row == len(self._labels) - 1 and self._ends_all_sections(row):
            stack.clear()
        elif first_summed is not None:
            while stack and (stack[-1].row >= first_summed or (label and _is_peer(stack[-1], indent))):
                stack.pop()
        elif label and stack:
            self._close_before_record(row, indent)
        is_beside_record = not label and first_summed is None and stack and stack[-1].section_format is None
        parents = stack[:-1] if is_beside_record else stack
        nesting.parents.append(parents[-1].path if parents else ())
        closes = stack and (row in self._total_labels or row in self._totals) and self._closes(stack[-1], row)
        inner = indent
        for group in reversed(parents):
            if group.first_record is not None:
                break
            group.first_record, group.indents_records, inner = row, inner > group.indent, group.indent
            nesting.heads.add(group.path[-1].anchor)
        if closes:
            stack.pop()
        elif label and self._may_have_rows(row, indent) and row not in self._totals and len(stack) < _DEEPEST:
            stack.append(_OpenGroup(row, (*nesting.parents[-1], Parent(label, self._anchors[row])), indent, None))

    def _ends_all_sections(self, row: int) -> bool:
        """A last bare "Total" is that of all sections if it is the only one. Each may divide the same cases."""
        total = self._total_labels.get(row)
        is_only = len({*self._total_labels, *self._totals}) == 1
        return total is not None and not total.subject and is_only and len(self._sections) > 1

    def _may_have_rows(self, row: int, indent: float) -> bool:
        """Most records are followed by another that is set in no further, and need not be opened as a group."""
        following = row + 1
        return following < len(self._labels) and (
            self._indents.get(following, 0.0) > indent or following in self._special or not self._labels[following]
        )

    def _close_before_record(self, row: int, indent: float) -> None:
        stack, total = self._stack, self._total_labels.get(row)
        # Statements indent a total under the last item that it sums, which is not its parent for that.
        is_set_in = total is not None and (
            self._indents.get(row + 1, 0.0) < indent
            or row + 1 in self._total_labels
            or (len(stack) > 1 and _names_section(total, stack[-2]))
        )
        while stack:
            top = stack[-1]
            if top.section_format is None:
                stays = top.indent < indent and (not is_set_in or top.first_record is not None)
            elif top.first_record is None or top.section_format & CENTRED:
                stays = True
            else:
                stays = top.indent < indent or (top.indent == indent and (total is not None or not top.indents_records))
            if stays:
                return
            stack.pop()

    def _closes(self, group: _OpenGroup, row: int) -> bool:
        """Whether the row is the total that ends a section: it sums all of it, or is named after it."""
        total, following = self._total_labels.get(row), self._indents.get(row + 1, 0.0)
        if group.section_format is None or self._has_later_total(group, row):
            return False
        if total is not None and _names_section(total, group):
            return True
        if (first_summed := self._totals.get(row)) is not None:
            return first_summed == group.first_record and not (group.indents_records and following > group.indent)
        is_bare = total is not None and not total.subject
        return is_bare and group.first_record is not None and following <= self._indents.get(row, 0.0)

    def _has_later_total(self, group: _OpenGroup, row: int) -> bool:
        """Under "Assets", "Total current assets" ends nothing if "Total assets" is still to come."""
        name = group.path[-1].text.lower()
        for later in range(row + 1, min(row + _FARTHEST_TOTAL, len(self._labels))):
            if later in self._sections and self._formats[later] == group.section_format:
                return False
            total = self._total_labels.get(later)
            if (total.subject if total else self._labels[later].lower()) == name and later not in self._sections:
                return total is not None or later in self._totals
        return False


def _section_formats(areas: Areas) -> dict[int, int]:
    """How each section's label is set apart. Where the rows are striped, its colour says nothing."""
    grid, roles = areas.grid, areas.roles
    last_rows = [row for row in range(areas.attribute_rows, grid.height)[-_STRIPES:] if row not in roles.sections]
    anchors = [label.anchor for label in roles.sections.values()] + [grid.row_anchors(row)[0] for row in last_rows]
    formats = grid.written.formats(anchors)
    is_striped = len({each & SHADED for each in formats[len(roles.sections) :]}) > 1
    telling = FLAGS & ~SHADED & ~LINKED if is_striped else ~LINKED
    return {
        row: own & telling | _OVER_VALUES * bool(label.start) | _CAPITALS * label.text.isupper()
        for (row, label), own in zip(roles.sections.items(), formats)
    }


def _is_peer(group: _OpenGroup, indent: float) -> bool:
    return group.section_format is None and group.indent >= indent


def _names_section(total: TotalLabel, group: _OpenGroup) -> bool:
    """As "Total current assets" names "Current assets:"."""
    section = group.path[-1].text.lower()
    has_name = bool(total.subject) and (total.subject in section or section in total.subject)
    return has_name and group.section_format is not None


def _outranks(open_format: int | None, new_format: int) -> bool:
    """Whether the label of an open section stands out more than a new one, which is then a part of it."""
    return open_format is not None and _prominence(open_format) > _prominence(new_format)


def _prominence(label_format: int) -> int:
    return (
        4 * bool(label_format & _OVER_VALUES)
        + 2 * bool(label_format & (BOLD | HEADER_CELL))
        + bool(label_format & SHADED)
        + bool(label_format & _CAPITALS)
        - bool(label_format & ITALIC)
    )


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
