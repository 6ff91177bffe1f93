"""The `totals` of `rules/structure.toml`."""

from collections.abc import Iterable
from typing import NamedTuple

from tab2xml.settings import Rules


class TotalSettings(NamedTuple):
    bits_with_word: float
    bits_as_parent: float
    bits_at_edge: float
    bits_set_apart: float
    bits_alone: float
    bits_certain: float
    least_columns: float
    least_share_of_sum: float
    most_share_of_sum: float
    most_columns: int
    most_signed_rows: int
    most_subtracted_rows: int
    most_rows_tried: int
    most_crossed_rows: int

    def comes_near(self, shares_of_sum: Iterable[float]) -> bool:
        """Whether a record is about as large as the sum in some column."""
        return any(self.least_share_of_sum <= each <= self.most_share_of_sum for each in shares_of_sum)

    @staticmethod
    def of(rules: Rules) -> "TotalSettings":
        section = rules.section("structure")["totals"]
        return TotalSettings(*[section[name] for name in TotalSettings._fields])
