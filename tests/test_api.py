import io
import subprocess
import sys

import html5lib
import pytest
from lxml import html

import tab2xml
from tab2xml.sources.readable import document

MARKUP = "<table><thead><tr><th>Café<th>Price</thead><tr><td>Crème<td>1,200<tr><td>Thé<td>35</table>"
VALUES = [["Crème", 1200], ["Thé", 35]]


@pytest.fixture
def path(tmp_path):
    (tmp_path / "a.html").write_text(MARKUP, "utf-8")
    return tmp_path / "a.html"


@pytest.mark.parametrize(
    "given",
    [
        lambda path: path,
        str,
        lambda path: path.parent,
        lambda path: path.read_bytes(),
        lambda _: io.BytesIO(MARKUP.encode("utf-16")),
        lambda _: io.StringIO(MARKUP),
        lambda _: html.fromstring(f"<div>{MARKUP}{MARKUP}</div>")[0],
        lambda _: html.parse(io.StringIO(MARKUP)),
        lambda _: html5lib.parse(MARKUP, treebuilder="lxml"),
    ],
)
def test_every_kind_of_source_gives_the_same_table(path, given):
    (table,) = tab2xml.read(given(path))
    assert [column.name for column in table.columns] == ["Café", "Price"]
    assert table.values == VALUES


def test_keywords_are_the_options():
    assert [table.index for table in tab2xml.fromstring(MARKUP * 3, table=1)] == [1]


def test_inspect_gives_the_decisions(path):
    (page,) = tab2xml.inspect(path)
    assert [(each.genuine, each.header_rows) for each in page.analyses] == [(True, 1)]


def test_mistakes_are_named(path):
    with pytest.raises(tab2xml.UsageError, match="fromstring"):
        tab2xml.read(MARKUP)
    with pytest.raises(tab2xml.InputError, match=r"b\.html: no such file"):
        tab2xml.read(path.with_name("b.html"))
    with pytest.raises(tab2xml.LimitError, match="10 bytes"):
        tab2xml.read(io.StringIO(MARKUP), max_bytes=10)
    with pytest.raises(TypeError, match="not int"):
        tab2xml.read(1)
    path.with_name("b.html").write_bytes(b"<p>")
    with pytest.raises(tab2xml.UsageError, match="several pages"):
        document(path.parent, tab2xml.Options())


def test_every_public_name_loads_but_only_when_used():
    listed = [name for names in tab2xml._MODULES.values() for name in names]
    assert sorted([*listed, "feed"]) == sorted(tab2xml.__all__)
    assert all(getattr(tab2xml, name) for name in tab2xml.__all__)
    script = "import sys, tab2xml; print([name for name in sys.modules if name.startswith('tab2xml.')])"
    assert subprocess.check_output([sys.executable, "-c", script], text=True) == "[]\n"
