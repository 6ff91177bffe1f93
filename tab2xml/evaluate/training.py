"""Makes a rules file from labelled pages: corrections for a few, or new boosted trees for many."""

import json
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from tab2xml.batch.overwriting import write_output
from tab2xml.evaluate.answers import answer_of
from tab2xml.evaluate.boosting import boosted
from tab2xml.evaluate.corpora import LabelledPage, Location, paths_of, read_corpora
from tab2xml.evaluate.labels import Label
from tab2xml.evaluate.mending import analyses_of, learned_corrections
from tab2xml.evaluate.training_examples import Example, examples_of
from tab2xml.evaluate.verdicts import judge
from tab2xml.model.errors import InputError, UsageError
from tab2xml.model.light_dataclass import frozen_dataclass
from tab2xml.segment.settings import MODELS
from tab2xml.settings import FORMAT_VERSION, Rules, load_rules


class _Sourced(NamedTuple):
    page: LabelledPage
    example: Example


@frozen_dataclass
class Training:
    """What a rules file changes on the labelled tables. Each list has a line for a table."""

    tables: int
    mended: list[str]
    broken: list[str]
    """Right before, and wrong now."""
    still_wrong: list[str]
    fitted: list[str]
    """The models that got new weights."""


def train(
    corpora: Location | Iterable[Location],
    out: Location,
    *,
    rules: Location | Rules | None = None,
    from_scratch: bool = False,
    no_left: Location | Iterable[Location] = (),
    force: bool = False,
) -> Training:
    """Write a rules file that mends the wrong tables of the corpora, and other tables like them.

    `from_scratch` fits new weights instead, which bear on every table, and need thousands of labels.
    """
    base = load_rules(rules)
    pages = [page for corpus in read_corpora(paths_of(corpora), paths_of(no_left)).values() for page in corpus]
    if any(file.resolve() == Path(out).resolve() for page in pages for file in page.files):
        raise UsageError(f"{out} is one of the inputs")
    weights = {}
    if from_scratch:
        if not (weights := _fitted(_examples(pages, base), base)):
            raise InputError("too few labels: no decision has enough tables with each answer")
        trained = base.with_overrides({"weights": weights})
    else:
        trained = base.with_overrides({"corrections": {"tables": learned_corrections(pages, base)}})
    before, after = _faults(pages, base), _faults(pages, trained)
    content = {"version": FORMAT_VERSION, **trained.overrides}
    write_output(out, json.dumps(content, separators=(",", ":")).encode() + b"\n", force=force)
    return Training(
        sum(len(page.tables) for page in pages),
        [line for table, line in before.items() if table not in after],
        [line for table, line in after.items() if table not in before],
        [line for table, line in after.items() if table in before],
        list(weights),
    )


def _faults(pages: Sequence[LabelledPage], rules: Rules) -> dict[tuple[int, int], str]:
    """A line for each table with a wrong decision. Facts and probes are left out, as training does not mend them."""
    faults = {}
    for number, page in enumerate(pages):
        answers = {index: answer_of(each) for index, each in analyses_of(page, rules).items()}
        for each in page.tables:
            label = Label(each.index, each.genuine, each.kind, each.header_rows, each.header_cols)
            if found := judge(page, label, answers.get(label.index)).faults:
                faults[number, label.index] = f"{page.id} table {label.index}: {'; '.join(found)}"
    return faults


def train_folds(
    pages: Sequence[LabelledPage], rules: Rules, fold_of: Callable[[LabelledPage], int]
) -> dict[int, Rules]:
    """For each fold, rules trained from scratch on the other folds."""
    examples = _examples(pages, rules)
    return {
        fold: rules.with_overrides(
            {"weights": _fitted([each for each in examples if fold_of(each.page) != fold], rules)}
        )
        for fold in sorted(set(map(fold_of, pages)))
    }


def _examples(pages: Sequence[LabelledPage], rules: Rules) -> list[_Sourced]:
    return [_Sourced(page, example) for page in pages for example in examples_of(page, rules)]


def _fitted(examples: list[_Sourced], rules: Rules) -> dict[str, Any]:
    """Weights for each decision that has enough labels."""
    sizes = rules.section("training")
    weights = {}
    for model in MODELS:
        own = [each for each in examples if each.example.model == model]
        answers = Counter(each.example.answer for each in own)
        if min(answers[True], answers[False]) >= sizes["fewest_from_scratch"]:
            weights[model] = boosted(_weighted(own), sizes[model])
    return weights


def _weighted(examples: list[_Sourced]) -> list[Example]:
    """A site's tables are much alike, so each counts for less the more there are."""
    keys = [(page.site, example.answer) for page, example in examples]
    counts = Counter(keys)
    return [each._replace(weight=each.weight * counts[key] ** -0.5) for (_, each), key in zip(examples, keys)]
