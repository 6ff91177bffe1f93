"""Delivers a page's tables into a mapping: chooses the table, fills the fields, and keeps only what is valid."""

from collections.abc import Iterator, Sequence
from dataclasses import field, replace
from functools import lru_cache
from typing import Any, NamedTuple

from tab2xml.mapping.headers import HeaderReader
from tab2xml.mapping.into.assignment import Assignment, assign, is_unit_field, plausible
from tab2xml.mapping.into.document import Written, write_document
from tab2xml.mapping.into.fields import Field, MappingError, Origin, SchemaMapping
from tab2xml.mapping.into.records import mapped_table
from tab2xml.mapping.into.schema import unpacked, written_path
from tab2xml.mapping.retype import blank_cells, without_values
from tab2xml.mapping.stack import Members, stack
from tab2xml.mapping.unite import listed
from tab2xml.model.analysis import Finish, as_it_is
from tab2xml.model.light_dataclass import light_dataclass
from tab2xml.model.operations import keep_records, value_measures
from tab2xml.model.table import Column, Table
from tab2xml.output.formats import OutputOptions
from tab2xml.output.xml.parsing import load_schema, parse_xml
from tab2xml.output.xml.validation import faults
from tab2xml.settings import DEFAULT_RULES, Rules

MOST_PROBLEMS = 10
_DAY_START = " (a day as its start, 00:00:00)"


@light_dataclass
class Delivery:
    table: Table
    """A column for each field, under the field's name."""
    xml: bytes = b""
    """The valid document. Empty if it was not needed."""
    report: list[str] = field(default_factory=list)
    """For each table, a line that says which column went where, and which were left."""
    problems: list[str] = field(default_factory=list)
    """A line for each value, record or chosen table that could not be delivered."""

    def output(self, options: OutputOptions) -> OutputOptions:
        """The options with which `render([self.table], "xml", ...)` gives the consumer's document."""
        return replace(options, document=self.xml)


class _Refusal(NamedTuple):
    record: int
    field: Field | None
    """The optional field whose value validation refuses. None if the fault is the record's."""
    cause: str


def deliver(
    tables: Sequence[Table],
    mapping: SchemaMapping,
    rules: Rules = DEFAULT_RULES,
    *,
    chosen: bool = False,
    as_xml: bool = True,
    finish: Finish = as_it_is,
) -> Delivery:
    """The table of a page that fits best, or all of them if they were `chosen`. Raises `MappingError` if none does.

    With an XSD, every format has just the records of the valid document. Raw tables need their page's `finish`.
    """
    as_xml = as_xml or bool(mapping.schema.files)
    assignments, problems = choose(tables, mapping, rules, chosen=chosen, finish=finish)
    mapped = []
    for each in assignments:
        table, own = mapped_table(each, mapping, rules, bare=as_xml)
        mapped.append(table)
        problems += own
    report = list(dict.fromkeys(map(_report, assignments)))
    if len(mapped) < len(tables) and not chosen:
        report = [f"table {assignments[0].table.address} fits best: {line}" for line in report]
    if len(mapped) == 1:
        return _finished(Delivery(mapped[0], b"", report, problems), mapping, as_xml)
    whole = combine(mapped, mapping, rules, as_xml=as_xml, with_origin=False)
    table = replace(whole.table, index=mapped[0].index, context=mapped[0].context)
    return Delivery(table, whole.xml, report + whole.report, _shortened(problems) + whole.problems)


def combine(
    tables: Sequence[Table], mapping: SchemaMapping, rules: Rules, *, as_xml: bool, with_origin: bool = True
) -> Delivery:
    """Delivered tables as one. `with_origin` adds the source column that flat formats show."""
    layout: list[Members] = [dict.fromkeys(range(len(tables)), place) for place in range(len(mapping.fields))]
    table, report = stack(tables, layout, rules, with_origin=with_origin), []
    cells = list(table.cells)
    places = {column.name: number for number, column in enumerate(table.columns)}
    for each in mapping.fields if as_xml else ():
        if each.is_per_page and not each.required and len(set(cells[places[each.name]].texts)) > 1:
            cells[places[each.name]] = blank_cells(len(table), each.type.column_type)
            report.append(f"<{each.name}> is left empty, as the tables differ in it")
    if as_xml:
        _check_units(table, mapping, rules)
    return _finished(Delivery(replace(table, cells=tuple(cells)), b"", report), mapping, as_xml)


def _check_units(table: Table, mapping: SchemaMapping, rules: Rules) -> None:
    """Refuse to write bare numbers in several units under one name, unless a field says which is which."""
    by_name = {column.name: (column, cells) for column, cells in zip(table.columns, table.cells)}
    unit_texts = [by_name[each.name][1].texts for each in mapping.fields if is_unit_field(each, rules)]
    units_of = rules.built(HeaderReader).units
    for each in mapping.fields:
        column, cells = by_name[each.name]
        measures = enumerate(value_measures(column, cells))
        units = {record: own.unit for record, own in measures if own.unit and cells.texts[record]}
        distinct = sorted(set(units.values()))
        if distinct and not frozenset.intersection(*map(units_of, distinct)):
            told = ({(texts[record], unit) for record, unit in units.items()} for texts in unit_texts)
            if not any(len(dict(pairs)) == len(pairs) for pairs in told):
                raise MappingError(
                    f"<{each.name}> would mix {listed(distinct)}, and the schema has no place for its unit"
                )


