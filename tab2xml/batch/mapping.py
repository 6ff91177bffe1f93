"""One mapping for the tables of many sources."""

import os
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import NamedTuple

from tab2xml.batch.documents import Failure, map_documents, raising
from tab2xml.batch.plan import Workers
from tab2xml.mapping.into.learning import excerpt, learn_common, learn_into
from tab2xml.mapping.into.mapping_file import load_mapping, to_toml
from tab2xml.mapping.into.xsd import to_xsd
from tab2xml.model.document import Document, Options
from tab2xml.model.errors import UsageError
from tab2xml.model.table import Table
from tab2xml.settings import load_rules
from tab2xml.sources import Spec, Specs


class InferredMapping(NamedTuple):
    toml: str
    """The mapping file."""
    xsd: bytes
    """The schema that the pages have in common. Empty if one was given."""
    remarks: list[str]
    """What was left. The file ends in these, as comments."""


def infer_mapping(
    sources: Specs,
    schema: Spec | None = None,
    options: Options | None = None,
    workers: Workers | None = None,
    *,
    folder: Spec = ".",
    watch: Callable[[Iterable[list[Table] | Failure]], Iterable[list[Table]]] = raising,
) -> InferredMapping:
    """What `tab2xml map` writes, for a file in `folder`. `watch` takes out the failures; by default they raise."""
    options = options or Options()
    rules = load_rules(options.rules)
    if schema is not None and Path(schema).suffix.lower() == ".toml":
        raise UsageError(f"--schema takes an XSD, and {schema} is a mapping file")
    given = None if schema is None else load_mapping(schema, "--schema")
    pages = list(watch(map_documents(_excerpts, sources, options, workers)))
    if schema is None or given is None:
        mapping, remarks = learn_common([table for tables in pages for table in tables], rules)
        return InferredMapping(to_toml(mapping, None, remarks), to_xsd(mapping.schema), remarks)
    mapping, remarks = learn_into(pages, given, rules, chosen=options.chooses)
    path = Path(os.path.relpath(Path(schema).resolve(), Path(folder).resolve())).as_posix()
    return InferredMapping(to_toml(mapping, path, remarks), b"", remarks)


def _excerpts(document: Document, options: Options) -> list[Table]:
    from tab2xml.pipeline import analyse

    return list(map(excerpt, analyse(document, options).tables))
