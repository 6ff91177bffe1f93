"""The hierarchy of token types that DataProg's patterns and STALKER's landmarks are written in.

A kind is a type in braces, such as `{number}`, or a literal token.
"""

from tab2xml.model.memo import Memo
from tab2xml.text.tokens import character_classes

TOKEN, HTML, PUNCTUATION, ALPHANUMERIC = "{token}", "{html}", "{punctuation}", "{alphanumeric}"
NUMBER, ALPHABETIC, UPPER, LOWER, CAPITALISED = "{number}", "{alphabetic}", "{upper}", "{lower}", "{capitalised}"
PARENTS = {
    **dict.fromkeys((HTML, PUNCTUATION, ALPHANUMERIC), TOKEN),
    **dict.fromkeys((NUMBER, ALPHABETIC), ALPHANUMERIC),
    **dict.fromkeys((UPPER, LOWER, CAPITALISED), ALPHABETIC),
}


def is_tag(token: str) -> bool:
    return len(token) > 1 and token[0] == "<"


def _kinds_of(token: str) -> tuple[str, ...]:
    """A token, or a type, and each type above it but the root: `Oak`, capitalised, alphabetic, alphanumeric."""
    kinds = [token] if token in PARENTS else [token, _type_of(token)]
    while PARENTS[kinds[-1]] != TOKEN:
        kinds.append(PARENTS[kinds[-1]])
    return tuple(kinds)


kinds_of = Memo(_kinds_of, 2**14).__getitem__


def _type_of(token: str) -> str:
    if is_tag(token):
        return HTML
    if not token.isalnum():
        return PUNCTUATION
    classes = character_classes(token)
    if "9" in classes:
        return ALPHANUMERIC if classes.strip("9") else NUMBER
    if set(classes) == {"a"}:
        return LOWER
    if classes[0] == "A" and set(classes[1:]) <= {"a"}:
        return CAPITALISED
    return UPPER if set(classes) == {"A"} else ALPHABETIC


def chance_of(kind: str) -> float:
    """How likely a type is when nothing is known: each type shares its parent's chance equally with its siblings."""
    if kind == TOKEN:
        return 1.0
    return chance_of(PARENTS[kind]) / list(PARENTS.values()).count(PARENTS[kind])
