import pytest

from tab2xml.evaluate.marked import site_of, verdicts, without_marks
from tab2xml.model.errors import InputError


def test_unmarked_leaves_are_layout_and_unmarked_wrappers_have_no_label():
    markup = """<template><table genuinetable=yes></table></template><!-- <table> -->
        <table><td><table GenuineTable=" Yes"></table><table></table></table>
        <table genuinetable=no><td><table genuinetable='no'></table></table>"""
    assert verdicts(markup) == {1: True, 2: False, 3: False, 4: False}


def test_an_unknown_mark_is_refused():
    with pytest.raises(InputError, match=r"""table 0: genuinetable must be "yes" or "no", not 'true'"""):
        verdicts("<table genuinetable=true>")


def test_only_the_marks_are_cut():
    markup = """<TABLE border="1"GENUINETABLE = 'yes' tabletitle="a > b" TABID=7><a href="?tabid=2">é"""
    expected = """<TABLE border="1"  ><a href="?tabid=2">é"""
    assert without_marks(markup) == expected
    assert without_marks(markup.encode()) == expected.encode()


@pytest.mark.parametrize(
    ("path", "site"),
    [
        ("www.example.com.prices.html", "example.com"),
        ("shop.example.co.uk/a.html", "example.co.uk"),
        ("harbour/a.html", "harbour"),
        ("our.company.html", "our.company.html"),
    ],
)
def test_site_of_a_page(path, site):
    assert site_of(path) == site
