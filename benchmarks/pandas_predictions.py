"""Writes what `pandas.read_html` makes of a corpus, for `tab2xml evaluate --predictions`.

python benchmarks/pandas_predictions.py corpus > pandas.jsonl
tab2xml evaluate corpus --predictions pandas.jsonl
"""

import io
import json
import sys
from numbers import Number

import html5lib
import pandas

from tab2xml.evaluate.corpora import read_corpus


def table_markups(content):
    """Each `<table>` in the order of the labels' `index`. pandas alone would skip empty ones, and lose count."""
    encoding = {"default_encoding": "utf-8"} if isinstance(content, bytes) else {}
    root = html5lib.parse(content, namespaceHTMLElements=False, **encoding)
    for template in list(root.iter("template")):
        template.clear()
    return [html5lib.serialize(table, omit_optional_tags=False) for table in root.iter("table")]


def prediction(index, markup):
    """pandas takes every table with text for data, knows no row headers, and calls a number what parses as one."""
    try:
        typed = pandas.read_html(io.StringIO(markup), flavor="lxml")[0]
        as_text = dict.fromkeys(range(typed.shape[1]), str)
        shown = pandas.read_html(
            io.StringIO(markup), flavor="lxml", converters=as_text, thousands=None, keep_default_na=False
        )[0]
    except (ValueError, IndexError):
        return {"index": index, "genuine": False}
    has_header = list(shown.columns) != list(range(shown.shape[1]))
    header_rows = shown.columns.nlevels if has_header else 0
    paths = [header_path(name) if has_header else [] for name in shown.columns]
    facts, probes = [], []
    for row, (texts, values) in enumerate(zip(shown.to_numpy().tolist(), typed.astype(object).to_numpy().tolist())):
        texts = list(map(str, texts))
        for col, (text, value, path) in enumerate(zip(texts, values, paths)):
            facts.append({"value": text, "row": header_rows + row, "col": col, "top": path})
            number = {"value": str(value)} if isinstance(value, Number) and pandas.notna(value) else {}
            probes.append({"text": text, "field": path, "record": texts, **number})
    found = {"kind": "column-wise", "header_rows": header_rows, "header_cols": 0, "records": len(shown)}
    return {"index": index, "genuine": True, **found, "facts": facts, "probes": probes}


def header_path(name):
    steps = map(str, name if isinstance(name, tuple) else [name])
    return [step for step in dict.fromkeys(steps) if not step.startswith("Unnamed: ")]


if __name__ == "__main__":
    for corpus in sys.argv[1:]:
        for page in read_corpus(corpus):
            markups = table_markups(page.document.content)
            tables = [prediction(each.index, markups[each.index]) for each in page.tables if each.index < len(markups)]
            print(json.dumps({"id": page.id, "tables": tables}))
