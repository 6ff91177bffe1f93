"""One table as Parquet."""

import io
from collections.abc import Sequence

from pyarrow import parquet

from tab2xml.model.table import Table
from tab2xml.output.formats import DEFAULT_OUTPUT, OutputOptions
from tab2xml.output.frames import to_arrow


def write(tables: Sequence[Table], options: OutputOptions) -> bytes:
    [table] = tables or [Table((), ())]
    buffer = io.BytesIO()
    parquet.write_table(to_arrow(table, DEFAULT_OUTPUT, exact=True), buffer)
    return buffer.getvalue()
