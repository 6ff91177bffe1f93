"""What the commands of table search share."""

from typing import Annotated

from typer import Argument

from tab2xml.batch.target import Target
from tab2xml.cli.console import check_stdout_takes, emit, say
from tab2xml.model.table import Table
from tab2xml.output.formats import OutputOptions, scale_remark

LakeFile = Annotated[str, Argument(metavar="LAKE", help="The file of indexed tables.")]
TableArgument = Annotated[str, Argument(metavar="TABLE", help="An id that search gave, a page, or a CSV or JSON file.")]


def target_of(out: str | None, to: list[str] | None, output: OutputOptions, inputs: list[str]) -> Target:
    target = Target.of(out, to, output, inputs=[*inputs, *(each.rpartition("#")[0] for each in inputs if "#" in each)])
    if target.out is None:
        check_stdout_takes(target.formats)
    return target


def write(target: Target, table: Table, output: OutputOptions, stem: str) -> None:
    target.write([table], emit, stem=stem)
    if remark := scale_remark([table], target.formats, output):
        say(remark)
