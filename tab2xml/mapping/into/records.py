"""Fills a mapping's fields from one table, and leaves out what they cannot take."""

from collections import Counter
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from tab2xml.mapping.headers import HeaderReader
from tab2xml.mapping.into.assignment import Assignment
from tab2xml.mapping.into.fields import Field, MappingError, SchemaMapping
from tab2xml.mapping.into.lexical import Converter, Filled
from tab2xml.mapping.into.page_values import page_value
from tab2xml.mapping.retype import blank_cells, without_values
from tab2xml.model.operations import keep_records, value_measures
from tab2xml.model.table import Cells, Column, Table
from tab2xml.settings import Rules


class _Fault(NamedTuple):
    record: int
    field: Field
    cause: str


def mapped_table(found: Assignment, mapping: SchemaMapping, rules: Rules, *, bare: bool) -> tuple[Table, list[str]]:
    """A table with a column for each field, and a line for each cell or record that is left out.

    `bare` says that numbers will be written without their units, so that a field's values must all have one unit.
    """
    table, converter = found.table, rules.built(Converter)
    filled = {
        each: converter.fill(each, table.columns[at], table.cells[at], table) for each, at in found.columns.items()
    }
    kept = _records_with_content(found, filled)
    with_units = {origin.unit_of for origin in found.others.values()}
    for each in found.columns:
        if each.type.is_number and each.name not in with_units:
            filled[each] = _in_one_unit(each, filled[each], rules, bare)
    for each in mapping.fields:
        if each not in filled:
            filled[each] = _not_from_a_column(each, found, filled, rules)

    faults = sorted((fault for fault in _faults(filled) if fault.record in kept), key=lambda fault: fault.record)
    causes = [f"table {table.address}, record {at + 1}: <{each.name}> {cause}" for at, each, cause in faults]
    kept -= {fault.record for fault in faults if fault.field.required}
    if not kept and len(table):
        first = next((cause for cause, fault in zip(causes, faults) if fault.field.required), None)
        raise MappingError(f"{first}, and no record is valid" if first else f"table {table.address} has no records")
    problems = [
        f"{cause}, so the {'record' if fault.field.required else 'value'} is left out"
        for cause, fault in zip(causes, faults)
    ]
    columns, cells, _ = zip(*(filled[each] for each in mapping.fields))
    mapped = Table(columns, cells, index=table.index, part=table.part, caption=table.caption, context=table.context)
    return mapped if len(kept) == len(table) else keep_records(mapped, sorted(kept)), problems


def _records_with_content(found: Assignment, filled: Mapping[Field, Filled]) -> set[int]:
    """A record with nothing for any field is none, and neither is a gap in a cross-table."""
    first = found.columns[found.unpivot] + 1 if found.unpivot else 0
    telling = [filled[each] for each, at in found.columns.items() if at >= first] or list(filled.values())
    rows = enumerate(zip(*(own.cells.texts for own in telling)))
    return {record for record, texts in rows if any(texts)}.union(*(own.unfit for own in telling))


def _faults(filled: Mapping[Field, Filled]) -> Iterator[_Fault]:
    for each, (_, cells, unfit) in filled.items():
        yield from (_Fault(record, each, f"cannot take {cause}") for record, cause in unfit.items())
        if each.required and not all(cells.texts):
            empty = (record for record, text in enumerate(cells.texts) if not text and record not in unfit)
            yield from (_Fault(record, each, "is required and has no value") for record in empty)


def _in_one_unit(field: Field, filled: Filled, rules: Rules, bare: bool) -> Filled:
    """Without the values in another unit than the field states or, if they are written bare, than most have."""
    column, cells, unfit = filled
    wanted, units_of = rules.built(Converter).stated_measure(field)[0], rules.built(HeaderReader).units
    if not cells.measures and not wanted:
        return filled
    units = {at: own.unit for at, own in enumerate(value_measures(column, cells)) if own.unit and cells.texts[at]}
    if bare and units and not wanted:
        wanted = units_of(Counter(units.values()).most_common(1)[0][0])
    odd = {at for at, unit in units.items() if wanted and wanted.isdisjoint(units_of(unit))}
    unfit = unfit | {at: f"{cells.texts[at]!r}, which is in {units[at]} and not {min(wanted)}" for at in odd}
    return Filled(column, without_values(column, cells, odd), unfit)


def _not_from_a_column(field: Field, found: Assignment, filled: Mapping[Field, Filled], rules: Rules) -> Filled:
    table, converter, origin = found.table, rules.built(Converter), found.others.get(field)
    if measured := next((own for each, own in filled.items() if origin and each.name == origin.unit_of), None):
        units = [own.unit or "" for own in value_measures(measured.column, measured.cells)]
        names = {unit: _unit_name(unit, field, rules) for unit in set(units)}
        texts = [names[unit] if text or field.is_per_page else "" for unit, text in zip(units, measured.cells.texts)]
        return converter.fill(field, Column(field.name), Cells(texts, texts), table)
    if origin is None or origin.unit_of:
        column = Column(field.name, (field.name,), type=field.type.column_type)
        return Filled(column, blank_cells(len(table), column.type), {})
    column, cells, unfit = converter.fill_given(field, page_value(origin, table, rules))
    if unfit and not field.origin.is_open:
        raise MappingError(f"<{field.name}> cannot take {unfit[0]}")
    return Filled(column, Cells([*cells.texts] * len(table), [*cells.values] * len(table)), {})


def _unit_name(unit: str, field: Field, rules: Rules) -> str:
    """The unit as shown, or else its one other name that the field allows: `EUR` for `€`."""
    names = {unit, *rules.built(HeaderReader).units(unit)} if unit else set()
    allowed = [name for name in names if not rules.built(Converter).fill_given(field, name).unfit]
    return allowed[0] if len(allowed) == 1 else unit
