"""A header whose names spacer cells have pushed beside the columns that they name."""

from dataclasses import replace
from itertools import compress, count

from tab2xml.model.grid import NO_CELL
from tab2xml.segment.body import TableBody


def with_names_over_values(body: TableBody) -> TableBody:
    """Where one attribute row has as many names as there are columns with values, each moves over its own."""
    grid, top, width = body.grid, body.titles, body.grid.width
    names, anchors = grid.row(top), grid.row_anchors(top)
    if all(names) or all(last := grid.row(body.end - 1)):
        return body
    named = list(compress(count(), names))
    filled = [place for place in range(width) if any(grid.column(place)[top + 1 : body.end])]
    bare = sorted({*named}.difference(filled))
    if not bare or not len(filled) == len(named) == len(grid.row_cells(top)):
        return body
    # One such name may be that of empty remarks, beside a column that has no name.
    if len(bare) < 2 and bare[0] and anchors[-1] != NO_CELL:
        return body
    shown = grid.written.srcs.keys() | grid.written.nested.keys()
    if any(not shown.isdisjoint(grid.column_anchors(place)[top + 1 :]) for place in bare):
        return body
    if not all(grid.texts[(top + 1) * width + place] and last[place] for place in {*filled}.difference(named)):
        return body
    texts, moved = list(grid.texts), list(grid.anchors)
    for old, new in zip(named, filled):
        texts[top * width + new], moved[top * width + new] = names[old], anchors[old]
    shifted = replace(grid, texts=texts, anchors=moved).keep_columns(filled)
    titles, notes = body.titles_and_notes()
    is_whole = all(line.keys() <= {*shifted.anchors} for line in titles + notes)
    return replace(body, grid=shifted) if is_whole else body
