"""`tab2xml union`."""

import csv
from typing import Annotated

from typer import Argument, Option

from tab2xml.cli.console import complain, say
from tab2xml.cli.lake_options import LakeFile, target_of, write
from tab2xml.cli.options import Formats, Out, keywords, shared_flags
from tab2xml.model.document import Options
from tab2xml.model.errors import UsageError
from tab2xml.octopus.lake import Lake
from tab2xml.output.formats import OutputOptions


@shared_flags
def union(
    path: LakeFile,
    options: Options,
    output: OutputOptions,
    given: Annotated[
        list[str] | None, Argument(metavar="TABLE...", help="Ids that search gave, pages, or CSV or JSON files.")
    ] = None,
    query: Annotated[str | None, Option(metavar="TEXT", help="Unite a cluster of this search's results.")] = None,
    cluster: Annotated[int | None, Option(metavar="N", help="Which cluster. By default the first.")] = None,
    k: Annotated[int, Option("-k", metavar="N", help="How many results the search has.")] = 10,
    columns: Annotated[
        list[str] | None, Option(metavar="A,B", help='Only these, in this order. Quote a name with a comma: "A, B".')
    ] = None,
    context: Annotated[bool, Option("--context", help="First add each table's context.")] = False,
    context_values: Annotated[int, Option(metavar="N", min=1, help="How many values --context adds.")] = 3,
    out: Out = None,
    to: Formats = None,
) -> None:
    """Unite like tables into one, pairing their columns by name, type and values.

    A table that is unlike the first is left out, and named.

    \b
    Examples:
      tab2xml union tables.lake 'pages/2008.html#0' 'pages/2009.html#0' --context -o seasons.csv
      tab2xml union tables.lake --query drivers --cluster 1 --columns Driver,Points
    """
    if not given and query is None:
        raise UsageError("name the tables to unite, or give --query")
    if cluster is not None and query is None:
        raise UsageError("--cluster is a cluster of a search's results: give its --query")
    names = [name for row in csv.reader(columns or (), skipinitialspace=True) for name in row]
    tables = given or []
    target = target_of(out, to, output, [path, *tables])
    with Lake(path, rules=options.rules, warn=say) as lake:
        if query is not None:
            tables += lake.cluster(query, 1 if cluster is None else cluster, k)
        united = lake.union(dict.fromkeys(tables), columns=names, context=context_values * context, **keywords(options))
    for misfit in united.misfits:
        complain(misfit)
    write(target, united.table, output, "union")
