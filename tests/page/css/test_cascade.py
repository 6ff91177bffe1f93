import pytest

from tab2xml.model.errors import LimitError
from tab2xml.page.css import rule_index
from tests.page.css.sheets import HIDING, SHOWING, page_with
from tests.page.reading import rows, text


@pytest.mark.parametrize("head", HIDING)
def test_rules_that_hide(head):
    assert rows(page_with(head)) == [["Ash", "12"]]


@pytest.mark.parametrize("head", SHOWING)
def test_rules_that_do_not(head):
    assert rows(page_with(head)) == [["Ash", "90012"]]


@pytest.mark.parametrize(
    ("css", "attribute", "shown"),
    [
        ("td .k{display:none}", "display:inline", "x"),
        (".k{display:none !important}", "display:inline", ""),
        (".k{display:none !important}", "display:inline ! important", "x"),
        ("", "/* key */display:none", ""),
        ("", "display:none!important;display:inline", ""),
        ("", "background:url(a;display:none)", "x"),
        ("", "--d:none;display:var(--d)", ""),
    ],
)
def test_the_style_attribute_yields_only_to_important_rules(css, attribute, shown):
    assert text(f'<b class=k style="{attribute}">x</b>', f"<style>{css}</style>") == shown


@pytest.mark.parametrize(
    "selector", ["b.c{0}", "#p{0} b", "#p{0} .any", "i:nth-child({0} of i) b, i:last-child b", '[data-n="{0}"]']
)
def test_many_rules_cost_no_more_than_their_number(selector, monkeypatch):
    monkeypatch.setattr(rule_index, "_MOST_TRIES", 30_000)
    monkeypatch.setattr(rule_index, "_CROWD", 100)
    css = "".join(selector.format(number) + "{display:none}" for number in range(300))
    content = "".join(
        f"<i id=p{n}><b class='any c{n}' data-n={n}>hidden</b><u class=c{n}>x</u></i>" for n in range(300)
    )
    assert text(content, f"<style>{css}</style>") == "x" * 300


def test_rules_that_must_each_be_tried_everywhere_are_refused(monkeypatch):
    monkeypatch.setattr(rule_index, "_MOST_TRIES", 5000)
    css = "".join(f"b:nth-child({number}){{display:none}}" for number in range(300))
    with pytest.raises(LimitError):
        text("<b>x</b>" * 300, f"<style>{css}</style>")


@pytest.mark.parametrize(
    "css",
    [
        "@media all{" * 3000,
        ".k{" + "&&{" * 3000,
        ".k{color:" + "(" * 3000,
        "@media " + "(" * 3000 + "{.k{color:red}}",
        ":is(" * 3000 + ".k" + ")" * 3000 + "{color:red}",
        ".k{--a:var(--a) var(--a) var(--a);float:var(--a);display:inline}",
        "@import;@layer;@media;@scope{}@import url();@media(){}@media (min-width:){}@media (<){}@supports{.k{}}",
    ],
    ids=range(7),
)
def test_absurd_sheets_do_no_harm(css):
    assert text("<b class=k>x</b>", f"<style>{css}</style>") == "x"
