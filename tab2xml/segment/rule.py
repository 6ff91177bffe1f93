"""How a question about a table is answered: its rules are tried in order, and the first that applies decides."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any, Literal, TypeVar

from tab2xml.model.analysis import Decision
from tab2xml.model.errors import UsageError
from tab2xml.model.light_dataclass import light_dataclass
from tab2xml.segment.body import TableBody
from tab2xml.segment.features.consistency import Features
from tab2xml.segment.features.sample import Sample
from tab2xml.segment.settings import SegmentSettings
from tab2xml.settings import Rules

TREES = "trees"
GIVEN = ("option", "correction")
"""The rules of decisions that the user made."""
_EVIDENCE_SHOWN = {
    "look_agreement": "formatted like the cells beyond",
    "type_agreement": "of their type",
    "line_attributes": "words that name attributes",
}


@light_dataclass
class Question:
    """What a rule looks at. Each decision adds what its own rules need."""

    body: TableBody
    sample: Sample
    thresholds: dict[str, float]


Asked = TypeVar("Asked", bound=Question)
Rule = Callable[[Asked], object]
"""Gives something false where it does not apply. Otherwise it gives a `Decision`, unless `rule` has one for it."""
Shortcut = Literal["structure", "syntactic"]
"""Marks a rule for plain cases, which only spares the trees. `plain_cases` and `evidence` switch such rules off."""
NAMED_RULES: dict[str, tuple[Decision[Any], Shortcut | None]] = {}
"""Every rule that `rules_off` may name, with the decision that it makes."""


def checked_settings(rules: Rules) -> SegmentSettings:
    settings = rules.built(SegmentSettings)
    if unknown := settings.rules_off - NAMED_RULES.keys():
        raise UsageError(f"segment.rules_off: {min(unknown)!r} is no rule that can be switched off")
    return settings


def rule(value: Any, evidence: str, shortcut: Shortcut | None = None) -> Callable[[Rule[Asked]], Rule[Asked]]:
    """Makes a rule of a test, under the test's name. With `value` None, the answer is what the test found."""

    def named(test: Rule[Asked]) -> Rule[Asked]:
        NAMED_RULES[test.__name__] = Decision(value, test.__name__, evidence), shortcut
        return test

    return named


def first_decision(rules: Iterable[Rule[Asked]], question: Asked) -> Decision[Any] | None:
    for each in rules:
        if found := each(question):
            if type(found) is Decision:
                return found
            settings, name = question.body.settings, each.__name__
            decision, shortcut = NAMED_RULES[name]
            if name not in settings.rules_off and shortcut not in settings.shortcuts_off:
                return decision.giving(found) if decision.value is None else decision
    return None


def decide(rules: Iterable[Rule[Asked]], question: Asked) -> Decision[Any]:
    """For rules that end with the trees, which always answer."""
    decision = first_decision(rules, question)
    assert decision
    return decision


def weighed(body: TableBody, model: str, features: Features) -> Decision[bool]:
    """What the trees say of one row or column, with a measure of each kind of consistency."""
    probability = body.settings.forests[model].probability(features)
    shown = [f"{round(100 * features[name])}% {text}" for name, text in _EVIDENCE_SHOWN.items() if features[name] >= 0]
    return Decision(
        probability >= 0.5, TREES, f"names attributes with probability {probability:.2f} ({', '.join(shown)})"
    )


def summed_up(count: int, answers: Sequence[Decision[bool]], axis: str, numbers: Sequence[int]) -> Decision[int]:
    """One decision from the answers for successive lines. Its rule took the last line, or refused the first."""
    if len(answers) == 1:
        return Decision(count, answers[0].rule, f"{axis} {numbers[0]} {answers[0].evidence}")
    clauses = [f"{axis} {number} {each.evidence} [{each.rule}]" for number, each in zip(numbers, answers)]
    return Decision(count, answers[-2].rule, "; ".join(clauses))
