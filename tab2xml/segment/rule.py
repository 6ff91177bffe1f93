"""How a question about a table is answered: its rules are tried in order, and the first that applies decides."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Any, Literal, TypeVar

from tab2xml.model.analysis import Decision, Value
from tab2xml.model.errors import UsageError
from tab2xml.segment.body import TableBody
from tab2xml.segment.features.consistency import Features
from tab2xml.segment.features.sample import Sample
from tab2xml.segment.settings import SegmentSettings
from tab2xml.settings import Rules

TREES = "trees"
GIVEN = ("option", "correction")
"""The rules of decisions that the user made."""
RULE_NAMES: set[str] = set()
"""Every rule that `rules_off` may name."""
_EVIDENCE_SHOWN = {
    "look_agreement": "formatted like the cells beyond",
    "type_agreement": "of their type",
    "line_attributes": "words that name attributes",
}


@dataclass(slots=True)
class Question:
    """What a rule looks at. Each decision adds what its own rules need."""

    body: TableBody
    sample: Sample
    thresholds: dict[str, float]


Asked = TypeVar("Asked", bound=Question)
Rule = Callable[[Asked], Decision[Value] | None]
Shortcut = Literal["structure", "syntactic"]
"""Marks a rule for plain cases, which only spares the trees. `plain_cases` and `evidence` switch such rules off."""


def checked_settings(rules: Rules) -> SegmentSettings:
    settings = rules.built(SegmentSettings)
    if unknown := settings.rules_off - RULE_NAMES:
        raise UsageError(f"segment.rules_off: {min(unknown)!r} is no rule that can be switched off")
    return settings


def rule(
    value: Any, evidence: str, shortcut: Shortcut | None = None
) -> Callable[[Callable[[Asked], object]], Rule[Asked, Any]]:
    """Makes a rule of a test, under the test's name. With `value` None, the answer is what the test found."""

    def named(test: Callable[[Asked], object]) -> Rule[Asked, Any]:
        name = test.__name__
        RULE_NAMES.add(name)
        decision = Decision(value, name, evidence)

        def apply(question: Asked) -> Decision[Any] | None:
            if not (found := test(question)):
                return None
            settings = question.body.settings
            is_off = shortcut and (not settings.plain_cases or shortcut not in ("structure", *settings.evidence))
            if is_off or name in settings.rules_off:
                return None
            return Decision(found, name, evidence) if value is None else decision

        return apply

    return named


def first_decision(rules: Iterable[Rule[Asked, Value]], question: Asked) -> Decision[Value] | None:
    for each in rules:
        if decision := each(question):
            return decision
    return None


def decide(rules: Iterable[Rule[Asked, Value]], question: Asked) -> Decision[Value]:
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
