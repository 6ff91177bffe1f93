"""The self-contained page of `inspect --html`, and a table's view in a notebook.

Only text is taken from the source page, and the templates escape all of it.
"""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from functools import cache
from typing import Any, get_args

from jinja2 import Environment, PackageLoader, StrictUndefined

from tab2xml.model.analysis import Analysis, Area, Page
from tab2xml.model.operations import keep_records
from tab2xml.model.table import Table
from tab2xml.output.report.excerpt import MOST_COLUMNS, excerpt, relation_cells
from tab2xml.output.xml.escaping import allowed
from tab2xml.output.xml.shape import record_tags
from tab2xml.output.xml.writer import to_xml

XML_RECORDS, GROUPS_SHOWN = 3, 20


def report(sections: Iterable[str], *, title: str = "Tables found by tab2xml") -> bytes:
    """One HTML document of the sections that `page_section` gave."""
    page: str = _macros().document(title, list(sections), get_args(Area))
    return allowed(page).encode()


def page_section(page: Page, remarks: Mapping[int, str] | None = None) -> str:
    """A page's part of a report. `remarks` are keyed by table index; a table that has one is never folded away."""
    remarks = remarks or {}
    shown = [each for each in page.analyses if each.parts or each.index in remarks]
    skipped = [each for each in page.analyses if not each.parts and each.index not in remarks]
    return str(_macros().section(page, shown, skipped, remarks))


def notebook_view(table: Table) -> str:
    return allowed(str(_macros().notebook(table)))


@cache
def _macros() -> Any:
    environment = Environment(
        loader=PackageLoader("tab2xml.output.report"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    helpers = (excerpt, relation_cells, record_tags, overruling, group_outline, xml_preview)
    environment.globals |= {helper.__name__: helper for helper in helpers}
    return environment.get_template("report.html").module


def overruling(analysis: Analysis) -> list[str]:
    """An example of each option that would change the decision."""
    chosen = f"--table {analysis.index}"
    if not analysis.parts:
        return [chosen]
    return [
        f"{chosen} --header-rows {analysis.header_rows + 1}",
        f"{chosen} --header-cols {analysis.header_cols + 1}",
        f"{chosen} --kind {'row-wise' if analysis.kind == 'column-wise' else 'column-wise'}",
    ]


def group_outline(table: Table) -> list[tuple[int, str]]:
    """The first groups of the left hierarchy, each with its depth."""
    paths = dict.fromkeys(path[: depth + 1] for path in dict.fromkeys(table.groups) for depth in range(len(path)))
    outline = [(len(path) - 1, path[-1]) for path in paths]
    return outline[:GROUPS_SHOWN] + [(0, "…")] * (len(outline) > GROUPS_SHOWN)


def xml_preview(table: Table) -> tuple[str, bool]:
    """The `<table>` element with its first records, and whether that is all of it."""
    start = keep_records(table, range(min(len(table), XML_RECORDS)))
    start = replace(start, cells=tuple(replace(each, nested={}) for each in start.cells))
    # Only the text is cut short: the type's name depends on all columns.
    lines = to_xml(start).decode().split("\n")[2:-2]
    most = XML_RECORDS * MOST_COLUMNS
    whole = len(table) <= XML_RECORDS and len(lines) <= most and not any(each.nested for each in table.cells)
    return "\n".join(line[2:] for line in lines[:most]), whole
