import pytest

from tab2xml.model.errors import LimitError
from tests.page.reading import reader, rows, text


@pytest.mark.parametrize(
    ("content", "shown"),
    [
        ('<img src=d.gif alt="-">1.25', "-1.25"),
        ('<img alt="Plus"> 0.40', "+0.40"),
        ('<span class="sr-only">minus</span>$3', "-$3"),
        ('<i class="fa fa-minus"></i>3', "-3"),
        ('<img alt="Decrease"> 1.2%', "↓1.2%"),
        ('<img src="/i/arrow_down.png?v=2">1.2', "↓1.2"),
        ('1.2% <i class="fas fa-caret-down"></i>', "1.2% ↓"),
        ('<svg><use href="#trendDown"/></svg>7', "↓7"),
        ('<i class="material-icons">arrow_downward</i>7', "↓7"),
        ('<span class="sr-only">down by</span>7', "↓7"),
        ('<span class="arrow down"> </span>7', "↓7"),
        ('<span class="arrow-down">7</span>', "↓7"),
        ('<i class="el-icon-bottom"></i>7', "↓7"),
        ('<i class="material-icons">south_east</i>7', "↓7"),
        ('<svg data-testid="SouthIcon"></svg>7', "↓7"),
        ('<span class="ui-icon ui-icon-triangle-1-s"></span>7', "↓7"),
        ('<span class="sr-only">Loss of</span>7', "↓7"),
        ('<img alt="Red Arrow Down">7', "↓7"),
        ('<img alt="Sales Down">7', "↓7"),
        ("<span hidden>하락</span>1,200", "↓1,200"),
    ],
)
def test_an_icon_gives_a_figure_its_sign_or_its_fall(content, shown):
    assert text(content) == shown


@pytest.mark.parametrize(
    ("content", "shown"),
    [
        ('<img alt="Increase">1.2', "1.2"),
        ('<i class="fa-caret-down"></i>-1.2', "-1.2"),
        ('<i class="fa-thumbs-down"></i>12', "12"),
        ('<img alt="County Down">12', "12"),
        ('<img alt="Lower Saxony">12', "12"),
        ('<img src="south.png">12', "12"),
        ('<i class="material-icons">south_america</i>12', "12"),
        ('<span class="sr-only">Loss</span>12', "12"),
        ('<span class="first-down"><svg></svg></span>12', "12"),
        ('<span class="has-icon-bottom"><svg></svg></span>12', "12"),
        ('<i class="ri-arrow-up-s-fill"></i>12', "12"),
        ('<i class="fa-download"></i>12', "12"),
        ('<i class="fa-minus-square"></i>12', "12"),
        ('2031<i class="fa-caret-down"></i>', "2031"),
        ('12<button><i class="fa-chevron-down"></i></button>', "12"),
        ('<i class="fa-caret-down"></i>Oak', "Oak"),
        ('<i class="material-icons">person</i>12', "12"),
    ],
)
def test_other_icons_leave_the_text_alone(content, shown):
    assert text(content) == shown


@pytest.mark.parametrize(
    ("content", "shown"),
    [
        ('<i class="fa fa-check fa-2x"></i>', "✓"),
        ('<span class="glyphicon glyphicon-remove"></span>', "✗"),
        ('<i class="bi bi-x-lg"></i>', "✗"),
        ('<svg class="lucide lucide-check"><path/></svg>', "✓"),
        ('<span class="material-symbols-outlined">close</span>', "✗"),
        ('<img src="tick.gif">', "✓"),
        ('<font face="Wingdings">ü</font>', "✓"),
        ('<span style="font-family:Wingdings">ý</span>', "☒"),
        ('<i class="fa-check"></i><span class="sr-only">Yes</span>', "Yes"),
        ('<a href="/delete"><i class="fa-times"></i></a>', ""),
        ('<i class="fa fa-star fa-2x"></i>', ""),
    ],
)
def test_ticks_and_crosses(content, shown):
    assert text(content) == shown


