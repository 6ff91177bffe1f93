import pytest

from tests.page.reading import all_rows, rows, text

TABLE = "<table><tr><th>Tree<th>Count<tr><td>Ash<td>{}</table>"
HEADER = ["Tree", "Count"]


def host(shadow, light="", tag="x-card", mode="shadowrootmode=open"):
    return f"<{tag}><template {mode}>{shadow}</template>{light}</{tag}>"


@pytest.mark.parametrize("parser", ["turbohtml", "html5lib"])
@pytest.mark.parametrize("mode", ["shadowrootmode=open", "shadowrootmode=CLOSED", "shadowmode=open"])
def test_a_table_in_a_shadow_tree_is_read(mode, parser):
    assert all_rows(host(TABLE.format(12), mode=mode), parser=parser) == [[HEADER, ["Ash", "12"]]]


@pytest.mark.parametrize(
    ("content", "shown"),
    [
        (host("<slot name=u></slot><slot></slot>", "12<b slot=u>$</b><b slot=none>9</b>"), "$12"),
        (host("<slot>12</slot>"), "12"),
        (host("12", "9"), "12"),
        (host("<slot>9</slot><slot></slot>", "12"), "12"),
        (host(host("(<slot></slot>)", "<slot name=n></slot>"), "<b slot=n>12</b>"), "(12)"),
        (host("(<slot></slot>)", host("<slot></slot>%", "12")), "(12%)"),
        (host("12<template><b>9</b><slot></slot></template>", "9"), "12"),
        (host("12", "<template shadowrootmode=open>9</template>"), "12"),
        (host("9", "12", tag="b"), "12"),
        (host("9", "12", mode="shadowrootmode=other"), "12"),
        (f"12<template>{host('<style>td{display:none}</style>9')}</template>", "12"),
    ],
)
def test_slots_take_the_children_of_the_host(content, shown):
    assert text(content) == shown


@pytest.mark.parametrize(
    "sheet",
    [
        "<style>i{display:none}</style>",
        "<style>@font-face{font-family:a} :host{--d:none} @media screen{i{display:var(--d)}}</style>",
        "<style>:host(x-card) i{display:none} :host(.other) td{display:none}</style>",
        "<style>@import 'data:text/css,i{display:none}';</style>",
    ],
)
def test_the_sheets_of_a_shadow_tree_count_only_there(sheet):
    inside, outside = host(sheet + TABLE.format("<i>9</i>12")), TABLE.format("<i>7</i>")
    assert all_rows(inside * 2 + outside) == [[HEADER, ["Ash", "12"]], [HEADER, ["Ash", "12"]], [HEADER, ["Ash", "7"]]]


def test_a_component_in_a_cell_keeps_its_sheet_to_itself():
    assert rows(TABLE.format(host("<style>i{display:none}</style><i>9</i>1") + "<i>2</i>")) == [HEADER, ["Ash", "12"]]
