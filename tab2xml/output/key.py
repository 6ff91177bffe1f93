"""The column that names what each record is about."""

from tab2xml.model.table import Table


def key_column(table: Table) -> int | None:
    """The leftmost text column in which most records differ, preferring row headers. Else the first row header."""
    stubs = [number for number, column in enumerate(table.columns) if column.role == "stub"]
    values = [number for number, column in enumerate(table.columns) if column.role == "value"]
    for number in stubs + values:
        distinct = set(table.cells[number].texts) - {""} if table.columns[number].type == "string" else set()
        if 2 * len(distinct) > len(table) and any(character.isalpha() for text in distinct for character in text):
            return number
    return stubs[0] if stubs else None
