"""One schema for the XML of many sources."""

from collections.abc import Callable, Iterable

from tab2xml.batch.documents import Failure, map_documents, raising
from tab2xml.batch.plan import Workers
from tab2xml.model.document import Document, Options
from tab2xml.output.xml.xsd import TableType, schema_of, table_types
from tab2xml.sources import Specs

Results = Iterable[set[TableType] | Failure]


def infer_schema(
    sources: Specs,
    options: Options | None = None,
    workers: Workers | None = None,
    *,
    watch: Callable[[Results], Iterable[set[TableType]]] = raising,
) -> bytes:
    """The XSD that the XML of each source is valid against. `watch` takes out the failures; by default they raise."""
    results = watch(map_documents(_types, sources, options, workers))
    return schema_of(each for types in results for each in types)


def _types(document: Document, options: Options) -> set[TableType]:
    from tab2xml.pipeline import analyse

    return table_types(analyse(document, options).tables)
