"""`tab2xml evaluate`."""

from typing import Annotated

import typer

from tab2xml.cli.console import complain, counted, emit, inert, say
from tab2xml.cli.options import Force, RulesFile
from tab2xml.model.errors import UsageError
from tab2xml.model.patterns import lazy_pattern

_THRESHOLD = lazy_pattern(r"(?:(\w+)\s*=\s*)?(\d+(?:\.\d+)?)%?")


def evaluate(
    corpora: Annotated[
        list[str],
        typer.Argument(metavar="CORPUS...", help="Label files (.jsonl, .jsonl.xz), or folders of labelled pages."),
    ],
    as_json: Annotated[bool, typer.Option("--json", help="A JSON line for each corpus.")] = False,
    misses: Annotated[bool, typer.Option("--misses", help="List the tables that were wrong.")] = False,
    html: Annotated[str | None, typer.Option(metavar="REPORT", help="Write a page that shows the misses.")] = None,
    fail_under: Annotated[
        list[str] | None,
        typer.Option(metavar="[FIGURE=]PERCENT", help="Exit 1 if that figure, or any, is lower. Repeatable."),
    ] = None,
    folds: Annotated[int | None, typer.Option(metavar="N", help="Cross-validate: train on other sites only.")] = None,
    train_on: Annotated[
        list[str] | None, typer.Option(metavar="CORPUS", help="With --folds, also train on this. Repeatable.")
    ] = None,
    no_left: Annotated[
        list[str] | None, typer.Option(metavar="CORPUS", help="Ignore its header_cols and left paths. Repeatable.")
    ] = None,
    ablation: Annotated[bool, typer.Option("--ablation", help="Also score without each kind of evidence.")] = False,
    predictions: Annotated[
        list[str] | None,
        typer.Option(metavar="FILE", help="Also score another tool's answers, given as labels. Repeatable."),
    ] = None,
    rules: RulesFile = None,
    force: Force = False,
) -> None:
    """Score tab2xml on labelled pages.

    \b
    Examples:
      tab2xml evaluate corpus --misses
      tab2xml evaluate corpus --folds 5 --fail-under areas=90
    """
    from tab2xml.evaluate import run, summary

    thresholds = list(map(_threshold, fail_under or ()))
    evaluation = run.evaluate(
        corpora,
        rules=rules,
        folds=folds,
        train_on=train_on or (),
        no_left=no_left or (),
        ablation=ablation,
        predictions=predictions or (),
    )
    if as_json:
        emit(summary.json_lines(evaluation, misses=misses))
    else:
        emit("".join(f"{inert(line)}\n" for line in summary.text_lines(evaluation, misses=misses)).encode())
    if not folds:
        say("Scores on pages that the weights were trained on mean nothing; --folds 5 trains on other sites only.")
    if evaluation.not_retrained:
        say(
            f"Too few labels to retrain {', '.join(evaluation.not_retrained)}: those weights may have seen these pages."
        )
    for name, other in evaluation.predictions.items():
        if other.failures:
            pages = f"{counted(len(other.failures), 'page')}, such as {other.failures[0]}"
            say(f"{name} has no line for {pages}: their tables count as not found.")
    if html:
        summary.write_report(evaluation, html, force=force)
    problems = [*evaluation.failures, *(line for each in thresholds for line in evaluation.shortfalls(*each))]
    for problem in problems:
        complain(problem)
    raise typer.Exit(1 if problems else 0)


def _threshold(text: str) -> tuple[float, str | None]:
    from tab2xml.evaluate.metrics import FIGURES

    found = _THRESHOLD.fullmatch(text.strip())
    if not found or found[1] not in (None, *FIGURES):
        raise UsageError(f"--fail-under takes 95 or areas=95, not {text!r}; the figures are {', '.join(FIGURES)}")
    return float(found[2]), found[1]
