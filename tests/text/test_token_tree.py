import pytest

from tab2xml.text.token_tree import kinds_of


@pytest.mark.parametrize(
    ("token", "types"),
    [
        ("Éire", "capitalised alphabetic alphanumeric"),
        ("NATO", "upper alphabetic alphanumeric"),
        ("oak", "lower alphabetic alphanumeric"),
        ("가격", "alphabetic alphanumeric"),
        ("٣٤", "number alphanumeric"),
        ("CS123", "alphanumeric"),
        ("<", "punctuation"),
        ("<b>", "html"),
    ],
)
def test_a_token_has_each_type_above_it(token, types):
    assert kinds_of(token) == (token, *(f"{{{name}}}" for name in types.split()))
