import pytest

from tests.page.reading import cell, grid


@pytest.mark.parametrize(
    ("content", "shown", "marks"),
    [
        ("450<sup>1</sup>", "450", ("1",)),
        ("4.5<sup>a,b</sup>", "4.5", ("a", "b")),
        ("4.5<sup>a</sup><sup>,</sup><sup>b</sup>", "4.5", ("a", "b")),
        ("Total <sup>(2)</sup>", "Total", ("2",)),
        ("Total<sup>3)</sup> sales", "Total sales", ("3",)),
        ("0.21<sup>**</sup>", "0.21", ("**",)),
        ("Oslo<sup>iii</sup>", "Oslo", ("iii",)),
        ("Oslo<sup>[citation needed]</sup>", "Oslo", ("citation needed",)),
        ("Oslo<sup>[1][2]</sup>", "Oslo", ("1", "2")),
        ('10<sup><a href="#n3">3</a></sup>', "10", ("3",)),
        ('10<a href="#n3"><sup>3</sup></a>', "10", ("3",)),
        ('10<sup class="footnote">3</sup>', "10", ("3",)),
        ('9<sup><a href="#a">1</a>, <a href="#b">2</a></sup>', "9", ("1", "2")),
        ('9<sup><a href="#a"><span class="wb-inv">Footnote </span>4</a></sup>', "9", ("4",)),
        ('450<a href="#x">[1]</a>', "450", ("1",)),
        ('450<a href="#fn2">2</a>', "450", ("2",)),
        ('450<a href="#x">†</a>', "450", ("†",)),
        ('450<span style="vertical-align:super">1</span>', "450", ("1",)),
        ('450<span style="position:relative;top:-3pt">(1)</span>', "450", ("1",)),
        ('<img alt="Yes"><sup>1</sup>', "Yes", ("1",)),
    ],
)
def test_a_mark_leaves_the_text(content, shown, marks):
    found = cell(content)
    assert (found.texts, found.written.marks) == ([shown], {0: marks})


@pytest.mark.parametrize(
    ("content", "shown"),
    [
        ("10<sup>3</sup>", "10³"),
        ("10<sup>1</sup>", "10¹"),
        ("2<sup>10</sup>", "2¹⁰"),
        ("2<sup>n</sup>", "2ⁿ"),
        ("1.5 × 10<sup>−4</sup>", "1.5 × 10⁻⁴"),
        ("3<sup>1/2</sup>", "3^(1/2)"),
        ("64 m<sup>2</sup>", "64 m²"),
        ("kg m<sup>-3</sup>", "kg m⁻³"),
        ("Ca<sup>2+</sup>", "Ca²⁺"),
        ("<sup>14</sup>C", "¹⁴C"),
        ("1<sup>st</sup>", "1st"),
        ("2<sup>e</sup>", "2e"),
        ("Acme<sup>®</sup>", "Acme®"),
        ("$19<sup>99</sup>", "$19⁹⁹"),
        ("1,75<sup>9</sup> €", "1,75⁹ €"),
        ("<sup>1</sup>/<sub>2</sub>", "1/2"),
        ("2<sup>3</sup>⁄<sub>4</sub>", "2 3⁄4"),
        ('<a href="#note1">1</a>', "1"),
        ('Platform <a href="#p2">2</a>', "Platform 2"),
        ('<span style="position:relative;top:-1px">12</span>', "12"),
    ],
)
def test_a_superscript_that_is_content_stays(content, shown):
    found = cell(content)
    assert (found.texts, found.written.marks) == ([shown], {})


def test_a_style_sheet_raises_a_mark():
    found = cell('450<span class="c3">1</span>', "<style>.c3{vertical-align:super}</style>")
    assert (found.texts, found.written.marks) == (["450"], {0: ("1",)})


def test_a_note_in_the_table_settles_a_doubtful_mark():
    found = grid("<table><caption>Ships<sup>a</sup></caption><tr><td>5<sup>2</sup><tr><td><sup>2</sup> Estimated.")
    written = found.written
    assert found.texts == ["5", "² Estimated."]
    assert (written.marks, written.leading_marks) == ({0: ("2",)}, {1: "2"})
    assert (written.caption, written.caption_marks) == ("Ships", ("a",))