def choose(
    tables: Sequence[Table], mapping: SchemaMapping, rules: Rules, *, chosen: bool, finish: Finish = as_it_is
) -> tuple[list[Assignment], list[str]]:
    """The assignments to deliver, and a line for each chosen table that has none."""
    if not tables:
        raise MappingError(f"there is no data table for <{mapping.schema.record.name}>")
    if chosen:
        found = [assign(finish(table), mapping, rules) for table in tables]
    else:
        found = plausible(tables, mapping, rules, finish)
    fitting = [each for each in found if each.columns and not each.lacking]
    if not fitting:
        nearest = max(found, key=Assignment.rank) if found else assign(finish(max(tables, key=len)), mapping, rules)
        raise MappingError(_misfit(nearest, mapping))
    if chosen:
        return fitting, [_misfit(each, mapping) for each in found if each.lacking or not each.columns]
    best = max(fitting, key=Assignment.rank)
    # The parts of a composite table are one table.
    parts = [each for each in fitting if each.table.index == best.table.index]
    return [each for each in parts if each.columns.keys() == best.columns.keys()], []


def _misfit(found: Assignment, mapping: SchemaMapping) -> str:
    table = found.table
    columns = f"its columns are {listed([column.name for column in table.columns])}"
    if not found.lacking:
        return f"table {table.address} has nothing for <{mapping.schema.record.name}>: {columns}"
    causes = [f"<{each.name}>{f' ({found.tie(each)})' if each in found.ties else ''}" for each in found.lacking]
    return f"table {table.address} cannot fill the required {', '.join(causes)}: {columns}"


def _report(found: Assignment) -> str:
    links = [
        _link(found.table.columns[number], each, each is found.unpivot)
        for each, number in sorted(found.columns.items(), key=lambda link: link[1])
    ]
    for each, origin in found.others.items():
        added = _DAY_START if each.type.kind == "datetime" and origin.context == "date" else ""
        links.append(f"{_described(origin)} -> {each.name}{added}")
    left = [f"left: {', '.join(map(repr, found.left_over))}"] if found.left_over else []
    ties = [f"{found.tie(each)} for {each.name}" for each in found.ties]
    return "; ".join([", ".join(links), *left, *ties, *["totals left out"] * bool(found.totals)])


def _link(column: Column, field: Field, is_unpivoted: bool) -> str:
    """A field of text takes cells as shown, so a scale that stands over them is worth a word. So is an added time."""
    lost = f" (text as shown, in units of {column.scale:,})" if column.scale and not field.type.is_number else ""
    added = _DAY_START if field.type.kind == "datetime" and column.type != "datetime" else ""
    return f"{'the headers' if is_unpivoted else repr(column.name)} -> {field.name}{lost}{added}"


def _described(origin: Origin) -> str:
    if origin.unit_of:
        return f"the unit of {origin.unit_of}"
    return f"the {origin.context}" if origin.context else "the file name" if origin.file_name else repr(origin.constant)


def _finished(delivery: Delivery, mapping: SchemaMapping, as_xml: bool) -> Delivery:
    """With its document, less what validation refuses: first optional values, then whole records."""
    for attempt in ("values", "records", "last") if as_xml else ():
        written = write_document(delivery.table, mapping)
        if not (refusals := list(_refusals(written, mapping))):
            delivery.xml = written.xml
            break
        values: list[_Refusal] = []
        records: dict[int, str] = {}
        for each in refusals:
            if each.field and attempt == "values":
                values.append(each)
            else:
                records.setdefault(each.record, each.cause)
        if attempt == "last" or len(records) == len(delivery.table):
            raise MappingError(refusals[0].cause)
        kept = [record for record in range(len(delivery.table)) if record not in records]
        delivery.table = keep_records(_blanked(delivery.table, values), kept)
        delivery.problems += [f"{each.cause}, so the value is left out" for each in values]
        delivery.problems += [f"{cause}, so the record is left out" for cause in records.values()]
    delivery.problems = _shortened(delivery.problems)
    return delivery


def _blanked(table: Table, refusals: Sequence[_Refusal]) -> Table:
    cells = []
    for column, own in zip(table.columns, table.cells):
        refused = {each.record for each in refusals if each.field and each.field.name == column.name}
        cells.append(without_values(column, own, refused))
    return replace(table, cells=tuple(cells))


def _shortened(problems: list[str]) -> list[str]:
    more = len(problems) - MOST_PROBLEMS
    return [*problems[:MOST_PROBLEMS], f"{more:,} more values or records are left out"] if more > 1 else problems


def _refusals(written: Written, mapping: SchemaMapping) -> Iterator[_Refusal]:
    """What is not valid in the records. A fault outside them is raised."""
    if not mapping.schema.files:
        return
    root = parse_xml(written.xml)
    if not (found := list(faults(_compiled(mapping), root))):
        return
    way = "/".join(f"{{*}}{node.name}" for node in written.record_path[1:]) or "."
    records = dict(zip(root.iterfind(way), written.order))
    optional = {written_path(each.path): each for each in mapping.fields if not each.required}
    for element, problem in found:
        cause, ancestry = f"{problem.path}: {problem.cause.rstrip('.')}", [element, *element.iterancestors()]
        record = next((records[each] for each in ancestry if each in records), None)
        if record is None:
            raise MappingError(cause)
        path = "/".join(each.tag.rpartition("}")[2] for each in reversed(ancestry))
        yield _Refusal(record, None if element in records else optional.get(path), cause)


@lru_cache(maxsize=4)
def _compiled(mapping: SchemaMapping) -> Any:
    with unpacked(mapping.schema.files) as folder:
        return load_schema(folder / next(iter(mapping.schema.files))).validator
