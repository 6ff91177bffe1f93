"""A table's columns before they are named and typed, for attributes on top and for attributes at the left."""

from collections.abc import Mapping, Sequence
from dataclasses import field
from itertools import groupby, zip_longest
from operator import attrgetter

from tab2xml.model.areas import Areas
from tab2xml.model.grid import NO_CELL, Grid
from tab2xml.model.light_dataclass import light_dataclass
from tab2xml.model.table import AttributePath, Role
from tab2xml.model.untyped import RawColumn
from tab2xml.settings import Rules
from tab2xml.structure.attributes import attribute_paths
from tab2xml.structure.ditto import fill_blank_labels
from tab2xml.structure.groups import Nesting, Parent, nest_rows
from tab2xml.structure.totals import Total
from tab2xml.text.total_words import TotalWords

_NO_PARENT = Parent("", NO_CELL)
_TEXT = attrgetter("text")


@light_dataclass
class RawRelation:
    columns: list[RawColumn]
    nesting: Nesting
    groups: Sequence[AttributePath] = ()
    has_groups: bool = field(default=False, compare=False)
    has_blank_labels: bool = field(default=False, compare=False)
    joined: frozenset[str] = frozenset()
    """The texts that were made of several cells. `120 450` is then no number."""

    def depends_on(self, totals: Mapping[int, Total]) -> bool:
        """Whether knowing these totals may change its labels, or its groups, which end at a total under them."""
        return self.has_blank_labels or (self.has_groups and any(each.summed[0] < at for at, each in totals.items()))

    def record_parents(self) -> dict[int, int]:
        """For each record that is set in under another record, the number of that one."""
        heads = self.nesting.heads
        stubs = [column.anchors for column in self.columns if column.role == "stub"] if heads and self.groups else ()
        by_anchor = {anchor: record for anchors in stubs for record, anchor in enumerate(anchors) if anchor in heads}
        nested = enumerate(self.nesting.parents) if by_anchor else ()
        return {record: by_anchor[path[-1].anchor] for record, path in nested if path and path[-1].anchor in by_anchor}


def raw_relation(areas: Areas, totals: Mapping[int, Total], rules: Rules) -> RawRelation:
    """`totals` are by record, as far as they are known yet."""
    nesting = nest_rows(areas, rules.built(TotalWords), _first_summed(areas, totals) if totals else {})
    if areas.kind == "row-wise" and nesting.records:
        columns = _of_rows(areas, nesting)
        is_one_record = _is_one_record(areas.grid, nesting.records, areas.attribute_cols)
        return RawRelation(columns, nesting, joined=_join_values(columns) if is_one_record else frozenset())
    columns = _of_columns(areas, nesting)
    stubs = columns[: areas.attribute_cols]
    is_filled = fill_blank_labels(columns, nesting, totals, rules)
    groups = _record_groups(stubs, nesting) if nesting.heads or areas.grid.spanned or is_filled else []
    has_blanks = is_filled or (bool(nesting.parents) and "" in columns[0].texts)
    return RawRelation(_of_parents(nesting) + columns, nesting, groups, bool(nesting.parents), has_blanks)


def _first_summed(areas: Areas, totals: Mapping[int, Total]) -> dict[int, int | None]:
    """For the row of each total that stands under its records, the first row that it sums, if that is known."""
    roles, rows = areas.roles, range(areas.attribute_rows, areas.grid.height)
    records = [row for row in rows if row not in roles.sections and row not in roles.running_text]
    return {
        records[record]: records[total.summed[0]] if total.adds_up else None
        for record, total in totals.items()
        if total.summed[0] < record
    }


def _of_parents(nesting: Nesting) -> list[RawColumn]:
    """A group column for each level of parents."""
    columns = []
    for level in zip_longest(*nesting.parents, fillvalue=_NO_PARENT):
        labels, holders = zip(*level)
        columns.append(RawColumn([], "group", None, list(labels), holders))
    return columns


