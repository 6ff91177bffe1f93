"""`tab2xml train`."""

from typing import Annotated

import typer

from tab2xml.cli.console import counted, say
from tab2xml.cli.options import Force, RulesFile

LISTED = 20


def train(
    corpora: Annotated[list[str], typer.Argument(metavar="CORPUS...", help="Labelled pages, as for evaluate.")],
    out: Annotated[str, typer.Option("-o", "--out", metavar="FILE", help="The rules file to write.")],
    from_scratch: Annotated[
        bool, typer.Option("--from-scratch", help="Fit new weights. It takes thousands of labels.")
    ] = False,
    no_left: Annotated[
        list[str] | None, typer.Option(metavar="CORPUS", help="Ignore its header_cols. Repeatable.")
    ] = None,
    rules: RulesFile = None,
    force: Force = False,
) -> None:
    """Learn from your own labels to mend their tables, and others like them.

    \b
    Example:
      tab2xml train corpus -o mine.json
      tab2xml convert page.html --rules mine.json
    """
    from tab2xml.evaluate import training

    done = training.train(corpora, out, rules=rules, from_scratch=from_scratch, no_left=no_left or (), force=force)
    changes = {"mended": done.mended, "broken": done.broken, "still wrong": done.still_wrong}
    for what, lines in changes.items():
        for line in lines[:LISTED]:
            say(f"{what}: {line}")
    counts = ", ".join(f"{len(lines):,} {what}" for what, lines in changes.items())
    reach = "Only tables like the wrong ones are affected"
    if done.fitted:
        reach = f"New weights for {', '.join(done.fitted)} bear on every table, so evaluate them on other pages"
    say(f"Of {counted(done.tables, 'labelled table')}: {counts}. {reach}. Use --rules {out}")
