import re

import pytest

from tab2xml.model.patterns import lazy_pattern


def test_a_pattern_is_not_compiled_before_it_is_used():
    broken = lazy_pattern("(")
    assert broken.pattern == "("
    with pytest.raises(re.error):
        broken.search("")


def test_a_pattern_answers_as_a_compiled_one():
    word = lazy_pattern(r"(?P<first>a)b", re.IGNORECASE)
    assert word.flags == re.IGNORECASE | re.UNICODE
    assert word.search("xAB")["first"] == "A"
    assert word.sub("-", "abcab") == "-c-"
    assert lazy_pattern(rb"\d").findall(b"a1b2") == [b"1", b"2"]


def test_a_used_pattern_holds_the_compiled_methods_themselves():
    digit = lazy_pattern(r"\d")
    digit.match("1")
    assert digit.search.__self__ is re.compile(r"\d")
