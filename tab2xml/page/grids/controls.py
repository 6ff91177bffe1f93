"""Removes the controls that scripts add to a table: filter boxes, pagers and "show more"."""

from itertools import islice

from turbohtml import Element

from tab2xml.page.content.edits import erase
from tab2xml.page.grids.rows import Rows
from tab2xml.page.settings import PageSettings

_FILTERS = "select, [role=combobox], input:is(:not([type]), [type=text], [type=search], [type=number], [type=date])"
_CLICKABLE = "a, button, select, summary, label, [role=button], [onclick], input[type=button], [class*=more i]"
_PAGER = "[class*=pagination i], [class*=pager i]"
_TOP_ROWS = 3
_FARTHEST_CONTROL, _LONGEST_CONTROL = 12, 120


def remove_filters(root: Element, rows: Rows) -> None:
    """A filter box says nothing of the data, whether it is in a header cell or in a row of such boxes."""
    if root.select_one(_FILTERS) is None:
        return
    height = len(rows.cells)
    for number, cells in enumerate(rows.cells):
        in_frame = number < rows.head_rows or number >= height - rows.foot_rows
        if not (in_frame or number < _TOP_ROWS) or len(cells) < 2 or not _has_filter(cells):
            continue
        fields = [field for cell in cells for field in cell.select(_FILTERS)]
        is_header = number < rows.head_rows or all(cell.tag == "th" for cell in cells)
        if 0 < number < max(rows.head_rows, _TOP_ROWS) and _is_filter_row(cells, rows, number):
            for cell in cells:
                cell.clear()
            continue
        has_only_fields = not any(map(_text_beside_fields, cells))
        if is_header:
            # A select that is all of a header cell names its column.
            fields = [
                field
                for cell in cells
                if has_only_fields or _text_beside_fields(cell)
                for field in cell.select(_FILTERS)
            ]
        elif not has_only_fields or any(field.attr("value") for field in fields):
            continue
        elif not in_frame and not _are_records(rows.cells[number + 1 : number + 3], len(cells)):
            continue  # a form
        for field in fields + [each for cell in cells if has_only_fields for each in cell.select("button, input")]:
            erase(field)


def _is_filter_row(cells: list[Element], rows: Rows, number: int) -> bool:
    """Empty boxes under a header, with words such as "from", "to" and "Reset" around them."""
    above, with_box = rows.cells[number - 1], [cell for cell in cells if cell.select_one(_FILTERS)]
    return (
        len(with_box) > len(cells) / 2
        and len(above) == len(cells)
        and all(cell.tag == "td" and name.tag == "th" for cell, name in zip(cells, above))
        and not any(field.attr("value") for cell in with_box for field in cell.select(_FILTERS))
        and not any(_text_beside_fields(cell, _CLICKABLE) for cell in cells if cell not in with_box)
        and _are_records(rows.cells[number + 1 : number + 3], len(cells))
    )


def _are_records(rows: list[list[Element]], width: int) -> bool:
    """Whether these are two full rows without fields."""
    return sum(len(cells) == width and not _has_filter(cells) for cells in rows) > 1


def _has_filter(cells: list[Element]) -> bool:
    return any(cell.select_one(_FILTERS) for cell in cells)


def _text_beside_fields(cell: Element, fields: str = "select, button, [role=combobox]") -> bool:
    inside = sum(len("".join(field.text.split())) for field in cell.select(fields))
    return len("".join(cell.text.split())) > inside


def remove_pagers(rows: Rows, settings: PageSettings) -> None:
    """A first or last row of one cell that only leads to other rows."""
    last = len(rows.cells) - 1
    for number in {0, last} if last > 1 else ():
        cells = rows.cells[number]
        if len(cells) == 1 and len(rows.cells[last // 2]) > 1 and _is_pager(cells[0], settings):
            cells[0].clear()


def _is_pager(cell: Element, settings: PageSettings) -> bool:
    controls = cell.select(_CLICKABLE)
    if not controls or len(text := " ".join(cell.stripped_strings)) > _LONGEST_CONTROL:
        return False
    return bool(settings.pager.fullmatch(text)) and (len(controls) > 1 or bool(settings.more.search(text)))


def has_more_control(root: Element, rows: Rows, settings: PageSettings, *, any_button: bool) -> bool:
    """Whether a control such as "Show more" or a pager is in the table's last row, or right after the table."""
    after = [node for node in islice(root.following, _FARTHEST_CONTROL) if isinstance(node, Element)]
    for control in [each for cell in rows.cells[-1] for each in cell.select(_CLICKABLE)] + after:
        words = f"{control.attr('class', '')} {control.attr('id', '')} {control.attr('value', '')} {control.text[:50]}"
        if control.matches(_CLICKABLE) and ((any_button and control.tag == "button") or settings.more.search(words)):
            return True
    return any_button and any(each.matches(_PAGER) for each in after)
