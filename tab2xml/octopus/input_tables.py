"""What a user passes as a table: a lake id, a page, a CSV or JSON file, or a `Table`."""

import os
import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from tab2xml.model.document import Document, Options
from tab2xml.model.errors import InputError, NotHtmlError, UsageError
from tab2xml.model.patterns import lazy_pattern
from tab2xml.model.table import Table
from tab2xml.octopus.columns import column_number, listed
from tab2xml.octopus.csv_reader import read_csv
from tab2xml.octopus.store.catalogue import Catalogue
from tab2xml.octopus.store.entries import content_bytes, is_json, table_name
from tab2xml.output.json import read_json
from tab2xml.sources.readable import documents
from tab2xml.sources.source import PAGE_SUFFIX, URL

TableLike = Table | str | os.PathLike[str]
_ID = lazy_pattern(r"(.+)#(\d+(?:\.\d+)?)(~\d+)?", re.DOTALL)
_CSV_SUFFIX = lazy_pattern(r"\.(csv|tsv|tab)(\.gz)?\Z", re.IGNORECASE)
_MARKUP = lazy_pattern(rb"<(table|html|!doctype)\b", re.IGNORECASE)
_TABLES_LISTED = 10


class InputTable(NamedTuple):
    table: Table
    page_text: str = ""
    number: int | None = None
    """Its number in the lake, if it is there."""
    page_tables: Sequence[int] = ()
    """The numbers of the tables on its page."""


def input_tables(catalogue: Catalogue, spec: TableLike, options: Options, key: str | None = None) -> list[InputTable]:
    if isinstance(spec, Table):
        return [_linked_to_lake(catalogue, spec)]
    spec = os.fspath(spec)
    if (number := catalogue.number_of(spec)) is not None:
        _, page, table = catalogue.stored(number)
        return [InputTable(table, catalogue.page_text(page), number, catalogue.tables_on(page))]
    if (parts := _ID.fullmatch(spec)) and not os.path.lexists(spec):
        if parts[3] or not (URL.match(spec) or os.path.lexists(parts[1])):
            raise InputError(f"{spec}: no table in the lake has this id, and there is no such file")
        spec, options = parts[1], replace(options, table=parts[2])
    found = [each for document in _documents(spec, options) for each in _read(catalogue, document, options, key)]
    if not found:
        raise InputError(f"{spec}: no {'such table' if options.addresses else 'data tables'} found")
    return found


def input_table(catalogue: Catalogue, spec: TableLike, options: Options, key: str | None = None) -> InputTable:
    """The one table that `spec` names. Among several, it is the only one that has the key column."""
    found = input_tables(catalogue, spec, options, key)
    if len(found) > 1 and key is not None:
        found = [each for each in found if column_number(each.table, key) is not None] or found
    if len(found) > 1:
        tables = "; ".join(
            f"{table_name(each.table)} ({listed(each.table.columns[:3])})" for each in found[:_TABLES_LISTED]
        )
        raise UsageError(f"{spec} has {len(found)} tables; name one, or choose with --table N[.P]: {tables}")
    return found[0]


def _documents(spec: str, options: Options) -> Iterator[Document]:
    """The documents of `spec`. For a workbook the advice is to save it as CSV, which these commands read."""
    try:
        yield from documents(spec, options)
    except NotHtmlError as error:
        if error.is_workbook:
            raise InputError(f"{error.source}: {error.kind}; save it as CSV first") from None
        raise


def _read(catalogue: Catalogue, document: Document, options: Options, key: str | None) -> Iterator[InputTable]:
    from tab2xml.page.decode import decode
    from tab2xml.pipeline import analyse

    source, content = document.source, content_bytes(document)
    try:
        if is_json(document):
            tables = read_json(content, source)
            chosen = options.addresses
            yield from (_linked_to_lake(catalogue, each) for each in tables if not chosen or each.address in chosen)
        elif _CSV_SUFFIX.search(source) or not (PAGE_SUFFIX.search(source) or _MARKUP.search(content)):
            yield InputTable(read_csv(decode(document, options, tell_guess=True), source, key))
        else:
            page = analyse(document, options)
            text = page.text()[: catalogue.settings["context"]["page_text"]]
            yield from (_linked_to_lake(catalogue, table)._replace(page_text=text) for table in page.tables)
    except InputError as error:
        error.source = source
        raise


def _linked_to_lake(catalogue: Catalogue, table: Table) -> InputTable:
    """A table that was read from a file, with its page text and numbers if the lake holds the same table."""
    number = catalogue.number_of(table_name(table))
    if number is not None:
        _, page, stored = catalogue.stored(number)
        if stored.rows == [row[: len(stored.columns)] for row in table.rows]:
            return InputTable(table, catalogue.page_text(page), number, catalogue.tables_on(page))
    return InputTable(table)
