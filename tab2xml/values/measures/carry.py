"""Accounts write `$` or `%` on the first row and on totals only, and anyone writes zero without its unit."""

from collections.abc import Sequence
from decimal import Decimal

from tab2xml.model.table import NUMBERS, Value
from tab2xml.values.evidence import Hints, TableEvidence, Typed

_LARGEST_PERCENTAGE = 1000
_ROUNDING = Decimal("0.2")
_FIRST_ROWS = 5


def carried_units(
    column: Typed, texts: Sequence[str], hints: Hints, table: TableEvidence, is_scaled: bool
) -> dict[int, str]:
    """By record, the unit that a bare number takes from the other cells of its column."""
    values, is_money = column.values, table.settings.vocabulary.is_money
    records = [record for record, value in enumerate(values) if isinstance(value, NUMBERS)]
    shown = {record: own.unit for record, own in column.measures.items() if own.unit}
    units = set(shown.values())
    bare = [record for record in records if record not in column.measures]
    if len(units) == 1 and not any(values[record] for record in bare):
        return dict.fromkeys(bare, *units)
    currencies = set(filter(is_money, units))
    if not bare or len(currencies) > 1 or (not currencies and units != {"%"}):
        return {}
    if not currencies:
        # Surveys mark only the first of a long column.
        is_survey = len(shown) == 1 and len(bare) >= _FIRST_ROWS and decimal_places(values[bare[0]]) < 2
        if not (
            is_scaled or table.accounting or is_survey or _add_up(records, values) or _names_percentages(hints, table)
        ):
            return {}  # a fund's Sharpe ratio stands between its returns
        has_words = str in map(type, values)
        are_percentages = (
            records[0] in shown
            and not has_words
            and all(_is_like(values[record], values[records[0]]) for record in bare)
        )
        return dict.fromkeys(bare, "%") if are_percentages else _between_percentages(records, shown, values)
    (currency,) = currencies
    marked = [record for record in records if shown.get(record) == currency]
    says = table.settings.headers.says
    is_accounts = is_scaled or table.accounting or says("amounts", " ".join(hints.path))
    if is_accounts:
        return dict.fromkeys(bare, currency) | _between_percentages(records, shown, values)
    if marked[0] != records[0] or not units <= {currency, "%"}:
        return {}
    has_total = len(marked) > 1 or any(says("accounts", labels[marked[0]]) for labels in table.labels()[-1:])
    first = values[marked[0]]
    return {
        record: currency
        for record in bare
        if decimal_places(values[record]) == decimal_places(first)
        and (has_total or decimal_places(first) or "," in texts[record])
    }


def _add_up(records: Sequence[int], values: Sequence[Value]) -> bool:
    """Whether the figures are the parts of the last one, or of 100."""
    *parts, last = [Decimal(value) for record in records if isinstance(value := values[record], NUMBERS)]
    return len(parts) > 1 and min(abs(sum(parts) - last), abs(sum(parts) + last - 100)) <= _ROUNDING


def _names_percentages(hints: Hints, table: TableEvidence) -> bool:
    """Whether the header speaks of shares or changes, or the first rows are those of accounts."""
    says, header = table.settings.headers.says, " ".join(hints.path)
    labels = " ".join([label for texts in table.labels()[-1:] for label in texts[:_FIRST_ROWS]])
    return "%" in header or says("ratios", header) or says("changes", header) or says("accounts", labels)


def _between_percentages(records: Sequence[int], shown: dict[int, str], values: Sequence[Value]) -> dict[int, str]:
    """A run of fractions that a percentage opens and another closes."""
    found: dict[int, str] = {}
    opening, run = None, []
    for record in records:
        if record not in shown:
            run.append(record)
            continue
        if (
            shown[record] == "%"
            and opening is not None
            and decimal_places(values[opening])
            and all(_is_like(values[each], values[opening]) for each in run)
        ):
            found |= dict.fromkeys(run, "%") if len(run) > 2 else {}
        opening, run = record if shown[record] == "%" else None, []
    return found


def _is_like(value: Value, percentage: Value) -> bool:
    is_small = isinstance(value, NUMBERS) and -_LARGEST_PERCENTAGE < value < _LARGEST_PERCENTAGE
    return is_small and (decimal_places(value) == decimal_places(percentage) or not value)


def decimal_places(value: Value) -> int:
    return len(str(value).partition(".")[2]) if type(value) is Decimal else 0
