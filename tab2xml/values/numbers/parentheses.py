"""Whether parentheses mean a negative. They also hold standard errors, shares, years, ranks and note references."""

from dataclasses import replace

from tab2xml.model.patterns import lazy_pattern
from tab2xml.values.candidate import Candidate
from tab2xml.values.evidence import Hints, TableEvidence
from tab2xml.values.measures.notices import states_amounts
from tab2xml.values.numbers.forms import NumberForm

Numbers = Candidate[NumberForm]

# As likely a note, a rank or a year as an amount.
_INCONCLUSIVE = {b"(9)", b"(99)", b"(9999)"}
_ESTIMATE = lazy_pattern(rb"\(9*(?:\.9+|,99?|,9{4,})(?:[eE][-+]?9+)? ?%?\)\**")


def enclosed_shapes(column: Numbers) -> set[bytes]:
    return {shape for shape, form in column.forms.items() if form.parenthesised}


def examine_parentheses(column: Numbers, hints: Hints, table: TableEvidence) -> None:
    """Take out the cells in parentheses that cannot be negative, and tell the table if these surely are."""
    enclosed = enclosed_shapes(column)
    every = len(enclosed) == len(column.forms)
    says = column.settings.headers.says
    name = hints.header
    is_money = any(form.affix.is_money for form in column.forms.values())
    are_most = 2 * column.shapes.count(enclosed) > column.shapes.count(column.forms)
    if not is_money and are_most and _are_named_asides(name, hints, table):
        _read_as_positive(column, enclosed)
    elif not is_money and _are_errors(column, enclosed, table):
        if any(says("statistics", text) for text in (hints.caption, *(note.text for note in table.notes))):
            _read_as_positive(column, enclosed)
        else:
            column.set_aside(enclosed)
    elif any(form.negative or form.arrow for form in column.forms.values()):
        (column.reject if are_most else column.set_aside)(enclosed)
    elif is_money:
        table.accounting = True
    elif _are_shares(column, enclosed) and not says("changes", " ".join(hints.path)):
        if not every:
            column.set_aside(enclosed)
    elif says("ordinals", name) or (every and (name.startswith("(") or _is_one_note(column))):
        column.reject(enclosed)
    elif says("amounts", name if every else " ".join(hints.path)):
        table.accounting = True
    elif not every:
        is_plain = not enclosed <= _INCONCLUSIVE or (b"(99)" in enclosed and b",999" in b"".join(column.forms))
        table.accounting |= is_plain or states_amounts(hints, table, scale_is_enough=b"(99)" in enclosed)
    elif not table.accounting and not _repeats_header(hints, table):
        table.accounting = states_amounts(hints, table)


def are_negative(column: Numbers, hints: Hints, table: TableEvidence) -> bool:
    """Where a triangle is the minus sign, parentheses hold a part of the figure beside them."""
    is_aside = len(enclosed_shapes(column)) == len(column.forms) and _repeats_header(hints, table)
    if not table.accounting or "△" in table.arrows or is_aside:
        return False
    return all(text.isascii() for text in hints.path) or table.language() != "ja"


def _read_as_positive(column: Numbers, enclosed: set[bytes]) -> None:
    for shape in enclosed:
        column.forms[shape] = replace(column.forms[shape], parenthesised=False, written_affix=None)


def _are_named_asides(name: str, hints: Hints, table: TableEvidence) -> bool:
    """Whether the header says what the parentheses hold: `SE`, or `(%)` beside figures that have none."""
    says = table.settings.headers.says
    if name != "(%)":
        return says("errors", name)
    others = [
        texts for texts, each in zip(table.columns, table.hints) if each.path[-1:] != (name,) and each.role == "value"
    ]
    has_losses = any(text.startswith("(") for text in others[0]) if others else True
    return not has_losses and not says("changes", " ".join(hints.path))


def _are_shares(column: Numbers, enclosed: set[bytes]) -> bool:
    """Whether the column's percentages, and nothing else, are in parentheses: `12 g` and `(18%)`."""
    return all((form.affix.unit == "%") == (shape in enclosed) for shape, form in column.forms.items())


def _is_one_note(column: Numbers) -> bool:
    """`(3)` in every row."""
    lines = column.fitting_lines().split("\n")
    return len(lines) > 1 and len(set(lines)) == 1 and column.forms.keys() == {b"(9)"}


def _repeats_header(hints: Hints, table: TableEvidence) -> bool:
    """Whether one header spans this column and the one before, as over `307` and `(26)`."""
    number = next(number for number, each in enumerate(table.hints) if each is hints)
    return (
        number > 0
        and bool(hints.path)
        and table.hints[number - 1].path == hints.path
        and "(" not in "".join(table.columns[number - 1])
    )


def _are_errors(column: Numbers, enclosed: set[bytes], table: TableEvidence) -> bool:
    """Whether each stands below an estimate, as its standard error."""
    each = column.shapes.each
    records = column.shapes.numbers_of(enclosed)
    if not records[0] or any(each[record - 1] in enclosed or each[record - 1] in column.missing for record in records):
        return False
    share = len(records) / (len(each) - column.shapes.count(column.missing))
    if not all(map(_ESTIMATE.fullmatch, enclosed)):
        has_stars = any(form.is_flagged for form in column.forms.values())
        return (len(records) >= 3 and share >= 1 / 2) or (has_stars and _have_no_own_label(records, table))
    return (len(records) >= 2 and share >= 1 / 3 and not _name_amounts(records, table)) or (
        _have_no_own_label(records, table) and not states_amounts(table.hints[-1], table)
    )


def _have_no_own_label(records: list[int], table: TableEvidence) -> bool:
    labels = table.labels()[-1:]
    return any(all(texts[record] in ("", texts[record - 1]) for record in records) for texts in labels)


def _name_amounts(records: list[int], table: TableEvidence) -> bool:
    """Costs and taxes also alternate with the profits that they leave."""
    says = table.settings.headers.says
    return not _have_no_own_label(records, table) and any(
        says("amounts", texts[record]) for texts in table.labels()[-1:] for record in records[:10]
    )
