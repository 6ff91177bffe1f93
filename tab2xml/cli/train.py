"""`tab2xml train`."""

from typing import Annotated

import typer

from tab2xml.cli.console import say
from tab2xml.cli.options import Force, RulesFile


def train(
    corpora: Annotated[list[str], typer.Argument(metavar="CORPUS...", help="Labelled pages, as for evaluate.")],
    out: Annotated[str, typer.Option("-o", "--out", metavar="FILE", help="The rules file to write.")],
    from_scratch: Annotated[
        bool, typer.Option("--from-scratch", help="Replace the weights instead of correcting them.")
    ] = False,
    no_left: Annotated[
        list[str] | None, typer.Option(metavar="CORPUS", help="Ignore its header_cols. Repeatable.")
    ] = None,
    rules: RulesFile = None,
    force: Force = False,
) -> None:
    """Fit the decisions to your own labelled pages.

    \b
    Example:
      tab2xml train corpus -o mine.json
      tab2xml convert page.html --rules mine.json
    """
    from tab2xml.evaluate import training

    fitted = training.train(corpora, out, rules=rules, from_scratch=from_scratch, no_left=no_left or (), force=force)
    say(f"Fitted {', '.join(fitted)}; use them with --rules {out}")
