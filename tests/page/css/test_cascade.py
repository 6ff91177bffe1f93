import pytest

from tests.page.reading import text


def is_hidden(css, attributes="", media="all"):
    head = f'<style media="{media}">{css}</style><div class="page" id="top">'
    return text(f'<b class="k md:k" {attributes}>x</b>', head) == ""


@pytest.mark.parametrize(
    "css",
    [
        ".k{display:none}",
        ".k{DISPLAY:NONE}",
        ".k{visibility:hidden}",
        "#top.page td > b.k{display:none}",
        ":is(.j, .k){display:none}",
        r".md\:k{display:none}",
        "td .k{display:none} .k{display:inline}",
        ".k{display:none!important} #top .k{display:inline}",
        "<!-- /* } */ .k{display:none} -->",
        '@import "a.css"; .k{display:none}',
        "@media screen and (min-width:600px){.k{display:none}}",
        "@media print{.j{color:red}} .k{display:none}",
        "@layer base{@supports (color:red){.k{display:none}}}",
    ],
)
def test_rules_that_hide(css):
    assert is_hidden(css)


@pytest.mark.parametrize(
    "css",
    [
        ".other .k{display:none}",
        ".k{display:none} .k{display:inline}",
        ".k{display:none} .page .k{display:inline}",
        ".k::before{display:none}",
        ".k:hover{display:none}",
        "/* .k{display:none} */",
        "@media print{.k{display:none}}",
        "@media(max-width:600px){.j{color:red} .k{display:none}}",
        ".k{--display:none}",
    ],
)
def test_rules_that_do_not(css):
    assert not is_hidden(css)


def test_the_style_attribute_yields_only_to_important_rules():
    assert not is_hidden("#top .k{display:none}", 'style="display:inline"')
    assert is_hidden(".k{display:none !important}", 'style="display:inline"')


def test_a_print_sheet_is_ignored():
    assert not is_hidden(".k{display:none}", media="print")


def test_many_rules_match_as_few_do():
    css = "".join(f"b.c{number}{{display:none}}" for number in range(50))
    content = "".join(f"<b class=c{number}>hidden</b><i class=c{number}>x</i>" for number in range(50))
    assert text(content, f"<style>{css}</style>") == "x" * 50