@pytest.mark.parametrize(
    ("css", "shown"),
    [
        ('.n::before{content:"-"}', "-12"),
        (r'td:before{content:"\2212"}', "−12"),
        ('.n::before{content:"$"} .n::after{content:" " attr(data-unit)}', "$12 M"),
        (':root{--sign:"▼"} .n::before{content:var(--sign)}', "▼12"),
        ('.n::before{content:"-"} td .n::before{content:none}', "12"),
        ('.n::after{content:".";visibility:hidden}', "12"),
        ('.n::before{--sign:"-";content:var(--sign)}', "-12"),
        ('.n::before{content:"•"}', "12"),
        (r'.n::before{content:"\f0d8"}', "12"),
        (r'.n::before{content:"\f0d7"}', "↓12"),
        ('.n::before{content:"";border:4px solid transparent;border-top-color:red}', "↓12"),
        ('.n::before{content:"";border:4px solid transparent;border-bottom-color:green}', "12"),
        (".n::before{content:attr(data-label)}", "12"),
        (".n::after{content:attr(data-unit);position:absolute}", "12"),
        ('.n::before{content:counter(row) "."}', "12"),
    ],
)
def test_generated_text(css, shown):
    assert text("<span class=n data-unit=M data-label=Sales>12</span>", f"<style>{css}</style>") == shown


def test_a_generated_symbol_fills_an_empty_cell_but_is_no_part_of_a_header():
    css = '<style>th::after{content:"▼"} .yes::before{content:"✔"}</style>'
    assert rows(f"{css}<table><tr><th>Roof<tr><td class=yes></table>") == [["Roof"], ["✔"]]


def test_generated_text_is_added_once_however_often_a_table_is_read():
    page = reader('<style>td::before{content:"-"}</style><table><tr><td>12</table>')
    assert [page.grid(0, even_layout=True).texts for _ in range(2)] == [["-12"], ["-12"]]


@pytest.mark.parametrize(
    ("content", "shown"),
    [
        ('<svg data-testid="ArrowDownwardIcon"></svg>7', "↓7"),
        ('<ion-icon name="arrow-down"></ion-icon>7', "↓7"),
        ("<mat-icon>trending_down</mat-icon>7", "↓7"),
        ('<i class="glyphicon-triangle-bottom"></i>7', "↓7"),
        ('<i class="border-bottom"></i>7', "7"),
        ('<img alt="⬇️">7', "↓7"),
        ('<i data-feather="x"></i>', "✗"),
        ('<span uk-icon="check"></span>', "✓"),
        ('<i class="dashicons-no-alt"></i>', "✗"),
        ('<i class="text-no-wrap"></i>', ""),
        ('<b class="change--down"><i class="arrow"></i>7</b>', "↓7"),
        ('<b aria-label="Down by 7.5%"><svg></svg>7.5%</b>', "↓7.5%"),
        ('<b class="trend-down"><b><svg></svg></b>7</b>', "↓7"),
        ('<b class="drop-down"><svg></svg>7</b>', "7"),
        ('<b class="change--up"><i class="arrow"></i>7</b>', "7"),
    ],
)
def test_an_icon_may_be_named_by_an_attribute_or_by_the_element_around_it(content, shown):
    assert text(content) == shown


@pytest.mark.parametrize("style", ["text-indent:100%;width:16px", "inline-size:0"])
def test_the_text_that_an_icon_replaces_is_not_seen(style):
    assert text(f'<b style="display:inline-block;overflow:hidden;{style}">900</b>12') == "12"


@pytest.mark.parametrize("content", [f"'{'x ' * 50_000}'", "attr(data-n) " * 1000], ids=["text", "attribute"])
def test_generated_text_past_the_limit_is_refused(content):
    cells = f"<tr><td data-n={'x' * 100}>1" * 400
    with pytest.raises(LimitError, match="::after add more than the limit of 32,000,000 characters"):
        rows(f"<style>td::before{{content:{content}}}</style><table>{cells}</table>")
