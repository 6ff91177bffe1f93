from contextlib import closing

import pytest

from tab2xml.batch.output_names import OutputNames


@pytest.mark.parametrize(
    ("compound_suffixes", "names", "expected"),
    [
        (False, "a/b.html c.html.gz v1.2 d.e/f", "a/b c v1.2 d.e/f"),
        (False, "b.htm b.html b.html b.html B.eml", "b b.html b.html_2 b.html_3 B.eml"),
        (False, "b.html b.1.html", "b b.1"),
        (True, "b.html b.1.html c.1.html c.2.html c.html", "b b.1.html c.1 c.2 c.html"),
    ],
)
def test_no_two_sources_share_an_output(compound_suffixes, names, expected):
    with closing(OutputNames(compound_suffixes)) as stems:
        assert list(map(stems.for_page, names.split())) == expected.split()
