"""Where a table comes from, for the formats that keep this beside the data."""

from collections.abc import Sequence

from tab2xml.model.names import unique_names
from tab2xml.model.table import Table


def provenance(table: Table) -> dict[str, str | int | None]:
    return {
        "source": table.context.source,
        "index": table.index,
        "part": table.part,
        "kind": table.kind,
        "url": table.context.url,
        "title": table.context.title,
        "heading": table.context.heading,
        "caption": table.caption,
        "notes": "\n".join(f"{note.mark} {note.text}" if note.mark else note.text for note in table.notes),
    }


def table_names(tables: Sequence[Table]) -> list[str]:
    """`table_2`, and `table_2_1` for a part: unique, and fit for SQL and for a sheet."""
    return unique_names(f"table_{table.address.replace('.', '_')}" for table in tables)
