"""`tab2xml search`."""

import os
import sys
from collections.abc import Iterator, Sequence
from typing import Annotated

from typer import Argument, Option

from tab2xml.cli.console import ACTIVE, counted, emit, inert, say
from tab2xml.cli.lake_options import LakeFile
from tab2xml.cli.options import RulesFile
from tab2xml.model.document import Options
from tab2xml.model.errors import UsageError
from tab2xml.octopus.lake import Lake
from tab2xml.octopus.search.clusters import Clustering
from tab2xml.octopus.search.ranking import Ranker
from tab2xml.octopus.search.results import Hit
from tab2xml.octopus.store.fts import storable
from tab2xml.output.json import json_lines
from tab2xml.sources.readable import document

BOLD_YELLOW = ("\x1b[1;33m", "\x1b[0m")


def search(
    path: LakeFile,
    words: Annotated[list[str] | None, Argument(metavar="QUERY", help="Plain words.")] = None,
    queries: Annotated[
        str | None, Option(metavar="FILE", help="Run each line as a query; - is standard input.")
    ] = None,
    k: Annotated[int, Option("-k", metavar="N", help="How many tables to list.")] = 10,
    as_json: Annotated[bool, Option("--json", help="JSON Lines, best first.")] = False,
    ranker: Annotated[Ranker, Option(help="The default, words alone, SimpleRank or SCPRank.")] = "default",
    clustering: Annotated[
        Clustering, Option(help="The default, TextCluster, SizeCluster or ColumnTextCluster.")
    ] = "default",
    rules: RulesFile = None,
) -> None:
    """Find tables in a lake, and group those that can be united.

    \b
    Examples:
      tab2xml search tables.lake "formula one drivers"
      tab2xml search tables.lake --queries queries.txt -k 20 --json
    """
    if bool(words) == bool(queries):
        raise UsageError("give either a QUERY or --queries FILE")
    with Lake(path, rules=rules, warn=say) as lake:
        for query in _lines(queries) if queries else [storable(" ".join(words or ()))]:
            hits = lake.search(query, k, ranker=ranker, clustering=clustering)
            if not hits:
                say(f"no table matches {query!r}")
            elif as_json:
                emit(json_lines(_described(hit) | ({"query": query} if queries else {}) for hit in hits))
            else:
                print(*([f"Query: {inert(query)}"] if queries else []), *_listing(lake, hits, query), sep="\n")


def _lines(source: str) -> list[str]:
    from tab2xml.page.decode import decode

    text = decode(document(source, Options()), Options())
    return [line.strip() for line in text.splitlines() if line.strip()]


def _described(hit: Hit) -> dict[str, object]:
    table = hit.table
    return {
        "id": hit.id,
        "source": table.context.source,
        "index": table.index,
        "part": table.part,
        "score": hit.score,
        "cluster": hit.cluster,
        "title": table.context.title,
        "heading": table.context.heading,
        "caption": table.caption,
        "columns": [column.name for column in table.columns],
        "records": len(table),
    }


def _listing(lake: Lake, hits: Sequence[Hit], query: str) -> Iterator[str]:
    marks = BOLD_YELLOW if sys.stdout.isatty() and not os.environ.get("NO_COLOR") else ()
    for cluster in sorted({hit.cluster for hit in hits}):
        members = [hit for hit in hits if hit.cluster == cluster]
        yield f"Cluster {cluster}: {counted(len(members), 'table')}"
        for hit in members:
            yield f"  {inert(hit.id)}  ({counted(len(hit.table), 'record')}, score {hit.score:.2f})"
            for line in lake.preview(hit, query):
                # One character for one, so that the marks stay in place.
                yield f"    {line._replace(text=ACTIVE.sub('�', line.text)).marked(*marks)}"
