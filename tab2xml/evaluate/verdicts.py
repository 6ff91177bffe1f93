"""One table's analysis against its label."""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache

from tab2xml.evaluate.corpora import Label, LabelledFact, LabelledPage, label_without_left
from tab2xml.model.analysis import Analysis
from tab2xml.model.table import AttributePath, Fact

LAYOUT = "layout"
_CITATION = re.compile(r"\[[^\]]{1,15}\]")
_LONGEST_FOOTNOTE_MARK = 3
_MOST_KEY_COLUMNS = 3


@dataclass(frozen=True, slots=True)
class Verdict:
    corpus: str
    page: str
    site: str
    label: Label
    found: str
    """The kind that was found, or `layout`."""
    credit: dict[str, float]
    """From 0 to 1, for each of `areas`, `kind`, `paths` and `whole` that the label lets us judge."""
    faults: tuple[str, ...]
    """What is wrong, in words. A table with any is a miss."""

    @property
    def found_genuine(self) -> bool:
        return self.found != LAYOUT


def judge(page: LabelledPage, label: Label, analysis: Analysis | None) -> Verdict:
    """`analysis` is None if the page could not be read, or has no such table."""
    result = analysis or Analysis(label.index, genuine=False, confidence=0.0)
    credit, faults = _compare(label, result) if label.genuine else ({}, [])
    if label.genuine != result.genuine:
        credit = dict.fromkeys(credit, 0.0)
        faults = [_difference("genuine", result.genuine, label.genuine) if analysis else "no such table was read"]
    found = str(result.kind) if result.genuine else LAYOUT
    return Verdict(page.corpus, page.id, page.site, label, found, credit, tuple(faults))


def _compare(label: Label, analysis: Analysis) -> tuple[dict[str, float], list[str]]:
    # Whether a list's key column is a left area is a matter of taste.
    if label.kind == "column-wise" or label.header_cols == 0:
        label = label_without_left(label)
    credit: dict[str, float] = {}
    faults = []
    for figure, field in (("areas", "header_rows"), ("areas", "header_cols"), ("kind", "kind")):
        labelled, found = getattr(label, field), getattr(analysis, field)
        if labelled is not None:
            credit[figure] = credit.get(figure, 1.0) * (found == labelled)
            if found != labelled:
                faults.append(_difference(field, found, labelled))
    if facts := _scored_facts(label, analysis):
        wrong = list(_wrong_paths(facts, analysis))
        credit["paths"] = (len(facts) - len(wrong)) / len(facts)
        if wrong:
            faults.append(f"paths: {len(wrong)} of {len(facts)} wrong, first {wrong[0]}")
    if credit:
        credit["whole"] = float(not faults)
    return credit, faults


def _scored_facts(label: Label, analysis: Analysis) -> list[LabelledFact]:
    facts = [fact for fact in label.facts or () if _letters(fact.value)]
    if label.header_cols is not None:
        return facts
    key_columns = min(analysis.header_cols, _MOST_KEY_COLUMNS)
    return [fact for fact in facts if fact.col >= key_columns] or facts


def _wrong_paths(labelled: list[LabelledFact], analysis: Analysis) -> Iterator[str]:
    found = {fact[:2]: fact for part in analysis.parts for fact in part.facts()}
    for fact in labelled:
        if fault := _path_fault(fact, found.get((fact.row, fact.col))):
            yield f"{fact.value!r} at row {fact.row}, column {fact.col}: {fault}"


def _path_fault(labelled: LabelledFact, found: Fact | None) -> str | None:
    if found is None:
        return "not found as a value"
    if labelled.top is not None and not _same_path(found.top, labelled.top):
        return _difference("top", list(found.top), list(labelled.top))
    lefts = [left for left in (labelled.left, labelled.left_alt) if left is not None]
    if lefts and not any(_same_path(found.left, left) for left in lefts):
        return _difference("left", list(found.left), list(lefts[0]))
    return None


@lru_cache(maxsize=1024)
def _same_path(found: AttributePath, labelled: AttributePath) -> bool:
    """Equal in letters and digits, wherever the steps are cut, or step by step without footnote marks."""
    found_steps = [_letters(_CITATION.sub("", step)) for step in found]
    labelled_steps = [_letters(_CITATION.sub("", step)) for step in labelled]
    if "".join(found_steps) == "".join(labelled_steps):
        return True
    return len(found) == len(labelled) and all(map(_same_but_for_a_mark, found_steps, labelled_steps))


def _same_but_for_a_mark(found: str, labelled: str) -> bool:
    """Labels keep their footnote marks, which stand anywhere but at the start."""
    if not 0 < len(labelled) - len(found) <= _LONGEST_FOOTNOTE_MARK:
        return found == labelled
    return any(labelled.startswith(found[:cut]) and labelled.endswith(found[cut:]) for cut in range(1, len(found) + 1))


def _letters(text: str) -> str:
    folded = unicodedata.normalize("NFKC", text).casefold()
    return "".join(character for character in folded if character.isalnum())


def _difference(what: str, found: object, labelled: object) -> str:
    if isinstance(found, bool):
        return "taken for data, but labelled layout" if found else "taken for layout, but labelled data"
    return f"{what}: found {found}, labelled {labelled}"
