"""What row labels and section labels state for their records."""

import re
from collections.abc import Iterable, Sequence

from tab2xml.model.patterns import lazy_pattern
from tab2xml.values.evidence import TableEvidence
from tab2xml.values.measures.placement import Strength
from tab2xml.values.measures.stated import Statement
from tab2xml.values.measures.tokens import CURRENCY_SIGNS

_MAY_STATE = lazy_pattern(
    rf"[(\[（%％{CURRENCY_SIGNS}]|illion|ILLION|housand|HOUSAND|ercent|ro[cz]ent|orcent|百分|млн|тыс|, | in [A-Z]"
    r"|°| (?:[kcm]?[mg]|[kM]Wh?|kcal|k?m[²³]|k?m/[hs]|mph|ml)$",
    re.MULTILINE,
)
_SAMPLE = 100
_MOST_CURRENCIES = 2


def label_statements(labels: Sequence[str], table: TableEvidence) -> dict[str, Statement]:
    """What each distinct label of one column states. A long column is read only if its start states something."""
    of = table.settings.statements.of
    if not _MAY_STATE.search("\n".join(labels[:_SAMPLE])):
        return {}
    if len(labels) > _SAMPLE and not any(map(of, filter(_MAY_STATE.search, labels[:_SAMPLE]))):
        return {}
    stated = {label: of(label) for label in filter(_MAY_STATE.search, dict.fromkeys(labels))}
    found = {label: each for label, each in stated.items() if each and not _names_a_thing(each, table)}
    if found and len({each.measures[0].unit for each in found.values()}) == 1:
        found = {label: each for label, each in found.items() if each.measures[0].strength > Strength.FAINT}
    if found and is_list_of_currencies(found.values(), len(labels)):
        return {label: each for label, each in found.items() if not is_bare_currency(each)}
    return found


def is_list_of_currencies(statements: Iterable[Statement], records: int) -> bool:
    """In a list of exchange rates, each row's currency is what is priced and not the price."""
    currencies = len({each.measures[0].unit for each in statements if is_bare_currency(each)})
    return currencies > _MOST_CURRENCIES or currencies == records > 1


def is_bare_currency(statement: Statement) -> bool:
    first = statement.measures[0]
    return first.is_money and not first.scale and not first.is_rate


def _names_a_thing(statement: Statement, table: TableEvidence) -> bool:
    """`US dollar $` is a row's subject, and `Kawamoto (Cal)` or `Make Poverty History (MPH)` a name."""
    first = statement.measures[0]
    if first.unit and len(first.unit.name) == 3 and first.unit.name[0].isupper() and not first.unit.is_money:
        return first.unit.name not in table.settings.vocabulary.symbols
    return first.strength is Strength.LOOSE and is_bare_currency(statement)
