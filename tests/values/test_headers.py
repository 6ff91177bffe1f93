from dataclasses import astuple

import pytest

from tab2xml.model.errors import UsageError
from tab2xml.settings import Rules
from tests.values.reading import column


@pytest.mark.parametrize(
    ("header", "caption", "unit", "scale"),
    [
        ("Sales", "Results (in millions, except shares in thousands)", None, 10**6),
        ("Exports (USD m) > 2019", "", "USD", 10**6),
        ("2005 $ thousands", "In millions", "$", 1000),
        ("Cost (£'000)", "", "£", 1000),
        ("Umsatz in Mrd. Euro", "", "Euro", 10**9),
        ("金额（万元）", "", "元", 10**4),
        ("Area (km²)", "", "km²", None),
        ("Share (%)", "In millions", "%", None),
        ("Earnings per share", "In millions", None, None),
        ("Deaths (per million)", "", None, None),
        ("Rate per 1,000", "", None, None),
        ("Residents", "Cities of over 1 million people", None, None),
        ("30万吨项目", "", None, None),
        ("Player(s)", "", None, None),
        ("Total (A)", "", None, None),
    ],
)
def test_unit_and_scale_are_recorded_and_never_multiplied_in(header, caption, unit, scale):
    assert astuple(column("1,200|35", header, caption=caption))[:4] == ("integer", [1200, 35], unit, scale)


def test_a_captions_scale_skips_years():
    assert column("2019|2020", "Period", caption="In thousands").scale is None


def test_a_broken_pattern_in_the_rules_is_a_usage_error():
    with pytest.raises(UsageError, match=r"values\.headers"):
        column("1", rules=Rules({"values": {"headers": {"identifiers": ["("]}}}))
