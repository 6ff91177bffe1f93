"""Finds the runs of words that name a unit or a scale, such as `millions of dollars`, `£'000` or `百万円`."""

from collections.abc import Iterator, Sequence

from tab2xml.model.light_dataclass import light_dataclass
from tab2xml.model.patterns import lazy_pattern
from tab2xml.text.numbers import is_year
from tab2xml.values.measures.terms import NO_SENSE, Term, WordRole
from tab2xml.values.measures.vocabulary import ScaleWord, Unit

_LONGEST_RATE = 16
_DENOMINATORS = frozenset({"s", "h", "min", "L", "l", "g"})
_CURRENCY_LETTER = lazy_pattern(r"R (?:[mb]illion|thousand)|[RN] ?'(?:000|[mb])")  # the rand and the naira
_THOUSANDS_OF_EUROS = lazy_pattern(r"T[ -]?(?:€|EUR|Euro|CHF)")


@light_dataclass
class MeasurePhrase:
    unit: Unit | None
    scale: ScaleWord | None
    first: int
    last: int
    """The numbers of its first and last word."""
    has_figure: bool
    """Its scale is written in figures alone, as in `1,000 t`, and may be a size instead."""
    is_rate: bool
    """It is for each of something: `euros per head`."""
    is_unlisted: bool = False
    """Only its denominator is a known unit: `hab/km²`, but also `Price/kg`."""


def phrases_in(words: Sequence[Term], text: str) -> Iterator[MeasurePhrase]:
    number = 0
    while number < len(words):
        meaning = words[number].meaning
        phrase = _phrase(words, number, text) if meaning.unit or meaning.scale else None
        if phrase := phrase or (("/" in text and _unlisted_rate(words, number, text)) or None):
            yield phrase
            number = phrase.last
        number += 1


def whole_phrase(words: Sequence[Term], text: str) -> MeasurePhrase | None:
    """The phrase that is all of this text."""
    phrase = next(phrases_in(words, text), None)
    is_whole = phrase and phrase.first == 0 == words[0].start and not text[words[phrase.last].end :].strip(".")
    return phrase if is_whole else None


def _phrase(words: Sequence[Term], first: int, text: str) -> MeasurePhrase | None:
    """The longest phrase that starts at this word."""
    unit: Unit | None = None
    scale: ScaleWord | None = None
    last, has_figure = first - 1, True
    for number in range(first, len(words)):
        meaning = words[number].meaning
        if number > first and _joins(words, number, text, unit):
            continue
        own_unit, own_scale = _reading(words, number, text, unit)
        if not own_unit and _THOUSANDS_OF_EUROS.match(text, words[number].start):
            own_scale = ScaleWord(1000)
        if (unit and own_unit and not (unit.is_money and own_unit.is_money)) or not (own_unit or own_scale):
            break
        if own_scale:
            # In `2023 рік тис. грн`, the scale goes with the unit after it.
            if unit and not unit.is_money and number + 1 < len(words) and words[number + 1].meaning.unit:
                break
            if scale and meaning.role is WordRole.MULTIPLIER:
                break
            is_initial = scale and scale.is_letter and unit  # `N.L. $ millions`
            scale = scale.times(own_scale) if scale and not is_initial else own_scale
            has_figure = has_figure and meaning.role is WordRole.MULTIPLIER
        unit, last = unit or own_unit, number
    if last < first:
        return None
    if first == 1 and not unit and _CURRENCY_LETTER.match(text, words[0].start):
        first, unit = 0, Unit(text[words[0].start], is_money=True)
    phrase = MeasurePhrase(unit, scale, first, last, bool(scale) and has_figure, is_rate=False)
    return _with_denominator(phrase, words, text) if unit else phrase


def _joins(words: Sequence[Term], number: int, text: str, unit: Unit | None) -> bool:
    """Whether a word may stand inside a phrase, as those of `$ in millions` and `millions of constant 2002 dollars`."""
    meaning, start, end = words[number]
    after = words[number + 1].meaning if number + 1 < len(words) else NO_SENSE
    if meaning.role is WordRole.LEADS:
        return after.scale is not None and unit is not None and unit.is_money
    return (meaning.role is WordRole.LINKS and after is not NO_SENSE) or (
        words[number - 1].meaning.role is WordRole.LINKS and is_year(text[start:end])
    )


