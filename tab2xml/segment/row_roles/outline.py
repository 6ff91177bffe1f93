"""The levels of labels that are numbered as an outline is: `A.`, then `I.`, then `1.`."""

from collections.abc import Sequence

from tab2xml.model.patterns import lazy_pattern

_STYLES = (
    r"[IVX]{1,4}|[Ⅰ-Ⅻ]", r"[A-Z]", r"[a-z]", r"\d{1,2}", r"[一二三四五六七八九十]{1,2}",
    r"[가나다라마바사아자차카타파하]",
)  # fmt: skip
_NUMBER = "|".join(f"({style})" for style in _STYLES)
_NUMBERING = lazy_pattern(rf"([(（]?)(?:{_NUMBER})([)）]|[.．、](?= ?[^\W\d]{{2}})) ?(?=\D)")
_CLOSING_SIGNS, _LONGEST_NUMBER = frozenset(")）.．、"), len("(VIII)")
_FIRST_NUMBERS = frozenset("IⅠAa一가")
_ROMAN, _CAPITAL = 2, 3
"""The groups of those two styles."""
_LEAST_NUMBERED, _LABELS_PROBED = 0.6, 3


def outline_levels(labels: Sequence[str]) -> list[float]:
    """A level for each label, or none unless most are numbered, in two styles or more.

    Each style is one level under the style that it first follows. A label without a number is under the
    one before it if that outline goes on, and else at the top, as a total is.
    """
    marked = [label for label in labels[:_LABELS_PROBED] if not _CLOSING_SIGNS.isdisjoint(label[:_LONGEST_NUMBER])]
    if sum(1 for label in marked if _NUMBERING.match(label)) < 2:
        return []
    levels: list[float] = []
    styles: list[tuple[str, int, str]] = []
    numbered, after_last, next_capital = 0, 0, "A"
    for label in labels:
        found = _NUMBERING.match(label)
        if not found:
            levels.append(0)
            continue
        group = next(each for each in range(_ROMAN, _ROMAN + len(_STYLES)) if found[each])
        # The I after H is a letter.
        number = found[group]
        if number == next_capital:
            group, next_capital = _CAPITAL, chr(ord(next_capital) + 1)
        style = found[1], group, found[_ROMAN + len(_STYLES)]
        # Initials, as in `I. Fell`, start a style at any letter.
        if styles and style not in styles and number not in _FIRST_NUMBERS and not number.isdigit():
            return []
        styles[styles.index(style) if style in styles else len(styles) :] = [style]
        level = len(styles) - 1
        if level and len(levels) > after_last > 0:
            levels[after_last:] = [levels[after_last - 1] + 1] * (len(levels) - after_last)
        levels.append(level)
        after_last = len(levels)
        numbered += 1
    return levels if any(levels) and numbered >= _LEAST_NUMBERED * len(labels) else []
