"""The answer for one table against its label."""

from collections.abc import Iterator, Mapping
from dataclasses import field
from functools import lru_cache

from tab2xml.evaluate.answers import Answer, Position
from tab2xml.evaluate.corpora import LabelledPage
from tab2xml.evaluate.labels import Label, LabelledFact
from tab2xml.evaluate.probes import LEVELS, has_all_probes, letters, meaning_faults
from tab2xml.model.light_dataclass import light_dataclass
from tab2xml.model.patterns import lazy_pattern
from tab2xml.model.table import AttributePath

LAYOUT = "layout"
_CITATION = lazy_pattern(r"\[[^\]]{1,15}\]")
_LONGEST_FOOTNOTE_MARK = 3
_MOST_KEY_COLUMNS = 3


@light_dataclass
class Verdict:
    corpus: str
    page: str
    site: str
    label: Label
    found: str
    """The kind that was found, or `layout`."""
    credit: dict[str, float] = field(default_factory=dict)
    """From 0 to 1, for each figure that the label lets us judge."""
    faults: tuple[str, ...] = ()
    """What is wrong, in words. A table with any is a miss."""
    wrong_cells: dict[Position, str] = field(default_factory=dict)
    """The faults that lie in one cell."""

    @property
    def found_genuine(self) -> bool:
        return self.found != LAYOUT


def judge_page(page: LabelledPage, answers: Mapping[int, Answer]) -> list[Verdict]:
    """A verdict for each label of the page. `answers` are keyed by table index."""
    return [judge(page, label, _answer_for(label, answers)) for label in page.tables]


def _answer_for(label: Label, answers: Mapping[int, Answer]) -> Answer | None:
    """Tables that were joined into one have one index, so probes may be found in the nearest that has them all."""
    own = answers.get(label.index)
    if (own and own.genuine) or not (label.genuine and label.probes):
        return own
    nearest_first = map(answers.__getitem__, sorted(answers, key=lambda index: abs(index - label.index)))
    return next((each for each in nearest_first if has_all_probes(each, label)), own)


def judge(page: LabelledPage, label: Label, answer: Answer | None) -> Verdict:
    """`answer` is None if the page could not be read, or has no such table."""
    given = answer or Answer(genuine=False)
    verdict = Verdict(page.corpus, page.id, page.site, label, str(given.kind) if given.genuine else LAYOUT)
    if label.genuine:
        _judge_areas_and_paths(verdict, given)
        if label.has_meaning:
            _judge_meaning(verdict, given)
        if verdict.credit:
            verdict.credit["whole"] = float(not verdict.faults)
    if label.genuine != given.genuine:
        verdict.credit, verdict.wrong_cells = dict.fromkeys(verdict.credit, 0.0), {}
        taken = "taken for data, but labelled layout" if given.genuine else "taken for layout, but labelled data"
        verdict.faults = (taken if answer else "no such table was read",)
    return verdict


def counted_label(label: Label) -> Label:
    """Whether a list's key column is a left area is a matter of taste."""
    return label.without_left() if label.kind == "column-wise" or label.header_cols == 0 else label


def _judge_areas_and_paths(verdict: Verdict, answer: Answer) -> None:
    label = counted_label(verdict.label)
    for figure, name in (("areas", "header_rows"), ("areas", "header_cols"), ("kind", "kind")):
        labelled, found = getattr(label, name), getattr(answer, name)
        if labelled is not None:
            verdict.credit[figure] = verdict.credit.get(figure, 1.0) * (found == labelled)
            if found != labelled:
                verdict.faults += (_difference(name, found, labelled),)
    if facts := _scored_facts(label, answer):
        wrong = list(_wrong_paths(facts, answer))
        verdict.credit["paths"] = (len(facts) - len(wrong)) / len(facts)
        verdict.wrong_cells |= {(fact.row, fact.col): fault for fact, fault in wrong}
        for fact, fault in wrong[:1]:
            first = f"{fact.value!r} at row {fact.row}, column {fact.col}: {fault}"
            verdict.faults += (f"paths: {len(wrong)} of {len(facts)} wrong, first {first}",)


def _judge_meaning(verdict: Verdict, answer: Answer) -> None:
    faults = meaning_faults(verdict.label, answer)
    for place, level in enumerate(LEVELS):
        verdict.credit[level] = float(all(LEVELS.index(fault.level) > place for fault in faults))
    verdict.credit["misstated"] = float(any(fault.is_misstated for fault in faults))
    verdict.faults += tuple(fault.what for fault in faults)
    verdict.wrong_cells |= {fault.position: fault.what for fault in faults if fault.position}


def _scored_facts(label: Label, answer: Answer) -> list[LabelledFact]:
    facts = [fact for fact in label.facts or () if letters(fact.value)]
    if label.header_cols is not None:
        return facts
    key_columns = min(answer.header_cols or 0, _MOST_KEY_COLUMNS)
    return [fact for fact in facts if fact.col >= key_columns] or facts


def _wrong_paths(labelled: list[LabelledFact], answer: Answer) -> Iterator[tuple[LabelledFact, str]]:
    found = {(fact.row, fact.col): fact for fact in answer.facts()}
    for fact in labelled:
        if fault := _path_fault(fact, found.get((fact.row, fact.col))):
            yield fact, fault


def _path_fault(labelled: LabelledFact, found: LabelledFact | None) -> str | None:
    if found is None:
        return "not found as a value"
    top, left = found.top or (), found.left or ()
    if labelled.top is not None and not _same_path(top, labelled.top):
        return _difference("top", list(top), list(labelled.top))
    lefts = [each for each in (labelled.left, labelled.left_alt) if each is not None]
    if lefts and not any(_same_path(left, each) for each in lefts):
        return _difference("left", list(left), list(lefts[0]))
    return None


@lru_cache(maxsize=1024)
def _same_path(found: AttributePath, labelled: AttributePath) -> bool:
    """Equal in letters and digits, wherever the steps are cut, or step by step without footnote marks."""
    found_steps = [letters(_CITATION.sub("", step)) for step in found]
    labelled_steps = [letters(_CITATION.sub("", step)) for step in labelled]
    if "".join(found_steps) == "".join(labelled_steps):
        return True
    return len(found) == len(labelled) and all(map(_same_but_for_a_mark, found_steps, labelled_steps))


def _same_but_for_a_mark(found: str, labelled: str) -> bool:
    """Labels keep their footnote marks, which stand anywhere but at the start."""
    if not 0 < len(labelled) - len(found) <= _LONGEST_FOOTNOTE_MARK:
        return found == labelled
    return any(labelled.startswith(found[:cut]) and labelled.endswith(found[cut:]) for cut in range(1, len(found) + 1))


def _difference(what: str, found: object, labelled: object) -> str:
    return f"{what}: found {found}, labelled {labelled}"
