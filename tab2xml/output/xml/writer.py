"""Tables as one XML document."""

from collections.abc import Iterable, Sequence
from typing import Literal, NamedTuple, get_args

from tab2xml.model.errors import UsageError
from tab2xml.model.table import Context, Table
from tab2xml.output.xml.escaping import escape
from tab2xml.output.xml.nesting import outermost, wholes
from tab2xml.output.xml.records import INDENT, NESTED, note_attribute, records_xml
from tab2xml.output.xml.shape import record_tags, type_name

Style = Literal["named", "generic"]
STYLES: tuple[Style, ...] = get_args(Style)
FORMAT_VERSION = 1
DECLARATION = '<?xml version="1.0" encoding="UTF-8"?>\n'


class _Pending(NamedTuple):
    """A simple table, or the parts of a composite, that is still to be written."""

    parts: Sequence[Table]
    margin: str
    in_cell: bool = False


def to_xml(tables: Iterable[Table] | Table, *, style: Style = "named", source: str = "", title: str = "") -> bytes:
    """The XML document of `tables`, in UTF-8. `source` and `title` name the page when no table does."""
    if style not in STYLES:
        raise UsageError(f"--style takes one of {', '.join(STYLES)}, not {style!r}")
    tables = [tables] if isinstance(tables, Table) else list(tables)
    page = tables[0].context if tables else Context()
    if any(table.context.source != page.source for table in tables):
        page = Context()
    generic = style == "generic"
    start = (
        f"{DECLARATION}<tables"
        + (' style="generic"' if generic else ' xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"')
        + _attributes(source=page.source or source, title=page.title or title, url=page.url)
        + f' version="{FORMAT_VERSION}"'
    )
    if not tables:
        return f"{start}/>\n".encode()
    return "".join([start, ">", *_Writer(page, generic).pieces(tables), "\n</tables>\n"]).encode()


def _attributes(**values: str | None) -> str:
    return "".join([f' {name}="{escape(value)}"' for name, value in values.items() if value])


class _Writer:
    def __init__(self, page: Context, generic: bool) -> None:
        self.page = page
        self.generic = generic
        self.placed: set[int] = set()

    def pieces(self, tables: Sequence[Table]) -> list[str]:
        """Depth first, with an explicit stack: tables nest as deep as the page likes."""
        stack: list[str | _Pending] = [_Pending(parts, "\n" + INDENT) for parts in reversed(wholes(outermost(tables)))]
        pieces = []
        while stack:
            top = stack.pop()
            if isinstance(top, str):
                pieces.append(top)
            else:
                stack += reversed(self._whole(*top))
        return pieces

    def _whole(self, parts: Sequence[Table], margin: str, in_cell: bool) -> list[str | _Pending]:
        # White space before a table in a cell would become part of the cell's text.
        lead, first = "" if in_cell else margin, parts[0]
        if first.part is None:
            return self._simple(first, lead, margin)
        typed = "" if self.generic else ' xsi:type="composite"'
        heading = _attributes(heading=first.context.heading)
        pieces: list[str | _Pending] = [f'{lead}<table index="{first.index}" kind="composite"{typed}{heading}>']
        for part in parts:
            pieces += self._simple(part, margin + INDENT, margin + INDENT)
        return [*pieces, f"{margin}</table>"]

    def _simple(self, table: Table, lead: str, margin: str) -> list[str | _Pending]:
        tags = record_tags(table.columns)
        inner = margin + INDENT
        part = "" if table.part is None else f' part="{table.part}"'
        typed = "" if self.generic else f' xsi:type="{type_name(table.columns, tags)}"'
        start = f'{lead}<table index="{table.index}"{part} kind="{table.kind}"{typed}{self._provenance(table.context)}>'
        if table.caption or table.caption_marks:
            start += f"{inner}<caption{note_attribute(table.caption_marks)}>{escape(table.caption)}</caption>"
        notes = [f"{inner}<note{_attributes(mark=note.mark)}>{escape(note.text)}</note>" for note in table.notes]
        records = records_xml(table, tags, inner, self.generic)
        body = self._with_nested(table, records) if NESTED in records else [records]
        return [start, *body, *notes, f"{margin}</table>"]

    def _provenance(self, context: Context) -> str:
        if context.source == self.page.source:
            return f' heading="{escape(context.heading)}"' if context.heading else ""
        return _attributes(source=context.source, title=context.title, url=context.url, heading=context.heading)

    def _with_nested(self, table: Table, records: str) -> list[str | _Pending]:
        """A cell that spans is repeated, but the tables in it are written only the first time."""
        hosts = sorted(
            (record, number)
            for number, column in enumerate(table.columns)
            if column.role != "group"
            for record in table.cells[number].nested
        )
        *stretches, last = records.split(NESTED)
        pieces: list[str | _Pending] = []
        for stretch, (record, number) in zip(stretches, hosts, strict=True):
            line = stretch[stretch.rindex("\n") :]
            margin = line[: line.index("<")] + INDENT
            fresh = [held for held in table.cells[number].nested[record] if id(held) not in self.placed]
            self.placed.update(map(id, fresh))
            pieces += [stretch, *(_Pending(parts, margin, in_cell=True) for parts in wholes(fresh))]
        return [*pieces, last]
