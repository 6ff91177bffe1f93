"""The texts that stand for an absent value."""

from tab2xml.settings import Rules


def missing_marks(rules: Rules) -> frozenset[str]:
    """Case-folded. Get it with `rules.built(missing_marks)`."""
    return frozenset(map(str.casefold, rules.section("values")["missing"]))
