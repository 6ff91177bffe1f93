"""A list of tables with their context: the form that table search takes."""

from collections.abc import Sequence

from tab2xml.model.operations import key_column
from tab2xml.model.table import Table
from tab2xml.output.formats import OutputOptions
from tab2xml.output.json_text import describe_table, json_lines

FORMAT_VERSION = 1


def write(tables: Sequence[Table], options: OutputOptions) -> bytes:
    entries = json_lines(map(_entry, tables)).splitlines()
    return b"[\n" + b",\n".join(entries) + b"\n]\n" if entries else b"[]\n"


def _entry(table: Table) -> dict[str, object]:
    context = table.context
    entry: dict[str, object] = {
        "version": FORMAT_VERSION,
        "source": context.source,
        "index": table.index,
        "key_column": key_column(table),
        "context": {
            "title": context.title,
            "heading": context.heading,
            "before": context.before,
            "after": context.after,
            "url": context.url,
            "language": context.language,
        },
        **describe_table(table),
    }
    if table.groups:
        entry["groups"] = table.groups
    if any(note.mark for note in table.notes):
        entry["note_marks"] = [note.mark for note in table.notes]
    return entry
