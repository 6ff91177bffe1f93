import pytest

from tab2xml import Options, UsageError


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"table": "two"}, "--table takes N or N.P, not 'two'"),
        ({"kind": "wide"}, "--kind takes one of column-wise, row-wise, time, composite, mix-cell, not 'wide'"),
        ({"header_rows": -1}, "--header-rows and --header-cols cannot be negative"),
        ({"match": "("}, "--match '(' is not a regular expression"),
        ({"encoding": "utf-9"}, "--encoding 'utf-9' is not a known encoding"),
    ],
)
def test_wrong_options_are_named(options, message):
    with pytest.raises(UsageError) as raised:
        Options(**options)
    assert str(raised.value).startswith(message)
