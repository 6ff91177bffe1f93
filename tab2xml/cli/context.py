"""`tab2xml context`."""

from typing import Annotated

from typer import Option

from tab2xml.cli.lake_options import LakeFile, TableArgument, target_of, write
from tab2xml.cli.options import Formats, Out, keywords, shared_flags
from tab2xml.model.document import Options
from tab2xml.octopus.context.values import ContextMethod
from tab2xml.octopus.lake import Lake
from tab2xml.output.formats import OutputOptions


@shared_flags
def context(
    path: LakeFile,
    given: TableArgument,
    options: Options,
    output: OutputOptions,
    k: Annotated[int, Option("-k", metavar="N", help="The most columns to add.")] = 3,
    method: Annotated[ContextMethod, Option(help="From the page, from other tables, or both in turn.")] = "hybrid",
    out: Out = None,
    to: Formats = None,
) -> None:
    """Add columns for what a table's page says and the table does not, such as its season.

    \b
    Example:
      tab2xml context tables.lake 'pages/2009.html#0' -k 1 --to csv
    """
    target = target_of(out, to, output, [path, given])
    with Lake(path, rules=options.rules) as lake:
        write(target, lake.context(given, k, method=method, **keywords(options)), output, "context")
