"""Formatting consistency: where tags and styles change between neighbouring lines."""

from functools import cache
from typing import TYPE_CHECKING

from tab2xml.model import grid
from tab2xml.segment.consistency import NOT_MEASURED, agreement, pack, prefixed, shares

if TYPE_CHECKING:
    from tab2xml.segment.sample import Sample

_STRESS = grid.MARKED | grid.BOLD | grid.HEADING_CLASS
_TRAITS = {
    "marked": grid.MARKED,
    "stressed": _STRESS,
    "italic": grid.ITALIC,
    "linked": grid.LINKED,
    "shaded": grid.SHADED,
    "centred": grid.CENTRED,
    "lead_bold": grid.LEAD_BOLD,
}
_COUNT = len(_TRAITS)

LINE_FEATURES = [
    *("look_agreement", "look_agreement_next", "look_like_next", "look_like_previous", "stress_drop", "first_stressed"),
    *("values_look_agreement", "first_look_agreement", "rest_first_stressed"),
    *prefixed(("line", "next", "rest"), list(_TRAITS)),
]
TABLE_FEATURES = [
    *("looks_down", "looks_across", "top_look_agreement", "left_look_agreement"),
    *prefixed(("all", "top", "left"), list(_TRAITS)),
]


@cache
def look_traits(flags: int) -> int:
    return pack([True, *(flags & mask for mask in _TRAITS.values())])


def line_features(sample: "Sample", number: int) -> list[float]:
    looks, sums = sample.looks, sample.look_sums
    line, below = looks[number], looks[number + 1 :]
    own, rest = shares(sums[number], _COUNT), shares(sum(sums[number + 1 :]), _COUNT)
    return [
        agreement(line, below),
        agreement(below[0], below[1:]),
        agreement(line, below[:1]),
        agreement(line, looks[number - 1 : number]) if number else NOT_MEASURED,
        own[1] - rest[1],
        bool(line[0] & _STRESS),
        agreement(line[-1:], [each[-1:] for each in below]),
        agreement(line[:1], below),
        shares(sum([each[0] for each in sample.look_traits[number + 1 :]]), _COUNT)[1],
        *own,
        *shares(sums[number + 1], _COUNT),
        *rest,
    ]


def table_features(rows: "Sample", columns: "Sample") -> list[float]:
    return [
        agreement(rows.looks[-1], rows.looks[:-1]),
        agreement(columns.looks[-1], columns.looks[:-1]),
        agreement(rows.looks[0], rows.looks[1:]),
        agreement(columns.looks[0], columns.looks[1:]),
        *shares(sum(rows.look_sums), _COUNT),
        *shares(rows.look_sums[0], _COUNT),
        *shares(columns.look_sums[0], _COUNT),
    ]
