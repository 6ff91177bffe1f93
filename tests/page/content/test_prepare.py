import pytest

import tab2xml
from tests.page.reading import cell, text


@pytest.mark.parametrize(
    ("content", "shown"),
    [
        ("4 Mill Row<br>Dunmere", "4 Mill Row Dunmere"),
        ("a<p>b</p>c<ul><li>d<li>e</ul>f<hr>g", "a b c d e f g"),
        ("a<b><div>b</div></b>c", "a b c"),
        ("Bal<b>ance</b><span>s</span><wbr>heet", "Balancesheet"),
        ("<table><tr><td>a<td>b<tr><td>c</table>d", "a b c d"),
        ("<pre>a\n  b</pre>c", "a b c"),
        ("<details><summary>a</summary>b</details>", "a b"),
        ('1,2<div style="display: inline">34</div>', "1,234"),
        ('<span style="display:block">12</span><span>34</span>', "12 34"),
        ('<div style="display:flex;gap:4px"><i>12</i><i>34</i></div>', "12 34"),
        ('<div style="display:flex"><i>12</i><i>.50</i></div>', "12.50"),
        ('<span style="float:left">12</span><span style="float:right">34</span>', "12 34"),
        ('<span style="float:left">T</span>he', "The"),
        ("<div role=table><p role=row><i role=cell>12</i><i role=cell>34</i></div>", "12 34"),
        ("<del>20</del><ins>15</ins>", "20 15"),
        ("colo<s>u</s>r", "colour"),
        ("<ruby>東<rp>(</rp><rt>とう</rt><rp>)</rp>京<rt>きょう</rt></ruby>", "東京"),
        ("a<script>b</script><style>c{}</style><template>d</template><!-- e --><iframe>f</iframe>", "a"),
        ("a<video>No video</video><dialog>Sure?</dialog>", "a"),
        ("H<sub>2</sub>O", "H2O"),
        ("101<sub>2</sub>", "101₂"),
        ("<math><msup><mn>10</mn><mn>3</mn></msup></math>", "10³"),
        ("<math> <msup>\n <mn>10</mn>\n <mn>3</mn> </msup> </math>", "10³"),
        ("<math><mn>2</mn><mfrac><mn>1</mn><mn>4</mn></mfrac><annotation>tex</annotation></math>", "2 1/4"),
    ],
)
def test_text_is_what_a_browser_shows(content, shown):
    assert text(content) == shown


def test_a_style_sheet_makes_blocks():
    assert text("<b class=x>12</b><b class=x>34</b>", "<style>td .x{display:block}</style>") == "12 34"


@pytest.mark.parametrize(
    ("content", "shown"),
    [
        ('<img alt="Yes">', "Yes"),
        ('<a href="/"><img alt="" title="Open"></a>', "Open"),
        ('<img alt="Rain"><img alt="Wind">', "Rain Wind"),
        ('<img alt="Flag of Chad">&nbsp;Chad', "Chad"),
        ('12<img alt="to">34', "12 34"),
        ('<img alt="Spacer"><img alt="Logo (2011).svg">', ""),
        ('<i class="icon" title="Included"></i>', "Included"),
        ('<span role="img" aria-label="No"></span>', "No"),
        ("<svg><title>Up</title><path/></svg>", "Up"),
        ("<svg><title>Up</title><path/></svg> 3", "3"),
        ("<svg><title>Chart</title><text>42</text></svg>", "42"),
        ('<abbr title="Points">Pts</abbr>', "Pts"),
        ('<i></i><span class="sr-only">Yes</span>', "Yes"),
        ('Price<span class="sr-only">sort ascending</span>', "Price"),
        ('Price<span style="position:absolute;left:-9999px">sort</span>', "Price"),
        ('1<span class="sr-only">+</span><span>1</span>⁄<span>2</span>', "1 1⁄2"),
    ],
)
def test_a_description_counts_where_a_cell_has_no_other_text(content, shown):
    assert text(content) == shown


@pytest.mark.parametrize(
    ("content", "shown"),
    [
        ('<input value="12">', "12"),
        ('<input value="12"><input value="5">', "12 5"),
        ('<input type="hidden" value="k"><input type="PASSWORD" value="s"><input placeholder="Name">', ""),
        ("<select><option>S<option selected>M<option>L</select>", "M"),
        ("<select><option>S<option>M</select>", "S"),
        ("<select><option selected>S<option selected>M</select>", "M"),
        ("<select multiple><option selected>S<option>M<option selected>L</select>", "S L"),
        ("<textarea>a\nb</textarea>c", "a b c"),
        ("<button>Edit</button><button>Delete</button>", "Edit Delete"),
        ("<input type=checkbox checked>", "☑"),
        ("<input type=checkbox>", "☐"),
        ("<input type=checkbox> Milk", "Milk"),
        ('<progress value="70" max="100"></progress>', "70"),
    ],
)
def test_a_field_gives_its_value(content, shown):
    assert text(content) == shown


def test_the_outline_counts_what_cells_hold():
    outline = cell('<a href=x>a</a><br><img src=y><ul><li>b<li>c</ul><input><input type="hidden">').written.stats
    assert cell("<h2>a</h2><h4>b</h4>").written.stats.headings == 1
    assert (outline.links, outline.breaks, outline.images, outline.fields) == (1, 1, 1, 1)


@pytest.mark.parametrize("two", ["120<br>450", "<p>120</p><p>450</p>", "<s>120</s> 450", "120<sup>a</sup> 450"])
def test_two_numbers_in_a_cell_are_not_one_with_grouped_digits(two):
    body = "".join(f"<tr><td>Quay {name}<td>{size}" for name, size in zip("ABCDE", [two, 7, 15, 310, 42]))
    (table,) = tab2xml.fromstring(f"<table><tr><th>Berth<th>Length{body}</table>", table=0)
    assert list(table.cells[1].values) == ["120 450", 7, 15, 310, 42]


@pytest.mark.parametrize(
    ("content", "shown"),
    [
        ("12<span role=tooltip>2019</span>", "12"),
        ("<span role=tooltip>2019</span><b>12</b>", "12"),
        ("<span role=tooltip>12</span>", "12"),
        ("USD<span role=tooltip>12</span>", "USD 12"),
    ],
)
def test_a_tooltip_is_no_part_of_a_figure(content, shown):
    assert text(content) == shown