def _of_columns(areas: Areas, nesting: Nesting) -> list[RawColumn]:
    grid, stubs = areas.grid, areas.attribute_cols
    records, width = grid.keep_rows(nesting.records), grid.width
    positions = [None] * width if areas.kind == "mix-cell" else grid.cols
    columns = []
    for number, steps in enumerate(attribute_paths(grid, areas.attribute_rows, stubs)):
        role: Role = "stub" if number < stubs else "value"
        own = slice(number, None, width)
        columns.append(RawColumn(steps, role, positions[number], records.texts[own], records.anchors[own]))
    return columns


def _of_rows(areas: Areas, nesting: Nesting) -> list[RawColumn]:
    """A row-wise table is read as its transpose: the stub gives the paths, and any top rows name the records."""
    grid, stubs, tops = areas.grid, areas.attribute_cols, areas.attribute_rows
    rows = [*range(tops), *nesting.records]
    paths = attribute_paths(grid.keep_rows(rows).transposed(), stubs, tops)
    parents = dict(zip(nesting.records, nesting.parents))
    columns: list[RawColumn] = []
    for row, steps in zip(rows, paths):
        texts, anchors = grid.row(row)[stubs:], grid.row_anchors(row)[stubs:]
        # Beside a label that has no label under it, the value starts in the column of those.
        if len(steps) > 1 and anchors[0] in steps[-1][1]:
            steps.pop()
        path = [*((parent.text, (parent.anchor,)) for parent in parents.get(row, ())), *steps]
        if not steps and row > tops and grid.row_anchors(row)[0] != NO_CELL and any(map(str.isalpha, "".join(texts))):
            # Words without a label go on from the value above, as the second line of an address does.
            path = columns[-1].steps
        role: Role = "stub" if row < tops else "value"
        columns.append(
            RawColumn([(_label(text), holders) for text, holders in path], role, grid.rows[row], texts, anchors)
        )
    return columns


def _label(text: str) -> str:
    """Without its colon or bullet."""
    return text.rstrip(":： ").lstrip("•·-–— " if text[1:2] == " " else "") or text


def _is_one_record(grid: Grid, records: Sequence[int], stubs: int) -> bool:
    """An infobox in which only the odd row divides its value. In the others it spans, or nothing follows it."""
    if grid.width - stubs < 2 or grid.written.nested:
        return False
    undivided = 0
    for row in records:
        anchors, texts = grid.row_anchors(row), grid.row(row)
        # A second record has a name, at least.
        is_alone = not any(texts[stubs + 1 :]) and not any(grid.texts[stubs + 1 : grid.width])
        undivided += anchors[stubs] == anchors[-1] or is_alone
    return 2 * undivided > len(records)


def _join_values(columns: list[RawColumn]) -> frozenset[str]:
    """Make one cell of each column's cells. This gives the texts that several went into."""
    joined = set()
    for column in columns:
        cells = {anchor: text for anchor, text in zip(column.anchors, column.texts) if text}
        column.texts, column.anchors = [" ".join(cells.values())], [next(iter(cells), column.anchors[0])]
        if len(cells) > 1:
            joined.add(column.texts[0])
    return frozenset(joined)


def _record_groups(stubs: list[RawColumn], nesting: Nesting) -> list[AttributePath]:
    """For each record its parents, then itself if it is a parent, then its row headers that span records."""
    grouping = [
        (number, stub)
        for number, stub in enumerate(stubs)
        if len(set(stub.anchors)) < len(stub.anchors) or not nesting.heads.isdisjoint(stub.anchors)
    ]
    if not nesting.heads and not grouping:
        return []
    paths = {parents: tuple(map(_TEXT, parents)) for parents in set(nesting.parents)}
    groups = list(map(paths.__getitem__, nesting.parents)) or [()] * len(nesting.records)
    for number, stub in grouping:
        record = 0
        for anchor, run in groupby(stub.anchors):
            length = len(list(run))
            is_group = (length > 1 or anchor in nesting.heads) and stub.texts[record]
            if is_group and not (number and stubs[number - 1].anchors[record] == anchor):
                for member in range(record, record + length):
                    groups[member] += (stub.texts[record],)
            record += length
    return groups
