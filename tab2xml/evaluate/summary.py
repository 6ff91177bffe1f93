"""An evaluation as lines of text or of JSON, and its misses as a page."""

from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from pathlib import Path

from tab2xml.batch.overwriting import write_output
from tab2xml.evaluate.corpora import Location
from tab2xml.evaluate.metrics import CLASSES, STRUCTURE_FIGURES, Figure, Score
from tab2xml.evaluate.run import Evaluation
from tab2xml.evaluate.verdicts import Verdict, counted_label
from tab2xml.model.errors import UsageError
from tab2xml.output import json


def json_lines(evaluation: Evaluation, *, misses: bool = False) -> bytes:
    """An object for each corpus and, if there are several, one for all of them."""
    lines: list[object] = []
    for score, ablations, predictions in _with_others(evaluation):
        line = {
            "corpus": score.corpus,
            "folds": evaluation.folds,
            "tables": len(score.verdicts),
            "sites": score.sites,
            **_json_figures(score.figures),
            "by_kind": {kind: _json_figures(figures) for kind, figures in score.by_kind.items()},
            "confusion": score.confusion,
            "tables_per_second": score.tables_per_second,
        }
        if ablations:
            line["without"] = {evidence: _json_figures(each.figures) for evidence, each in ablations.items()}
        if predictions:
            line["predictions"] = {name: _json_figures(each.figures) for name, each in predictions.items()}
        if misses and len(lines) < len(evaluation.scores):
            line["misses"] = [
                {"id": miss.page, "index": miss.label.index, "faults": miss.faults} for miss in score.misses
            ]
        lines.append(line)
    return json.json_lines(lines)


def text_lines(evaluation: Evaluation, *, misses: bool = False) -> Iterator[str]:
    """The figures of each corpus; then, for all together, the figures by kind and the confusion matrix."""
    for number, (score, ablations, predictions) in enumerate(_with_others(evaluation)):
        if number:
            yield ""
        method = f", {evaluation.folds} folds" if evaluation.folds else ""
        yield (
            f"{score.corpus}: tables {len(score.verdicts):,}, sites {score.sites:,}{method}, "
            f"{score.tables_per_second:,} tables a second"
        )
        yield from _aligned(_figure_table(score, ablations, predictions))
    overall = evaluation.overall
    if confusion := overall.confusion:
        by_kind = [
            [kind, *map(_shown, map(figures.get, STRUCTURE_FIGURES))] for kind, figures in overall.by_kind.items()
        ]
        yield ""
        yield from _aligned([["labelled kind", *STRUCTURE_FIGURES], *by_kind])
        counts = [[labelled, *map(str, found.values())] for labelled, found in confusion.items()]
        yield ""
        yield from _aligned([["labelled \\ found", *CLASSES], *counts])
    if misses and overall.misses:
        yield ""
        for miss in overall.misses:
            yield f"{miss.corpus} {miss.page} table {miss.label.index}: {'; '.join(miss.faults)}"


def write_report(evaluation: Evaluation, path: Location, *, force: bool = False) -> None:
    """An HTML page with the scores, and the missed tables with their labels drawn on them."""
    from tab2xml.output.report.grid import Miss
    from tab2xml.output.report.page import Report, Scores, page_section

    def miss(verdict: Verdict) -> Miss:
        label = counted_label(verdict.label)
        return Miss(verdict.faults, label.header_rows, label.header_cols, verdict.wrong_cells)

    if Path(path).exists() and any(map(Path(path).samefile, evaluation.inputs)):
        raise UsageError(f"{path} is part of a corpus, and would be overwritten: write elsewhere")
    sections = [
        page_section(page, misses={index: miss(verdict) for index, verdict in verdicts.items()})
        for page, verdicts in evaluation.missed_pages
    ]
    scores = [
        Scores(
            f"{score.corpus}: {len(score.misses):,} of {len(score.verdicts):,} tables wrong",
            _figure_table(score, *more),
        )
        for score, *more in _with_others(evaluation)
    ]
    title = f"Misses in {', '.join(score.corpus for score in evaluation.scores)}"
    Report(title, sections, list(evaluation.failures), scores).save(path, partial(write_output, force=force))


def _with_others(evaluation: Evaluation) -> Iterator[tuple[Score, dict[str, Score], dict[str, Score]]]:
    """Each corpus's score, then that of all, with the same scores of the ablations and of the predictions."""

    def scores(run: Evaluation) -> list[Score]:
        return [*run.scores, run.overall] if len(run.scores) > 1 else list(run.scores)

    for number, score in enumerate(scores(evaluation)):
        ablations = {evidence: scores(run)[number] for evidence, run in evaluation.ablations.items()}
        yield score, ablations, {name: scores(run)[number] for name, run in evaluation.predictions.items()}


def _json_figures(figures: Mapping[str, Figure]) -> dict[str, object]:
    return {
        **{name: figure.value for name, figure in figures.items()},
        "intervals": {name: [figure.low, figure.high] for name, figure in figures.items()},
        "counts": {name: figure.tables for name, figure in figures.items()},
    }


def _figure_table(score: Score, ablations: Mapping[str, Score], predictions: Mapping[str, Score]) -> list[list[str]]:
    others = [each.figures for each in (*ablations.values(), *predictions.values())]
    rows = [["figure", "%", "95% interval", "tables", *(f"no {evidence}" for evidence in ablations), *predictions]]
    for name, (value, low, high, tables) in score.figures.items():
        rows.append([name, str(value), f"{low}-{high}", f"{tables:,}", *(str(each[name].value) for each in others)])
    return rows


def _shown(figure: Figure | None) -> str:
    return f"{figure.value} ({figure.low:.0f}-{figure.high:.0f})" if figure else "-"


def _aligned(rows: Sequence[Sequence[str]]) -> Iterator[str]:
    first, *widths = (max(map(len, column)) for column in zip(*rows))
    for name, *cells in rows:
        yield "  ".join(["", name.ljust(first), *map(str.rjust, cells, widths)])