def _reading(
    words: Sequence[Term], number: int, text: str, unit_before: Unit | None
) -> tuple[Unit | None, ScaleWord | None]:
    """A word as a unit or as a scale, by the words beside it."""
    meaning = words[number].meaning
    if meaning.role is WordRole.LEADS and number + 1 < len(words):
        # `W` is also "in" in Polish.
        is_numerator = text[words[number].end] == "/" or "⁻" in text[words[number].end : words[number + 1].end]
        return meaning.unit if is_numerator and text[words[number].start].isupper() else None, None
    if not meaning.scale or meaning.is_compound:
        return meaning.unit, meaning.scale
    neighbours = [unit_before, words[number + 1].meaning.unit if number + 1 < len(words) else None]
    if meaning.unit and not any(unit and unit.is_money for unit in neighbours):
        return meaning.unit, None
    return None, meaning.scale


def _with_denominator(phrase: MeasurePhrase, words: Sequence[Term], text: str) -> MeasurePhrase:
    """`mg/dL`, `元/股` and `mL min⁻¹` are one unit. Of `euros per head`, the unit is the currency."""
    end = phrase.last
    while end + 1 < len(words):
        written = text[words[end + 1].start : words[end + 1].end]
        if written == "/" and end + 2 < len(words) and not _parts_texts(words, end + 1, text):
            end += 2 + (text[words[end + 2].start].isdigit() and end + 3 < len(words))
        elif (
            "⁻" in written
            or (text[words[end].end] in "·⋅•-" and words[end + 1].meaning.unit)
            or _is_product(words[end].meaning.unit, words[end + 1].meaning.unit)
        ):
            end += 1
        else:
            phrase.is_rate = words[end + 1].meaning.role is WordRole.RATES
            if phrase.is_rate and end + 3 == len(words) and _is_measured_rate(phrase, words[-1]):
                end += 2
            break
    if end > phrase.last and phrase.unit:
        name = phrase.unit.name + text[words[phrase.last].end : words[end].end]
        is_known = any(
            word.meaning.unit and not word.meaning.unit.is_ambiguous for word in words[phrase.first : end + 1]
        )
        is_speed = name.endswith(("/s", "/min", "/h"))
        is_ambiguous = not is_known and (not (name[0].islower() or is_speed) or name[0] == name[-1])  # `W/L`, `y/y`
        phrase.unit, phrase.last = Unit(name, phrase.unit.is_money, is_ambiguous), end
        phrase.is_rate = phrase.is_rate or "/" in name or "⁻" in name
    return phrase


def _parts_texts(words: Sequence[Term], slash: int, text: str) -> bool:
    """A slash between spaces also stands before a link or a translation: `in crores / View notes`."""
    after = words[slash + 1].meaning
    if text[words[slash].end] != " " or after.role in (WordRole.NUMBER, WordRole.MULTIPLIER):
        return False
    return after.unit.is_money if after.unit else slash + 2 < len(words)


def _is_measured_rate(phrase: MeasurePhrase, denominator: Term) -> bool:
    """`miles per hour` are no miles."""
    is_amount = phrase.unit is None or phrase.unit.is_money or phrase.unit.name in ("%", "cents", "pence")
    return not is_amount and denominator.meaning.unit is not None


def _unlisted_rate(words: Sequence[Term], first: int, text: str) -> MeasurePhrase | None:
    """`ops/sec` and `/km²`, if that is the whole clause."""
    slash = len(words) - 2
    if first or slash not in (0, 1) or text[words[slash].start : words[slash].end] != "/":
        return None
    unit, name = words[-1].meaning.unit, text[words[0].start : words[-1].end]
    is_sure = unit and not unit.is_money and (not unit.is_ambiguous or unit.name in _DENOMINATORS)
    if not is_sure or len(name) > _LONGEST_RATE or (slash and words[0].meaning.role is not WordRole.OTHER):
        return None
    return MeasurePhrase(Unit(name), None, 0, slash + 1, has_figure=False, is_rate=True, is_unlisted=True)


def _is_product(*units: Unit | None) -> bool:
    """`kilowatt hours`"""
    return all(unit and unit.name.isalpha() and len(unit.name) > 2 and not unit.is_money for unit in units)
