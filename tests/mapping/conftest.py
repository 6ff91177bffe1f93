from dataclasses import replace

import pytest

from tab2xml.model.names import unique_names
from tab2xml.model.table import Cells, Column, Context, Table
from tab2xml.settings import DEFAULT_RULES
from tab2xml.values.column import Hints, type_columns


@pytest.fixture
def table():
    """A typed table from lines of `|`-separated cells. A `/` in the first line separates attribute levels."""

    def build(*lines, source="a.html", **fields):
        head, *rows = (line.split("|") for line in lines)
        paths = [tuple(filter(None, name.split("/"))) for name in head]
        names = unique_names(" ".join(path) or f"column_{number}" for number, path in enumerate(paths, 1))
        texts = list(map(list, zip(*rows)))
        typed = type_columns(texts, [Hints(path) for path in paths], DEFAULT_RULES)
        columns = [Column(n, p, type=t.type, unit=t.unit, scale=t.scale) for n, p, t in zip(names, paths, typed)]
        cells = [Cells(own, each.values) for own, each in zip(texts, typed)]
        return replace(Table(tuple(columns), tuple(cells), context=Context(source)), **fields)

    return build
