"""`tab2xml extend`."""

from typing import Annotated

from typer import Option

from tab2xml.cli.console import counted, say
from tab2xml.cli.lake_options import LakeFile, TableArgument, target_of, write
from tab2xml.cli.options import Formats, Out, keywords, shared_flags
from tab2xml.model.document import Options
from tab2xml.octopus.extend.choice import ExtendMethod
from tab2xml.octopus.lake import Lake
from tab2xml.output.formats import OutputOptions


@shared_flags
def extend(
    path: LakeFile,
    given: TableArgument,
    key: Annotated[str, Option(metavar="COLUMN", help="The column of TABLE that names the things.")],
    topic: Annotated[str, Option(metavar="TEXT", help="What to find out about them.")],
    options: Options,
    output: OutputOptions,
    method: Annotated[ExtendMethod, Option(help="One table, a cluster of columns, or one then the other.")] = "both",
    out: Out = None,
    to: Formats = None,
) -> None:
    """Add a column on a topic from the lake's tables, and where each value came from.

    \b
    Example:
      tab2xml extend tables.lake countries.csv --key Country --topic capital -o capitals.csv
    """
    target = target_of(out, to, output, [path, given])
    with Lake(path, rules=options.rules, warn=say) as lake:
        table = lake.extend(given, key, topic, method=method, **keywords(options))
    write(target, table, output, "extended")
    ids = list(filter(None, table.cells[-2].texts))
    say(f"{len(ids):,} of {counted(len(table), 'record')} got a value, from {counted(len(set(ids)), 'table')}")
