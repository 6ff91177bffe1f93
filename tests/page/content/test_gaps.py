import pytest

from tests.page.reading import text


@pytest.mark.parametrize(
    ("content", "shown"),
    [
        ('<span style="margin-right:8px">12</span><span>3</span>', "12 3"),
        ('12<span style="padding:0 4px">3</span>', "12 3"),
        ("Oak<b class=badge>new</b>", "Oak new"),
        ("<u><i>6</i><i>4</i></u>", "6 4"),
        ('<span style="display:inline-block;width:40px">6</span>4', "6 4"),
        ('1<span style="margin-left:.25em">234</span>', "1234"),
        ('<span style="margin-right:4px">12</span>345', "12 345"),
        ('<a href=x><span style="margin-right:8px">12</span></a>3', "12 3"),
        ('<span style="position:absolute;left:200%">900</span>12', "900 12"),
        ('<span style="margin-right:4px">-</span>12', "-12"),
        ('12<span style="margin-left:1px">3</span>', "123"),
        ('12<span style="margin-right:8px">3</span>', "123"),
    ],
)
def test_room_between_pieces_is_a_space(content, shown):
    assert text(content, "<style>.badge{margin-inline-start:.5rem} i + i{margin-left:6px}</style>") == shown


def test_digits_of_an_unknown_class_do_not_join_others():
    link = "<link rel=stylesheet href=site.css>"
    assert text("<span class=key>900</span>12", link) == "900 12"
    assert text("<span class=digit>9</span><span class=digit>0</span><span class=cents>.50</span>", link) == "90.50"


@pytest.mark.parametrize(
    ("content", "shown"),
    [
        ('<div class="flex gap-2"><span>12</span><span>3</span></div>', "12 3"),
        ("<span class=d-block>12</span><span class=d-block>3</span>", "12 3"),
        ("<span class=digit>4</span><span class=digit>4</span>", "44"),
        ("<div class=flex><span>4</span><span>4</span></div>", "44"),
    ],
)
def test_layout_classes_of_a_missing_sheet_set_digits_apart(content, shown):
    assert text(content, "<link rel=stylesheet href=site.css>") == shown
