import pytest

from tests.page.reading import text


@pytest.mark.parametrize(
    ("content", "shown"),
    [
        ("\n a \t\r\n b  c ", "a b c"),
        ("&nbsp;a&emsp;&thinsp;b&#x3000;", "a b"),
        ("Do&shy;nau&#x200b;&#xfeff;", "Donau"),
        ("&lrm;12&#x2069; &#x200b; kg", "12 kg"),
        ("a\x01b&#2;\x00c\uffff\ud800", "abc"),
        ("a\x0cb\x85c", "a b c"),
        ("می\u200cشود 👩\u200d🔬", "می\u200cشود 👩\u200d🔬"),
        ("a\ufdd0 \ufdd3b\ufdd2", "a b"),
    ],
)
def test_white_space_collapses_and_unseen_characters_go(content, shown):
    assert text(content) == shown
