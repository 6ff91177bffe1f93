"""A cell's data type and its yes-or-no traits.

Traits are packed a byte each into one int, so that `sum` counts all traits of many cells at once.
"""

from collections.abc import Iterable, Sequence

from tab2xml.model import grid
from tab2xml.model.memo import Memo
from tab2xml.model.patterns import lazy_pattern
from tab2xml.text import tokens

FILLED, WORDS, NUMBER, NUMERIC, SIGN, YEAR, DECIMAL, COLON, CAPITAL, BRACKET, STRESSED, LINKED, HEADER_CELL, SHADED = (
    range(14)
)
STRESS = grid.HEADER_CELL | grid.BOLD | grid.HEADING_CLASS

# The trees were trained on this range, so it does not follow `YEAR_PATTERN`.
_YEAR = lazy_pattern(r"(?:19|20)\d\d(?![\d%]|[.,]\d)(?<![\d.,$]....)")
_TELLING_CHARACTERS = 40
_SHAPE_LENGTH = 8

Form = tuple[int, str, int]
"""Type, shape and packed traits."""


def counts(packed: Iterable[int]) -> bytes:
    """How many of the cells have each trait."""
    return sum(packed).to_bytes(SHADED + 1, "little")


def _packed(traits: Iterable[bool], first: int) -> int:
    return int.from_bytes(bytes(traits), "little") << 8 * first


def _format_traits(cell_format: int) -> int:
    flags = STRESS, grid.LINKED, grid.HEADER_CELL, grid.SHADED
    return _packed([bool(cell_format & each) for each in flags], STRESSED)


def forms(texts: Sequence[str]) -> tuple[tuple[int, ...], tuple[str, ...], tuple[int, ...]]:
    """The types, the shapes and the packed traits of the texts."""
    joined = "\0".join(texts)
    if len(joined) > _TELLING_CHARACTERS * len(texts) // 2:
        joined = "\0".join([text[:_TELLING_CHARACTERS] for text in texts])
    # A year has a class of its own: years head columns, and other numbers seldom do.
    classes = tokens.character_classes_of_each(_YEAR.sub("\1", joined))
    types, shapes, packed = zip(*map(_FORMS.__getitem__, classes))
    return types, shapes, packed


def _form(classes: str) -> Form:
    if not classes:
        return tokens.EMPTY, "", 0
    classes = classes[:_TELLING_CHARACTERS]
    shape, kind = tokens.shape_of(classes.replace("\1", "9999"))
    has_year = "\1" in classes
    if kind in (tokens.YEAR, tokens.INTEGER):
        kind = tokens.YEAR if has_year else tokens.NUMBER
    traits = (
        True,
        kind == tokens.WORDS,
        kind == tokens.NUMBER,
        kind in tokens.NUMERIC_TYPES,
        kind == tokens.PUNCTUATION,
        has_year,
        "9.9" in shape or "9,9" in shape,
        classes[-1] in ":：",
        classes[0] == "A",
        classes[0] in "([（",
    )
    return kind, shape[:_SHAPE_LENGTH], _packed(traits, FILLED)


FORMAT_TRAITS = Memo(_format_traits, 4096)
_FORMS = Memo(_form, 2**14)


def numeric_shares(packed: Iterable[int]) -> tuple[float, float]:
    """The share of the non-empty cells that are amounts (numeric, but no year), and the share that are years."""
    found = counts(packed)
    size = found[FILLED] or 1
    return (found[NUMERIC] - found[YEAR]) / size, found[YEAR] / size
