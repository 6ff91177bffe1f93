"""Says what each row of a table's body is: a record, the label of a section, or running text."""

from tab2xml.model.areas import Areas, RowRoles
from tab2xml.segment.row_roles.indents import indents_of, label_column
from tab2xml.segment.row_roles.sections import sections_of
from tab2xml.segment.settings import SegmentSettings
from tab2xml.settings import Rules


def with_row_roles(areas: Areas, rules: Rules) -> Areas:
    grid, settings = areas.grid, rules.built(SegmentSettings)
    if grid.width < 2:
        return areas
    body = range(areas.attribute_rows, grid.height)
    column = label_column(grid, body, areas.attribute_cols)
    indents = indents_of(grid, body, column) if areas.attribute_cols else {}
    sections, running_text = sections_of(grid, body, indents, settings)
    roles = RowRoles(column, indents, sections, running_text)
    return Areas(grid, areas.kind, areas.attribute_rows, areas.attribute_cols, areas.titles, areas.notes, roles)
